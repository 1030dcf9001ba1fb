"""Designs, ships, crews and wear."""

from rules.campaign.ships.catalogue import Catalogue, Design, find_nation, match_nation
from rules.campaign.ships.crews import Quality
from rules.campaign.ships.guns import Battery, Deck, Guns, Piece
from rules.campaign.ships.navy import Navy, Stores
from rules.campaign.ships.ship import Ship, Slot, Unfit
from rules.campaign.ships.wear import Decay, Wear, Worn, age_ships, forecast, wear_warnings

__all__ = [
    "Battery",
    "Catalogue",
    "Decay",
    "Deck",
    "Design",
    "Guns",
    "Navy",
    "Piece",
    "Quality",
    "Ship",
    "Slot",
    "Stores",
    "Unfit",
    "Wear",
    "Worn",
    "age_ships",
    "find_nation",
    "forecast",
    "match_nation",
    "wear_warnings",
]
