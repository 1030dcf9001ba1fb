"""Finding a member's past races."""

from typing import NamedTuple

from pydantic import TypeAdapter

from rules.race.events import RaceEvent
from rules.race.state import Result
from storage.database import Sql

_RESULTS = TypeAdapter(list[Result])


class Drive(NamedTuple):
    circuit: str
    result: Result
    in_a_season: bool
    laps: list[RaceEvent]
    """The events that time the car's laps."""


async def drives(sql: Sql, server_id: int, user_id: int) -> list[Drive]:
    """In the server's races that ended with a classification."""
    rows = await sql.rows(
        "SELECT games.id, circuit, number, json_extract(races.state, '$.results') AS results,"
        " json_extract(control, '$.parent_id') AS parent"
        " FROM games JOIN races ON races.game_id = games.id JOIN cars ON cars.game_id = games.id"
        " WHERE server_id = ? AND kind = 'race' AND finished_at NOT NULL AND user_id = ?",
        *(server_id, user_id),
    )
    found = []
    for game_id, circuit, car, results, parent in rows:
        for result in (each for each in _RESULTS.validate_json(results or "[]") if each.car == car and each.started):
            found.append(Drive(circuit, result, parent is not None, await _laps(sql, game_id)))
    return found


async def _laps(sql: Sql, game_id: int) -> list[RaceEvent]:
    rows = await sql.rows(
        "SELECT kind, body FROM journal WHERE game_id = ? AND kind IN ('round-began', 'lap-completed', 'finished')"
        " ORDER BY id",
        game_id,
    )
    return [RaceEvent.revive(kind, body) for kind, body in rows]
