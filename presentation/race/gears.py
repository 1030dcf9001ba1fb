"""The choice of gear: a button for each, and its exact odds. Gears with the same odds share a line."""

from fractions import Fraction
from itertools import groupby
from typing import Literal

from presentation.messages import Button, Message, Row, in_rows
from presentation.race import actions
from presentation.race.questions import Choice, Ticket
from presentation.race.words import RaceView, bill, gear_name
from presentation.text import DOT, Markup, Text, join
from rules.race import Car, GearOption, Odds, Phase, gears, odds


def gear_choice(view: RaceView, car: Car, ticket: Ticket) -> Choice:
    options, chances = gears(view.race, car.number), odds(view.race, view.track, car.number)
    buttons = [
        Button(label=_label(view.t, o), action=actions.Gear(*ticket, o.gear).id, style=_style(o, chances[o.gear]))
        for o in options
    ]
    alike = groupby(options, key=lambda option: _summary(view, option, chances[option.gear]))
    return Choice(join(_line(view.t, list(run), summary) for summary, run in alike), _rows(buttons))


def queue_message(view: RaceView, car: Car, queued: int | None) -> Message:
    t = view.t
    buttons = [
        Button(
            label=_label(t, option),
            action=actions.Queue(view.id, option.gear).id,
            style="primary" if option.gear == queued else "secondary",
        )
        for option in gears(view.race, car.number)
    ]
    if queued is None:
        return Message(text=t("race-queue-empty"), rows=_rows(buttons))
    clear = Button(label=t.plain("race-queue-clear"), action=actions.Queue(view.id, 0).id)
    return Message(text=t("race-queue-set", gear=gear_name(t, queued)), rows=[*_rows(buttons), [clear]])


def _rows(buttons: list[Button]) -> list[Row]:
    """Three fit across a phone."""
    return in_rows(buttons, 2 if len(buttons) == 4 else 3)


def _label(t: Text, option: GearOption) -> str:
    return f"{gear_name(t, option.gear)} · {option.low}–{option.high}"


def _style(option: GearOption, chances: Odds) -> Literal["secondary", "success", "danger"]:
    if chances.out:
        return "danger"
    return "secondary" if chances.wear or option.charges else "success"


def _line(t: Text, run: list[GearOption], summary: Markup) -> Markup:
    low, high = gear_name(t, run[0].gear), gear_name(t, run[-1].gear)
    return t("race-odds", gear=t("race-odds-gears", low=low, high=high) if run[1:] else low, odds=summary)


def _summary(view: RaceView, option: GearOption, chances: Odds) -> Markup:
    t, on_lap = view.t, view.race.phase is Phase.QUALIFYING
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
