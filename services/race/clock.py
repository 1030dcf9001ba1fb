"""What a race does when nobody has asked it to: reminders, the autopilot, giving up, and giving time back."""

from datetime import datetime, timedelta

from presentation.messages import Message
from presentation.text import join, timestamp
from rules.race import CloseQualifying, End, Phase, decide
from services.club import Referee
from services.race import autopilot, broadcast, timers
from services.race.flow import carry_on
from services.race.meeting import MISSES_BEFORE_AUTOPILOT, Meeting
from services.race.stewarding import lift_pause
from services.transaction import Transaction
from storage import games, races
from storage.deadlines import Deadline
from storage.games import Game

_LEAST_TIME_BACK = timedelta(minutes=1)


async def on_deadline(tx: Transaction, game: Game, deadline: Deadline) -> None:
    meeting = await Meeting.load(tx, game)
    due = meeting.control.due
    assert due is not None
    if deadline.kind == timers.COMPUTERS:
        await carry_on(meeting)
    elif deadline.due < due:
        _remind(meeting, due)
        await timers.arm(meeting)
    elif meeting.race.phase is Phase.RACING and not meeting.control.pause:
        await _miss_turn(meeting)
    else:
        _stop_waiting(meeting)
        await carry_on(meeting)


def _remind(meeting: Meeting, due: datetime) -> None:
    view = meeting.view()
    silent = [car for car in meeting.race.waiting if car.user is not None]
    drivers = join((view.driver(car.number, ping=True) for car in silent), ", ")
    text = meeting.t("race-reminder", drivers=drivers, phase=meeting.race.phase, when=timestamp(due, "R"))
    meeting.announce(Message(text=text, pings=[car.user for car in silent if car.user]))


def _stop_waiting(meeting: Meeting) -> None:
    race, pause = meeting.race, meeting.control.pause
    if pause == "dispute":
        lift_pause(meeting, meeting.t("race-dispute-lapsed"))
    elif pause or race.phase is Phase.LOBBY:
        meeting.announce(Message(text=meeting.t("race-abandoned", lobby=race.phase is Phase.LOBBY)))
        meeting.do(End(void=True))
    elif race.phase is Phase.QUALIFYING:
        meeting.do(CloseQualifying())
    else:
        for car in race.waiting:
            meeting.do(decide(meeting.race, meeting.track, car.number))


async def _miss_turn(meeting: Meeting) -> None:
    (car,) = meeting.race.waiting
    if car.user is not None:
        meeting.seat(car).misses += 1
    meeting.timed_out = True
    autopilot.finish_turn(meeting, car)
    if car.user and meeting.seat(car).misses == MISSES_BEFORE_AUTOPILOT and not autopilot.is_unattended(meeting):
        broadcast.call_back(meeting, "race-away", [car])
    await carry_on(meeting)


async def after_downtime(tx: Transaction, game: Game, since: datetime) -> None:
    meeting = await Meeting.load(tx, game)
    control, phase = meeting.control, meeting.race.phase
    assert control.due is not None
    control.due = max(control.due + (tx.now - since), tx.now + _LEAST_TIME_BACK)
    await timers.arm(meeting)
    if control.prompted is not None:
        broadcast.show_prompt(meeting)
    elif phase in (Phase.QUALIFYING, Phase.TYRES):
        broadcast.show_private_step(meeting)
    await meeting.save()


async def stop_the_stopwatches(tx: Transaction) -> None:
    """On connecting: the time in which a qualifying driver could not answer is not held against them."""
    for game_id in await races.in_qualifying(tx.sql):
        if game := await games.find(tx.sql, game_id):
            meeting = await Meeting.load(tx, game)
            for seat in meeting.control.seats.values():
                seat.asked_at = None
            await meeting.save()


REFEREE = Referee(on_deadline, after_downtime)
