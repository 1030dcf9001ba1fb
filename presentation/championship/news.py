"""What the channel is told of each event."""

from collections.abc import Iterator
from datetime import datetime

from presentation.championship import actions, notices, table
from presentation.championship.chart import StandingsChart
from presentation.messages import Button, Message
from presentation.text import Markup, Text, join, mention, timestamp
from rules.championship import events
from rules.championship.events import Round, SeasonEvent, Who
from rules.championship.penalties import classification
from rules.championship.season import GrandPrix, Season, Stage
from rules.championship.standings import driver_standings
from rules.refusals import Fact

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_FOR_MANY = (events.RaceAnnounced, events.DateMoved, events.ZoneChanged, events.SeasonEnded)
_FOR_THE_ORGANISER = (events.RacePostponed, events.ResultAwaited, events.HandedOver)


def standings(t: Text, season: Season) -> Message:
    return Message(text=table.standings(t, season), attachments=[StandingsChart.of(t, season)] if season.held() else [])


def announce(t: Text, game: int, season: Season, event: SeasonEvent) -> Message:
    """The message `championship-<kind>`, filled in with the event's fields, and whatever goes with it."""
    facts = dict(_facts(t, event)) | {"name": season.name, "organiser": mention(season.organiser)}
    if isinstance(event, events.SeasonEnded):
        facts["names"] = [who.name for who in event.champions]
        facts["points"] = max((line.points for line in driver_standings(season)), default=0)
    details, buttons = _details(t, game, season, event)
    lines = [t(f"championship-{event.kind}", **facts), *details]
    pings = [who.user for who in _concerned(event) if who.user]
    lines += _lists(t, event, facts)
    if isinstance(event, events.SeasonEnded) and season.prizes and event.champions:
        lines.append(t("championship-rule-prizes", prizes=season.prizes))
    if isinstance(event, _FOR_MANY):
        applause = ["👏"] if pings and isinstance(event, events.SeasonEnded) else []
        lines.append(join([*applause, *map(mention, pings)], " "))
    if isinstance(event, _FOR_THE_ORGANISER) or (isinstance(event, events.SignUpClosed) and event.unpaired):
        pings.append(season.organiser)
    return Message(text=join(lines), rows=[buttons] if buttons else [], pings=pings)


def _details(t: Text, game: int, season: Season, event: SeasonEvent) -> tuple[list[Markup], list[Button]]:
    lines: list[Markup] = []
    buttons: list[Button] = []
    match event:
        case events.RaceAnnounced():
            race = season.race(event.race.id)
            assert race.starts is not None
            when = {"date": timestamp(race.starts, "F"), "wait": timestamp(race.starts, "R")}
            lines.append(t("championship-race-when", format=notices.race_format(t, race), **when))
            if not race.on_board:
                lines.append(t("championship-race-prepare", slow=race.slow))
                buttons.append(notices.setup_button(t, game))
            buttons.append(notices.decline_button(t, game, race))
        case events.RaceStarted() if len(heats := season.race(event.race.id).heats) > 1:
            lines.append(t("championship-heats", count=len(heats)))
        case events.TakenBack(scored=True) | events.RaceScored():
            lines += _classification(t, season, season.race(event.race.id))
        case events.ResultAwaited():
            label = t.plain("championship-button-result")
            buttons.append(Button(label=label, action=actions.OpenResult(game, event.race.id).id, style="primary"))
        case events.RacePostponed(cause="not_opened"):
            label = t.plain("championship-button-start")
            buttons.append(Button(label=label, action=actions.StartAgain(game, event.race.id).id, style="primary"))
        case events.TakenBack() if season.race(event.race.id).stage is Stage.POSTPONED:
            lines.append(t("championship-what-next", organiser=mention(season.organiser)))
    return lines, buttons


def _facts(t: Text, event: SeasonEvent) -> Iterator[tuple[str, Fact]]:
    for name, value in event:
        if isinstance(value, tuple):
            yield name, [_named(t, item) for item in value]
            yield f"{name}_count", len(value)
        elif isinstance(value, datetime):
            yield name, timestamp(value, "F" if name == "starts" else "t")
        else:
            yield name, _named(t, value)


def _named(t: Text, value: Who | Round | str | int) -> str | int:
    match value:
        case Who():
            return mention(value.user) if value.user else t.name(value.name)
        case Round():
            return t("championship-race", round=value.number, circuit=value.circuit)
        case _:
            return value


def _lists(t: Text, event: SeasonEvent, facts: dict[str, Fact]) -> Iterator[Markup]:
    """A line for each of the event's lists that has anything in it and a message of its own."""
    for name, value in event:
        if isinstance(value, tuple) and value and t.has(message := f"championship-{event.kind}-{name}"):
            yield t(message, **facts)


def _concerned(event: SeasonEvent) -> tuple[Who, ...]:
    match event:
        case events.RaceAnnounced() | events.DateMoved() | events.ZoneChanged():
            return event.drivers
        case events.Warned() | events.Disqualified() | events.Requalified() | events.Expelled() | events.Reinstated():
            return (event.driver,)
        case events.Penalised():
            return (event.driver,)
        case events.Substituted():
            return (event.substitute,)
        case events.SeasonEnded() | events.TitleWithdrawn():
            return event.champions
    return ()


def _classification(t: Text, season: Season, race: GrandPrix) -> Iterator[Markup]:
    marks = classification(season, race)
    names = {who: t.name(name) for who, name in season.names_in(race).items()}
    names |= {who: t("championship-guest", name=name) for who, name in race.guests.items()}
    for driver in (driver for driver in season.drivers if driver.id in race.substitutes):
        names[driver.id] = t("championship-in-place-of", name=names[driver.id], driver=driver.name)
    for number, own in race.by_table(marks).items():
        if race.tables:
            yield Markup(f"**{notices.table_name(t, race, number)}**")
        for place, who in sorted((mark, who) for who, mark in own.items() if isinstance(mark, int) and who in names):
            points = 0 if who in race.guests else season.regulations.points_for(place)
            shown = _MEDALS.get(place) or Markup(f"`{place:2}`")
            yield t("championship-placed", place=shown, name=names[who], points=points)
        for kind in ("out", "disqualified"):
            if listed := [names[who] for who, mark in own.items() if mark == kind and who in names]:
                yield t(f"championship-were-{kind}", drivers=listed)
    for number, heat in enumerate(race.heats):
        if heat.marks == {} and all(marks.get(driver) == "excused" for driver in heat.drivers):
            yield t("championship-heat-abandoned", heat=notices.table_name(t, race, number))
    if absent := [driver.name for driver in season.drivers if race.own_mark(driver, marks) == "absent"]:
        yield t("championship-were-absent", drivers=absent)
