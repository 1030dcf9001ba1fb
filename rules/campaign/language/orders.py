"""Reading a message of orders."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from rules.campaign.language import council_orders, dockyard_orders, fleet_orders, spy_orders, troop_orders
from rules.campaign.language.cancelling import cancel
from rules.campaign.language.desk import Desk
from rules.campaign.language.entries import Entries, changed, cleared
from rules.campaign.language.lines import Reading
from rules.campaign.language.merging import Edit, Merger, still_legal
from rules.campaign.language.names import Roster
from rules.campaign.language.numbers import read_yes
from rules.campaign.language.preamble import check_address, readiness
from rules.campaign.language.statements import Statement, statements_of
from rules.campaign.language.verbs import ALSO_ANSWERS, ANSWERS, FORMS_A_FLEET, WORKS, Verb
from rules.campaign.language.vocabulary import tokens
from rules.campaign.orders import Orders
from rules.campaign.ships import Catalogue
from rules.campaign.views import NationView
from rules.refusals import Problem, Refusal

MOST_WORKS = 100
"""Far more than a treasury could pay for, and few enough to check at once."""


@dataclass(kw_only=True)
class OrdersReading(Reading):
    orders: Orders
    """The nation's whole set, with no fault."""
    save: bool = False
    """False when nothing was accepted, so that a greeting or a slip never counts as orders to do nothing."""
    replaced: bool = False
    ready: bool | None = None
    """None if it was not said, or if a problem may yet need correcting."""
    held_back: bool = False
    """It said "ready", but had a problem."""


def read_orders(text: str, view: NationView, catalogue: Catalogue, *, replace: bool = False) -> OrdersReading:
    """Merge a text into the nation's saved orders, or put it in their place if told to or if it starts `turn N`."""
    reading = OrdersReading(orders=view.nation.acting)
    roster = Roster(view.nation.navy.ships)
    statements = statements_of(text, roster, (*view.rivals, view.nation.name), reading)
    if not check_address(statements, view, reading):
        return reading
    first = next((said for said in statements if said.verb is not Verb.NATION), None)
    replace = replace or (first is not None and first.verb is Verb.TURN and not first.in_passing)
    addressed = any(said.verb in (Verb.TURN, Verb.NATION) for said in statements)
    ready, statements = readiness(statements, reading)

    saved, lapsed = ({}, []) if replace else still_legal(view, catalogue)
    desk = Desk(view, catalogue, roster, saved)
    merger = Merger(view, catalogue, saved, _edits(desk, statements, reading))
    orders = merger.settle()
    problems, orphans = merger.left_out(desk.unread_fleets)
    for problem in problems:
        reading.refuse(problem.reason, problem.line)
    reading.notes[:0] = orphans
    if merger.edits or (addressed and not reading.problems):
        reading.orders, reading.save, reading.replaced = orders, True, replace
        reading.notes += [*lapsed, *merger.notes()]
    reading.held_back = bool(ready and reading.problems)
    reading.ready = None if reading.held_back else ready
    return reading


def _edits(desk: Desk, statements: list[Statement], reading: Reading) -> list[Edit]:
    desk.planned = desk.entries
    for said in sorted(statements, key=lambda said: said.verb is Verb.TARGET, reverse=True):
        if said.verb is Verb.TARGET or said.verb in FORMS_A_FLEET:
            with suppress(Refusal):
                desk.planned = changed(desk.planned, _understand(desk, said))
    edits = []
    for said in statements:
        desk.fleet_above = FORMS_A_FLEET.get(said.verb, desk.fleet_above)
        if said.broken:
            _note_unread(desk, said)
            continue
        desk.remarks = []
        try:
            changes = _understand(desk, said)
            if len(cleared(changed(desk.entries, changes), "works")) > MOST_WORKS:
                raise Refusal("order-too-many-works", most=MOST_WORKS)
        except Refusal as refusal:
            reading.refuse(refusal, said.line)
            _note_unread(desk, said)
        else:
            edits.append(Edit(said.line, changes))
            if said.verb is not Verb.CANCEL:
                reading.notes += [Problem(remark, said.line) for remark in desk.remarks]
            desk.entries = changed(desk.entries, changes)
            desk.enlisted.update(changes if said.verb is Verb.ENLIST else ())
    return edits


def _note_unread(desk: Desk, said: Statement) -> None:
    if said.verb in FORMS_A_FLEET:
        desk.unread_fleets[FORMS_A_FLEET[said.verb]] = said.line


def _understand(desk: Desk, said: Statement) -> Entries:
    if said.text and not tokens(said.text):
        raise said.misshapen
    if said.verb in ANSWERS or (said.verb in ALSO_ANSWERS and said.role):
        return council_orders.in_advance(desk, said)
    changes = _READERS[said.verb](desk, said)
    if said.verb in WORKS and not changes:  # it named no ship
        raise said.misshapen
    return changes


def _switch(desk: Desk, said: Statement) -> Entries:
    return {(said.verb.value,): read_yes(said.text) or None}


def _players(desk: Desk, said: Statement) -> Entries:
    return {("players", ship): player for ship, player in fleet_orders.players(desk.roster, said).items()}


def _cancel(desk: Desk, said: Statement) -> Entries:
    return cancel(desk, said, lambda desk, order: _understand(desk, order) if order.verb in _CANCELLABLE else {})


_READERS: dict[Verb, Callable[[Desk, Statement], Entries]] = {
    Verb.CANCEL: _cancel,
    Verb.ATTACK: fleet_orders.attack,
    Verb.TARGET: fleet_orders.target,
    Verb.DEFENCE: fleet_orders.home_fleet,
    Verb.RELIEF: fleet_orders.home_fleet,
    Verb.SCOUTS: fleet_orders.scouts,
    Verb.DIVISIONS: fleet_orders.division,
    Verb.WINDWARD: fleet_orders.attitude,
    Verb.LEEWARD: fleet_orders.attitude,
    Verb.CARRY: fleet_orders.embark,
    Verb.SAIL_SHORT: fleet_orders.sail_short,
    Verb.SORTIE: _switch,
    Verb.PLAYERS: _players,
    Verb.BUILD: dockyard_orders.build,
    Verb.REPAIR: dockyard_orders.repair,
    Verb.ENLIST: dockyard_orders.enlist,
    Verb.CAREEN: dockyard_orders.clean,
    Verb.COPPER: dockyard_orders.clean,
    Verb.TRANSFER: dockyard_orders.transfer,
    Verb.BUY: dockyard_orders.buy,
    Verb.REARM: dockyard_orders.rearm,
    Verb.FIT: dockyard_orders.fit,
    Verb.PAY_OFF: dockyard_orders.pay_off,
    Verb.SCUTTLE_PRIZES: _switch,
    Verb.SPIES: spy_orders.spy,
    Verb.COUNTERSPY: spy_orders.counterspy,
    Verb.RECRUIT: troop_orders.recruit,
    Verb.DISBAND: troop_orders.disband,
    Verb.CONVERT: troop_orders.convert,
    Verb.WAGES: troop_orders.wages,
    Verb.ASSAULT: troop_orders.invasion,
    Verb.CAMP: troop_orders.invasion,
    Verb.REEMBARK: troop_orders.invasion,
    Verb.SURRENDER_ARMY: troop_orders.invasion,
    Verb.SALLY: troop_orders.sally,
    Verb.RECALL_SAILORS: troop_orders.recall_sailors,
    Verb.DISBAND_AFTER_CONQUEST: _switch,
}
_CANCELLABLE = (_READERS.keys() | ANSWERS) - {Verb.CANCEL}
