"""The computer's rules of thumb for a battle, a storming, and an attack on a base from first to last."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.campaign.land.battles import FEWEST_TO_OCCUPY

WAVES = 3
SAILORS_A_SHIP = 420
"""The strength ashore of the men whom an average ship can spare."""
WEIGHT_OF_NUMBERS = 10
"""Seven ships beat six about nine times in ten, when they are alike; a rival's may be better or worse."""
WINDWARD = 1.04
"""What the attacker's ships count for, having the wind."""
LEFT_AFTER_BATTLE = 0.75
SALLY_FROM = 0.6
"""The share of the invaders' strength with which a garrison can come out first, and so keep them from its walls."""
LOSES_HEART = 0.1
"""That a garrison gives up in its first turn cut off."""

Guess = Iterable[tuple[float, float]]
"""The values that something unknown may have, each with its chance."""


class Force(NamedTuple):
    ships: float
    men: float
    """Their strength ashore: a fleet's spare sailors and its soldiers, or a port's spare sailors."""

    @classmethod
    def of(cls, ships: float) -> "Force":
        return cls(ships, ships * SAILORS_A_SHIP)


def wins(attackers: float, defenders: float) -> float:
    if 2 * defenders <= attackers or 2 * attackers <= defenders:
        return float(attackers > defenders)
    return float(1 / (1 + (defenders / (WINDWARD * attackers)) ** WEIGHT_OF_NUMBERS))


def storms(invaders: float, garrison: float) -> float:
    if not garrison:
        return float(invaders >= FEWEST_TO_OCCUPY)
    return 1 - (garrison / invaders) ** min(WAVES, int(invaders // garrison)) if invaders > garrison else 0


def falls_if_it_fights(attack: Force, port: Force, garrison: float) -> float:
    landing = attack.men * (LEFT_AFTER_BATTLE if 2 * port.ships > attack.ships else 1)
    return wins(attack.ships, port.ships) * storms(landing, garrison)


def falls_if_it_stays(attack: Force, port: Force, garrison: float) -> float:
    """With its sailors on the walls. A sally may put the assault off, but hardly for more than the turn."""
    chance = storms(attack.men, garrison + port.men)
    chance /= 2 if garrison + port.men >= SALLY_FROM * attack.men else 1
    return chance + (1 - chance) * LOSES_HEART
