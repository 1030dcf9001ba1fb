"""Buying guns, moving them, and changing the calibre of a battery."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction

from rules.campaign.dockyard.bill import Bill
from rules.campaign.dockyard.works import BuyGuns, MoveGuns, Rearm
from rules.campaign.money import points
from rules.campaign.ships import Battery, Deck, Guns, Navy, Piece, Ship, Slot, Stores
from rules.campaign.ships.guns import BATTERIES, LEVEL, long_calibre
from rules.refusals import Refusal, Term

MAX_ORDER = 1000
_DECKS = tuple(Deck)


def price(count: int, calibre: int) -> Decimal:
    return points(Fraction(count * calibre, 1000))


def check_calibre(calibre: int) -> None:
    if calibre not in LEVEL:
        raise Refusal("dockyard-calibre-unknown", calibre=calibre, calibres=list(LEVEL))


def buy_guns(stores: Stores, work: BuyGuns) -> Bill:
    check_calibre(work.calibre)
    if not 1 <= work.count <= MAX_ORDER:
        raise Refusal("dockyard-gun-order", limit=MAX_ORDER)
    stores.on_order += (Guns(count=work.count, calibre=work.calibre, piece=work.piece),)
    return Bill(cost=price(work.count, work.calibre), guns_bought=work.count)


def mount(ship: Ship, stores: Stores, batteries: list[Battery]) -> Bill:
    """Give the ship this armament. What comes off goes to the stores; what they lack is bought, a serious repair."""
    wanted: Counter[tuple[int, Piece]] = Counter()
    for sign, armament in ((+1, batteries), (-1, ship.batteries)):
        for battery in armament:
            wanted[battery.calibre, battery.piece] += sign * battery.count
    bill = Bill(Slot.LIGHT)
    for (calibre, piece), count in wanted.items():
        if drawn := min(count, stores.held(calibre, piece)):
            stores.add_guns(-drawn, calibre, piece)
        if bought := count - drawn:
            bill += Bill(Slot.SERIOUS, price(bought, calibre), guns_bought=bought)
    ship.batteries = tuple(sorted(batteries, key=lambda battery: (_DECKS.index(battery.deck), not battery.long)))
    ship.regunned = True
    return bill


def replace_lost_guns(ship: Ship, stores: Stores) -> Bill:
    if not ship.guns_lost:
        raise Refusal("dockyard-guns-complete", ship=ship.name)
    return mount(ship, stores, [_carrying(battery, battery.ports) for battery in ship.batteries])


def rearm(ship: Ship, stores: Stores, work: Rearm) -> Bill:
    check_calibre(work.calibre)
    decks = next((decks for decks in BATTERIES if work.deck in decks), ())
    changing = [battery for battery in ship.batteries if battery.long and battery.deck in decks]
    original = long_calibre(ship.design.batteries, decks)
    if original is None or not any(battery.ports for battery in changing):
        raise Refusal("dockyard-no-battery", ship=ship.name, deck=Term("deck", work.deck))
    check_calibre(original)
    if changing[0].calibre == work.calibre:
        raise Refusal("dockyard-guns-unchanged", ship=ship.name)
    if LEVEL[work.calibre] > LEVEL[original] + 1:
        heaviest = max(calibre for calibre in LEVEL if LEVEL[calibre] <= LEVEL[original] + 1)
        raise Refusal("dockyard-calibre-too-heavy", ship=ship.name, original=original, heaviest=heaviest)
    kept = [battery for battery in ship.batteries if battery not in changing]
    return mount(
        ship, stores, kept + [Battery(deck=old.deck, count=old.ports, calibre=work.calibre) for old in changing]
    )


def move_guns(navy: Navy, work: MoveGuns) -> Bill:
    if work.count < 1:
        raise Refusal("dockyard-none-asked")
    if work.source is not None:
        _land(navy.ships[work.source], navy.stores, work)
    if work.target is not None:
        _ship(navy.ships[work.target], navy.stores, work)
    return Bill(Slot.LIGHT)


def _land(ship: Ship, stores: Stores, work: MoveGuns) -> None:
    """From the highest deck down."""
    left, batteries = work.count, []
    for battery in reversed(ship.batteries):
        taken = min(left, battery.count) if _is(battery, work.calibre, work.piece) else 0
        left -= taken
        batteries.append(_carrying(battery, battery.count - taken))
    if left:
        piece = Term("piece", work.piece)
        raise Refusal("dockyard-guns-short", ship=ship.name, count=work.count - left, calibre=work.calibre, piece=piece)
    mount(ship, stores, batteries)


def _ship(ship: Ship, stores: Stores, work: MoveGuns) -> None:
    """From the lowest deck up."""
    piece = Term("piece", work.piece)
    if (held := stores.held(work.calibre, work.piece)) < work.count:
        raise Refusal("dockyard-stores-short", count=held, calibre=work.calibre, piece=piece)
    left, batteries = work.count, []
    for battery in ship.batteries:
        given = min(left, battery.lost) if _is(battery, work.calibre, work.piece) else 0
        left -= given
        batteries.append(_carrying(battery, battery.count + given))
    if left:
        raise Refusal("dockyard-no-ports", ship=ship.name, count=work.count - left, calibre=work.calibre, piece=piece)
    mount(ship, stores, batteries)


def _is(battery: Battery, calibre: int, piece: Piece) -> bool:
    return battery.calibre == calibre and battery.piece is piece


def _carrying(battery: Battery, count: int) -> Battery:
    return battery.model_copy(update={"count": count, "lost": battery.ports - count})
