"""Setting a season up: its calendar as the organiser types it, its regulations, and last season's to start from."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import cycle, islice
from math import ceil

from rules.calendar import on_the_clock, read_moment
from rules.championship import events
from rules.championship.absences import field
from rules.championship.events import SeasonEvent
from rules.championship.race_day import CHECK_IN, check_time_to_race, reschedule
from rules.championship.season import MAX_NAME, MAX_RACES, Fixture, GrandPrix, Regulations, Season, Stage, tidy_name
from rules.events import PUBLIC
from rules.languages import meanings, one_of, spellings
from rules.reading import fold, nearest
from rules.refusals import Problem, Refusal
from rules.zones import zone_name

MIN_RACES = 2
USUAL_LENGTH = 8
MAX_LAPS = 3
END_OF_DAY = time(23, 59)
_WEEK = timedelta(weeks=1)
_SATURDAY = 5
_LAPS = re.compile(rf"(\d\d?)(?: ?{one_of(spellings('calendar')['laps'])})?")


def read_calendar(
    text: str, season: Season, circuits: Sequence[str], now: datetime, *, day_first: bool
) -> tuple[list[Fixture], list[Problem]]:
    """A race a line: the circuit, then the date, laps, grid method and venue in any order."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if fold(line)]
    if len(lines) > MAX_RACES:
        return [], [Problem(Refusal("championship-calendar-length", limit=MAX_RACES))]
    fixtures: list[Fixture] = []
    problems = []
    for number, line in lines:
        cells = _cells(line, circuits)
        fixture, column = Fixture(circuit=cells[0]), 1
        try:
            dated = []
            for column, cell in enumerate(cells[1:], 2):
                if cell and not _read_option(fixture, fold(cell)):
                    dated.append(column)
            column = 1
            fixture.circuit = tidy_name(cells[0]) if fixture.on_board else _circuit(cells[0], circuits)
            column = min(dated, default=2)
            if dated:
                typed = " ".join(cells[each - 1] for each in dated)
                fixture.starts = read_start(typed, season, now, day_first=day_first)
            _check_date(fixture, fixtures)
            fixtures.append(fixture)
        except Refusal as refusal:
            problems.append(Problem(refusal, number, str(column)))
    return fixtures, problems


def read_start(typed: str, season: Season, now: datetime, *, day_first: bool) -> datetime:
    """At the season's usual time unless another is typed, and to the minute, as the calendar will show it."""
    moment = read_moment(typed, season.clock, now, at=season.regulations.start, day_first=day_first)
    return moment.replace(second=0, microsecond=0)


def editable(season: Season) -> list[GrandPrix]:
    """The races for which check-in has not opened."""
    return [race for race in season.calendar if race.stage in (Stage.SCHEDULED, Stage.ANNOUNCED)]


def set_calendar(season: Season, fixtures: Sequence[Fixture]) -> None:
    """Replace the races to come. Once anyone else has signed up, their dates stand.

    A calendar may be left empty, for a results sheet to fill.
    """
    old = editable(season)
    dates = {fixture.starts for fixture in fixtures}
    binding = any(driver.user != season.organiser for driver in season.drivers)
    for race in old:
        if binding and race.starts and race.starts not in dates:
            raise Refusal("championship-date-needs-vote", round=season.number(race))
    kept = [race for race in season.calendar if race not in old]
    if any(race.starts in dates and race.starts and not race.settled for race in kept):
        raise Refusal("championship-date-taken")
    planned = [_race_for(season, fixture, old) for fixture in fixtures]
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


def _race_for(season: Season, fixture: Fixture, old: list[GrandPrix]) -> GrandPrix:
    """The same date is the same race, with its excuses and buttons. A new circuit or venue is announced afresh."""
    alike = (race for race in old if race.starts == fixture.starts and (race.starts or race.circuit == fixture.circuit))
    same = next(alike, None)
    if same is None:
        return GrandPrix(id=season.new_id(), **fixture.model_dump())
    old.remove(same)
    unchanged = fixture == Fixture.model_validate(same.model_dump())
    return same if unchanged else same.model_copy(update=fixture.model_dump() | {"stage": Stage.SCHEDULED})


def _cells(line: str, circuits: Sequence[str]) -> list[str]:
    """Dashes part a line that has no commas, and a date may follow its circuit with nothing between."""
    line = re.sub(r"^\s*(\d+[.)]|[-•*])\s+", "", line)
    first, *rest = re.split(r"[,;|\t]", line)
    if not rest:
        first, *rest = re.split(r"\s[-–—]\s", line)
    words, known = first.split(), {fold(circuit) for circuit in circuits}
    for end in range(min(len(words), MAX_NAME), 0, -1):
        name, after = " ".join(words[:end]), " ".join(words[end:])
        if fold(name) in known and (not after or re.search(r"\d", after)):
            return [name, *filter(None, [after]), *map(str.strip, rest)]
    return [cell.strip() for cell in (first, *rest)]


def _read_option(fixture: Fixture, word: str) -> bool:
    meaning = meanings("calendar").get(word)
    if meaning in ("quick", "qualifying"):
        fixture.qualifying = meaning == "qualifying"
    elif meaning in ("discord", "board"):
        fixture.on_board = meaning == "board"
    elif laps := _LAPS.fullmatch(word):
        fixture.laps = int(laps[1])
        if fixture.laps not in range(1, MAX_LAPS + 1):
            raise Refusal("championship-laps", most=MAX_LAPS)
    else:
        return False
    return True


def _circuit(typed: str, circuits: Sequence[str]) -> str:
    for circuit in circuits:
        if fold(circuit).replace("-", " ") == fold(typed).replace("-", " "):
            return circuit
    if meant := nearest(typed, circuits):
        raise Refusal("championship-circuit-misspelt", text=typed[:MAX_NAME], meant=meant)
    raise Refusal("championship-unknown-circuit", text=typed[:MAX_NAME], circuits=circuits[:8])


def _check_date(fixture: Fixture, earlier: list[Fixture]) -> None:
    if fixture.starts is None and not fixture.on_board:
        raise Refusal("championship-no-date")
    if fixture.starts and any(other.starts == fixture.starts for other in earlier):
        raise Refusal("championship-date-taken")


def _check_closing(season: Season) -> None:
    for race in editable(season):
        check_time_to_race(season, race)
