"""What a driver on turn is shown: where they stand, the turn so far, and the question with its buttons."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from presentation.board import Mark
from presentation.messages import Button, Message, Row
from presentation.race import actions
from presentation.race.actions import Place
from presentation.race.commentary import commentary
from presentation.race.lessons import Lesson
from presentation.race.pictures import round_car
from presentation.race.words import RaceView, gear_name, setup_line, tyres_name
from presentation.text import DOT, Markup, join, small_print, timestamp
from rules.events import only
from rules.race import Car, Leg, Phase, Question, Track, outlook, qualifying_total
from rules.race.events import GearRolled, Moved, RaceEvent, StartRolled
from rules.race.straights import clear_steps
from rules.race.turn import GREAT_START
from rules.refusals import Term


class Asked(NamedTuple):
    """What every button of one question carries: the fields of an `actions.Answer`."""

    game: int
    car: int
    decision: int
    place: Place

    @classmethod
    def of(cls, view: RaceView, car: Car, place: Place) -> "Asked":
        assert car.wait is not None
        return cls(view.id, car.number, car.wait.decision, place)


@dataclass(frozen=True)
class Choice:
    """A question's own lines, buttons and marks on the picture."""

    text: Markup
    rows: Sequence[Row]
    marks: Sequence[Mark] = field(default_factory=tuple)
    lessons: Sequence[Lesson] = ()
    """Those that matter to it."""


def turn_message(
    view: RaceView, car: Car, story: Sequence[RaceEvent], choice: Choice, due: datetime | None, place: int | None = None
) -> Message:
    """`place` is needed if the view leaves out some of the cars."""
    assert car.user is not None
    assert car.wait is not None
    heading = view.t(
        "race-turn-heading",
        driver=view.driver(car.number, ping=True),
        place=place or view.place(car),
        lap=view.lap(car),
        laps=view.race.settings.laps,
        round=view.race.round,
    )
    clock = view.t("race-turn-clock", question=car.wait.question, when=timestamp(due, "R")) if due else Markup()
    alone = len(view.race.running) == 1 < len(view.race.grid) == len(view.race.cars)
    hint = small_print(view.t("race-last-car")) if alone and car.wait.question is Question.GEAR else Markup()
    text = join([heading, *car_status(view, car), commentary(view, story), choice.text, hint, small_print(clock)])
    return Message(text=text, rows=choice.rows, attachments=[round_car(view, car, choice.marks)], pings=[car.user])


def lap_message(view: RaceView, car: Car, story: Sequence[RaceEvent], choice: Choice) -> Message:
    """The private view of a qualifying lap."""
    lap = car.qualifying
    assert lap is not None
    heading = view.t(
        "race-lap-heading",
        total=qualifying_total(view.race, lap),
        penalty=lap.penalty,
        seconds=round(lap.seconds),
        stopwatch=view.race.settings.stopwatch,
    )
    text = join([heading, commentary(view, story or roll_of(car)), *car_status(view, car), choice.text])
    return Message(text=text, rows=choice.rows, attachments=[round_car(view, car, choice.marks)])


def result_message(view: RaceView, car: Car, text: Markup, turn: Sequence[RaceEvent], *, next_gear: bool) -> Message:
    legs = [event for event in turn if isinstance(event, Moved) and event.car == car.number]
    trail = [legs[0].start, *(space for leg in legs for space in leg.path)] if legs else []
    rows = [[next_gear_button(view)]] if next_gear else []
    return Message(text=text, rows=rows, attachments=[round_car(view, car, trail=trail)])


def next_gear_button(view: RaceView) -> Button:
    return Button(label=view.t.plain("race-button-next-gear"), action=actions.MyTurn(view.id).id)


def roll_of(car: Car) -> list[RaceEvent]:
    """A roll that only its driver has seen, to tell it to them again."""
    audience, turn = only(car.number), car.turn
    if turn is None:
        return []
    if turn.leg is Leg.GREAT_START:
        return [StartRolled(audience=audience, car=car.number, roll=GREAT_START, start="great")]
    return [GearRolled(audience=audience, car=car.number, previous=car.gear, gear=car.gear, roll=turn.spaces)]


def car_status(view: RaceView, car: Car) -> list[Markup]:
    t = view.t
    state = [
        t("race-in-gear", gear=gear_name(t, car.gear)) if car.gear else Markup(),
        t.term(tyres_name(car.tyres)),
        t.term(Term("race-weather", view.race.weather)),
    ]
    wear = small_print(setup_line(t, car.wear)) if view.race.phase is Phase.RACING else Markup()
    return [small_print(join(state, DOT)), wear, road_ahead(view, car)]


def road_ahead(view: RaceView, car: Car) -> Markup:
    t, ahead = view.t, outlook(view.track, car)
    if view.on_last_lap(car) and not ahead.inside and (spaces := _to_the_line(view.track, car.at, ahead.nearest)):
        return t("race-flag-ahead", spaces=spaces)
    return t(
        "race-corner-inside" if ahead.inside else "race-corner-ahead",
        corner=view.corner(ahead.corner),
        stops=ahead.stops_owed,
        nearest=ahead.nearest,
        farthest=ahead.farthest,
    )


def _to_the_line(track: Track, start: int, most: int) -> int | None:
    """The fewest spaces that cross it, with no traffic in the way, unless that is more than `most`."""
    front = {(start, 0)}
    for steps in range(1, most + 1):
        front = {
            (there.id, drifted)
            for space, drift in front
            for there, drifted in clear_steps(track, track.spaces[space], drift)
        }
        if any(track.spaces[space].progress < track.spaces[start].progress for space, _ in front):
            return steps
    return None
