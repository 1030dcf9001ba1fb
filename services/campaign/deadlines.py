"""What a campaign does when nobody has asked it to."""

from datetime import timedelta

from presentation.campaign.prompts import waits
from presentation.messages import Message
from presentation.text import channel_mention, date_and_countdown
from rules.campaign import Phase
from rules.campaign.commands import ConfirmReport, End, MakeSignal
from rules.campaign.orders import Answers
from rules.pauses import Stoppage
from services.app import DeadlineHandlers
from services.campaign import announcing, arranging, clock, saving
from services.campaign.loading import LoadedCampaign, all_captains, load
from services.transaction import Transaction
from services.waits import GRACE
from storage import deadlines
from storage.deadlines import Deadline
from storage.games import Game

OVERTIME = timedelta(days=1)
"""How often a battle that holds up the turn is chased."""


async def on_deadline(tx: Transaction, game: Game, deadline: Deadline) -> None:
    campaign = await load(tx, game)
    if deadline.kind == clock.REMIND:
        await _remind(tx, campaign)
    elif deadline.kind == clock.IDLE:
        t = await tx.public_text(game.server_id)
        tx.send(game, Message(text=t("lobby-idle", days=clock.IDLE_LOBBY.days)))
        await saving.apply_and_save(tx, campaign, End())
    elif deadline.kind == clock.FIXTURE:
        await arranging.remind(tx, campaign, deadline.subject)
    elif deadline.kind == clock.CLOSE:
        await _close(tx, campaign)
    elif deadline.kind == clock.SIGNAL:
        signal = campaign.arrangements.signals[deadline.subject].signal
        await saving.apply_and_save(tx, campaign, MakeSignal(campaign.state.decision, deadline.subject, signal))
    elif any(met.id == deadline.subject and met.being_read for met in campaign.state.encounters):
        await saving.apply_and_save(tx, campaign, ConfirmReport(campaign.state.decision, deadline.subject))


async def after_downtime(tx: Transaction, game: Game, stoppage: Stoppage) -> None:
    """A deadline that is further off than the time lost stays where the schedule put it."""
    campaign = await load(tx, game)
    for deadline in await deadlines.of_game(tx.sql, game.id):
        if deadline.kind == clock.CONFIRM:
            await tx.set_deadline(game, deadline.kind, stoppage.give_back(deadline.due), deadline.subject)
    if campaign.deadline is None:
        return
    soonest = min([campaign.deadline, *(wait.due for wait in campaign.arrangements.signals.values())])
    if soonest - tx.now <= max(stoppage.length, GRACE):
        due = campaign.deadline + (stoppage.give_back(soonest, GRACE) - soonest)
        await clock.move_deadline(tx, campaign, due)
        await saving.save_changes(tx, campaign)
        await announcing.tell_everyone(
            tx, campaign, lambda t: t("play-time-given-back", deadline=date_and_countdown(due))
        )


DEADLINE_HANDLERS = DeadlineHandlers(on_deadline, after_downtime)


async def _close(tx: Transaction, campaign: LoadedCampaign) -> None:
    if (read_by := await clock.reports_read_by(tx, campaign)) > tx.now:  # or a late report could not be answered
        await clock.move_deadline(tx, campaign, read_by)
        await saving.save_changes(tx, campaign)
        return
    decision = campaign.state.decision
    silence = campaign.state.is_silent(campaign.captains.values())
    if silence:
        await clock.pause(tx, campaign, "silence")
    saving.close_wait(campaign)
    if campaign.state.decision == decision:
        await clock.move_deadline(tx, campaign, tx.now + OVERTIME)
    await saving.save_changes(tx, campaign)
    if silence and campaign.state.phase is not Phase.ENDED:
        await announcing.tell_everyone(tx, campaign, lambda t: t("play-paused-by-silence"))
        t = await tx.private_text(campaign.game.host_id, campaign.game.server_id)
        text = t("play-silence-for-game-master", channel=channel_mention(campaign.game.channel_id))
        tx.send(campaign.game, Message(text=text), to=campaign.game.host_id)


async def _remind(tx: Transaction, campaign: LoadedCampaign) -> None:
    for captain in await all_captains(tx, campaign):
        if _has_sent_nothing(campaign, captain.nation):
            announcing.send_to(tx, captain, [waits.reminder(captain.brief)])


def _has_sent_nothing(campaign: LoadedCampaign, nation: str) -> bool:
    state, orders = campaign.state, campaign.state.nations[nation].orders
    if state.phase is Phase.COUNCIL:
        in_advance = (Answers(), *((orders.home, orders.abroad) if orders else ()))
        sides = [side for met in state.encounters if (side := met.side(nation))]
        return any(not side.ready and side.answers in in_advance for side in sides)
    if campaign.arrangements.signals:  # each signal has its own deadline
        return False
    return nation in state.awaited and not (state.phase is Phase.ORDERS and orders)
