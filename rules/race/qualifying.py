"""The timed lap. Everyone drives it at once, each on an empty track, with no brakes and no wear."""

from dataclasses import replace

from rules.events import PUBLIC, only
from rules.race.car import Car, Leg, QualifyingLap, Question, Turn
from rules.race.context import RaceContext
from rules.race.corners import line_up
from rules.race.destinations import Destination, destinations
from rules.race.events import GearRolled, Overshot, QualifyingLapEnded, StopsMissed
from rules.race.gears import GEAR_DICE
from rules.race.grid import Merit, form_grid
from rules.race.movement import count_stop, follow_path
from rules.race.order import distance
from rules.race.state import Phase, Race
from rules.race.tyres import grip
from rules.race.weather import set_weather


def open_qualifying(ctx: RaceContext) -> None:
    ctx.race.phase = Phase.QUALIFYING
    set_weather(ctx, qualifying=True)
    for car in ctx.race.cars.values():
        line_up(ctx.track, car, ctx.track.qualifying_start)
        car.qualifying = QualifyingLap()
        ctx.ask(car, Question.TYRES)


def clock(car: Car, seconds: float) -> None:
    car.qualifying = replace(_lap(car), seconds=_lap(car).seconds + max(seconds, 0))


def roll_lap_gear(ctx: RaceContext, car: Car, gear: int) -> None:
    car.qualifying = lap = replace(_lap(car), rolls=_lap(car).rolls + 1)
    roll = ctx.dice.roll(GEAR_DICE[gear], "qualifying", lap.rolls, "car", car.number, "gear", gear)
    ctx.tell(GearRolled(audience=only(car.number), car=car.number, previous=car.gear, gear=gear, roll=roll))
    car.gear, car.turn = gear, Turn(Leg.ROLL, roll)
    options = destinations(ctx.race, ctx.track, car.number)
    if len(options) == 1 or all(option.out for option in options):
        move_on_lap(ctx, car, options[0])
    else:
        ctx.ask(car, Question.MOVE)


def move_on_lap(ctx: RaceContext, car: Car, destination: Destination) -> None:
    audience, multiplier = only(car.number), grip(ctx.race, car).multiplier
    last_legal = car.space, car.lap
    follow_path(ctx, car, destination)
    car.turn = None
    if destination.missed is not None:
        ctx.tell(StopsMissed(audience=audience, car=car.number, corner=destination.missed))
        car.space, car.lap = last_legal
        end_lap(ctx, car)
        return
    for corner, spaces in destination.overshoots:
        added = spaces * multiplier
        ctx.tell(
            Overshot(audience=audience, car=car.number, corner=corner, spaces=spaces, tyres=car.tyres, penalty=added)
        )
    car.qualifying = replace(_lap(car), penalty=_lap(car).penalty + destination.penalty, completed=destination.finish)
    if destination.finish:
        end_lap(ctx, car)
        return
    if destination.stop is not None:
        count_stop(ctx, car)
    ctx.ask(car, Question.GEAR)


def end_lap(ctx: RaceContext, car: Car) -> None:
    car.wait = car.turn = None
    lap = _lap(car)
    ctx.tell(QualifyingLapEnded(audience=PUBLIC, car=car.number, lap=lap, total=qualifying_total(ctx.race, lap)))


def qualifying_total(race: Race, lap: QualifyingLap) -> int:
    minutes = int(lap.seconds // 60) if race.settings.stopwatch else 0
    return lap.rolls + lap.penalty + minutes


def grid_from_laps(ctx: RaceContext) -> None:
    """Completed laps by their total, failed laps by distance, and then the drivers who never set out."""

    def merit(car: Car) -> Merit:
        lap = _lap(car)
        seconds = lap.seconds if ctx.race.settings.stopwatch else 0
        if lap.completed:
            return (0, qualifying_total(ctx.race, lap), seconds)
        laps, progress = distance(ctx.track, car)
        return (1, -laps, -progress, seconds) if lap.rolls else (2,)

    form_grid(ctx, merit)


def _lap(car: Car) -> QualifyingLap:
    assert car.qualifying is not None
    return car.qualifying
