"""The season's notice board: calendar, regulations, entry list, and the messages that people answer with a tap."""

import re
from datetime import timedelta

from presentation.calendar import duration
from presentation.championship import actions
from presentation.messages import Button, Message
from presentation.text import DOT, Markup, Text, join, mention, small_print, timestamp
from rules.championship.absences import absence_limits, field, is_in, missed, on_last_warning
from rules.championship.heats import grid
from rules.championship.marks import letter
from rules.championship.penalties import classification
from rules.championship.race_day import expected, starters
from rules.championship.season import ON_TRACK, SLOW_TURN, Driver, GrandPrix, Heat, Season, Stage, Vote
from rules.championship.votes import undecided
from rules.refusals import Term
from rules.zones import zone_name

_MOST_NAMES = 12
"""A message that is edited must stay one message, so its lists are cut short."""
_LONGEST_NAME = 20
_DONE, _AWAITED, _COUNTDOWN = "✅", "⏳", "🕒"


def race_name(t: Text, season: Season, race: GrandPrix) -> Markup:
    return t("championship-race", round=season.number(race), circuit=race.circuit)


def race_format(t: Text, race: GrandPrix) -> Markup:
    parts = [
        t("championship-format", laps=race.laps, qualifying=race.qualifying, board=race.on_board),
        t("championship-format-slow") if race.slow else "",
        t("championship-format-together") if race.together else "",
        t.term(Term("race-weather", race.weather)) if race.weather else "",
        t("championship-format-bots", count=race.bots) if race.bots else "",
    ]
    return join(parts, DOT)


def table_name(t: Text, race: GrandPrix, table: int) -> Markup:
    return t("championship-table", letter=letter(table), board=race.on_board)


def heat_name(t: Text, season: Season, race: GrandPrix, heat: Heat) -> Markup:
    return join([race_name(t, season, race), _heat(t, race, heat)], DOT)


def race_title(t: Text, season: Season, race: GrandPrix, heat: Heat) -> Markup:
    return join([t("championship-race-title", name=season.name, round=season.number(race)), _heat(t, race, heat)], DOT)


def heat_call(t: Text, season: Season, race: GrandPrix, heat: Heat) -> Message:
    """The message that the heat's thread hangs from."""
    users = [driver.user for driver in grid(season, race, heat) if driver.user]
    call = t("championship-heat-call", name=_heat(t, race, heat) or race_name(t, season, race))
    return Message(text=join([call, join(map(mention, users), " ")]), pings=users)


def programme(t: Text, season: Season) -> Markup:
    lines = [t("championship-title", name=season.name, organiser=mention(season.organiser))]
    for race in season.calendar:
        when = timestamp(race.starts) if race.starts else t("championship-no-date")
        lines.append(join([race_name(t, season, race), when], DOT))
        lines.append(small_print(_state(t, season, race) or race_format(t, race)))
    return join([join(lines), regulations(t, season)], "\n\n")


def regulations(t: Text, season: Season, *, with_start: bool = False) -> Markup:
    """Without the rules that cannot come into play in this calendar."""
    rules, (first, total) = season.regulations, absence_limits(season)
    on_discord = [race for race in season.calendar if not race.on_board]
    is_live = not season.calendar or any(not race.slow for race in on_discord)
    hours = {race.starts.astimezone(season.clock).time() for race in season.calendar if race.starts}
    start = t("championship-rule-start", start=f"{rules.start:%H:%M}", zone=zone_name(season.zone))
    has_grace = rules.grace and (on_discord or not season.calendar)
    lines = [
        t("championship-rule-best", best=season.results_that_count or 0),
        t("championship-rule-points", points=", ".join(map(str, rules.points))),
        start if with_start or rules.start in hours or not hours else "",
        t("championship-rule-grace", grace=duration(t, rules.grace)) if has_grace else "",
        t("championship-rule-closing", closing=f"{rules.closing:%H:%M}")
        if rules.closing is not None and is_live
        else "",
        _turn_time(t, rules.seconds) if rules.seconds else "",
        "" if rules.hints else t("championship-rule-no-hints"),
        t("championship-rule-first-absences", races=first) if first else "",
        t("championship-rule-total-absences", races=total) if total else "",
        t("championship-rule-teams") if rules.teams else "",
        t("championship-rule-fee", fee=season.fee) if season.fee else "",
        t("championship-rule-prizes", prizes=season.prizes) if season.prizes else "",
    ]
    return join(Markup(f"- {line}") for line in lines if line)


def all_regulations(t: Text, season: Season) -> Markup:
    """With those that are the same in every season."""
    return join([regulations(t, season, with_start=True), t("championship-rules-always")])


def sign_up(t: Text, game: int, season: Season) -> Message:
    drivers = field(season)
    entered = t("championship-sign-up-entered", count=len(drivers), drivers=_names(t, drivers))
    if not season.signing_up:
        return Message(text=entered)
    until = t("championship-sign-up-until", until=season.sign_up_by) if season.sign_up_by else t("championship-sign-up")
    buttons = [
        Button(label=t.plain("championship-button-join"), action=actions.Join(game).id, style="success"),
        Button(label=t.plain("championship-button-leave"), action=actions.Leave(game).id),
    ]
    return Message(text=join([until, entered]), rows=[buttons])


def entry_list(t: Text, season: Season) -> Markup:
    lines = [t("championship-entry-list", name=season.name, count=len(season.drivers))]
    for driver in sorted(season.drivers, key=lambda driver: (driver.team is None, driver.team or "")):
        lines.append(Markup(f"- {entry(t, season, driver)}"))
    return join(lines)


