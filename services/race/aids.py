"""What a driver may leave to the bot, and how they take it back or give up."""

from presentation.messages import Button, Message, Update, action
from presentation.race.gears import queue_message
from presentation.text import mention
from rules.race import Phase, Question, Retire
from rules.race.gears import gear_option
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.race.flow import carry_on
from services.race.meeting import Meeting
from services.race.stewarding import lift_pause
from services.transaction import Transaction
from storage.races import Aid

_NO_GEAR = 0


async def queue(tx: Transaction, caller: Caller, gear: int | None) -> Message:
    return await _queue(await Meeting.here(tx, caller), caller, gear)


async def tap_queue(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    return Update(await _queue(await Meeting.tapped(tx, caller, tap), caller, int(tap.arguments[1])))


async def _queue(meeting: Meeting, caller: Caller, gear: int | None) -> Message:
    """With no gear, only shows what is queued."""
    car = meeting.running_car_of(caller)
    if meeting.race.phase is not Phase.RACING or not car.gear:
        raise Refusal("race-queue-too-soon")
    if car.wait and car.wait.question is Question.GEAR:
        raise Refusal("race-queue-on-turn")
    seat = meeting.seat(car)
    if gear is not None:
        seat.queued_gear = None if gear == _NO_GEAR else gear_option(meeting.race, car, gear).gear
        seat.misses = 0
        await meeting.save()
    return queue_message(meeting.view(caller.t), car, seat.queued_gear)


async def autopilot(tx: Transaction, caller: Caller, aid: Aid) -> Message:
    meeting = await Meeting.here(tx, caller)
    meeting.seat(meeting.running_car_of(caller)).aid = aid
    await take_the_wheel(meeting, caller)
    return Message(text=caller.t("race-aid-set", aid=aid))


async def tap_back(tx: Transaction, caller: Caller, tap: Tap) -> Message:
    meeting = await Meeting.tapped(tx, caller, tap)
    if not meeting.is_away(meeting.running_car_of(caller)) and meeting.control.pause != "silence":
        raise Refusal("race-not-away")
    return await take_the_wheel(meeting, caller)


async def take_the_wheel(meeting: Meeting, caller: Caller) -> Message:
    meeting.seat(meeting.car_of(caller)).misses = 0
    if meeting.control.pause == "silence":
        lift_pause(meeting, meeting.t("race-resumed", user=mention(caller.id)))
    await carry_on(meeting)
    return Message(text=caller.t("race-welcome-back"))


async def retire(tx: Transaction, caller: Caller) -> Message:
    meeting = await Meeting.here(tx, caller)
    meeting.running_car_of(caller)
    if meeting.race.phase is Phase.LOBBY:
        raise Refusal("race-too-soon-to-retire")
    button = Button(
        label=caller.t.plain("race-retire-button"), action=action("race-retire", meeting.game.id), style="danger"
    )
    return Message(text=caller.t("race-retire-question"), rows=[[button]])


async def tap_retire(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    meeting = await Meeting.tapped(tx, caller, tap)
    car = meeting.running_car_of(caller)
    meeting.announce(Message(text=meeting.t("race-retires", driver=meeting.view().driver(car.number))))
    meeting.do(Retire(car.number))
    if not meeting.people_racing:
        meeting.control.pause = None  # there is nobody left to wait for
    await carry_on(meeting)
    return Update(Message(text=caller.t("race-retired")))
