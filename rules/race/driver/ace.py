"""How an ace judges a place on the track: by a plan that knows its wear, with slipstreams and pit stops played out."""

from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING

from rules.race.car import Car, Cause, Leg, Part, Tyre, Wear
from rules.race.corners import stops_owed
from rules.race.driver.ace_garage import outing_of, points_of
from rules.race.driver.ace_plan import OUT, Points, ace_plan, pits_span_the_line
from rules.race.driver.garage import choose_tyres, own_pit_points
from rules.race.driver.judgement import Judge, Landing, landing_of
from rules.race.driver.styles import Style
from rules.race.outcomes import drive, outcomes
from rules.race.pits import free_boxes, lap_of_new_tyres, repairable
from rules.race.slipstream import SLIPSTREAM_SPACES
from rules.race.state import Phase, Race
from rules.race.track import Track
from rules.race.tyres import grip_on_lap

if TYPE_CHECKING:
    from rules.race.driver.ace_arrays import AcePlan

_CROWD = 6  # with fewer cars than this there is less damage to come, and a spare point is worth less
_PIT_POINT = 0.15  # turns that one is worth if it is kept for a later stop


def judge_for(race: Race, track: Track, car: Car, style: Style, gear: int, wear: Wear) -> Judge:
    """Wear does not count in qualifying, so there is nothing more for an ace to know."""
    planned = race.phase is Phase.RACING and (car.pit is None or pits_span_the_line(track))
    return (AceJudge if style.thorough and planned else Judge)(race, track, car, style, gear, wear)


class AceJudge(Judge):
    def __init__(self, race: Race, track: Track, car: Car, style: Style, gear: int, wear: Wear) -> None:
        super().__init__(race, track, car, style, gear, wear)
        self._outing = outing_of(race, track, car, wet=race.weather.wet)
        self._lap = self._plan_from(lap_of_new_tyres(track, car) if car.pit else car.lap, car.tyres, car.tyres_from_lap)
        self._scale *= min(1, len(race.running) / _CROWD)
        self._so_far = self._worn(car.wear)
        self._damage = self._worn(wear) - self._so_far
        self._points = points_of(wear)
        self._stops: dict[tuple[int, int], float] = {}

    def gear_worth(self, gear: int) -> float:
        turns = self._lap.rolling(self.car.at, stops_owed(self.track, self.car), gear, self._points)
        return turns + self._damage + self.engine_risk()

    def worth(self, end: Landing) -> float:
        debris = end.debris * self._risk(Cause.DEBRIS) if end.debris else 0
        if end.finish:
            return debris
        if end.pitting:
            return debris + self._stopping(end)
        (brakes, gearbox, tyres), spaces = self._points, self.track.spaces
        left = Points(brakes - end.brakes, gearbox, max(0, tyres - end.tyres))
        lap = self._lap
        if lap.following and self.car.pit is None and spaces[end.space].progress < spaces[self.car.at].progress:
            lap = lap.following
        turns = (lap.rolling if end.spin else lap.standing)(end.space, end.owed, 1 if end.spin else self.gear, left)
        staying = turns + self._damage + (end.neighbours * self._risk(Cause.COLLISION) if end.neighbours else 0)
        return debris + (min(staying, self._towed(end)) if end.tow else staying)

    def _towed(self, end: Landing) -> float:
        """The best that a slipstream from there offers."""
        car, spaces = self.car, self.track.spaces
        corner = spaces[end.space].corner
        owing = corner is not None and (corner != spaces[car.at].corner or stops_owed(self.track, car) > 0)
        leg = drive(self.race, self.track, car, Leg.SLIPSTREAM, slid=owing)
        leg = leg._replace(
            road=leg.road._replace(start=end.space, owed=end.owed + owing), brakes=self.wear[Part.BRAKES] - end.brakes
        )
        cars = {space: other.number for space, other in self.race.traffic(car).items()}
        onward = (landing_of(car, leg, o, cars) for o in outcomes(leg, SLIPSTREAM_SPACES) if o.run.trail[2])
        paid = (there._replace(brakes=there.brakes + end.brakes, tyres=there.tyres + end.tyres) for there in onward)
        return min(map(self.worth, paid), default=OUT)

    def _stopping(self, end: Landing) -> float:
        if not pits_span_the_line(self.track):
            return super().worth(end._replace(debris=0, neighbours=0)) - self._so_far
        boxes = free_boxes(self.race, self.car)
        if (key := (end.brakes, box := end.space if end.space in boxes else boxes[0])) not in self._stops:
            self._stops[key] = self.best_stop(box, {**self.wear, Part.BRAKES: self.wear[Part.BRAKES] - end.brakes})[0]
        return self._stops[key] + (end.space != box)

    def best_stop(self, box: int, wear: Wear) -> tuple[float, Wear]:
        """The worth of standing in that box, and the repairs that give it."""
        race, car = self.race, replace(self.car, wear=wear)
        tyres, lost = choose_tyres(race, self.track, car), repairable(car)
        choices = [
            dict(repairs)
            for points in range(own_pit_points(race, car) + 1)
            for repairs in map(Counter, combinations_with_replacement(lost, points))
            if all(repairs[part] <= lost[part] for part in repairs)
        ]
        worths = self.stop_worths(box, wear, tyres, choices)
        return min(zip(worths, choices, strict=True), key=lambda choice: choice[0])

    def stop_worths(self, box: int, wear: Wear, tyres: Tyre, choices: list[Wear]) -> list[float]:
        """Of each choice of repairs, with those tyres."""
        from_lap = lap_of_new_tyres(self.track, self.car)
        lap, worths = self._plan_from(from_lap, tyres, from_lap), []
        turns = [lap.after_stop(self.track, box, repaired=repaired) for repaired in (False, True)]
        for repairs in choices:
            mended = {part: left + repairs.get(part, 0) for part, left in wear.items()}
            mended[Part.TYRES] = self.car.setup[Part.TYRES]
            later = _PIT_POINT * sum(repairs.values()) * (from_lap < self.race.settings.laps)
            worths.append(turns[bool(repairs)].item(*points_of(mended)) + self._worn(mended) - self._so_far + later)
        return worths

    def _plan_from(self, lap: int, tyres: Tyre, from_lap: int) -> "AcePlan":
        laps = range(min(lap, self.race.settings.laps), self.race.settings.laps + 1)
        return ace_plan(
            self._outing, tuple([grip_on_lap(self.race.weather, tyres, n - from_lap) for n in laps]), lap == 0
        )
