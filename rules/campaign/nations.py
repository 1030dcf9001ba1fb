"""A nation: everything here is known to its captains."""

from collections.abc import Iterable
from copy import copy, deepcopy
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Self

from pydantic import BaseModel, Field

from rules.campaign.battle import DEFAULT_GAP, Fate
from rules.campaign.land import Army, Unit, mix
from rules.campaign.land.units import share_out
from rules.campaign.money import NOTHING
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, Orders, Place
from rules.campaign.posts import Posts
from rules.campaign.ships import Navy, Ship
from rules.campaign.ships.crews import mixed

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
    TRADE = "trade"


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


class Intelligence(BaseModel, frozen=True, extra="forbid"):
    """The numbers of ships in the latest spy report on a rival."""

    turn: int
    attack: int
    """With its relief fleet."""
    defence: int
    ships: int
    bases: int = 1


class Prisoners(BaseModel, frozen=True, extra="forbid"):
    men: int = 0
    experience: Fraction = Fraction(0)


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
    moored: list[int] = []
    """The ships that this turn's orders left in no fleet."""

    armies: dict[Place, Army] = {}
    aboard: dict[int, Unit] = {}
    """Soldiers afloat, by ship."""
    harried: list[str] = []
    """The bases whose garrison holds the field against its army."""

    orders: Orders | None = None
    """As sent; once the turn closes, as they are carried out."""
    ready: bool = False
    missed: int = 0
    """The turns in a row that have closed with no word from it."""
    previous: Orders | None = None
    """As carried out last turn."""
    gap: int = DEFAULT_GAP
    posts: Posts = Posts()
    prisoners: dict[str, Prisoners] = {}
    """The crews of its prizes, by their nation. Only a deal sends them home."""
    logbook: Logbook = Field(default_factory=Logbook)
    intelligence: dict[str, Intelligence] = {}

    def fork(self) -> Self:
        """A copy that is safe to change. What is frozen is shared, so it is far quicker than a deep copy."""
        changeable: dict[str, object] = {name: copy(value) for name, value in self if isinstance(value, list | dict)}
        changeable |= {"navy": deepcopy(self.navy), "blockade": deepcopy(self.blockade)}
        return self.model_copy(update=changeable | {"logbook": Logbook(**dict(self.logbook))})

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
    def continuing(self) -> list[int]:
        """The ships of this turn's attack fleet that were already blockading its target."""
        orders = self.acting
        return [ship for ship in orders.attack.ships if ship in self.on_blockade and self.blockades(orders.target)]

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

    def blockades(self, base: str | None) -> bool:
        return self.blockade is not None and self.blockade.base == base

    def army(self, place: Place) -> Army:
        return Army(soldiers=mix(*self.aboard.values())) if place == AFLOAT else self.armies.get(place, Army())

    def station(self, place: Place, army: Army) -> None:
        if place == AFLOAT:
            shares = share_out(army.men, [unit.men for unit in self.aboard.values()])
            carried = zip(self.aboard, shares, strict=True)
            self.aboard = {ship: army.soldiers.with_men(men) for ship, men in carried if men}
        elif army.men:
            self.armies[place] = army
        else:
            self.armies.pop(place, None)
            self.harried = [base for base in self.harried if base != place]

    def reinforce(self, place: Place, *units: Unit) -> None:
        self.station(place, self.army(place).joined_by(*units))

    def unload(self, ships: Iterable[int], place: Place) -> int:
        """Land the soldiers aboard `ships`. Returns how many there were."""
        units = [self.aboard.pop(ship) for ship in list(ships) if ship in self.aboard]
        if units:
            self.reinforce(place, *units)
        return sum(unit.men for unit in units)

    def carried(self, ships: Iterable[int]) -> int:
        return sum(self.aboard[ship].men for ship in ships if ship in self.aboard)

    def berths(self, ship: int) -> int:
        """Those that neither its crew nor its troops take up."""
        return max(0, self.navy.ships[ship].free_berths - self.carried([ship]))

    def ships(self, ids: Iterable[int]) -> list[Ship]:
        """Those of `ids` that it still has."""
        return [self.navy.ships[ship] for ship in ids if ship in self.navy.ships]

    def names(self, ids: Iterable[int]) -> tuple[ShipName, ...]:
        return tuple(map(ShipName.of, self.ships(ids)))

    def book(self, item: Item, amount: Decimal, about: str | None = None, gross: Decimal | None = None) -> None:
        """The only way in or out of the treasury."""
        if amount or gross:
            self.treasury += amount
            self.ledger.append(Entry(item=item, amount=amount, about=about, gross=gross))

    def hold_prisoners(self, nation: str, men: int, experience: Fraction) -> None:
        if men:
            held = self.prisoners.get(nation, Prisoners())
            self.prisoners[nation] = Prisoners(
                men=held.men + men, experience=mixed(held.men, held.experience, men, experience)
            )

    def leave_port(self, ships: list[int]) -> None:
        self.port = [ship for ship in self.port if ship not in ships]

    def send_wrecks_home(self) -> None:
        """Ships that cannot fight belong in the metropolis, even if their port is blockaded."""
        self.leave_port([ship.id for ship in self.ships(self.port) if ship.wrecked])

    def strike_off(self, ship: int) -> int:
        """Forget a ship that has left the navy. Returns the soldiers who were aboard."""
        self.navy.ships.pop(ship, None)
        self.leave_port([ship])
        if self.blockade:
            self.blockade.ships = [other for other in self.blockade.ships if other != ship]
        return self.aboard.pop(ship, Unit()).men
