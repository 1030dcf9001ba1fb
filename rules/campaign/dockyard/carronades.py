"""Where carronades and howitzers may stand, in the three phases of a navy's conversion."""

from rules.campaign.dockyard.artillery import check_calibre, mount
from rules.campaign.dockyard.bill import Bill
from rules.campaign.dockyard.works import FitCarronades
from rules.campaign.ships import Battery, Deck, Design, Navy, Piece, Ship, Stores
from rules.campaign.ships.guns import CASTLES, long_calibre
from rules.refusals import Refusal, Term

LONG_GUNS_KEPT = {
    1: {Deck.FORECASTLE: 2, Deck.QUARTERDECK: 6},
    2: {Deck.FORECASTLE: 0, Deck.QUARTERDECK: 0},
    3: {Deck.FORECASTLE: -2, Deck.QUARTERDECK: -2},
}
"""By phase. In the last, each deck takes a pair more than it has ports for."""
POOP = {18: 6, 24: 4}
POOP_OF_A_LARGE_SHIP = {18: 8, 24: 6, 36: 4}
"""How many fit, by the heaviest calibre."""


def carronade_phase(navy: Navy) -> int:
    """The next phase opens when at least half the ships afloat have filled their places in this one."""
    afloat = [ship for ship in navy.ships.values() if not ship.building]
    for phase in (1, 2):
        if not afloat or 2 * sum(_complete(ship, phase) for ship in afloat) < len(afloat):
            return phase
    return 3


def places(design: Design, deck: Deck, calibre: int, phase: int) -> int:
    """How many short pieces of this calibre the deck may carry."""
    if deck is Deck.POOP:
        table = POOP_OF_A_LARGE_SHIP if design.rate <= 2 else POOP if design.of_the_line else {}
        return next((count for heaviest, count in table.items() if calibre <= heaviest), 0)
    ports = _ports(design, deck)
    if deck not in CASTLES or not ports:
        return 0
    as_built = short_battery(design.batteries, deck)
    return max(ports - LONG_GUNS_KEPT[phase][deck], as_built.count if as_built else 0)


def short_battery(batteries: tuple[Battery, ...], deck: Deck) -> Battery | None:
    return next((battery for battery in batteries if battery.deck is deck and not battery.long), None)


def fit_carronades(ship: Ship, stores: Stores, work: FitCarronades, phase: int) -> Bill:
    _check(ship, work, phase)
    batteries = [battery for battery in ship.batteries if battery.deck is not work.deck]
    if work.count:
        batteries.append(Battery(deck=work.deck, count=work.count, calibre=work.calibre, piece=work.piece))
    # A battery with no guns left stays listed, so that its calibre is known if they return.
    if calibre := long_calibre(ship.batteries, CASTLES if work.deck in CASTLES else (work.deck,)):
        count = max(0, _ports(ship.design, work.deck) - work.count)
        batteries.append(Battery(deck=work.deck, count=count, calibre=calibre))
    if {new for new in batteries if new.ports} == {old for old in ship.batteries if old.ports}:
        raise Refusal("dockyard-guns-unchanged", ship=ship.name)
    return mount(ship, stores, batteries)


def _check(ship: Ship, work: FitCarronades, phase: int) -> None:
    if work.deck not in (*CASTLES, Deck.POOP) or work.piece is Piece.GUN:
        raise Refusal("dockyard-carronade-deck")
    if work.count < 0:
        raise Refusal("dockyard-none-asked")
    if work.count == 0:
        return
    check_calibre(work.calibre)
    if work.count <= (most := places(ship.design, work.deck, work.calibre, phase)):
        return
    deck = Term("deck", work.deck)
    if work.count <= places(ship.design, work.deck, work.calibre, phase=3):
        raise Refusal("dockyard-carronade-phase", ship=ship.name, deck=deck, most=most)
    raise Refusal("dockyard-carronade-places", ship=ship.name, deck=deck, most=most, calibre=work.calibre)


def _complete(ship: Ship, phase: int) -> bool:
    for deck in (*CASTLES, Deck.POOP):
        battery = short_battery(ship.batteries, deck)
        count, calibre = (battery.count, battery.calibre) if battery else (0, 0)
        if count < places(ship.design, deck, calibre, phase):
            return False
    return True


def _ports(design: Design, deck: Deck) -> int:
    return sum(battery.count for battery in design.batteries if battery.deck is deck)
