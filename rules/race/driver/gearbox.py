"""Which gear to take: the plan picks the likely ones, and each face of their dice is then tried in today's traffic."""

from collections import Counter

from rules.race.braking import turns_into_pits
from rules.race.car import Car, Leg, Part, Pit
from rules.race.corners import stops_owed
from rules.race.damage import neighbours
from rules.race.driver.judgement import Judge, Landing
from rules.race.driver.plan import FATAL
from rules.race.driver.styles import style_of
from rules.race.gears import GEAR_DICE, gears
from rules.race.outcomes import Drive, Outcome, drive, outcomes, owed_after
from rules.race.routes import Halt, routes
from rules.race.state import Race
from rules.race.track import Track

_GOOD_ENOUGH = 0.7  # turns above a gear's average, within which no time is spent on what braking might offer


def choose_gear(race: Race, track: Track, car: Car) -> int:
    style, owed = style_of(car), stops_owed(track, car)
    judges = []
    for option in gears(race, car.number):
        wear = car.wear.copy()
        for charge in option.charges:
            wear[charge.part] -= charge.points
        judge = Judge(race, track, car, style, option.gear, wear)
        judges.append((judge.gear_worth(owed), -option.gear, judge))
    leg = drive(race, track, car, Leg.ROLL)
    cars = {space: other.number for space, other in race.traffic(car).items()}
    best, choice = 2 * FATAL, 0
    for hoped, _, judge in sorted(judges, key=lambda entry: entry[:2]):
        # Traffic seldom makes a gear better than it is on an empty track.
        if hoped > best + style.doubt and not (car.pit is Pit.INBOUND or best >= FATAL):
            break
        if (found := _in_traffic(judge, leg, cars, hoped)) < best:
            best, choice = found, judge.gear
    return choice


def _in_traffic(judge: Judge, leg: Drive, cars: dict[int, int], hoped: float) -> float:
    faces = GEAR_DICE[judge.gear]
    leg = leg._replace(brakes=min(leg.brakes, judge.wear[Part.BRAKES]))
    found = routes(leg.road, leg.reach(faces[-1]))
    total = 0.0
    for roll, count in Counter(faces).items():
        best = FATAL
        for outcome in outcomes(leg, found, roll):
            if outcome.braked > 0 and best + 1 < hoped + _GOOD_ENOUGH:
                break
            if not outcome.out:
                best = min(best, judge.worth(_landing(judge.car, leg, outcome, cars)))
        total += count * best
    return 1 + total / len(faces) + judge.engine_risk()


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
