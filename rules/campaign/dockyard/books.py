"""Taking on works one at a time, within the slots and the money."""

from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from pydantic import BaseModel

from rules.campaign.dockyard import artillery, repairs
from rules.campaign.dockyard.bill import Bill, longer
from rules.campaign.dockyard.carronades import carronade_phase, fit_carronades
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
    Subject,
    Work,
    ships_of,
    subject,
)
from rules.campaign.money import NOTHING
from rules.campaign.ships import Catalogue, Navy, Ship, Slot
from rules.campaign.ships.purchase import check_name, check_room, codes_are_full
from rules.refusals import Refusal

SERIOUS_SLOTS = 3
MINOR_SLOTS = 5
"""Light and medium repairs together."""
TURNS_TO_BUILD = 2


@dataclass(frozen=True)
class Yard:
    """What the dockyard needs to know of its nation's position."""

    catalogue: Catalogue
    capacity: int = 100
    """Merchant capacity, in per cent."""
    funds: Decimal | None = None
    """None leaves it to the caller to refuse overspending."""
    blockaded: Collection[int] = ()
    """Ships locked in their port."""
    blockading: Collection[int] = ()
    """Ships that stay off an enemy's."""


class Job(BaseModel, frozen=True, extra="forbid"):
    """A work that the dockyard takes on."""

    work: Work
    ships: tuple[str, ...]
    """The names of the ships concerned, a source before a target."""
    cost: Decimal
    slot: Slot | None
    """What this work alone needs. Its ship takes the longest of all its works."""
    men: int = 0
    """Enlisted, moved, landed from a ship paid off or lost with one scuttled, or given to a new one."""
    guns_bought: int = 0


class Books:
    """The works accepted so far, carried out on a copy of the navy."""

    def __init__(self, navy: Navy, yard: Yard) -> None:
        self.navy = _draft(navy, navy.ships)
        self.yard = yard
        self.cost = NOTHING
        self.slots = {ship.id: ship.slot for ship in navy.ships.values()}
        self._subjects: set[Subject] = set()
        self._opening = navy

    @cached_property
    def phase(self) -> int:
        """Of the conversion to carronades, as the turn opened."""
        return carronade_phase(self._opening)

    def accept(self, work: Work) -> Job:
        """Take on the whole work, or refuse it and change nothing."""
        ids = ships_of(work)
        self._check_ships(work, ids)
        names = (work.name,) if isinstance(work, Build) else tuple(self.navy.ships[ship].name for ship in ids)
        draft = _draft(self.navy, ids)
        bill = self._carry_out(work, draft)
        if refusal := self.shortfall(ids, bill):
            raise refusal
        slots = self._slots_with(ids, bill)
        for ship in draft.ships.keys() & ids:
            worked_on = draft.ships[ship]
            worked_on.transfer_only = _is_transfer(work, bill) and not worked_on.in_dock
            worked_on.slot = slots[ship]
        self.navy, self.slots, self.cost = draft, slots, self.cost + bill.cost
        self._subjects.add(subject(work))
        return Job(work=work, ships=names, cost=bill.cost, slot=bill.slot, men=bill.men, guns_bought=bill.guns_bought)

    def _check_ships(self, work: Work, ids: tuple[int, ...]) -> None:
        moving = isinstance(work, MoveMen | MoveGuns)
        if moving and len(set(ids)) < max(1, len(ids)):
            raise Refusal("dockyard-same-place")
        within_port = len(ids) == 2 and all(number in self.yard.blockaded for number in ids)
        for number in ids:
            ship = self.navy.ships.get(number)
            if ship is None or number not in self.slots:
                raise Refusal("dockyard-ship-gone", ship=number)
            if ship.building and not isinstance(work, PayOff):
                raise Refusal("dockyard-still-building", ship=ship.name)
            if number in self.yard.blockading:
                raise Refusal("dockyard-blockading", ship=ship.name)
            if number in self.yard.blockaded and not within_port and not (isinstance(work, PayOff) and work.scuttle):
                raise Refusal("dockyard-blockaded", ship=ship.name)
        if subject(work) in self._subjects:
            raise Refusal("dockyard-twice")

    def shortfall(self, ids: tuple[int, ...], bill: Bill) -> Refusal | None:
        """The slot or the money that is lacking for a work on these ships, if any."""
        serious, minor = _used(self._slots_with(ids, bill))
        if serious > SERIOUS_SLOTS:
            return Refusal("dockyard-no-serious-slot", limit=SERIOUS_SLOTS)
        if minor > MINOR_SLOTS:
            return Refusal("dockyard-no-minor-slot", limit=MINOR_SLOTS)
        if bill.cost and self.yard.funds is not None and bill.cost > (left := self.yard.funds - self.cost):
            return Refusal("dockyard-too-dear", cost=bill.cost, left=max(NOTHING, left))
        return None

    @property
    def used(self) -> tuple[int, int]:
        """The serious slots taken, and the others."""
        return _used(self.slots)

    def _slots_with(self, ids: tuple[int, ...], bill: Bill) -> dict[int, Slot | None]:
        return self.slots | {ship: longer(self.slots[ship], bill.slot) for ship in ids}

    def _carry_out(self, work: Work, navy: Navy) -> Bill:
        match work:
            case Build():
                return _build(navy, work, self.yard.catalogue)
            case Repair():
                return _repair(navy, work, self.yard.capacity)
            case Clean():
                return (repairs.copper if work.copper else repairs.careen)(navy.ships[work.ship])
            case MoveMen():
                return repairs.move_men(navy, work)
            case MoveGuns():
                return artillery.move_guns(navy, work)
            case BuyGuns():
                return artillery.buy_guns(navy.stores, work)
            case Rearm():
                return artillery.rearm(navy.ships[work.ship], navy.stores, work)
            case FitCarronades():
                return fit_carronades(navy.ships[work.ship], navy.stores, work, self.phase)
            case PayOff():
                return _pay_off(navy, work)


