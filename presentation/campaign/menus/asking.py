"""Asking with no memory: a button's id holds the answers so far, and the function that asks is run again with them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, TypeVar

from presentation.campaign import names
from presentation.campaign.prompts.brief import key
from presentation.text import Text
from rules.campaign.ships import Ship
from rules.refusals import Term

MENU_SIZE = 25
_SHORT = re.compile(r"[A-Za-z0-9_./-]{1,12}")
_ROUND_NUMBERS = (10, 25, 50, 100, 200, 300, 500, 750, 1000, 1500, 2000, 3000, 5000, 7500, 10_000)
_MOST_AMOUNTS = 8

V = TypeVar("V")
Words = Callable[[V], str]


def token(value: object) -> str:
    """What stands for an answer in an id. It is no position in a list, which might have changed since."""
    text = str(value.id if isinstance(value, Ship) else value)
    return text if _SHORT.fullmatch(text) else key(text)[:8]


def amounts(most: int, *also: int) -> list[int]:
    """Some round numbers, and the most that there can be."""
    usual = [number for number in _ROUND_NUMBERS if number < most][-_MOST_AMOUNTS:]
    return sorted(number for number in {*usual, *also, most} if 0 < number <= most)


@dataclass(frozen=True)
class Question:
    prompt: str
    """A message of the catalogue."""
    options: dict[str, Any]
    """By token."""
    label: Words[Any]
    detail: Words[Any] | None
    ticked: Sequence[str]
    """What the orders say now."""
    most: int | None = None
    """None for a question with one answer."""


class Pause(Exception):
    """The answers have run out, or lead nowhere."""


@dataclass
class Asker:
    t: Text
    picks: Sequence[str] = ()
    ticks: tuple[int, Sequence[str]] | None = None
    """The answer to a question with several: which of its menus was used, and what is ticked in that one."""
    answered: list[tuple[Question, str]] = field(default_factory=list)
    back: int | None = None
    """How many answers came before the last that was a choice."""
    question: Question | None = None
    """The one that is open. None after a pause means that no order lies this way."""

    def require(self, condition: object) -> None:
        if not condition:
            raise Pause

    def one(
        self,
        prompt: str,
        values: Iterable[V],
        label: Words[V] | None = None,
        detail: Words[V] | None = None,
        *,
        now: object = None,
        obvious: bool = False,
    ) -> V:
        """`obvious`: if there is only one answer, it is not asked."""
        ticked = [] if now is None else [token(now)]
        question = Question(prompt, self._options(values), label or self._label, detail, ticked)
        given, skipped = len(self.answered), obvious and len(question.options) == 1
        if given == len(self.picks) and not skipped:
            self.question = question
            raise Pause
        if given == len(self.picks):
            self.picks = (*self.picks, *question.options)
        self.require(self.picks[given] in question.options)
        self.answered.append((question, self.picks[given]))
        self.back = self.back if skipped else given
        value: V = question.options[self.picks[given]]
        return value

    def which(self, prompt: str, values: Iterable[V], label: Words[V] | None = None) -> V:
        return self.one(prompt, values, label, obvious=True)

    def yes(self, prompt: str, *, now: bool) -> bool:
        return self.one(prompt, (True, False), now=now)

    def several(
        self,
        prompt: str,
        values: Iterable[V],
        now: Iterable[object] = (),
        label: Words[V] | None = None,
        detail: Words[V] | None = None,
        most: int | None = None,
    ) -> list[V]:
        """Always the last question. Those that were ticked before keep their order."""
        options = self._options(values)
        ticked = [one for one in map(token, now) if one in options]
        if self.ticks:
            part, chosen = self.ticks
            offered = list(options)[part * MENU_SIZE :][:MENU_SIZE]
            self.require(set(chosen) <= set(offered))
            ticked = [one for one in ticked if one in chosen or one not in offered]
            ticked += [one for one in offered if one in chosen and one not in ticked]
        self.question = Question(prompt, options, label or self._label, detail, ticked, most or len(options))
        if not self.ticks:
            raise Pause
        return [options[one] for one in ticked]

    def _options(self, values: Iterable[V]) -> dict[str, V]:
        options = {token(value): value for value in values}
        self.require(options)
        return options

    def _label(self, value: object) -> str:
        match value:
            case Ship():
                return names.label(self.t, value)
            case bool():
                return self.t("menu-yes" if value else "menu-no")
            case int():
                return names.number(self.t, value)
            case Decimal():
                return names.points(self.t, value)
            case Term():
                return self.t.term(value)
        return self.t("menu-all") if value == "all" else self.t.name(str(value))
