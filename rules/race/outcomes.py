"""The legal ways to play a leg, each with its price. Buttons, odds and the computer driver all start from here."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.race.braking import BLOCKING, Run, runs, turns_into_pits
from rules.race.car import Car, Cause, Leg, Part
from rules.race.corners import Skid, skid, stops_owed
from rules.race.pits import free_boxes
from rules.race.routes import Halt, Road, Routes, routes
from rules.race.state import Phase, Race
from rules.race.track import PIT_LANE, Track
from rules.race.tyres import grip, multipliers


class Drive(NamedTuple):
    """A car about to drive a leg."""

    road: Road
    leg: Leg
    brakes: int
    tyres: int
    bonus: int
    multipliers: tuple[int, ...]
    """Of the penalty for overshooting, by corner."""
    qualifying: bool


class Outcome(NamedTuple):
    run: Run
    braked: int
    """Negative for the soft tyres' extra space."""
    brakes: int
    tyres: int
    """In a qualifying lap, penalty rolls."""
    spin: bool
    out: Cause | None


def drive(race: Race, track: Track, car: Car, leg: Leg, *, slid: bool = False) -> Drive:
    qualifying = race.phase is Phase.QUALIFYING
    bonus, _, slide = grip(race, car)
    road = Road(
        track,
        car.at,
        stops_owed(track, car),
        frozenset(race.traffic(car)),
        race.debris,
        0 if slid else slide,
        free_boxes(race, car) if leg is Leg.ROLL else (),
        car.lap == (1 if qualifying else race.settings.laps),
    )
    leaving_pits = car.pit is not None and not road.boxes
    return Drive(
        road,
        leg,
        0 if qualifying else car.wear[Part.BRAKES],
        car.wear[Part.TYRES],
        bonus if leg is Leg.ROLL and not leaving_pits else 0,
        multipliers(race, track, car),
        qualifying,
    )


def outcomes(drive: Drive, spaces: int) -> Iterator[Outcome]:
    """With the least braking first. One space may come up several times, at different prices."""
    found = routes(drive.road)
    match drive.leg:
        case Leg.ROLL:
            return _of_roll(drive, found, spaces)
        case Leg.SLIPSTREAM:
            return _of_slipstream(drive, found, spaces)
        case Leg.GREAT_START:
            return _free(drive, found, [spaces])
        case Leg.PIT_EXIT:
            return _free(drive, found, list(range(spaces, 0, -1)))


def unbraked_outcomes(drive: Drive, spaces: int) -> list[Outcome]:
    """Of a roll, without braking or the soft tyres' extra space."""
    return [_price(drive, run, 0, 0) for run in runs(routes(drive.road), spaces)]


def _of_roll(drive: Drive, found: Routes, roll: int) -> Iterator[Outcome]:
    lanes = drive.road.track.spaces
    for braked in range(-drive.bonus, min(drive.brakes, roll) + 1):
        for run in runs(found, roll - braked):
            if braked < 0 and run.blocked:
                continue  # the extra space is optional, so it is never what blocks a car
            if braked <= 0 or lanes[run.course.space].lane != PIT_LANE:
                yield _price(drive, run, braked, max(braked, 0))


def _of_slipstream(drive: Drive, found: Routes, spaces: int) -> Iterator[Outcome]:
    """Optional, so nothing that is blocked, unaffordable or fatal is offered; staying put always is."""
    for braked in range(min(drive.brakes, spaces - 1) + 1):
        for run in runs(found, spaces - braked):
            brakes = braked + enters_corner(drive.road, run)
            if not run.blocked and brakes <= drive.brakes and not (outcome := _price(drive, run, braked, brakes)).out:
                yield outcome
    yield from _free(drive, found, [0])


def _free(drive: Drive, found: Routes, lengths: list[int]) -> Iterator[Outcome]:
    """With no braking, and stopping short at no cost if blocked."""
    for spaces in lengths:
        for run in runs(found, spaces):
            yield _price(drive, run._replace(blocked=0), 0, 0)


def enters_corner(road: Road, run: Run) -> bool:
    spaces = road.track.spaces
    return run.course.halt is None and spaces[run.course.space].corner not in (None, spaces[road.start].corner)


def _price(drive: Drive, run: Run, braked: int, brakes: int) -> Outcome:
    course, tyres = run.course, 0
    if course.halt is Halt.MISSED_STOPS:
        return Outcome(run, braked, brakes, 0, False, Cause.MISSED_STOPS)
    if run.blocked:
        more_brakes, tyres = BLOCKING.get(run.blocked, (0, 0))
        brakes += more_brakes
        if run.blocked not in BLOCKING or brakes > drive.brakes or tyres > drive.tyres:
            return Outcome(run, braked, brakes, tyres, False, Cause.BLOCKED)
    if not course.overshoots:
        return Outcome(run, braked, brakes, tyres, False, None)
    past = sum([spaces for _, spaces in course.overshoots])
    cost = sum([spaces * drive.multipliers[corner] for corner, spaces in course.overshoots])
    result = Skid.HELD if drive.qualifying else skid(drive.tyres - tyres, past, cost)
    spin = result is Skid.SPIN and course.halt is not Halt.FINISH
    out = Cause.OVERSHOOT if result is Skid.OUT else None
    return Outcome(run, braked, brakes, tyres + cost, spin, out)


def stop_made(road: Road, run: Run) -> int | None:
    """The corner in which this counts as a stop. A move that overshot another corner earns none."""
    if run.course.overshoots or run.course.halt:
        return None
    return road.track.spaces[run.course.space].corner


def owed_after(road: Road, run: Run) -> int:
    """The stops still owed in the corner that this ends in, if the turn ends there."""
    return run.course.owed if stop_made(road, run) is None else max(0, run.course.owed - 1)


def is_free(road: Road, outcome: Outcome) -> bool:
    """Nothing to pay, and no pit stop either."""
    return not (outcome.out or outcome.brakes or outcome.tyres or turns_into_pits(road, outcome.run.course))
