"""The table of repairs: hull, rigging, recruits, copper and careening; and moving men."""

from decimal import Decimal
from fractions import Fraction

from rules.campaign.dockyard.bill import Bill
from rules.campaign.dockyard.works import MoveMen
from rules.campaign.money import half_up, points
from rules.campaign.ships import Navy, Ship, Slot
from rules.campaign.ships.wear import FRESH_FROM_THE_YARD
from rules.refusals import Refusal

RIGGING = {0: (Slot.LIGHT, 2000), 1: (Slot.MEDIUM, 1500), 2: (Slot.SERIOUS, 1000), 3: (Slot.SERIOUS, 1000)}
"""By masts lost: the slot, and what the mainmast's points are divided by to give the cost."""
ENLISTING = {25: Slot.LIGHT, 50: Slot.MEDIUM, 75: Slot.SERIOUS, 100: Slot.SERIOUS}
GROUP = 25
PRICE_OF_A_GROUP = Decimal("0.100")


def hull_bill(ship: Ship) -> Bill:
    if ship.wrecked:
        return Bill(Slot.SERIOUS, points(Fraction(ship.design.hull, 1000)))
    return Bill(Slot.MEDIUM, points(Fraction(ship.design.hull - ship.hull, 2000)))


def rigging_bill(ship: Ship) -> Bill:
    slot, divisor = RIGGING[ship.masts_lost]
    return Bill(slot, points(Fraction(ship.design.mainmast, divisor)))


def enlisting_bill(nominal: int, capacity: int) -> Bill:
    """Each group costs the same, however few men a low merchant capacity puts in it."""
    groups = nominal // GROUP
    return Bill(ENLISTING[nominal], groups * PRICE_OF_A_GROUP, men=groups * half_up(Fraction(GROUP * capacity, 100)))


def cleaning_bill(ship: Ship, *, copper: bool) -> Bill:
    slot, divisor = (Slot.SERIOUS, 20_000) if copper else (Slot.MEDIUM, 100_000)
    return Bill(slot, points(Fraction(ship.design.hull, divisor)))


def repair_hull(ship: Ship) -> Bill:
    if ship.hull == ship.design.hull and not ship.crippled:
        raise Refusal("dockyard-hull-sound", ship=ship.name)
    if ship.useless:
        raise Refusal("dockyard-clean-first", ship=ship.name)
    bill = hull_bill(ship)
    ship.hull, ship.crippled = ship.design.hull, False
    return bill


def repair_rigging(ship: Ship) -> Bill:
    if not ship.needs_rigging:
        raise Refusal("dockyard-rigging-sound", ship=ship.name)
    bill = rigging_bill(ship)
    ship.masts_lost, ship.topgallants_lost, ship.rigging_damaged = 0, 0, False
    return bill


def enlist(ship: Ship, nominal: int, capacity: int) -> Bill:
    if nominal not in ENLISTING:
        raise Refusal("dockyard-enlist-size", men=nominal)
    bill = enlisting_bill(nominal, capacity)
    if bill.men == 0:
        raise Refusal("dockyard-no-recruits")
    _embark(ship, bill.men, Fraction(0))
    return bill


def copper(ship: Ship) -> Bill:
    ship.coppered, ship.speed_lost, ship.turning_lost, ship.age = True, 0, 0, FRESH_FROM_THE_YARD
    return cleaning_bill(ship, copper=True)


def careen(ship: Ship) -> Bill:
    ship.speed_lost, ship.turning_lost, ship.age = max(0, ship.speed_lost - 1), max(0, ship.turning_lost - 1), 0
    return cleaning_bill(ship, copper=False)


def move_men(navy: Navy, work: MoveMen) -> Bill:
    if work.men < 1:
        raise Refusal("dockyard-none-asked")
    if work.source is None:
        if work.men > navy.stores.men:
            raise Refusal("dockyard-pool-short", men=navy.stores.men)
        navy.stores.men -= work.men
        experience = navy.stores.experience
    else:
        source = navy.ships[work.source]
        if work.men > source.crew:
            raise Refusal("dockyard-crew-short", ship=source.name, men=source.crew)
        source.crew -= work.men
        experience = source.experience
    if work.target is None:
        navy.stores.add_men(work.men, experience)
    else:
        _embark(navy.ships[work.target], work.men, experience)
    return Bill(Slot.LIGHT, men=work.men)


def _embark(ship: Ship, men: int, experience: Fraction) -> None:
    if men > ship.free_berths:
        raise Refusal("dockyard-no-berths", ship=ship.name, men=men, berths=ship.free_berths)
    ship.take_aboard(men, experience)
