"""Navigability lost to age, idleness and damage."""

from collections.abc import Collection
from enum import StrEnum

from pydantic import BaseModel

from rules.campaign.ships.navy import Navy
from rules.campaign.ships.ship import WRECKED_HULL, Ship

FOUL_AFTER = 2
"""Turns from building or cleaning."""
FRESH_FROM_THE_YARD = -1
"""The age of a ship launched or coppered at the end of a turn: that turn is not counted against it."""


class Wear(StrEnum):
    AS_WRITTEN = "as-written"
    SLOW = "slow"
    """A point every second turn, however worn the ship already is."""
    OFF = "off"


class Decay(StrEnum):
    SLOWER = "slower"
    USELESS = "useless"
    DESTROYED = "destroyed"


class Worn(BaseModel, frozen=True, extra="forbid"):
    ship: Ship
    """As it is left."""
    decay: Decay


def lose_navigability(ship: Ship) -> None:
    """One point, from speed unless the ship turns better than it sails."""
    if ship.speed >= ship.turning:
        ship.speed_lost += 1
    else:
        ship.turning_lost += 1
    if ship.useless:
        ship.hull = min(ship.hull, WRECKED_HULL)


def age_ships(navy: Navy, idle: Collection[int], wear: Wear) -> list[Worn]:
    """Pass from one turn to the next: ships wear, the rotten ones go, and the dockyard's slots are free again.

    `idle` holds the ships that were blockaded or in no fleet; those of them in the dockyard do not count as idle.
    """
    worn = []
    for ship in list(navy.ships.values()):
        decay = _live_a_turn(ship, ship.id in idle, wear)
        ship.slot, ship.transfer_only, ship.regunned = None, False, False
        if decay:
            worn.append(Worn(ship=ship.model_copy(), decay=decay))
        if decay is Decay.DESTROYED:
            del navy.ships[ship.id]
    return worn


def forecast(ship: Ship, wear: Wear, *, idle: bool = False) -> Decay | None:
    """What the end of this turn will do to the ship as it stands."""
    return _live_a_turn(ship.model_copy(), idle, wear)


def wear_warnings(navy: Navy, wear: Wear, blockaded: Collection[int] = ()) -> list[Worn]:
    """The ships that will be useless or destroyed next turn unless cleaned in this one.

    A ship that is `blockaded` or cannot join a fleet is taken to lie idle, and any other to sail.
    """
    worn = (ship for ship in navy.ships.values() if ship.speed_lost or ship.turning_lost)
    fates = ((ship, forecast(ship, wear, idle=ship.id in blockaded or not ship.can_defend)) for ship in worn)
    return [Worn(ship=ship.model_copy(), decay=decay) for ship, decay in fates if decay and decay is not Decay.SLOWER]


def _live_a_turn(ship: Ship, idle: bool, wear: Wear) -> Decay | None:
    if ship.building or wear is Wear.OFF:
        return None
    was_useless, lost_before = ship.useless, ship.speed_lost + ship.turning_lost
    for _ in range(2 if idle and not ship.in_dock and ship.age != FRESH_FROM_THE_YARD else 1):
        ship.age += 1
        if _fouls(ship, wear):
            lose_navigability(ship)
    if ship.rotten:
        return Decay.DESTROYED
    if ship.useless and not was_useless:
        return Decay.USELESS
    return Decay.SLOWER if ship.speed_lost + ship.turning_lost > lost_before else None


def _fouls(ship: Ship, wear: Wear) -> bool:
    if wear is Wear.SLOW:
        return ship.age > 0 and ship.age % FOUL_AFTER == 0
    return ship.age >= FOUL_AFTER or ship.speed_lost + ship.turning_lost > 0
