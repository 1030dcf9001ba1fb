"""One ship, and what it is fit for."""

from enum import StrEnum
from fractions import Fraction
from typing import Self

from pydantic import BaseModel, Field

from rules.campaign.ships import crews
from rules.campaign.ships.catalogue import Design
from rules.campaign.ships.guns import Battery, calibre_effect, firepower

MASTS = 3
WRECKED_HULL = 1
USELESS_AT = 2
DESTROYED_AT = 3
"""Points lost of both speed and turning."""


class Slot(StrEnum):
    """A light repair is ready for the attack fleet, a medium one for the defence, a serious one next turn."""

    LIGHT = "light"
    MEDIUM = "medium"
    SERIOUS = "serious"


class Unfit(StrEnum):
    BUILDING = "building"
    REPAIRING = "repairing"
    USELESS = "useless"
    WRECKED = "wrecked"
    UNDERMANNED = "undermanned"
    DISMASTED = "dismasted"


class Ship(BaseModel, extra="forbid"):
    id: int
    """Unique within its navy, and never used again."""
    name: str
    design: Design
    prize: bool = False

    hull: int = Field(ge=0)
    crippled: bool = False
    masts_lost: int = Field(default=0, ge=0, le=MASTS)
    topgallants_lost: int = Field(default=0, ge=0, le=MASTS)
    rigging_damaged: bool = False
    batteries: tuple[Battery, ...]

    crew: int = Field(ge=0)
    experience: Fraction

    age: int = 0
    """Turns lived since it was built or last cleaned."""
    speed_lost: int = Field(default=0, ge=0)
    turning_lost: int = Field(default=0, ge=0)
    coppered: bool = False

    building: int = Field(default=0, ge=0)
    """Turns still to be spent on the stocks."""
    slot: Slot | None = None
    """The dockyard slot that it takes this turn."""
    transfer_only: bool = False
    """That slot is only for passing men or guns, which is no repair."""
    regunned: bool = False
    """Guns were moved this turn, so its fleet arrives last."""

    @classmethod
    def new(cls, design: Design, name: str, experience: int = 1, number: int = 0) -> Self:
        return cls(
            id=number,
            name=name,
            design=design,
            hull=design.hull,
            batteries=design.batteries,
            crew=design.crew,
            experience=Fraction(experience),
        )

    @property
    def quality(self) -> crews.Quality:
        return crews.quality(self.experience)

    @property
    def firepower(self) -> int:
        return firepower(self.batteries)

    @property
    def guns(self) -> int:
        """Those really carried."""
        return sum(battery.count for battery in self.batteries)

    @property
    def guns_lost(self) -> int:
        return sum(battery.lost for battery in self.batteries)

    @property
    def speed(self) -> int:
        return self.design.speed + self.coppered + self._calibre_effect - self.speed_lost

    @property
    def turning(self) -> int:
        return self.design.turning + self._calibre_effect - self.turning_lost

    @property
    def modified_navigability(self) -> int:
        """For captures, chases and surprise: the better of speed and turning, from −1 for novices to +2 for élite."""
        return max(self.speed, self.turning) + crews.level(self.experience) - 1

    @property
    def modified_speed(self) -> int:
        """For the race to arrive."""
        return self.speed + crews.level(self.experience) - 1

    @property
    def free_berths(self) -> int:
        return max(0, self.design.berths - self.crew)

    @property
    def spare_crew(self) -> int:
        """The men above the minimum that it needs to sail."""
        return max(0, self.crew - self.design.minimum_crew)

    @property
    def wrecked(self) -> bool:
        return self.hull <= WRECKED_HULL

    @property
    def useless(self) -> bool:
        return min(self.speed_lost, self.turning_lost) >= USELESS_AT

    @property
    def rotten(self) -> bool:
        """Worn past saving: it leaves the game."""
        return min(self.speed_lost, self.turning_lost) >= DESTROYED_AT

    @property
    def in_dock(self) -> bool:
        return self.slot is not None and not self.transfer_only

    @property
    def needs_rigging(self) -> bool:
        return bool(self.masts_lost or self.topgallants_lost or self.rigging_damaged)

    @property
    def unfit_to_defend(self) -> Unfit | None:
        if self.building:
            return Unfit.BUILDING
        if self.slot is Slot.SERIOUS:
            return Unfit.REPAIRING
        if self.useless:
            return Unfit.USELESS
        if self.wrecked:
            return Unfit.WRECKED
        return Unfit.UNDERMANNED if self.crew < self.design.minimum_crew else None

    @property
    def unfit_to_attack(self) -> Unfit | None:
        if reason := self.unfit_to_defend:
            return reason
        if self.slot is Slot.MEDIUM:
            return Unfit.REPAIRING
        return Unfit.DISMASTED if self.masts_lost else None

    @property
    def can_defend(self) -> bool:
        return self.unfit_to_defend is None

    @property
    def can_attack(self) -> bool:
        return self.unfit_to_attack is None

    def take_aboard(self, men: int, experience: Fraction) -> None:
        self.experience = crews.mixed(self.crew, self.experience, men, experience)
        self.crew += men

    def gain_experience(self, change: Fraction) -> None:
        """Or lose it, down to none."""
        self.experience = max(Fraction(0), self.experience + change)

    def lose_spars(self, topgallants: int = 0, masts: int = 0) -> None:
        self.masts_lost = min(MASTS, self.masts_lost + masts)
        self.topgallants_lost = min(MASTS, self.topgallants_lost + topgallants)

    @property
    def _calibre_effect(self) -> int:
        return calibre_effect(self.design.batteries, self.batteries)
