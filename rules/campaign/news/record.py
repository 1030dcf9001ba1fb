"""What only the game master may see, and the truth that the chronicle tells at the end."""

from decimal import Decimal

from pydantic import BaseModel

from rules.campaign.battle import Battle, BattleReport, Fate
from rules.campaign.battle.views import Scene
from rules.campaign.encounters import Action
from rules.campaign.events import CampaignEvent
from rules.campaign.land import LandBattle
from rules.campaign.nations import Loss, ShipName
from rules.campaign.news.sea import Result
from rules.campaign.orders import Orders
from rules.campaign.posts import Person
from rules.campaign.views import BattleSheet


class NobodyOrdered(CampaignEvent, frozen=True):
    """The turn is played on defaults; the campaign should then be paused."""


class OrdersRecorded(CampaignEvent, frozen=True):
    nation: str
    orders: Orders
    sent: bool
    received: int | None = None
    """Their place in the order of receipt, which a rollback that keeps them has to keep too."""
    attack: tuple[ShipName, ...]
    relief: tuple[ShipName, ...]
    defence: tuple[ShipName, ...]


class OrdersSent(CampaignEvent, frozen=True):
    """Who changed a nation's orders, and how: in the order language, as its sender would write it."""

    nation: str
    by: Person
    given: tuple[str, ...]
    withdrawn: tuple[str, ...]


class BattleSheetIssued(CampaignEvent, frozen=True):
    decision: str
    encounter: str
    base: str | None
    battle: Battle
    sheets: tuple[BattleSheet, ...]
    """As each side got it, with its divisions and players."""


class BattlePlayed(CampaignEvent, frozen=True):
    """As both sides saw it, for the replay."""

    encounter: str
    base: str | None
    scene: Scene


class ReportDisputed(CampaignEvent, frozen=True):
    encounter: str
    base: str | None
    nations: tuple[str, ...]
    by: str
    report: BattleReport
    rival_report: BattleReport | None
    reason: str = ""
    names: dict[str, dict[int, ShipName]]
    """Of the ships that either report mentions, by nation."""


class BattlesOverdue(CampaignEvent, frozen=True):
    """The deadline passed, and the turn goes on waiting for these."""

    encounters: tuple[str, ...]


class EncounterRecorded(CampaignEvent, frozen=True):
    encounter: str
    base: str | None
    action: Action
    ships: dict[str, tuple[ShipName, ...]]
    """Those that took part, by nation; at a base the attacker is first."""
    winner: str | None
    skirmish: bool
    losses: dict[str, tuple[Loss, ...]]


class Sailed(BaseModel, frozen=True, extra="forbid"):
    ship: ShipName
    fate: Fate
    medals: int


class Served(CampaignEvent, frozen=True):
    """One person's part in one battle."""

    person: Person
    nation: str
    base: str | None
    enemy: str
    result: Result
    ships: tuple[Sailed, ...]


class LandBattleRecorded(CampaignEvent, frozen=True):
    base: str
    invader: str
    battle: LandBattle


class SpyingRecorded(CampaignEvent, frozen=True):
    sender: str
    target: str
    funds: Decimal
    caught: bool


class Strength(BaseModel, frozen=True, extra="forbid"):
    ships: int
    firepower: int
    sailors: int
    soldiers: int
    treasury: Decimal
    capacity: int
    bases: int


class StrengthRecorded(CampaignEvent, frozen=True):
    """At the end of each turn; turn 0 is the start."""

    navies: dict[str, Strength]
