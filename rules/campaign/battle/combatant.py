"""One ship during a signal: how it fires, boards and suffers. Every figure here is the project's own."""

from random import Random

from rules.campaign.battle.report import Fate
from rules.campaign.battle.signals import SHORT_GUN_RANGE, Fire, reach
from rules.campaign.battle.state import RED, Condition, under_sail
from rules.campaign.ships import Ship
from rules.campaign.ships.crews import level
from rules.campaign.ships.ship import MASTS

GUNNERY = (0.8, 1.0, 1.15, 1.3)
STEADINESS = (0.2, 0.35, 0.5, 0.65)
"""By crew quality. Steadiness is the chance of fighting on for another signal in a beaten ship."""
OVERMANNED = 1.1
MASKED_WITHIN = 120
"""A ship closer than this to the one ahead loses fire in proportion."""

DAMAGE = {Fire.HULL: (0.52, 0.19), Fire.RIGGING: (0.1, 0.57), Fire.CONCENTRATE: (0.47, 0.17), Fire.BOARD: (0.22, 0.08)}
"""Points of hull and of rigging for each pound of shot that tells. A mast stands as many as the mainmast has."""
CREW_LOSS = 0.45
GUN_LOSS = 0.2
"""The share of men and of guns that would be lost with the whole hull."""

BEATEN = 0.3
"""The share of its original hull under which a ship may strike."""
EXPLOSION = 0.01
"""The chance, at each broadside taken with the hull in the red."""
BEST_BOARDING = 0.8
BOARDERS_LOST = 0.1


def boarding_chance(odds: float, soundness: float) -> float:
    """`odds` compares the two crews. An equal one never carries a sound ship, and one in the red one time in three."""
    return min(BEST_BOARDING, max(0, 0.7 * (odds - soundness) - 0.05))


class Combatant:
    def __init__(self, ship: Ship, now: Condition, division: int, gap: int) -> None:
        self.ship, self.division, self.gap = ship, division, gap
        self.hull: float = now.hull
        self.crew: float = now.crew
        self.rigging_lost: float = now.rigging_lost
        self.damage_dealt: float = now.damage_dealt
        self.fate, self.boarded, self.victories = now.fate, now.boarded, now.victories
        self.quality = level(ship.experience)
        self.last_hit_by: Combatant | None = None

    @property
    def condition(self) -> Condition:
        figures = round(self.hull), round(self.crew), self.masts, round(self.rigging_lost)
        return Condition(*figures, self.fate, self.boarded, round(self.damage_dealt), self.victories)

    @property
    def soundness(self) -> float:
        return self.hull / self.ship.design.hull

    @property
    def masts(self) -> int:
        return max(0, MASTS - self.ship.masts_lost - round(self.rigging_lost) // self.ship.design.mainmast)

    def broadside(self, distance: int) -> tuple[float, float]:
        """Pounds of shot that would tell on a hull, and on rigging, before helm and luck."""
        ship = self.ship
        long = sum(battery.count * battery.calibre for battery in ship.batteries if battery.long)
        short = (ship.firepower - long) * max(0, 1 - distance / SHORT_GUN_RANGE)
        manning = min(OVERMANNED, self.crew / ship.design.crew)
        guns = 1 - GUN_LOSS * (ship.hull - self.hull) / ship.design.hull
        skill = GUNNERY[self.quality] * manning * guns * under_sail(self.masts) * min(1, self.gap / MASKED_WITHIN)
        return skill * (long * reach(distance) ** 2 + short), skill * (long * reach(distance) + short)

    def take(self, hull: float, rigging: float, enemy: "Combatant", luck: Random) -> None:
        if self.fate is not Fate.KEPT or not hull:
            return
        hull = min(hull, self.hull)
        self.hull -= hull
        self.crew = max(0, self.crew - self.ship.crew * CREW_LOSS * hull / self.ship.design.hull)
        self.rigging_lost += rigging
        self.last_hit_by = enemy
        enemy.damage_dealt += hull
        if self.hull < 1:
            self.lose(Fate.SUNK)
        elif self.soundness < RED and luck.random() < EXPLOSION:
            self.lose(Fate.EXPLODED)

    def board(self, enemy: "Combatant", luck: Random) -> None:
        odds = self.crew * GUNNERY[self.quality] / max(1, enemy.crew * GUNNERY[enemy.quality])
        self.crew *= 1 - BOARDERS_LOST
        if luck.random() < boarding_chance(odds, enemy.soundness):
            enemy.last_hit_by, enemy.boarded = self, True
            enemy.lose(Fate.CAPTURED)

    def waver(self, luck: Random) -> None:
        """A ship that is under fire, and shattered or dismasted, may strike."""
        beaten = self.last_hit_by and (self.soundness < BEATEN or self.masts == 0)
        if beaten and luck.random() > STEADINESS[self.quality]:
            self.lose(Fate.CAPTURED)

    def lose(self, fate: Fate) -> None:
        if self.fate is Fate.KEPT:
            self.fate = fate
            if self.last_hit_by:
                self.last_hit_by.victories += 1
