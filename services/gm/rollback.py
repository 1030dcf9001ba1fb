"""Going back to the start of a turn. The seed stays, so the same orders meet the same dice."""

from presentation.campaign import actions
from presentation.campaign.gm import log, questions
from presentation.messages import Message, Update
from rules.campaign import Orders, Phase, review
from rules.campaign.commands import ChangeSettings, SubmitOrders
from rules.campaign.edits import check_reason
from rules.campaign.events import CampaignEvent
from rules.campaign.interventions import Act
from rules.campaign.news.record import OrdersRecorded, OrdersSent
from rules.events import REFEREE
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, saving
from services.campaign.loading import LoadedCampaign, campaign_to_run, require_current, started_campaign_to_run
from services.gm import typed
from services.transaction import Transaction
from storage import campaigns, journal
from storage.drafts import Draft


async def ask(tx: Transaction, caller: Caller, turn: int, reason: str) -> Message:
    campaign, reason = await started_campaign_to_run(tx, caller), typed.line(reason)
    check_reason(reason)
    if turn > campaign.state.turn:
        raise Refusal("play-no-such-turn", last=campaign.state.turn)
    await Draft.of(campaign.game, caller.id, f"rollback-{turn}").keep(tx.sql, reason)
    return questions.rollback(caller.t, campaign.game.id, campaign.state.decision, turn, campaign.state.turn)


async def roll_back(tx: Transaction, caller: Caller, tap: Tap[actions.Rollback]) -> Update:
    campaign = await campaign_to_run(tx, caller, tap)
    require_current(campaign, tap)
    turn, keeping = tap.action.turn, tap.action.orders == "keep"
    reason = await Draft.of(campaign.game, caller.id, f"rollback-{turn}").read(tx.sql)
    opening = await campaigns.snapshot(tx.sql, campaign.game.id, turn, campaign.catalogue)
    if reason is None or opening is None:  # the reason goes when the wait does, so a second tap finds none
        raise Refusal("play-stale")
    kept = await _orders_sent(tx, campaign, turn) if keeping else {}
    entry = await saving.log_intervention(tx, campaign, caller.id, Act.ROLLBACK, back_to=turn, reason=reason)
    await announcing.tell_everyone(tx, campaign, lambda t: log.rolled_back(t, entry, orders_kept=keeping))
    if keeping:
        campaign.news += [
            sent for sent in await journal.of_kind(tx.sql, campaign.game.id, OrdersSent) if sent.turn == turn
        ]
    await campaigns.forget_since(tx.sql, campaign.game.id, turn)

    for name, nation in opening.nations.items():  # who sails what is no part of what is being undone
        posts = campaign.state.nations[name].posts
        afloat = {ship: person for ship, person in posts.ships.items() if ship in nation.navy.ships}
        nation.posts = posts.model_copy(update={"ships": nation.posts.ships | afloat})
    settings, campaign.state = campaign.state.settings, opening
    opening.received = {}
    for nation in opening.nations.values():  # an earlier rollback may have opened the turn with orders
        nation.orders = None
    campaign.step(ChangeSettings(settings))
    for name, (received, orders) in kept.items():
        if not campaign.is_computer(name):
            campaign.step(
                SubmitOrders(name, turn, review(campaign.view(name), orders, campaign.catalogue).accepted, received)
            )
    await saving.save_changes(tx, campaign, reopen=True)
    return Update(Message(text=caller.t("gm-rolled-back", turn=turn)))


async def _orders_sent(tx: Transaction, campaign: LoadedCampaign, turn: int) -> dict[str, tuple[int, Orders]]:
    """Each with its place in the order of receipt, which settles ties."""
    state = campaign.state
    if (state.turn, state.phase) == (turn, Phase.ORDERS):
        return {name: (state.received[name], own.orders) for name, own in state.nations.items() if own.orders}
    records = await journal.read(tx.sql, campaign.game.id, CampaignEvent, [REFEREE], turn, turn)
    return {
        record.nation: (record.received, record.orders)
        for record in records
        if isinstance(record, OrdersRecorded) and record.received is not None
    }
