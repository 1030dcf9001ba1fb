"""A driver's turn: the gear, the roll, each leg of the move, and the checks that close it."""

from dataclasses import replace

from rules.events import PUBLIC
from rules.race.car import Car, Cause, Leg, Part, Pit, Question, Turn, Tyre, Wear
from rules.race.damage import check_collisions, check_engines, leave_debris, pay
from rules.race.destinations import Destination, destinations
from rules.race.events import Doomed, GearRolled, StartRolled, TurnBegan, TurnEnded
from rules.race.gears import GEAR_DICE, GearOption, gears, strains_engine
from rules.race.movement import count_stop, travel
from rules.race.pits import pit_stop
from rules.race.referee import Referee
from rules.race.slipstream import SLIPSTREAM_SPACES
from rules.race.weather import change_weather

STALL, GREAT_START = 1, 20
GREAT_START_SPACES = 4


def begin_turn(ref: Referee, car: Car) -> None:
    car.turns += 1
    car.spun = False
    ref.tell(TurnBegan(audience=PUBLIC, car=car.number, round=ref.race.round))
    if ref.race.round == 1:
        _start(ref, car)
    else:
        _offer_gears(ref, car)


def _start(ref: Referee, car: Car) -> None:
    roll = ref.black_die(car, "start")
    if roll == STALL:
        ref.tell(StartRolled(audience=PUBLIC, car=car.number, roll=roll, start="stalled"))
        ref.tell(TurnEnded(audience=PUBLIC, car=car.number))
    elif roll == GREAT_START:
        ref.tell(StartRolled(audience=PUBLIC, car=car.number, roll=roll, start="great"))
        car.gear, car.turn = 1, Turn(Leg.GREAT_START, GREAT_START_SPACES)
        offer_destinations(ref, car)
    else:
        ref.tell(StartRolled(audience=PUBLIC, car=car.number, roll=roll, start="normal"))
        _offer_gears(ref, car)


def _offer_gears(ref: Referee, car: Car) -> None:
    options = gears(ref.race, car.number)
    if len(options) == 1:
        roll_gear(ref, car, options[0])
    else:
        ref.ask(car, Question.GEAR)


def roll_gear(ref: Referee, car: Car, option: GearOption) -> None:
    roll = ref.dice.roll(GEAR_DICE[option.gear], "round", ref.race.round, "car", car.number, "gear", option.gear)
    ref.tell(GearRolled(audience=PUBLIC, car=car.number, previous=car.gear, gear=option.gear, roll=roll))
    pay(ref, car, option.charges)
    car.gear, car.gear_limit = option.gear, None
    car.turn = Turn(
        Leg.ROLL,
        roll,
        strained=strains_engine(option.gear, roll),
        from_pits=car.pit is not None,
        sheds_debris=any(charge.part is Part.ENGINE for charge in option.charges),
    )
    offer_destinations(ref, car)


def offer_destinations(ref: Referee, car: Car) -> None:
    options = destinations(ref.race, ref.track, car.number)
    if all(option.out for option in options):
        ref.tell(Doomed(audience=PUBLIC, car=car.number))
        move(ref, car, options[0])
    elif len(options) == 1:
        move(ref, car, options[0])
    else:
        ref.ask(car, Question.MOVE)


def move(ref: Referee, car: Car, destination: Destination) -> None:
    travel(ref, car, destination)
    if car.running and destination.box:
        car.pit = Pit.BOX
        ref.ask(car, Question.PIT)
    elif car.running and destination.slipstream:
        _next_leg(ref, car, Leg.SLIPSTREAM, SLIPSTREAM_SPACES)
    else:
        _end_turn(ref, car)


def service(ref: Referee, car: Car, tyres: Tyre, repairs: Wear) -> None:
    if spaces := pit_stop(ref, car, tyres, repairs):
        _next_leg(ref, car, Leg.PIT_EXIT, spaces)
    else:
        _end_turn(ref, car)


def abandon(ref: Referee, car: Car) -> None:
    """The turn of a car that has retired in it. A die already rolled still tests the other engines and the weather."""
    (_end_turn if car.turn else _close_turn)(ref, car)


def _next_leg(ref: Referee, car: Car, leg: Leg, spaces: int) -> None:
    assert car.turn is not None
    car.turn = replace(car.turn, leg=leg, spaces=spaces)
    offer_destinations(ref, car)


def _end_turn(ref: Referee, car: Car) -> None:
    turn = car.turn
    assert turn is not None
    if car.running and not turn.overshot:
        count_stop(ref, car)
    if turn.sheds_debris:
        leave_debris(ref, car)
    if car.running or car.out is Cause.BLOCKED:
        check_collisions(ref, car)
    if turn.strained:
        if not (turn.from_pits and car.pit):
            check_engines(ref, car)
        change_weather(ref, car)
    _close_turn(ref, car)


def _close_turn(ref: Referee, car: Car) -> None:
    car.turn = None
    ref.tell(TurnEnded(audience=PUBLIC, car=car.number))
