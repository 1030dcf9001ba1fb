"""A house rule: everyone chooses at once, and the choices take effect in race order.

The turns themselves are played exactly as ever, one after another. A driver merely answers early: they take a gear, see
its roll and pick a destination, on a road without the cars that have yet to move ahead of them. When their turn comes
those answers are given for them, unless what has happened since has changed the choice.
"""

from dataclasses import replace

from rules.race import turn
from rules.race.car import Car, Leg, Question, Turn, Wait
from rules.race.commands import ChooseGear, Move
from rules.race.context import RaceContext
from rules.race.destinations import Destination, destinations
from rules.race.gears import gear_option, gears
from rules.race.picks import what_stands
from rules.race.state import Phase, Plan, Race, Sight
from rules.refusals import Refusal


def choosing(race: Race) -> list[Car]:
    """The cars that owe an answer, early or on turn."""
    return [car for n, car in race.cars.items() if car.wait or (n in race.plans and race.plans[n].pick is None)]


def as_seen(race: Race, number: int) -> Race:
    """The race in which this driver chooses, with their early question put as if their turn had come."""
    plan = race.plans.get(number)
    if plan is None:
        return race
    road = plan.sight or _sight(race, race.cars[number], plan)
    cars = {other: car for other, car in race.cars.items() if not car.running} | {
        other: replace(race.cars[other], space=space, gear=gear, pit=pit, out=None, place=None, wait=None, turn=None)
        for other, space, gear, pit in road.cars
    }
    car = cars[number] = replace(race.cars[number], wear=road.wear, spun=False, turn=plan.turn)
    car.gear, car.wait = plan.gear or car.gear, Wait(plan.decision, Question.MOVE if plan.turn else Question.GEAR)
    return race.model_copy(update={"cars": cars, "debris": road.debris, "weather": road.weather, "plans": {}})


def _sight(race: Race, car: Car, plan: Plan) -> Sight:
    """As it is now, but for the cars that will have moved before this one does."""
    ahead = [] if car.wait else [*(c.number for c in race.waiting), *race.to_play[: race.to_play.index(car.number)]]
    others = tuple((c.number, c.at, c.gear, c.pit) for c in race.running if c is not car and c.number not in ahead)
    wear = car.wear.copy()
    for option in gears(race, car.number) if plan.gear and not car.turn else ():
        for charge in option.charges if option.gear == plan.gear else ():
            wear[charge.part] -= charge.points
    return Sight(others, race.debris, race.weather, wear)


def next_round_of(race: Race, car: Car) -> int:
    """The round in which this car has its next gear to choose."""
    plan = race.plans.get(car.number)
    to_choose = plan.gear is None if plan else car.number in race.to_play or _asked(car, Question.GEAR)
    return race.round + (not to_choose)


def on_a_clear_road(race: Race, number: int) -> Race:
    """For thinking about the next turn: by then every other car will have moved."""
    return race.model_copy(update={"cars": {number: race.cars[number]}})


def open_plans(ctx: RaceContext) -> None:
    """As a round begins. A computer takes no time to think, so it answers on its turn."""
    for car in (ctx.race.cars[number] for number in ctx.race.to_play):
        if not car.computer:
            _open_plan(ctx, car)


def _open_plan(ctx: RaceContext, car: Car) -> None:
    start = turn.start_roll(ctx, car) if ctx.race.round == 1 else None
    options = gears(ctx.race, car.number)
    if start == turn.GREAT_START:
        _offer(ctx, car, Plan(0, 1, Turn(Leg.GREAT_START, turn.GREAT_START_SPACES)))
    elif len(options) > 1:
        ctx.race.plans[car.number] = Plan(ctx.race.next_decision())
    elif start != turn.STALL:
        _roll(ctx, car, options[0].gear)


def _roll(ctx: RaceContext, car: Car, gear: int) -> None:
    """The same die that its turn will roll, and so the gear can no longer be changed."""
    _offer(ctx, car, Plan(0, gear, Turn(Leg.ROLL, turn.gear_roll(ctx, car, gear))))


def _offer(ctx: RaceContext, car: Car, plan: Plan) -> None:
    race = ctx.race
    race.plans[car.number] = plan = replace(
        plan, decision=race.next_decision(), sight=_sight(race, car, plan), pick=None
    )
    options = destinations(as_seen(race, car.number), ctx.track, car.number)
    if len(options) == 1 or all(option.out for option in options):
        race.plans[car.number] = replace(plan, pick=0)


