"""What the bot remembers of servers and users, apart from their games."""

from dataclasses import dataclass

from storage.database import Sql


@dataclass(frozen=True)
class Server:
    language: str
    zone: str


@dataclass(frozen=True)
class User:
    language: str | None = None
    dms_closed: bool = False


async def server(sql: Sql, server_id: int) -> Server | None:
    row = await sql.row("SELECT language, zone FROM servers WHERE id = ?", server_id)
    return Server(*row) if row else None


async def save_server(sql: Sql, server_id: int, settings: Server) -> None:
    await sql.run("INSERT OR REPLACE INTO servers VALUES (?, ?, ?)", server_id, settings.language, settings.zone)


async def forget_server(sql: Sql, server_id: int) -> None:
    """Every table that belongs to a game cascades from `games`; any other names its server in `server_id`."""
    tables = await sql.rows(
        "SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.name = 'server_id'"
    )
    for (table,) in tables:
        await sql.run(f"DELETE FROM {table} WHERE server_id = ?", server_id)
    await sql.run("DELETE FROM servers WHERE id = ?", server_id)


async def user(sql: Sql, user_id: int) -> User:
    row = await sql.row("SELECT language, dms_closed FROM users WHERE id = ?", user_id)
    return User(row["language"], bool(row["dms_closed"])) if row else User()


async def save_user(sql: Sql, user_id: int, known: User) -> None:
    await sql.run(
        "INSERT INTO users VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET language = excluded.language, dms_closed = excluded.dms_closed",
        *(user_id, known.language, known.dms_closed),
    )
