"""The choice of gear: a button for each, and its exact odds. Gears with the same odds share a line."""

from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Literal

from presentation.messages import Button, Message, Row, in_rows
from presentation.race import actions
from presentation.race.lessons import that_matter
from presentation.race.pictures import round_car
from presentation.race.questions import Asked, Choice, car_status
from presentation.race.words import RaceView, bill, gear_name
from presentation.text import DOT, Markup, Text, join, small_print
from rules.race import GEAR_DICE, Car, GearOption, Odds, Phase, gears, odds, outlook
from rules.race.together import next_round_of, on_a_clear_road


def gear_choice(view: RaceView, car: Car, asked: Asked) -> Choice:
    options, chances = gears(view.race, car.number), _chances(view, car)
    buttons = [
        Button(label=gear_label(view.t, o.gear), action=actions.Gear(*asked, o.gear).id, style=_style(o, chances))
        for o in options
    ]
    ahead = outlook(view.track, car)
    lessons = that_matter(
        gears=True,
        corners=ahead.nearest <= options[-1].high,
        odds=any(chance.corner or chance.wear or chance.out for chance in chances.values()),
        wear=view.race.phase is Phase.RACING and any(chance.wear for chance in chances.values()),
    )
    return Choice(_lines(view, options, chances), _rows(buttons), lessons=lessons)


def queue_message(view: RaceView, car: Car, queued: int | None) -> Message:
    """A car that is still to move has no place yet from which to give odds."""
    t, options, round_ = view.t, gears(view.race, car.number), next_round_of(view.race, car)
    chances = {} if car.turn else _chances(replace(view, race=on_a_clear_road(view.race, car.number)), car)
    buttons = [
        Button(
            label=gear_label(t, option.gear),
            action=actions.Queue(view.id, option.gear, round_).id,
            style="primary" if option.gear == queued else _style(option, chances),
        )
        for option in options
    ]
    rows, lead = _rows(buttons), t("race-queue-empty")
    if queued is not None:
        rows.append([Button(label=t.plain("race-queue-clear"), action=actions.Queue(view.id, 0, round_).id)])
        lead = t("race-queue-set", gear=gear_name(t, queued))
    if car.turn:
        return Message(text=lead, rows=rows)
    note = small_print(t("race-queue-odds", odds=bool(chances)))
    text = join([lead, *car_status(view, car), _lines(view, options, chances), note])
    return Message(text=text, rows=rows, attachments=[round_car(view, car)])


def _chances(view: RaceView, car: Car) -> dict[int, Odds]:
    return odds(view.race, view.track, car.number) if view.race.settings.hints else {}


def _lines(view: RaceView, options: list[GearOption], chances: dict[int, Odds]) -> Markup:
    alike = groupby(options, key=lambda option: _summary(view, option, chances.get(option.gear)))
    return join(_line(view.t, list(run), summary) for summary, run in alike if summary)


def _rows(buttons: list[Button]) -> list[Row]:
    """Three fit across a phone."""
    return in_rows(buttons, 2 if len(buttons) == 4 else 3)


def gear_label(t: Text, gear: int) -> str:
    return f"{gear_name(t, gear)} · {GEAR_DICE[gear][0]}–{GEAR_DICE[gear][-1]}"


def _style(option: GearOption, table: dict[int, Odds]) -> Literal["secondary", "success", "danger"]:
    chances = table.get(option.gear)
    if chances and chances.out:
        return "danger"
    return "secondary" if not chances or chances.wear or option.charges else "success"


def _line(t: Text, run: list[GearOption], summary: Markup) -> Markup:
    low, high = gear_name(t, run[0].gear), gear_name(t, run[-1].gear)
    return t("race-odds", gear=t("race-odds-gears", low=low, high=high) if run[1:] else low, odds=summary)


def _summary(view: RaceView, option: GearOption, chances: Odds | None) -> Markup:
    t, on_lap = view.t, view.race.phase is Phase.QUALIFYING
    if chances is None:
        return bill(t, option.charges)
    parts = [
        t("race-odds-corner", percent=_percent(chances.corner)) if chances.corner else Markup(),
        _wear(t, chances) if chances.wear else Markup(),
        t("race-odds-out", percent=_percent(chances.out), qualifying=on_lap) if chances.out else Markup(),
    ]
    return join([*parts, bill(t, option.charges)], DOT) or t("race-odds-safe")


def _wear(t: Text, chances: Odds) -> Markup:
    percent, rolls = _percent(chances.wear), chances.penalties
    if not rolls:
        return t("race-odds-wear", percent=percent)
    return t("race-odds-penalty", percent=percent, least=rolls[0], most=rolls[-1], exact=len(rolls) == 1)


def _percent(chance: Fraction) -> int:
    """Halves round up. No die has faces enough for this to hide a chance or to make one look certain."""
    return int(chance * 100 + Fraction(1, 2))
