"""What a place on the track is worth to this car, in turns: the plan's figure, plus the wear and risks on the way."""

from collections.abc import Container
from itertools import accumulate
from typing import NamedTuple

from rules.race.braking import turns_into_pits
from rules.race.car import MOST_POINTS, Car, Cause, Part, Pit, Tyre, Wear
from rules.race.context import BLACK_DIE
from rules.race.corners import stops_owed
from rules.race.damage import CHECKS, damage_limit, neighbours
from rules.race.driver.garage import choose_repairs, choose_tyres
from rules.race.driver.plan import Margin, Plan, plan
from rules.race.driver.styles import Style
from rules.race.outcomes import Drive, Outcome, owed_after
from rules.race.pits import PIT_GEAR, free_boxes, lap_of_new_tyres
from rules.race.routes import Halt
from rules.race.state import Phase, Race
from rules.race.track import Track
from rules.race.tyres import Grip, grip_on_lap

_POINT_WORTH = {
    Part.TYRES: (0.9, 0.5, 0.35, 0.25, 0.2, 0.15, 0.1),
    Part.BRAKES: (1.0, 0.6, 0.4, 0.3, 0.25, 0.2),
    Part.GEARBOX: (0.8, 0.4, 0.3, 0.2),
    Part.CHASSIS: (0, 8, 2.5, 1, 0.5),
    Part.ENGINE: (0, 5, 1.5, 0.5),
    Part.SUSPENSION: (0, 6, 2, 0.7),
}
"""In turns, with most of a race to go: a part's last point, its last but one, and so on. A fatal loss is apart."""

_LAST_POINT = 50.0
_SPENT = (Part.TYRES, Part.BRAKES, Part.GEARBOX)

_RATE = 0.2  # turns a point, in a plan
_QUALIFYING = Margin(brakes=0, overshoot=4, drop=4, rate=1.0, free_downshifts=True)
_FAR = 18.0  # turns from the flag; any nearer, and a point saved is less and less likely to be needed
_TURNS_A_STOP = 1.7  # roughly, with the straights between
_TOW = 0.25  # what a slipstream usually saves
_TOW_DECLINED = 0.3
_ENGINE_CHECKS = 0.2  # a turn, for a car in 5th or 6th
_QUICK_STOP_SPACES = 3  # on average


def _missing(part: Part) -> list[float]:
    """By points left, the worth of all those above."""
    worth = _POINT_WORTH[part]
    points = [worth[min(index, len(worth) - 1)] for index in range(MOST_POINTS[part])]
    return [*accumulate(reversed(points), initial=0.0)][::-1]


_MISSING = {part: _missing(part) for part in Part}


class Landing(NamedTuple):
    """The end of a move that the car survives."""

    space: int
    owed: int
    brakes: int
    tyres: int
    spin: bool
    debris: int
    neighbours: int
    tow: bool
    pitting: bool
    finish: bool


def landing_of(car: Car, leg: Drive, outcome: Outcome, cars: dict[int, int], towing: Container[int] = ()) -> Landing:
    """`cars` has each rival's number by its space, and `towing` the spaces of those that would give a slipstream."""
    run = outcome.run
    course = run.course
    flat_out = outcome.braked <= 0 and not (run.blocked or course.overshoots or course.halt)
    return Landing(
        course.space,
        owed_after(leg.road, run),
        outcome.brakes,
        outcome.tyres,
        outcome.spin,
        run.trail[0],
        len(neighbours(leg.road.track, course.space, cars)),
        flat_out and leg.road.track.spaces[course.space].ahead in towing,
        car.pit is Pit.INBOUND or turns_into_pits(leg.road, course),
        course.halt is Halt.FINISH,
    )


