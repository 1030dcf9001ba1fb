"""Deadlines are rows, so a restart forgets none."""

from datetime import datetime

from pydantic import BaseModel

from storage.database import Sql, stamp

_RUNNING = "SELECT deadlines.* FROM deadlines CROSS JOIN games ON games.id = game_id WHERE halted_at IS NULL"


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


async def first(sql: Sql) -> Deadline | None:
    """The next to fall due, among games that are not halted."""
    row = await sql.row(f"{_RUNNING} ORDER BY due, deadlines.rowid LIMIT 1")
    return Deadline(**row) if row else None


async def games_due(sql: Sql, by: datetime) -> list[int]:
    return sorted({row["game_id"] for row in await sql.rows(f"{_RUNNING} AND due <= ?", stamp(by))})


async def beat(sql: Sql, now: datetime) -> None:
    await sql.run("INSERT OR REPLACE INTO heartbeat VALUES (1, ?)", stamp(now))


async def last_beat(sql: Sql) -> datetime | None:
    row = await sql.row("SELECT at FROM heartbeat")
    return datetime.fromisoformat(row["at"]) if row else None
