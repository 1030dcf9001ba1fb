"""Dispatches from the fleets."""

from typing import Literal

from pydantic import BaseModel, Field

from rules.campaign.battle import Attitude, BattleReport, Fate, Outcome
from rules.campaign.battle.state import Account
from rules.campaign.events import Dispatch
from rules.campaign.nations import ShipName
from rules.campaign.orders import Role
from rules.campaign.posts import Person
from rules.campaign.views import BattleSheet, Council

ChaseEnd = Literal["escaped", "captured", "wrecked"]
Result = Literal["victory", "defeat", "draw", "skirmish"]


class FleetSailed(Dispatch, frozen=True):
    role: Role
    target: str | None
    ships: tuple[ShipName, ...]
    scouts: tuple[ShipName, ...]
    troops: int


class AttackTurnedAway(Dispatch, frozen=True):
    """The fleet is left on the high seas, to meet another or a storm."""

    target: str
    why: Literal["outnumbered", "forestalled"]


class RaceRun(Dispatch, frozen=True):
    """The race to reach a base, told to both sides."""

    base: str
    role: Role
    first: bool


class ScoutReported(Dispatch, frozen=True):
    """The counts are what the scout believes."""

    encounter: str
    base: str | None
    enemy: str
    scout: ShipName
    of_the_line: int
    three_deckers: int
    auxiliaries: int
    heading: Attitude


class ScoutChased(Dispatch, frozen=True):
    encounter: str
    base: str | None
    enemy: str
    scout: ShipName
    end: ChaseEnd
    men_lost: int
    """Crew and troops."""


class EnemyScoutChased(Dispatch, frozen=True):
    encounter: str
    base: str | None
    enemy: str
    scout: ShipName | None
    """Known only if it was taken."""
    end: ChaseEnd


class ScoutsWentHome(Dispatch, frozen=True):
    """With their prizes; they miss the battle."""

    encounter: str
    base: str | None
    ships: tuple[ShipName, ...]


class AttackerWithdrew(Dispatch, frozen=True):
    """After the sightings it had half the defender's ships or fewer. Told to both."""

    base: str
    attacker: str


class CouncilCalled(Dispatch, frozen=True):
    decision: str
    council: Council


class StormSuffered(Dispatch, frozen=True):
    class Damage(BaseModel, frozen=True, extra="forbid"):
        ship: ShipName
        topgallants: int
        masts: int

    damage: tuple[Damage, ...]


class BattleOrdered(Dispatch, frozen=True):
    """A battle to be played elsewhere."""

    decision: str
    sheet: BattleSheet


class ReportEntered(Dispatch, frozen=True):
    """Told to both sides. If `by` is the other side and it is not settled, this one is asked to confirm it."""

    decision: str
    encounter: str
    base: str | None
    enemy: str
    by: str | None
    settled: bool
    report: BattleReport
    names: dict[str, dict[int, ShipName]]
    """Of the ships that the report mentions, by nation."""


class ReportAnswered(Dispatch, frozen=True):
    """Told to both sides. A report that is not accepted goes to the game master."""

    encounter: str
    base: str | None
    enemy: str
    accepted: bool
    reason: str = ""


class EnemyShip(BaseModel, frozen=True, extra="forbid"):
    ship: ShipName
    fate: Fate
    damaged: bool


class BattleFought(Dispatch, frozen=True):
    encounter: str
    base: str | None
    enemy: str
    windward: str | None
    winner: str | None
    skirmish: bool
    ships: tuple[Outcome, ...]
    """Its own."""
    enemy_ships: tuple[EnemyShip, ...]
    players: dict[int, Person] = Field(default_factory=dict)
    troops_lost: int
    account: Account | None = None

    @property
    def result(self) -> Result:
        if self.skirmish:
            return "skirmish"
        return "draw" if self.winner is None else "victory" if self.winner == self.nation else "defeat"


class PortFleetRan(Dispatch, frozen=True):
    """The automatic victory, told to both sides."""

    base: str
    attacker: str
    attackers: int
    captured: tuple[ShipName, ...]
    escaped: tuple[ShipName, ...]
    men_lost: int
    """By the nation that is told."""


class PrizeTaken(Dispatch, frozen=True):
    ship: ShipName
    enemy: str
    id: int | None
    """Its number in the captor's navy; None if it was scuttled."""


class FleetTurnedBack(Dispatch, frozen=True):
    """A fleet bound for a base went to the metropolis instead, with any troops still aboard."""

    base: str
    role: Role
    ships: tuple[ShipName, ...]
    troops: int


class BlockadeHeld(Dispatch, frozen=True):
    """Told to both sides."""

    base: str
    by: str
    new: bool
    penalty: int
    ships: tuple[ShipName, ...]
    """Its own: those that keep the blockade, or those that are locked in."""


class BlockadeEnded(Dispatch, frozen=True):
    """Told to both sides."""

    base: str
    by: str
    why: Literal["lapsed", "broken", "conquest"]


class CrewsChanged(Dispatch, frozen=True):
    """A turn of blockade adds 0.1 to the experience of those outside, and takes it from those inside."""

    gained: bool
    ships: tuple[ShipName, ...]
    regraded: tuple[ShipName, ...]
    """Those whose crew went up or down a quality."""