def _draft(navy: Navy, changing: Collection[int]) -> Navy:
    ships = navy.ships | {number: navy.ships[number].model_copy() for number in changing}
    return navy.model_copy(update={"ships": ships, "stores": navy.stores.model_copy()})


def _is_transfer(work: Work, bill: Bill) -> bool:
    """It only passes men or guns. Guns that have to be bought make it a repair."""
    mends = isinstance(work, Repair) and (work.hull or work.rigging or work.enlist)
    return not (mends or isinstance(work, Clean) or bill.guns_bought)


def _used(slots: dict[int, Slot | None]) -> tuple[int, int]:
    taken = list(slots.values())
    return taken.count(Slot.SERIOUS), taken.count(Slot.LIGHT) + taken.count(Slot.MEDIUM)


def _build(navy: Navy, work: Build, catalogue: Catalogue) -> Bill:
    design = catalogue.design(navy.nation, work.code)
    held = [ship.design for ship in navy.ships.values()]
    check_room(design, held, lifted=codes_are_full(catalogue, navy.nation, held))
    if navy.is_abroad(design):
        raise Refusal("ship-code-abroad", code=design.code, limit=design.limit or 0)
    check_name(work.name, taken=(ship.name for ship in navy.ships.values()))
    navy.add(Ship.new(design, work.name, experience=0)).building = TURNS_TO_BUILD
    return Bill(cost=design.price, men=design.crew)


def _repair(navy: Navy, work: Repair, capacity: int) -> Bill:
    ship, bill = navy.ships[work.ship], Bill()
    if work.hull:
        bill += repairs.repair_hull(ship)
    if work.rigging:
        bill += repairs.repair_rigging(ship)
    if work.enlist:
        bill += repairs.enlist(ship, work.enlist, capacity)
    if work.guns:
        bill += artillery.replace_lost_guns(ship, navy.stores)
    if bill.slot is None:
        raise Refusal("dockyard-repair-what", ship=ship.name)
    return bill


def _pay_off(navy: Navy, work: PayOff) -> Bill:
    """Its men and guns go to the port, which is a transfer like any other."""
    ship = navy.ships.pop(work.ship)
    if work.scuttle:
        return Bill(men=ship.crew)
    navy.stores.add_men(ship.crew, ship.experience)
    for battery in ship.batteries:
        navy.stores.add_guns(battery.count, battery.calibre, battery.piece)
    return Bill(Slot.LIGHT, men=ship.crew)
