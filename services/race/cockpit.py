"""What a driver sees in private: the question before them, or what came of their answer."""

from presentation.messages import Message
from presentation.race.commentary import commentary
from presentation.race.garage import garage, tyre_choice
from presentation.race.questions import lap_message
from presentation.race.start import lap_result
from presentation.text import join
from rules.events import only
from rules.race import Car, Phase, Question, Wear
from services.callers import Caller
from services.race import broadcast
from services.race.meeting import Meeting


def after_answer(meeting: Meeting, caller: Caller, before: Car) -> Message:
    view, car = meeting.view(caller.t), meeting.race.cars[before.number]
    match meeting.loaded.phase:
        case Phase.LOBBY:
            return garage(view, car)
        case Phase.QUALIFYING if meeting.race.phase is not Phase.QUALIFYING:
            return _lap_over(meeting, caller, car)
        case Phase.TYRES if meeting.race.phase is not Phase.TYRES:
            return Message(text=caller.t("race-tyres-on", tyres=car.tyres))
        case Phase.RACING if car.wait is None or car.turns != before.turns:
            return Message(text=commentary(view, broadcast.first_turn([*meeting.story, *meeting.public_news])))
    return private_view(meeting, caller, car)


def private_view(meeting: Meeting, caller: Caller, car: Car) -> Message:
    """The question that this driver is being asked, for their eyes only."""
    view, phase = meeting.view(caller.t), meeting.race.phase
    if phase is Phase.TYRES or (car.wait and car.wait.question is Question.TYRES):
        return tyre_choice(view, car)
    if phase is Phase.RACING:
        return question(meeting, caller, car, {})
    if car.wait is None:
        return _lap_over(meeting, caller, car)
    story = [event for event in meeting.news if event.audience == only(car.number)]
    return lap_message(view, car, story, broadcast.choice_for(view, car, "private"))


def question(meeting: Meeting, caller: Caller, car: Car, repairs: Wear) -> Message:
    view = meeting.view(caller.t)
    choice = broadcast.choice_for(view, car, "private", repairs)
    return Message(text=join([commentary(view, broadcast.turn_so_far(meeting)), choice.text]), rows=choice.rows)


def _lap_over(meeting: Meeting, caller: Caller, car: Car) -> Message:
    view = meeting.view(caller.t)
    story = commentary(view, [event for event in meeting.news if event.audience == only(car.number)])
    return Message(text=join([story, caller.t("race-lap-ended", result=lap_result(view, car))]))
