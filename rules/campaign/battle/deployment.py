"""Forming the two lines of battle."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction

from pydantic import BaseModel

from rules.campaign.money import half_up
from rules.campaign.ships import Quality, Ship
from rules.dice import Dice

DEFAULT_GAP = 200
MIN_GAP = 50
MAX_GAP = 1000
DISTANCE = 1000
"""Metres between the heads of the lines, and between a scout that escaped and its admiral."""

SPACING_ERROR = {Quality.ELITE: 10, Quality.VETERAN: 20, Quality.NORMAL: 30, Quality.NOVICE: 40}
"""How far short of the gap a ship may be, in per cent. It may be over by twice as much."""


class Attitude(StrEnum):
    CLOSE = "close"
    HOLD = "hold"
    AWAY = "away"


class Line(BaseModel, frozen=True, extra="forbid"):
    nation: str
    attitude: Attitude
    ships: tuple[Ship, ...]
    """In order of sailing, as they were when the battle began."""
    gaps: tuple[int, ...]
    """Metres from each ship to the one ahead; 0 for the first."""
    detached: tuple[Ship, ...] = ()
    """Scouts that escaped a chase, and start away from the line."""
    divisions: dict[str, tuple[int, ...]] = {}
    """Ships by id. Those in none sail together as one more."""
    surprised: bool = False
    """The enemy alone won the scouting."""

    @property
    def present(self) -> tuple[Ship, ...]:
        return self.ships + self.detached


class Battle(BaseModel, frozen=True, extra="forbid"):
    lines: tuple[Line, Line]
    windward: str | None
    """The nation that has the wind; None if it is neutral."""


def form_line(
    nation: str,
    ships: Sequence[Ship],
    attitude: Attitude,
    gap: int,
    dice: Dice,
    *key: str | int,
    detached: Sequence[Ship] = (),
) -> Line:
    """Roll each ship's real distance from the one ahead. `key` names the turn."""
    gaps = [_keep_station(ship, gap, dice, *key, nation) if place else 0 for place, ship in enumerate(ships)]
    return Line(
        nation=nation,
        attitude=attitude,
        ships=tuple(ship.model_copy() for ship in ships),
        gaps=tuple(gaps),
        detached=tuple(ship.model_copy() for ship in detached),
    )


def _keep_station(ship: Ship, gap: int, dice: Dice, *key: str | int) -> int:
    error = SPACING_ERROR[ship.quality]
    least, most = half_up(Fraction(gap * (100 - error), 100)), half_up(Fraction(gap * (100 + 2 * error), 100))
    return least - 1 + dice.roll(most - least + 1, *key, "spacing", ship.id)
