"""A championship's buttons and forms."""

from typing import Literal

from presentation.actions import Action, GameAction


class Found(Action, name="season-new"):
    """The regulations of a season that does not exist yet. Times are `HHMM`; 0 or nothing does away with a rule."""

    start: str
    closing: str
    best: int
    first_absences: int
    total_absences: int
    grace_minutes: int
    teams: bool
    hints: bool = True
    seconds: int = 0
    points: tuple[int, ...] = ()


class Fix(Action, name="season-fix"): ...


class Cancel(Action, name="season-cancel"): ...


class EndTeams(GameAction, name="season-end-teams"): ...


class Edit(GameAction, name="season-edit"): ...


class Finish(GameAction, name="season-finish"): ...


class Join(GameAction, name="season-join"): ...


class NameTeam(GameAction, name="season-team"): ...


class Leave(GameAction, name="season-leave"): ...


class OpenSetup(GameAction, name="season-setup"):
    typed: tuple[str, ...] = ()
    """What a refused form held."""


class SetUp(GameAction, name="season-points"): ...


class CheckIn(GameAction, name="season-check-in"):
    race: int


class StartAgain(GameAction, name="season-start"):
    race: int


class OpenResult(GameAction, name="season-result"):
    race: int


class Result(GameAction, name="season-order"):
    race: int


class TakeBack(GameAction, name="season-take-back"):
    race: int
    result: int
    """A checksum of the result that it was offered for."""


class Import(GameAction, name="season-import"):
    file: int
    holds: Literal["positions", "points"]
    seen: int | None = None
    """The preview that is being confirmed. With none, it asks to see one."""


class Enter(GameAction, name="season-enter"):
    entry: int
    driver: int | None = None
    """None for a new one."""


class Claim(GameAction, name="season-claim"):
    driver: int | None = None
    """None for "I'm someone else"."""


class Link(GameAction, name="season-link"):
    driver: int
    user: int


class Decline(GameAction, name="season-decline"):
    race: int


class Vote(GameAction, name="season-vote"):
    vote: int
    agrees: bool
