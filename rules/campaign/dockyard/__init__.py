"""Building, repairs, crews and guns."""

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

__all__ = [
    "Build",
    "BuyGuns",
    "Clean",
    "FitCarronades",
    "MoveGuns",
    "MoveMen",
    "PayOff",
    "Rearm",
    "Repair",
    "Work",
    "ships_of",
    "subject",
]
