"""What drivers and the steward can ask of a race. Cars are named by number."""

from dataclasses import KW_ONLY, dataclass, field

from rules.race.car import Strength, Tyre, Wear


@dataclass(frozen=True)
class Join:
    name: str
    user: int | None = None
    computer: Strength | None = None
    team: str | None = None


@dataclass(frozen=True)
class Leave:
    car: int


@dataclass(frozen=True)
class SetUp:
    car: int
    wear: Wear


@dataclass(frozen=True)
class ChooseTeam:
    car: int
    team: str | None


@dataclass(frozen=True)
class Start:
    grid: tuple[int, ...] = ()
    """Car numbers from pole position, if the grid was settled elsewhere. The black die orders the rest."""


@dataclass(frozen=True)
class Answer:
    car: int
    _: KW_ONLY
    decision: int | None = None
    """The question that a button was made for. None answers whichever is open."""
    seconds: float = 0
    """From the prompt to the answer, for the stopwatch of a qualifying lap."""


@dataclass(frozen=True)
class ChooseTyres(Answer):
    """In the lobby, before a qualifying lap, or before the start."""

    tyres: Tyre


@dataclass(frozen=True)
class ChooseGear(Answer):
    gear: int


@dataclass(frozen=True)
class Move(Answer):
    destination: int
    """A `Destination.id`."""


@dataclass(frozen=True)
class PitStop(Answer):
    """Any repair makes it a technical stop."""

    tyres: Tyre
    repairs: Wear = field(default_factory=dict)


@dataclass(frozen=True)
class LookAgain:
    """Bring up to date the road on which a driver is choosing early."""

    car: int


@dataclass(frozen=True)
class Retire:
    car: int
    removed: bool = False
    """By the steward, not by its driver."""


@dataclass(frozen=True)
class Replace:
    """Another driver takes the car as it stands."""

    car: int
    name: str
    user: int | None = None
    computer: Strength | None = None


@dataclass(frozen=True)
class CloseQualifying:
    """Time is up: laps in progress count as failed, and drivers who have not begun start last."""


@dataclass(frozen=True)
class CallLastRound:
    """Finish this round and score by position. Before the start it voids the race."""


@dataclass(frozen=True)
class End:
    """Stop now and score by position, or void the race. Before the start it is always void."""

    void: bool = False


Command = (
    Join
    | Leave
    | SetUp
    | ChooseTeam
    | Start
    | ChooseTyres
    | ChooseGear
    | Move
    | PitStop
    | LookAgain
    | Retire
    | Replace
    | CloseQualifying
    | CallLastRound
    | End
)
