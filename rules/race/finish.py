"""The flag, the classification and its points."""

from rules.events import PUBLIC
from rules.race.car import Car
from rules.race.context import RaceContext
from rules.race.events import Finished, RaceEnded
from rules.race.order import positions
from rules.race.state import Ending, Phase, Race, Result

POINTS = (10, 8, 6, 5, 4, 3, 2, 1)


def points_for(position: int | None, table: tuple[int, ...] = POINTS) -> int:
    """None is a car that went out."""
    return table[position - 1] if position and position <= len(table) else 0


def take_flag(ctx: RaceContext, car: Car) -> None:
    car.place = 1 + sum(other.place is not None for other in ctx.race.cars.values())
    ctx.tell(Finished(audience=PUBLIC, car=car.number, place=car.place))


def end_race(ctx: RaceContext, ending: Ending) -> None:
    race = ctx.race
    if ending is not Ending.VOID:
        ranking = enumerate(positions(race, ctx.track), start=1)
        race.results = tuple(_result(race, car, position) for position, car in ranking)
    race.phase, race.ending, race.to_play = Phase.OVER, ending, ()
    for car in race.cars.values():
        car.wait = car.turn = None
    ctx.tell(RaceEnded(audience=PUBLIC, ending=ending, results=race.results))


def _result(race: Race, car: Car, position: int) -> Result:
    started = car.number in race.grid
    if car.out:
        return Result(car.number, None, 0, car.turns, car.out, started)
    return Result(car.number, position, points_for(position, race.settings.points or POINTS), car.turns, None, started)
