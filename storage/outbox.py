"""Messages wait here between the commit that made them and their arrival."""

import hashlib
from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from storage.database import Sql, stamp

Operation = Literal["send", "edit", "disarm", "thread"]
"""An edit of a message that has gone becomes a send. To disarm is to take away the buttons; a text replaces the rest.

A thread is opened under the message that the slot names, and is called by the text.
"""

_NONCE_LENGTH = 25
_DELIVERABLE = (
    "outbox JOIN games ON games.id = outbox.game_id AND (private OR coalesce(halted_by, '') NOT LIKE '%channel')"
)


class Address(NamedTuple):
    private: bool
    id: int
    """A user's if private, else a channel's."""


@dataclass(frozen=True)
class Outgoing:
    game_id: int
    address: Address
    operation: Operation
    slot: str | None
    message: str


@dataclass(frozen=True)
class Queued:
    id: int
    outgoing: Outgoing
    server_id: int
    channel_id: int | None
    """None for a DM channel that has not been opened yet."""
    attempts: int
    retry_at: datetime | None
    asked_at: datetime | None
    """When it was queued, if a deadline of its game waits for it."""
    message_id: int | None
    """The Discord message that its slot names now."""
    nonce: str
    """The same at every attempt. Discord shows it to all readers, to whom `id` would count the DMs sent in between."""


async def add(sql: Sql, messages: Iterable[Outgoing], timed: Container[int], now: datetime) -> None:
    """`timed` are the games whose deadlines are to wait for these messages."""
    await sql.run_many(
        "INSERT INTO outbox (game_id, private, target_id, errand, slot, message, asked_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (
            (m.game_id, *m.address, m.operation, m.slot, m.message, stamp(now) if m.game_id in timed else None)
            for m in messages
        ),
    )


async def first(sql: Sql, address: Address) -> Queued | None:
    row = await sql.row(
        f"SELECT outbox.*, message_id, seed, server_id, dm_channel_id FROM {_DELIVERABLE}"
        " LEFT JOIN sent_messages USING (game_id, target_id, slot) LEFT JOIN users ON private AND users.id = target_id"
        " WHERE private = ? AND target_id = ? ORDER BY outbox.id LIMIT 1",
        *address,
    )
    if row is None:
        return None
    return Queued(
        id=row["id"],
        outgoing=Outgoing(row["game_id"], address, row["errand"], row["slot"], row["message"]),
        server_id=row["server_id"],
        channel_id=row["dm_channel_id"] if address.private else address.id,
        attempts=row["attempts"],
        retry_at=row["retry_at"] and datetime.fromisoformat(row["retry_at"]),
        asked_at=row["asked_at"] and datetime.fromisoformat(row["asked_at"]),
        message_id=row["message_id"],
        nonce=hashlib.sha256(f"{row['id']}/{row['seed']}".encode()).hexdigest()[:_NONCE_LENGTH],
    )


async def waiting(sql: Sql) -> list[Address]:
    rows = await sql.rows(f"SELECT DISTINCT private, target_id FROM {_DELIVERABLE}")
    return [Address(bool(private), target_id) for private, target_id in rows]


async def remove(sql: Sql, queued: Queued, message_id: int | None) -> None:
    """Done with; from now on its slot names `message_id`."""
    outgoing = queued.outgoing
    await sql.run("DELETE FROM outbox WHERE id = ?", queued.id)
    if outgoing.slot is not None and message_id not in (None, queued.message_id):
        await sql.run(
            "INSERT OR REPLACE INTO sent_messages SELECT id, ?, ?, ? FROM games WHERE id = ?",
            *(outgoing.address.id, outgoing.slot, message_id, outgoing.game_id),
        )


async def postpone(sql: Sql, queued: Queued, until: datetime) -> None:
    await sql.run("UPDATE outbox SET attempts = attempts + 1, retry_at = ? WHERE id = ?", stamp(until), queued.id)
