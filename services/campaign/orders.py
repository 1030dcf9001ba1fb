"""A nation's orders for the turn: typed, taken as proposed, and declared ready."""

from presentation.campaign import actions
from presentation.campaign.prompts import orders as prompts
from presentation.messages import Form, Message, Update
from rules.campaign import Orders, carried_over
from rules.campaign.commands import Ready, SubmitOrders
from rules.campaign.language import read_orders, template
from services.callers import Caller, Tap
from services.campaign import announcing, saving
from services.campaign.computers import next_receipt
from services.campaign.loading import Captain, co_captains, tapped_captain
from services.transaction import Transaction


def form(captain: Captain) -> Form:
    return prompts.form(captain.brief, template(captain.view, captain.campaign.catalogue, captain.t.language))


async def take(tx: Transaction, captain: Captain, text: str, *, from_form: bool) -> Message:
    """The lines that are understood are saved, and the receipt accounts for the others."""
    campaign = captain.campaign
    reading = read_orders(text, captain.view, campaign.catalogue, replace=from_form)
    if reading.save:
        submit(captain, reading.orders)
    receipt = captain.brief
    ready = None if reading.ready and campaign.paused else reading.ready
    if ready is not None:
        campaign.step(Ready(captain.nation, campaign.state.decision, ready))
    if reading.save or ready is not None:
        await tell_co_captains(tx, captain, receipt.view.decision, quietly=False)
    return prompts.receipt(receipt, reading, ready=ready)


async def use_proposal(tx: Transaction, caller: Caller, tap: Tap[actions.UseOrders]) -> Message:
    """Orders that are already saved are shown, not overwritten."""
    captain = await tapped_captain(tx, caller, tap)
    if captain.view.nation.orders is None:
        submit(captain, carried_over(captain.view, captain.campaign.catalogue))
        await tell_co_captains(tx, captain, captain.campaign.state.decision, quietly=False)
    receipt = prompts.receipt(captain.brief)
    await saving.save_changes(tx, captain.campaign)
    return receipt


async def declare_ready(tx: Transaction, caller: Caller, tap: Tap[actions.Ready]) -> Update:
    captain = await tapped_captain(tx, caller, tap)
    before, ready = captain.brief, tap.action.ready
    if ready:
        captain.campaign.require_unpaused()
    if ready != before.view.nation.ready:
        captain.campaign.step(Ready(captain.nation, before.view.decision, ready))
        await tell_co_captains(tx, captain, before.view.decision, quietly=True)
        await saving.save_changes(tx, captain.campaign)
    return Update(prompts.receipt(before, ready=ready))


def submit(captain: Captain, orders: Orders) -> None:
    captain.campaign.step(
        SubmitOrders(captain.nation, captain.campaign.state.turn, orders, next_receipt(captain.campaign))
    )


async def tell_co_captains(tx: Transaction, captain: Captain, decision: str, *, quietly: bool) -> None:
    """Unless the change has closed the turn, whose report says the rest."""
    if captain.campaign.state.decision != decision:
        return
    for other in await co_captains(tx, captain):
        brief, slot = other.brief, f"{decision}-by-{captain.user_id}"
        message = brief.changed_by(captain.user_id, prompts.receipt(brief))
        if quietly:
            announcing.edit_for(tx, other, message, slot)
        else:
            announcing.send_to(tx, other, [message], slot)
