"""A championship's buttons and forms."""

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


class Fix(Action, name="season-fix"): ...


class Edit(GameAction, name="season-edit"): ...


class Finish(GameAction, name="season-finish"): ...


class Join(GameAction, name="season-join"): ...


class NameTeam(GameAction, name="season-team"): ...


class Leave(GameAction, name="season-leave"): ...


class OpenSetup(GameAction, name="season-setup"): ...


class SetUp(GameAction, name="season-points"): ...


class CheckIn(GameAction, name="season-check-in"):
    race: int


class StartAgain(GameAction, name="season-start"):
    race: int


class OpenResult(GameAction, name="season-result"):
    race: int


class Result(GameAction, name="season-order"):
    race: int


class Vote(GameAction, name="season-vote"):
    vote: int
    agrees: bool
