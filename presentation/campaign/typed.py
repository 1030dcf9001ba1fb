"""What members type that is no order of the turn: a battle's signals, and gifts and sales of ships.

Each is taken only if it accounts for the whole message, so that nothing else that was said is lost or reversed.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from presentation.campaign.battle.actions import Step
from presentation.text import Text
from rules.campaign.battle.signals import RAKES, Fire, Helm
from rules.campaign.language.letters import Letter
from rules.campaign.language.names import leading_nation
from rules.campaign.language.vocabulary import lists, tokens
from rules.campaign.language.words import TO
from rules.languages import DEFAULT_LANGUAGE, LANGUAGES, spellings

BattleOrder = Helm | Fire | Step

_LONGEST = 200
_STEPS: tuple[Step, ...] = ("again", "ask-to-withdraw", "ask-computer")
_SELL, _IN_RETURN = lists("trade", "sell in_return")
(_OFFER,) = lists("letters", "offer")

Words = tuple[str, ...]


def battle_orders(text: str) -> list[BattleOrder]:
    """A helm order, a fire order or one of each; or else what one other button does."""
    words, phrases = _words(text), _battle_phrases()
    said: list[BattleOrder | None] = []
    while words:
        phrase = next((words[:n] for n in range(len(words), 0, -1) if words[:n] in phrases), None)
        if phrase is None:
            return []
        said.append(phrases[phrase])
        words = words[len(phrase) :]
    orders = [order for order in dict.fromkeys(said) if order]
    one_of_each = len(orders) == 2 and {type(order) for order in orders} == {Helm, Fire}
    return orders if (len(orders) == 1 or one_of_each) and "?" not in text else []


def gifts(text: str, names: Mapping[int, str]) -> Iterator[tuple[int, str]]:
    """Each way to read "give Bahama to Cleo" or "give Cleo Bahama": the member, and what is given as it was typed."""
    verb, *rest = text.strip().rstrip(".!").split() or [""]
    if not _is_one_statement(text) or _words(verb) not in _phrases("team", "give"):
        return
    for cut in range(1, len(rest)):
        before, after = " ".join(rest[:cut]), " ".join(rest[cut:])
        for user, name in names.items():
            called = {_words(name), (str(user),)} - {()}
            addressed = {to + each for to in _phrases("team", "to") for each in called}
            if _words(after) in addressed:
                yield user, before
            elif _words(before) in addressed | called:
                yield user, after


def sale(text: str, nations: Sequence[str]) -> Letter | None:
    """The offer in "sell Diana to Portugal for 2 points". With no price it is none, or the ship would be given away."""
    if not _is_one_statement(text):
        return None
    said = text.strip().rstrip(".!")
    terms = _IN_RETURN.parts(next((rest for verb, rest in (_SELL.start(said), _OFFER.start(said)) if verb), ""))
    for index, term in enumerate(terms if len(terms) == 2 and ":" not in said else ()):
        for goods, _, whom in TO.splits(term):
            nation, more = leading_nation(whom, nations)
            if nation and not more and goods and all(terms):
                terms[index] = goods
                return Letter("offer", nation, f" {_IN_RETURN.say(True, DEFAULT_LANGUAGE)} ".join(terms))
    return None


def _is_one_statement(text: str) -> bool:
    return len(text) <= _LONGEST and "\n" not in text.strip() and "?" not in text


def _words(text: str) -> Words:
    return tokens(text) if len(text) <= _LONGEST else ()


@cache
def _phrases(table: str, meaning: str) -> frozenset[Words]:
    return frozenset(map(tokens, spellings(table)[meaning]))


@cache
def _battle_phrases() -> dict[Words, BattleOrder | None]:
    orders: list[BattleOrder] = [*RAKES, *Fire, *_STEPS]
    phrases: dict[Words, BattleOrder | None] = dict.fromkeys(_phrases("battle", "little"))
    for order in orders:
        labels = {tokens(Text(language)(f"battle-button-{order}")) for language in LANGUAGES}
        phrases |= dict.fromkeys(_phrases("battle", order) | labels, order)
    return phrases
