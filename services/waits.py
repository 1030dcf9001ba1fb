"""A wait counts only while its question has been delivered and its player could answer.

Whatever stops a game's players leaves a `TIME_BACK` deadline, due at the moment that they were stopped. It is the first
to fall once nothing holds the game any longer, and gives back all the time since, once, however many causes overlapped.
"""

from datetime import datetime, timedelta

from rules.pauses import Stoppage
from services.app import DeadlineHandlers
from services.transaction import Transaction
from storage import deadlines, games
from storage.deadlines import TIME_BACK
from storage.deadlines import DueGame as DueGame

GRACE = timedelta(seconds=30)
"""A deadline this soon after coming back was missed as surely as one that has passed."""
IGNORED_GAP = timedelta(seconds=20)
"""Discord drops and resumes connections all day; nobody is owed time for that."""


async def due(by: datetime, tx: Transaction) -> tuple[list[DueGame], datetime | None]:
    """The games that have a deadline to act on, and when the next falls."""
    return await deadlines.games_due(tx.sql, by), await deadlines.next_after(tx.sql, by)


async def fire_next(game_id: int, by: datetime, handlers: DeadlineHandlers, tx: Transaction) -> bool:
    """False if there was nothing to act on."""
    deadline, game = await deadlines.first_due(tx.sql, game_id, by), await games.find(tx.sql, game_id)
    if deadline is None or game is None:
        return False
    await deadlines.clear(tx.sql, game_id, deadline.kind, deadline.subject)
    if deadline.kind != TIME_BACK:
        await handlers.on_deadline(tx, game, deadline)
    elif tx.now - deadline.due >= IGNORED_GAP or await deadlines.first_due(tx.sql, game_id, tx.now + GRACE):
        await handlers.after_downtime(tx, game, Stoppage(deadline.due, tx.now))
    return True


async def owe_time(game_ids: list[int], since: datetime, tx: Transaction) -> None:
    await deadlines.owe_time(tx.sql, game_ids, since)
    tx.wake(tx.now)


async def stop_server(server_id: int, tx: Transaction) -> None:
    await owe_time([game.id for game in await games.unfinished(tx.sql, server_id)], tx.now, tx)


async def beat(silence: timedelta, tx: Transaction) -> None:
    await deadlines.beat(tx.sql, tx.now - silence)


async def note_downtime(tx: Transaction) -> None:
    """A deadline that is further off than the time lost stays where it is, so that a restart disturbs few games."""
    since = await deadlines.last_beat(tx.sql)
    if since is not None and tx.now - since >= IGNORED_GAP:
        await owe_time(await deadlines.games_with_any(tx.sql, tx.now + max(tx.now - since, GRACE)), since, tx)
    await deadlines.beat(tx.sql, tx.now)
