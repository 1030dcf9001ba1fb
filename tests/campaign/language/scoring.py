"""Scores a batch of orders against what each was meant to say. `batches/README.md` has the format."""

import json
from decimal import Decimal
from enum import StrEnum
from functools import cache
from itertools import product
from pathlib import Path

from rules.campaign import review
from rules.campaign.choices import standing_fleets
from rules.campaign.dockyard import Build, Clean, Repair
from rules.campaign.language import read_orders
from rules.campaign.language.edits import Edit, applied
from rules.campaign.language.entries import assemble, flatten
from rules.campaign.language.table import order_of
from rules.campaign.orders import Fleet, Orders
from rules.reading import fold
from tests.campaign.language import builders as b

BATCHES = Path(__file__).parent / "batches"
STANDING = Orders(
    target="France",
    attack=Fleet(ships=(b.MONTANES, b.MONARCA, b.NEPTUNO, b.DIANA)),
    defence=Fleet(ships=(b.SANTA_ANA, b.SAN_JUSTO, b.MEDEA)),
    works=(Build(name="Rayo", code="74e/1"),),
    recruit=500,
    spies={"Britain": Decimal("0.2")},
)
"""What `"before": "some"` stands for."""
_LABELLED = {"attack", "target", "defence", "scouts", "repair", "careen", "copper", "build", "recruit", "spies"}


class Score(StrEnum):
    UNDERSTOOD = "understood at once"
    FORBIDDEN = "understood at once, and forbidden by a rule of the game"
    OFFERED = "asked about, with what was meant a tap away"
    ASKED = "asked about, with no such button"
    WRONG = "saved with another meaning"


def cases(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines() if line.strip()]


@cache
def view_for(before):
    captain = b.Captain()
    captain.nation.orders = STANDING if before == "some" else None
    return captain.view


@cache
def _start(before):
    view = view_for(before)
    orders = view.nation.orders or standing_fleets(view, b.CATALOGUE)
    return orders, describe(view, orders, None)


def read(case):
    """As the bot reads a direct message."""
    return read_orders(case["text"], view_for(case["before"]), b.CATALOGUE, start=_start(case["before"])[0])


def score(case):
    """Beside a question, what is saved must be a part of what was meant. Saying nothing at all is not asking."""
    view, reading = view_for(case["before"]), read(case)
    start, before = _start(case["before"])
    meant = before | {key: _comparable(key, value) for key, value in case["means"].items()}
    saved = describe(view, reading.orders if reading.save else start, reading.ready)
    if not reading.problems and _agree(saved, meant, case):
        return Score.UNDERSTOOD
    if not reading.problems:
        return Score.ASKED if saved == before and not reading.save else Score.WRONG
    if not all(_is_between(before[key], saved[key], meant[key]) for key in _compared(saved, meant, case)):
        return Score.WRONG
    understood = assemble(applied(view, flatten(start), reading.understood))
    broke_a_rule = review(view, understood, b.CATALOGUE).faults
    if broke_a_rule and _agree(describe(view, understood, reading.held_back or reading.ready), meant, case):
        return Score.FORBIDDEN
    for taps in product(*reading.offers) if reading.offers else ():
        tapped = applied(view, flatten(reading.orders if reading.save else start), [Edit(None, one) for one in taps])
        if _agree(describe(view, assemble(tapped), meant["ready"]), meant, case):
            return Score.OFFERED
    return Score.ASKED


def describe(view, orders, ready):
    """In the terms of a batch's `means`. "The rest" is every ship in no other fleet that can sail."""
    navy = view.nation.navy.ships
    spelled_out = review(view, orders, b.CATALOGUE).orders if orders.attack.rest or orders.defence.rest else orders

    def names(ships):
        return {fold(navy[ship].name) for ship in ships}

    def fleet(role):
        rest = set(spelled_out.fleet(role).ships) - orders.sailing if orders.fleet(role).rest else ()
        return names({*orders.fleet(role).ships, *rest})

    def works(kind):
        return [work for work in orders.works if isinstance(work, kind)]

    return {
        "target": orders.target,
        "attack": fleet("attack"),
        "defence": fleet("defence"),
        "rest defends": orders.defence.rest and not orders.defence.without,
        "scouts": names(orders.attack.scouts + orders.defence.scouts),
        "repair": {
            (fold(navy[work.ship].name), part)
            for work in works(Repair)
            for part in ("hull", "rigging", "guns", "enlist")
            if getattr(work, part)
        },
        "careen": names(work.ship for work in works(Clean) if not work.copper),
        "copper": names(work.ship for work in works(Clean) if work.copper),
        "build": {(fold(work.name), work.code) for work in works(Build)},
        "recruit": orders.recruit,
        "spy": set(orders.spies.items()),
        "counterspy": orders.counterspy,
        "ready": ready,
        "anything else": {
            path
            for path, value in flatten(orders).items()
            if order_of(path, value).name not in {*_LABELLED, "counterspy"}
        },
    }


def _comparable(key, value):
    match key:
        case "attack" | "defence" | "scouts" | "careen" | "copper":
            return set(map(fold, value))
        case "repair":
            return {(fold(ship), part) for ship, parts in value.items() for part in parts}
        case "build":
            return {(fold(name), code) for name, code in value.items()}
        case "spy":
            return {(nation, Decimal(str(funds))) for nation, funds in value.items() if funds}
        case "counterspy":
            return Decimal(str(value or 0))
    return value


def _compared(saved, meant, case):
    """Until a defence is ordered, the rest defend by default: that is no meaning of the message's."""
    by_default = case["before"] == "none" and saved["rest defends"] and not case["means"].get("defence")
    return [key for key in meant if key != "rest defends" and not (key == "defence" and by_default)]


def _agree(saved, meant, case):
    """A batch leaves ships in the dockyard out of "the rest"; the rules let those in for light work defend."""
    docked = {ship for ship, _ in meant["repair"]} | meant["careen"] if saved["rest defends"] else set()
    saved = saved | {"defence": saved["defence"] - (docked - meant["defence"])}
    return all(saved[key] == meant[key] for key in _compared(saved, meant, case))


def _is_between(before, saved, meant):
    return saved in (before, meant) or (isinstance(saved, set) and before & meant <= saved <= before | meant)
