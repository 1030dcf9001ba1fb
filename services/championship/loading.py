"""Which championship a command or a button is about, and whether the caller organises it."""

from dataclasses import dataclass
from typing import Self

from presentation.actions import GameAction
from presentation.text import channel_mention, mention
from rules.championship import Season
from rules.reading import fold
from rules.refusals import Refusal
from services.callers import Caller, Tap, tapped_game
from services.transaction import Transaction
from storage import championships, games
from storage.games import Game


@dataclass(frozen=True)
class LoadedChampionship:
    game: Game
    season: Season

    def organised_by(self, caller: Caller) -> Self:
        if caller.id != self.season.organiser:
            raise Refusal("championship-only-organiser", organiser=mention(self.season.organiser))
        return self


async def load(tx: Transaction, game: Game) -> LoadedChampionship:
    """A season follows the server's time zone, which is often set only after the first date has come out wrong."""
    season, server = await championships.load(tx.sql, game.id), await tx.settings(game.server_id)
    season.zone, season.quiet = server.zone, server.quiet
    return LoadedChampionship(game, season)


async def current(tx: Transaction, caller: Caller) -> LoadedChampionship:
    """The channel's own. From any other channel, the one that the server has in progress, or else its last."""
    game = await games.latest_in(tx.sql, caller.channel_id, "championship")
    if game is None:
        running = await games.in_progress(tx.sql, caller.server, "championship")
        if len(running) > 1:
            raise Refusal("championship-which", channels=[channel_mention(each.channel_id) for each in running[:10]])
        game = running[0] if running else await championships.newest(tx.sql, caller.server)
    if game is None:
        raise Refusal("championship-none")
    return await load(tx, game)


async def named(tx: Transaction, caller: Caller, typed: str | None) -> LoadedChampionship:
    """One of the server's seasons, past or present: picked from the list, or by its name or part of it."""
    if typed is None:
        return await current(tx, caller)
    names = await championships.names(tx.sql, caller.server)
    found = [game for game, name in names.items() if typed == f"#{game}" or fold(typed) == fold(name)]
    found = found or [game for game, name in names.items() if fold(typed) in fold(name)]
    if len(found) != 1:
        raise Refusal("championship-no-such-season", text=typed, count=len(found))
    game = await games.find(tx.sql, found[0])
    assert game is not None
    return await load(tx, game)


async def organised(tx: Transaction, caller: Caller) -> LoadedChampionship:
    return (await current(tx, caller)).organised_by(caller)


async def tapped(tx: Transaction, caller: Caller, tap: Tap[GameAction]) -> LoadedChampionship:
    return await load(tx, await tapped_game(tx, caller, tap, "championship"))
