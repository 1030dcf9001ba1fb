"""Messages wait here between the commit that made them and their arrival."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from storage.database import Sql, stamp

Operation = Literal["send", "edit", "disarm"]
"""An edit of a message that has gone becomes a send. To disarm is to take away the buttons and leave the rest."""

_NONCE_LENGTH = 25
_DELIVERABLE = "outbox JOIN games ON games.id = outbox.game_id AND (private OR halted_by IS NOT 'channel')"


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
    attempts: int
    retry_at: datetime | None
    message_id: int | None
    """The Discord message that its slot names now."""
    nonce: str
    """The same at every attempt. Discord shows it to all readers, to whom `id` would count the DMs sent in between."""


async def add(sql: Sql, outgoing: Iterable[Outgoing]) -> None:
    await sql.run_many(
        "INSERT INTO outbox (game_id, private, target_id, errand, slot, message) VALUES (?, ?, ?, ?, ?, ?)",
        (
            (outgoing.game_id, *outgoing.address, outgoing.operation, outgoing.slot, outgoing.message)
            for outgoing in outgoing
        ),
    )


async def first(sql: Sql, address: Address) -> Queued | None:
    row = await sql.row(
        f"SELECT outbox.*, message_id, seed FROM {_DELIVERABLE} LEFT JOIN sent_messages"
        " USING (game_id, target_id, slot) WHERE private = ? AND target_id = ? ORDER BY outbox.id LIMIT 1",
        *address,
    )
    if row is None:
        return None
    outgoing = Outgoing(row["game_id"], address, row["errand"], row["slot"], row["message"])
    retry_at = datetime.fromisoformat(row["retry_at"]) if row["retry_at"] else None
    nonce = hashlib.sha256(f"{row['id']}/{row['seed']}".encode()).hexdigest()[:_NONCE_LENGTH]
    return Queued(row["id"], outgoing, row["attempts"], retry_at, row["message_id"], nonce)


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
