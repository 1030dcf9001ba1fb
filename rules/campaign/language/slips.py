"""Words that were not understood. An unmistakable slip is read as what was meant; others get a reason and guesses."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Form, Order
from rules.campaign.language.lines import quote
from rules.campaign.language.names import Roster, nation_vocabulary
from rules.campaign.language.scanning import NO_WORD, Word, has, scan, text_of
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.table import candidates
from rules.campaign.language.vocabulary import ANY_FORM, level, tokens
from rules.languages import DEFAULT_LANGUAGE
from rules.refusals import Refusal, Term

Meant = TypeVar("Meant")

_AIMED = ("attack", "target", "spies")
_BEFORE_A_VERB = (*w.JOINTS, w.PAUSE, w.SHIP, w.GREETING)
_NEGATIVE = (w.CANCEL, w.REMOVE, w.NOT, w.EXCEPT, w.NONE)
_LONG = 6
_VERY_LONG = 8
"""In a shorter word a wrong letter may make another word, or another ship: Neptune, Neptuno."""


def respell(words: Sequence[Word], roster: Roster, nations: Sequence[str]) -> None:
    """One letter missing, added or out of place, in a long word that only one name or order word is so near."""
    naming = has(words, w.CODE, w.CALLED)
    for word in words:
        if word.meanings or len(word.text) < _LONG - 1 or (naming and word is not words[0]):
            continue
        known = {**_commands(), **({} if naming else _ships(roster) | nation_vocabulary(tuple(nations)).meanings)}
        typed = level(word.text)
        near = {one for one in _within(1, typed, known) if len(one) >= _LONG and _is_unmistakable(typed, one)}
        if len({known[one] for one in near}) == 1 and typed not in roster.coming:
            word.read_as = known[near.pop()]
            word.meanings = scan(word.read_as, word.line, roster, nations)[0].meanings


def _is_unmistakable(typed: str, meant: str) -> bool:
    return len(typed) != len(meant) or sorted(typed) == sorted(meant) or len(meant) >= _VERY_LONG


def is_on_order(word: Word, roster: Roster) -> bool:
    return not word.meanings and not roster.coming.isdisjoint(tokens(word.text))


def ship_like(word: Word, roster: Roster) -> str | None:
    return _nearest(word, _ships(roster))


def nation_like(word: Word, nations: Sequence[str]) -> str | None:
    return _nearest(word, nation_vocabulary(tuple(nations)).meanings)


def command_like(word: Word) -> str | None:
    return _nearest(word, _commands())


def _nearest(word: Word, known: Mapping[str, Meant]) -> Meant | None:
    typed = level(word.text)
    if word.meanings or len(typed) < 4:
        return None
    near = _within(1, typed, known) or [
        one for one in _within(2, typed, known) if len(one) > 6 and one[:2] == typed[:2]
    ]
    return known[near[0]] if near else None


def _within(letters: int, typed: str, known: Mapping[str, object]) -> list[str]:
    return [one for one, *_ in process.extract(typed, list(known), scorer=OSA.distance, score_cutoff=letters)]


@lru_cache(maxsize=4)
def _ships(roster: Roster) -> dict[str, str]:
    names = [ship.name for ship in roster.ships.values()]
    parts = {part: name for name in names for part in (*tokens(name), level(name)) if len(part) > 3}
    return {part: name if len(roster.candidates(part)) == 1 else part for part, name in parts.items()}


@cache
def _commands() -> dict[str, str]:
    """Only the usual words for each thing, since among all the others any word is near to one."""
    usual = [
        phrase.replace(ANY_FORM, "")
        for vocabulary in (w.VERB, w.REPAIRS, w.CANCEL, w.REMOVE, w.READY, w.SOLDIERS)
        for listed in vocabulary.spellings.values()
        for phrases in listed.values()
        for phrase in phrases[:2]
    ]
    return {level(one): one for one in usual if " " not in one and not w.DOUBT.whole(one)}


def misspelt(said: Statement, order: Order | None, nations: Sequence[str]) -> Doubt | None:
    """The first unknown word that stands where a ship, a nation or a verb is wanted, and is or could be one."""
    careful = any(word.is_(w.SHIP) and word.text[0].isupper() for word in said.words)  # it gives ships their capitals
    aimless = said.verb in _AIMED and not has(said.words, w.NATION)
    for word in (word for word in said.words if not word.meanings and word not in said.taken):
        before, after, command = said.before(word), said.after(word, w.OPEN), command_like(word) or ""
        named = word.text.istitle() and not before.is_(w.STOP, w.PAUSE)
        listed = before.is_(w.COMMA, w.AND, w.COLON, w.WITH, w.VERB, *w.EDITS) and after.is_(*w.JOINTS)
        aimed_at = aimless and (before is said.verb_word or before.is_(w.TO, w.AGAINST))
        if (ship := ship_like(word, said.roster)) and not after.is_(w.A):
            return _doubt("text-ship-misspelt", word, [ship], suggestion=ship)
        if (nation := nation_like(word, nations)) and (aimless or named):
            return _doubt("nation-misspelt", word, [nation], suggestion=Term("nation", nation))
        if said.verb_word is NO_WORD and before.is_(*_BEFORE_A_VERB) and (verb := w.VERB.whole(command)):
            return _doubt("order-misspelt", word, [command], example=Term("order-example", verb))
        if aimed_at and (named or after.is_(w.COLON, w.WITH, w.FIGURE)):
            return _doubt("nation-unknown", word, nations, nations=[Term("nation", one) for one in nations])
        if order is None or said.verb_word is NO_WORD:
            continue
        if order.unknown and (listed or after.is_(w.COLON)) and (order.name != "repair" or said.find(w.COLON)):
            return _doubt(order.unknown, word, [command] if command else [])
        if (order.form & Form.LIST or order.name == "repair") and (named or (listed and not careful)):
            return _doubt("text-ship-unknown", word, [])
    return None


def _doubt(rule: str, word: Word, spellings: Sequence[str], /, **facts: Any) -> Doubt:
    return Doubt(Refusal(rule, typed=word.text, **facts), words=[word], spellings=spellings)


def left_over(said: Statement, words: Sequence[Word], order: Order | None) -> Doubt:
    typed = quote(text_of(words))
    if order is None:
        return Doubt(said.misshapen, words=words)
    if order.form & Form.LIST and all(word.is_(w.FIGURE) for word in words):
        return Doubt(Refusal("order-ships-by-name", typed=typed), words=words, spellings=[f"#{typed}"])
    return Doubt(Refusal("order-left-over", typed=typed, example=Term("order-example", order.name)), words=words)


def plainer(said: Statement) -> Iterator[str]:
    """Guesses at a sentence: each order that it could be, given and taken back, with only what it names."""
    named = said.named_ships()
    content = [word for word in said.words if word in named or word.is_(w.REST, w.CLASSES, w.CODE, w.REPAIRS)]
    nations = [word.text for word in (*said.remarked, *said.find(w.NATION))][::-1]
    figures = [word.text for word in said.find(w.FIGURE)][::-1]
    verbs = [order.name for order in candidates(said) if order.rank < 3][:3]
    verbs += ["attack"] * bool(nations and (named or not verbs))
    marks = ["", "add", "remove"][:: -1 if said.find(*_NEGATIVE) else 1]
    for mark in marks if content else [one for one in marks if one != "add"]:
        for verb in dict.fromkeys(verbs):
            head = f"{mark} {w.VERB.say(verb, DEFAULT_LANGUAGE)}"
            aims = nations[:2] if verb in _AIMED else []
            amounts = figures[:2] if verb in ("recruit", "spies", "counterspy") and mark != "remove" else []
            for aim, amount in ((aim, amount) for aim in aims or [""] for amount in amounts or [""]):
                yield f"{head} {aim} {amount} {', '.join(dict.fromkeys(word.text for word in content))}"
