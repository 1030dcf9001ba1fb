"""Which gear to take: the plan picks the likely ones, and each face of their dice is then tried in today's traffic."""

from collections import Counter
from dataclasses import replace
from functools import cached_property

from rules.race.car import Car, Leg, Part, Pit
from rules.race.driver.ace import AceJudge, judge_for
from rules.race.driver.ace_plan import OUT
from rules.race.driver.judgement import Judge, Landing, landing_of
from rules.race.driver.plan import FATAL
from rules.race.driver.styles import Style, style_of
from rules.race.gears import GEAR_DICE, gears
from rules.race.outcomes import Drive, drive, outcomes, unbraked_outcomes
from rules.race.slipstream import tows
from rules.race.state import Race
from rules.race.track import Track

_GOOD_ENOUGH = 0.7  # turns above a gear's average, within which no time is spent on what braking might offer
_BRAKE_POINT = 0.03  # turns that one is worth at the very least
_TROUBLE = 1.5  # turns above it that make any driver think again


def gear_worths(race: Race, track: Track, car: Car, style: Style) -> dict[int, float]:
    """Of every legal gear, each tried in full."""
    return {trial.judge.gear: trial.average() for trial in _trials(race, track, car, style)}


def _trials(race: Race, track: Track, car: Car, style: Style) -> list["_Trial"]:
    """The most promising first."""
    leg, traffic = drive(race, track, car, Leg.ROLL), race.traffic(car)
    cars = {space: other.number for space, other in traffic.items()}
    trials: list[_Trial] = []
    for option in reversed(gears(race, car.number)):
        wear = car.wear.copy()
        for charge in option.charges:
            wear[charge.part] -= charge.points
        judge = judge_for(race, track, car, style, option.gear, wear)
        braking = leg._replace(brakes=min(leg.brakes, wear[Part.BRAKES]))
        trials.append((_AceTrial if isinstance(judge, AceJudge) else _Trial)(judge, braking, cars))
    return sorted(trials, key=lambda trial: trial.hoped)


def _road_is_clear(race: Race, track: Track, car: Car, gear: int) -> bool:
    """As far as that gear can take it, and a little more."""
    here, lap = track.spaces[car.at].progress, track.spaces[track.qualifying_start].progress
    gaps = ((track.spaces[space].progress - here + 1) % lap for space in (*race.traffic(car), *race.debris))
    return car.pit is None and all(gap > GEAR_DICE[gear][-1] * 1.3 + 7 for gap in gaps)


def choose_gear(race: Race, track: Track, car: Car) -> int:
    style = style_of(car)
    trials = _trials(race, track, car, style)
    choice = trials[0]
    # Worse off than in 1st gear means a danger that the plan sees no way out of, though hard braking may.
    if car.pit is Pit.INBOUND or choice.hoped > min(choice.judge.gear_worth(1) + _TROUBLE, FATAL / 2):
        return min(trials, key=lambda trial: trial.average()).judge.gear
    if isinstance(choice.judge, AceJudge) and _road_is_clear(race, track, car, choice.judge.gear):
        return choice.judge.gear
    if not style.thorough and choice.after(GEAR_DICE[choice.judge.gear][-1]) < choice.hoped + _TROUBLE:
        return choice.judge.gear
    best = choice.average()
    for trial in trials[1:]:
        if trial.hoped < best + style.doubt and (average := trial.average()) < best:
            choice, best = trial, average
    return choice.judge.gear


class _Trial:
    """One gear, tried against the cars and debris that are really there."""

    def __init__(self, judge: Judge, leg: Drive, cars: dict[int, int]) -> None:
        self.judge, self.leg, self.cars = judge, leg, cars
        self.hoped = judge.gear_worth(judge.gear)
        """Its worth on an empty track."""

    def average(self) -> float:
        faces = GEAR_DICE[self.judge.gear]
        return sum([count * self.after(roll) for roll, count in Counter(faces).items()]) / len(faces)

    def after(self, roll: int) -> float:
        """The worth of this turn and the rest, if the die shows this."""
        turn, best = 1 + self.judge.engine_risk(), FATAL
        enough = min(self.hoped, self.judge.gear_worth(1), FATAL / 2) + _GOOD_ENOUGH
        for outcome in outcomes(self.leg, roll):
            if outcome.braked > 0 and turn + best < enough:
                break
            if not outcome.out:
                best = min(best, self.judge.worth(landing_of(self.judge.car, self.leg, outcome, self.cars)))
        return turn + best


class _AceTrial(_Trial):
    """It looks for slipstreams, and weighs braking even when nothing forces it."""

    def __init__(self, judge: Judge, leg: Drive, cars: dict[int, int]) -> None:
        super().__init__(judge, leg, cars)
        self._moves: dict[int, list[tuple[float, Landing]]] = {}

    @cached_property
    def _towing(self) -> set[int]:
        car = replace(self.judge.car, gear=self.judge.gear)
        return {space for space, other in self.judge.race.traffic(car).items() if tows(other, car)}

    def after(self, roll: int) -> float:
        turn, moves = 1 + self.judge.engine_risk(), self._unbraked(roll)
        if self.leg.bonus:
            moves = moves + [(worth, end) for worth, end in self._unbraked(roll + 1) if not end.brakes]
        best = min([OUT, *(worth for worth, _ in moves)])
        for braked in range(1, min(self.leg.brakes, roll) + 1):
            if braked > 1 and turn + best < min(self.hoped, OUT / 2) + _GOOD_ENOUGH:
                break
            # Braking to a space is never better than rolling it, which rules most spaces out unpriced.
            for worth, end in self._unbraked(roll - braked):
                if worth + braked * _BRAKE_POINT < best and not end.pitting and end.brakes + braked <= self.leg.brakes:
                    best = min(best, self.judge.worth(end._replace(brakes=end.brakes + braked, tow=False)))
        return turn + best

    def _unbraked(self, spaces: int) -> list[tuple[float, Landing]]:
        if spaces not in self._moves:
            found = (outcome for outcome in unbraked_outcomes(self.leg, spaces) if not outcome.out)
            ends = {landing_of(self.judge.car, self.leg, outcome, self.cars, self._towing) for outcome in found}
            self._moves[spaces] = sorted((self.judge.worth(end), end) for end in ends)
        return self._moves[spaces]
