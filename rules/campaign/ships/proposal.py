"""A sensible starting fleet for a captain who would rather not work one out."""

from collections.abc import Iterable
from decimal import Decimal
from itertools import count, cycle, islice

from rules.campaign.ships.catalogue import Catalogue, Design
from rules.campaign.ships.purchase import MAX_NAME, SHIPS_PER_VETERAN_CREW, STARTING_POINTS, Purchase, may_add
from rules.reading import fold

RESERVE = Decimal(6)
"""Left for the spies, troops and repairs of the first turns."""
MOST_SHIPS = 30

# Third and fourth rates must escort the larger ships, and a fleet without frigates is blind.
_WANTED_RATES = (3, 3, 3, 5, 1, 3, 5, 2, 3, 4, 5, 3, 4, 5, 3, 4, 3, 4)


def propose_fleet(catalogue: Catalogue, nation: str) -> tuple[Purchase, ...]:
    designs = sorted(_choose(catalogue, nation), key=lambda design: (design.rate, -design.guns, design.code))
    veterans = len(designs) // SHIPS_PER_VETERAN_CREW
    purchases: list[Purchase] = []
    for index, design in enumerate(designs):
        name = fresh_name(catalogue, design, [purchase.name for purchase in purchases])
        purchases.append(Purchase(name=name, code=design.code, veteran=index < veterans))
    return tuple(purchases)


def _choose(catalogue: Catalogue, nation: str) -> list[Design]:
    chosen: list[Design] = []
    funds = STARTING_POINTS - RESERVE
    for rate in islice(cycle(_WANTED_RATES), MOST_SHIPS):
        options = [one for one in catalogue.of(nation) if one.price <= funds and may_add(catalogue, one, chosen)]
        if not options:
            break
        chosen.append(min(options, key=lambda design: (abs(design.rate - rate), design.rate > 4)))
        funds -= chosen[-1].price
    return chosen


def fresh_name(catalogue: Catalogue, design: Design, taken: Iterable[str]) -> str:
    """A name of the design's own if one is free, then one of its nation's nearest class, then a numbered one."""
    used = set(map(fold, taken))
    sisters = [other for other in catalogue.of(design.nation) if other.limit is None]
    sisters.sort(key=lambda other: abs(other.rate - design.rate))
    names = [name for other in (design, *sisters) for name in catalogue.names.get(other.code, ())]
    stem = (names[0] if names else f"{design.nation} {design.guns}")[: MAX_NAME - 5]
    numbered = (f"{stem} {number}" for number in count(2 if names else 1))
    return next(name for source in (names, numbered) for name in source if fold(name) not in used)
