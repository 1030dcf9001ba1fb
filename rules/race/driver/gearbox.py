"""Which gear to take: the plan picks the likely ones, and each face of their dice is then tried in today's traffic."""

from collections import Counter
from typing import NamedTuple

from rules.race.braking import turns_into_pits
from rules.race.car import Car, Leg, Part, Pit
from rules.race.damage import neighbours
from rules.race.driver.judgement import Judge, Landing
from rules.race.driver.plan import FATAL
from rules.race.driver.styles import style_of
from rules.race.gears import GEAR_DICE, gears
from rules.race.outcomes import Drive, Outcome, drive, outcomes, owed_after
from rules.race.routes import Halt
from rules.race.state import Race
from rules.race.track import Track

_GOOD_ENOUGH = 0.7  # turns above a gear's average, within which no time is spent on what braking might offer
_TROUBLE = 1.5  # turns above it that make any driver think again


def choose_gear(race: Race, track: Track, car: Car) -> int:
    style = style_of(car)
    leg = drive(race, track, car, Leg.ROLL)
    cars = {space: other.number for space, other in race.traffic(car).items()}
    trials = []
    for option in reversed(gears(race, car.number)):
        wear = car.wear.copy()
        for charge in option.charges:
            wear[charge.part] -= charge.points
        judge = Judge(race, track, car, style, option.gear, wear)
        braking = leg._replace(brakes=min(leg.brakes, wear[Part.BRAKES]))
        trials.append(_Trial(judge, braking, cars, judge.gear_worth(option.gear)))
    trials.sort(key=lambda trial: trial.hoped)
    choice = trials[0]
    # Worse off than in 1st gear means a danger that the plan sees no way out of, though hard braking may.
    if car.pit is Pit.INBOUND or choice.hoped > min(choice.judge.gear_worth(1) + _TROUBLE, FATAL / 2):
        return min(trials, key=_Trial.average).judge.gear
    if not style.thorough and choice.after(GEAR_DICE[choice.judge.gear][-1]) < choice.hoped + _TROUBLE:
        return choice.judge.gear
    best = choice.average()
    for trial in trials[1:]:
        if trial.hoped < best + style.doubt and (average := trial.average()) < best:
            choice, best = trial, average
    return choice.judge.gear


class _Trial(NamedTuple):
    """One gear, tried against the cars and debris that are really there."""

    judge: Judge
    leg: Drive
    cars: dict[int, int]
    hoped: float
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
                best = min(best, self.judge.worth(_landing(self.judge.car, self.leg, outcome, self.cars)))
        return turn + best


def _landing(car: Car, leg: Drive, outcome: Outcome, cars: dict[int, int]) -> Landing:
    run = outcome.run
    course = run.course
    return Landing(
        course.space,
        owed_after(leg.road, run),
        outcome.brakes,
        outcome.tyres,
        outcome.spin,
        run.trail[0],
        len(neighbours(leg.road.track, course.space, cars)),
        False,
        car.pit is Pit.INBOUND or turns_into_pits(leg.road, course),
        course.halt is Halt.FINISH,
    )
