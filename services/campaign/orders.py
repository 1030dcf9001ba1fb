"""A nation's orders for the turn: typed, taken as proposed, and declared ready."""

from presentation.campaign import actions
from presentation.campaign.prompts import orders as prompts
from presentation.messages import Form, Message, Update
from rules.campaign import Orders, carried_over, default_orders
from rules.campaign.choices import standing_fleets
from rules.campaign.commands import Ready, SubmitOrders
from rules.campaign.language import read_orders, template
from rules.campaign.language.edits import lacking
from rules.campaign.language.orders import edit_orders
from rules.campaign.language.template import order_lines, write_changes
from rules.campaign.news.record import OrdersSent
from rules.campaign.posts import as_person
from rules.events import REFEREE
from services.callers import Caller, Tap
from services.campaign import recall, saving, teammates
from services.campaign.computers import next_receipt
from services.campaign.loading import Captain, tapped_captain
from services.transaction import Transaction


def form(captain: Captain) -> Form:
    return prompts.form(captain.brief, template(captain.view, captain.campaign.catalogue, captain.t.language))


async def take(tx: Transaction, captain: Captain, text: str, *, from_form: bool) -> Message:
    """The receipt accounts for whatever is not saved. A first order adds to the standing fleets."""
    campaign, view = captain.campaign, captain.view
    start = standing_fleets(view, campaign.catalogue)
    reading = read_orders(text, view, campaign.catalogue, replace=from_form, start=start)
    ready = None if reading.ready and campaign.paused else reading.ready
    if ready and await recall.note_ready(tx, captain, alone=not reading.save):
        return prompts.receipt(captain.brief, lead=captain.t("play-ready-twice"))
    if ready and not reading.save and view.nation.orders is None:
        reading.orders, reading.save = default_orders(view, campaign.catalogue), True
    if reading.save:
        await save(tx, captain, reading.orders)
    brief = captain.brief
    saved = brief.view.nation.orders or start
    offers = [[write_changes(changes, saved, view, captain.t.language) for changes in row] for row in reading.offers]
    offers = [row for index, row in enumerate(offers) if not any(set(row) & set(other) for other in offers[:index])]
    await recall.keep_offers(tx, captain, (text for row in offers for text in row))
    if ready is not None:
        campaign.step(Ready(captain.nation, campaign.state.decision, ready))
    if reading.save or ready is not None:
        await teammates.tell_changes(tx, captain)
    lead = captain.t("play-not-ready") if ready is False else prompts.changed(brief, view.nation.orders, reading)
    return prompts.receipt(brief, reading, ready=ready, offers=offers, lead=lead)


async def use_proposal(tx: Transaction, caller: Caller, tap: Tap[actions.UseOrders]) -> Message:
    """Orders that are already saved stand, and the proposal fills in around them."""
    captain = await tapped_captain(tx, caller, tap)
    view, catalogue = captain.view, captain.campaign.catalogue
    proposal, saved, reading = carried_over(view, catalogue), view.nation.orders, None
    if saved and saved != proposal:
        reading = edit_orders(lacking(saved, proposal), view, catalogue, saved)
    if (orders := reading.orders if reading else proposal) != saved:
        await save(tx, captain, orders)
        await teammates.tell_changes(tx, captain)
    if reading:
        reading.save = True
    receipt = prompts.receipt(captain.brief, reading, lead=captain.t("play-proposal-added") if reading else "")
    await saving.save_changes(tx, captain.campaign)
    return receipt


async def declare_ready(tx: Transaction, caller: Caller, tap: Tap[actions.Ready]) -> Update:
    captain = await tapped_captain(tx, caller, tap)
    ready = tap.action.ready
    if ready:
        captain.campaign.require_unpaused()
        await recall.note_ready(tx, captain, alone=False)
        if captain.view.nation.orders is None:
            await save(tx, captain, default_orders(captain.view, captain.campaign.catalogue))
    before = captain.brief
    if ready != before.view.nation.ready:
        captain.campaign.step(Ready(captain.nation, before.view.decision, ready))
        await teammates.tell_changes(tx, captain, quietly=True)
    await saving.save_changes(tx, captain.campaign)
    return Update(prompts.receipt(before, ready=ready))


async def save(tx: Transaction, captain: Captain, orders: Orders) -> None:
    """So that it can be undone."""
    before = captain.brief.said
    submit(captain, orders)
    await recall.keep_step(tx, captain, before)


def submit(captain: Captain, orders: Orders) -> None:
    view = captain.view
    before, after = (order_lines(each, view, captain.t.language) for each in (view.nation.acting, orders))
    sent = OrdersSent(
        audience=REFEREE,
        turn=view.turn,
        nation=captain.nation,
        by=as_person(captain.user_id),
        given=tuple(line for line in after if line not in before),
        withdrawn=tuple(line for line in before if line not in after),
    )
    captain.campaign.step(
        SubmitOrders(captain.nation, captain.campaign.state.turn, orders, next_receipt(captain.campaign))
    )
    captain.campaign.news += [sent] * bool(sent.given or sent.withdrawn)
