"""`apply`: one command, and everything that follows from it until somebody has to be asked."""

from dataclasses import replace

from rules.dice import Dice
from rules.events import PUBLIC, only
from rules.race import lobby, qualifying, together, turn
from rules.race.car import Car, Cause, Question, Wait
from rules.race.commands import (
    Answer,
    CallLastRound,
    ChooseGear,
    ChooseTeam,
    ChooseTyres,
    CloseQualifying,
    Command,
    End,
    Join,
    Leave,
    LookAgain,
    Move,
    PitStop,
    Replace,
    Retire,
    SetUp,
    Start,
)
from rules.race.context import RaceContext
from rules.race.damage import eliminate
from rules.race.destinations import destinations
from rules.race.driver.garage import choose_tyres
from rules.race.events import LastRoundCalled, RaceEvent, TyresChosen
from rules.race.finish import end_race
from rules.race.gears import gear_option
from rules.race.grid import form_grid
from rules.race.rounds import end_round, play_on, start_race
from rules.race.state import Ending, Grid, Phase, Race
from rules.race.track import Track
from rules.race.weather import set_weather
from rules.refusals import Refusal


def apply(race: Race, command: Command, dice: Dice, track: Track) -> tuple[Race, list[RaceEvent]]:
    if race.phase is Phase.OVER:
        raise Refusal("race-over")
    ctx = RaceContext(race.fork(), track, dice)
    match command:
        case ChooseTyres():
            _choose_tyres(ctx, command)
        case ChooseGear() | Move() if together.is_early(ctx.race, command):
            together.answer_early(ctx, command)
        case LookAgain():
            together.look_again(ctx, _running_car(ctx.race, command.car))
        case ChooseGear() | Move() | PitStop():
            _drive(ctx, command)
        case Retire():
            _retire(ctx, _car(ctx.race, command.car), Cause.REMOVED if command.removed else Cause.RETIRED)
        case Replace():
            _replace(ctx.race, command)
        case CloseQualifying() | CallLastRound() | End():
            _steward(ctx, command)
        case _:
            _in_lobby(ctx, command)
    _advance(ctx)
    return ctx.race, ctx.events


def rewind(snapshot: Race, current: Race) -> Race:
    """An earlier state of a race, asked afresh so that no button made since then can answer it."""
    race = snapshot.fork()
    race.decisions, race.last_round = current.decisions, current.last_round
    for car in race.cars.values():
        now = current.cars[car.number]
        car.name, car.user, car.computer = now.name, now.user, now.computer
        if car.wait:
            car.wait = Wait(race.next_decision(), car.wait.question)
    race.plans = {number: replace(plan, decision=race.next_decision()) for number, plan in race.plans.items()}
    return race


def _in_lobby(ctx: RaceContext, command: Join | Leave | SetUp | ChooseTeam | Start) -> None:
    if ctx.race.phase is not Phase.LOBBY:
        raise Refusal("race-already-started")
    if isinstance(command, Start):
        lobby.set_up_computers(ctx)
    match command:
        case Join():
            lobby.join(ctx, command)
        case Leave():
            lobby.leave(ctx, _car(ctx.race, command.car))
        case SetUp():
            lobby.set_up(ctx, _car(ctx.race, command.car), command.wear)
        case ChooseTeam():
            lobby.choose_team(ctx, _car(ctx.race, command.car), command.team)
        case Start() if not ctx.race.cars:
            raise Refusal("race-no-drivers")
        case Start() if ctx.race.settings.grid is Grid.TIMED and not command.grid:
            qualifying.open_qualifying(ctx)
        case Start():
            places = {_car(ctx.race, number).number: place for place, number in enumerate(command.grid)}
            form_grid(ctx, lambda car: (places.get(car.number, len(command.grid)),))
            _open_tyre_choice(ctx)


def _open_tyre_choice(ctx: RaceContext) -> None:
    race = ctx.race
    race.phase = Phase.TYRES
    set_weather(ctx, qualifying=False)
    for car in race.running:
        if race.settings.asks_for_tyres:
            ctx.ask(car, Question.TYRES)
        elif car.computer:
            car.tyres = choose_tyres(race, ctx.track, car)


def _advance(ctx: RaceContext) -> None:
    race = ctx.race
    if race.phase in (Phase.QUALIFYING, Phase.TYRES) and not race.running:
        end_race(ctx, Ending.VOID)
    if race.phase is Phase.QUALIFYING and not race.waiting:
        qualifying.grid_from_laps(ctx)
        _open_tyre_choice(ctx)
    if race.phase is Phase.TYRES and not race.waiting:
        start_race(ctx)
    play_on(ctx)


