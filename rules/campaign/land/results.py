"""How a land battle can end."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel

from rules.campaign.land.assaults import Assault
from rules.campaign.land.units import Army

Ground = Literal["walls", "neutral", "defensive"]
"""An assault on the base; a sally that meets the invaders on the march; a sally against invaders who have dug in."""


class Outcome(StrEnum):
    NO_BATTLE = "no-battle"
    """Whoever had orders to attack was too weak for a single assault."""
    BASE_TAKEN = "base-taken"
    BASE_HELD = "base-held"
    GARRISON_DRIVEN_BACK = "garrison-driven-back"
    UNDECIDED = "undecided"
    INVADERS_FLED_TO_CAMP = "invaders-fled-to-camp"
    CAMP_OVERRUN = "camp-overrun"
    INVADERS_SURRENDERED = "invaders-surrendered"


class LandBattle(BaseModel, frozen=True, extra="forbid"):
    """Each army's men before the battle are its men after it, its killed and its captured."""

    ground: Ground
    outcome: Outcome
    garrison: Army
    invader: Army
    assaults: tuple[Assault, ...] = ()
    garrison_killed: int = 0
    garrison_captured: int = 0
    invader_killed: int = 0
    invader_captured: int = 0
    assault_too_weak: bool = False
    sally_too_weak: bool = False

    @property
    def garrison_holds_field(self) -> bool:
        return self.ground != "walls" and self.outcome not in (Outcome.NO_BATTLE, Outcome.GARRISON_DRIVEN_BACK)
