"""What a driver may leave to the bot, and how they take it back or give up."""

from presentation.messages import Button, Message, Update
from presentation.race import actions
from presentation.race.gears import queue_message
from presentation.text import mention
from rules.race import Phase, Question
from rules.race.gears import gear_option
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.race.controls import lift_pause, take_out
from services.race.loading import LoadedRace
from services.race.saving import save_changes
from services.transaction import Transaction
from storage.races import Aid

_NO_GEAR = 0


async def queue(tx: Transaction, caller: Caller, gear: int | None) -> Message:
    return await _queue(await LoadedRace.here(tx, caller), caller, gear)


async def tap_queue(tx: Transaction, caller: Caller, tap: Tap[actions.Queue]) -> Update:
    return Update(await _queue(await LoadedRace.tapped(tx, caller, tap), caller, tap.action.gear))


async def _queue(loaded: LoadedRace, caller: Caller, gear: int | None) -> Message:
    """With no gear, only shows what is queued."""
    car = loaded.running_car_of(caller)
    if loaded.race.phase is not Phase.RACING or not car.gear:
        raise Refusal("race-queue-too-soon")
    if car.wait and car.wait.question is Question.GEAR:
        raise Refusal("race-queue-on-turn")
    seat = loaded.seat(car)
    if gear is not None:
        seat.queued_gear = None if gear == _NO_GEAR else gear_option(loaded.race, car, gear).gear
        seat.misses = 0
        await loaded.save()
    return queue_message(loaded.view(caller.t), car, seat.queued_gear)


async def autopilot(tx: Transaction, caller: Caller, aid: Aid) -> Message:
    loaded = await LoadedRace.here(tx, caller)
    loaded.seat(loaded.running_car_of(caller)).aid = aid
    await take_back_control(loaded, caller)
    return Message(text=caller.t("race-aid-set", aid=aid))


async def tap_back(tx: Transaction, caller: Caller, tap: Tap[actions.Back]) -> Message:
    loaded = await LoadedRace.tapped(tx, caller, tap)
    if not loaded.is_away(loaded.running_car_of(caller)) and loaded.control.pause != "silence":
        raise Refusal("race-not-away")
    return await take_back_control(loaded, caller)


async def take_back_control(loaded: LoadedRace, caller: Caller) -> Message:
    loaded.seat(loaded.car_of(caller)).misses = 0
    if loaded.control.pause == "silence":
        lift_pause(loaded, loaded.t("race-resumed", user=mention(caller.id)))
    await save_changes(loaded)
    return Message(text=caller.t("race-welcome-back"))


async def retire(tx: Transaction, caller: Caller) -> Message:
    loaded = await LoadedRace.here(tx, caller)
    loaded.running_car_of(caller)
    if loaded.race.phase is Phase.LOBBY:
        raise Refusal("race-too-soon-to-retire")
    button = Button(
        label=caller.t.plain("race-retire-button"), action=actions.Retire(loaded.game.id).id, style="danger"
    )
    return Message(text=caller.t("race-retire-question"), rows=[[button]])


async def tap_retire(tx: Transaction, caller: Caller, tap: Tap[actions.Retire]) -> Update:
    loaded = await LoadedRace.tapped(tx, caller, tap)
    car = loaded.running_car_of(caller)
    await take_out(loaded, car, loaded.t("race-retires", driver=loaded.view().driver(car.number)), removed=False)
    return Update(Message(text=caller.t("race-retired")))
