"""The start of the race, and one round after another until somebody has to be asked."""

from rules.events import PUBLIC
from rules.race.context import RaceContext
from rules.race.events import RaceStarted, RoundBegan, RoundEnded, Starter
from rules.race.finish import end_race
from rules.race.order import order_of_play, positions
from rules.race.pits import assign_boxes
from rules.race.state import Ending, Phase
from rules.race.together import follow_plan, open_plans, review_plans
from rules.race.turn import begin_turn


def start_race(ctx: RaceContext) -> None:
    race = ctx.race
    race.phase = Phase.RACING
    assign_boxes(race, ctx.track)
    race.grid = tuple(number for number in race.grid if race.cars[number].running)
    cars = [race.cars[number] for number in race.grid]
    starters = tuple(Starter(car.number, car.at, car.setup, car.tyres) for car in cars)
    ctx.tell(RaceStarted(audience=PUBLIC, starters=starters))
    _begin_round(ctx)


def play_on(ctx: RaceContext) -> None:
    race = ctx.race
    while race.phase is Phase.RACING and not _must_ask(ctx):
        if race.to_play:
            car, race.to_play = race.cars[race.to_play[0]], race.to_play[1:]
            if car.running:
                begin_turn(ctx, car)
            if not car.wait:
                race.plans.pop(car.number, None)
            continue
        end_round(ctx)
        if not race.running:
            end_race(ctx, Ending.FLAG)
        elif race.last_round:
            end_race(ctx, Ending.STOPPED)
        else:
            _begin_round(ctx)
    review_plans(ctx)


def _must_ask(ctx: RaceContext) -> bool:
    for car in ctx.race.waiting:
        if car.number in ctx.race.plans:
            follow_plan(ctx, car)
    return bool(ctx.race.waiting)


def _begin_round(ctx: RaceContext) -> None:
    race = ctx.race
    race.round += 1
    race.to_play = race.grid if race.round == 1 else tuple(car.number for car in order_of_play(race, ctx.track))
    ctx.tell(RoundBegan(audience=PUBLIC, round=race.round, order=race.to_play))
    if race.settings.together:
        open_plans(ctx)


def end_round(ctx: RaceContext) -> None:
    order = tuple(car.number for car in positions(ctx.race, ctx.track) if not car.out)
    ctx.tell(RoundEnded(audience=PUBLIC, round=ctx.race.round, positions=order))
