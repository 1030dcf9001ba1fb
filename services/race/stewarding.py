"""Stopping and restarting a race: the steward's commands, and a driver's dispute."""

from presentation.messages import Message
from presentation.text import Markup, mention, timestamp
from rules.race import End, Phase, rewind
from rules.refusals import Refusal
from services.callers import Caller
from services.race import broadcast, timers
from services.race.flow import carry_on
from services.race.meeting import MISSES_BEFORE_AUTOPILOT, Meeting
from services.transaction import Transaction
from storage import races
from storage.races import Pause


def require_steward(meeting: Meeting, caller: Caller) -> None:
    if not meeting.is_steward(caller):
        raise Refusal("race-only-steward", steward=mention(meeting.game.host_id))


async def pause(tx: Transaction, caller: Caller) -> None:
    meeting = await Meeting.here(tx, caller)
    require_steward(meeting, caller)
    if meeting.control.pause == "steward":
        raise Refusal("race-already-paused")
    _stop_the_clock(meeting, "steward")
    meeting.announce(Message(text=meeting.t("race-paused", user=mention(caller.id))))
    await carry_on(meeting)


async def dispute(tx: Transaction, caller: Caller, reason: str) -> None:
    """Stops the clock for the steward to look, but not for ever, and once a round so that it cannot stall a race."""
    meeting = await Meeting.here(tx, caller)
    car, steward = meeting.car_of(caller), meeting.game.host_id
    if meeting.control.pause in ("steward", "dispute"):
        raise Refusal("race-already-paused")
    if meeting.race.last_round:
        raise Refusal("race-dispute-after-the-bell")
    if meeting.seat(car).disputed_in == meeting.race.round:
        raise Refusal("race-disputed-already")
    _stop_the_clock(meeting, "dispute")
    meeting.seat(car).disputed_in = meeting.race.round
    text = meeting.t(
        "race-disputed",
        driver=meeting.view().driver(car.number),
        reason=" ".join(reason.split()),
        steward=mention(steward),
        when=timestamp(tx.now + timers.allowance(meeting).whole, "R"),
    )
    meeting.announce(Message(text=text, pings=[steward]))
    await carry_on(meeting)


def _stop_the_clock(meeting: Meeting, cause: Pause) -> None:
    if meeting.race.phase is Phase.LOBBY:
        raise Refusal("race-not-started")
    meeting.control.pause = cause
    for seat in meeting.control.seats.values():
        seat.asked_at = None


async def resume(tx: Transaction, caller: Caller) -> None:
    """Any driver may end a pause that silence began."""
    meeting = await Meeting.here(tx, caller)
    car = meeting.race.car_of(caller.id)
    if not (car and meeting.control.pause == "silence"):
        require_steward(meeting, caller)
    if meeting.control.pause is None:
        raise Refusal("race-not-paused")
    if car and car.running:
        meeting.seat(car).misses = 0
    lift_pause(meeting, meeting.t("race-resumed", user=mention(caller.id)))
    await carry_on(meeting)


def lift_pause(meeting: Meeting, notice: Markup) -> None:
    """If all are still silent, each is asked once more, or the race would pause again at once."""
    meeting.control.pause = None
    meeting.announce(Message(text=notice))
    if all(meeting.is_away(car) for car in meeting.people_racing) and not meeting.race.last_round:
        for car in meeting.people_racing:
            meeting.seat(car).misses = MISSES_BEFORE_AUTOPILOT - 1


async def undo(tx: Transaction, caller: Caller) -> None:
    """Back to the last time that a person had a choice of destination."""
    meeting = await Meeting.here(tx, caller)
    require_steward(meeting, caller)
    snapshot = await races.go_back(tx.sql, meeting.game.id, meeting.race.decisions)
    if snapshot is None:
        raise Refusal("race-nothing-to-undo")
    broadcast.withdraw_prompt(meeting)
    meeting.race = rewind(snapshot, meeting.race)
    meeting.story = await races.latest_turn(tx.sql, meeting.game.id)
    meeting.keep_undo_point()
    (car,) = meeting.race.waiting
    meeting.control.pause, meeting.control.undone_to = None, meeting.race.decisions
    meeting.seat(car).misses = 0
    for seat in meeting.control.seats.values():
        seat.queued_gear = None
    driver = meeting.view().driver(car.number)
    text = meeting.t("race-undone", user=mention(caller.id), driver=driver, round=snapshot.round)
    meeting.announce(Message(text=text))
    await carry_on(meeting)


async def end(tx: Transaction, caller: Caller, *, void: bool) -> None:
    meeting = await Meeting.here(tx, caller)
    require_steward(meeting, caller)
    meeting.announce(Message(text=meeting.t("race-stopped", user=mention(caller.id))))
    meeting.do(End(void=void))
    await carry_on(meeting)
