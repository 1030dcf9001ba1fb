"""Every change to a championship: apply the rule, tell the channel, set the alarm, direct the race, and save."""

from collections.abc import AsyncIterator

from rules.championship import Season, Step, apply, events, next_deadline, race_day
from rules.championship.events import SeasonEvent
from rules.championship.season import TEAM_SIZE, GrandPrix, Stage
from rules.race import Grid
from rules.reading import fold
from rules.refusals import Refusal
from services import race as races
from services.championship import announcing
from services.championship.loading import LoadedChampionship
from services.race import Entrant, circuit_names, hold_race, race_in_the_way
from services.transaction import Transaction
from storage import championships, games
from storage.games import Game

_ALARM = "season"


async def apply_and_save(tx: Transaction, championship: LoadedChampionship, step: Step) -> Season:
    game, before = championship.game, championship.season
    if game.halted_at:
        raise Refusal("championship-halted")
    season, happened = apply(before, step, tx.now)
    happened = [event async for event in _cleared_to_start(tx, game, season, happened)]
    await tx.record(game, len(season.held()), happened)
    await announcing.publish(tx, game, before, season, happened)
    await _keep_time(tx, game, season)
    for race in season.calendar:
        if race.run_as and race.stage is Stage.VOID and before.race(race.id).stage is not Stage.VOID:
            await races.call_off(tx, race.run_as)
    for event in happened:
        if isinstance(event, events.RaceStarted):
            race = season.race(event.race.id)
            race.run_as = (await _start_race(tx, game, season, race)).id
        elif isinstance(event, events.ClosingTime) and (run_as := season.race(event.race.id).run_as):
            await races.call_last_round(tx, run_as)
    await championships.save(tx.sql, game.id, season)
    return season


async def _keep_time(tx: Transaction, game: Game, season: Season) -> None:
    """A season that was over goes on if it is given more races, unless the next one has taken its channel."""
    if season.over and not game.finished_at:
        await games.finish(tx.sql, game.id, tx.now)
    elif game.finished_at and not season.over:
        if await games.latest_in(tx.sql, game.channel_id, "championship") != game:
            raise Refusal("championship-over")
        await games.reopen(tx.sql, game.id)
    if due := next_deadline(season):
        await tx.set_deadline(game, _ALARM, due)
    else:
        await tx.clear_deadlines(game, _ALARM)


async def _cleared_to_start(
    tx: Transaction, game: Game, season: Season, happened: list[SeasonEvent]
) -> AsyncIterator[SeasonEvent]:
    """The same events, except that a race with no track to run on is postponed instead of started."""
    free = True
    for event in happened:
        if not isinstance(event, events.RaceStarted):
            yield event
        elif free and await _can_start(tx, game, season.race(event.race.id)):
            free = False
            yield event
        else:
            yield next(race_day.postpone(season, season.race(event.race.id), "not_opened"))


async def _can_start(tx: Transaction, game: Game, race: GrandPrix) -> bool:
    has_circuit = fold(race.circuit) in map(fold, await circuit_names(tx, game.server_id))
    return has_circuit and await race_in_the_way(tx, game) is None


async def _start_race(tx: Transaction, game: Game, season: Season, race: GrandPrix) -> Game:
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
