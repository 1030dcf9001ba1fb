"""Where a car may end the leg that it is driving, with the whole bill and all that follows."""

from dataclasses import dataclass
from functools import lru_cache

from rules.race.braking import BLOCKING, turns_into_pits
from rules.race.car import Cause, Charge, Leg, Part
from rules.race.damage import neighbours
from rules.race.outcomes import Drive, Outcome, drive, enters_corner, outcomes, owed_after, stop_made
from rules.race.routes import Halt, path_of
from rules.race.slipstream import SLIPSTREAM_SPACES, tows
from rules.race.state import Race
from rules.race.track import PIT_LANE, Track


@dataclass(frozen=True, slots=True)
class Destination:
    id: int
    space: int
    path: tuple[int, ...]
    """The spaces entered, in order."""
    charges: tuple[Charge, ...]
    braked: int
    bonus: bool
    slide: int
    blocked: int
    overshoots: tuple[tuple[int, int], ...]
    """Each corner left one stop short, with the spaces past it."""
    missed: int | None
    """A corner left two or more stops short."""
    penalty: int
    """Rolls added to a qualifying lap."""
    stop: int | None
    """The corner in which ending the turn here counts as a stop."""
    stops_owed: int
    """In the corner that it ends in, after this turn."""
    spin: bool
    out: Cause | None
    """In qualifying this ends only the lap."""
    debris: tuple[int, ...]
    """The spaces of the path that need a suspension roll."""
    neighbours: tuple[int, ...]
    """The cars that it risks a collision with."""
    slipstream: bool
    """It ends in another car's slipstream."""
    pit_entry: bool
    box: bool
    finish: bool
    slipstream_gains: bool = False
    """That slipstream would take it further for nothing, or into a corner to stop."""

    def cost(self, part: Part) -> int:
        return sum([charge.points for charge in self.charges if charge.part is part])


Rivals = tuple[tuple[int, int, bool], ...]
"""Each other car's space and number, and whether it could give a tow."""


def destinations(race: Race, track: Track, number: int) -> list[Destination]:
    """Every legal end to the leg that this car is driving, except dearer ways to the same space."""
    car = race.cars[number]
    assert car.turn is not None
    rivals = tuple((space, other.number, tows(other, car)) for space, other in race.traffic(car).items())
    return list(_destinations(drive(race, track, car, car.turn.leg, slid=car.turn.slid), car.turn.spaces, rivals))


@lru_cache(maxsize=512)  # those on offer in every race are wanted again when one is chosen
def _destinations(leg: Drive, spaces: int, rivals: Rivals) -> tuple[Destination, ...]:
    """Cached, because one roll's list is wanted to ask the question, to rank the answers and to check the reply."""
    best: dict[int | None, list[Outcome]] = {}
    for outcome in outcomes(leg, spaces):
        course = outcome.run.course
        kept = best.setdefault(None if course.halt is Halt.FINISH else course.space, [])
        if not any(_as_good(rival, outcome) for rival in kept):
            kept[:] = [rival for rival in kept if not _as_good(outcome, rival)]
            kept.append(outcome)
    # Nothing after the line counts, so a finish that risks nothing is the only answer.
    safe_finish = [outcome for outcome in best.get(None, []) if not outcome.out and not outcome.run.trail[0]]
    chosen = safe_finish[:1] or [outcome for kept in best.values() for outcome in kept]
    cars = {space: number for space, number, _ in rivals}
    towing = {space for space, _, gives_tow in rivals if gives_tow}
    return tuple(_describe(index, leg, spaces, outcome, cars, towing) for index, outcome in enumerate(chosen))


def _as_good(one: Outcome, other: Outcome) -> bool:
    if one.out or other.out:
        return other.out is not None
    return (
        one.brakes <= other.brakes
        and one.tyres <= other.tyres
        and one.spin <= other.spin
        and one.run.trail[0] <= other.run.trail[0]
    )


def _describe(
    index: int, leg: Drive, allowed: int, outcome: Outcome, cars: dict[int, int], towing: set[int]
) -> Destination:
    road, run = leg.road, outcome.run
    course, path = run.course, path_of(run.trail)
    spaces = road.track.spaces
    end = spaces[course.space]
    finish = course.halt is Halt.FINISH
    stop = None if outcome.out else stop_made(road, run)
    touches = not finish and outcome.out in (None, Cause.BLOCKED)
    # Stopping short rules out a slipstream, whether by braking, by being blocked or by choice.
    flat_out = len(path) >= allowed + run.slide and not (course.overshoots or course.halt)
    slipstream = flat_out and end.ahead in towing and end.lane != PIT_LANE
    return Destination(
        id=index,
        space=course.space,
        path=path,
        charges=_itemise(leg, outcome) if outcome.brakes or outcome.tyres else (),
        braked=max(outcome.braked, 0),
        bonus=outcome.braked < 0 and not course.halt,
        slide=run.slide,
        blocked=run.blocked,
        overshoots=course.overshoots,
        missed=spaces[(road.start, *path)[-2]].corner if course.halt is Halt.MISSED_STOPS else None,
        penalty=outcome.tyres if leg.qualifying else 0,
        stop=stop,
        stops_owed=owed_after(road, run),
        spin=outcome.spin,
        out=outcome.out,
        debris=tuple([s for s in (path[:-1] if finish else path) if s in road.debris]) if run.trail[0] else (),
        neighbours=neighbours(road.track, course.space, cars) if touches else (),
        slipstream=slipstream,
        pit_entry=turns_into_pits(road, course),
        box=course.halt is Halt.BOX,
        finish=finish and not outcome.out,
        slipstream_gains=slipstream and not outcome.out and _slipstream_gains(leg, outcome),
    )


def _slipstream_gains(leg: Drive, outcome: Outcome) -> bool:
    run = outcome.run
    road = leg.road._replace(
        start=run.course.space, owed=run.course.owed, slide=0 if run.slide else leg.road.slide, boxes=()
    )
    onward = leg._replace(road=road, leg=Leg.SLIPSTREAM, brakes=leg.brakes - outcome.brakes)
    return any(
        after.run.course.space != road.start
        and not (after.tyres or after.spin)
        and (not after.brakes or enters_corner(road, after.run))
        for after in outcomes(onward, SLIPSTREAM_SPACES)
    )


def _itemise(leg: Drive, outcome: Outcome) -> tuple[Charge, ...]:
    if leg.qualifying:
        return ()
    run = outcome.run
    brakes, tyres = BLOCKING.get(run.blocked, (0, 0))
    charges = [
        Charge(Part.BRAKES, outcome.braked, Cause.BRAKING, outcome.braked),
        Charge(Part.BRAKES, brakes, Cause.BLOCKED, run.blocked),
        Charge(Part.TYRES, tyres, Cause.BLOCKED, run.blocked),
    ]
    if leg.leg is Leg.SLIPSTREAM and enters_corner(leg.road, run):
        charges.append(Charge(Part.BRAKES, 1, Cause.SLIPSTREAM, corner=leg.road.track.spaces[run.course.space].corner))
    # A car with no tyre points left pays for one space with a spin.
    if outcome.out in (None, Cause.OVERSHOOT) and leg.tyres > tyres:
        charges += [
            Charge(Part.TYRES, past * leg.multipliers[corner], Cause.OVERSHOOT, past, corner, leg.multipliers[corner])
            for corner, past in run.course.overshoots
        ]
    return tuple([charge for charge in charges if charge.points > 0])
