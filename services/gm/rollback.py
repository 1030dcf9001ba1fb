"""Going back to the start of a turn. The seed stays, so the same orders meet the same dice."""

from presentation.campaign.desk import log, questions
from presentation.messages import Message, Update
from rules.campaign import Orders, Phase, review
from rules.campaign.commands import ChangeSettings, SubmitOrders
from rules.campaign.edits import check_reason
from rules.campaign.events import CampaignEvent
from rules.campaign.interventions import Act
from rules.campaign.news.record import OrdersRecorded
from rules.events import REFEREE
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import interventions, post, turns
from services.campaign.finding import require_current, started_war_to_run, war_to_run
from services.campaign.war import War
from services.gm import typed
from services.transaction import Transaction
from storage import campaigns, captains, journal


async def ask(tx: Transaction, caller: Caller, turn: int, reason: str) -> Message:
    war, reason = await started_war_to_run(tx, caller), typed.line(reason)
    check_reason(reason)
    if turn > war.state.turn:
        raise Refusal("play-no-such-turn", last=war.state.turn)
    await captains.keep_draft(tx.sql, war.game.id, caller.id, f"rollback-{turn}", reason)
    return questions.rollback(caller.t, war.game.id, war.state.decision, turn, war.state.turn)


async def roll_back(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    war = await war_to_run(tx, caller, tap)
    require_current(war, tap)
    turn, keeping = int(tap.arguments[2]), tap.arguments[3] == "keep"
    reason = await captains.draft(tx.sql, war.game.id, caller.id, f"rollback-{turn}")
    opening = await campaigns.snapshot(tx.sql, war.game.id, turn, war.catalogue)
    if reason is None or opening is None:  # the reason goes when the wait does, so a second tap finds none
        raise Refusal("play-stale")
    kept = await _orders_sent(tx, war, turn) if keeping else {}
    entry = await interventions.log(tx, war, caller.id, Act.ROLLBACK, back_to=turn, reason=reason)
    await post.proclaim(tx, war, lambda t: log.rolled_back(t, entry, orders_kept=keeping))
    await campaigns.forget_since(tx.sql, war.game.id, turn)

    settings, war.state = war.state.settings, opening
    opening.received = {}
    for nation in opening.nations.values():  # an earlier rollback may have opened the turn with orders
        nation.orders = None
    war.step(ChangeSettings(settings))
    for name, (received, orders) in kept.items():
        if not war.is_computer(name):
            war.step(SubmitOrders(name, turn, review(war.view(name), orders, war.catalogue).accepted, received))
    await turns.settle(tx, war, reopen=True)
    return Update(Message(text=caller.t("gm-rolled-back", turn=turn)))


async def _orders_sent(tx: Transaction, war: War, turn: int) -> dict[str, tuple[int, Orders]]:
    """Each with its place in the order of receipt, which settles ties."""
    state = war.state
    if (state.turn, state.phase) == (turn, Phase.ORDERS):
        return {name: (state.received[name], own.orders) for name, own in state.nations.items() if own.orders}
    records = await journal.read(tx.sql, war.game.id, CampaignEvent, [REFEREE], turn, turn)
    return {
        record.nation: (record.received, record.orders)
        for record in records
        if isinstance(record, OrdersRecorded) and record.received is not None
    }
