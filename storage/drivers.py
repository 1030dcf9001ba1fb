"""What the bot remembers of a person from one race to the next."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Sql


class Driver(NamedTuple):
    lessons: frozenset[str] = frozenset()
    turns_by_dm: bool = False


async def find(sql: Sql, user_id: int) -> Driver:
    row = await sql.row("SELECT lessons, turns_by_dm FROM users WHERE id = ?", user_id)
    return Driver(frozenset(row["lessons"].split()), bool(row["turns_by_dm"])) if row else Driver()


async def add_lessons(sql: Sql, user_id: int, lessons: Iterable[str]) -> None:
    known = " ".join(sorted((await find(sql, user_id)).lessons.union(lessons)))
    await sql.run(
        "INSERT INTO users (id, lessons) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET lessons = ?2", user_id, known
    )


async def set_turns_by_dm(sql: Sql, user_id: int, wanted: bool) -> None:
    await sql.run(
        "INSERT INTO users (id, turns_by_dm) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET turns_by_dm = ?2",
        user_id,
        wanted,
    )
