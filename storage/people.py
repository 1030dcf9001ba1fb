"""What the bot remembers of servers and users, apart from their games."""

from dataclasses import dataclass

from rules.quiet import QuietHours
from storage.database import Sql


@dataclass(frozen=True)
class Server:
    language: str
    zone: str
    quiet: str | None = None

    @property
    def quiet_hours(self) -> QuietHours:
        return QuietHours.stored(self.quiet, self.zone)


@dataclass(frozen=True)
class User:
    language: str | None = None
    """That of the client that they last used."""
    dms_closed: bool = False
    chosen_language: str | None = None


async def server(sql: Sql, server_id: int) -> Server | None:
    row = await sql.row("SELECT language, zone, quiet FROM servers WHERE id = ?", server_id)
    return Server(*row) if row else None


async def save_server(sql: Sql, server_id: int, settings: Server) -> None:
    await sql.run(
        "INSERT INTO servers (id, language, zone, quiet) VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT DO UPDATE SET language = ?2, zone = ?3, quiet = ?4",
        *(server_id, settings.language, settings.zone, settings.quiet),
    )


async def user(sql: Sql, user_id: int) -> User:
    row = await sql.row("SELECT * FROM users WHERE id = ?", user_id)
    return User(row["language"], bool(row["dms_closed"]), row["chosen_language"]) if row else User()


async def save_user(sql: Sql, user_id: int, known: User) -> None:
    await sql.run(
        "INSERT INTO users (id, language, dms_closed, chosen_language) VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT DO UPDATE SET language = ?2, dms_closed = ?3, chosen_language = ?4",
        *(user_id, known.language, known.dms_closed, known.chosen_language),
    )


async def dm_channel(sql: Sql, user_id: int) -> int | None:
    row = await sql.row("SELECT dm_channel_id FROM users WHERE id = ?", user_id)
    return row["dm_channel_id"] if row else None


async def keep_dm_channel(sql: Sql, user_id: int, channel_id: int) -> None:
    await sql.run(
        "INSERT INTO users (id, dm_channel_id) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET dm_channel_id = ?2",
        *(user_id, channel_id),
    )
