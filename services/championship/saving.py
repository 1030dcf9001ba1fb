"""Every change to a championship: apply the rule, tell the channel, set the alarm, direct the race, and save."""

from rules.championship import Season, Step, apply, next_deadline
from rules.refusals import Refusal
from services.championship import announcing, heats
from services.championship.loading import LoadedChampionship
from services.transaction import Transaction
from storage import championships, games
from storage.games import Game

_ALARM = "season"


async def apply_and_save(tx: Transaction, championship: LoadedChampionship, step: Step) -> Season:
    game, before = championship.game, championship.season
    if game.halted_at:
        raise Refusal("championship-halted")
    season, happened = apply(before, step, tx.now)
    happened = [event async for event in heats.cleared_to_start(tx, game, season, happened)]
    await tx.record(game, len(season.held()), happened)
    await announcing.publish(tx, game, before, season, happened)
    await _keep_time(tx, game, season)
    await heats.direct(tx, game, before, season, happened)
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
