"""What people decided in a race and what they could see, kept until they finish another, for `/race review`."""

import zlib

from rules.race.driver.review import Decision
from storage.database import Sql


async def keep(sql: Sql, game_id: int, user_id: int, decision: Decision) -> None:
    """A second thought, or an answer given again after an undo, takes the place of the first."""
    await sql.run(
        "INSERT OR REPLACE INTO decisions VALUES (?, ?, ?, ?, ?)",
        *(game_id, user_id, decision.race.round, decision.step, zlib.compress(decision.model_dump_json().encode())),
    )


async def last_race(sql: Sql, server_id: int, user_id: int) -> int | None:
    """Of those that are over."""
    row = await sql.row(
        "SELECT game_id FROM decisions JOIN games ON games.id = game_id"
        " WHERE user_id = ? AND server_id = ? AND finished_at IS NOT NULL ORDER BY finished_at DESC, id DESC LIMIT 1",
        *(user_id, server_id),
    )
    return row["game_id"] if row else None


async def of_driver(sql: Sql, game_id: int, user_id: int) -> list[Decision]:
    rows = await sql.rows(
        "SELECT packed FROM decisions WHERE game_id = ? AND user_id = ? ORDER BY round", game_id, user_id
    )
    return [Decision.model_validate_json(zlib.decompress(packed)) for (packed,) in rows]


async def drop_earlier(sql: Sql, server_id: int, game_id: int) -> None:
    """This race's drivers can no longer review the races that they finished before it."""
    await sql.run(
        "DELETE FROM decisions WHERE user_id IN (SELECT user_id FROM decisions WHERE game_id = ?1) AND game_id != ?1"
        " AND EXISTS (SELECT 1 FROM games WHERE id = game_id AND server_id = ?2 AND finished_at IS NOT NULL)",
        *(game_id, server_id),
    )
