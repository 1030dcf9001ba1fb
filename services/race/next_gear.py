"""Thinking during the others' turns: the button that opens whatever a driver can decide now, and the queued gear."""

from presentation.messages import Message, Reply, Update
from presentation.race import actions
from presentation.race.gears import queue_message
from rules.race import Car, Phase, Question
from rules.race.gears import gear_option
from rules.race.together import next_round_of
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.race import driving
from services.race.aids import take_back_control
from services.race.loading import LoadedRace
from services.transaction import Transaction

_NO_GEAR = 0


async def tap_my_turn(tx: Transaction, caller: Caller, tap: Tap[actions.MyTurn]) -> Reply:
    loaded = await LoadedRace.tapped(tx, caller, tap)
    car = loaded.running_car_of(caller)
    if loaded.seat(car).aid == "full":
        raise Refusal("race-on-autopilot")
    if loaded.is_away(car) and not loaded.is_asked(car):
        return await take_back_control(loaded, caller)
    return Update(await what_to_decide(loaded, caller, car))


async def what_to_decide(loaded: LoadedRace, caller: Caller, car: Car) -> Message:
    if not loaded.is_asked(car):
        return await _queue(loaded, caller, None)
    return await driving.look_at_question(loaded, caller, car)


async def tap_round_gear(tx: Transaction, caller: Caller, tap: Tap[actions.RoundGear]) -> Reply:
    """A driver whose die is already rolled, by a queue or a second tap, is shown what it gave."""
    loaded = await LoadedRace.tapped(tx, caller, tap)
    car = loaded.running_car_of(caller)
    if tap.action.round != loaded.race.round:
        raise Refusal("race-stale")
    if loaded.is_asked(car) and not loaded.is_asked(car, Question.GEAR):
        return await what_to_decide(loaded, caller, car)
    return await driving.take_gear(loaded, caller, tap.action.gear)


async def queue(tx: Transaction, caller: Caller, gear: int | None) -> Message:
    return await _queue(await LoadedRace.here(tx, caller), caller, gear)


async def tap_queue(tx: Transaction, caller: Caller, tap: Tap[actions.Queue]) -> Reply:
    """If the turn that they were thinking about has come meanwhile, this is their answer."""
    loaded, (gear, round_) = await LoadedRace.tapped(tx, caller, tap), (tap.action.gear, tap.action.round)
    car = loaded.running_car_of(caller)
    if round_ == loaded.race.round and gear != _NO_GEAR and loaded.is_asked(car, Question.GEAR):
        return await driving.take_gear(loaded, caller, gear)
    if round_ is not None and (round_ != next_round_of(loaded.race, car) or loaded.is_asked(car, Question.GEAR)):
        return Update(await what_to_decide(loaded, caller, car))
    return Update(await _queue(loaded, caller, gear))


async def _queue(loaded: LoadedRace, caller: Caller, gear: int | None) -> Message:
    """With no gear, only shows what is queued."""
    car = loaded.running_car_of(caller)
    if loaded.race.phase is not Phase.RACING or not car.gear:
        raise Refusal("race-queue-too-soon")
    if loaded.is_asked(car, Question.GEAR):
        raise Refusal("race-queue-on-turn")
    if car.number in loaded.race.plans:
        raise Refusal("race-queue-before-moving")
    seat = loaded.seat(car)
    if gear is not None:
        seat.queued_free = gear == _NO_GEAR or not gear_option(loaded.race, car, gear).charges
        seat.queued_gear = None if gear == _NO_GEAR else gear
        seat.misses = 0
        await loaded.save()
    return queue_message(loaded.view(caller.t), car, seat.queued_gear)
