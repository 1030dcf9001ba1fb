"""Wear, going out, and the three damage rolls: collisions, engines and debris."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.events import PUBLIC
from rules.race.car import Car, Cause, Charge, Part
from rules.race.context import RaceContext
from rules.race.events import DamageRolled, DebrisLeft, WentOut, Worn
from rules.race.state import Phase, Weather
from rules.race.track import PIT_LANE, Track

CHECKS = {
    Cause.COLLISION: (Part.CHASSIS, 1, 2),
    Cause.ENGINE: (Part.ENGINE, 4, 3),
    Cause.DEBRIS: (Part.SUSPENSION, 4, 5),
}
"""The part at risk, and the highest black die that damages it in the dry and in the rain."""


def damage_limit(cause: Cause, weather: Weather) -> int:
    _, dry, wet = CHECKS[cause]
    return wet if weather.wet else dry


def pay(ctx: RaceContext, car: Car, charges: Iterable[Charge]) -> None:
    for charge in charges:
        car.wear[charge.part] = max(0, car.wear[charge.part] - charge.points)
        ctx.tell(Worn(audience=PUBLIC, car=car.number, charge=charge, left=car.wear[charge.part]))


def leave_debris(ctx: RaceContext, car: Car) -> None:
    on_track = ctx.race.phase is Phase.RACING and car.place is None and car.pit is None
    if on_track and car.at not in ctx.race.debris:
        ctx.race.debris |= {car.at}
        ctx.tell(DebrisLeft(audience=PUBLIC, car=car.number, space=car.at))


def eliminate(ctx: RaceContext, car: Car, cause: Cause) -> None:
    car.out, car.wait = cause, None
    ctx.tell(WentOut(audience=PUBLIC, car=car.number, cause=cause))
    leave_debris(ctx, car)


def neighbours(track: Track, space: int, cars: Mapping[int, int]) -> tuple[int, ...]:
    """The numbers of the cars beside or directly ahead of a space, given each car's number by its space."""
    here = track.spaces[space]
    if here.lane == PIT_LANE:
        return ()
    return tuple([cars[near] for near in (*here.beside, here.ahead) if near in cars])


def check_collisions(ctx: RaceContext, mover: Car) -> None:
    """Everyone rolls before anyone is taken off, so one collision can put both cars out."""
    cars = {space: car.number for space, car in ctx.race.traffic(mover).items() if car.pit is None}
    others = [ctx.race.cars[number] for number in sorted(neighbours(ctx.track, mover.at, cars))]
    if mover.running:
        for index, other in enumerate(others):
            _check(ctx, mover, Cause.COLLISION, ctx.black_die(mover, "collision", index), other)
    for other in others:
        _check(ctx, other, Cause.COLLISION, ctx.black_die(mover, "hit", other.number), mover)
    for car in (mover, *others):
        if car.running and car.wear[Part.CHASSIS] == 0:
            eliminate(ctx, car, Cause.COLLISION)


def check_engines(ctx: RaceContext, mover: Car) -> None:
    """The driver who strained the engine rolls even if the move ended in a spin."""
    fast = [car for car in ctx.race.cars.values() if car is not mover and car.gear >= 5]
    for car in (mover, *fast):
        if car.running and car.pit is None:
            _check(ctx, car, Cause.ENGINE, ctx.black_die(mover, "engine", car.number))
            if car.wear[Part.ENGINE] == 0:
                eliminate(ctx, car, Cause.ENGINE)


def roll_for_debris(ctx: RaceContext, car: Car, spaces: tuple[int, ...]) -> tuple[list[int], int | None]:
    """The black dice for the debris on a path, and the space where the suspension gives way, if it does."""
    rolls, left = [], car.wear[Part.SUSPENSION]
    for space in spaces:
        assert car.turn is not None
        rolls.append(ctx.black_die(car, "debris", car.turn.debris_rolls))
        car.turn = replace(car.turn, debris_rolls=car.turn.debris_rolls + 1)
        left -= rolls[-1] <= damage_limit(Cause.DEBRIS, ctx.race.weather)
        if left == 0:
            return rolls, space
    return rolls, None


def check_suspension(ctx: RaceContext, car: Car, rolls: list[int]) -> None:
    for roll in rolls:
        _check(ctx, car, Cause.DEBRIS, roll)
    if car.wear[Part.SUSPENSION] == 0:
        eliminate(ctx, car, Cause.DEBRIS)


def _check(ctx: RaceContext, car: Car, cause: Cause, roll: int, other: Car | None = None) -> None:
    part, limit = CHECKS[cause][0], damage_limit(cause, ctx.race.weather)
    against = other.number if other else None
    ctx.tell(DamageRolled(audience=PUBLIC, car=car.number, cause=cause, roll=roll, limit=limit, other=against))
    if roll <= limit and car.wear[part] > 0:
        pay(ctx, car, [Charge(part, 1, cause)])
        if part is not Part.SUSPENSION:
            leave_debris(ctx, car)
