"""A car: its wear points, its tyres and where it stands."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from operator import attrgetter


class Part(StrEnum):
    TYRES = "tyres"
    BRAKES = "brakes"
    GEARBOX = "gearbox"
    CHASSIS = "chassis"
    ENGINE = "engine"
    SUSPENSION = "suspension"


Wear = dict[Part, int]

WEAR_POINTS = 20
MOST_POINTS: Wear = dict(zip(Part, (14, 7, 7, 7, 7, 7), strict=True))
RECOMMENDED: Wear = dict(zip(Part, (6, 3, 3, 3, 3, 2), strict=True))


class Tyre(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    WET = "wet"


class Strength(StrEnum):
    """How well a computer driver plays."""

    ROOKIE = "rookie"
    REGULAR = "regular"
    ACE = "ace"


class Cause(StrEnum):
    """Why a car lost wear points, or went out."""

    DOWNSHIFT = "downshift"
    BRAKING = "braking"
    BLOCKED = "blocked"
    OVERSHOOT = "overshoot"
    MISSED_STOPS = "missed-stops"
    SLIPSTREAM = "slipstream"
    COLLISION = "collision"
    ENGINE = "engine"
    DEBRIS = "debris"
    RETIRED = "retired"
    REMOVED = "removed"
    """By the steward."""


@dataclass(frozen=True, slots=True)
class Charge:
    """One line of a bill. It may be more than the car has, if it is fatal."""

    part: Part
    points: int
    cause: Cause
    count: int = 0
    """Gears dropped, or spaces braked, blocked or overshot."""
    corner: int | None = None
    multiplier: int = 1


class Pit(StrEnum):
    INBOUND = "inbound"
    BOX = "box"
    """Off the lane, beside its space, so other cars drive past."""
    OUTBOUND = "outbound"


class Question(StrEnum):
    TYRES = "tyres"
    GEAR = "gear"
    MOVE = "move"
    PIT = "pit"


@dataclass(frozen=True, slots=True)
class Wait:
    """What the race is waiting to hear from a driver."""

    decision: int
    """Never repeated within a race, so that an answer to an older question can be told."""
    question: Question


class Leg(StrEnum):
    """The kinds of movement. A turn has one or more."""

    ROLL = "roll"
    GREAT_START = "great-start"
    SLIPSTREAM = "slipstream"
    PIT_EXIT = "pit-exit"


@dataclass(frozen=True, slots=True)
class Turn:
    """A turn in progress: the leg to be driven now, and what the earlier steps leave to be settled."""

    leg: Leg
    spaces: int
    strained: bool = False
    """The die showed 20 in 5th or 30 in 6th."""
    from_pits: bool = False
    sheds_debris: bool = False
    slid: bool = False
    overshot: bool = False
    debris_rolls: int = 0


@dataclass(frozen=True, slots=True)
class QualifyingLap:
    rolls: int = 0
    penalty: int = 0
    """Rolls added for overshooting."""
    seconds: float = 0
    completed: bool = False


@dataclass(slots=True)
class Car:
    number: int
    name: str
    user: int | None = None
    computer: Strength | None = None
    team: str | None = None
    setup: Wear = field(default_factory=RECOMMENDED.copy)
    """Secret until the start, like the tyres."""
    wear: Wear = field(default_factory=RECOMMENDED.copy)
    tyres: Tyre = Tyre.HARD
    lobby_tyres: Tyre | None = None
    tyres_from_lap: int = 1
    space: int | None = None
    """None until it is put on the track. A car that has left the track keeps its last space."""
    lap: int = 0
    """The lap it is on: 0 until it first crosses the line."""
    gear: int = 0
    """0 until it has pulled away."""
    gear_limit: int | None = None
    """For its next turn only, after a spin or a pit stop."""
    stops: int = 0
    """Made in the corner it is in."""
    spun: bool = False
    pit: Pit | None = None
    boxes: tuple[int, ...] = ()
    pit_points_spent: int = 0
    turns: int = 0
    place: int | None = None
    """Set as it takes the flag."""
    out: Cause | None = None
    qualifying: QualifyingLap | None = None
    turn: Turn | None = None
    wait: Wait | None = None

    @property
    def running(self) -> bool:
        return self.out is None and self.place is None

    @property
    def at(self) -> int:
        """The space of a car that is known to have one."""
        assert self.space is not None
        return self.space

    def copy(self) -> "Car":
        twin = Car(*_FIELDS(self))  # several times faster than `replace`, and every command copies every car
        twin.wear = self.wear.copy()
        return twin


_FIELDS = attrgetter(*(field.name for field in fields(Car)))
