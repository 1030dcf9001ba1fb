"""The orders that a division can be given, and how they meet the enemy's. Every figure is the project's own."""

from enum import StrEnum
from typing import NamedTuple

SIGNALS = 6
"""Night falls after the last."""

ALONGSIDE = 100
RAKING_RANGE = 400
SHORT_GUN_RANGE = 600
LONG_GUN_RANGE = 1500
"""Metres. The last two are where fire has fallen away to nothing."""


class Helm(StrEnum):
    """The first three are the rulebook's attitudes to the wind."""

    CLOSE = "close"
    HOLD = "hold"
    AWAY = "away"
    BREAK = "break"
    WITHDRAW = "withdraw"


class Fire(StrEnum):
    HULL = "hull"
    RIGGING = "rigging"
    CONCENTRATE = "concentrate"
    BOARD = "board"


class Order(NamedTuple):
    helm: Helm
    fire: Fire


RAKES = {Helm.HOLD: Helm.CLOSE, Helm.CLOSE: Helm.AWAY, Helm.AWAY: Helm.BREAK, Helm.BREAK: Helm.HOLD}
"""Each helm order catches one other end on, if the signal ends within raking range."""
ANSWER = {raked: raker for raker, raked in RAKES.items()}

ADVANCE = {Helm.CLOSE: 300, Helm.HOLD: 0, Helm.AWAY: -300, Helm.BREAK: 400, Helm.WITHDRAW: -300}
WIND_ADVANCE = 100
"""Gained by a windward division that makes for the enemy."""
SPEED_ADVANCE = 50
MOST_SPEED_EDGE = 2
"""Gained either way for each point by which a division's slowest ship is faster than the enemy's."""
STEP = 50

BEARING = {Helm.CLOSE: 0.9, Helm.HOLD: 1.0, Helm.AWAY: 0.75, Helm.BREAK: 0.7, Helm.WITHDRAW: 0.0}
"""The share of its guns that a division can bring to bear."""
RAKING = {Helm.CLOSE: 1.35, Helm.HOLD: 1.4, Helm.AWAY: 1.25, Helm.BREAK: 1.55}
"""What its fire is worth instead when it rakes."""
RAKED = 0.75
PARTING = 0.5
"""What is left of the fire of a division that is raked, and of fire at one that withdraws."""


def advance(helm: Helm, *, windward: bool, speed_edge: int, masts: float) -> int:
    """Metres towards the enemy. `masts` is the share that the division has standing; with none it makes half."""
    metres = ADVANCE[helm]
    if not metres:
        return 0
    extra = SPEED_ADVANCE * min(MOST_SPEED_EDGE, max(0, speed_edge))
    metres += extra + WIND_ADVANCE * windward if metres > 0 else -extra
    return STEP * round(metres * (1 + masts) / 2 / STEP)


def rakes(helm: Helm, enemy: Helm, distance: int) -> bool:
    return distance <= RAKING_RANGE and RAKES.get(helm) is enemy


def fire_share(helm: Helm, enemy: Helm, distance: int) -> float:
    """What the two helm orders make of a full broadside."""
    if rakes(helm, enemy, distance):
        return RAKING[helm]
    if rakes(enemy, helm, distance):
        return BEARING[helm] * RAKED
    return BEARING[helm] * (PARTING if enemy is Helm.WITHDRAW else 1)


def reach(distance: int) -> float:
    """The share of long guns' shot that finds the rigging. A hull is a smaller mark: its share is the square."""
    return max(0, 1 - distance / LONG_GUN_RANGE)
