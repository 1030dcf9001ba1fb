"""What a driver sees in private: the question before them, what came of their answer, and their race's review."""

from collections.abc import Sequence
from dataclasses import replace

from presentation.messages import Message
from presentation.race.actions import Place
from presentation.race.commentary import commentary
from presentation.race.garage import garage, tyre_choice
from presentation.race.lessons import MOST_AT_ONCE, lesson_lines
from presentation.race.prompts import choice_for
from presentation.race.questions import Choice, lap_message, next_gear_button, roll_of, turn_message
from presentation.race.review import review_messages
from presentation.race.standings import classification
from presentation.race.start import lap_result
from presentation.race.together import ready_message
from presentation.race.words import RaceView
from presentation.text import Markup, Text, channel_mention, join
from rules.events import only
from rules.race import Car, Phase, Question
from rules.race.commands import LookAgain
from rules.race.driver.review import mistakes
from rules.race.events import RaceEvent, TurnBegan, TurnEnded
from rules.refusals import Refusal
from services.callers import Caller
from services.race import clock
from services.race.loading import LoadedRace
from services.transaction import Transaction
from storage import decisions, drivers, races


async def after_answer(loaded: LoadedRace, t: Text, before: Car) -> Message:
    view, car = loaded.view(t), loaded.race.cars[before.number]
    match loaded.stored.phase:
        case Phase.LOBBY:
            return garage(view, car)
        case Phase.QUALIFYING if loaded.race.phase is not Phase.QUALIFYING:
            return _lap_over(loaded, t, car)
        case Phase.TYRES if loaded.race.phase is not Phase.TYRES:
            return Message(text=t("race-tyres-on", tyres=car.tyres))
        case Phase.RACING if turn := _finished_turn(loaded, car):
            return _result(loaded, t, car, turn)
        case Phase.RACING if not car.running:
            return _result(loaded, t, car, loaded.public_news)
        case Phase.RACING if car.number in loaded.race.plans and car not in loaded.awaited:
            seen, me = loaded.as_seen_by(car, t)
            return ready_message(seen, me, roll_of(me), loaded.race.plans[car.number].pick)
    return await private_view(loaded, t, car)


def _finished_turn(loaded: LoadedRace, car: Car) -> Sequence[RaceEvent]:
    events = [*loaded.story, *loaded.public_news]
    for end, event in enumerate(events):
        if isinstance(event, TurnEnded) and event.car == car.number and end >= len(loaded.story):
            return events[max(n for n in range(end) if isinstance(events[n], TurnBegan)) : end + 1]
    return []


def _result(loaded: LoadedRace, t: Text, car: Car, turn: Sequence[RaceEvent]) -> Message:
    """This reply may reach the channel after the classification, and so it ends with that too."""
    view = loaded.view(t)
    ending = classification(view, loaded.control.title) if loaded.race.phase is Phase.OVER else Markup()
    on_turn_again = car.wait is not None and not loaded.is_together  # the channel is asking them already
    rows = [[next_gear_button(view)]] if car.running and not (ending or on_turn_again) else []
    return Message(text=join([commentary(view, turn), ending]), rows=rows)


async def private_view(loaded: LoadedRace, t: Text, car: Car) -> Message:
    """The question that this driver is being asked, for their eyes only."""
    view, phase = loaded.view(t), loaded.race.phase
    if phase is Phase.TYRES or (car.wait and car.wait.question is Question.TYRES):
        return tyre_choice(view, car)
    if phase is Phase.QUALIFYING and car.wait is None:
        return _lap_over(loaded, t, car)
    lessons = loaded.seat(car).lessons
    if phase is Phase.RACING:
        message = await _question(loaded, t, car)
    else:
        story = [event for event in loaded.news if event.audience == only(car.number)]
        message = lap_message(view, car, story, await put_question(loaded, view, car, "private"))
    if loaded.seat(car).lessons != lessons:
        await loaded.save()
    return message


async def _question(loaded: LoadedRace, t: Text, car: Car) -> Message:
    view, plan = loaded.view(t), loaded.race.plans.get(car.number)
    seen, me = loaded.as_seen_by(car, t)
    choice = await put_question(loaded, seen, me, "private")
    if plan and plan.turn:
        state = "picked" if plan.pick is not None else "again" if plan.asked_again else "early"
        note = Markup() if car.wait and state == "early" else t("race-early", state=state)
        choice = replace(choice, text=join([note, choice.text]))
    due = None if loaded.control.pause else clock.due_for(loaded, car)
    story = loaded.turn_so_far if car.wait else roll_of(me)
    return turn_message(seen, me, story, choice, due, view.place(car)).model_copy(update={"pings": ()})


async def send_by_dm(loaded: LoadedRace, cars: Sequence[Car]) -> None:
    """To those of these drivers who have asked for their turns there."""
    tx, game = loaded.tx, loaded.game
    for car in cars:
        if car.user is not None and (await drivers.find(tx.sql, car.user)).turns_by_dm:
            t = await tx.private_text(car.user, game.server_id)
            if car.number in loaded.race.plans:
                loaded.do(LookAgain(car.number))
            message = await private_view(loaded, t, loaded.race.cars[car.number])
            where = t("race-dm-heading", circuit=loaded.track.name, channel=channel_mention(game.channel_id))
            tx.remove_buttons(game, slot="turn", to=car.user)
            tx.send(game, message.model_copy(update={"text": f"{where}\n{message.text}"}), slot="turn", to=car.user)


def _lap_over(loaded: LoadedRace, t: Text, car: Car) -> Message:
    view = loaded.view(t)
    story = commentary(view, [event for event in loaded.news if event.audience == only(car.number)])
    return Message(text=join([story, t("race-lap-ended", result=lap_result(view, car))]))


async def put_question(loaded: LoadedRace, view: RaceView, car: Car, place: Place) -> Choice:
    seat, choice = loaded.seat(car), choice_for(view, car, place, loaded.seat(car).repairs)
    assert car.user is not None
    known = (await drivers.find(loaded.tx.sql, car.user)).lessons
    matter: Sequence[str] = ("together", *choice.lessons) if loaded.is_together else choice.lessons
    seat.lessons = [lesson for lesson in matter if lesson not in known][:MOST_AT_ONCE]
    return replace(choice, text=join([choice.text, lesson_lines(view.t, seat.lessons)]))


async def mark_lessons_read(loaded: LoadedRace, car: Car) -> None:
    """Only when they answer, so that a turn left to the autopilot teaches nothing."""
    seat = loaded.seat(car)
    if seat.lessons and car.user is not None:
        await drivers.add_lessons(loaded.tx.sql, car.user, seat.lessons)
        seat.lessons = []


async def review(tx: Transaction, caller: Caller) -> list[Message]:
    """Never of a race under way, where it would be advice."""
    game_id = await decisions.last_race(tx.sql, caller.server, caller.id)
    if game_id is None:
        raise Refusal("race-nothing-to-review")
    race, _, track, _ = await races.load(tx.sql, game_id)
    made = await decisions.of_driver(tx.sql, game_id, caller.id)
    return review_messages(RaceView(caller.t, game_id, race, track), len(made), mistakes(track, made))
