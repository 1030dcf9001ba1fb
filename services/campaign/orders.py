"""A nation's orders for the turn: typed, taken as proposed, and declared ready."""

from presentation.campaign.prompts import orders as prompts
from presentation.messages import Form, Message, Update
from rules.campaign import Orders, carried_over
from rules.campaign.commands import Ready, SubmitOrders
from rules.campaign.language import read_orders, template
from services.callers import Caller, Tap
from services.campaign import post, turns
from services.campaign.computers import next_receipt
from services.campaign.finding import tapped_seat
from services.campaign.war import Seat, shipmates
from services.transaction import Transaction


def form(seat: Seat) -> Form:
    return prompts.form(seat.brief, template(seat.view, seat.war.catalogue, seat.t.language))


async def take(tx: Transaction, seat: Seat, text: str, *, from_form: bool) -> Message:
    """The lines that are understood are saved, and the receipt accounts for the others."""
    war = seat.war
    reading = read_orders(text, seat.view, war.catalogue, replace=from_form)
    if reading.save:
        submit(seat, reading.orders)
    receipt = seat.brief
    ready = None if reading.ready and war.paused else reading.ready
    if ready is not None:
        war.step(Ready(seat.nation, war.state.decision, ready))
    if reading.save or ready is not None:
        await tell_shipmates(tx, seat, receipt.view.decision, quietly=False)
    return prompts.receipt(receipt, reading, ready=ready)


async def use_proposal(tx: Transaction, caller: Caller, tap: Tap) -> Message:
    """Orders that are already saved are shown, not overwritten."""
    seat = await tapped_seat(tx, caller, tap)
    if seat.view.nation.orders is None:
        submit(seat, carried_over(seat.view, seat.war.catalogue))
        await tell_shipmates(tx, seat, seat.war.state.decision, quietly=False)
    receipt = prompts.receipt(seat.brief)
    await turns.settle(tx, seat.war)
    return receipt


async def declare_ready(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    seat = await tapped_seat(tx, caller, tap)
    before, ready = seat.brief, tap.arguments[2] == "yes"
    if ready:
        seat.war.require_unpaused()
    if ready != before.view.nation.ready:
        seat.war.step(Ready(seat.nation, before.view.decision, ready))
        await tell_shipmates(tx, seat, before.view.decision, quietly=True)
        await turns.settle(tx, seat.war)
    return Update(prompts.receipt(before, ready=ready))


def submit(seat: Seat, orders: Orders) -> None:
    seat.war.step(SubmitOrders(seat.nation, seat.war.state.turn, orders, next_receipt(seat.war)))


async def tell_shipmates(tx: Transaction, seat: Seat, decision: str, *, quietly: bool) -> None:
    """Unless the change has closed the turn, whose report says the rest."""
    if seat.war.state.decision != decision:
        return
    for other in await shipmates(tx, seat):
        brief, slot = other.brief, f"{decision}-by-{seat.user_id}"
        message = brief.changed_by(seat.user_id, prompts.receipt(brief))
        if quietly:
            post.amend(tx, other, message, slot)
        else:
            post.send_to(tx, other, [message], slot)
