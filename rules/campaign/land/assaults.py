"""One assault: the roll, the losses, and the count that each side keeps of its men."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Literal

from pydantic import BaseModel

from rules.campaign.land.plans import Wave
from rules.campaign.land.units import FULL_MORALE, Army, half_up, share_out

MORALE_FOR_A_DEFEAT = 5
OVERWHELMED = Fraction(1, 10)
"""A side with less than this share of the other's strength suffers ten times the losses."""
RESERVES = Fraction(2, 3)
CAMP = Fraction(3, 4)

Role = Literal["garrison", "invader"]


class Assault(BaseModel, frozen=True, extra="forbid"):
    attacker: Role
    attackers: int
    defenders: int
    threshold: int
    roll: int
    attackers_lost: int
    defenders_lost: int
    on_camp: bool = False

    @property
    def carried(self) -> bool:
        return self.roll >= self.threshold


@dataclass(frozen=True, slots=True)
class Force:
    """The men in one assault, and their strength with every modifier."""

    men: int
    strength: Fraction
    from_camp: int = 0


@dataclass(frozen=True, slots=True)
class Clash:
    """An assault whose die is cast, before it is known whether a rout doubles someone's losses."""

    attack: Force
    defence: Force
    roll: int

    @property
    def threshold(self) -> int:
        return floor(100 * self.defence.strength / self.attack.strength)

    @property
    def carried(self) -> bool:
        return self.roll >= self.threshold

    def attackers_lost(self, routed: bool) -> int:
        return _losses(Fraction(50 + 2 * self.threshold - self.roll, 10), self.attack, self.defence, routed)

    def defenders_lost(self, routed: bool) -> int:
        return _losses(Fraction(50 - 2 * self.threshold + self.roll, 10), self.defence, self.attack, routed)


def _losses(percent: Fraction, own: Force, enemy: Force, routed: bool) -> int:
    if own.strength < enemy.strength * OVERWHELMED:
        percent *= 10
    men = max(half_up(own.men * percent / 100), 0) * (2 if routed else 1)
    return min(men, own.men, floor(enemy.strength))


class Side:
    """An army while its battle lasts."""

    def __init__(self, role: Role, army: Army, waves: tuple[Wave, ...] = (), camp: int = 0) -> None:
        self.role = role
        self.waves = list(waves)
        self.army = army
        self.camp = min(camp, army.men)
        self.field = army.men - self.camp
        self.killed = 0
        self._waiting = self.field  # for a later wave
        self._skip_empty_waves()
        self._reserves = self.field - self._engaged(self.waves[0]) if self.waves else 0

    @property
    def camp_strength(self) -> Fraction:
        return self.camp * CAMP * self._strength_of_one(self.army.men)

    def next_wave(self, factor: Fraction = Fraction(1)) -> Force | None:
        """Who would attack next, if a wave is left and anyone is fit for it."""
        men = self._engaged(self.waves[0]) if self.waves else 0
        strength = men * factor * self._strength_of_one(men)
        return Force(men, strength) if strength else None

    def defence(self, factor: Fraction = Fraction(1), *, with_camp: bool = False) -> Force:
        camp = self.camp if with_camp else 0
        line = self.field - self._reserves + self._reserves * RESERVES
        men = self.field + camp
        return Force(men, (line * factor + camp * CAMP) * self._strength_of_one(men), camp)

    def attacked(self, force: Force, lost: int) -> None:
        self._waiting -= self._fresh(self.waves.pop(0))
        self.field -= lost
        self._fought(force, lost)

    def defended(self, force: Force, lost: int) -> None:
        line, waiting, camp = share_out(lost, [self.field - self._waiting, self._waiting, force.from_camp])
        self.field -= line + waiting
        self._waiting -= waiting
        self.camp -= camp
        self._reserves = 0  # everyone has now fought
        self._fought(force, lost)

    def _fought(self, force: Force, lost: int) -> None:
        self.army = self.army.fielding(force.men).less_soldiers_first(lost)
        self.killed += lost
        self._skip_empty_waves()

    def _strength_of_one(self, engaged: int) -> Fraction:
        """Of each man, when so many are in the assault."""
        army = self.army.fielding(engaged)
        unit = army.soldiers if army.soldiers.men else army.as_one
        return unit.morale / FULL_MORALE * unit.quality

    def _skip_empty_waves(self) -> None:
        while self.waves and not self._engaged(self.waves[0]):
            self.waves.pop(0)

    def _fresh(self, wave: Wave) -> int:
        return self._waiting if wave.men is None else min(wave.men, self._waiting)

    def _engaged(self, wave: Wave) -> int:
        available = self.field - self._waiting + self._fresh(wave)
        return min(available, wave.cap or available)


def settle(
    clash: Clash, attacker: Side, defender: Side, *, routed: Side | None = None, on_camp: bool = False
) -> Assault:
    """Take the losses, doubled for a side that is `routed`, and lower the loser's morale."""
    attackers_lost = clash.attackers_lost(routed is attacker)
    defenders_lost = clash.defenders_lost(routed is defender)
    attacker.attacked(clash.attack, attackers_lost)
    defender.defended(clash.defence, defenders_lost)
    loser = defender if clash.carried else attacker
    loser.army = loser.army.disheartened(MORALE_FOR_A_DEFEAT)
    return Assault(
        attacker=attacker.role,
        attackers=clash.attack.men,
        defenders=clash.defence.men,
        threshold=clash.threshold,
        roll=clash.roll,
        attackers_lost=attackers_lost,
        defenders_lost=defenders_lost,
        on_camp=on_camp,
    )
