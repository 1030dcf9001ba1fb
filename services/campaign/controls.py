"""The game master's hold on the clock: pause, resume, extend, close and end. Each is announced and logged."""

from datetime import datetime

from presentation.campaign import actions
from presentation.campaign.prompts import status
from presentation.messages import Message, Update
from presentation.text import date_and_countdown, mention
from rules.calendar import read_duration, read_moment
from rules.campaign import public_view
from rules.campaign.commands import End
from rules.campaign.interventions import Act
from rules.pauses import may_resume
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, clock, saving
from services.campaign.loading import (
    LoadedCampaign,
    campaign_here,
    campaign_to_run,
    require_current,
    started_campaign_to_run,
)
from services.transaction import Transaction


async def pause(tx: Transaction, caller: Caller) -> None:
    campaign = await started_campaign_to_run(tx, caller)
    if campaign.paused:
        raise Refusal("play-already-paused")
    await clock.pause(tx, campaign, "game-master")
    await saving.log_intervention(tx, campaign, caller.id, Act.PAUSE)
    await saving.save_changes(tx, campaign)
    await announcing.tell_everyone(tx, campaign, lambda t: t("play-paused", user=mention(caller.id)))


async def resume(tx: Transaction, caller: Caller) -> None:
    campaign = await campaign_here(tx, caller)
    host, cause = campaign.game.host_id, campaign.arrangements.paused_by
    if not may_resume(cause, is_host=caller.id == host, is_player=caller.id in campaign.captains):
        raise Refusal("play-only-game-master", host=mention(host))
    campaign.require_under_way()
    if not campaign.paused:
        raise Refusal("play-not-paused")
    await clock.resume(tx, campaign)
    await saving.log_intervention(tx, campaign, caller.id, Act.RESUME)
    due = _due(campaign)
    await announcing.tell_everyone(
        tx, campaign, lambda t: t("play-resumed", user=mention(caller.id), deadline=date_and_countdown(due))
    )
    await saving.save_changes(tx, campaign)


async def extend(tx: Transaction, caller: Caller, typed: str) -> None:
    """By a length of time, or until a moment."""
    campaign = await started_campaign_to_run(tx, caller)
    campaign.require_unpaused()
    try:
        due = _due(campaign) + read_duration(typed)
    except Refusal as refusal:
        if refusal.rule != "duration-unreadable":
            raise
        zone = await tx.zone(campaign.game.server_id)
        usual = _due(campaign).astimezone(zone).time()
        due = read_moment(typed, zone, tx.now, at=usual, day_first=caller.writes_day_first)
    if due <= _due(campaign):
        raise Refusal("play-not-later", deadline=date_and_countdown(_due(campaign)))
    await clock.move_deadline(tx, campaign, due)
    await saving.log_intervention(tx, campaign, caller.id, Act.EXTEND, until=due)
    await saving.save_changes(tx, campaign)
    await announcing.tell_everyone(
        tx, campaign, lambda t: t("play-extended", user=mention(caller.id), deadline=date_and_countdown(due))
    )


async def ask_to_close(tx: Transaction, caller: Caller) -> Message:
    """The button names the wait, so a deadline that falls meanwhile does not make it close the next one."""
    campaign = await started_campaign_to_run(tx, caller)
    return status.confirm_closing(caller.t, campaign.game.id, public_view(campaign.state), campaign.state.decision)


async def close(tx: Transaction, caller: Caller, tap: Tap[actions.Close]) -> Update:
    campaign = await started_campaign_to_run(tx, caller, tap)
    require_current(campaign, tap)
    t = await tx.public_text(campaign.game.server_id)
    tx.send(campaign.game, Message(text=t("play-closed-early", user=mention(caller.id))))
    await saving.log_intervention(tx, campaign, caller.id, Act.CLOSE)
    saving.close_wait(campaign, force=True)
    await saving.save_changes(tx, campaign)
    return Update(Message(text=caller.t("done")))


async def ask_to_end(tx: Transaction, caller: Caller) -> Message:
    campaign = await campaign_to_run(tx, caller)
    return status.confirm_ending(caller.t, campaign.game.id, campaign.arrangements.name)


async def end(tx: Transaction, caller: Caller, tap: Tap[actions.End]) -> Update:
    campaign = await campaign_to_run(tx, caller, tap)
    await saving.log_intervention(tx, campaign, caller.id, Act.END)
    await saving.apply_and_save(tx, campaign, End())
    return Update(Message(text=caller.t("done")))


def _due(campaign: LoadedCampaign) -> datetime:
    assert campaign.arrangements.due is not None
    return campaign.arrangements.due
