"""What a captain may ask of the dockyard. Ships are named by their id."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from rules.campaign.ships import Deck, Piece
from rules.reading import fold

Subject = tuple[str | int | None, ...]
"""A later work replaces an earlier one on the same subject."""


class _Work(BaseModel, frozen=True, extra="forbid"):
    pass


class Build(_Work, frozen=True):
    work: Literal["build"] = "build"
    name: str
    code: str


class Repair(_Work, frozen=True):
    work: Literal["repair"] = "repair"
    ship: int
    hull: bool = False
    rigging: bool = False
    enlist: int = 0
    """25, 50, 75 or 100 men, before merchant capacity."""
    guns: bool = False
    """Fill every empty port, from the stores or by purchase."""


class Clean(_Work, frozen=True):
    """Careen a ship, or copper it."""

    work: Literal["clean"] = "clean"
    ship: int
    copper: bool = False


class MoveMen(_Work, frozen=True):
    """A source or target of None is the port's pool."""

    work: Literal["move-men"] = "move-men"
    men: int
    source: int | None = None
    target: int | None = None


class MoveGuns(_Work, frozen=True):
    """A source or target of None is the stores. The guns go into empty ports of their own calibre."""

    work: Literal["move-guns"] = "move-guns"
    count: int
    calibre: int
    piece: Piece = Piece.GUN
    source: int | None = None
    target: int | None = None


class BuyGuns(_Work, frozen=True):
    work: Literal["buy-guns"] = "buy-guns"
    count: int
    calibre: int
    piece: Piece = Piece.GUN


class Rearm(_Work, frozen=True):
    """Change the calibre of a battery's long guns. The quarterdeck and the forecastle change together."""

    work: Literal["rearm"] = "rearm"
    ship: int
    deck: Deck
    calibre: int


class FitCarronades(_Work, frozen=True):
    """Make `count` the number of carronades or howitzers on a deck; with fewer than before, long guns return."""

    work: Literal["carronades"] = "carronades"
    ship: int
    deck: Deck
    count: int
    calibre: int
    piece: Piece = Piece.CARRONADE


class PayOff(_Work, frozen=True):
    work: Literal["pay-off"] = "pay-off"
    ship: int
    scuttle: bool = False
    """Its men and guns are lost with it, so it needs no slot, and can be done in a blockaded port."""


Work = Annotated[
    Build | Repair | Clean | MoveMen | MoveGuns | BuyGuns | Rearm | FitCarronades | PayOff, Field(discriminator="work")
]


def subject(work: Work) -> Subject:
    match work:
        case Build():
            return work.work, fold(work.name)
        case MoveMen():
            return work.work, work.source, work.target
        case MoveGuns():
            return work.work, work.source, work.target, work.calibre, work.piece
        case BuyGuns():
            return work.work, work.calibre, work.piece
        case Rearm():
            return work.work, work.ship, Deck.QUARTERDECK if work.deck is Deck.FORECASTLE else work.deck
        case FitCarronades():
            return work.work, work.ship, work.deck
        case _:
            return work.work, work.ship


def ships_of(work: Work) -> tuple[int, ...]:
    match work:
        case Build() | BuyGuns():
            return ()
        case MoveMen() | MoveGuns():
            return tuple(ship for ship in (work.source, work.target) if ship is not None)
        case _:
            return (work.ship,)
