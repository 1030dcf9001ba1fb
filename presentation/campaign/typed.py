"""What members type that is no order of the turn: a battle's signals, and gifts and sales of ships.

Each is taken only if it accounts for the whole message, so that nothing else that was said is lost or reversed.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal, get_args

from presentation.campaign.battle.actions import Step
from presentation.text import Text
from rules.campaign.battle.signals import RAKES, Fire, Helm
from rules.campaign.deals import Goods
from rules.campaign.language.goods import read_goods
from rules.campaign.language.letters import Letter
from rules.campaign.language.names import leading_nation
from rules.campaign.language.vocabulary import lists, tokens
from rules.campaign.language.words import TO
from rules.languages import DEFAULT_LANGUAGE, LANGUAGES, spellings
from rules.refusals import Refusal

BattleOrder = Helm | Fire | Step
_Filler = Literal["little", "the", "shoot"]

_LONGEST = 200
_STEPS: tuple[Step, ...] = ("again", "ask-to-withdraw", "ask-computer")
_SELL, _IN_RETURN = lists("trade", "sell in_return")
(_OFFER,) = lists("letters", "offer")

Words = tuple[str, ...]


def battle_orders(text: str) -> list[BattleOrder]:
    """A helm order, a fire order or one of each; or else what one other button does."""
    words, phrases = _words(text), _battle_phrases()
    said: list[BattleOrder | _Filler] = []
    while words:
        phrase = next((words[:n] for n in range(len(words), 0, -1) if words[:n] in phrases), None)
        if phrase is None:
            return []
        said.append(phrases[phrase])
        words = words[len(phrase) :]
        if said[-1] is Helm.BREAK and len(phrase) == 1 and phrases.get(words[:1]) == "the":  # "break their masts"
            return []
    orders = [order for order in dict.fromkeys(said) if order != "little" and order != "the" and order != "shoot"]
    one_of_each = len(orders) == 2 and {type(order) for order in orders} == {Helm, Fire}
    return orders if (len(orders) == 1 or one_of_each) and "?" not in text and not _shoots_at_nothing(said) else []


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
                _check_price(terms[1])
                return Letter("offer", nation, f" {_IN_RETURN.say(True, DEFAULT_LANGUAGE)} ".join(terms))
    return None


def _shoots_at_nothing(said: Sequence[BattleOrder | _Filler]) -> bool:
    """As "hold fire" and "fire away" do, which are no orders to the helm."""
    telling = [each for each in said if each not in ("little", "the")]
    return any(
        each == "shoot" and not any(isinstance(beside, Fire) for beside in telling[max(index - 1, 0) : index + 2])
        for index, each in enumerate(telling)
    )


def _check_price(asked: str) -> None:
    """Any words pass for the name of a foreign ship, so the rest of a sentence would be sent to the buyer."""
    goods = read_goods(asked, None)
    one_named_ship = goods == Goods(ships=goods.ships[:1]) and all(name[:1].isupper() for name in goods.ships)
    if goods.ships and not one_named_ship:
        raise Refusal("trade-unreadable", typed=asked)


def _is_one_statement(text: str) -> bool:
    return len(text) <= _LONGEST and "\n" not in text.strip() and "?" not in text


def _words(text: str) -> Words:
    return tokens(text) if len(text) <= _LONGEST else ()


@cache
def _phrases(table: str, meaning: str) -> frozenset[Words]:
    return frozenset(map(tokens, spellings(table)[meaning]))


@cache
def _battle_phrases() -> dict[Words, BattleOrder | _Filler]:
    orders: list[BattleOrder] = [*RAKES, *Fire, *_STEPS]
    phrases: dict[Words, BattleOrder | _Filler] = {
        phrase: filler for filler in get_args(_Filler) for phrase in _phrases("battle", filler)
    }
    for order in orders:
        labels = {tokens(Text(language)(f"battle-button-{order}")) for language in LANGUAGES}
        phrases |= dict.fromkeys(_phrases("battle", order) | labels, order)
    return phrases
