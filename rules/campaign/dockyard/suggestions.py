"""The works that a careful captain would order this turn."""

from collections.abc import Iterator
from contextlib import suppress

from rules.campaign.dockyard.repairs import ENLISTING, recruits
from rules.campaign.dockyard.works import Clean, MoveMen, Repair, Work
from rules.campaign.dockyard.yard import Books, Yard
from rules.campaign.ships import Decay, Navy, Ship, Slot, Wear, forecast
from rules.refusals import Refusal


def suggest_works(navy: Navy, yard: Yard, wear: Wear) -> tuple[Work, ...]:
    """Legal together, within the slots and the funds, and the most urgent first."""
    books = Books(navy, yard)
    away = {*yard.blockaded, *yard.blockading}
    ships = [ship for ship in navy.ships.values() if not ship.building and ship.id not in away]
    ships.sort(key=lambda ship: (-ship.speed_lost - ship.turning_lost, -ship.design.hull))
    doomed = [ship for ship in ships if ship.useless or _doomed(ship, wear)]
    works: list[Work] = []

    def order_one_of(*choices: Work) -> None:
        for work in choices:
            with suppress(Refusal):
                works.append(books.accept(work).work)
                return

    for ship in doomed:
        order_one_of(*_cleanings(ship))
    for ship in sorted(ships, key=lambda ship: ship.can_attack):
        order_one_of(*_manning(books.navy.ships[ship.id], books.navy))
        order_one_of(*_repairs(books.navy.ships[ship.id], yard.capacity))
    for ship in ships:
        if ship not in doomed and ship.speed_lost + ship.turning_lost:
            order_one_of(*_cleanings(books.navy.ships[ship.id]))
    return tuple(works)


def _doomed(ship: Ship, wear: Wear) -> bool:
    return forecast(ship, wear, idle=not ship.can_defend) in (Decay.USELESS, Decay.DESTROYED)


def _cleanings(ship: Ship) -> list[Work]:
    """Careening is cheaper and quicker, but leaves wear beyond a point of each kind to grow again."""
    copper_first = max(ship.speed_lost, ship.turning_lost) > 1 or ship.slot is Slot.SERIOUS
    return [Clean(ship=ship.id, copper=copper) for copper in (copper_first, not copper_first)]


def _manning(ship: Ship, navy: Navy) -> Iterator[Work]:
    """From the pool; failing that, a ship that cannot sail draws on the one with most men to spare."""
    if 10 * ship.crew >= 9 * ship.design.crew:
        return
    if navy.stores.men:
        yield MoveMen(men=min(navy.stores.men, ship.design.crew - ship.crew), target=ship.id)
    elif (lacking := ship.design.minimum_crew - ship.crew) > 0:
        donors = [other for other in navy.ships.values() if other.spare_crew >= 2 * lacking]
        for donor in sorted(donors, key=lambda other: (other.slot is None, -other.spare_crew)):
            yield MoveMen(men=lacking, source=donor.id, target=ship.id)


def _repairs(ship: Ship, capacity: int) -> Iterator[Work]:
    """From all that the ship needs down to the least that is worth a slot; scratches wait for a ship already in."""
    design, docked = ship.design, ship.slot is not None
    hull = ship.hull < design.hull * (1 if docked else 0.9) and not ship.useless
    room = design.crew - ship.crew
    sizes = [size for size in reversed(ENLISTING) if 0 < recruits(size, capacity) <= room]
    if not (
        hull or ship.needs_rigging or docked or 10 * ship.crew < 9 * design.crew or 10 * ship.guns_lost > design.guns
    ):
        return
    if not (ship.slot is Slot.SERIOUS or ship.wrecked or ship.masts_lost > 1 or 2 * ship.crew < design.crew):
        sizes = [size for size in sizes if ENLISTING[size] is not Slot.SERIOUS]
    guns = ship.guns_lost > 0 and (ship.slot is Slot.SERIOUS or 10 * ship.guns_lost > design.guns)
    for with_hull, with_guns in dict.fromkeys([(hull, guns), (hull, False), (False, False)]):
        for size in (*sizes, 0):
            yield Repair(ship=ship.id, hull=with_hull, rigging=ship.needs_rigging, enlist=size, guns=with_guns)
