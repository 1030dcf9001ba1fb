"""Every order that there is."""

from typing import Any

from rules.campaign.language import (
    council_orders,
    dockyard_orders,
    fleet_orders,
    gun_orders,
    new_ships,
    sailing_orders,
    spy_orders,
    troop_orders,
)
from rules.campaign.language import words as w
from rules.campaign.language.declaration import Order
from rules.campaign.language.entries import Path, subject_of
from rules.campaign.language.statement import Statement

_OF_A_TURN = (fleet_orders, sailing_orders, new_ships, dockyard_orders, gun_orders, spy_orders, troop_orders)
ORDERS: dict[str, Order] = {order.name: order for module in (*_OF_A_TURN, council_orders) for order in module.ORDERS}
_BY_SUBJECT = {subject: order for order in ORDERS.values() for subject in order.sets}


def order_of(path: Path, value: Any) -> Order:
    """The order that gives an entry."""
    return _BY_SUBJECT[subject_of(path, value)]


def candidates(said: Statement) -> list[Order]:
    """The orders that a statement could be, likeliest first. A word that may be a ship's name is a poor sign."""
    found: dict[str, tuple[bool, int]] = {}
    for word in said.words:
        for verb in word.verbs if not said.is_plainly_a_ship(word) else ():
            poor = said.may_be_a_ship(word) or said.before(word).is_(w.OPEN)
            found[verb] = min(found.get(verb, (True, 9)), (poor, ORDERS[verb].rank))
    for order in ORDERS.values():
        if order.implied and order.name not in found and order.implied(said):
            found[order.name] = (False, order.rank if order.rank < 0 else order.rank + 10)
    return [ORDERS[verb] for verb in sorted(found, key=found.__getitem__)]
