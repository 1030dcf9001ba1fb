"""One ship in the built-in battle: how it fires and how it suffers. Every figure here is the project's own."""

from dataclasses import dataclass, field
from random import Random

from rules.campaign.battle.report import Fate, ShipReport
from rules.campaign.ships import Ship
from rules.campaign.ships.crews import level
from rules.campaign.ships.guns import firepower
from rules.campaign.ships.ship import MASTS

LONG_GUN_RANGE = 1300
SHORT_GUN_RANGE = 600
"""Metres at which fire has fallen away to nothing."""
GUNNERY = (0.8, 1.0, 1.15, 1.3)
STEADINESS = (0.4, 0.55, 0.7, 0.8)
"""By crew quality. Steadiness is the chance of fighting on for another round in a beaten ship."""
OVERMANNED = 1.1
MASKED_WITHIN = 120
"""A ship closer than this to the one ahead loses fire in proportion."""

HULL_DAMAGE = 0.26
RIGGING_DAMAGE = 0.11
"""Points for each pound of shot that tells. A mast stands as many as the mainmast has."""
CREW_LOSS = 0.45
GUN_LOSS = 0.2
"""The share of men and of guns that would be lost with the whole hull."""

RED = 0.5
BEATEN = 0.3
CRIPPLED = 0.25
"""Shares of the original hull."""
EXPLOSION = 0.004
"""The chance, at each broadside taken with the hull in the red."""
FOUNDERING = 0.2
"""The chance that a ship crippled in the battle goes down after it."""
MOST_MEDALS = 3


@dataclass(slots=True)
class Combatant:
    ship: Ship
    astern: float
    """Metres that it must still make up to be level with the head of its line."""
    gap: float
    exposure: float
    """Its luck on the day: the share of the usual harm that a broadside does it."""
    fate: Fate = Fate.KEPT
    hull_lost: float = 0
    rigging_lost: float = 0
    damage_dealt: float = 0
    victories: int = 0
    last_hit_by: "Combatant | None" = None
    hull: float = field(init=False)
    soundness: float = field(init=False)
    battered: float = 0
    """Shares of the original hull: what is left, and what this battle has taken."""
    _long: float = field(init=False)
    _short: float = field(init=False)

    def __post_init__(self) -> None:
        ship = self.ship
        self.hull, self.soundness = ship.hull, ship.hull / ship.design.hull
        manning = min(OVERMANNED, ship.crew / ship.design.crew)
        skill = GUNNERY[level(ship.experience)] * manning * min(1, self.gap / MASKED_WITHIN)
        self._long = skill * firepower(battery for battery in ship.batteries if battery.long)
        self._short = skill * firepower(battery for battery in ship.batteries if not battery.long)

    @property
    def crippled(self) -> bool:
        return self.hull_lost >= 1 and self.soundness < CRIPPLED

    @property
    def masts_fallen(self) -> int:
        return min(MASTS - self.ship.masts_lost, int(self.rigging_lost / self.ship.design.mainmast))

    @property
    def masts(self) -> int:
        return MASTS - self.ship.masts_lost - self.masts_fallen

    def broadside(self, distance: float) -> float:
        """Pounds of shot that tell, before luck."""
        long = self._long * max(0, 1 - distance / LONG_GUN_RANGE) ** 2
        short = self._short * max(0, 1 - distance / SHORT_GUN_RANGE)
        return (long + short) * (1 - CREW_LOSS * self.battered) * (1 - GUN_LOSS * self.battered)

    def take(self, shot: float, enemy: "Combatant", luck: Random) -> None:
        shot *= self.exposure
        self.hull_lost += shot * HULL_DAMAGE
        began, whole = self.ship.hull, self.ship.design.hull
        self.hull = max(0, began - self.hull_lost)
        self.soundness, self.battered = self.hull / whole, (began - self.hull) / whole
        self.rigging_lost += shot * RIGGING_DAMAGE * luck.uniform(0, 2)
        self.last_hit_by = enemy
        enemy.damage_dealt += shot * HULL_DAMAGE
        if self.hull < 1:
            self.lose(Fate.SUNK)
        elif self.soundness < RED and luck.random() < EXPLOSION:
            self.lose(Fate.EXPLODED)

    def waver(self, luck: Random) -> None:
        """A ship that has been shattered or dismasted may strike."""
        beaten = self.hull_lost > 0 and (self.soundness < BEATEN or self.masts == 0)
        if beaten and luck.random() > STEADINESS[level(self.ship.experience)]:
            self.lose(Fate.CAPTURED)

    def founder(self, luck: Random) -> None:
        if self.crippled and luck.random() < FOUNDERING:
            self.lose(Fate.SUNK)

    def lose(self, fate: Fate) -> None:
        if self.fate is Fate.KEPT:
            self.fate = fate
            if self.last_hit_by:
                self.last_hit_by.victories += 1

    def report(self, nation: str) -> ShipReport:
        ship, hit = self.ship, self.hull_lost >= 1
        afloat = self.fate in (Fate.KEPT, Fate.CAPTURED)
        return ShipReport(
            nation=nation,
            ship=ship.id,
            fate=self.fate,
            hull=round(self.hull) if afloat else 0,
            crew=round(ship.crew * (1 - CREW_LOSS * self.battered)),
            red=self.fate is not Fate.KEPT or self.masts_fallen > 0 or (hit and self.soundness < RED),
            crippled=afloat and self.crippled,
            masts=self.masts_fallen,
            rigging=self.rigging_lost >= ship.design.mainmast / 4,
            guns_lost=int(ship.guns * GUN_LOSS * self.battered),
            medals=min(MOST_MEDALS, self.victories + (self.damage_dealt >= ship.design.hull / 2)),
        )
