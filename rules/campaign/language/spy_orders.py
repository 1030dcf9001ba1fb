"""Orders for spies and counter-espionage."""

import re

from rules.campaign.language.desk import Desk
from rules.campaign.language.entries import Entries, cleared
from rules.campaign.language.numbers import items, name_and_amount, read_points
from rules.campaign.language.statements import Statement
from rules.campaign.language.words import ALL, AND, AT, NOBODY, NONE, POINTS, WITH
from rules.refusals import Refusal


def spy(desk: Desk, said: Statement) -> Entries:
    """`Britain 0.2, France 0.1`; in `Britain and France 0.1` each gets that much."""
    nobody, funds = NOBODY.start(said.text)
    if nobody and funds.strip(" :0"):
        raise Refusal("order-spy-whom")
    if nobody or NONE.whole(said.text):
        return cleared(desk.entries, "spies")
    changes: Entries = {}
    waiting: list[str] = []
    for item in items(", ".join(AND.parts(said.text))):
        name, amount = name_and_amount(item)
        if not name and (match := re.fullmatch(r"(\S+) (\D+)", amount)) and not _is_amount(amount):
            amount, name = match.groups()
        name = WITH.pluck(name)[1]
        if name:
            waiting += desk.view.rivals if ALL.whole(AT.after(name)) else [desk.nation(name)]
        if amount and waiting:
            changes |= {("spies", nation): read_points(amount) or None for nation in waiting}
            waiting = []
        elif amount:
            raise said.misshapen
    if waiting or not changes:
        raise said.misshapen
    return changes


def counterspy(desk: Desk, said: Statement) -> Entries:
    return {("counterspy",): read_points(said.text) or None}


def _is_amount(text: str) -> bool:
    return not any(map(str.isalpha, POINTS.without(text)))
