"""Why some words were not understood, and what they may have been meant to be."""

from collections.abc import Iterator, Sequence

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Form, Order
from rules.campaign.language.lines import quote
from rules.campaign.language.scanning import NO_WORD, Word, text_of
from rules.campaign.language.slips import command_like, nation_like, ship_like
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.table import candidates
from rules.languages import DEFAULT_LANGUAGE
from rules.refusals import Refusal, Term

_AIMED = ("attack", "target", "spies")
_NEGATIVE = (w.CANCEL, w.REMOVE, w.NOT, w.EXCEPT, w.NONE)


def misspelt(said: Statement, order: Order | None, nations: Sequence[str]) -> Doubt | None:
    """The first unknown word that stands where a ship, a nation or a verb is wanted, and is or could be one."""
    careful = any(word.is_(w.SHIP) and word.text[0].isupper() for word in said.words)  # it gives ships their capitals
    for word in (word for word in said.words if not word.meanings and word not in said.taken):
        before, after = said.before(word), said.after(word, w.OPEN)
        aimless = said.verb in _AIMED and not any(one.is_(w.NATION) for one in said.words)
        in_a_list = before.is_(w.COMMA, w.AND, w.COLON, w.WITH, w.VERB, *w.EDITS) and after.is_(*w.JOINTS)
        named = word.text.istitle() and not before.is_(w.STOP, w.PAUSE)
        if (ship := ship_like(word, said.roster)) and not after.is_(w.A):
            return Doubt(
                Refusal("text-ship-misspelt", typed=word.text, suggestion=ship), words=[word], spellings=[ship]
            )
        if (nation := nation_like(word, nations)) and (aimless or named):
            reason = Refusal("nation-misspelt", typed=word.text, suggestion=Term("nation", nation))
            return Doubt(reason, words=[word], spellings=[nation])
        if (
            said.verb_word is NO_WORD
            and before.is_(*w.JOINTS, w.PAUSE, w.SHIP, w.GREETING)
            and (verb := w.VERB.whole(spelling := command_like(word) or ""))
        ):
            reason = Refusal("order-misspelt", typed=word.text, example=Term("order-example", verb))
            return Doubt(reason, words=[word], spellings=[spelling])
        if (
            aimless
            and (before is said.verb_word or before.is_(w.TO, w.AGAINST))
            and (named or after.is_(w.COLON, w.WITH, w.FIGURE))
        ):
            known = [Term("nation", nation) for nation in nations]
            return Doubt(Refusal("nation-unknown", typed=word.text, nations=known), words=[word], spellings=nations)
        if (
            order
            and order.unknown
            and said.verb_word is not NO_WORD
            and (in_a_list or after.is_(w.COLON))
            and (order.name != "repair" or said.find(w.COLON))
        ):
            return Doubt(
                Refusal(order.unknown, typed=word.text), words=[word], spellings=[*filter(None, [command_like(word)])]
            )
        if order and (order.form & Form.LIST or order.name == "repair") and (named or (in_a_list and not careful)):
            return Doubt(Refusal("text-ship-unknown", typed=word.text), words=[word])
    return None


def left_over(said: Statement, words: Sequence[Word], order: Order | None) -> Doubt:
    typed = quote(text_of(words))
    if order is None:
        return Doubt(Refusal("order-unknown", typed=said.text), words=words)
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