def is_early(race: Race, answer: ChooseGear | Move) -> bool:
    """Whether it answers the driver's plan. On turn, an answer that names no question is to the real one."""
    plan = race.plans.get(answer.car)
    if plan is None:
        return False
    return answer.decision == plan.decision or (answer.decision is None and not race.cars[answer.car].wait)


def answer_early(ctx: RaceContext, answer: ChooseGear | Move) -> None:
    """A destination can be changed until it takes effect."""
    race = ctx.race
    car, plan = race.cars[answer.car], race.plans[answer.car]
    if isinstance(answer, Move) != bool(plan.turn):
        raise Refusal("race-other-question", question=Question.MOVE if plan.turn else Question.GEAR)
    if isinstance(answer, ChooseGear):
        _roll(ctx, car, gear_option(race, car, answer.gear).gear)
    elif 0 <= answer.destination < len(destinations(as_seen(race, car.number), ctx.track, car.number)):
        race.plans[car.number] = replace(plan, pick=answer.destination, checked=None)
    else:
        raise Refusal("race-no-such-destination")


def look_again(ctx: RaceContext, car: Car) -> None:
    """Letters keep their meaning while cars move, until their driver looks at the road again."""
    race, plan = ctx.race, ctx.race.plans.get(car.number)
    if plan is None or plan.sight in (None, _sight(race, car, plan)):
        return
    kept = None if plan.pick is None else _still_picked(ctx, car, plan)
    _offer(ctx, car, plan)
    if kept:
        race.plans[car.number] = replace(race.plans[car.number], pick=kept.id)


def follow_plan(ctx: RaceContext, car: Car) -> None:
    """Give the car on turn its driver's early answers, as far as they go."""
    race, plan = ctx.race, ctx.race.plans[car.number]
    if _asked(car, Question.GEAR) and plan.gear and not _is_barred(race, car, plan):
        car.wait = None
        turn.roll_gear(ctx, car, gear_option(race, car, plan.gear))
    if on_first_leg(car) and plan.pick is not None and (end := _still_picked(ctx, car, plan)):
        car.wait = None
        turn.move(ctx, car, end)
    if not (_asked(car, Question.GEAR) or on_first_leg(car)):
        del race.plans[car.number]


def review_plans(ctx: RaceContext) -> None:
    """Ask again as soon as an answer is known not to stand, so that nobody need wait for that driver's turn."""
    race = ctx.race
    for number, plan in list(race.plans.items()):
        car = race.cars[number]
        if race.phase is not Phase.RACING or not car.running:
            del race.plans[number]
        elif _is_barred(race, car, plan):
            race.plans[number] = Plan(race.next_decision(), asked_again=plan.asked_again + 1)
        elif plan.pick is not None and (car.wait or plan.checked != (road := _sight(race, car, plan))):
            stands = not car.wait and _still_picked(ctx, car, plan)
            race.plans[number] = (
                replace(plan, checked=road) if stands else replace(plan, pick=None, asked_again=plan.asked_again + 1)
            )


def _asked(car: Car, question: Question) -> bool:
    return car.wait is not None and car.wait.question is question


def on_first_leg(car: Car) -> bool:
    return _asked(car, Question.MOVE) and car.turn is not None and car.turn.leg in (Leg.ROLL, Leg.GREAT_START)


def _is_barred(race: Race, car: Car, plan: Plan) -> bool:
    """Another car's 20 or 30 can take the engine point that a downshift was to be paid with."""
    return bool(plan.gear) and not car.turn and plan.gear not in [option.gear for option in gears(race, car.number)]


def _still_picked(ctx: RaceContext, car: Car, plan: Plan) -> Destination | None:
    """What the driver's pick comes to on the road as it is now. None if they must be asked again."""
    race, number = ctx.race, car.number
    assert plan.pick is not None
    seen = destinations(as_seen(race, number), ctx.track, number)
    now = race.model_copy(update={"plans": {number: replace(plan, sight=None)}})
    options = destinations(as_seen(now, number), ctx.track, number)
    return what_stands(ctx.track, car, seen[plan.pick], seen, options, sidesteps=race.settings.sidesteps)
