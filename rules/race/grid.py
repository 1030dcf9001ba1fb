"""The starting grid, by the black die or from the qualifying laps."""

from collections.abc import Callable
from itertools import groupby

from rules.events import PUBLIC
from rules.race.car import Car
from rules.race.context import BLACK_DIE, RaceContext
from rules.race.corners import line_up
from rules.race.events import GridSet

Merit = tuple[float, ...]
"""The lower, the nearer to pole position."""


def form_grid(ctx: RaceContext, merit: Callable[[Car], Merit]) -> None:
    """The black die orders cars of equal merit, which on the quick grid is all of them."""
    rolls: dict[int, tuple[int, ...]] = {}
    order: list[Car] = []
    for _, tied in groupby(sorted(ctx.race.running, key=merit), key=merit):
        order += _roll_off(ctx, list(tied), rolls)
    for car in ctx.race.cars.values():
        car.space, car.lap, car.gear, car.stops = None, 0, 0, 0
    for car, space in zip(order, ctx.track.grid, strict=False):
        line_up(ctx.track, car, space)
    ctx.race.grid = tuple(car.number for car in order)
    ctx.tell(GridSet(audience=PUBLIC, order=ctx.race.grid, rolls=rolls))


def _roll_off(ctx: RaceContext, cars: list[Car], rolls: dict[int, tuple[int, ...]]) -> list[Car]:
    if len(cars) == 1:
        return cars
    for car in cars:
        before = rolls.get(car.number, ())
        rolls[car.number] = (*before, ctx.dice.roll(BLACK_DIE, "grid", "car", car.number, len(before)))
    latest = {car.number: rolls[car.number][-1] for car in cars}
    return [
        car
        for roll in sorted(set(latest.values()), reverse=True)
        for car in _roll_off(ctx, [car for car in cars if latest[car.number] == roll], rolls)
    ]
