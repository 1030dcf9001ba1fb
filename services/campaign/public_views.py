"""What anyone may see of a campaign. Nothing here reads a nation's secrets, or says whom a turn waits for."""

from datetime import timedelta

from presentation.campaign import actions
from presentation.campaign.prompts import status
from presentation.messages import Message, Update
from presentation.text import Markup, Text, date_and_countdown, join
from rules.campaign import Phase, public_view
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, saving
from services.campaign.loading import LoadedCampaign, campaign_here, tapped_campaign
from services.transaction import Transaction
from storage import campaigns

BETWEEN_NUDGES = timedelta(hours=1)


async def show_status(tx: Transaction, caller: Caller) -> list[Message]:
    """Before the start, with the lobby, in case its own message is lost or far up."""
    campaign = await campaign_here(tx, caller)
    title = caller.t("play-title", name=campaign.arrangements.name)
    shown = [Message(text=join([title, await standing(tx, campaign, caller.t)]))]
    if campaign.state.phase is Phase.SETUP:
        shown.append(announcing.lobby_message(caller.t, campaign))
    return shown


async def standing(tx: Transaction, campaign: LoadedCampaign, t: Text) -> Markup:
    bases = status.bases(t, await campaigns.conquests(tx.sql, campaign.game.id, campaign.state.turn))
    return join([status.stage(t, public_view(campaign.state), campaign.deadline), bases])


async def nudge(tx: Transaction, caller: Caller) -> Message:
    """It names every captain: naming only the late ones would tell who is about to fight."""
    campaign = await campaign_here(tx, caller)
    if caller.id != campaign.game.host_id:
        campaign.captain(caller.id, caller.t)
    campaign.require_unfinished()
    last = campaign.arrangements.nudged_at
    if last and tx.now < last + BETWEEN_NUDGES:
        raise Refusal("play-nudged-lately", again=date_and_countdown(last + BETWEEN_NUDGES))
    campaign.arrangements.nudged_at = tx.now
    await saving.save_changes(tx, campaign)
    t = await tx.public_text(campaign.game.server_id)
    tx.send(campaign.game, status.nudge(t, public_view(campaign.state), campaign.deadline, list(campaign.captains)))
    return Message(text=caller.t("play-nudged"))


async def history(tx: Transaction, caller: Caller, turn: int | None) -> Message:
    return await past_bulletin(tx, caller.t, await campaign_here(tx, caller), turn)


async def page_history(tx: Transaction, caller: Caller, tap: Tap[actions.History]) -> Update:
    return Update(await past_bulletin(tx, caller.t, await tapped_campaign(tx, caller, tap), tap.action.turn))


async def past_bulletin(tx: Transaction, t: Text, campaign: LoadedCampaign, turn: int | None) -> Message:
    last = campaign.state.turn - 1
    if campaign.state.phase is Phase.ENDED:
        last += len(await campaigns.bulletins(tx.sql, campaign.game.id, last + 1, last + 1))
    if last < 1:
        raise Refusal("play-no-bulletin-yet")
    if turn and turn > last:
        raise Refusal("play-no-such-turn", last=last)
    message = await announcing.bulletin(tx, campaign, t, turn or last)
    rows = status.turn_buttons(t, actions.History, campaign.game.id, turn or last, last)
    return message.model_copy(update={"rows": rows})
