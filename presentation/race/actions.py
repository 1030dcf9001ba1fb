"""A race's buttons, menus and forms."""

from typing import Literal

from presentation.actions import GameAction
from rules.race import Part, Phase, Tyre

Place = Literal["public", "private", "sure"]
"""Where a button is: on the turn's message, on a private one, or on the private confirmation of a fatal choice."""


class Join(GameAction, name="race-join"): ...


class Leave(GameAction, name="race-leave"): ...


class Garage(GameAction, name="race-garage"): ...


class SetUp(GameAction, name="race-setup"):
    typed: tuple[str, ...] = ()
    """What a refused form held, to open it with."""


class Start(GameAction, name="race-start"):
    join: bool | None = None
    """The answer of a steward who had not joined."""


class OpenStep(GameAction, name="race-open"): ...


class Back(GameAction, name="race-back"): ...


class Retire(GameAction, name="race-retire"): ...


class Tyres(GameAction, name="race-tyres"):
    phase: Phase
    tyres: Tyre


class Queue(GameAction, name="race-queue"):
    gear: int
    """0 clears the queue."""
    round: int | None = None
    """That of the turn which it is meant for."""


class MyTurn(GameAction, name="race-turn"): ...


class RoundGear(GameAction, name="race-round-gear"):
    round: int
    gear: int


class Autopilot(GameAction, name="race-autopilot"): ...


class Remove(GameAction, name="race-remove"):
    car: int
    user: int
    """Who was in it, or 0 for the computer."""


class End(GameAction, name="race-end"):
    void: bool


class Log(GameAction, name="race-log"):
    round: int


class Answer(GameAction):
    """To one question put to one car. It goes stale when that has been answered."""

    car: int
    decision: int
    place: Place


class Gear(Answer, name="race-gear"):
    gear: int


class Move(Answer, name="race-move"):
    destination: int | None = None
    """None in a menu, whose choice is the destination."""


class More(Answer, name="race-more"):
    page: int


class Repairs(Answer, name="race-repairs"): ...


class Pit(Answer, name="race-pit"):
    tyres: Tyre
    repairs: tuple[Part, ...] = ()
