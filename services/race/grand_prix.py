"""A race held for another game, such as a championship, which hears of its end through a deadline of its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.race import (
    CallLastRound,
    ChooseTyres,
    End,
    Forecast,
    Grid,
    Join,
    Phase,
    Race,
    Settings,
    SetUp,
    Start,
    Tyre,
    Wear,
)
from rules.race.finish import POINTS
from rules.refusals import Refusal
from services.circuits import find_circuit
from services.race import clock
from services.race.controls import take_out
from services.race.loading import LoadedRace
from services.race.lobby import add_computers
from services.race.saving import save_changes
from services.transaction import Transaction
from storage import games, races
from storage.games import Game
from storage.races import Control, Pace


@dataclass(frozen=True)
class Entrant:
    name: str
    user: int
    team: str | None = None
    setup: Wear | None = None
    tyres: Tyre | None = None
    """Fitted if the driver chooses none once the weather is known."""


@dataclass(frozen=True)
class Placing:
    user: int
    position: int | None
    """None for a car that went out."""
    started: bool


async def hold_race(
    tx: Transaction,
    parent: Game,
    entrants: Sequence[Entrant],
    *,
    title: str,
    circuit: str,
    laps: int,
    grid: Grid,
    pace: Pace = "live",
    together: bool = False,
    seconds: int | None = None,
    weather: Forecast | None = None,
    bots: int = 0,
    hints: bool = True,
    points: Sequence[int] = POINTS,
    channel_id: int | None = None,
) -> Game:
    """Start a race, by default in the parent's channel. If it refuses the channel or circuit, nothing is written."""
    channel_id = channel_id or parent.channel_id
    track = await find_circuit(tx, parent.server_id, circuit)
    if await race_in_the_way(tx, parent, channel_id):
        raise Refusal("race-channel-taken", lobby=False)
    if lobby := await games.in_progress_in(tx.sql, channel_id, "race"):
        await call_off(tx, lobby.id)
    game = await tx.new_game("race", parent.server_id, channel_id, parent.host_id)
    control = Control(pace=pace, seconds=seconds, bots=bots, title=title, parent_id=parent.id)
    settings = Settings(
        laps=laps,
        grid=grid,
        weather=weather,
        stopwatch=not clock.is_slow(control),
        together=together,
        sidesteps=clock.is_slow(control),
        hints=hints,
        points=tuple(points),
    )
    loaded = await LoadedRace.create(tx, game, Race(settings=settings), control, track)
    for number, entrant in enumerate(entrants, 1):
        loaded.do(Join(entrant.name, entrant.user, team=entrant.team))
        if entrant.setup:
            loaded.do(SetUp(number, entrant.setup))
        if entrant.tyres:
            loaded.do(ChooseTyres(number, entrant.tyres))
    add_computers(loaded)
    loaded.do(Start())
    await save_changes(loaded)
    return game


async def race_in_the_way(tx: Transaction, parent: Game, channel_id: int | None = None) -> Game | None:
    """A mere lobby is not: `hold_race` closes it."""
    race = await games.in_progress_in(tx.sql, channel_id or parent.channel_id, "race")
    if race and (await races.load(tx.sql, race.id)).race.phase is not Phase.LOBBY:
        return race
    return None


async def call_last_round(tx: Transaction, race_id: int) -> None:
    """Closing time, which no pause outlasts."""
    await _if_running(tx, race_id, CallLastRound())


async def call_off(tx: Transaction, race_id: int) -> None:
    await _if_running(tx, race_id, End(void=True))


async def remove_driver(tx: Transaction, race_id: int, user: int) -> None:
    """Take out the car that they entered, if it is still running."""
    game = await games.find(tx.sql, race_id)
    if game and not game.finished_at:
        loaded = await LoadedRace.load(tx, game)
        for car in loaded.race.running:
            if user in (car.user, loaded.control.entrants.get(car.number)):
                await take_out(loaded, car, loaded.t("race-expelled", driver=loaded.view().driver(car.number)))
                return


async def _if_running(tx: Transaction, race_id: int, command: CallLastRound | End) -> None:
    game = await games.find(tx.sql, race_id)
    if game and not game.finished_at:
        loaded = await LoadedRace.load(tx, game)
        loaded.control.pause, loaded.control.unhurried = None, False
        loaded.do(command)
        await save_changes(loaded)


async def placings(tx: Transaction, race_id: int) -> list[Placing] | None:
    """In the order of the classification; None if there is none, because the race was void."""
    race, control, _, _ = await races.load(tx.sql, race_id)
    users = control.entrants or {number: car.user for number, car in race.cars.items()}
    return [Placing(user, r.position, r.started) for r in race.results if (user := users[r.car])] or None


async def computer_placings(tx: Transaction, race_id: int) -> dict[str, int | None]:
    """The position of each car that nobody entered, by its name."""
    race, control, _, _ = await races.load(tx.sql, race_id)
    users = control.entrants or {number: car.user for number, car in race.cars.items()}
    return {race.cars[r.car].name: r.position for r in race.results if r.started and not users[r.car]}
