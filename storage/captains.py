"""The people of a campaign: who captains or serves what, who has asked to, and their last DM."""

from dataclasses import dataclass
from datetime import datetime

from storage import drafts
from storage.database import Sql, stamp
from storage.games import Game

_MEMBERS = "(SELECT * FROM captains UNION ALL SELECT * FROM officers)"


@dataclass(frozen=True)
class Captaincy:
    """One person's place in one campaign."""

    game: Game
    campaign: str
    nation: str
    since: datetime


async def of_game(sql: Sql, game_id: int) -> dict[int, str]:
    """Each captain's nation, in the order in which they joined."""
    rows = await sql.rows("SELECT user_id, nation FROM captains WHERE game_id = ? ORDER BY rowid", game_id)
    return {row["user_id"]: row["nation"] for row in rows}


async def officers_of(sql: Sql, game_id: int) -> dict[int, str]:
    rows = await sql.rows("SELECT user_id, nation FROM officers WHERE game_id = ? ORDER BY rowid", game_id)
    return {row["user_id"]: row["nation"] for row in rows}


async def captaincies(sql: Sql, user_id: int, *, or_officer: bool = False) -> list[Captaincy]:
    """In finished campaigns too, oldest first."""
    rows = await sql.rows(
        f"SELECT games.*, name, nation, since FROM {_MEMBERS if or_officer else 'captains'}"
        " JOIN campaigns USING (game_id) JOIN games ON id = game_id WHERE user_id = ? ORDER BY id",
        user_id,
    )
    return [Captaincy(Game(**row), row["name"], row["nation"], datetime.fromisoformat(row["since"])) for row in rows]


async def hosted(sql: Sql, user_id: int) -> list[Game]:
    """The campaigns in progress of which they are the game master."""
    rows = await sql.rows(
        "SELECT games.* FROM campaigns CROSS JOIN games ON id = game_id WHERE host_id = ? AND finished_at IS NULL",
        user_id,
    )
    return [Game(**row) for row in rows]


async def add(sql: Sql, game_id: int, user_id: int, nation: str, now: datetime) -> None:
    await sql.run("INSERT INTO captains VALUES (?, ?, ?, ?)", game_id, user_id, nation, stamp(now))
    await drop_application(sql, game_id, user_id)


async def add_officer(sql: Sql, game_id: int, user_id: int, nation: str, now: datetime) -> None:
    await sql.run("INSERT INTO officers VALUES (?, ?, ?, ?)", game_id, user_id, nation, stamp(now))
    await drop_application(sql, game_id, user_id)


async def remove(sql: Sql, game_id: int, user_id: int) -> None:
    await sql.run("DELETE FROM officers WHERE game_id = ? AND user_id = ?", game_id, user_id)
    await sql.run("DELETE FROM captains WHERE game_id = ? AND user_id = ?", game_id, user_id)
    await drafts.drop_all(sql, game_id, user_id)


async def application(sql: Sql, game_id: int, user_id: int) -> str | None:
    """The nation that they have asked to join."""
    row = await sql.row("SELECT nation FROM applicants WHERE game_id = ? AND user_id = ?", game_id, user_id)
    return row["nation"] if row else None


async def keep_application(sql: Sql, game_id: int, user_id: int, nation: str) -> None:
    await sql.run("INSERT OR REPLACE INTO applicants VALUES (?, ?, ?)", game_id, user_id, nation)


async def drop_application(sql: Sql, game_id: int, user_id: int) -> None:
    await sql.run("DELETE FROM applicants WHERE game_id = ? AND user_id = ?", game_id, user_id)


async def bookmark(sql: Sql, user_id: int) -> int:
    """The id of their last DM that was dealt with."""
    row = await sql.row("SELECT message_id FROM dm_bookmarks WHERE user_id = ?", user_id)
    return row["message_id"] if row else 0


async def move_bookmark(sql: Sql, user_id: int, message_id: int) -> None:
    await sql.run(
        "INSERT INTO dm_bookmarks VALUES (?1, ?2) ON CONFLICT DO UPDATE SET message_id = max(message_id, ?2)",
        *(user_id, message_id),
    )


async def serving(sql: Sql) -> dict[int, datetime]:
    """Every captain or officer of a campaign in progress, and since when."""
    rows = await sql.rows(
        f"SELECT user_id, min(since) FROM {_MEMBERS} CROSS JOIN games ON id = game_id WHERE finished_at IS NULL"
        " GROUP BY user_id"
    )
    return {user_id: datetime.fromisoformat(since) for user_id, since in rows}


async def open_waits(sql: Sql) -> dict[int, tuple[int, str]]:
    """The turn and the phase of every campaign in progress."""
    rows = await sql.rows("SELECT game_id, turn, phase FROM campaigns WHERE phase != 'ended'")
    return {game_id: (turn, phase) for game_id, turn, phase in rows}
