"""Seasons, with their entries, calendar and results. A season is small, so it is written whole."""

import json
import sqlite3
from typing import Any

from rules.championship.season import Season
from storage.database import Sql, stamp
from storage.games import Game

_ENTRY_COLUMNS = {"id", "name", "user", "team"}
_RACE_COLUMNS = {"id", "circuit", "starts", "stage", "run_as"}


async def save(sql: Sql, game_id: int, season: Season) -> None:
    await sql.run("DELETE FROM championships WHERE game_id = ?", game_id)
    detail = season.model_dump_json(exclude={"name", "drivers", "calendar"})
    await sql.run("INSERT INTO championships VALUES (?, ?, ?)", game_id, season.name, detail)
    await sql.run_many(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)",
        ((game_id, d.id, d.name, d.user, d.team, d.model_dump_json(exclude=_ENTRY_COLUMNS)) for d in season.drivers),
    )
    for number, race in enumerate(season.calendar, 1):
        starts = stamp(race.starts) if race.starts else None
        await sql.run(
            "INSERT INTO grands_prix VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(game_id, race.id, number, race.circuit, starts, race.stage, race.run_as),
            race.model_dump_json(exclude={"marks", *_RACE_COLUMNS}),
        )
    await sql.run_many(
        "INSERT INTO results VALUES (?, ?, ?, ?)",
        ((game_id, race.id, driver, mark) for race in season.calendar for driver, mark in race.marks.items()),
    )


async def load(sql: Sql, game_id: int) -> Season:
    (season,) = await sql.rows("SELECT name, detail FROM championships WHERE game_id = ?", game_id)
    entries = await sql.rows("SELECT * FROM entries WHERE game_id = ? ORDER BY id", game_id)
    races = await sql.rows("SELECT * FROM grands_prix WHERE game_id = ? ORDER BY round", game_id)
    calendar: dict[int, dict[str, Any]] = {row["id"]: _record(row, _RACE_COLUMNS) | {"marks": {}} for row in races}
    for race, driver, mark in await sql.rows("SELECT grand_prix, entry, mark FROM results WHERE game_id = ?", game_id):
        calendar[race]["marks"][driver] = mark
    parts = {"drivers": [_record(row, _ENTRY_COLUMNS) for row in entries], "calendar": list(calendar.values())}
    return Season.model_validate(_record(season, {"name"}) | parts)


async def newest(sql: Sql, server_id: int) -> Game | None:
    row = await sql.row(
        "SELECT * FROM games WHERE server_id = ? AND kind = 'championship' ORDER BY id DESC LIMIT 1", server_id
    )
    return Game(**row) if row else None


async def names(sql: Sql, server_id: int) -> dict[int, str]:
    """Each of the server's seasons by its game, the newest first."""
    rows = await sql.rows(
        "SELECT id, name FROM games JOIN championships ON game_id = id WHERE server_id = ? ORDER BY id DESC", server_id
    )
    return {row["id"]: row["name"] for row in rows}


def _record(row: sqlite3.Row, columns: set[str]) -> dict[str, Any]:
    return {**json.loads(row["detail"]), **{column: row[column] for column in columns}}
