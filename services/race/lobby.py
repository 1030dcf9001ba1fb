"""Opening a race, setting up a car, and the start."""

from functools import partial

from presentation.messages import Button, Message, Reply, Update
from presentation.race import actions
from presentation.race.garage import garage, read_setup, refused_setup, setup_form, with_the_rest_in_tyres
from rules.race import (
    MAX_CARS,
    ChooseTeam,
    Forecast,
    Grid,
    Join,
    Part,
    Phase,
    Race,
    Settings,
    SetUp,
    Start,
    Strength,
    Wear,
)
from rules.race.lobby import lone_team_members
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.circuits import find_circuit
from services.race import announcing, clock
from services.race.controls import require_steward
from services.race.loading import LoadedRace
from services.race.saving import save_changes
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
    together: bool = False,
    seconds: int | None = None,
    hints: bool = True,
) -> Message:
    caller.require_permissions()
    if occupant := await games.in_progress_in(tx.sql, caller.channel_id, "race"):
        phase = (await races.load(tx.sql, occupant.id)).race.phase
        raise Refusal("race-channel-taken", lobby=phase is Phase.LOBBY)
    track = await find_circuit(tx, caller.server, circuit or DEFAULT_CIRCUIT)
    control = Control(pace=pace, seconds=seconds, bots=bots, skill=skill)
    stopwatch = stopwatch and not clock.is_slow(control)
    settings = Settings(
        laps=laps,
        grid=grid,
        weather=weather,
        stopwatch=stopwatch,
        together=together,
        sidesteps=clock.is_slow(control),
        hints=hints,
    )
    game = await tx.new_game("race", caller.server, caller.channel_id, caller.id)
    loaded = await LoadedRace.create(tx, game, Race(settings=settings), control, track)
    announcing.show_lobby(loaded)
    await save_changes(loaded)
    return Message(text=caller.t("race-opened"))


async def set_up(tx: Transaction, caller: Caller, changes: Wear) -> Message:
    """Parts that are not named keep their points, except the tyres, which get the rest."""
    loaded = await LoadedRace.here(tx, caller)
    if not changes:
        return _garage(loaded, caller)
    wear = loaded.car_of(caller).setup | changes
    return await _set_up(loaded, caller, wear if Part.TYRES in changes else with_the_rest_in_tyres(wear))


async def tap_garage(tx: Transaction, caller: Caller, tap: Tap[actions.Garage]) -> Message:
    return _garage(await LoadedRace.tapped(tx, caller, tap), caller)


async def tap_setup(tx: Transaction, caller: Caller, tap: Tap[actions.SetUp]) -> Reply:
    """The button opens the form, and the form comes back here."""
    loaded = await LoadedRace.tapped(tx, caller, tap)
    if tap.filled:
        try:
            wear = read_setup(tap.filled)
        except Refusal as refusal:
            return refused_setup(caller.t, refusal, tap.filled, partial(actions.SetUp, loaded.game.id))
        return Update(await _set_up(loaded, caller, wear))
    _require_lobby(loaded)
    return setup_form(caller.t, actions.SetUp(loaded.game.id).id, loaded.car_of(caller).setup, tap.action.typed)


async def _set_up(loaded: LoadedRace, caller: Caller, wear: Wear) -> Message:
    loaded.do(SetUp(loaded.car_of(caller).number, wear))
    await save_changes(loaded)
    return _garage(loaded, caller)


def _garage(loaded: LoadedRace, caller: Caller) -> Message:
    _require_lobby(loaded)
    return garage(loaded.view(caller.t), loaded.car_of(caller))


def _require_lobby(loaded: LoadedRace) -> None:
    if loaded.race.phase is not Phase.LOBBY:
        raise Refusal("race-already-started")


async def start(tx: Transaction, caller: Caller) -> Message:
    await _start(await LoadedRace.here(tx, caller), caller)
    return Message(text=caller.t("race-started"))


async def tap_start(tx: Transaction, caller: Caller, tap: Tap[actions.Start]) -> Reply:
    """A steward who has no car may only have missed the button beside it, and could not join afterwards."""
    loaded, t = await LoadedRace.tapped(tx, caller, tap), caller.t
    require_steward(loaded, caller)
    _require_lobby(loaded)
    left_out = 0 < len(loaded.race.cars) < MAX_CARS and not loaded.race.car_of(caller.id)
    if left_out and tap.action.join is None:
        answers = [
            Button(label=t.plain("race-start-button", join=join), action=actions.Start(loaded.game.id, join).id)
            for join in (True, False)
        ]
        return Message(text=t("race-start-question"), rows=[answers])
    if left_out and tap.action.join:
        loaded.do(Join(caller.name, caller.id))
        announcing.show_lobby(loaded)
    await _start(loaded, caller)
    return None if tap.action.join is None else Update(Message(text=t("race-started")))


async def _start(loaded: LoadedRace, caller: Caller) -> None:
    """A steward who starts an empty lobby means to race."""
    require_steward(loaded, caller)
    _require_lobby(loaded)
    if not loaded.race.cars:
        loaded.do(Join(caller.name, caller.id))
        announcing.show_lobby(loaded)
    for car in lone_team_members(loaded.race):
        loaded.do(ChooseTeam(car.number, None))
    add_computers(loaded)
    loaded.do(Start())
    await save_changes(loaded)


def add_computers(loaded: LoadedRace) -> None:
    for name in COMPUTER_NAMES[: announcing.bots_to_add(loaded)]:
        loaded.do(Join(name, computer=loaded.control.skill))
