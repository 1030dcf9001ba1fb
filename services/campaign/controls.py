"""The game master's hold on the clock: pause, resume, extend, close and end. Each is announced and logged."""

from datetime import datetime

from presentation.campaign.prompts import status
from presentation.messages import Message, Update
from presentation.text import date_and_countdown, mention
from rules.calendar import read_duration, read_moment
from rules.campaign import public_view
from rules.campaign.commands import End
from rules.campaign.interventions import Act
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import clock, interventions, post, turns
from services.campaign.finding import require_current, started_war_to_run, war_here, war_to_run
from services.campaign.war import War
from services.transaction import Transaction


async def pause(tx: Transaction, caller: Caller) -> None:
    war = await started_war_to_run(tx, caller)
    if war.paused:
        raise Refusal("play-already-paused")
    await clock.pause(tx, war, "game-master")
    await interventions.log(tx, war, caller.id, Act.PAUSE)
    await turns.settle(tx, war)
    await post.proclaim(tx, war, lambda t: t("play-paused", user=mention(caller.id)))


async def resume(tx: Transaction, caller: Caller) -> None:
    """Any captain may end a pause that silence caused, so a campaign needs no game master at hand."""
    war = await war_here(tx, caller)
    if war.arrangements.paused_by != "silence" or caller.id not in war.captains:
        war.require_game_master(caller.id)
    war.require_under_way()
    if not war.paused:
        raise Refusal("play-not-paused")
    await clock.resume(tx, war)
    await interventions.log(tx, war, caller.id, Act.RESUME)
    due = _due(war)
    await post.proclaim(tx, war, lambda t: t("play-resumed", user=mention(caller.id), deadline=date_and_countdown(due)))
    await turns.settle(tx, war)


async def extend(tx: Transaction, caller: Caller, typed: str) -> None:
    """By a length of time, or until a moment."""
    war = await started_war_to_run(tx, caller)
    war.require_unpaused()
    try:
        due = _due(war) + read_duration(typed)
    except Refusal as refusal:
        if refusal.rule != "duration-unreadable":
            raise
        zone = await tx.zone(war.game.server_id)
        usual = _due(war).astimezone(zone).time()
        due = read_moment(typed, zone, tx.now, at=usual, day_first=caller.writes_day_first)
    if due <= _due(war):
        raise Refusal("play-not-later", deadline=date_and_countdown(_due(war)))
    await clock.move_deadline(tx, war, due)
    await interventions.log(tx, war, caller.id, Act.EXTEND, until=due)
    await turns.settle(tx, war)
    await post.proclaim(
        tx, war, lambda t: t("play-extended", user=mention(caller.id), deadline=date_and_countdown(due))
    )


async def ask_to_close(tx: Transaction, caller: Caller) -> Message:
    """The button names the wait, so a deadline that falls meanwhile does not make it close the next one."""
    war = await started_war_to_run(tx, caller)
    return status.confirm_closing(caller.t, war.game.id, public_view(war.state), war.state.decision)


async def close(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    war = await started_war_to_run(tx, caller, tap)
    require_current(war, tap)
    t = await tx.public_text(war.game.server_id)
    tx.send(war.game, Message(text=t("play-closed-early", user=mention(caller.id))))
    await interventions.log(tx, war, caller.id, Act.CLOSE)
    turns.close(war, force=True)
    await turns.settle(tx, war)
    return Update(Message(text=caller.t("done")))


async def ask_to_end(tx: Transaction, caller: Caller) -> Message:
    war = await war_to_run(tx, caller)
    return status.confirm_ending(caller.t, war.game.id, war.arrangements.name)


async def end(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    war = await war_to_run(tx, caller, tap)
    await interventions.log(tx, war, caller.id, Act.END)
    await turns.play(tx, war, End())
    tx.disarm(war.game, slot="lobby")
    return Update(Message(text=caller.t("done")))


def _due(war: War) -> datetime:
    assert war.arrangements.due is not None
    return war.arrangements.due