class Judge:
    """For a car that is in, or is thinking of taking, a certain gear, and has paid for it."""

    def __init__(self, race: Race, track: Track, car: Car, style: Style, gear: int, wear: Wear) -> None:
        self.race, self.track, self.car, self.style, self.gear, self.wear = race, track, car, style, gear, wear
        self.qualifying = race.phase is Phase.QUALIFYING
        self._from = track.spaces[car.at].progress
        self._bills: dict[tuple[int, int], tuple[Plan, float]] = {}
        self._stop: tuple[int, float] | None = None
        laps_left = race.settings.laps + 1 - car.lap - self._from / track.spaces[track.qualifying_start].progress
        turns_left = laps_left * _TURNS_A_STOP * sum(corner.stops for corner in track.corners)
        self._scale = min(1.0, max(0.1, turns_left / _FAR))

    def gear_worth(self, gear: int) -> float:
        """What rolling a gear would be worth on an empty track."""
        lap, worn = self._bill(0, 0)
        return lap.rolling(self.car.at, stops_owed(self.track, self.car), gear) + worn + self.engine_risk()

    def engine_risk(self) -> float:
        return _ENGINE_CHECKS * self._risk(Cause.ENGINE) if self.gear >= 5 else 0

    def worth(self, end: Landing) -> float:
        """The lower the better."""
        risks = end.debris * self._risk(Cause.DEBRIS) if end.debris else 0
        if end.finish:
            return risks + end.tyres * self.qualifying
        if end.neighbours:
            risks += end.neighbours * self._risk(Cause.COLLISION) * (_TOW_DECLINED if end.tow else 1)
        if end.pitting:
            box, worth = self._stop = self._stop or self._pit_stop()
            return risks + worth + (end.space != box)
        lap, worn = self._bill(end.brakes, end.tyres)
        lap = self._lap_at(lap, end.space)
        turns = lap.rolling(end.space, end.owed, 1) if end.spin else lap.standing(end.space, end.owed, self.gear)
        return turns + worn + risks - _TOW * end.tow

    def _bill(self, brakes: int, tyres: int) -> tuple[Plan, float]:
        """The plan that the car can follow after paying this, and the worth of all that it then lacks."""
        if (bill := self._bills.get((brakes, tyres))) is None:
            wear = self.wear.copy()
            wear[Part.BRAKES] -= brakes
            wear[Part.TYRES] = max(0, wear[Part.TYRES] - tyres)
            lap = self._plan(wear, self.car.tyres, self.car.tyres_from_lap)
            bill = self._bills[brakes, tyres] = lap, tyres if self.qualifying else self._worn(wear)
        return bill

    def _plan(self, wear: Wear, tyres: Tyre, from_lap: int) -> Plan:
        laps = range(self.car.lap, (1 if self.qualifying else self.race.settings.laps) + 1)
        grips = tuple([grip_on_lap(self.race.weather, tyres, lap - from_lap) for lap in laps])
        margin = self._margin(wear)
        if not margin.overshoot:  # then tyres that differ only in their penalty can share a plan
            grips = tuple([Grip(grip.bonus, 1, grip.slide) for grip in grips])
        return plan(self.track, margin, grips, self.car.lap == 0)

    def _margin(self, wear: Wear) -> Margin:
        """Only a few, since each is a plan to work out."""
        if self.qualifying:
            return _QUALIFYING
        brakes, drop = 2 if wear[Part.BRAKES] >= 2 else 0, 2 if wear[Part.GEARBOX] else 1
        return Margin(brakes, 0, drop, _RATE) if self.style.daring and brakes and drop > 1 else Margin(0, 0, 1, _RATE)

    def _lap_at(self, lap: Plan, space: int) -> Plan:
        crossed = self.track.spaces[space].progress < self._from
        return lap.following if crossed and lap.following else lap

    def _worn(self, wear: Wear) -> float:
        thrift, caution = self.style.thrift, self.style.caution
        return self._scale * sum([_MISSING[p][left] * (thrift if p in _SPENT else caution) for p, left in wear.items()])

    def _risk(self, cause: Cause) -> float:
        """Of one black die."""
        if self.qualifying:
            return 0
        part = CHECKS[cause][0]
        left = self.wear[part]
        loss = _LAST_POINT if left <= 1 else self._scale * (_MISSING[part][left - 1] - _MISSING[part][left])
        return self.style.caution * loss * damage_limit(cause, self.race.weather) / BLACK_DIE

    def _pit_stop(self) -> tuple[int, float]:
        """The box, and the worth of reaching it on this turn."""
        car = self.car
        box = free_boxes(self.race, car)[0]
        repairs = choose_repairs(self.race, car)
        wear = {part: left + repairs.get(part, 0) for part, left in self.wear.items()}
        wear[Part.TYRES] = car.setup[Part.TYRES]
        from_lap = lap_of_new_tyres(self.track, car)
        lap = self._plan(wear, choose_tyres(self.race, self.track, car), from_lap)
        away = box
        for _ in range(_QUICK_STOP_SPACES):
            away = self.track.spaces[away].ahead
        quick = self._lap_at(lap, away).standing(away, 0, PIT_GEAR - bool(repairs))
        slow = self._lap_at(lap, box).standing(box, 0, PIT_GEAR - 1)
        return box, (quick + slow) / 2 + self._worn(wear)
