"""A battle as it stands: the two lines, how they stood after each signal, and the orders given for the next."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from pydantic import BaseModel

from rules.campaign.battle.deployment import Battle, Line
from rules.campaign.battle.report import BattleReport, Fate
from rules.campaign.battle.signals import ALONGSIDE, Fire, Helm
from rules.campaign.ships import Ship
from rules.campaign.ships.ship import MASTS

RED = 0.5
"""The share of its original hull under which a ship is in the red."""
MAST_WORTH = 0.12
"""What each fallen mast takes from a ship's fire and from its strength."""


class Condition(NamedTuple):
    """A ship after a signal."""

    hull: int
    crew: int
    masts: int
    rigging_lost: int = 0
    fate: Fate = Fate.KEPT
    boarded: bool = False
    damage_dealt: int = 0
    victories: int = 0


class Station(NamedTuple):
    """A division after a signal, with the orders that brought it there."""

    offing: int
    """Metres from the middle of the battle towards its own side, so that two offings add up to a range."""
    helm: Helm
    fire: Fire
    raked_enemy: bool = False

    def range_to(self, enemy: "Station") -> int:
        return max(ALONGSIDE, self.offing + enemy.offing)


class Position(NamedTuple):
    ships: tuple[Condition, ...]
    stations: tuple[Station, ...]


class Division(NamedTuple):
    side: int
    name: str
    """Empty for the ships that were put in none."""
    ships: tuple[int, ...]
    """Places in `Engagement.ships`."""
    speed: int
    """Its slowest ship's."""


class Choice(NamedTuple):
    """As much of an order as a commander has given."""

    helm: Helm | None = None
    fire: Fire | None = None

    @property
    def complete(self) -> bool:
        return self.helm is Helm.WITHDRAW or None not in self


class Ending(StrEnum):
    WITHDRAWAL = "withdrawal"
    DESTRUCTION = "destruction"
    NIGHTFALL = "nightfall"
    OUT_OF_RANGE = "out-of-range"


class Reason(StrEnum):
    WEIGHT = "weight"
    CREWS = "crews"
    RAKES = "rakes"
    BOARDING = "boarding"
    MASTS = "masts"
    STRAGGLING = "straggling"
    CROWDING = "crowding"
    SURPRISE = "surprise"
    WIND = "wind"
    KEPT_AWAY = "kept-away"
    GUNNERY = "gunnery"


class Account(BaseModel, frozen=True, extra="forbid"):
    """How a battle ended and why it was won, as both sides could tell."""

    signals: int
    ending: Ending
    reasons: tuple[Reason, ...] = ()
    """The weightiest first; none if nobody won."""


class Engagement(BaseModel, frozen=True, extra="forbid"):
    """Sides are 0 and 1, as in `battle.lines`. Divisions and ships are known by their places here."""

    battle: Battle
    divisions: tuple[Division, ...]
    positions: tuple[Position, ...]
    """The first is the deployment."""
    choices: dict[int, Choice] = {}
    """For the coming signal, by division. Secret from the other side."""
    delegated: tuple[int, ...] = ()
    """The divisions that the computer commands."""
    last_heard: tuple[int | None, int | None] = (None, None)
    """The latest signal for which somebody on each side gave an order."""
    report: BattleReport | None = None
    account: Account | None = None

    @property
    def signal(self) -> int:
        """The one for which orders are being given."""
        return len(self.positions)

    @property
    def now(self) -> Position:
        return self.positions[-1]

    @property
    def ships(self) -> tuple[Ship, ...]:
        return self.battle.lines[0].present + self.battle.lines[1].present

    def line(self, side: int) -> Line:
        return self.battle.lines[side]

    def side_of(self, nation: str) -> int:
        return [line.nation for line in self.battle.lines].index(nation)

    def has_wind(self, side: int) -> bool:
        return self.battle.windward == self.line(side).nation

    def places(self, side: int) -> range:
        """A side's ships, in order of sailing."""
        first, second = (len(line.present) for line in self.battle.lines)
        return range(first, first + second) if side else range(first)

    def in_action(self, side: int, after: int = -1) -> list[int]:
        """The side's divisions that still have a ship and have not withdrawn."""
        ships, stations = self.positions[after]
        return [
            number
            for number, division in enumerate(self.divisions)
            if division.side == side
            and stations[number].helm is not Helm.WITHDRAW
            and any(ships[place].fate is Fate.KEPT for place in division.ships)
        ]

    def fighting(self, side: int, after: int = -1) -> Iterator[int]:
        ships = self.positions[after].ships
        for number in self.in_action(side, after):
            yield from (place for place in self.divisions[number].ships if ships[place].fate is Fate.KEPT)

    def strength(self, side: int, after: int = -1) -> float:
        """What the side still has in action, as a share of what it brought. The lead in this wins at nightfall."""
        first, last = self.positions[0].ships, self.positions[after].ships
        brought = sum(first[place].hull * under_sail(first[place].masts) for place in self.places(side))
        left = sum(last[place].hull * under_sail(last[place].masts) for place in self.fighting(side, after))
        return left / brought if brought else 0

    def distance(self, after: int = -1) -> int | None:
        """Between the nearest divisions; None once a side has none in action."""
        stations = self.positions[after].stations
        ours, theirs = ([stations[number] for number in self.in_action(side, after)] for side in (0, 1))
        return min(ours).range_to(min(theirs)) if ours and theirs else None


def under_sail(masts: int) -> float:
    return 1 - MAST_WORTH * (MASTS - masts)


def in_the_red(ship: Ship, now: Condition) -> bool:
    holed = now.hull < ship.hull and now.hull < RED * ship.design.hull
    return holed or now.fate is not Fate.KEPT or now.masts < MASTS - ship.masts_lost
