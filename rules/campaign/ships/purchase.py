"""Buying the starting fleet, and the limits on codes that also bind later building."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal

from pydantic import BaseModel

from rules.campaign.ships.catalogue import Catalogue, Design
from rules.campaign.ships.navy import Navy
from rules.campaign.ships.ship import Ship
from rules.reading import fold
from rules.refusals import Refusal

STARTING_POINTS = Decimal(100)
SHIPS_PER_CODE = 3
SHIPS_PER_VETERAN_CREW = 5
MAX_NAME = 40
_BREAKS_A_LIST = re.compile(r"[,;:\x00-\x1f\x7f-\x9f\u2028\u2029]")


class Purchase(BaseModel, frozen=True, extra="forbid"):
    name: str
    code: str
    veteran: bool = False


def check_name(name: str, taken: Iterable[str]) -> None:
    # Orders name a ship by its number too, and list ships between commas.
    if len(name) > MAX_NAME or not any(map(str.isalpha, name)) or _BREAKS_A_LIST.search(name):
        raise Refusal("ship-name-unusable", name=name[:MAX_NAME], limit=MAX_NAME)
    if fold(name) in map(fold, taken):
        raise Refusal("ship-name-taken", name=name)


def codes_are_full(catalogue: Catalogue, nation: str, held: Sequence[Design]) -> bool:
    """Whether no code of the first four classes has room, which lifts the limit of three from all."""
    return not any(design.of_the_line and _has_room(design, held) for design in catalogue.of(nation))


def check_room(design: Design, held: Sequence[Design], *, lifted: bool) -> None:
    """May a nation that holds or is building `held` have one more of `design`?"""
    if _has_room(design, held):
        return
    if design.limit == 0:
        raise Refusal("ship-code-barred", code=design.code)
    if design.limit is not None:
        raise Refusal("ship-code-own-limit", code=design.code, limit=design.limit)
    if not lifted:
        codes = sorted({design.code, *(other.code for other in held if _same_family(design, other))})
        raise Refusal("ship-code-full", codes=codes, count=len(codes), limit=SHIPS_PER_CODE)


def may_add(catalogue: Catalogue, design: Design, held: Sequence[Design]) -> bool:
    return _has_room(design, held) or (design.limit is None and codes_are_full(catalogue, design.nation, held))


def _has_room(design: Design, held: Sequence[Design]) -> bool:
    if design.limit is not None:
        return sum(other.code == design.code for other in held) < design.limit
    return sum(_same_family(design, other) for other in held) < SHIPS_PER_CODE


def _same_family(design: Design, other: Design) -> bool:
    return (design.nation, design.family) == (other.nation, other.family)


def fleet_cost(catalogue: Catalogue, nation: str, purchases: Sequence[Purchase]) -> Decimal:
    """Of the ships whose code exists."""
    return sum((design.price for design in _known(catalogue, nation, purchases)), Decimal("0.00"))


def check_fleet(catalogue: Catalogue, nation: str, purchases: Sequence[Purchase]) -> list[tuple[int | None, Refusal]]:
    """Every fault, each with the index of the purchase that it concerns, if any."""
    faults: list[tuple[int | None, Refusal]] = []
    lifted = codes_are_full(catalogue, nation, _known(catalogue, nation, purchases))
    held: list[Design] = []
    for index, purchase in enumerate(purchases):
        try:
            design = catalogue.design(nation, purchase.code)
            check_room(design, held, lifted=lifted)
            held.append(design)
            check_name(purchase.name, taken=(earlier.name for earlier in purchases[:index]))
        except Refusal as refusal:
            faults.append((index, refusal))
    if not purchases:
        faults.append((None, Refusal("purchase-empty")))
    veterans, allowed = sum(purchase.veteran for purchase in purchases), len(purchases) // SHIPS_PER_VETERAN_CREW
    if veterans > allowed:
        faults.append((None, Refusal("purchase-veterans", veterans=veterans, allowed=allowed, ships=len(purchases))))
    if (cost := fleet_cost(catalogue, nation, purchases)) > STARTING_POINTS:
        over = cost - STARTING_POINTS
        faults.append((None, Refusal("purchase-too-dear", cost=cost, points=STARTING_POINTS, over=over)))
    return faults


def buy_fleet(catalogue: Catalogue, nation: str, purchases: Sequence[Purchase]) -> tuple[Navy, Decimal]:
    """The navy, and the points left for its treasury."""
    for _, fault in check_fleet(catalogue, nation, purchases):
        raise fault
    navy = Navy(nation=nation)
    for purchase in purchases:
        navy.add(Ship.new(catalogue.design(nation, purchase.code), purchase.name, 2 if purchase.veteran else 1))
    return navy, STARTING_POINTS - fleet_cost(catalogue, nation, purchases)


def _known(catalogue: Catalogue, nation: str, purchases: Sequence[Purchase]) -> list[Design]:
    designs = []
    for purchase in purchases:
        with suppress(Refusal):
            designs.append(catalogue.design(nation, purchase.code))
    return designs
