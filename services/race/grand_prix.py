"""A race held for another game, such as a championship, which hears of its end through a deadline of its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.race import CallLastRound, ChooseTyres, End, Grid, Join, Phase, Race, Settings, SetUp, Start, Tyre, Wear
from rules.refusals import Refusal
from services.circuits import find_circuit
from services.race.loading import LoadedRace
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
) -> Game:
    """Start a race in the parent's channel. If it refuses the channel or the circuit, nothing has been written."""
    track = await find_circuit(tx, parent.server_id, circuit)
    if await race_in_the_way(tx, parent):
        raise Refusal("race-channel-taken", lobby=False)
    if lobby := await games.in_progress_in(tx.sql, parent.channel_id, "race"):
        await call_off(tx, lobby.id)
    game = await tx.new_game("race", parent.server_id, parent.channel_id, parent.host_id)
    race = Race(settings=Settings(laps=laps, grid=grid, stopwatch=pace == "live"))
    loaded = await LoadedRace.create(tx, game, race, Control(pace=pace, title=title, parent_id=parent.id), track)
    for number, entrant in enumerate(entrants, 1):
        loaded.do(Join(entrant.name, entrant.user, team=entrant.team))
        if entrant.setup:
            loaded.do(SetUp(number, entrant.setup))
        if entrant.tyres:
            loaded.do(ChooseTyres(number, entrant.tyres))
    loaded.do(Start())
    await save_changes(loaded)
    return game


async def race_in_the_way(tx: Transaction, parent: Game) -> Game | None:
    """A mere lobby is not: `hold_race` closes it."""
    race = await games.in_progress_in(tx.sql, parent.channel_id, "race")
    if race and (await races.load(tx.sql, race.id)).race.phase is not Phase.LOBBY:
        return race
    return None


async def call_last_round(tx: Transaction, race_id: int) -> None:
    """Closing time, which no pause outlasts."""
    await _if_running(tx, race_id, CallLastRound())


async def call_off(tx: Transaction, race_id: int) -> None:
    await _if_running(tx, race_id, End(void=True))


async def _if_running(tx: Transaction, race_id: int, command: CallLastRound | End) -> None:
    game = await games.find(tx.sql, race_id)
    if game and not game.finished_at:
        loaded = await LoadedRace.load(tx, game)
        loaded.control.pause = None
        loaded.do(command)
        await save_changes(loaded)


async def placings(tx: Transaction, race_id: int) -> list[Placing] | None:
    """In the order of the classification; None if there is none, because the race was void."""
    race = (await races.load(tx.sql, race_id)).race
    users = {number: car.user for number, car in race.cars.items()}
    return [Placing(user, r.position, r.started) for r in race.results if (user := users[r.car])] or None
