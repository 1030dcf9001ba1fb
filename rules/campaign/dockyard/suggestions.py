"""The works that a careful captain would order this turn."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from rules.campaign.dockyard.bill import Bill
from rules.campaign.dockyard.books import MINOR_SLOTS, SERIOUS_SLOTS, Books, Yard
from rules.campaign.dockyard.repairs import ENLISTING, cleaning_bill, enlisting_bill, hull_bill, rigging_bill
from rules.campaign.dockyard.works import Clean, MoveMen, Repair, Work, ships_of
from rules.campaign.ships import Decay, Navy, Quality, Ship, Slot, Stores, Wear, forecast
from rules.refusals import Refusal

SOUND_ENOUGH = 0.9
"""The share of its hull, men or guns with which a ship is not worth a slot."""
LEAST_CREW_LEFT = 0.65
"""Of its complement, in a ship that gives men to another."""

Choices = Iterable[tuple[Work, Bill]]
"""The best first, each with the least that it will take, so that most can be passed over without being tried."""


def suggest_works(navy: Navy, yard: Yard, wear: Wear) -> tuple[Work, ...]:
    """Legal together, within the slots and the funds, and the most urgent first."""
    books = Books(navy, yard)
    away = {*yard.blockaded, *yard.blockading}
    ships = [ship for ship in navy.ships.values() if not ship.building and ship.id not in away]
    ships.sort(key=lambda ship: (-_urgency(ship), -ship.design.hull))
    doomed = [ship.id for ship in ships if ship.useless or _doomed(ship, wear)]
    works: list[Work] = []

    def order_one_of(choices: Choices) -> None:
        for work, bill in choices:
            if not books.shortfall(ships_of(work), bill):
                with suppress(Refusal):
                    works.append(books.accept(work).work)
                    return

    def with_a_slot(ids: Iterable[int]) -> Iterator[int]:
        return (ship for ship in ids if books.slots[ship] or books.used != (SERIOUS_SLOTS, MINOR_SLOTS))

    for number in with_a_slot(doomed):
        order_one_of(_cleanings(books.navy.ships[number]))
    for number in with_a_slot(ship.id for ship in ships):
        order_one_of(_repairs(books.navy.ships[number], books.navy.stores, yard.capacity))
        if number not in doomed and _due_for_cleaning(books.navy.ships[number], wear):
            order_one_of(_cleanings(books.navy.ships[number]))
        order_one_of(_manning(books.navy.ships[number], books.navy))
    return tuple(works)


def _urgency(ship: Ship) -> float:
    """In points of wear. A ship that cannot sail wears twice as fast."""
    return ship.speed_lost + ship.turning_lost + (not ship.can_defend) + (1 - ship.hull / ship.design.hull)


def _due_for_cleaning(ship: Ship, wear: Wear) -> bool:
    """Before any wear shows, it is worth doing only if a repair already takes the time."""
    in_dock = ship.slot in (Slot.MEDIUM, Slot.SERIOUS)
    return ship.speed_lost + ship.turning_lost > 0 or (in_dock and ship.age > 0 and wear is not Wear.OFF)


def _doomed(ship: Ship, wear: Wear) -> bool:
    return forecast(ship, wear, idle=not ship.can_defend) in (Decay.USELESS, Decay.DESTROYED)


def _cleanings(ship: Ship) -> Choices:
    """Careening is cheaper and quicker, but leaves wear beyond a point of each kind to grow again."""
    copper_first = max(ship.speed_lost, ship.turning_lost) > 1 or ship.slot is Slot.SERIOUS
    for copper in (copper_first, not copper_first):
        yield Clean(ship=ship.id, copper=copper), cleaning_bill(ship, copper=copper)


def _manning(ship: Ship, navy: Navy) -> Choices:
    """From the pool; failing that, a ship that cannot sail draws on the greenest crew that would stay fit to fight."""
    if ship.crew >= SOUND_ENOUGH * ship.design.crew:
        return
    if navy.stores.men:
        yield MoveMen(men=min(navy.stores.men, ship.design.crew - ship.crew), target=ship.id), Bill(Slot.LIGHT)
    elif (lacking := ship.design.minimum_crew - ship.crew) > 0:
        donors = [other for other in navy.ships.values() if _can_spare(other, lacking)]
        for donor in sorted(donors, key=lambda other: (other.experience, other.slot is None, other.design.hull)):
            yield MoveMen(men=lacking, source=donor.id, target=ship.id), Bill(Slot.LIGHT)


def _can_spare(ship: Ship, men: int) -> bool:
    """Veterans and the great ships keep their men, who are worth more there than in a prize."""
    prized = ship.quality in (Quality.VETERAN, Quality.ELITE) or ship.design.rate <= 2
    return not prized and not ship.building and ship.crew - men >= LEAST_CREW_LEFT * ship.design.crew


def _repairs(ship: Ship, stores: Stores, capacity: int) -> Choices:
    """From all that the ship needs down to the least that is worth a slot; scratches wait for a ship already in."""
    design, docked = ship.design, ship.slot is not None
    hull = ship.hull < design.hull * (1 if docked else SOUND_ENOUGH) and not ship.useless
    disarmed = ship.guns_lost > (1 - SOUND_ENOUGH) * design.guns
    if not (hull or disarmed or docked or ship.needs_rigging or ship.crew < SOUND_ENOUGH * design.crew):
        return
    guns = disarmed or (ship.slot is Slot.SERIOUS and ship.guns_lost > 0)
    rigging = rigging_bill(ship) if ship.needs_rigging else Bill()
    recruits = _recruits(ship, capacity)
    for with_hull, with_guns in dict.fromkeys([(hull, guns), (hull, False), (False, False)]):
        bill = rigging + hull_bill(ship) if with_hull else rigging
        if with_guns:
            in_store = all(stores.held(battery.calibre, battery.piece) >= battery.lost for battery in ship.batteries)
            bill += Bill(Slot.LIGHT if in_store else Slot.SERIOUS)
        for size, enlisting in recruits.items():
            if size or bill.slot:
                work = Repair(ship=ship.id, hull=with_hull, rigging=ship.needs_rigging, enlist=size, guns=with_guns)
                yield work, bill + enlisting


def _recruits(ship: Ship, capacity: int) -> dict[int, Bill]:
    """The numbers worth enlisting, down to none. Men alone make a repair serious only if half the crew is missing."""
    serious = ship.slot is Slot.SERIOUS or ship.wrecked or ship.masts_lost > 1 or 2 * ship.crew < ship.design.crew
    sizes = [size for size in reversed(ENLISTING) if serious or ENLISTING[size] is not Slot.SERIOUS]
    bills = {size: enlisting_bill(size, capacity) for size in sizes}
    return {size: bill for size, bill in bills.items() if 0 < bill.men <= ship.design.crew - ship.crew} | {0: Bill()}
