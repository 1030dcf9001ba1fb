"""What a piece of work takes: the costs add up, and the longest slot stands for all."""

from dataclasses import dataclass
from decimal import Decimal

from rules.campaign.money import NOTHING
from rules.campaign.ships import Slot

_SHORTEST_FIRST = (None, Slot.LIGHT, Slot.MEDIUM, Slot.SERIOUS)


def longer(one: Slot | None, other: Slot | None) -> Slot | None:
    return max(one, other, key=_SHORTEST_FIRST.index)


@dataclass(frozen=True, slots=True)
class Bill:
    slot: Slot | None = None
    cost: Decimal = NOTHING
    men: int = 0
    guns_bought: int = 0

    def __add__(self, other: "Bill") -> "Bill":
        slot = longer(self.slot, other.slot)
        return Bill(slot, self.cost + other.cost, self.men + other.men, self.guns_bought + other.guns_bought)
