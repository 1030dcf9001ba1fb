"""Each DM is read once: the steps around `incoming.receive`, and what is needed to catch up after downtime."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from presentation.messages import Message, packed
from services import incidents
from services.campaign import incoming
from services.campaign.incoming import IncomingDm, Waits
from services.transaction import Transaction
from storage import captains, deadlines, people


class Unread(NamedTuple):
    """Where to look for the DMs that one captain sent while the bot was down."""

    channel_id: int | None
    captain_since: datetime
    last_read: int
    games: list[int]


class Backlog(NamedTuple):
    captains: Mapping[int, Unread]
    waits: Waits
    down_since: datetime | None


async def backlog(tx: Transaction) -> Backlog:
    unread = {
        user: Unread(
            await people.dm_channel(tx.sql, user),
            since,
            await captains.bookmark(tx.sql, user),
            [
                own.game.id
                for own in await captains.captaincies(tx.sql, user, or_officer=True)
                if not own.game.finished_at
            ],
        )
        for user, since in (await captains.serving(tx.sql)).items()
    }
    return Backlog(unread, await captains.open_waits(tx.sql), await deadlines.last_beat(tx.sql))


async def read(dm: IncomingDm, servers_left: frozenset[int], tx: Transaction) -> Message | None:
    """Returns the answer, if the outbox could not take it."""
    if dm.id <= await captains.bookmark(tx.sql, dm.author):
        return None
    tx.servers_left = servers_left
    return packed(await incoming.receive(tx, dm))


async def refuse(
    dm: IncomingDm, error: Exception | None, servers_left: frozenset[int], tx: Transaction
) -> Message | None:
    """With no error, in silence. The outbox delivers nothing to one who has left, so their answer is returned."""
    t = await incoming.language(tx, dm.author)
    message = Message(text=incidents.explain(t, error)) if error else None
    unsent = await incoming.answer(tx, dm, None if servers_left else message)
    return message if servers_left else unsent
