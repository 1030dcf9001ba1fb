"""Practice battles, each small enough to be saved whole."""

from datetime import datetime, timedelta

from pydantic import BaseModel, Field

from rules.campaign.battle.practice import Fleets
from rules.campaign.battle.state import Engagement
from storage.database import Sql


class Practice(BaseModel, extra="forbid"):
    fleets: Fleets
    signal_time: timedelta
    teams: tuple[list[int], list[int]] = Field(default_factory=lambda: ([], []))
    """The members on each side. The computer commands an empty one."""
    engagement: Engagement | None = None
    """None until it begins."""
    asked_at: datetime | None = None
    due: datetime | None = None
    """Those two are of the present signal."""

    @property
    def solo(self) -> bool:
        return sum(map(len, self.teams)) == 1


async def save(sql: Sql, game_id: int, practice: Practice) -> None:
    await sql.run("INSERT OR REPLACE INTO practices VALUES (?, ?)", game_id, practice.model_dump_json())


async def load(sql: Sql, game_id: int) -> Practice:
    (row,) = await sql.rows("SELECT state FROM practices WHERE game_id = ?", game_id)
    return Practice.model_validate_json(row["state"])
