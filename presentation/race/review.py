"""A driver's dearest decisions, each with the road as they saw it and what an ace would have done."""

from collections.abc import Sequence
from dataclasses import replace

from presentation.board import Mark
from presentation.messages import Message
from presentation.race.destinations import Offer
from presentation.race.pictures import round_car
from presentation.race.words import RaceView, gear_name, repairs_line, setup_line, tyres_name
from presentation.text import DOT, Markup, join, small_print
from rules.race import Destination, Tyre, gears, odds, outlook
from rules.race.driver.review import Mistake, Option, Stop

SHOWN = 3


def review_messages(view: RaceView, decisions: int, mistakes: Sequence[Mistake]) -> list[Message]:
    t = view.t
    heading = t("race-review", circuit=view.track.name, decisions=decisions, shown=len(mistakes[:SHOWN]))
    messages = [_mistake(replace(view, race=m.race), n, m) for n, m in enumerate(mistakes[:SHOWN], 1)]
    return [Message(text=join([heading, small_print(t("race-review-method"))])), *messages]


def _mistake(view: RaceView, rank: int, mistake: Mistake) -> Message:
    t, car = view.t, view.race.cars[mistake.car]
    cost = t("race-review-cost", turns=round(mistake.turns, 1), grave=mistake.risked_going_out)
    taken, better = (_option(view, mistake, option) for option in (mistake.taken, mistake.better))
    if isinstance(mistake.taken, Tyre):
        heading = t("race-review-start", rank=rank, cost=cost)
        return Message(text=join([heading, t("race-review-choices", taken=taken, better=better)]))
    marks = []
    if isinstance(mistake.taken, Destination) and isinstance(mistake.better, Destination):
        taken, better = (join([letter, words], DOT) for letter, words in (("A", taken), ("B", better)))
        marks = [Mark("B", mistake.better.space, "good"), Mark("A", mistake.taken.space, "costly")]
    lines = [
        t("race-review-turn", rank=rank, round=view.race.round, lap=view.lap(car), cost=cost),
        t("race-review-choices", taken=taken, better=better),
        small_print(setup_line(t, car.wear)),
    ]
    picture = round_car(view, car, marks).model_copy(update={"filename": f"review-{rank}.png"})
    return Message(text=join(lines), attachments=[picture])


def _option(view: RaceView, mistake: Mistake, option: Option) -> Markup:
    t = view.t
    match option:
        case Destination():
            return Offer(view, view.race.cars[mistake.car]).words(t, option)
        case Stop():
            return join([t.term(tyres_name(option.tyres)), repairs_line(t, option.repairs)], DOT)
        case Tyre():
            return t.term(tyres_name(option))
    return _gear(view, mistake.car, option)


def _gear(view: RaceView, number: int, gear: int) -> Markup:
    """With the odds that tell it from the other."""
    t, race, track = view.t, view.race, view.track
    chances = odds(race, track, number)[gear]
    (option,) = (option for option in gears(race, number) if option.gear == gear)
    corner = view.corner(outlook(track, race.cars[number]).corner)
    notes = [
        t("race-review-odds", kind=kind, percent=round(100 * chance), corner=corner)
        for kind, chance in (("corner", chances.corner), ("wear", chances.wear), ("out", chances.out))
        if chance
    ]
    return join([t("race-review-gear", gear=gear_name(t, gear), low=option.low, high=option.high), *notes], DOT)
