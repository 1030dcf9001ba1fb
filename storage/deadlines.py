"""Deadlines are rows, so a restart forgets none."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel

from storage.database import Sql, stamp
from storage.games import Kind

TIME_BACK = "time-back"

_FREE_TO_FALL = (
    "deadlines CROSS JOIN games ON games.id = game_id WHERE due <= ?1 AND halted_at IS NULL"
    " AND NOT EXISTS (SELECT 1 FROM outbox WHERE outbox.game_id = games.id AND asked_at IS NOT NULL)"
)


class DueGame(NamedTuple):
    id: int
    kind: Kind
    server_id: int


class Deadline(BaseModel, frozen=True):
    game_id: int
    kind: str
    subject: str
    """Tells apart deadlines of one kind, such as one for each Grand Prix."""
    due: datetime


async def put(sql: Sql, deadline: Deadline) -> None:
    await sql.run(
        "INSERT OR REPLACE INTO deadlines VALUES (?, ?, ?, ?)",
        *(deadline.game_id, deadline.kind, deadline.subject, stamp(deadline.due)),
    )


async def clear(sql: Sql, game_id: int, kind: str | None = None, subject: str | None = None) -> None:
    await sql.run(
        "DELETE FROM deadlines WHERE game_id = ? AND kind = coalesce(?, kind) AND subject = coalesce(?, subject)",
        *(game_id, kind, subject),
    )


async def of_game(sql: Sql, game_id: int) -> list[Deadline]:
    rows = await sql.rows("SELECT * FROM deadlines WHERE game_id = ? ORDER BY due", game_id)
    return [Deadline(**row) for row in rows]


async def owe_time(sql: Sql, game_ids: Iterable[int], since: datetime) -> None:
    """A game that is owed time already keeps the earlier moment."""
    await sql.run_many(
        "INSERT INTO deadlines SELECT id, ?2, '', ?3 FROM games WHERE id = ?1 AND finished_at IS NULL"
        " ON CONFLICT DO UPDATE SET due = min(due, ?3)",
        ((game_id, TIME_BACK, stamp(since)) for game_id in game_ids),
    )


async def first_due(sql: Sql, game_id: int, by: datetime) -> Deadline | None:
    """None while the game is halted, or a question of its has not been delivered."""
    row = await sql.row(
        f"SELECT deadlines.* FROM {_FREE_TO_FALL} AND game_id = ?2"
        " ORDER BY deadlines.kind != ?3, due, deadlines.rowid LIMIT 1",
        *(stamp(by), game_id, TIME_BACK),
    )
    return Deadline(**row) if row else None


async def next_after(sql: Sql, moment: datetime) -> datetime | None:
    row = await sql.row("SELECT due FROM deadlines WHERE due > ? ORDER BY due LIMIT 1", stamp(moment))
    return datetime.fromisoformat(row["due"]) if row else None


async def games_due(sql: Sql, by: datetime) -> list[DueGame]:
    """The longest overdue first."""
    rows = await sql.rows(f"SELECT id, games.kind, server_id FROM {_FREE_TO_FALL} ORDER BY due", stamp(by))
    return list(dict.fromkeys(DueGame(*row) for row in rows))


async def games_with_any(sql: Sql, by: datetime) -> list[int]:
    return [game for (game,) in await sql.rows("SELECT DISTINCT game_id FROM deadlines WHERE due <= ?", stamp(by))]


async def beat(sql: Sql, now: datetime) -> None:
    await sql.run("INSERT OR REPLACE INTO heartbeat VALUES (1, ?)", stamp(now))


async def last_beat(sql: Sql) -> datetime | None:
    row = await sql.row("SELECT at FROM heartbeat")
    return datetime.fromisoformat(row["at"]) if row else None
