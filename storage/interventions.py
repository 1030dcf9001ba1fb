"""The log of what a campaign's game master did by hand."""

import json

from rules.campaign.interventions import Intervention
from storage.database import Sql, stamp


async def add(sql: Sql, game_id: int, entry: Intervention) -> None:
    await sql.run(
        "INSERT INTO interventions (game_id, at, turn, user_id, act, detail) VALUES (?, ?, ?, ?, ?, ?)",
        *(game_id, stamp(entry.at), entry.turn, entry.by, entry.act),
        entry.model_dump_json(exclude={"at", "turn", "by", "act"}, exclude_defaults=True),
    )


async def of_game(sql: Sql, game_id: int) -> list[Intervention]:
    """Oldest first."""
    rows = await sql.rows(
        "SELECT at, turn, user_id, act, detail FROM interventions WHERE game_id = ? ORDER BY id", game_id
    )
    return [Intervention(at=at, turn=turn, by=by, act=act, **json.loads(detail)) for at, turn, by, act, detail in rows]
