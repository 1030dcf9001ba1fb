"""The lines and buttons for whichever question a car is asked."""

from presentation.race.actions import Place
from presentation.race.destinations import Offer
from presentation.race.gears import gear_choice
from presentation.race.pits import pit_choice
from presentation.race.questions import Asked, Choice
from presentation.race.words import RaceView
from rules.race import Car, Question, Wear


def choice_for(view: RaceView, car: Car, place: Place, repairs: Wear | None = None) -> Choice:
    assert car.wait is not None
    asked = Asked.of(view, car, place)
    if car.wait.question is Question.GEAR:
        return gear_choice(view, car, asked)
    if car.wait.question is Question.MOVE:
        return Offer(view, car).choice(asked)
    return pit_choice(view, car, asked, repairs or {})
