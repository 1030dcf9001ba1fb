"""What the computer asks of the dockyard: upkeep first, then new ships, then better ones."""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import takewhile
from random import Random

from rules.campaign.dockyard import Build, BuyGuns, Clean, FitCarronades, PayOff, Rearm, Work, Yard, suggest_works
from rules.campaign.dockyard.books import Books
from rules.campaign.dockyard.carronades import places, short_battery
from rules.campaign.ships import Catalogue, Deck, Navy, Ship, Slot, Wear, fresh_name
from rules.campaign.ships.guns import CASTLES, LEVEL, long_calibre
from rules.campaign.ships.purchase import SHIPS_PER_CODE, may_add
from rules.refusals import Refusal

LARGEST_NAVY = 24
"""About as many ships as the dockyard's slots can keep clean."""
SAVINGS = Decimal(2)
"""Not spent on new ships or improvements, so that the next battle's damage can be repaired."""
HEAVIER_GUNS = {18: 24, 24: 36}
CARRONADES = {Deck.QUARTERDECK: 32, Deck.FORECASTLE: 32, Deck.POOP: 18}


def plan_works(
    navy: Navy, yard: Yard, wear: Wear, luck: Random, *, last: bool = False
) -> tuple[tuple[Work, ...], Books]:
    """The works, and the books that show the navy once they have begun. `last` is for the last turn."""
    assert yard.funds is not None
    funds, books, works = yard.funds, Books(navy, yard), []

    def order(work: Work) -> None:
        with suppress(Refusal):
            works.append(books.accept(work).work)

    def spare() -> Decimal:
        return funds - books.cost - SAVINGS

    if last:  # ships on the stocks count in the final standings, and nothing else that money buys does
        for design in sorted([*yard.catalogue.of(navy.nation)] * SHIPS_PER_CODE, key=lambda design: design.price):
            taken = (ship.name for ship in books.navy.ships.values())
            if design.price <= funds - books.cost:
                order(Build(name=fresh_name(yard.catalogue, design, taken), code=design.code))
        return tuple(works), books
    for work in _hulks(navy, funds):
        order(work)
    for work in suggest_works(books.navy, yard, wear):
        order(work)
    while build := _new_ship(books.navy, yard.catalogue, spare(), luck):
        works.append(books.accept(build).work)
    for work in takewhile(lambda _: spare() > 0, _improvements(books, luck)):
        order(work)
    return tuple(works), books


def _hulks(navy: Navy, funds: Decimal) -> list[Work]:
    """A wreck that it cannot afford to rebuild only takes up slots, and its men and guns are worth having."""
    wrecks = [ship for ship in navy.ships.values() if ship.wrecked]
    return [PayOff(ship=ship.id) for ship in wrecks if ship.design.price > funds]


def _new_ship(navy: Navy, catalogue: Catalogue, funds: Decimal, luck: Random) -> Build | None:
    """A frigate if it is short of scouts, or else a third or fourth rate, which can sail in any fleet."""
    held = [ship.design for ship in navy.ships.values()]
    if len(held) >= LARGEST_NAVY:
        return None
    allowed = [design for design in catalogue.of(navy.nation) if may_add(catalogue, design, held)]
    allowed = [design for design in allowed if not navy.is_abroad(design)]
    blind = 6 * sum(not design.of_the_line for design in held) < len(held)
    rates = (5, 6) if blind else (3, 4)
    wanted = [design for design in allowed if design.rate in rates] or allowed
    if not (affordable := [design for design in wanted if design.price <= funds]):
        return None
    design = luck.choice(affordable)
    return Build(name=fresh_name(catalogue, design, (ship.name for ship in navy.ships.values())), code=design.code)


def _improvements(books: Books, luck: Random) -> Iterator[Work]:
    """For ships that a serious repair keeps in the dockyard anyway, and for one more that can be spared."""
    afloat = [ship for ship in books.navy.ships.values() if not ship.building]
    docked = [ship for ship in afloat if ship.slot is Slot.SERIOUS]
    if len(afloat) > 8 and len(docked) < 2:
        docked.append(luck.choice(afloat))
    for ship in docked:
        if not ship.coppered or ship.age > 0:
            yield Clean(ship=ship.id, copper=True)
        yield from _carronades(ship, books.phase)
        yield from _heavier_battery(ship)
    yield from _spare_guns(books.navy)


def _carronades(ship: Ship, phase: int) -> Iterator[Work]:
    for deck, calibre in CARRONADES.items():
        carried = short_battery(ship.batteries, deck)
        if (count := places(ship.design, deck, calibre, phase)) > (carried.ports if carried else 0):
            # The pieces already on the deck are kept, and only the rest are bought.
            calibre = carried.calibre if carried and deck in CASTLES and carried.calibre in LEVEL else calibre
            yield FitCarronades(ship=ship.id, deck=deck, count=count, calibre=calibre)


def _heavier_battery(ship: Ship) -> Iterator[Work]:
    """Copper makes up for the speed that it costs."""
    calibre = long_calibre(ship.design.batteries, (Deck.FIRST,))
    if ship.coppered and ship.design.of_the_line and calibre in HEAVIER_GUNS:
        yield Rearm(ship=ship.id, deck=Deck.FIRST, calibre=HEAVIER_GUNS[calibre])


def _spare_guns(navy: Navy) -> Iterator[Work]:
    """Guns in store make a light repair of what would be a serious one."""
    needy = max(navy.ships.values(), key=lambda ship: ship.guns_lost, default=None)
    for battery in needy.batteries if needy else ():
        if (lacking := battery.lost - navy.stores.held(battery.calibre, battery.piece)) > 0:
            yield BuyGuns(count=lacking, calibre=battery.calibre, piece=battery.piece)
