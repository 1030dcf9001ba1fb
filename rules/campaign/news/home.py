"""Dispatches from the metropolis: the dockyard, the treasury and the spies."""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from rules.campaign.deals import Deal
from rules.campaign.dockyard import Job
from rules.campaign.events import Dispatch
from rules.campaign.nations import Entry, Loss, ShipName
from rules.campaign.ships import Guns, Ship, Worn
from rules.refusals import Refusal, Term


class FleetBought(Dispatch, frozen=True):
    ships: tuple[Ship, ...]
    treasury: Decimal


class DefaultOrdersUsed(Dispatch, frozen=True):
    pass


class OrderDropped(Dispatch, frozen=True):
    """An order that was good when it was saved and could no longer be carried out."""

    rule: str
    facts: dict[str, int | str | Term | tuple[int | str | Term, ...]]
    amounts: dict[str, Decimal]
    """Kept apart, because JSON would bring them back as text."""

    @property
    def refusal(self) -> Refusal:
        return Refusal(self.rule, **self.facts, **self.amounts)


class DealClosed(Dispatch, frozen=True):
    """Told to both sides."""

    deal: Deal
    defaulter: str | None
    """The side that could not deliver, so that nothing changed hands."""


class WorksBegun(Dispatch, frozen=True):
    jobs: tuple[Job, ...]


class WorksFinished(Dispatch, frozen=True):
    launched: tuple[Ship, ...]
    repaired: tuple[Ship, ...]
    delivered: tuple[Guns, ...]


class ShipsWore(Dispatch, frozen=True):
    worn: tuple[Worn, ...]
    at_risk: tuple[Worn, ...]
    """What the coming turn will do to ships that are not cleaned."""
    troops_lost: int
    """Aboard those destroyed."""


class AccountsClosed(Dispatch, frozen=True):
    opening: Decimal
    entries: tuple[Entry, ...]
    closing: Decimal
    rank: int
    capacity: int
    bases: int


class ListedShip(BaseModel, frozen=True, extra="forbid"):
    name: str
    guns: int
    status: Literal["afloat", "repairing", "building"]


class SpiesReported(Dispatch, frozen=True):
    target: str
    attack: tuple[ShipName, ...]
    relief: tuple[ShipName, ...]
    defence: tuple[ShipName, ...]
    lost: tuple[Loss, ...]
    prizes: tuple[ShipName, ...]
    damaged: tuple[ShipName, ...]
    ships: tuple[ListedShip, ...]
    treasury: Decimal
    capacity: int
    bases: int


class SpiesLost(Dispatch, frozen=True):
    target: str


class SpiesCaught(Dispatch, frozen=True):
    """What its counter-espionage found, which may be nobody."""

    senders: tuple[str, ...]


class Change(BaseModel, frozen=True, extra="forbid"):
    what: str
    """A field of the ship, the troops or the nation; or ship, guns, sailors or soldiers for what came or went."""
    before: str
    after: str


class Edited(Dispatch, frozen=True):
    """The game master changed something of this nation's."""

    reason: str
    ship: ShipName | None = None
    place: str | None = None
    other: str | None = None
    """The other nation in a transfer."""
    changes: tuple[Change, ...]
