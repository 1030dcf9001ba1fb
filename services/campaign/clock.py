"""A campaign's deadlines: when each wait ends, when to remind, and stopping and starting the clock."""

from datetime import datetime, timedelta
from typing import Literal

from rules.calendar import Schedule
from rules.campaign import Phase
from rules.campaign.encounters import Encounter
from rules.pauses import Stoppage
from services.campaign.loading import LoadedCampaign
from services.transaction import Transaction
from storage import deadlines

CLOSE, REMIND, CONFIRM, IDLE, SIGNAL = "close", "remind", "confirm", "idle", "signal"
FIXTURE = "fixture"

BEFORE_A_FIXTURE = timedelta(hours=1)
TIME_TO_CONFIRM = timedelta(hours=24)
TIME_TO_OBJECT = timedelta(hours=1)
"""To a game master's report, which needs nobody's consent."""
LONGEST_COUNCIL = timedelta(hours=12)
EARLIEST_REMINDER = timedelta(hours=12)
IDLE_LOBBY = timedelta(days=30)
FAIR_NOTICE = timedelta(hours=24)


def usual_council_time(schedule: Schedule, now: datetime) -> timedelta:
    """A quarter of a turn, so that councils do not eat into a quick schedule."""
    first = schedule.next_after(now)
    minutes = min((schedule.next_after(first) - first) / 4, LONGEST_COUNCIL) // timedelta(minutes=1)
    return timedelta(minutes=max(minutes, 1))


def usual_battle_time(battles: str) -> timedelta:
    """Half a day for each signal of a played battle; a week to meet and play one elsewhere."""
    return timedelta(days=3 if battles == "played" else 7)


def orders_due(schedule: Schedule, now: datetime) -> datetime:
    """A turn that opens on Sunday at 21:00 does not close that same Sunday at 22:00."""
    first = schedule.next_after(now)
    second = schedule.next_after(first)
    return first if first - now >= min((second - first) / 2, FAIR_NOTICE) else second


async def start_wait(tx: Transaction, campaign: LoadedCampaign) -> None:
    plan = campaign.arrangements
    quiet = (await tx.settings(campaign.game.server_id)).quiet_hours
    played = campaign.state.settings.battles == "played"
    plan.due = {
        Phase.ORDERS: orders_due(plan.schedule, tx.now),
        Phase.COUNCIL: quiet.after(tx.now, plan.council_time),
        Phase.BATTLES: quiet.after(tx.now, plan.battle_time) if played else tx.now + plan.battle_time,
    }.get(campaign.state.phase)
    plan.fixtures = {}
    if campaign.paused:
        plan.paused_at = tx.now
    await tx.clear_deadlines(campaign.game)
    await _set_deadlines(tx, campaign)


async def keep_lobby_open(tx: Transaction, campaign: LoadedCampaign) -> None:
    if campaign.state.phase is Phase.SETUP:
        await tx.set_deadline(campaign.game, IDLE, tx.now + IDLE_LOBBY)


async def move_deadline(tx: Transaction, campaign: LoadedCampaign, due: datetime) -> None:
    """The signals of played battles move with it."""
    plan = campaign.arrangements
    for encounter, wait in plan.signals.items():
        wait.due += due - (plan.due or due)
        if not campaign.paused:
            await tx.set_deadline(campaign.game, SIGNAL, wait.due, encounter)
    plan.due = due
    await _set_deadlines(tx, campaign)


async def pause(tx: Transaction, campaign: LoadedCampaign, by: Literal["game-master", "silence"]) -> None:
    campaign.arrangements.paused_at, campaign.arrangements.paused_by = tx.now, by
    await tx.clear_deadlines(campaign.game)


async def resume(tx: Transaction, campaign: LoadedCampaign) -> None:
    """With the time that was left or, after a silence of any length, back on the schedule."""
    plan = campaign.arrangements
    assert plan.due is not None
    assert plan.paused_at is not None
    due = Stoppage(plan.paused_at, tx.now).give_back(plan.due)
    if plan.paused_by == "silence" and campaign.state.phase is Phase.ORDERS:
        due = orders_due(plan.schedule, tx.now)
    plan.paused_at = plan.paused_by = None
    await move_deadline(tx, campaign, due)
    for met in campaign.state.encounters:
        if met.being_read:
            await await_confirmation(tx, campaign, met)
        await remind_of_fixture(tx, campaign, met.id)


async def remind_of_fixture(tx: Transaction, campaign: LoadedCampaign, encounter: str) -> None:
    fixture = campaign.arrangements.fixtures.get(encounter)
    if fixture and fixture.agreed and fixture.at > tx.now and not campaign.paused:
        await tx.set_deadline(campaign.game, FIXTURE, max(tx.now, fixture.at - BEFORE_A_FIXTURE), encounter)
    else:
        await tx.clear_deadlines(campaign.game, FIXTURE, encounter)


async def await_confirmation(tx: Transaction, campaign: LoadedCampaign, met: Encounter) -> datetime:
    due = tx.now + (TIME_TO_OBJECT if met.held else TIME_TO_CONFIRM)
    await tx.set_deadline(campaign.game, CONFIRM, due, met.id)
    return due


async def reports_read_by(tx: Transaction, campaign: LoadedCampaign) -> datetime:
    """When everyone will have had their time to answer the reports that are in."""
    being_read = {met.id for met in campaign.state.encounters if met.being_read}
    rows = await deadlines.of_game(tx.sql, campaign.game.id)
    return max((row.due for row in rows if row.kind == CONFIRM and row.subject in being_read), default=tx.now)


async def _set_deadlines(tx: Transaction, campaign: LoadedCampaign) -> None:
    if due := campaign.deadline:
        await tx.set_deadline(campaign.game, CLOSE, due)
        quiet = (await tx.settings(campaign.game.server_id)).quiet_hours
        reminder = quiet.before(due, min(quiet.between(tx.now, due) / 4, EARLIEST_REMINDER))
        if quiet.between(tx.now, due):
            await tx.set_deadline(campaign.game, REMIND, reminder)
