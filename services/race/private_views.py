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
from services.race import announcing
from services.race.loading import LoadedRace


def after_answer(loaded: LoadedRace, caller: Caller, before: Car) -> Message:
    view, car = loaded.view(caller.t), loaded.race.cars[before.number]
    match loaded.stored.phase:
        case Phase.LOBBY:
            return garage(view, car)
        case Phase.QUALIFYING if loaded.race.phase is not Phase.QUALIFYING:
            return _lap_over(loaded, caller, car)
        case Phase.TYRES if loaded.race.phase is not Phase.TYRES:
            return Message(text=caller.t("race-tyres-on", tyres=car.tyres))
        case Phase.RACING if car.wait is None or car.turns != before.turns:
            return Message(text=commentary(view, announcing.first_turn([*loaded.story, *loaded.public_news])))
    return private_view(loaded, caller, car)


def private_view(loaded: LoadedRace, caller: Caller, car: Car) -> Message:
    """The question that this driver is being asked, for their eyes only."""
    view, phase = loaded.view(caller.t), loaded.race.phase
    if phase is Phase.TYRES or (car.wait and car.wait.question is Question.TYRES):
        return tyre_choice(view, car)
    if phase is Phase.RACING:
        return question(loaded, caller, car, {})
    if car.wait is None:
        return _lap_over(loaded, caller, car)
    story = [event for event in loaded.news if event.audience == only(car.number)]
    return lap_message(view, car, story, announcing.choice_for(view, car, "private"))


def question(loaded: LoadedRace, caller: Caller, car: Car, repairs: Wear) -> Message:
    view = loaded.view(caller.t)
    choice = announcing.choice_for(view, car, "private", repairs)
    return Message(text=join([commentary(view, announcing.turn_so_far(loaded)), choice.text]), rows=choice.rows)


def _lap_over(loaded: LoadedRace, caller: Caller, car: Car) -> Message:
    view = loaded.view(caller.t)
    story = commentary(view, [event for event in loaded.news if event.audience == only(car.number)])
    return Message(text=join([story, caller.t("race-lap-ended", result=lap_result(view, car))]))
