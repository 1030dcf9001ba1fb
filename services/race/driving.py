"""A driver's answers, typed or tapped: tyres, a gear, a destination, a pit stop."""

from dataclasses import replace

from presentation.messages import Button, Message, Option, Reply, Update
from presentation.race import actions
from presentation.race.actions import Place
from presentation.race.destinations import Offer
from presentation.race.pits import read_repairs
from presentation.race.questions import Asked, next_gear_button
from presentation.race.words import gear_name
from presentation.text import DOT, Markup, join, mention
from rules.race import (
    Car,
    ChooseGear,
    ChooseTyres,
    Move,
    Phase,
    PitStop,
    Question,
    Tyre,
    destinations,
    gears,
    odds,
)
from rules.race.commands import LookAgain
from rules.race.driver.review import Decision
from rules.race.together import next_round_of
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.race import announcing, private_views
from services.race.aids import take_back_control
from services.race.controls import lift_pause
from services.race.loading import LoadedRace
from services.race.saving import save_changes
from services.transaction import Transaction
from storage import decisions

_NO_DESTINATION = -1
"""Left to the rules to refuse, with whichever reason comes first."""


async def gear(tx: Transaction, caller: Caller, gear: int) -> Reply:
    return await take_gear(await LoadedRace.here(tx, caller), caller, gear)


async def take_gear(loaded: LoadedRace, caller: Caller, gear: int) -> Reply:
    car = loaded.running_car_of(caller)
    if loaded.race.phase is Phase.RACING and not loaded.is_asked(car):
        return await _out_of_turn(loaded, caller, car, gear)
    return await _choose_gear(loaded, caller, car, gear, "private")


async def _choose_gear(loaded: LoadedRace, caller: Caller, car: Car, gear: int, place: Place) -> Reply:
    if place != "sure" and loaded.is_asked(car, Question.GEAR):
        table = odds(loaded.as_seen_by(car)[0].race, loaded.track, car.number)
        fatal = {gear: chances.out == 1 for gear, chances in table.items()}
        if fatal.get(gear) and not all(fatal.values()):
            return _ask_if_sure(loaded, caller, car, actions.Gear, gear, gear_name(caller.t, gear))
    return await _answer(loaded, caller, ChooseGear(car.number, gear), place)


async def _out_of_turn(loaded: LoadedRace, caller: Caller, car: Car, gear: int) -> Message:
    """Nothing is queued unasked, because the driver may have taken the turn for their own."""
    if loaded.seat(car).aid == "full":
        raise Refusal("race-on-autopilot")
    if loaded.is_away(car):
        return await take_back_control(loaded, caller)
    refusal = Refusal("race-not-your-turn", driver=loaded.race.waiting[0].name)
    if loaded.is_together and car.number not in loaded.race.to_play:
        refusal = Refusal("race-already-moved")
    if not car.gear or gear not in [option.gear for option in gears(loaded.race, car.number)]:
        raise refusal
    label = caller.t.plain("race-queue-offer", gear=gear_name(caller.t, gear))
    queue = Button(label=label, action=actions.Queue(loaded.game.id, gear, next_round_of(loaded.race, car)).id)
    return Message(text=caller.t.refusal(refusal), rows=[[queue]])


async def move(tx: Transaction, caller: Caller, letter: str) -> Reply:
    loaded = await LoadedRace.here(tx, caller)
    car = loaded.running_car_of(caller)
    lettered = Offer(*loaded.as_seen_by(car)).lettered if loaded.is_asked(car, Question.MOVE) else {}
    end = lettered.get(letter.partition(DOT)[0].strip().upper())
    return await _move(loaded, caller, car, end.id if end else _NO_DESTINATION, "private")


