"""Who is where: the running order, one round of the log, and the classification."""

from collections.abc import Sequence

from presentation.messages import Button, Message
from presentation.race import actions
from presentation.race.commentary import commentary
from presentation.race.words import RaceView, gear_name, setup_line, tyres_name
from presentation.text import DOT, Markup, join, small_print
from rules.race import Car, Result, positions
from rules.race.events import RaceEvent
from rules.refusals import Term

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def running_order(view: RaceView, *, with_wear: bool) -> Markup:
    t, race = view.t, view.race
    weather = Term("race-weather", race.weather)
    lines = [t("race-standing-heading", circuit=view.track.name, round=race.round, weather=weather)]
    for place, car in enumerate(positions(race, view.track), 1):
        if car.out:
            lines.append(t("race-row-out", driver=view.driver(car.number), cause=Term("race-cause", car.out)))
            continue
        lines.append(t("race-row", place=place, driver=view.driver(car.number), rest=_progress(view, car)))
        if with_wear and car.running:
            lines.append(small_print(setup_line(t, car.wear)))
    return join(lines)


def _progress(view: RaceView, car: Car) -> Markup:
    t = view.t
    if car.place:
        return t("race-standing-finished")
    parts = [
        t("race-standing-lap", lap=view.lap(car)),
        t("race-in-gear", gear=gear_name(t, car.gear)) if car.gear else Markup(),
        t.term(tyres_name(car.tyres)),
        t("race-standing-pits") if car.pit else Markup(),
    ]
    return join(parts, DOT)


def log_page(view: RaceView, round_: int, events: Sequence[RaceEvent]) -> Message:
    t = view.t
    buttons = [
        Button(label=t.plain("race-log-turn", round=to, forwards=to > round_), action=actions.Log(view.id, to).id)
        for to in (round_ - 1, round_ + 1)
        if 1 <= to <= view.race.round
    ]
    text = commentary(view, events) or t("race-log-empty", round=round_)
    return Message(text=text, rows=[buttons] if buttons else [])


def classification(view: RaceView, title: str | None) -> Markup:
    t, race = view.t, view.race
    assert race.ending is not None
    heading = t("race-ended", ending=race.ending, name=join([title or "", view.track.name], DOT), round=race.round)
    return join([heading, *(_result(view, result) for result in race.results)])


def _result(view: RaceView, result: Result) -> Markup:
    t, driver = view.t, view.driver(result.car)
    if result.position is None:
        assert result.out is not None
        return t("race-row-out", driver=driver, cause=Term("race-cause", result.out))
    score = t("race-score", points=result.points, turns=result.turns)
    return t(
        "race-row", place=result.position, driver=driver, rest=join([score, _MEDALS.get(result.position, "")], " ")
    )
