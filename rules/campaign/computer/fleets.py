"""How the computer chooses ships for a fleet, and forms them."""

from collections.abc import Iterable, Sequence

from rules.campaign.battle import Attitude
from rules.campaign.orders import Fleet
from rules.campaign.ships import Ship
from rules.campaign.turn.fleets import SMALLEST_DIVISION, composition_fault, most_scouts

SHIPS_TO_A_SCOUT = 5
DIVISIONS = {2: ("A", "B"), 3: ("A", "B", "C")}
"""Letters, which read the same in every language."""


def worth(ship: Ship) -> float:
    """Roughly, the shot that it can fire before it is beaten."""
    return ship.firepower * ship.hull * min(1, ship.crew / ship.design.crew)


def battleworthy(ship: Ship) -> bool:
    return 2 * ship.hull > ship.design.hull and 2 * ship.crew > ship.design.crew


def squadron(candidates: Iterable[Ship], size: int, keeping: Sequence[Ship] = ()) -> list[Ship]:
    """Up to `size` ships that may sail together, as may any first few: `keeping`, then the strongest, with scouts."""
    others = sorted(candidates, key=worth, reverse=True)
    line, light = ([ship for ship in others if ship.design.of_the_line is kind] for kind in (True, False))
    for place in range(SHIPS_TO_A_SCOUT - 1, len(others), SHIPS_TO_A_SCOUT):
        if light:
            line.insert(place, light.pop(0))
    waiting = [*keeping, *line, *light]
    chosen: list[Ship] = []
    while len(chosen) < size:
        if not (ship := next((one for one in waiting if not composition_fault([*chosen, one])), None)):
            break
        chosen.append(ship)
        waiting = [other for other in waiting if other is not ship]
    return chosen


def form_fleet(ships: Iterable[Ship], *, must_fight: bool) -> Fleet:
    """The strongest lead and the frigates scout. A fleet that gains nothing by a skirmish closes from either side."""
    if not (line := sorted(ships, key=worth, reverse=True)):
        return Fleet()
    ids = tuple(ship.id for ship in line)
    lookouts = [ship for ship in line if not ship.design.of_the_line and battleworthy(ship) and not ship.masts_lost]
    lookouts.sort(key=lambda ship: -ship.modified_navigability)
    names = DIVISIONS.get(min(3, len(ids) // SMALLEST_DIVISION), ())
    cuts = [len(ids) * index // max(1, len(names)) for index in range(len(names) + 1)]
    return Fleet(
        ships=ids,
        scouts=tuple(ship.id for ship in lookouts[: most_scouts(len(ids))]),
        divisions={name: ids[cuts[index] : cuts[index + 1]] for index, name in enumerate(names)},
        leeward=Attitude.CLOSE if must_fight else Attitude.HOLD,
    )
