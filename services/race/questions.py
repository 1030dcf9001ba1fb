"""The question before a driver, with whatever their first race has yet to explain about it."""

from collections.abc import Sequence
from dataclasses import replace

from presentation.race.actions import Place
from presentation.race.lessons import MOST_AT_ONCE, lesson_lines
from presentation.race.prompts import choice_for
from presentation.race.questions import Choice
from presentation.race.words import RaceView
from presentation.text import join
from rules.race import Car
from services.race.loading import LoadedRace
from storage import drivers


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
