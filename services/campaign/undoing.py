"""Undo: back to what the nation had said before its last change, be it a fleet, orders or a council's answers."""

import json

from presentation.campaign import actions
from presentation.campaign.prompts import council as council_prompts
from presentation.campaign.prompts import fleet as fleet_prompts
from presentation.campaign.prompts import orders as order_prompts
from presentation.campaign.prompts.brief import key
from presentation.messages import Message, Update
from presentation.text import Markup, join
from rules.campaign import Orders, Phase, review
from rules.campaign.commands import Answer, WithdrawOrders
from rules.campaign.orders import Answers
from rules.campaign.ships import Purchase, propose_fleet
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import fleets, orders, recall, saving, teammates
from services.campaign.loading import Captain, tapped_captain
from services.transaction import Transaction


async def undo(tx: Transaction, caller: Caller, tap: Tap[actions.Undo]) -> Update:
    """The new receipt has an Undo of its own, which goes a step further back."""
    captain = await tapped_captain(tx, caller, tap)
    if key(captain.brief.said) != tap.action.shown:
        raise Refusal("play-undo-overtaken")
    receipt = await go_back(tx, captain)
    await saving.save_changes(tx, captain.campaign)
    return Update(receipt)


async def go_back(tx: Transaction, captain: Captain) -> Message:
    before = await recall.step_before(tx, captain, key(captain.brief.said))
    if before is None:
        raise Refusal("play-undo-nothing")
    restore = {Phase.SETUP: _fleet, Phase.ORDERS: _orders}.get(captain.view.phase, _answers)
    receipt = await restore(tx, captain, before)
    return receipt.model_copy(update={"text": join([captain.t("play-undone"), Markup(receipt.text)])})


async def _fleet(tx: Transaction, captain: Captain, before: str) -> Message:
    """A nation that had chosen nothing had the proposal."""
    chosen = [Purchase(name=name, code=code, veteran=veteran) for name, code, veteran in json.loads(before)]
    await fleets.choose(tx, captain, chosen or propose_fleet(captain.campaign.catalogue, captain.nation))
    return fleet_prompts.offer(captain.brief)


async def _orders(tx: Transaction, captain: Captain, before: str) -> Message:
    campaign, decision = captain.campaign, captain.view.decision
    if json.loads(before) is None:
        campaign.step(WithdrawOrders(captain.nation, decision))
    else:
        earlier = Orders.model_validate_json(before)
        reviewed = review(captain.view, earlier, campaign.catalogue)  # the game master may have changed the navy since
        orders.submit(captain, reviewed.accepted if reviewed.faults else earlier)
    await teammates.tell_changes(tx, captain)
    return order_prompts.receipt(captain.brief)


async def _answers(tx: Transaction, captain: Captain, before: str) -> Message:
    earlier, view = json.loads(before), captain.view
    changed = [one for one in view.councils if one.answers.model_dump(mode="json") != earlier[one.encounter]]
    for council in changed:
        answers = Answers.model_validate({name: earlier[council.encounter][name] for name in council.questions})
        captain.campaign.step(Answer(captain.nation, view.decision, council.encounter, answers))
    await teammates.tell_changes(tx, captain, quietly=True)
    brief = captain.brief
    return council_prompts.council(
        brief, next(one for one in brief.view.councils if one.encounter == changed[0].encounter)
    )
