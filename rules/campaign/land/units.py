"""Soldiers, sailors ashore, and the army that they make in one place."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor
from typing import Self

from pydantic import BaseModel, NonNegativeInt

FULL_MORALE = Fraction(100)
TRAINING = Fraction(1, 10)
"""The quality that soldiers gain by a turn of drill, and again by a battle."""


class Unit(BaseModel, frozen=True, extra="forbid"):
    """Men of one quality and morale. The defaults are those of recruits."""

    men: NonNegativeInt = 0
    quality: Fraction = Fraction(1)
    morale: Fraction = FULL_MORALE
    ship: int | None = None
    """The ship that sailors came from; soldiers have none."""

    @classmethod
    def landed(cls, ship: int, men: int, experience: Fraction) -> Self:
        """Sailors put ashore."""
        return cls(men=men, quality=1 + experience / 10, ship=ship)

    @property
    def experience(self) -> Fraction:
        """What these men are worth as crew: sailors what they were, soldiers their quality less one."""
        return max(self.quality - 1, Fraction(0)) * (1 if self.ship is None else 10)

    @property
    def strength(self) -> Fraction:
        return self.men * self.morale / FULL_MORALE * self.quality

    def with_men(self, men: int) -> "Unit":
        return Unit(men=men, quality=self.quality, morale=self.morale, ship=self.ship)

    def split(self, men: int) -> tuple["Unit", "Unit"]:
        """Up to `men` of them, and the rest."""
        men = min(men, self.men)
        return self.with_men(men), self.with_men(self.men - men)

    def trained(self) -> "Unit":
        """After a turn or a battle. Sailors keep the quality that they landed with."""
        if self.ship is not None or not self.men:
            return self
        return self.model_copy(update={"quality": self.quality + TRAINING})

    def disheartened(self, points: Fraction | int) -> "Unit":
        if not self.men:
            return self
        return self.model_copy(update={"morale": max(self.morale - points, Fraction(0))})

    def after_sea_battle(self, crew_before: int, crew_after: int) -> "Unit":
        """Troops aboard lose the same share as the crew."""
        if not crew_before:
            return self
        return self.with_men(self.men - half_up(Fraction(self.men * (crew_before - crew_after), crew_before)))


def mix(*units: Unit) -> Unit:
    """One unit of soldiers, with the weighted means of quality and morale."""
    men = sum(unit.men for unit in units)
    if not men:
        return Unit()
    quality = Fraction(sum(unit.men * unit.quality for unit in units), men)
    morale = Fraction(sum(unit.men * unit.morale for unit in units), men)
    return Unit(men=men, quality=quality, morale=morale)


class Army(BaseModel, frozen=True, extra="forbid"):
    """All of a nation's men in one place: a garrison, invaders, or the troops in the metropolis."""

    soldiers: Unit = Unit()
    sailors: tuple[Unit, ...] = ()

    @property
    def men(self) -> int:
        return self.soldiers.men + sum(party.men for party in self.sailors)

    @property
    def as_one(self) -> Unit:
        return mix(self.soldiers, *self.sailors)

    @property
    def strength(self) -> Fraction:
        return self.as_one.strength

    def joined_by(self, *units: Unit) -> "Army":
        """Soldiers mix with soldiers; sailors stay apart, so that they can go back to their ships."""
        soldiers = mix(self.soldiers, *(unit for unit in units if unit.ship is None))
        return Army(soldiers=soldiers, sailors=(*self.sailors, *(u for u in units if u.ship is not None and u.men)))

    def detach(self, men: int) -> tuple[Unit, "Army"]:
        """Up to `men` soldiers, to embark, enlist or disband, and the army that is left."""
        leaving, staying = self.soldiers.split(men)
        return leaving, Army(soldiers=staying, sailors=self.sailors)

    def recall(self, ship: int) -> tuple[tuple[Unit, ...], "Army"]:
        """The sailors of one ship, and the army that is left."""
        staying = tuple(party for party in self.sailors if party.ship != ship)
        return tuple(p for p in self.sailors if p.ship == ship), Army(soldiers=self.soldiers, sailors=staying)

    def converted(self) -> "Army":
        """With its sailors made soldiers for good."""
        return Army(soldiers=self.as_one)

    def trained(self) -> "Army":
        return Army(soldiers=self.soldiers.trained(), sailors=self.sailors)

    def disheartened(self, points: Fraction | int) -> "Army":
        sailors = tuple(party.disheartened(points) for party in self.sailors)
        return Army(soldiers=self.soldiers.disheartened(points), sailors=sailors)

    def less(self, men: int) -> "Army":
        """After losing `men`, whom its units share by their numbers."""
        units = (self.soldiers, *self.sailors)
        losses = share_out(men, [unit.men for unit in units])
        soldiers, *sailors = (unit.with_men(unit.men - lost) for unit, lost in zip(units, losses, strict=True))
        return Army(soldiers=soldiers, sailors=tuple(party for party in sailors if party.men))

    def less_soldiers_first(self, men: int) -> "Army":
        soldiers, left = self.detach(men)
        return left.less(men - soldiers.men)

    def fielding(self, men: int) -> "Army":
        """With `men` sent into one assault. Soldiers go first, and sailors who join them become soldiers for good."""
        if not 0 < self.soldiers.men < men:
            return self
        shares = share_out(men - self.soldiers.men, [party.men for party in self.sailors])
        parties = [party.split(share) for party, share in zip(self.sailors, shares, strict=True)]
        soldiers = mix(self.soldiers, *(joining for joining, _ in parties))
        return Army(soldiers=soldiers, sailors=tuple(staying for _, staying in parties if staying.men))


def half_up(number: Fraction) -> int:
    return floor(number + Fraction(1, 2))


def share_out(total: int, weights: Sequence[int]) -> list[int]:
    """Whole shares in proportion to `weights`; the odd ones go to the largest remainders."""
    whole = sum(weights) or 1
    shares = [total * weight // whole for weight in weights]
    by_remainder = sorted(range(len(weights)), key=lambda index: -(total * weights[index] % whole))
    for index in by_remainder[: total - sum(shares)]:
        shares[index] += 1
    return shares
