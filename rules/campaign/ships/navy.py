"""A nation's ships, with the spare guns and men of its metropolis."""

from fractions import Fraction
from typing import Any, Self

from pydantic import BaseModel, Field

from rules.campaign.ships import crews
from rules.campaign.ships.catalogue import Design
from rules.campaign.ships.guns import Guns, Piece
from rules.campaign.ships.ship import Ship


class Stores(BaseModel, extra="forbid"):
    men: int = Field(default=0, ge=0)
    experience: Fraction = Fraction(0)
    guns: tuple[Guns, ...] = ()
    on_order: tuple[Guns, ...] = ()
    """Bought this turn, and in store the next."""

    def add_men(self, men: int, experience: Fraction) -> None:
        self.experience = crews.mixed(self.men, self.experience, men, experience)
        self.men += men

    def held(self, calibre: int, piece: Piece) -> int:
        return sum(guns.count for guns in self.guns if (guns.calibre, guns.piece) == (calibre, piece))

    def add_guns(self, count: int, calibre: int, piece: Piece) -> None:
        """A negative count takes them out."""
        lots = [guns for guns in self.guns if (guns.calibre, guns.piece) != (calibre, piece)]
        if total := self.held(calibre, piece) + count:
            lots.append(Guns(count=total, calibre=calibre, piece=piece))
        self.guns = tuple(sorted(lots, key=lambda guns: (guns.piece, -guns.calibre)))


class Navy(BaseModel, extra="forbid"):
    nation: str
    ships: dict[int, Ship] = {}
    stores: Stores = Field(default_factory=Stores)
    last_id: int = 0
    abroad: tuple[str, ...] = ()
    """A code for each ship of its own limited designs that is afloat under another flag."""

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        # Every command copies every navy, and nothing inside a ship or the stores can be changed in place.
        ships = {number: ship.__copy__() for number, ship in self.ships.items()}
        return self.model_copy(update={"ships": ships, "stores": self.stores.__copy__()})

    def add(self, ship: Ship) -> Ship:
        """A copy of `ship` joins under the next number."""
        self.last_id += 1
        self.ships[self.last_id] = joined = ship.model_copy(update={"id": self.last_id})
        return joined

    def is_abroad(self, design: Design) -> bool:
        """Whether ships under other flags are what fills the design's own limit."""
        held = sum(ship.design.code == design.code for ship in self.ships.values())
        return design.code in self.abroad and held + self.abroad.count(design.code) >= (design.limit or 0)

    def take_prize(self, ship: Ship) -> Ship:
        """It keeps its damage and comes with no crew."""
        emptied = {"prize": True, "crew": 0, "experience": Fraction(0), "slot": None, "regunned": False}
        return self.add(ship.model_copy(update=emptied))
