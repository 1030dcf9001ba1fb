"""What happens in a race. Set-ups, tyre choices and qualifying laps are told only to their driver."""

from dataclasses import dataclass
from typing import Literal

from rules.events import Event
from rules.race.car import Cause, Charge, Leg, QualifyingLap, Tyre, Wear
from rules.race.state import Ending, Result, Weather


class RaceEvent(Event, frozen=True):
    pass


class Joined(RaceEvent, frozen=True):
    car: int
    name: str


class Left(RaceEvent, frozen=True):
    car: int
    name: str


class TeamChosen(RaceEvent, frozen=True):
    car: int
    team: str | None


class CarSetUp(RaceEvent, frozen=True):
    car: int
    wear: Wear


class TyresChosen(RaceEvent, frozen=True):
    car: int
    tyres: Tyre


class WeatherSet(RaceEvent, frozen=True):
    qualifying: bool
    weather: Weather
    roll: int | None
    """None if the settings fix it."""


class QualifyingLapEnded(RaceEvent, frozen=True):
    car: int
    lap: QualifyingLap
    total: int
    """Rolls, with the penalties for overshooting and for time."""


class GridSet(RaceEvent, frozen=True):
    order: tuple[int, ...]
    rolls: dict[int, tuple[int, ...]]
    """Each car's black dice: the quick grid's, and any that broke a tie."""


@dataclass(frozen=True, slots=True)
class Starter:
    car: int
    space: int
    setup: Wear
    tyres: Tyre


class RaceStarted(RaceEvent, frozen=True):
    starters: tuple[Starter, ...]


class RoundBegan(RaceEvent, frozen=True):
    round: int
    order: tuple[int, ...]


class RoundEnded(RaceEvent, frozen=True):
    round: int
    positions: tuple[int, ...]
    """Every car that is not out, leader first."""


class TurnBegan(RaceEvent, frozen=True):
    car: int
    round: int


class TurnEnded(RaceEvent, frozen=True):
    car: int


class StartRolled(RaceEvent, frozen=True):
    car: int
    roll: int
    start: Literal["stalled", "normal", "great"]


class GearRolled(RaceEvent, frozen=True):
    car: int
    previous: int
    gear: int
    roll: int


class Doomed(RaceEvent, frozen=True):
    """Every way to play the roll was fatal, so the driver was not asked."""

    car: int


class Moved(RaceEvent, frozen=True):
    car: int
    leg: Leg
    start: int
    path: tuple[int, ...]
    """The spaces entered, in order."""
    braked: int = 0
    bonus: bool = False
    slide: int = 0
    blocked: int = 0


class Overshot(RaceEvent, frozen=True):
    car: int
    corner: int
    spaces: int
    tyres: Tyre
    penalty: int = 0
    """Rolls added to a qualifying lap. In a race, `Worn` follows if there were tyre points to lose."""


class StopsMissed(RaceEvent, frozen=True):
    """Left a corner two or more stops short."""

    car: int
    corner: int


class CornerStopMade(RaceEvent, frozen=True):
    car: int
    corner: int
    made: int
    required: int


class DamageRolled(RaceEvent, frozen=True):
    """A black die for a collision, a strained engine or debris. `Worn` follows if it did damage."""

    car: int
    cause: Cause
    roll: int
    limit: int
    """The highest roll that does damage."""
    other: int | None = None
    """The other car in a collision."""

    @property
    def damaged(self) -> bool:
        return self.roll <= self.limit


class Worn(RaceEvent, frozen=True):
    car: int
    charge: Charge
    left: int


class Spun(RaceEvent, frozen=True):
    car: int


class DebrisLeft(RaceEvent, frozen=True):
    car: int
    space: int


class WentOut(RaceEvent, frozen=True):
    car: int
    cause: Cause


class PitLaneEntered(RaceEvent, frozen=True):
    car: int


class PitStopMade(RaceEvent, frozen=True):
    car: int
    tyres: Tyre
    restored: int
    """Tyre points."""
    repairs: Wear
    pit_points_left: int
    team_mate: int | None
    """Who shares those points."""
    roll: int
    spaces: int
    """How far a quick stop lets it move at once; 0 after a slow one."""


class WeatherRolled(RaceEvent, frozen=True):
    roll: int
    before: Weather
    weather: Weather


class LapCompleted(RaceEvent, frozen=True):
    """Any lap but the last."""

    car: int
    lap: int


class Finished(RaceEvent, frozen=True):
    car: int
    place: int


class LastRoundCalled(RaceEvent, frozen=True):
    round: int


class RaceEnded(RaceEvent, frozen=True):
    ending: Ending
    results: tuple[Result, ...]