def _choose_tyres(ctx: RaceContext, command: ChooseTyres) -> None:
    """A choice for the race can be changed until the last driver has made theirs."""
    race, car = ctx.race, _car(ctx.race, command.car)
    if race.phase is Phase.LOBBY:
        car.lobby_tyres = command.tyres
    elif race.phase is Phase.TYRES and car.running and car.wait is None:
        pass
    elif command.decision is None and not (car.wait and car.wait.question is Question.TYRES) and car.running:
        raise Refusal("race-tyres-fitted")
    else:
        _take_answer(race, command, Question.TYRES)
    car.tyres = command.tyres
    ctx.tell(TyresChosen(audience=only(car.number), car=car.number, tyres=car.tyres))
    if race.phase is Phase.QUALIFYING:
        qualifying.roll_lap_gear(ctx, car, 1)


def _drive(ctx: RaceContext, command: ChooseGear | Move | PitStop) -> None:
    question = {ChooseGear: Question.GEAR, Move: Question.MOVE, PitStop: Question.PIT}[type(command)]
    car = _take_answer(ctx.race, command, question)
    ctx.race.plans.pop(car.number, None)
    on_lap = ctx.race.phase is Phase.QUALIFYING
    if on_lap:
        qualifying.clock(car, command.seconds)
    match command:
        case ChooseGear() if on_lap:
            qualifying.roll_lap_gear(ctx, car, gear_option(ctx.race, car, command.gear).gear)
        case ChooseGear():
            turn.roll_gear(ctx, car, gear_option(ctx.race, car, command.gear))
        case Move():
            options = destinations(ctx.race, ctx.track, car.number)
            if not 0 <= command.destination < len(options):
                raise Refusal("race-no-such-destination")
            (qualifying.move_on_lap if on_lap else turn.move)(ctx, car, options[command.destination])
        case PitStop():
            turn.service(ctx, car, command.tyres, command.repairs)


def _take_answer(race: Race, answer: Answer, question: Question) -> Car:
    car = _running_car(race, answer.car)
    if answer.decision is not None and (car.wait is None or car.wait.decision != answer.decision):
        raise Refusal("race-stale")
    if car.wait is None and race.phase is Phase.RACING and race.settings.together and car.number not in race.to_play:
        raise Refusal("race-already-moved")
    if car.wait is None and race.phase is Phase.RACING:
        raise Refusal("race-not-your-turn", driver=race.waiting[0].name)
    if car.wait is None:
        raise Refusal("race-lap-over") if race.phase is Phase.QUALIFYING else Refusal("race-not-started")
    if car.wait.question is not question:
        raise Refusal("race-other-question", question=car.wait.question)
    car.wait = None
    return car


def _retire(ctx: RaceContext, car: Car, cause: Cause) -> None:
    if ctx.race.phase is Phase.LOBBY:
        lobby.leave(ctx, car)
        return
    _running_car(ctx.race, car.number)
    on_turn = car.wait is not None
    eliminate(ctx, car, cause)
    if ctx.race.phase is not Phase.RACING:
        car.space = car.turn = None
    elif on_turn:
        turn.abandon(ctx, car)
    elif (wait := (mover := ctx.race.waiting[0]).wait) and wait.question is Question.MOVE:
        # The road has changed, and the mover's destinations with it.
        mover.wait = None
        turn.offer_destinations(ctx, mover)
        if not together.on_first_leg(mover):
            ctx.race.plans.pop(mover.number, None)


def _replace(race: Race, command: Replace) -> None:
    car = _running_car(race, command.car)
    if command.user is not None and race.car_of(command.user):
        raise Refusal("race-has-a-car", driver=command.name)
    car.name, car.user, car.computer = command.name, command.user, command.computer


def _steward(ctx: RaceContext, command: CloseQualifying | CallLastRound | End) -> None:
    race = ctx.race
    match command:
        case CloseQualifying() if race.phase is not Phase.QUALIFYING:
            raise Refusal("race-not-qualifying")
        case CloseQualifying():
            for car in race.waiting:
                qualifying.end_lap(ctx, car)
        case _ if race.phase is not Phase.RACING or command == End(void=True):
            end_race(ctx, Ending.VOID)
        case End():
            end_round(ctx)
            end_race(ctx, Ending.STOPPED)
        case CallLastRound() if not race.last_round:
            race.last_round = True
            ctx.tell(LastRoundCalled(audience=PUBLIC, round=race.round))


def _car(race: Race, number: int) -> Car:
    if number not in race.cars:
        raise Refusal("race-not-entered")
    return race.cars[number]


def _running_car(race: Race, number: int) -> Car:
    car = _car(race, number)
    if not car.running:
        raise Refusal("race-car-done", finished=car.place is not None)
    return car
