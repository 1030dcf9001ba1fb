"""Putting a Grand Prix on the track, which is the championship's channel."""

from rules.championship import Season, race_day
from rules.championship.season import TEAM_SIZE, GrandPrix
from rules.race import Grid
from rules.reading import fold
from services.race import Entrant, circuit_names, hold_race, race_in_the_way
from services.transaction import Transaction
from storage.games import Game


async def is_ready(tx: Transaction, game: Game, race: GrandPrix) -> bool:
    has_circuit = fold(race.circuit) in map(fold, await circuit_names(tx, game.server_id))
    return has_circuit and await race_in_the_way(tx, game) is None


async def start(tx: Transaction, game: Game, season: Season, race: GrandPrix) -> Game:
    entrants: list[Entrant] = []
    for driver in race_day.grid(season, race):
        assert driver.user is not None
        # A sheet or a reinstatement can give a team a third driver, for whom its pit has no room.
        has_room = sum(other.team == driver.team for other in entrants) < TEAM_SIZE
        entrants.append(Entrant(driver.name, driver.user, driver.team if has_room else None, driver.setup))
    t = await tx.public_text(game.server_id)
    title = t.plain("championship-race-title", name=season.name, round=season.number(race))
    grid = Grid.TIMED if race.qualifying else Grid.QUICK
    return await hold_race(tx, game, entrants, title=title, circuit=race.circuit, laps=race.laps, grid=grid)
