"""Opening a race, joining it, setting up a car, and the start."""

from presentation.messages import Message, Reply, Update, action
from presentation.race.garage import garage, read_setup, setup_form, with_the_rest_in_tyres
from rules.race import (
    ChooseTeam,
    Forecast,
    Grid,
    Join,
    Leave,
    Part,
    Phase,
    Race,
    Settings,
    SetUp,
    Start,
    Strength,
    Wear,
)
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.race import broadcast
from services.race.circuits import find_circuit
from services.race.flow import carry_on
from services.race.meeting import Meeting
from services.race.stewarding import require_steward
from services.transaction import Transaction
from storage import games, races
from storage.races import Control, Pace

DEFAULT_CIRCUIT = "valdeluz"
COMPUTER_NAMES = (
    *("Cierzo", "Mistral", "Levante", "Siroco", "Galerna"),
    *("Poniente", "Terral", "Alisio", "Bora", "Pampero"),
)
"""Winds."""


async def new(
    tx: Transaction,
    caller: Caller,
    circuit: str | None = None,
    laps: int = 2,
    bots: int | None = None,
    pace: Pace = "live",
    grid: Grid = Grid.QUICK,
    weather: Forecast | None = None,
    skill: Strength = Strength.REGULAR,
    stopwatch: bool = True,
) -> Message:
    caller.require_permissions()
    if occupant := await games.in_progress_in(tx.sql, caller.channel_id, "race"):
        phase = (await races.load(tx.sql, occupant.id)).race.phase
        raise Refusal("race-channel-taken", lobby=phase is Phase.LOBBY)
    track = await find_circuit(tx, caller.server, circuit or DEFAULT_CIRCUIT)
    settings = Settings(laps=laps, grid=grid, weather=weather, stopwatch=stopwatch and pace == "live")
    game = await tx.new_game("race", caller.server, caller.channel_id, caller.id)
    meeting = await Meeting.create(tx, game, Race(settings=settings), Control(pace=pace, bots=bots, skill=skill), track)
    broadcast.show_lobby(meeting)
    await carry_on(meeting)
    return Message(text=caller.t("race-opened"))


async def join(tx: Transaction, caller: Caller, team: str | None = None) -> Message:
    """Joining again with a team changes team."""
    meeting = await Meeting.here(tx, caller)
    car = meeting.race.car_of(caller.id)
    meeting.do(ChooseTeam(car.number, team) if car and team else Join(caller.name, caller.id, team=team))
    await carry_on(meeting)
    return garage(meeting.view(caller.t), meeting.car_of(caller))


async def tap_join(tx: Transaction, caller: Caller, tap: Tap) -> None:
    meeting = await Meeting.tapped(tx, caller, tap)
    meeting.do(Join(caller.name, caller.id))
    await carry_on(meeting)


async def leave(tx: Transaction, caller: Caller) -> Message:
    await _leave(await Meeting.here(tx, caller), caller)
    return Message(text=caller.t("race-left"))


async def tap_leave(tx: Transaction, caller: Caller, tap: Tap) -> None:
    await _leave(await Meeting.tapped(tx, caller, tap), caller)


async def _leave(meeting: Meeting, caller: Caller) -> None:
    car = meeting.car_of(caller)
    if meeting.race.phase is not Phase.LOBBY:
        raise Refusal("race-too-late-to-leave")
    meeting.do(Leave(car.number))
    meeting.control.seats.pop(car.number, None)
    await carry_on(meeting)


async def set_up(tx: Transaction, caller: Caller, changes: Wear) -> Message:
    """Parts that are not named keep their points, except the tyres, which get the rest."""
    meeting = await Meeting.here(tx, caller)
    if not changes:
        return _garage(meeting, caller)
    wear = meeting.car_of(caller).setup | changes
    return await _set_up(meeting, caller, wear if Part.TYRES in changes else with_the_rest_in_tyres(wear))


async def tap_garage(tx: Transaction, caller: Caller, tap: Tap) -> Message:
    return _garage(await Meeting.tapped(tx, caller, tap), caller)


async def tap_setup(tx: Transaction, caller: Caller, tap: Tap) -> Reply:
    """The button opens the form, and the form comes back here."""
    meeting = await Meeting.tapped(tx, caller, tap)
    if tap.filled:
        return Update(await _set_up(meeting, caller, read_setup(tap.filled)))
    _require_lobby(meeting)
    return setup_form(caller.t, action("race-setup", meeting.game.id), meeting.car_of(caller).setup)


async def _set_up(meeting: Meeting, caller: Caller, wear: Wear) -> Message:
    meeting.do(SetUp(meeting.car_of(caller).number, wear))
    await carry_on(meeting)
    return _garage(meeting, caller)


def _garage(meeting: Meeting, caller: Caller) -> Message:
    _require_lobby(meeting)
    return garage(meeting.view(caller.t), meeting.car_of(caller))


def _require_lobby(meeting: Meeting) -> None:
    if meeting.race.phase is not Phase.LOBBY:
        raise Refusal("race-already-started")


async def start(tx: Transaction, caller: Caller) -> Message:
    await _start(await Meeting.here(tx, caller), caller)
    return Message(text=caller.t("race-started"))


async def tap_start(tx: Transaction, caller: Caller, tap: Tap) -> None:
    await _start(await Meeting.tapped(tx, caller, tap), caller)


async def _start(meeting: Meeting, caller: Caller) -> None:
    """A steward who starts an empty lobby means to race."""
    require_steward(meeting, caller)
    _require_lobby(meeting)
    if not meeting.race.cars:
        meeting.do(Join(caller.name, caller.id))
        broadcast.show_lobby(meeting)
    teams = [car.team for car in meeting.race.cars.values()]
    for car in meeting.race.cars.values():
        if car.team and teams.count(car.team) == 1:  # or a name alone would double a driver's pit points
            meeting.do(ChooseTeam(car.number, None))
    for name in COMPUTER_NAMES[: broadcast.bots_to_add(meeting)]:
        meeting.do(Join(name, computer=meeting.control.skill))
    meeting.do(Start())
    await carry_on(meeting)
