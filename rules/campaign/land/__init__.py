"""The war on land. These rules know armies and dice, and nothing of nations, ships or turns."""

from rules.campaign.land.assaults import Assault
from rules.campaign.land.battles import Siege, fight
from rules.campaign.land.plans import MOST_WAVES, Plan, Wave
from rules.campaign.land.results import LandBattle, Outcome
from rules.campaign.land.sallies import harried
from rules.campaign.land.units import Army, Unit, mix
from rules.campaign.land.wages import (
    PayDay,
    Situation,
    enlisting_cost,
    pay_day,
    recruiting_cost,
    share_wages,
    wages_due,
)

__all__ = [
    "MOST_WAVES",
    "Army",
    "Assault",
    "LandBattle",
    "Outcome",
    "PayDay",
    "Plan",
    "Siege",
    "Situation",
    "Unit",
    "Wave",
    "enlisting_cost",
    "fight",
    "harried",
    "mix",
    "pay_day",
    "recruiting_cost",
    "share_wages",
    "wages_due",
]
