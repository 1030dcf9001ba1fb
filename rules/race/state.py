"""A race, from its lobby to its classification. The track is kept apart, because it never changes."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import BaseModel, Field

from rules.race.car import Car, Cause, Pit, Turn, Wear
from rules.race.track import Forecast

MAX_CARS = 10


class Phase(StrEnum):
    LOBBY = "lobby"
    QUALIFYING = "qualifying"
    TYRES = "tyres"
    RACING = "racing"
    OVER = "over"


class Grid(StrEnum):
    QUICK = "quick"
    TIMED = "timed"


class Weather(StrEnum):
    """The ladder that changeable weather moves along, from top to bottom."""

    FINE = "fine"
    VARIABLE = "variable"
    SHOWERS = "showers"
    RAIN = "rain"

    @property
    def wet(self) -> bool:
        return self in (Weather.SHOWERS, Weather.RAIN)


class Ending(StrEnum):
    FLAG = "flag"
    """Every car finished or went out."""
    STOPPED = "stopped"
    """Cut short, and scored by position."""
    VOID = "void"


@dataclass(frozen=True, slots=True)
class Result:
    car: int
    position: int | None
    """None for a car that went out."""
    points: int
    turns: int
    out: Cause | None
    started: bool


class Settings(BaseModel, frozen=True):
    laps: int = Field(default=2, ge=1, le=3)
    grid: Grid = Grid.QUICK
    weather: Forecast | None = None
    """None to roll for it."""
    stopwatch: bool = True
    """Whether time counts in a qualifying lap."""
    together: bool = False
    """The house rule by which everyone chooses at once."""
    sidesteps: bool = False
    """Together, whether a driver whose space is taken gets one as good unasked. In a slow race asking takes hours."""
    hints: bool = True
    """Whether drivers are shown odds, and destinations in order of merit."""
    points: tuple[int, ...] | None = None
    """From the winner down; None for the rulebook's."""

    @property
    def asks_for_tyres(self) -> bool:
        """Not if there is nothing to learn after the lobby, where they can be chosen too."""
        return self.weather is not Forecast.FINE or self.grid is not Grid.QUICK


@dataclass(frozen=True, slots=True)
class Sight:
    """All that can change a driver's destinations between their turns."""

    cars: tuple[tuple[int, int, int, Pit | None], ...]
    """Each other car's number, space and gear, and whether it is in the pits."""
    debris: frozenset[int]
    weather: Weather
    wear: Wear
    """Their own, once any downshift is paid for."""


@dataclass(frozen=True, slots=True)
class Plan:
    """What a driver has chosen ahead of their turn. It is secret until it takes effect."""

    decision: int
    gear: int | None = None
    turn: Turn | None = None
    """What its die showed."""
    sight: Sight | None = None
    """The road as they last saw it."""
    pick: int | None = None
    """A destination on that road."""
    checked: Sight | None = None
    """The latest road on which the pick is known to stand."""
    asked_again: int = 0


class Race(BaseModel):
    settings: Settings = Settings()
    phase: Phase = Phase.LOBBY
    cars: dict[int, Car] = {}
    """By number."""
    weather: Weather = Weather.FINE
    grid: tuple[int, ...] = ()
    """Car numbers, pole position first."""
    round: int = 0
    to_play: tuple[int, ...] = ()
    """The cars whose turn in this round has yet to begin."""
    debris: frozenset[int] = frozenset()
    last_round: bool = False
    decisions: int = 0
    ending: Ending | None = None
    results: tuple[Result, ...] = ()
    plans: dict[int, Plan] = {}
    """By car, when everyone chooses at once."""

    def next_decision(self) -> int:
        self.decisions += 1
        return self.decisions

    @property
    def waiting(self) -> list[Car]:
        """The cars that owe an answer: one while racing, any number before."""
        return [car for car in self.cars.values() if car.wait]

    @property
    def running(self) -> list[Car]:
        return [car for car in self.cars.values() if car.running]

    def car_of(self, user: int) -> Car | None:
        return next((car for car in self.cars.values() if car.user == user), None)

    def traffic(self, mover: Car) -> dict[int, Car]:
        """The other cars that can be in the way, by space. A qualifying lap has the track to itself."""
        if self.phase is not Phase.RACING:
            return {}
        return {car.at: car for car in self.running if car.number != mover.number and car.pit is not Pit.BOX}

    def fork(self) -> "Race":
        """A copy to change. Only the cars and the list of plans are mutable."""
        cars = {number: car.copy() for number, car in self.cars.items()}
        return self.model_copy(update={"cars": cars, "plans": self.plans.copy()})
