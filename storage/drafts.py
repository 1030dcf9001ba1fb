"""What someone has typed that waits for a tap or a correction. Discord closes a form whatever the answer."""

from typing import NamedTuple, Self

from storage.database import Sql
from storage.games import Game

DRAFTS_KEPT = 10
"""For each person in each game."""

_OWN = "server_id = ?1 AND game_id IS ?2 AND user_id = ?3"


class Draft(NamedTuple):
    server_id: int
    game_id: int | None
    """None for a game that may not exist yet."""
    user_id: int
    subject: str

    @classmethod
    def of(cls, game: Game, user_id: int, subject: str) -> Self:
        return cls(game.server_id, game.id, user_id, subject)

    async def read(self, sql: Sql) -> str | None:
        row = await sql.row(f"SELECT text FROM drafts WHERE {_OWN} AND subject = ?4", *self)
        return row["text"] if row else None

    async def keep(self, sql: Sql, text: str) -> None:
        await sql.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", *self, text)
        await sql.run(
            f"DELETE FROM drafts WHERE rowid IN"
            f" (SELECT rowid FROM drafts WHERE {_OWN} ORDER BY 1 DESC LIMIT -1 OFFSET ?4)",
            *(*self[:3], DRAFTS_KEPT),
        )

    async def drop(self, sql: Sql) -> None:
        await sql.run(f"DELETE FROM drafts WHERE {_OWN} AND subject = ?4", *self)


async def drop_all(sql: Sql, game_id: int, user_id: int | None = None) -> None:
    await sql.run("DELETE FROM drafts WHERE game_id = ? AND user_id = coalesce(?, user_id)", game_id, user_id)
