"""Building, repairs, crews and guns."""

from rules.campaign.dockyard.books import MINOR_SLOTS, SERIOUS_SLOTS, Job, Yard
from rules.campaign.dockyard.suggestions import suggest_works
from rules.campaign.dockyard.works import (
    Build,
    BuyGuns,
    Clean,
    FitCarronades,
    MoveGuns,
    MoveMen,
    PayOff,
    Rearm,
    Repair,
    Work,
    ships_of,
    subject,
)
from rules.campaign.dockyard.yard import Estimate, Finished, estimate, finish_works, start_works

__all__ = [
    "MINOR_SLOTS",
    "SERIOUS_SLOTS",
    "Build",
    "BuyGuns",
    "Clean",
    "Estimate",
    "Finished",
    "FitCarronades",
    "Job",
    "MoveGuns",
    "MoveMen",
    "PayOff",
    "Rearm",
    "Repair",
    "Work",
    "Yard",
    "estimate",
    "finish_works",
    "ships_of",
    "start_works",
    "subject",
    "suggest_works",
]
