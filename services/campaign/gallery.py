"""What anyone may see of a campaign. Nothing here reads a nation's secrets, or says whom a turn waits for."""

from datetime import timedelta

from presentation.campaign.prompts import status
from presentation.messages import Message, Update
from presentation.text import date_and_countdown, join
from rules.campaign import Phase, public_view
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import post, turns
from services.campaign.finding import tapped_war, war_here
from services.campaign.war import War
from services.transaction import Transaction
from storage import campaigns

BETWEEN_NUDGES = timedelta(hours=1)


async def show_status(tx: Transaction, caller: Caller) -> Message:
    war = await war_here(tx, caller)
    stage = status.stage(caller.t, public_view(war.state), war.deadline)
    return Message(text=join([caller.t("play-title", name=war.arrangements.name), stage]))


async def nudge(tx: Transaction, caller: Caller) -> Message:
    """It names every captain: naming only the late ones would tell who is about to fight."""
    war = await war_here(tx, caller)
    if caller.id != war.game.host_id:
        war.seat(caller.id, caller.t)
    war.require_unfinished()
    last = war.arrangements.nudged_at
    if last and tx.now < last + BETWEEN_NUDGES:
        raise Refusal("play-nudged-lately", again=date_and_countdown(last + BETWEEN_NUDGES))
    war.arrangements.nudged_at = tx.now
    await turns.settle(tx, war)
    t = await tx.public_text(war.game.server_id)
    tx.send(war.game, status.nudge(t, public_view(war.state), war.deadline, list(war.captains)))
    return Message(text=caller.t("play-nudged"))


async def history(tx: Transaction, caller: Caller, turn: int | None) -> Message:
    return await _past_bulletin(tx, caller, await war_here(tx, caller), turn)


async def leaf_through_history(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    return Update(await _past_bulletin(tx, caller, await tapped_war(tx, caller, tap), int(tap.arguments[1])))


async def _past_bulletin(tx: Transaction, caller: Caller, war: War, turn: int | None) -> Message:
    last = war.state.turn - 1
    if war.state.phase is Phase.ENDED:
        last += len(await campaigns.bulletins(tx.sql, war.game.id, last + 1, last + 1))
    if last < 1:
        raise Refusal("play-no-bulletin-yet")
    if turn and turn > last:
        raise Refusal("play-no-such-turn", last=last)
    message = await post.bulletin(tx, war, caller.t, turn or last)
    rows = status.leaves(caller.t, "campaign-history", war.game.id, turn or last, last)
    return message.model_copy(update={"rows": rows})
