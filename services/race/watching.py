"""What anyone may ask to see of the channel's race, or of the last one that it held."""

from presentation.messages import Message, Update
from presentation.race import start
from presentation.race.pictures import whole_race
from presentation.race.standings import classification, log_page, running_order
from presentation.text import Markup, join, timestamp
from rules.race import Phase
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.race import broadcast, cockpit
from services.race.meeting import Meeting
from services.transaction import Transaction
from storage import races


async def board(tx: Transaction, caller: Caller) -> Message:
    meeting = await Meeting.here(tx, caller, even_if_over=True)
    view = meeting.view(caller.t)
    racing = meeting.race.phase is Phase.RACING
    text = running_order(view, with_wear=False) if racing else view.format_line()
    return Message(text=text, attachments=[whole_race(view)])


async def status(tx: Transaction, caller: Caller) -> list[Message]:
    """A driver who is being asked something also gets the question, in case its message is lost or far up."""
    meeting = await Meeting.here(tx, caller, even_if_over=True)
    car = meeting.race.car_of(caller.id)
    asked = [cockpit.private_view(meeting, caller, car)] if car and car.wait else []
    return [_status(meeting, caller), *asked]


def _status(meeting: Meeting, caller: Caller) -> Message:
    view, control = meeting.view(caller.t), meeting.control
    match meeting.race.phase:
        case Phase.LOBBY:
            return start.lobby(view, meeting.game.host_id, control.pace, broadcast.bots_to_add(meeting))
        case Phase.OVER:
            return Message(text=classification(view, control.title))
        case Phase.RACING:
            return Message(text=join([running_order(view, with_wear=True), _wait(meeting, caller)]))
    return Message(text=join([view.format_line(), _wait(meeting, caller)]))


def _wait(meeting: Meeting, caller: Caller) -> Markup:
    control, view = meeting.control, meeting.view(caller.t)
    assert control.due is not None
    if control.pause:
        return caller.t("race-status-paused", cause=control.pause)
    drivers = join((view.driver(car.number) for car in meeting.race.waiting), ", ")
    return caller.t("race-status-waiting", drivers=drivers, when=timestamp(control.due, "R"))


async def log(tx: Transaction, caller: Caller, round_: int | None) -> Message:
    return await _log(await Meeting.here(tx, caller, even_if_over=True), caller, round_)


async def tap_log(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    return Update(await _log(await Meeting.tapped(tx, caller, tap, even_if_over=True), caller, int(tap.arguments[1])))


async def _log(meeting: Meeting, caller: Caller, round_: int | None) -> Message:
    latest = meeting.race.round
    if not latest:
        raise Refusal("race-not-started")
    if round_ is not None and not 1 <= round_ <= latest:
        raise Refusal("race-no-such-round", latest=latest)
    events = await races.events_of_round(meeting.tx.sql, meeting.game.id, round_ or latest)
    return log_page(meeting.view(caller.t), round_ or latest, events)
