"""What everyone is told. Until the campaign ends, nothing here has a field for an exact count."""

from decimal import Decimal
from typing import Literal, Self

from pydantic import BaseModel

from rules.campaign.events import CampaignEvent
from rules.campaign.land import Outcome
from rules.campaign.state import Settings

BAND = 3


class _Item(BaseModel, frozen=True, extra="forbid"):
    pass


class Band(_Item, frozen=True):
    """None (0 to 0), 1 to 3, 4 to 6, and so on."""

    low: int
    high: int

    @classmethod
    def of(cls, count: int) -> Self:
        high = -(-count // BAND) * BAND
        return cls(low=max(0, high - BAND + 1), high=high)


class SeaFight(_Item, frozen=True):
    """On the high seas. Nations are in alphabetical order and losses are totals, so that the winner stays unknown."""

    ships: dict[str, Band]
    skirmish: bool
    sunk: Band
    captured: Band


class BaseFight(_Item, frozen=True):
    base: str
    attacker: str
    kind: Literal["battle", "skirmish", "automatic"]
    winner: str | None
    attackers: Band
    defenders: Band
    sunk: Band
    captured: Band


class BlockadeNews(_Item, frozen=True):
    base: str
    by: str
    change: Literal["set", "kept", "ended"]


class LandNews(_Item, frozen=True):
    base: str
    invader: str
    outcome: Outcome | None
    """None for a landing with no battle."""


class ConquestNews(_Item, frozen=True):
    base: str
    by: str


class Bulletin(CampaignEvent, frozen=True):
    base_fights: tuple[BaseFight, ...] = ()
    sea_fights: tuple[SeaFight, ...] = ()
    storms: tuple[str, ...] = ()
    scouts_lost: tuple[str, ...] = ()
    """The nations that had a scout taken or wrecked."""
    blockades: tuple[BlockadeNews, ...] = ()
    land: tuple[LandNews, ...] = ()
    unrest: tuple[str, ...] = ()
    """The nations some of whose troops mutinied or gave up."""
    conquests: tuple[ConquestNews, ...] = ()


class CampaignStarted(CampaignEvent, frozen=True):
    nations: tuple[str, ...]
    settings: Settings


class TurnOpened(CampaignEvent, frozen=True):
    last: bool


class OrdersClosed(CampaignEvent, frozen=True):
    pass


class SettingsChanged(CampaignEvent, frozen=True):
    before: Settings
    after: Settings


class Standing(_Item, frozen=True):
    place: int
    nation: str
    bases: int
    ships: int
    treasury: Decimal


class CampaignEnded(CampaignEvent, frozen=True):
    """The fog lifts."""

    standings: tuple[Standing, ...]
    by_turn_limit: bool
