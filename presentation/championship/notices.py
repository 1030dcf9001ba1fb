"""The season's notice board: calendar, regulations, entry list, and the messages that people answer with a tap."""

import re

from presentation.calendar import duration
from presentation.championship import actions
from presentation.messages import Button, Message
from presentation.text import DOT, Markup, Text, join, mention, small_print, timestamp
from rules.championship.absences import field, is_in, missed, on_last_warning
from rules.championship.race_day import expected, starters
from rules.championship.season import ON_TRACK, Driver, GrandPrix, Season, Stage, Vote
from rules.championship.votes import undecided
from rules.zones import zone_name

_MOST_NAMES = 12
"""A message that is edited must stay one message, so its lists are cut short."""
_LONGEST_NAME = 20
_DONE, _AWAITED = "✅", "⏳"


def race_name(t: Text, season: Season, race: GrandPrix) -> Markup:
    return t("championship-race", round=season.number(race), circuit=race.circuit)


def race_format(t: Text, race: GrandPrix) -> Markup:
    return t("championship-format", laps=race.laps, qualifying=race.qualifying, board=race.on_board)


def programme(t: Text, season: Season) -> Markup:
    lines = [t("championship-title", name=season.name, organiser=mention(season.organiser))]
    for race in season.calendar:
        when = timestamp(race.starts) if race.starts else t("championship-no-date")
        lines.append(join([race_name(t, season, race), when], DOT))
        lines.append(small_print(_state(t, season, race) or race_format(t, race)))
    return join([join(lines), regulations(t, season)], "\n\n")


def regulations(t: Text, season: Season) -> Markup:
    rules = season.regulations
    lines = [
        t("championship-rule-best", best=rules.best or 0),
        t(
            "championship-rule-start",
            start=f"{rules.start:%H:%M}",
            zone=zone_name(season.zone),
            grace=duration(t, rules.grace),
        ),
        t("championship-rule-closing", closing=f"{rules.closing:%H:%M}") if rules.closing is not None else "",
        t("championship-rule-first-absences", races=rules.first_absences) if rules.first_absences else "",
        t("championship-rule-total-absences", races=rules.total_absences) if rules.total_absences else "",
        t("championship-rule-teams") if rules.teams else "",
        t("championship-rule-fee", fee=season.fee) if season.fee else "",
        t("championship-rule-prizes", prizes=season.prizes) if season.prizes else "",
    ]
    return join(Markup(f"- {line}") for line in lines if line)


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


def check_in(t: Text, game: int, season: Season, race: GrandPrix) -> Message:
    assert race.waits_until is not None
    awaited = [driver for driver in expected(season, race) if driver.id not in race.checked_in]
    starts = timestamp(race.waits_until, "R")
    lines = [
        t("championship-check-in", race=race_name(t, season, race), starts=starts, late=race.stage is Stage.GRACE),
        *_ticks(t, starters(season, race), awaited),
    ]
    label = t.plain("championship-button-check-in")
    buttons = [
        Button(label=label, action=actions.CheckIn(game, race.id).id, style="success"),
        setup_button(t, game),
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
    """Without its buttons, its small print or its list of who has answered, which would now be out of date."""
    return Message(text=re.split(f"\n(?:-#|{_DONE}|{_AWAITED}) ", notice.text)[0])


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
        winners = [driver.name for driver in season.drivers if race.marks.get(driver.id) == 1]
        return t("championship-state-won", winner=winners[0]) if winners else t("championship-state-held")
    if race.stage in ON_TRACK:
        return t("championship-state-racing")
    if race.stage in (Stage.POSTPONED, Stage.VOID, Stage.ON_THE_BOARD):
        return t(f"championship-state-{race.stage.replace('_', '-')}")
    return None
