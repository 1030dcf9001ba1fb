"""One nation's orders while they are being carried out, for a receipt or for real."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, TypeVar

from pydantic import BaseModel

from rules.campaign.dockyard import Job
from rules.campaign.events import Dispatch
from rules.campaign.nations import Item, Nation
from rules.campaign.orders import Fleet, Orders, Role
from rules.campaign.ships import Catalogue, Ship
from rules.refusals import Refusal

Path = tuple[str | int, ...]
"""Where an order is in `Orders`: `("spies", "France")`, `("attack", "ships", 7)`, `("works", 0)`."""

_Part = TypeVar("_Part", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Fault:
    about: Path
    reason: Refusal


@dataclass
class Draft:
    """It holds nothing that the nation does not know, so no fault or warning can give a secret away."""

    nation: Nation
    orders: Orders
    """As given, less those refused so far."""
    rivals: tuple[str, ...]
    catalogue: Catalogue
    fleets: dict[Role, Fleet] = field(default_factory=dict)
    """With every ship and soldier spelled out."""
    jobs: list[Job] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Refusal] = field(default_factory=list)
    news: list[tuple[str, type[Dispatch], dict[str, object]]] = field(default_factory=list)

    def refuse(self, reason: Refusal, *about: str | int) -> None:
        self.faults.append(Fault(about, reason))
        self.drop(*about)

    def drop(self, *about: str | int) -> None:
        self.orders = _without(self.orders, about)

    def tell(self, nation: str, event: type[Dispatch], /, **facts: object) -> None:
        self.news.append((nation, event, facts))

    def ship(self, number: int) -> Ship:
        if number not in self.nation.navy.ships:
            raise Refusal("orders-ship-gone", ship=number)
        return self.nation.navy.ships[number]

    def spend(self, item: Item, cost: Decimal, about: str | None = None) -> None:
        if cost > self.nation.treasury:
            raise Refusal("orders-too-dear", cost=cost, left=self.nation.treasury)
        self.nation.book(item, -cost, about)


def _without(part: _Part, path: Path) -> _Part:
    """`part` with the order at `path` taken out, or put back to its default."""
    name, inner = str(path[0]), path[1:]
    value: Any = getattr(part, name)
    if not inner:
        value = type(part).model_fields[name].default
    elif isinstance(value, BaseModel):
        value = _without(value, inner)
    elif isinstance(value, tuple):
        value = tuple(item for item in value if item != inner[0])
    elif len(inner) > 1:
        value = value | {inner[0]: _without(value[inner[0]], inner[1:])}
    else:
        value = {key: item for key, item in value.items() if key != inner[0]}
    return part.model_copy(update={name: value})
