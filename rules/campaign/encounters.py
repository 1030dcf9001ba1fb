"""Fleets that have met this turn, and what each meeting still waits for."""

from enum import StrEnum
from typing import Self

from pydantic import BaseModel

from rules.campaign.battle import Battle, BattleReport
from rules.campaign.battle.engine import awaited
from rules.campaign.battle.state import Account, Engagement
from rules.campaign.orders import Answers


class Question(StrEnum):
    """What a council may be asked. Each value is the field of `Answers` that answers it."""

    FIGHT_THROUGH = "fight_through"
    JOIN = "join"
    FIGHT = "fight"
    RUN = "run"
    SURRENDER = "surrender"
    LINE = "line"
    GAP = "gap"
    HEADING = "heading"
    LAND = "land"
    SAILORS = "sailors"
    PLAN = "plan"
    CAMP = "camp"
    STORM = "storm"
    PLAYERS = "players"
    WHEN = "when"


class Side(BaseModel, extra="forbid"):
    nation: str
    home: bool = False
    """It is defending its own base."""
    ships: list[int]
    """Those present and fit, in the order listed."""
    outside: list[int] = []
    """Those of them that found the enemy between themselves and their base."""
    scouts: list[int] = []
    escaped: list[int] = []
    surprise: bool = False
    lost_a_scout: bool = False
    sighted: tuple[int, ...] = ()
    """The number of enemy ships that each of its scouts reported."""

    questions: tuple[Question, ...] = ()
    answers: Answers = Answers()
    ready: bool = False

    @property
    def in_port(self) -> list[int]:
        return [ship for ship in self.ships if ship not in self.outside] if self.home else []

    def leave(self, ships: list[int]) -> None:
        self.ships = [ship for ship in self.ships if ship not in ships]
        self.outside = [ship for ship in self.outside if ship not in ships]


class Action(StrEnum):
    """What a meeting comes to, once the councils have spoken."""

    BATTLE = "battle"
    RUN = "run"
    """The automatic victory: the port fleet flees and loses half its ships."""
    UNOPPOSED = "unopposed"
    WITHDRAWAL = "withdrawal"
    """The attacker found itself with half the defender's ships or fewer."""
    STORM = "storm"


class ReportStatus(StrEnum):
    AWAITED = "awaited"
    UNCONFIRMED = "unconfirmed"
    DISPUTED = "disputed"
    SETTLED = "settled"


class Encounter(BaseModel, extra="forbid"):
    id: str
    base: str | None = None
    """None on the high seas."""
    sides: list[Side]
    """At a base, the attacker and then the defender. A fleet in a storm is alone."""
    windward: str | None = None
    standing: bool = False
    """The attacker was already blockading the base."""
    sortie: bool = False
    """The port fleet came out before any other could arrive."""
    landed: bool = False
    """The blockader's reinforcements put their troops ashore before any battle."""

    action: Action | None = None
    battle: Battle | None = None
    engagement: Engagement | None = None
    """Only for a battle played here."""
    report: BattleReport | None = None
    account: Account | None = None
    """Of a battle fought by our own rules."""
    reported_by: str | None = None
    """None for the game master and for the built-in battle."""
    built_in: bool = False
    """It was fought by our own rules, so its report, which has both fleets' exact figures, is kept secret."""
    rival_report: BattleReport | None = None
    status: ReportStatus = ReportStatus.AWAITED
    held: bool = False
    """The game master's report is settled, but the bulletin waits while the sides read it."""

    @property
    def attacker(self) -> Side:
        return self.sides[0]

    @property
    def defender(self) -> Side:
        return self.sides[1]

    @property
    def skirmish(self) -> bool:
        return bool(self.report and self.report.skirmish)

    @property
    def winner(self) -> str | None:
        """A skirmish has none, whatever its report says."""
        if self.action is Action.RUN:
            return self.attacker.nation
        return self.report.winner if self.report and not self.skirmish else None

    def fork(self) -> Self:
        """A copy that is safe to change; the sides' lists are only ever replaced."""
        return self.model_copy(update={"sides": [side.model_copy() for side in self.sides]})

    def side(self, nation: str) -> Side | None:
        return next((side for side in self.sides if side.nation == nation), None)

    def enemy(self, side: Side) -> Side:
        return self.sides[side is self.sides[0]]

    @property
    def being_read(self) -> bool:
        """Its report will go into the bulletin as it is, unless someone objects in time."""
        return self.held or self.status is ReportStatus.UNCONFIRMED

    @property
    def awaited(self) -> list[str]:
        """The nations from which a report, a confirmation or a signal's orders are wanted."""
        if played := self.engagement:
            return [side.nation for side in self.sides if awaited(played, played.side_of(side.nation))]
        if not self.battle or self.status in (ReportStatus.SETTLED, ReportStatus.DISPUTED):
            return []
        return [side.nation for side in self.sides if side.nation != self.reported_by]
