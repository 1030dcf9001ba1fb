"""A driver's turn: the gear, the roll, each leg of the move, and the checks that close it."""

from dataclasses import replace

from rules.events import PUBLIC
from rules.race.car import Car, Cause, Leg, Part, Pit, Question, Turn, Tyre, Wear
from rules.race.context import RaceContext
from rules.race.damage import check_collisions, check_engines, leave_debris, pay
from rules.race.destinations import Destination, destinations
from rules.race.events import Doomed, GearRolled, StartRolled, TurnBegan, TurnEnded
from rules.race.gears import GEAR_DICE, GearOption, gears, strains_engine
from rules.race.movement import count_stop, travel
from rules.race.pits import pit_stop
from rules.race.slipstream import SLIPSTREAM_SPACES
from rules.race.weather import change_weather

STALL, GREAT_START = 1, 20
GREAT_START_SPACES = 4


def begin_turn(ctx: RaceContext, car: Car) -> None:
    car.turns += 1
    car.spun = False
    ctx.tell(TurnBegan(audience=PUBLIC, car=car.number, round=ctx.race.round))
    if ctx.race.round == 1:
        _start(ctx, car)
    else:
        _offer_gears(ctx, car)


def start_roll(ctx: RaceContext, car: Car) -> int:
    return ctx.black_die(car, "start")


def gear_roll(ctx: RaceContext, car: Car, gear: int) -> int:
    return ctx.dice.roll(GEAR_DICE[gear], "round", ctx.race.round, "car", car.number, "gear", gear)


def _start(ctx: RaceContext, car: Car) -> None:
    roll = start_roll(ctx, car)
    if roll == STALL:
        ctx.tell(StartRolled(audience=PUBLIC, car=car.number, roll=roll, start="stalled"))
        ctx.tell(TurnEnded(audience=PUBLIC, car=car.number))
    elif roll == GREAT_START:
        ctx.tell(StartRolled(audience=PUBLIC, car=car.number, roll=roll, start="great"))
        car.gear, car.turn = 1, Turn(Leg.GREAT_START, GREAT_START_SPACES)
        offer_destinations(ctx, car)
    else:
        ctx.tell(StartRolled(audience=PUBLIC, car=car.number, roll=roll, start="normal"))
        _offer_gears(ctx, car)


def _offer_gears(ctx: RaceContext, car: Car) -> None:
    options = gears(ctx.race, car.number)
    if len(options) == 1:
        roll_gear(ctx, car, options[0])
    else:
        ctx.ask(car, Question.GEAR)


def roll_gear(ctx: RaceContext, car: Car, option: GearOption) -> None:
    roll = gear_roll(ctx, car, option.gear)
    ctx.tell(GearRolled(audience=PUBLIC, car=car.number, previous=car.gear, gear=option.gear, roll=roll))
    pay(ctx, car, option.charges)
    car.gear, car.gear_limit = option.gear, None
    car.turn = Turn(
        Leg.ROLL,
        roll,
        strained=strains_engine(option.gear, roll),
        from_pits=car.pit is not None,
        sheds_debris=any(charge.part is Part.ENGINE for charge in option.charges),
    )
    offer_destinations(ctx, car)


def offer_destinations(ctx: RaceContext, car: Car) -> None:
    options = destinations(ctx.race, ctx.track, car.number)
    if all(option.out for option in options):
        ctx.tell(Doomed(audience=PUBLIC, car=car.number))
        move(ctx, car, options[0])
    elif len(options) == 1:
        move(ctx, car, options[0])
    else:
        ctx.ask(car, Question.MOVE)


def move(ctx: RaceContext, car: Car, destination: Destination) -> None:
    travel(ctx, car, destination)
    if car.running and destination.box:
        car.pit = Pit.BOX
        ctx.ask(car, Question.PIT)
    elif car.running and destination.slipstream:
        _next_leg(ctx, car, Leg.SLIPSTREAM, SLIPSTREAM_SPACES)
    else:
        _end_turn(ctx, car)


def service(ctx: RaceContext, car: Car, tyres: Tyre, repairs: Wear) -> None:
    if spaces := pit_stop(ctx, car, tyres, repairs):
        _next_leg(ctx, car, Leg.PIT_EXIT, spaces)
    else:
        _end_turn(ctx, car)


def abandon(ctx: RaceContext, car: Car) -> None:
    """The turn of a car that has retired in it. A die already rolled still tests the other engines and the weather."""
    (_end_turn if car.turn else _close_turn)(ctx, car)


def _next_leg(ctx: RaceContext, car: Car, leg: Leg, spaces: int) -> None:
    assert car.turn is not None
    car.turn = replace(car.turn, leg=leg, spaces=spaces)
    offer_destinations(ctx, car)


def _end_turn(ctx: RaceContext, car: Car) -> None:
    turn = car.turn
    assert turn is not None
    if car.running and not turn.overshot:
        count_stop(ctx, car)
    if turn.sheds_debris:
        leave_debris(ctx, car)
    if car.running or car.out is Cause.BLOCKED:
        check_collisions(ctx, car)
    if turn.strained:
        if not (turn.from_pits and car.pit):
            check_engines(ctx, car)
        change_weather(ctx, car)
    _close_turn(ctx, car)


def _close_turn(ctx: RaceContext, car: Car) -> None:
    car.turn = None
    ctx.tell(TurnEnded(audience=PUBLIC, car=car.number))
