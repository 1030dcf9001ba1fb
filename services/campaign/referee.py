"""What a campaign does when nobody has asked it to."""

from datetime import datetime, timedelta

from presentation.campaign.prompts import waits
from presentation.messages import Message
from presentation.text import channel_mention, date_and_countdown
from rules.campaign import Phase
from rules.campaign.commands import ConfirmReport
from rules.campaign.orders import Answers
from services.campaign import clock, post, turns
from services.campaign.war import War, load, seats
from services.club import Referee
from services.timekeeper import BREATHING_SPACE
from services.transaction import Transaction
from storage import deadlines
from storage.deadlines import Deadline
from storage.games import Game

OVERTIME = timedelta(days=1)
"""How often a battle that holds up the turn is chased."""


async def on_deadline(tx: Transaction, game: Game, deadline: Deadline) -> None:
    war = await load(tx, game)
    if deadline.kind == clock.REMIND:
        await _remind(tx, war)
    elif deadline.kind == clock.CLOSE:
        await _close(tx, war)
    elif any(met.id == deadline.subject and met.being_read for met in war.state.encounters):
        await turns.play(tx, war, ConfirmReport(war.state.decision, deadline.subject))


async def after_downtime(tx: Transaction, game: Game, since: datetime) -> None:
    """A deadline that is further off than the time lost stays where the schedule put it."""
    war, lost = await load(tx, game), tx.now - since
    for deadline in await deadlines.of_game(tx.sql, game.id):
        if deadline.kind == clock.CONFIRM:
            await tx.set_deadline(game, deadline.kind, deadline.due + lost, deadline.subject)
    if war.deadline and war.deadline - tx.now <= max(lost, BREATHING_SPACE):
        due = max(war.deadline + lost, tx.now + BREATHING_SPACE)
        await clock.move_deadline(tx, war, due)
        await turns.settle(tx, war)
        await post.proclaim(tx, war, lambda t: t("play-time-given-back", deadline=date_and_countdown(due)))


REFEREE = Referee(on_deadline, after_downtime)


async def _close(tx: Transaction, war: War) -> None:
    if (read_by := await clock.reports_read_by(tx, war)) > tx.now:  # or a late report could not be answered
        await clock.move_deadline(tx, war, read_by)
        await turns.settle(tx, war)
        return
    decision = war.state.decision
    captained = [war.state.nations[nation] for nation in war.captains.values()]
    silence = war.state.phase is Phase.ORDERS and not any(nation.orders or nation.ready for nation in captained)
    if silence:
        await clock.pause(tx, war, "silence")
    turns.close(war)
    if war.state.decision == decision:
        await clock.move_deadline(tx, war, tx.now + OVERTIME)
    await turns.settle(tx, war)
    if silence and war.state.phase is not Phase.ENDED:
        await post.proclaim(tx, war, lambda t: t("play-paused-by-silence"))
        t = await tx.private_text(war.game.host_id, war.game.server_id)
        text = t("play-silence-for-game-master", channel=channel_mention(war.game.channel_id))
        tx.send(war.game, Message(text=text), to=war.game.host_id)


async def _remind(tx: Transaction, war: War) -> None:
    for seat in await seats(tx, war):
        if _has_sent_nothing(war, seat.nation):
            post.send_to(tx, seat, [waits.reminder(seat.brief)])


def _has_sent_nothing(war: War, nation: str) -> bool:
    state, orders = war.state, war.state.nations[nation].orders
    if state.phase is Phase.COUNCIL:
        in_advance = (Answers(), *((orders.home, orders.abroad) if orders else ()))
        sides = [side for met in state.encounters if (side := met.side(nation))]
        return any(not side.ready and side.answers in in_advance for side in sides)
    return nation in state.awaited and not (state.phase is Phase.ORDERS and orders)
