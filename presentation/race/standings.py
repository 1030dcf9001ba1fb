"""Who is where: the live board, the running order, one round of the log, and the classification."""

from collections.abc import Sequence

from presentation.board import car_emoji
from presentation.messages import Button, Message
from presentation.race import actions
from presentation.race.commentary import commentary
from presentation.race.pictures import the_field, whole_race
from presentation.race.words import RaceView, gear_name, setup_line, tyres_name
from presentation.tables import block, row
from presentation.text import DOT, Markup, join, small_print
from rules.race import Car, Result, positions
from rules.race.events import RaceEvent
from rules.refusals import Term

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def live_board(view: RaceView, *, close: bool = False) -> Message:
    """The running order, with each car's gear and the spaces by which it trails the leader."""
    t, race, track = view.t, view.race, view.track
    order, length = positions(race, track), max(space.progress for space in track.spaces)
    covered = {car.number: car.lap * length + track.spaces[car.at].progress for car in race.running}
    lines = []
    for place, car in enumerate(order, 1):
        figures = "💥" if car.out else "🏁"
        if car.running:
            gap = round(max(covered.values()) - covered[car.number])
            gear = "🔧" if car.pit else f"⚙{car.gear}" if car.gear else ""
            figures = f"{gear} {f'+{gap}' if gap else '':>4}"
        lines.append(row(f"{'' if car.out else place:>2} {car_emoji(car.number)}{car.number:<2} {car.name}", figures))
    heading = t(
        "race-board-heading",
        circuit=track.name,
        lap=view.lap(order[0]),
        laps=race.settings.laps,
        round=race.round,
        weather=Term("race-weather", race.weather),
    )
    picture = the_field(view) if close else whole_race(view)
    return Message(text=join([heading, block(lines), small_print(t("race-board-key"))]), attachments=[picture])


def running_order(view: RaceView) -> Markup:
    t, race = view.t, view.race
    weather = Term("race-weather", race.weather)
    lines = [t("race-standing-heading", circuit=view.track.name, round=race.round, weather=weather)]
    for place, car in enumerate(positions(race, view.track), 1):
        if car.out:
            lines.append(t("race-row-out", driver=view.driver(car.number), cause=Term("race-cause", car.out)))
            continue
        lines.append(t("race-row", place=place, driver=view.driver(car.number), rest=_progress(view, car)))
        if car.running:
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
