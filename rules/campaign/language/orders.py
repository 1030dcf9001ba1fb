"""Reading a message of orders, and merging edits from any other source in the same way."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from rules.campaign.dockyard import Build
from rules.campaign.language.declaration import Context
from rules.campaign.language.edits import Edit, applied, combined
from rules.campaign.language.entries import Entries, flatten
from rules.campaign.language.layout import read_message
from rules.campaign.language.lines import Reading, quote
from rules.campaign.language.merging import Merger, still_legal
from rules.campaign.language.names import Roster, read_nation
from rules.campaign.language.passes import Pass, Unread
from rules.campaign.language.preamble import check_address, readiness
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.understanding import likely_changes
from rules.campaign.orders import Orders, Role
from rules.campaign.ships import Catalogue
from rules.campaign.views import NationView
from rules.refusals import Problem, Refusal

MOST_OFFERS = 4
"""For each of the first few orders that were not understood."""
MOST_DOUBTS = 3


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
    understood: list[Edit] = field(default_factory=list)
    """Whether or not the rules then allowed them."""
    accepted: list[Edit] = field(default_factory=list)
    offers: list[list[Entries]] = field(default_factory=list)
    """For each order that was not understood, the legal changes that it may have meant."""


def read_orders(
    text: str, view: NationView, catalogue: Catalogue, *, replace: bool = False, start: Orders | None = None
) -> OrdersReading:
    """Merge a text into the nation's saved orders, or put it in their place if told to or if it starts `turn N`.

    If none are saved, it is merged into `start`.
    """
    reading = OrdersReading(orders=view.nation.acting)
    coming = [work.name for work in view.nation.acting.works if isinstance(work, Build)]
    roster = Roster(view.nation.navy.ships, coming=coming)
    message = read_message(text, roster, (*view.rivals, view.nation.name), reading)
    if not check_address(message.addresses, view, reading):
        return reading
    replace = replace or any(address.replaces for address in message.addresses)
    addressed = any(not address.in_passing for address in message.addresses)
    ready, statements = readiness(message.statements, view.nation.name)

    saved, lapsed = ({}, []) if replace else still_legal(view, catalogue, start if statements else None)
    target_first = sorted(statements, key=lambda said: not any("target" in word.verbs for word in said.words))
    planned = Pass(Context(view, catalogue, saved, saved, saved)).read(target_first)
    final = planned
    if len(statements) > 1:
        final = Pass(Context(view, catalogue, saved, saved, planned.context.entries)).read(statements)
    reading.understood = final.edits
    if ready is False:  # what follows it is usually why: `I want to change the attack`
        final.pass_over_the_vague()
    for unread in final.unread:
        _refuse(reading, unread.said, unread.reason)
    reading.notes += final.remarks
    reading.skipped += map(quote, final.passed_over)
    _merge(reading, Merger(view, catalogue, saved, final.edits), final.unread_fleets, lapsed, anyway=addressed)
    reading.replaced = replace and reading.save
    standing = flatten(reading.orders) if reading.save else still_legal(view, catalogue, start)[0]
    context = Context(view, catalogue, standing, standing, standing)
    offers = (_offers(context, unread) for unread in final.unread[:MOST_DOUBTS])
    reading.offers = [likely for likely in (list(islice(one, MOST_OFFERS)) for one in offers) if likely]
    reading.held_back = bool(ready and reading.problems)
    reading.ready = None if reading.held_back else ready
    return reading


def edit_orders(changes: Sequence[Entries], view: NationView, catalogue: Catalogue, start: Orders) -> OrdersReading:
    """For a menu or a button, whose changes need no reading."""
    reading = OrdersReading(orders=view.nation.acting, understood=[Edit(None, one) for one in changes])
    saved, lapsed = still_legal(view, catalogue, start)
    _merge(reading, Merger(view, catalogue, saved, reading.understood), {}, lapsed, anyway=False)
    return reading


def addressee(text: str, nations: Sequence[str]) -> tuple[str | None, int | None]:
    """The nation and the turn that a text says it is for, which tell one campaign's messages from another's."""
    nation = turn = None
    for address in read_message(text, Roster({}), nations, Reading()).addresses:
        turn = turn or address.turn
        with suppress(Refusal):
            nation = nation or (read_nation(address.nation, nations) if address.nation else None)
    return nation, turn


def _merge(
    reading: OrdersReading, merger: Merger, unread: dict[Role, int], lapsed: list[Problem], *, anyway: bool
) -> None:
    orders = merger.settle()
    problems, orphans = merger.left_out(unread)
    for problem in problems:
        reading.refuse(problem.reason, problem.line)
    reading.notes[:0] = orphans
    if merger.edits or (anyway and not reading.problems):
        reading.orders, reading.save, reading.accepted = orders, True, merger.edits
        reading.notes += [*lapsed, *merger.notes()]


def _refuse(reading: Reading, said: Statement, refusal: Refusal) -> None:
    line = refusal.words[0].line if isinstance(refusal, Doubt) and refusal.words else said.line
    reading.refuse(refusal, line or said.line)
    if said.words[-1].line != said.line:
        reading.notes.append(Problem(Refusal("order-list-left-out", first=said.line, last=said.words[-1].line)))


def _offers(context: Context, unread: Unread) -> Iterator[Entries]:
    """What may have been meant, so far as it changes something and the rules allow it."""
    seen = [context.saved]
    entries = applied(context.view, context.saved, [Edit(None, unread.tied)])
    tied = Context(context.view, context.catalogue, context.saved, entries, entries)
    likely = likely_changes(tied, unread.said, unread.reason)
    for changes in (combined(unread.tied, one) for one in islice(likely, 4 * MOST_OFFERS)):
        merger = Merger(context.view, context.catalogue, context.saved, [Edit(None, changes)])
        if (result := flatten(merger.settle())) not in seen and merger.edits:
            seen.append(result)
            yield changes
