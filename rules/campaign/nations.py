"""A nation: everything here is known to its captains."""

from decimal import Decimal
from enum import StrEnum
from typing import Self

from pydantic import BaseModel, Field

from rules.campaign.battle import DEFAULT_GAP, Fate
from rules.campaign.land import Army, Unit, mix
from rules.campaign.money import NOTHING
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, Orders, Place
from rules.campaign.ships import Navy, Ship

FULL_CAPACITY = 100


class Item(StrEnum):
    """The headings of the ledger."""

    DOCKYARD = "dockyard"
    ENLISTING = "enlisting"
    RECRUITING = "recruiting"
    SPIES = "spies"
    COUNTERSPY = "counterspy"
    WAGES = "wages"
    VICTORY = "victory"
    PLUNDER = "plunder"
    RANK = "rank"
    BASES = "bases"
    GAME_MASTER = "game-master"


class Entry(BaseModel, frozen=True, extra="forbid"):
    item: Item
    amount: Decimal
    """Negative if it was spent."""
    about: str | None = None
    """The nation spied on, beaten or plundered."""
    gross: Decimal | None = None
    """Income as it was before merchant capacity."""


class ShipName(BaseModel, frozen=True, extra="forbid"):
    """A ship as anyone who meets it would know it. It has no id, which would tell how many its navy has had."""

    name: str
    guns: int

    @classmethod
    def of(cls, ship: Ship) -> Self:
        return cls(name=ship.name, guns=ship.design.guns)


class Loss(BaseModel, frozen=True, extra="forbid"):
    ship: ShipName
    fate: Fate


class Logbook(BaseModel, extra="forbid"):
    """What the turn has done to a navy so far, which is what spies find out."""

    attack: tuple[ShipName, ...] = ()
    relief: tuple[ShipName, ...] = ()
    defence: tuple[ShipName, ...] = ()
    lost: list[Loss] = []
    prizes: list[ShipName] = []
    damaged: list[ShipName] = []


class Blockade(BaseModel, extra="forbid"):
    base: str
    ships: list[int]


class Nation(BaseModel, extra="forbid"):
    name: str
    navy: Navy
    treasury: Decimal = NOTHING
    ledger: list[Entry] = []
    """Since the turn opened."""

    reserve_bases: int = 0
    capacity_lost: int = 0
    """For good, until it conquers a base."""
    blockade_penalty: int = 0
    """The capacity lost for as long as its base is blockaded."""
    port: list[int] = []
    """The ships at its base. Under blockade they are locked in."""
    blockade: Blockade | None = None
    """The one that it keeps on another's base."""

    armies: dict[Place, Army] = {}
    aboard: dict[int, Unit] = {}
    """Soldiers afloat, by ship."""
    harried: list[str] = []
    """The bases whose garrison holds the field against its army."""

    orders: Orders | None = None
    """As sent; once the turn closes, as they are carried out."""
    ready: bool = False
    previous: Orders | None = None
    """As carried out last turn."""
    gap: int = DEFAULT_GAP
    logbook: Logbook = Field(default_factory=Logbook)

    @property
    def capacity(self) -> int:
        """Merchant capacity, in per cent."""
        return max(0, FULL_CAPACITY - self.capacity_lost - self.blockade_penalty)

    @property
    def bases(self) -> int:
        return 1 + self.reserve_bases

    @property
    def blockaded(self) -> bool:
        return self.blockade_penalty > 0

    @property
    def locked_in(self) -> list[int]:
        return self.port if self.blockaded else []

    @property
    def on_blockade(self) -> list[int]:
        return self.blockade.ships if self.blockade else []

    @property
    def acting(self) -> Orders:
        return self.orders or Orders()

    @property
    def invaded(self) -> list[str]:
        """The enemy bases at which it has an army ashore."""
        return sorted(place for place in self.armies if place not in (METROPOLIS, GARRISON))

    @property
    def troops(self) -> dict[Place, Army]:
        """Every place that has men, with those afloat as one unit."""
        places = (METROPOLIS, GARRISON, AFLOAT, *self.invaded)
        return {place: army for place in places if (army := self.army(place)).men}

    def blockades(self, base: str) -> bool:
        return self.blockade is not None and self.blockade.base == base

    def army(self, place: Place) -> Army:
        return Army(soldiers=mix(*self.aboard.values())) if place == AFLOAT else self.armies.get(place, Army())

    def station(self, place: Place, army: Army) -> None:
        if army.men:
            self.armies[place] = army
        else:
            self.armies.pop(place, None)
            self.harried = [base for base in self.harried if base != place]

    def ships(self, ids: list[int] | tuple[int, ...]) -> list[Ship]:
        """Those of `ids` that it still has."""
        return [self.navy.ships[ship] for ship in ids if ship in self.navy.ships]

    def names(self, ids: list[int] | tuple[int, ...]) -> tuple[ShipName, ...]:
        return tuple(map(ShipName.of, self.ships(ids)))

    def book(self, item: Item, amount: Decimal, about: str | None = None, gross: Decimal | None = None) -> None:
        """The only way in or out of the treasury."""
        if amount or gross:
            self.treasury += amount
            self.ledger.append(Entry(item=item, amount=amount, about=about, gross=gross))

    def strike_off(self, ship: int) -> int:
        """Forget a ship that has left the navy. Returns the soldiers who were aboard."""
        self.navy.ships.pop(ship, None)
        self.port = [other for other in self.port if other != ship]
        if self.blockade:
            self.blockade.ships = [other for other in self.blockade.ships if other != ship]
        return self.aboard.pop(ship, Unit()).men
