"""Orders as text that reads back as the same orders: a whole set, a template to fill in, or some changes."""

from collections.abc import Iterator
from typing import Any

from rules.campaign import carried_over
from rules.campaign.language import words as w
from rules.campaign.language.edits import Move
from rules.campaign.language.entries import MEMBERS, Entries, Path, assemble, flatten, work_path
from rules.campaign.language.fleet_orders import write_fleet
from rules.campaign.language.merging import still_legal
from rules.campaign.language.table import ORDERS, order_of
from rules.campaign.language.writing import Writer
from rules.campaign.orders import ROLES, Orders
from rules.campaign.ships import Catalogue
from rules.campaign.views import NationView
from rules.languages import Language


def write_orders(orders: Orders, view: NationView, language: Language) -> str:
    writer = Writer(view, language)
    return "\n".join([*_address(writer), *_lines(writer, orders)])


def order_lines(orders: Orders, view: NationView, language: Language) -> list[str]:
    return list(_lines(Writer(view, language), orders))


def template(view: NationView, catalogue: Catalogue, language: Language) -> str:
    """The saved orders, else a proposal. The common orders that it lacks are there as blanks that do nothing."""
    orders = assemble(still_legal(view, catalogue)[0]) if view.nation.orders else carried_over(view, catalogue)
    writer, given = Writer(view, language), {order_of(*entry).name for entry in flatten(orders).items()}
    words = {"nobody": writer.word(w.NOBODY), "no_ships": writer.word(w.NO_SHIPS)}
    lacking = [order for order in ORDERS.values() if order.blank and order.name not in given]
    blanks = {order.name: order.blank.format(verb=writer.verb(order.name), **words) for order in lacking}
    first = [blanks.pop("attack")] if "attack" in blanks else []
    return "\n".join([*_address(writer), *first, *_lines(writer, orders), *blanks.values()])


def write_entry(writer: Writer, path: Path, value: Any) -> str:
    order = order_of(path, value)
    return order.write(writer, order.name, path, value)


def write_changes(changes: Entries, saved: Orders, view: NationView, language: Language) -> str:
    """The text that would make these changes to the saved orders."""
    writer, before, cancel = Writer(view, language), flatten(saved), w.CANCEL.say(True, language)
    given = {path: value for path, value in changes.items() if value is not None}
    moves = {path: value for path, value in given.items() if isinstance(value, Move)}
    whole = assemble({path: value for path, value in given.items() if path not in moves})
    lines, replaced = [], {path[0] for path in given if path[0] in ROLES and path[1] in MEMBERS}
    for role in ROLES:
        if role not in replaced and (role, "ships") in changes:
            lines.append(f"{cancel} {writer.verb(role)}")
            before = {path: value for path, value in before.items() if path[0] not in (role, "target", "abroad")}
    gone = [path for path in changes if path not in given and path in before and path[-1] not in MEMBERS]
    lines += [f"{cancel} {write_entry(writer, path, before[path])}" for path in gone if not _mends(path, given)]
    if whole.target and not (whole.attack.ships or whole.attack.rest):
        lines.append(write_entry(writer, ("target",), whole.target))
    return "\n".join([*lines, *(write_entry(writer, *move) for move in moves.items()), *_lines(writer, whole)])


def _mends(path: Path, given: Entries) -> bool:
    """A repair's line says all that is done to its ship."""
    return path[:2] in _REPAIRS and any((*kind, path[2]) in given for kind in _REPAIRS)


_REPAIRS = (("works", "repair"), ("works", "enlist"))


def _address(writer: Writer) -> list[str]:
    view = writer.view
    return [f"{writer.word(w.TURN)} {view.turn}", f"{writer.word(w.NATION_IS)} {writer.place(view.nation.name)}"]


def _lines(writer: Writer, orders: Orders) -> Iterator[str]:
    entries = flatten(orders).items()
    for role in ROLES:
        fleet = orders.fleet(role)
        if fleet.ships or fleet.rest:
            yield write_fleet(writer, role, fleet, orders.target)
        yield from (write_entry(writer, p, value) for p, value in entries if p[0] == role and p[1] not in MEMBERS)
    yield from (write_entry(writer, work_path(work), work) for work in orders.works)
    yield from (write_entry(writer, p, value) for p, value in entries if p[0] not in (*ROLES, "works", "target"))
