"""What members type that is no order of the turn: a battle's signals, gifts of ships, and how things stand.

Each is taken only if it accounts for the whole message, so that nothing else that was said is lost or reversed.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain
from typing import Literal

from presentation.campaign.battle.actions import Step
from presentation.manual_search import listed
from rules.campaign.battle.signals import RAKES, Fire, Helm
from rules.reading import fold

BattleOrder = Helm | Fire | Step
Lookup = Literal["treasury", "status"]

_LONGEST = 200
_LOOKUPS: tuple[Lookup, ...] = ("treasury", "status")
_STEPS: tuple[Step, ...] = ("again", "ask-to-withdraw", "ask-computer")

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


def lookup(text: str) -> Lookup | None:
    return next((name for name in _LOOKUPS if _words(text) in _phrases(f"typed-{name}")), None)


def gifts(text: str, names: Mapping[int, str]) -> Iterator[tuple[int, str]]:
    """Each way to read "give Bahama to Cleo" or "give Cleo Bahama": the member, and what is given as it was typed."""
    verb, *rest = text.strip().rstrip(".!").split() or [""]
    if len(text) > _LONGEST or "\n" in text.strip() or "?" in text or _words(verb) not in _phrases("typed-give"):
        return
    for cut in range(1, len(rest)):
        before, after = " ".join(rest[:cut]), " ".join(rest[cut:])
        for user, name in names.items():
            called = {_words(name), (str(user),)} - {()}
            addressed = {to + each for to in _phrases("typed-to") for each in called}
            if _words(after) in addressed:
                yield user, before
            elif _words(before) in addressed | called:
                yield user, after


def _words(text: str) -> Words:
    return tuple(re.findall(r"\w+", fold(text))) if len(text) <= _LONGEST else ()


@cache
def _phrases(message: str) -> frozenset[Words]:
    return frozenset(map(_words, chain(*listed(message))))


@cache
def _battle_phrases() -> dict[Words, BattleOrder | None]:
    orders: list[BattleOrder] = [*RAKES, *Fire, *_STEPS]
    phrases: dict[Words, BattleOrder | None] = dict.fromkeys(_phrases("typed-little-words"))
    for order in orders:
        phrases |= dict.fromkeys(_phrases(f"typed-{order}") | _phrases(f"battle-button-{order}"), order)
    return phrases