def entry(t: Text, season: Season, driver: Driver) -> Markup:
    absences = len(missed(season, driver))
    notes = [
        t("championship-entry-name", name=driver.name),
        mention(driver.user) if driver.user else t("championship-entry-not-on-discord"),
        driver.team or "",
        t("championship-entry-paid", paid=driver.paid) if season.fee or driver.paid else "",
        t("championship-absences", absences=absences) if absences else "",
        t("championship-entry-warned") if absences and on_last_warning(season, driver) else "",
    ]
    if not is_in(season, driver):
        notes.append(t("championship-status-expelled" if driver.expelled else "championship-status-disqualified"))
    return join(notes, DOT)


def welcome(t: Text, season: Season, driver: Driver) -> Markup:
    """With the entry itself, if that says more than the driver's name."""
    details = entry(t, season, driver) if driver.team or season.fee else ""
    return join([t("championship-joined-reply", name=season.name), details])


def setup_button(t: Text, game: int) -> Button:
    return Button(label=t.plain("championship-button-setup"), action=actions.OpenSetup(game).id)


def decline_button(t: Text, game: int, race: GrandPrix) -> Button:
    return Button(label=t.plain("championship-button-decline"), action=actions.Decline(game, race.id).id)


def declined(t: Text, game: int, season: Season, race: GrandPrix, driver: Driver) -> Message:
    lines = [t("championship-declined-reply", race=race_name(t, season, race))]
    if driver.id not in race.excused | {*race.substitutes} and any(absence_limits(season)):
        organiser = mention(season.organiser)
        lines.append(t("championship-declined-absence", last=on_last_warning(season, driver), organiser=organiser))
    button = Button(label=t.plain("championship-button-coming"), action=actions.CheckIn(game, race.id).id)
    return Message(text=join(lines), rows=[[button]])


def check_in(t: Text, game: int, season: Season, race: GrandPrix) -> Message:
    assert race.waits_until is not None
    awaited = [driver for driver in expected(season, race) if driver.id not in race.checked_in]
    starts, late = timestamp(race.waits_until, "R"), race.stage is Stage.GRACE
    lines = [
        t("championship-check-in", race=race_name(t, season, race), late=late),
        Markup(f"{_COUNTDOWN} {t('championship-check-in-start', starts=starts, late=late)}"),
        *_ticks(t, starters(season, race), awaited),
    ]
    label = t.plain("championship-button-check-in")
    buttons = [
        Button(label=label, action=actions.CheckIn(game, race.id).id, style="success"),
        setup_button(t, game),
        decline_button(t, game, race),
    ]
    return Message(text=join(lines), rows=[buttons], pings=[driver.user for driver in awaited if driver.user])


def ballot(t: Text, game: int, season: Season, vote: Vote) -> Message:
    race, awaited = season.race(vote.race), undecided(season)
    question = t(
        "championship-ballot",
        race=race_name(t, season, race),
        old=timestamp(race.starts) if race.starts else t("championship-no-date"),
        new=timestamp(vote.starts, "F"),
        lapses=timestamp(vote.lapses, "R"),
    )
    lines = [question, *_ticks(t, [driver for driver in field(season) if driver.id in vote.agreed], awaited)]
    if any(driver.user is None for driver in awaited):
        lines.append(t("championship-ballot-proxy", organiser=mention(season.organiser)))
    buttons = [
        Button(label=t.plain("championship-button-yes"), action=actions.Vote(game, vote.id, True).id, style="success"),
        Button(label=t.plain("championship-button-no"), action=actions.Vote(game, vote.id, False).id, style="danger"),
    ]
    return Message(text=join(lines), rows=[buttons], pings=[driver.user or season.organiser for driver in awaited])


def closed(notice: Message) -> Message:
    """Without its buttons, small print, countdown or list of who has answered, which would now be out of date."""
    return Message(text=re.split(f"\n(?:-#|{_DONE}|{_AWAITED}|{_COUNTDOWN}) ", notice.text)[0])


def _turn_time(t: Text, seconds: int) -> Markup:
    length = t("championship-seconds", count=seconds) if seconds % 60 else duration(t, timedelta(seconds=seconds))
    return t("championship-rule-seconds", length=length, slow=seconds >= SLOW_TURN)


def _heat(t: Text, race: GrandPrix, heat: Heat) -> Markup:
    return table_name(t, race, race.heats.index(heat)) if len(race.heats) > 1 else Markup()


def _ticks(t: Text, done: list[Driver], awaited: list[Driver]) -> list[Markup]:
    called = [mention(driver.user) for driver in awaited if driver.user]
    if not_on_discord := [driver for driver in awaited if driver.user is None]:
        called.append(_names(t, not_on_discord))
    return [
        Markup(f"{icon} {names}") for icon, names in ((_DONE, _names(t, done)), (_AWAITED, join(called, " "))) if names
    ]


def _names(t: Text, drivers: list[Driver]) -> Markup:
    more = len(drivers) - _MOST_NAMES
    names = join([t.name(_short(driver.name)) for driver in drivers[:_MOST_NAMES]], ", ")
    return Markup(f"{names} +{more}") if more > 0 else names


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _state(t: Text, season: Season, race: GrandPrix) -> Markup | None:
    if race.stage is Stage.HELD:
        names = season.names_in(race)
        winners = [names[who] for who, mark in classification(season, race).items() if mark == 1 and who in names]
        finished = any(isinstance(mark, int) for mark in race.marks.values())
        return (
            t("championship-state-won", winner=winners) if winners else t("championship-state-held", finished=finished)
        )
    if race.stage in ON_TRACK:
        return t("championship-state-racing")
    if race.stage in (Stage.POSTPONED, Stage.VOID, Stage.ON_THE_BOARD):
        return t(f"championship-state-{race.stage.replace('_', '-')}")
    return None