async def suggest_destinations(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    loaded = await LoadedRace.here(tx, caller)
    car, t = loaded.car_of(caller), caller.t.plain
    if not loaded.is_asked(car, Question.MOVE):
        return []
    offer = Offer(*loaded.as_seen_by(car, t))
    return [
        Option(label=join([letter, words], DOT), value=letter)
        for letter, words in offer.lines(t, offer.lettered).items()
        if letter.startswith(typed.strip().upper())
    ]


async def _move(loaded: LoadedRace, caller: Caller, car: Car, destination: int, place: Place) -> Reply:
    if place != "sure" and destination != _NO_DESTINATION:
        view, seen = loaded.as_seen_by(car, caller.t)
        end = destinations(view.race, loaded.track, car.number)[destination]
        if end.out:
            words = Offer(view, seen).words(caller.t, end)
            return _ask_if_sure(loaded, caller, car, actions.Move, destination, words)
    return await _answer(loaded, caller, Move(car.number, destination), place)


async def tyres(tx: Transaction, caller: Caller, tyres: Tyre) -> Reply:
    """In a box, this is a stop with the repairs picked so far."""
    loaded = await LoadedRace.here(tx, caller)
    car = loaded.running_car_of(caller)
    if loaded.is_asked(car, Question.PIT):
        return await _answer(loaded, caller, PitStop(car.number, tyres, loaded.seat(car).repairs), "private")
    return await _answer(loaded, caller, ChooseTyres(car.number, tyres), "private")


async def tap_tyres(tx: Transaction, caller: Caller, tap: Tap[actions.Tyres]) -> Reply:
    loaded = await LoadedRace.tapped(tx, caller, tap)
    if tap.action.phase is not loaded.race.phase:
        raise Refusal("race-stale")
    return await _answer(loaded, caller, ChooseTyres(loaded.car_of(caller).number, tap.action.tyres), "private")


async def _pick_repairs(loaded: LoadedRace, caller: Caller, car: Car, tap: Tap[actions.Answer]) -> Update | None:
    loaded.seat(car).repairs = read_repairs(tap.chosen)
    if loaded.control.prompted == car.number:
        await announcing.show_prompt(loaded)
    await loaded.save()
    return None if tap.action.place == "public" else Update(await private_views.private_view(loaded, caller.t, car))


async def tap_open(tx: Transaction, caller: Caller, tap: Tap[actions.OpenStep]) -> Message:
    """The public button that opens, or opens again, a driver's private step."""
    loaded = await LoadedRace.tapped(tx, caller, tap)
    if loaded.race.phase not in (Phase.QUALIFYING, Phase.TYRES):
        raise Refusal("race-stale")
    return await private_views.private_view(loaded, caller.t, loaded.running_car_of(caller))


async def tap_answer(tx: Transaction, caller: Caller, tap: Tap[actions.Answer]) -> Reply:
    loaded, action = await LoadedRace.tapped(tx, caller, tap), tap.action
    car = loaded.race.cars[action.car]
    if car.user != caller.id:
        raise Refusal("race-not-your-button", driver=car.name)
    view, seen = loaded.as_seen_by(car, caller.t)
    if seen.wait is None or seen.wait.decision != action.decision:
        return await _stale(loaded, caller, car, action.place)
    _require_unpaused(loaded)
    match action:
        case actions.Gear():
            return await _choose_gear(loaded, caller, car, action.gear, action.place)
        case actions.Move():
            destination = int(tap.chosen[0]) if action.destination is None else action.destination
            return await _move(loaded, caller, car, destination, action.place)
        case actions.More():
            return Update(Offer(view, seen).page(Asked.of(view, seen, "private"), action.page))
        case actions.Pit():
            stop = PitStop(car.number, action.tyres, read_repairs(action.repairs))
            return await _answer(loaded, caller, stop, action.place)
    return await _pick_repairs(loaded, caller, car, tap)


async def _stale(loaded: LoadedRace, caller: Caller, car: Car, place: Place) -> Update:
    """A private message keeps its buttons if its question is answered elsewhere. A tap exchanges them for live ones."""
    refusal = Refusal("race-autopilot-was-first" if loaded.seat(car).misses else "race-stale")
    if place == "public":
        raise refusal
    why = caller.t.refusal(refusal)
    if not loaded.is_asked(car):
        drives_on = car.running and loaded.race.phase is Phase.RACING
        return Update(Message(text=why, rows=[[next_gear_button(loaded.view(caller.t))]] if drives_on else []))
    question = await look_at_question(loaded, caller, car)
    return Update(question.model_copy(update={"text": f"-# {why}\n{question.text}"}))


async def look_at_question(loaded: LoadedRace, caller: Caller, car: Car) -> Message:
    if loaded.is_together:
        loaded.do(LookAgain(car.number))
        await save_changes(loaded, looking=car)
    return await private_views.private_view(loaded, caller.t, loaded.race.cars[car.number])


def _require_unpaused(loaded: LoadedRace) -> None:
    """A pause for silence is over as soon as somebody drives."""
    if loaded.control.pause in ("steward", "dispute"):
        raise Refusal("race-paused", steward=mention(loaded.game.host_id))


def _ask_if_sure(
    loaded: LoadedRace, caller: Caller, car: Car, kind: type[actions.Gear | actions.Move], answer: int, words: Markup
) -> Message:
    _require_unpaused(loaded)
    asked = Asked.of(*loaded.as_seen_by(car), "sure")
    button = Button(label=caller.t.plain("race-sure-button"), action=kind(*asked, answer).id, style="danger")
    text = caller.t("race-sure", choice=words, qualifying=loaded.race.phase is Phase.QUALIFYING)
    return Message(text=text, rows=[[button]])


async def _answer(
    loaded: LoadedRace, caller: Caller, command: ChooseTyres | ChooseGear | Move | PitStop, place: Place
) -> Update | None:
    """A tap on the public message is answered by that message's edit."""
    _require_unpaused(loaded)
    before = loaded.race.cars[command.car]
    seat, now = loaded.seat(before), loaded.tx.now
    plan = loaded.race.plans.get(command.car) if isinstance(command, ChooseGear | Move) else None
    seconds = (now - (seat.asked_at or now)).total_seconds()
    seen = loaded.as_seen_by(before)[0].race
    loaded.do(replace(command, seconds=seconds, decision=plan.decision if plan else None))
    await private_views.mark_lessons_read(loaded, before)
    if seen.phase is Phase.RACING and not isinstance(command, ChooseTyres):
        await decisions.keep(loaded.tx.sql, loaded.game.id, caller.id, Decision.of(seen, loaded.track, command))
    seat.misses, seat.asked_at = 0, now if loaded.stored.phase is Phase.QUALIFYING else None
    if loaded.control.pause:
        lift_pause(loaded, loaded.t("race-resumed", user=mention(caller.id)))
    await save_changes(loaded, looking=before)
    return None if place == "public" else Update(await private_views.after_answer(loaded, caller.t, before))
