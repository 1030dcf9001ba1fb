"""Choosing the starting fleet."""

from collections.abc import Sequence

from presentation.campaign.prompts import fleet as prompts
from presentation.messages import Form, Message, Update
from rules.campaign.commands import ChooseFleet
from rules.campaign.language import read_fleet, write_fleet
from rules.campaign.ships import Purchase, propose_fleet
from services.callers import Caller, Tap
from services.campaign import post, turns
from services.campaign.finding import tapped_seat
from services.campaign.war import Seat, shipmates
from services.transaction import Transaction
from storage import captains

_DRAFT = "fleet"


async def use_proposal(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    seat = await tapped_seat(tx, caller, tap)
    await _choose(tx, seat, propose_fleet(seat.war.catalogue, seat.nation))
    await turns.settle(tx, seat.war)
    return Update(prompts.offer(seat.brief))


async def form(tx: Transaction, seat: Seat) -> Form:
    """A list that was turned down comes back as it was typed."""
    brief = seat.brief
    draft = await captains.draft(tx.sql, seat.war.game.id, seat.user_id, _DRAFT)
    return prompts.form(brief, draft or write_fleet(seat.nation, prompts.purchases(brief), seat.t.language))


async def take(tx: Transaction, seat: Seat, text: str, *, from_form: bool) -> Message:
    """A list replaces the whole fleet, or nothing if any of it is wrong."""
    reading = read_fleet(text, seat.war.catalogue, seat.nation)
    faults = [problem for problem in reading.problems if problem.reason.rule != "purchase-empty"]
    if not reading.purchases and not faults:  # a greeting, or just "ready"
        if reading.ready:
            await _choose(tx, seat, prompts.purchases(seat.brief))
        return prompts.offer(seat.brief)
    if reading.purchases and not reading.problems:
        await _choose(tx, seat, reading.purchases)
    elif from_form:
        await captains.keep_draft(tx.sql, seat.war.game.id, seat.user_id, _DRAFT, text)
    return prompts.receipt(seat.brief, reading)


async def _choose(tx: Transaction, seat: Seat, purchases: Sequence[Purchase]) -> None:
    war, first_time = seat.war, not seat.view.nation.navy.ships
    war.step(ChooseFleet(seat.nation, tuple(purchases)))
    war.news.clear()  # the receipt tells of it, and a fleet that may yet change is no part of the war's story
    await captains.drop_draft(tx.sql, war.game.id, seat.user_id, _DRAFT)
    for other in await shipmates(tx, seat):
        post.send_to(tx, other, [other.brief.changed_by(seat.user_id, prompts.offer(other.brief))])
    if first_time:
        await post.show_lobby(tx, war)
