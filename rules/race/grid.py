"""The starting grid, by the black die or from the qualifying laps."""

from collections.abc import Callable
from itertools import groupby

from rules.events import PUBLIC
from rules.race.car import Car
from rules.race.events import GridSet
from rules.race.referee import BLACK_DIE, Referee

Merit = tuple[float, ...]
"""The lower, the nearer to pole position."""


def form_grid(ref: Referee, merit: Callable[[Car], Merit]) -> None:
    """The black die orders cars of equal merit, which on the quick grid is all of them."""
    rolls: dict[int, tuple[int, ...]] = {}
    order: list[Car] = []
    for _, tied in groupby(sorted(ref.race.running, key=merit), key=merit):
        order += _roll_off(ref, list(tied), rolls)
    for car in ref.race.cars.values():
        car.space, car.lap, car.gear, car.stops = None, 0, 0, 0
    for car, space in zip(order, ref.track.grid, strict=False):
        car.space = space
    ref.race.grid = tuple(car.number for car in order)
    ref.tell(GridSet(audience=PUBLIC, order=ref.race.grid, rolls=rolls))


def _roll_off(ref: Referee, cars: list[Car], rolls: dict[int, tuple[int, ...]]) -> list[Car]:
    if len(cars) == 1:
        return cars
    for car in cars:
        before = rolls.get(car.number, ())
        rolls[car.number] = (*before, ref.dice.roll(BLACK_DIE, "grid", "car", car.number, len(before)))
    latest = {car.number: rolls[car.number][-1] for car in cars}
    return [
        car
        for roll in sorted(set(latest.values()), reverse=True)
        for car in _roll_off(ref, [car for car in cars if latest[car.number] == roll], rolls)
    ]
