"""What a game master did by hand. The log of it outlives a rollback, which the journal does not."""

from datetime import datetime, timedelta
from enum import StrEnum

from pydantic import BaseModel

from rules.calendar import Schedule
from rules.campaign.news.bulletin import SettingsChanged
from rules.campaign.news.home import Edited


class Act(StrEnum):
    START = "start"
    PAUSE = "pause"
    RESUME = "resume"
    EXTEND = "extend"
    CLOSE = "close"
    END = "end"
    SETTINGS = "settings"
    ROLLBACK = "rollback"

    COMMISSION = "commission"
    DISCHARGE = "discharge"
    APPOINT = "appoint"

    SHIP = "ship"
    ADD_SHIP = "add-ship"
    REMOVE_SHIP = "remove-ship"
    TROOPS = "troops"
    TREASURY = "treasury"
    TRANSFER = "transfer"

    REPORT = "report"
    CONFIRM = "confirm"
    BUILT_IN = "built-in"


class Rearrangement(BaseModel, frozen=True, extra="forbid"):
    """What changed of how the campaign is run, as opposed to its rules."""

    name: str | None = None
    schedule: Schedule | None = None
    council_time: timedelta | None = None
    battle_time: timedelta | None = None
    blind: bool | None = None


class Intervention(BaseModel, frozen=True, extra="forbid"):
    act: Act
    at: datetime
    turn: int
    by: int
    announced: bool = True
    """Whether the public was told of it. Even then, `edits` are their nation's secret."""

    reason: str = ""
    nations: tuple[str, ...] = ()
    user: int | None = None
    until: datetime | None = None
    back_to: int | None = None
    rearranged: Rearrangement | None = None
    settings: SettingsChanged | None = None
    edits: tuple[Edited, ...] = ()
    """None at all for an edit that was asked for blind and could not be made."""
