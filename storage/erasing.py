"""Deleting a server, and taking a person's identity out of the games that they played.

Both go by the schema, so that a new table is covered as long as it names its columns as the others do.
"""

import json
from collections import defaultdict

from storage.database import Sql
from storage.games import Game

_PERSON = ("user_id", "user", "host_id", "author_id")
_ONLY_PERSONAL = ("dm_bookmarks", "drafts", "applicants")
_HISTORY = ("interventions", "circuits")


async def forget_server(sql: Sql, server_id: int) -> None:
    """With the people who are known from nowhere else. Every table of a game cascades from `games`."""
    tables = await _columns(sql)
    here, elsewhere = _people(tables, server_id, "="), _people(tables, server_id, "!=")
    await sql.run(f"DELETE FROM users WHERE id NOT IN ({elsewhere}) AND (chosen_language IS NULL OR id IN ({here}))")
    await sql.run(f"DELETE FROM dm_bookmarks WHERE user_id NOT IN ({elsewhere})")
    for table in (table for table, columns in tables.items() if "server_id" in columns):
        await sql.run(f"DELETE FROM {table} WHERE server_id = ?", server_id)
    await sql.run("DELETE FROM servers WHERE id = ?", server_id)


async def servers(sql: Sql) -> list[tuple[int, int, str | None]]:
    """Each that anything is stored about, with its number of games and the day that the last was opened."""
    named = " UNION ".join(f"SELECT server_id FROM {t}" for t, c in (await _columns(sql)).items() if "server_id" in c)
    rows = await sql.rows(
        f"SELECT known.id, count(games.id), date(max(created_at)) FROM (SELECT id FROM servers UNION {named}) AS known"
        " LEFT JOIN games ON server_id = known.id GROUP BY 1 ORDER BY 3"
    )
    return [(server, count, day) for server, count, day in rows]


async def games_of(sql: Sql, user_id: int, *, or_mentioned: bool = False) -> list[Game]:
    """Those in which they have a part, or else also those that only remember them."""
    found = [
        f"SELECT game_id FROM {table} WHERE {column} = ?1"
        for table, column in _personal(await _columns(sql), having="game_id")
        if or_mentioned or table not in (*_ONLY_PERSONAL, *_HISTORY)
    ]
    found.append("SELECT game_id FROM practices WHERE instr(state, ?1)")
    if or_mentioned:
        found.append("SELECT game_id FROM interventions WHERE instr(detail, ?1)")
        found.append("SELECT game_id FROM campaigns WHERE instr(arrangements, ?1)")
    rows = await sql.rows(f"SELECT * FROM games WHERE host_id = ?1 OR id IN ({' UNION '.join(found)})", user_id)
    return [Game(**row) for row in rows]


async def erase_person(sql: Sql, user_id: int, stand_in_id: int, stand_in_name: str) -> None:
    """Results stand, under a number and a name that are nobody's."""
    tables = await _columns(sql)
    changes = [(game.id, str(user_id), str(stand_in_id)) for game in await games_of(sql, user_id, or_mentioned=True)]
    await sql.run_many("DELETE FROM decisions WHERE game_id = ?", [(game,) for game, _, _ in changes])  # compressed
    names = await sql.rows(
        "SELECT game_id, 'name', name FROM cars WHERE user_id = ?1"
        " UNION SELECT game_id, 'name', name FROM entries WHERE user = ?1"
        " UNION SELECT game_id, key, value FROM campaigns, json_each(arrangements, '$.names')"
        " WHERE key = CAST(?1 AS TEXT)",
        user_id,
    )
    changes[:0] = [(game, _field(key, name), _field(key, stand_in_name)) for game, key, name in names]
    for table, columns in tables.items():
        for column in (column for column, kind in columns.items() if kind == "TEXT" and "game_id" in columns):
            statement = f'UPDATE {table} SET "{column}" = replace("{column}", ?2, ?3)'
            await sql.run_many(f'{statement} WHERE game_id = ?1 AND instr("{column}", ?2)', changes)
    for table, column in (("cars", "user_id"), ("entries", "user")):
        await sql.run(f"UPDATE {table} SET name = ? WHERE {column} = ?", stand_in_name, user_id)
    for table, column in _personal(tables):
        if table in _ONLY_PERSONAL:
            await sql.run(f"DELETE FROM {table} WHERE {column} = ?", user_id)
        else:
            await sql.run(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", stand_in_id, user_id)
    for table in ("outbox", "sent_messages"):
        await sql.run(f"DELETE FROM {table} WHERE target_id = ?", user_id)
    await sql.run("DELETE FROM users WHERE id = ?", user_id)


async def _columns(sql: Sql) -> dict[str, dict[str, str]]:
    """Each table's, with their types."""
    tables: dict[str, dict[str, str]] = defaultdict(dict)
    for table, column, kind in await sql.rows(
        "SELECT tables.name, columns.name, columns.type FROM sqlite_schema AS tables,"
        " pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
    ):
        tables[table][column] = kind
    return tables


def _personal(tables: dict[str, dict[str, str]], having: str | None = None) -> list[tuple[str, str]]:
    chosen = {table: columns for table, columns in tables.items() if having is None or having in columns}
    return [(table, column) for table, columns in chosen.items() for column in columns if column in _PERSON]


def _people(tables: dict[str, dict[str, str]], server_id: int, relation: str) -> str:
    """A query for everyone named in the servers that are `=` or `!=` to that one."""
    by_server = f"server_id {relation} {server_id}"
    by_game = f"game_id IN (SELECT id FROM games WHERE {by_server})"
    return " UNION ".join(
        f"SELECT {column} FROM {table} WHERE {column} IS NOT NULL"
        f" AND {by_server if 'server_id' in tables[table] else by_game}"
        for table, column in _personal(tables)
        if tables[table].keys() & {"server_id", "game_id"}
    )


def _field(key: str, value: str) -> str:
    return json.dumps({key: value}, ensure_ascii=False, separators=(",", ":"))[1:-1]
