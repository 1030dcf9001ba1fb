"""What one nation offers another, under the house rule `trade`."""

from decimal import Decimal

from pydantic import BaseModel, Field

from rules.campaign.money import NOTHING
from rules.campaign.orders import Men
from rules.campaign.ships import Guns


class Goods(BaseModel, frozen=True, extra="forbid"):
    """One side of a deal. Ships are named, because their numbers would tell how many a navy has had."""

    ships: tuple[str, ...] = ()
    guns: tuple[Guns, ...] = ()
    points: Decimal = Field(default=NOTHING, ge=0)
    prisoners: Men = 0
    """Of the nation that gets them."""


class Deal(BaseModel, frozen=True, extra="forbid"):
    """Both nations know all of it. There is at most one from each nation to each other."""

    by: str
    to: str
    gives: Goods = Goods()
    asks: Goods = Goods()
    accepted: bool = False

    def other(self, nation: str) -> str:
        return self.to if nation == self.by else self.by

    def owed_by(self, nation: str) -> Goods:
        return self.gives if nation == self.by else self.asks
