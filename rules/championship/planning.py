"""Setting a season up: its calendar, its regulations, and last season's to start from."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import cycle, islice
from math import ceil

from rules.calendar import on_the_clock
from rules.championship import events, votes
from rules.championship.absences import field
from rules.championship.events import SeasonEvent
from rules.championship.race_day import CHECK_IN, check_time_to_race, reschedule
from rules.championship.season import MAX_NAME, MAX_RACES, Fixture, GrandPrix, Regulations, Season, Stage
from rules.events import PUBLIC
from rules.refusals import Refusal
from rules.zones import zone_name

MIN_RACES = 2
USUAL_LENGTH = 8
MAX_SCORERS = 12
END_OF_DAY = time(23, 59)
_WEEK = timedelta(weeks=1)
_SATURDAY = 5


def editable(season: Season) -> list[GrandPrix]:
    """The races for which check-in has not opened."""
    return [race for race in season.calendar if race.stage in (Stage.SCHEDULED, Stage.ANNOUNCED)]


def set_calendar(season: Season, fixtures: Sequence[Fixture]) -> None:
    """Replace the races to come. Once anyone else could vote on them, their dates stand.

    A calendar may be left empty, for a results sheet to fill.
    """
    old = editable(season)
    dates = {fixture.starts for fixture in fixtures}
    for race in old:
        if votes.is_needed(season) and race.starts and race.starts not in dates:
            raise Refusal("championship-date-needs-vote", round=season.number(race))
    kept = [race for race in season.calendar if race not in old]
    if any(race.starts in dates and race.starts and not race.settled for race in kept):
        raise Refusal("championship-date-taken")
    planned = [_race_for(season, fixture, old, dates) for fixture in fixtures]
    # A race that is not being edited keeps its round number.
    calendar = [race if race in kept else planned.pop(0) for race in season.calendar if race in kept or planned]
    season.calendar = calendar + planned
    if season.calendar and not MIN_RACES <= len(season.calendar) <= MAX_RACES:
        raise Refusal("championship-calendar-length", limit=MAX_RACES)
    if season.vote and all(race.id != season.vote.race for race in season.calendar):
        season.vote = None
    _check_closing(season)


def set_sign_up(season: Season, deadline: datetime | None) -> None:
    """With no deadline, sign-up closes at the first race."""
    season.sign_up_by = deadline and deadline.replace(second=0, microsecond=0)
    season.sign_up_closed = deadline is None and bool(season.held())


def amend(season: Season, changes: dict[str, object]) -> Iterator[SeasonEvent]:
    season.regulations = Regulations.model_validate(season.regulations.model_dump() | changes)
    if not season.regulations.teams:
        for driver in season.drivers:
            driver.team = None
        for race in season.calendar:
            race.teams = {}
    _check_closing(season)
    yield events.Amended(audience=PUBLIC)


def move_to_zone(season: Season, zone: str, now: datetime) -> Iterator[SeasonEvent]:
    """What is still to come keeps its hour on the clock, unless that would leave no time to check in."""
    old, season.zone = season.clock, zone

    def moved(moment: datetime) -> datetime:
        local = moment.astimezone(old)
        same_hour = on_the_clock(local.date(), local.time(), season.clock)
        return same_hour if min(same_hour, moment) > now + CHECK_IN else moment

    season.sign_up_by = season.sign_up_by and moved(season.sign_up_by)
    for race in editable(season):
        if race.starts and moved(race.starts) != race.starts:
            reschedule(race, moved(race.starts))
    yield events.ZoneChanged(audience=PUBLIC, zone=zone_name(zone), drivers=events.Who.among(field(season)))


def read_points(typed: str) -> tuple[int, ...]:
    """Such as "25, 18, 15" or "9-6-4-3-2-1": the winner's first."""
    parts = re.split(r"[\s,;/–-]+", typed.strip(" ."))
    points = tuple(int(part) for part in parts if part.isdecimal() and len(part) <= 3)
    scoring = tuple(filter(None, points))
    if len(points) < len(parts) or not 0 < len(scoring) <= MAX_SCORERS or list(points) != sorted(points, reverse=True):
        raise Refusal("championship-points-table", text=typed, most=MAX_SCORERS)
    return scoring


def hand_over(season: Season, organiser: int) -> Iterator[SeasonEvent]:
    season.organiser = organiser
    yield events.HandedOver(audience=PUBLIC, organiser=organiser)


def finish(season: Season) -> None:
    """End the season early: the races still to come are void."""
    if season.over:
        raise Refusal("championship-over")
    season.abandoned = not season.calendar
    for race in season.calendar:
        if not race.settled:
            race.stage = Stage.VOID


def weekly_calendar(season: Season, circuits: Sequence[str], length: int, now: datetime) -> list[Fixture]:
    """Something to edit: a race each Saturday, leaving a week to sign up."""
    first = now.astimezone(season.clock).date() + _WEEK
    first += timedelta(days=(_SATURDAY - first.weekday()) % 7)
    return [
        Fixture(circuit=circuit, starts=on_the_clock(first + week * _WEEK, season.regulations.start, season.clock))
        for week, circuit in enumerate(islice(cycle(circuits), length))
    ]


def cloned_calendar(last: Season, season: Season, now: datetime) -> list[Fixture]:
    """Last season's races, on the same weekdays and at the same times, starting at least a week from now."""
    local = [race.starts and race.starts.astimezone(last.clock) for race in last.calendar]
    earliest = now.astimezone(season.clock).date() + _WEEK
    first: date = min((moment.date() for moment in local if moment), default=earliest)
    shift = ceil((earliest - first) / _WEEK) * _WEEK
    fixtures = [Fixture.model_validate(race.model_dump()) for race in last.calendar]
    for fixture, moment in zip(fixtures, local, strict=True):
        if moment:
            at = season.regulations.start if moment.time() == last.regulations.start else moment.time()
            fixture.starts = on_the_clock(moment.date() + shift, at, season.clock)
    return fixtures


def next_edition(name: str) -> str:
    """What follows "Winter Cup 2026" is "Winter Cup 2027"."""
    return re.sub(r"[0-9]+", lambda number: str(int(number[0]) + 1).zfill(len(number[0])), name)[:MAX_NAME]


def _race_for(season: Season, fixture: Fixture, old: list[GrandPrix], dates: set[datetime | None]) -> GrandPrix:
    """The same date, or else the same circuit, is the same race, with its excuses. A change is announced afresh."""
    alike = (race for race in old if race.starts == fixture.starts and (race.starts or race.circuit == fixture.circuit))
    redated = (race for race in old if race.circuit == fixture.circuit and not (race.starts and race.starts in dates))
    same = next(alike, None) or next(redated, None)
    if same is None:
        return GrandPrix(id=season.new_id(), **fixture.model_dump())
    old.remove(same)
    unchanged = fixture == Fixture.model_validate(same.model_dump())
    return same if unchanged else same.model_copy(update=fixture.model_dump() | {"stage": Stage.SCHEDULED})


def _check_closing(season: Season) -> None:
    for race in editable(season):
        check_time_to_race(season, race)
