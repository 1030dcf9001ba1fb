"""Designs, ships, crews and wear."""

from rules.campaign.ships.catalogue import Catalogue, Design, find_nation, match_nation
from rules.campaign.ships.catalogue_sheet import bundled_catalogue, read_catalogue
from rules.campaign.ships.crews import Quality
from rules.campaign.ships.guns import Battery, Deck, Guns, Piece
from rules.campaign.ships.navy import Navy, Stores
from rules.campaign.ships.proposal import fresh_name, propose_fleet
from rules.campaign.ships.purchase import STARTING_POINTS, Purchase, buy_fleet, check_fleet, fleet_cost
from rules.campaign.ships.ship import Ship, Slot, Unfit
from rules.campaign.ships.wear import Decay, Wear, Worn, age_ships, forecast, wear_warnings

__all__ = [
    "STARTING_POINTS",
    "Battery",
    "Catalogue",
    "Decay",
    "Deck",
    "Design",
    "Guns",
    "Navy",
    "Piece",
    "Purchase",
    "Quality",
    "Ship",
    "Slot",
    "Stores",
    "Unfit",
    "Wear",
    "Worn",
    "age_ships",
    "bundled_catalogue",
    "buy_fleet",
    "check_fleet",
    "find_nation",
    "fleet_cost",
    "forecast",
    "fresh_name",
    "match_nation",
    "propose_fleet",
    "read_catalogue",
    "wear_warnings",
]
