"""A turn in the dockyard: checking and pricing the works, beginning them, and finishing them."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from pydantic import BaseModel

from rules.campaign.dockyard.books import Books, Job, Yard
from rules.campaign.dockyard.works import (
    Work,
)
from rules.campaign.ships import Guns, Navy, Ship, Slot
from rules.campaign.ships.wear import FRESH_FROM_THE_YARD
from rules.refusals import Refusal


@dataclass(frozen=True)
class Estimate:
    navy: Navy
    """With the works begun."""
    jobs: list[Job]
    refused: list[tuple[Work, Refusal]]
    cost: Decimal
    serious: int
    minor: int


class Finished(BaseModel, frozen=True, extra="forbid"):
    launched: tuple[Ship, ...]
    repaired: tuple[Ship, ...]
    delivered: tuple[Guns, ...]


def estimate(navy: Navy, works: Sequence[Work], yard: Yard) -> Estimate:
    """Check and price `works`, changing nothing. Slots and money go to them in the order given."""
    books = Books(navy, yard)
    jobs: dict[int, Job] = {}
    refused: dict[int, Refusal] = {}
    waiting = list(range(len(works)))
    # A work may rely on one written after it, such as guns landed from another ship, so the refused get another try.
    while waiting:
        refused = {}
        for index in waiting:
            try:
                jobs[index] = books.accept(works[index])
            except Refusal as refusal:
                refused[index] = refusal
        waiting = list(refused) if len(refused) < len(waiting) else []
    faults = [(works[index], refusal) for index, refusal in refused.items()]
    return Estimate(books.navy, [jobs[index] for index in sorted(jobs)], faults, books.cost, *books.used)


def start_works(navy: Navy, works: Sequence[Work], yard: Yard) -> Estimate:
    """Before the fleets sail. Every repair takes effect now; its slot says when the ship may leave."""
    begun = estimate(navy, works, yard)
    navy.ships, navy.stores, navy.last_id = begun.navy.ships, begun.navy.stores, begun.navy.last_id
    return begun


def finish_works(navy: Navy) -> Finished:
    """After the battles: new ships are launched, serious repairs end and guns are delivered."""
    launched = []
    for ship in navy.ships.values():
        if ship.building == 1:
            ship.age = FRESH_FROM_THE_YARD
            launched.append(ship)
        ship.building = max(0, ship.building - 1)
    delivered, navy.stores.on_order = navy.stores.on_order, ()
    for guns in delivered:
        navy.stores.add_guns(guns.count, guns.calibre, guns.piece)
    return Finished(
        launched=tuple(ship.model_copy() for ship in launched),
        repaired=tuple(ship.model_copy() for ship in navy.ships.values() if ship.slot is Slot.SERIOUS),
        delivered=delivered,
    )
