"""A game's past: its events, its rolls, and the snapshots that an undo returns to."""

import json
from collections.abc import Iterable
from datetime import datetime
from typing import TypeVar

from rules.dice import Roll
from rules.events import Audience, Event, kind_of
from storage.database import Sql, stamp

E = TypeVar("E", bound=Event)


async def append(sql: Sql, game_id: int, turn: int, now: datetime, events: Iterable[Event]) -> None:
    await sql.run_many(
        "INSERT INTO journal (game_id, turn, at, kind, audience, body) VALUES (?, ?, ?, ?, ?, ?)",
        ((game_id, turn, stamp(now), event.kind, event.audience, event.model_dump_json()) for event in events),
    )


async def read(
    sql: Sql, game_id: int, family: type[E], audiences: Iterable[Audience] | None, first: int = 0, last: int = 2**62
) -> list[E]:
    """The events of turns `first` to `last` that were meant for `audiences`; None means every event."""
    rows = await sql.rows(
        "SELECT kind, audience, body FROM journal WHERE game_id = ? AND turn BETWEEN ? AND ? ORDER BY id",
        *(game_id, first, last),
    )
    allowed = None if audiences is None else set(audiences)
    return [family.revive(kind, body) for kind, audience, body in rows if allowed is None or audience in allowed]


async def of_kind(sql: Sql, game_id: int, event: type[E]) -> list[E]:
    rows = await sql.rows(
        "SELECT body FROM journal WHERE game_id = ? AND kind = ? ORDER BY id", game_id, kind_of(event)
    )
    return [event.model_validate_json(body) for (body,) in rows]


async def read_raw(sql: Sql, game_id: int) -> list[tuple[str, str]]:
    """The kind and the JSON of every event, for work too long to do while holding the database."""
    rows = await sql.rows("SELECT kind, body FROM journal WHERE game_id = ? ORDER BY id", game_id)
    return [(kind, body) for kind, body in rows]


async def keep_rolls(sql: Sql, game_id: int, rolls: Iterable[Roll]) -> None:
    """A roll met again after an undo is already there."""
    await sql.run_many(
        "INSERT OR IGNORE INTO rolls VALUES (?, ?, ?, ?)",
        ((game_id, roll.key, json.dumps(roll.die), roll.value) for roll in rolls),
    )


async def rolls(sql: Sql, game_id: int) -> list[Roll]:
    rows = await sql.rows("SELECT key, die, value FROM rolls WHERE game_id = ?", game_id)
    dice = {text: json.loads(text) for text in {row["die"] for row in rows}}
    return [Roll(key, die if isinstance(die := dice[text], int) else tuple(die), value) for key, text, value in rows]


async def keep_snapshot(sql: Sql, game_id: int, turn: int, state: str) -> None:
    await sql.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", game_id, turn, state)


async def snapshot(sql: Sql, game_id: int, turn: int) -> str | None:
    row = await sql.row("SELECT state FROM snapshots WHERE game_id = ? AND turn = ?", game_id, turn)
    return row["state"] if row else None
