"""The storm that meets a lone fleet on the high seas: it takes a topgallant for each ship, from what still stands."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.campaign.orders import Spars
from rules.campaign.ships import Ship
from rules.campaign.ships.ship import MASTS
from rules.refusals import Refusal

TOPGALLANTS_FOR_A_MAST = 2


def usual_shares(ships: Sequence[Ship]) -> dict[int, Spars]:
    """One from each ship. Others make up for those that have none, and masts go only when no topgallant is left."""
    standing = [ship.id for nth in range(MASTS) for ship in ships if nth < _standing(ship)]
    lacking = max(0, len(ships) - len(standing))
    masts = -(-lacking // TOPGALLANTS_FOR_A_MAST)
    topgallants = Counter(standing[: max(0, len(ships) - masts * TOPGALLANTS_FOR_A_MAST)])
    dismasted = [ship.id for ship in ships if not topgallants[ship.id]][:masts]
    return {ship.id: Spars(topgallants=topgallants[ship.id], masts=int(ship.id in dismasted)) for ship in ships}


def faults(shares: dict[int, Spars], ships: Sequence[Ship]) -> Iterator[Refusal]:
    given = sum(map(_worth, shares.values()))
    if not shares.keys() <= {ship.id for ship in ships}:
        yield Refusal("council-ship-absent")
    elif any(_worth(spars) > MASTS for spars in shares.values()):
        yield Refusal("council-storm-too-much", most=MASTS)
    elif bare := [ship for ship in ships if shares.get(ship.id, Spars()).topgallants > _standing(ship)]:
        yield Refusal("council-storm-already-lost", ship=bare[0].name, standing=_standing(bare[0]))
    elif given != (due := sum(map(_worth, usual_shares(ships).values()))):
        yield Refusal("council-storm-total", due=due, given=given)


def _standing(ship: Ship) -> int:
    return MASTS - ship.topgallants_lost


def _worth(spars: Spars) -> int:
    return spars.topgallants + TOPGALLANTS_FOR_A_MAST * spars.masts
