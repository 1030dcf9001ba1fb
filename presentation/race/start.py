"""The public messages before the first round: the lobby, qualifying, the grid and lights out."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from presentation.circuits import weather_table
from presentation.messages import Button, Message
from presentation.race import actions
from presentation.race.pictures import board_picture
from presentation.race.words import RaceView, tyres_name
from presentation.text import DOT, Markup, join, mention, small_print, timestamp
from rules.race import Car, Part, Phase, qualifying_total
from rules.race import events as e
from rules.race.car import RECOMMENDED
from rules.refusals import Term


def lobby(view: RaceView, steward: int, turn: timedelta, bots: int) -> Message:
    t, race = view.t, view.race
    forecast = race.settings.weather
    weather = t.term(Term("race-weather", forecast)) if forecast else weather_table(view.track, t)
    drivers = [join([view.driver(number), car.team or ""], DOT) for number, car in race.cars.items()]
    lines = [
        t("race-lobby", format=view.format_line()),
        small_print(join([terms(view, turn), t("race-lobby-steward", steward=mention(steward))], DOT)),
        small_print(weather),
        *(drivers or [t("race-lobby-empty")]),
        t("race-lobby-bots", bots=bots) if bots else Markup(),
    ]
    buttons = [
        Button(label=t.plain("race-button-join"), action=actions.Join(view.id).id, style="success"),
        Button(label=t.plain("race-button-garage"), action=actions.Garage(view.id).id),
        Button(label=t.plain("race-button-leave"), action=actions.Leave(view.id).id),
        Button(label=t.plain("race-button-start"), action=actions.Start(view.id).id, style="primary"),
    ]
    rows = [buttons] if race.phase is Phase.LOBBY else []
    return Message(text=join(lines), rows=rows, attachments=[board_picture(view.track, t)])


def terms(view: RaceView, turn: timedelta) -> Markup:
    t, settings = view.t, view.race.settings
    seconds = int(turn.total_seconds())
    unit, size = next(unit for unit in (("hours", 3600), ("minutes", 60), ("seconds", 1)) if seconds % unit[1] == 0)
    house_rules = [
        t("race-terms-together") if settings.together else "",
        "" if settings.hints else t("race-terms-no-hints"),
    ]
    return join([t("race-terms-time", unit=unit, count=seconds // size), *house_rules], DOT)


def opening(view: RaceView, title: str | None, turn: timedelta, promise: Markup) -> Markup:
    return join(
        [
            view.t("race-opening", format=join([title or "", view.format_line()], DOT)),
            small_print(terms(view, turn)),
            promise,
        ]
    )


def weather_line(view: RaceView, event: e.WeatherSet) -> Markup:
    weather = Term("race-weather", event.weather)
    return view.t("race-weather-set", qualifying=event.qualifying, weather=weather, roll=event.roll or 0)


def grid(view: RaceView, event: e.GridSet) -> Markup:
    t, lines = view.t, [view.t("race-grid")]
    for place, number in enumerate(event.order, 1):
        dice = ", ".join(map(str, event.rolls.get(number, ())))
        merit = [lap_result(view, view.race.cars[number]), t("race-dice", rolls=dice) if dice else Markup()]
        lines.append(t("race-row", place=place, driver=view.driver(number), rest=join(merit, DOT)))
    return join(lines)


def lap_result(view: RaceView, car: Car) -> Markup:
    lap = car.qualifying
    if lap is None:
        return Markup()
    if not lap.completed:
        return view.t("race-lap-failed", began=lap.rolls > 0)
    total = qualifying_total(view.race, lap)
    stopwatch = view.race.settings.stopwatch and not car.computer
    return view.t(
        "race-lap-time", total=total, added=total - lap.rolls, seconds=round(lap.seconds), stopwatch=stopwatch
    )


def private_step(view: RaceView, due: datetime | None) -> Message:
    """Who has yet to drive their qualifying lap or to choose tyres, with the button that opens it for each."""
    t, race = view.t, view.race
    waiting = [car for car in race.waiting if car.user is not None]
    called = [view.driver(car.number, ping=True) for car in waiting]
    if race.phase is Phase.QUALIFYING:
        done = [car for car in race.running if car.wait is None]
        laps = [join([view.driver(car.number), lap_result(view, car)], DOT) for car in done]
        lines = [t("race-qualifying-call", stopwatch=race.settings.stopwatch), *laps]
    else:
        lines = [t("race-tyres-call")]
    lines.append(t("race-waiting-for", drivers=join(called, ", ")) if called else Markup())
    lines.append(small_print(t("race-step-clock", when=timestamp(due, "R"))) if due else Markup())
    label = t.plain("race-button-open", qualifying=race.phase is Phase.QUALIFYING)
    button = Button(label=label, action=actions.OpenStep(view.id).id, style="primary")
    return Message(text=join(lines), rows=[[button]], pings=[car.user for car in waiting if car.user])


def lights_out(view: RaceView, event: e.RaceStarted) -> Markup:
    """Set-ups and tyres are public from here on. Cars that are alike share a line, and most are standard."""
    t = view.t
    all_standard = all(starter.setup == RECOMMENDED for starter in event.starters)
    alike: dict[Markup, list[Markup]] = {}
    for starter in event.starters:
        points = "" if all_standard else Markup("/".join(str(starter.setup[part]) for part in Part))
        alike.setdefault(join([points, t.term(tyres_name(starter.tyres))], DOT), []).append(view.driver(starter.car))
    key = "" if all_standard else small_print(join((t.term(Term("race-part", part)) for part in Part), "/"))
    return join([t("race-lights-out"), key, *(join([join(drivers, ", "), car], DOT) for car, drivers in alike.items())])


def announcements(view: RaceView, events: Sequence[e.RaceEvent]) -> Markup:
    """Whatever of the weather, the grid and the start is among these events."""
    lines = []
    for event in events:
        match event:
            case e.WeatherSet():
                lines.append(weather_line(view, event))
            case e.GridSet():
                lines.append(grid(view, event))
            case e.RaceStarted():
                lines.append(lights_out(view, event))
    return join(lines)
