"""Why some words were not understood, and what they may have been meant to be."""

from collections.abc import Sequence
from functools import cache

from rapidfuzz import fuzz, process

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Form, Order
from rules.campaign.language.lines import quote
from rules.campaign.language.names import Roster, nation_vocabulary
from rules.campaign.language.scanning import NO_WORD, Word, text_of
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.vocabulary import level, tokens
from rules.refusals import Refusal, Term

_ALIKE = 76


def resembles_a_ship(word: Word, roster: Roster) -> str | None:
    names = {part: ship.name for ship in roster.ships.values() for part in (*tokens(ship.name), level(ship.name))}
    return names.get(_nearest(word.text, list(names)) or "")


def resembles_a_verb(word: Word) -> str | None:
    return None if word.meanings else _nearest(word.text, _verbs())


def resembles_a_game_word(word: Word, roster: Roster, nations: Sequence[str]) -> bool:
    names = [*nation_vocabulary(tuple(nations)).meanings, *roster.coming]
    return bool(resembles_a_ship(word, roster) or _nearest(word.text, names) or resembles_a_command(word))


def resembles_a_command(word: Word) -> bool:
    """Closely enough that it should not be passed over."""
    commands = [verb for verb in _verbs() if not w.DOUBT.whole(verb)]
    commands += [*w.CANCEL.meanings, *w.READY.meanings, *w.REPAIRS.meanings]
    return bool(
        process.extractOne(level(word.text), commands, scorer=fuzz.ratio, score_cutoff=86 if len(word.text) > 5 else 83)
    )


@cache
def _verbs() -> list[str]:
    return list(w.VERB.meanings)


def _nearest(typed: str, spellings: Sequence[str]) -> str | None:
    typed = level(typed)
    match = process.extractOne(typed, spellings, scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return match[0] if match and (match[0][0] == typed[0] or match[1] >= 85) else None  # "undo" is no slip for "cuando"


def not_understood(said: Statement, words: Sequence[Word], order: Order | None, nations: Sequence[str]) -> Doubt:
    """The true reason, with the spellings to try in the words' place."""
    typed = quote(text_of(words))
    for word in (word for word in words if not word.meanings):
        if ship := resembles_a_ship(word, said.roster):
            return Doubt(
                Refusal("text-ship-misspelt", typed=word.text, suggestion=ship), words=[word], spellings=[ship]
            )
        known = nation_vocabulary(tuple(nations)).meanings
        if nation := known.get(_nearest(word.text, list(known)) or ""):
            reason = Refusal("nation-misspelt", typed=word.text, suggestion=Term("nation", nation))
            return Doubt(reason, words=[word], spellings=[nation])
        if said.verb_word is NO_WORD and (verb := resembles_a_verb(word)):
            reason = Refusal("order-misspelt", typed=word.text, example=Term("order-example", w.VERB.meanings[verb]))
            return Doubt(reason, words=[word], spellings=[verb])
    if order is None:
        return Doubt(Refusal("order-unknown", typed=said.text), words=words)
    return Doubt(_reason(said, words, order, typed, nations), words=words)


def _reason(said: Statement, words: Sequence[Word], order: Order, typed: str, nations: Sequence[str]) -> Refusal:
    before, after = said.before(words[0]), said.after(words[-1], w.OPEN)
    if order.form & Form.LIST and words[0].is_(w.FIGURE):
        return Refusal("order-ships-by-name", typed=typed)
    if any(word.meanings for word in words):
        return Refusal("order-left-over", typed=typed, example=Term("order-example", order.name))
    aimed = order.name in ("attack", "target", "spies") and before.is_(w.VERB, w.TO) and not after.is_(w.COMMA)
    if aimed and not any(word.is_(w.NATION) for word in said.words):
        return Refusal("nation-unknown", typed=typed, nations=[Term("nation", nation) for nation in nations])
    if order.unknown and (order.name != "repair" or any(word.is_(w.SHIP) for word in said.words)):
        return Refusal(order.unknown, typed=typed)
    listed = before.is_(*w.JOINTS, w.COLON, w.WITH, w.VERB, *w.EDITS) and (after.is_(*w.JOINTS) or typed[0].isupper())
    if listed and (order.form & Form.LIST or order.name == "repair"):
        return Refusal("text-ship-unknown", typed=typed)
    return Refusal("order-left-over", typed=typed, example=Term("order-example", order.name))
