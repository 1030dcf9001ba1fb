"""What a race, a championship and a campaign have in common: a place, a host and a seed."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from storage.database import Sql, stamp

Kind = Literal["race", "championship", "campaign", "battle"]
Halt = Literal["crash", "channel", "restore", "restore and channel"]


class Game(BaseModel, frozen=True):
    id: int
    kind: Kind
    server_id: int
    channel_id: int
    host_id: int
    """The steward, the organiser or the game master."""
    seed: str = Field(repr=False)
    created_at: datetime
    finished_at: datetime | None
    halted_at: datetime | None
    halted_by: Halt | None

    @property
    def lost_its_channel(self) -> bool:
        return self.halted_by in ("channel", "restore and channel")

    @property
    def was_restored(self) -> bool:
        return self.halted_by in ("restore", "restore and channel")


async def create(sql: Sql, kind: Kind, server_id: int, channel_id: int, host_id: int, seed: str, now: datetime) -> Game:
    (row,) = await sql.rows(
        "INSERT INTO games (kind, server_id, channel_id, host_id, seed, created_at)"
        " VALUES (?, ?, ?, ?, ?, ?) RETURNING *",
        *(kind, server_id, channel_id, host_id, seed, stamp(now)),
    )
    return Game(**row)


async def find(sql: Sql, game_id: int) -> Game | None:
    row = await sql.row("SELECT * FROM games WHERE id = ?", game_id)
    return Game(**row) if row else None


async def latest_in(sql: Sql, channel_id: int, kind: Kind) -> Game | None:
    """The channel's game in progress, else the last one that it held."""
    row = await sql.row(
        "SELECT * FROM games WHERE channel_id = ? AND kind = ? ORDER BY finished_at IS NULL DESC, id DESC LIMIT 1",
        *(channel_id, kind),
    )
    return Game(**row) if row else None


async def in_progress_in(sql: Sql, channel_id: int, kind: Kind) -> Game | None:
    game = await latest_in(sql, channel_id, kind)
    return game if game and game.finished_at is None else None


async def in_progress(sql: Sql, server_id: int, kind: Kind) -> list[Game]:
    rows = await sql.rows(
        "SELECT * FROM games WHERE server_id = ? AND kind = ? AND finished_at IS NULL ORDER BY id", server_id, kind
    )
    return [Game(**row) for row in rows]


async def unfinished(sql: Sql, server_id: int | None = None) -> list[Game]:
    """Of one server, or of all."""
    where, values = ("", ()) if server_id is None else ("server_id = ? AND", (server_id,))
    rows = await sql.rows(f"SELECT * FROM games WHERE {where} finished_at IS NULL ORDER BY id", *values)
    return [Game(**row) for row in rows]


async def opened_since(sql: Sql, server_id: int, host_id: int, since: datetime) -> int:
    ((count,),) = await sql.rows(
        "SELECT count(*) FROM games WHERE server_id = ? AND host_id = ? AND created_at > ?",
        *(server_id, host_id, stamp(since)),
    )
    return int(count)


async def likeliest(sql: Sql, server_id: int, channel_id: int, kind: Kind) -> int | None:
    """The channel's game in progress, else the server's only one."""
    rows = await sql.rows(
        "SELECT id, channel_id = ? AS here FROM games WHERE server_id = ? AND kind = ? AND finished_at IS NULL"
        " ORDER BY here DESC LIMIT 2",
        *(channel_id, server_id, kind),
    )
    return rows[0]["id"] if rows and (rows[0]["here"] or len(rows) == 1) else None


async def halted(sql: Sql, server_id: int) -> list[Game]:
    rows = await sql.rows("SELECT * FROM games WHERE server_id = ? AND halted_at IS NOT NULL ORDER BY id", server_id)
    return [Game(**row) for row in rows]


async def finish(sql: Sql, game_id: int, now: datetime) -> None:
    await sql.run("UPDATE games SET finished_at = ? WHERE id = ?", stamp(now), game_id)
    await sql.run("DELETE FROM deadlines WHERE game_id = ?", game_id)


async def reopen(sql: Sql, game_id: int) -> None:
    await sql.run("UPDATE games SET finished_at = NULL WHERE id = ?", game_id)


async def appoint(sql: Sql, game_id: int, host_id: int) -> None:
    await sql.run("UPDATE games SET host_id = ? WHERE id = ?", host_id, game_id)


async def halt(sql: Sql, game_id: int, cause: Halt, now: datetime) -> None:
    await sql.run(
        "UPDATE games SET halted_at = coalesce(halted_at, ?), halted_by = ? WHERE id = ?", stamp(now), cause, game_id
    )


async def resume(sql: Sql, game_id: int, channel_id: int) -> Game:
    """Lift the halt, in `channel_id`; public messages that were held go there too."""
    await sql.run("UPDATE outbox SET target_id = ? WHERE game_id = ? AND NOT private", channel_id, game_id)
    (row,) = await sql.rows(
        "UPDATE games SET halted_at = NULL, halted_by = NULL, channel_id = ? WHERE id = ? RETURNING *",
        *(channel_id, game_id),
    )
    return Game(**row)
