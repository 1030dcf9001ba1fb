"""Bringing a season into line with the club's spreadsheet."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz

from rules.calendar import split_date
from rules.championship import events
from rules.championship.absences import field, pardon
from rules.championship.entries import add_driver, team_called, transfer
from rules.championship.events import Round, SeasonEvent, Who
from rules.championship.penalties import classification, points_off, replace_on_classification
from rules.championship.results import check_not_running, settle
from rules.championship.season import (
    MAX_RACES,
    TEAM_SIZE,
    TOOK_NO_START,
    Driver,
    GrandPrix,
    Mark,
    Outcome,
    Penalty,
    Season,
    Stage,
)
from rules.championship.sheet import ResultsSheet, SheetDriver, SheetRace
from rules.events import PUBLIC
from rules.languages import one_of, spellings
from rules.reading import ALIKE, fold
from rules.refusals import Refusal

_A_RACE = one_of(spellings("results.headings")["race"])
_NUMBERED = re.compile(rf"(?:{_A_RACE}|{one_of(spellings('results.words')['round_letter'])})?\W*(\d\d?)\W*")
_NOTHING_MORE = re.compile(
    rf"(?:\W|\b(?:{_A_RACE}|{one_of(spellings('results.words')['points'] + spellings('dates')['filler'])}|\d\d?)\b)*"
)


@dataclass(frozen=True)
class Match:
    """The race that a column is."""

    place: int | None
    """In the calendar, from 0. None for a race to be added."""
    guessed: bool = False


def take_sheet(season: Season, sheet: ResultsSheet) -> Iterator[SeasonEvent]:
    """A filled column replaces that race's result. An empty one leaves the race as it is."""
    assert not sheet.problems
    known = list(season.drivers)
    drivers = [_driver(season, row) for row in sheet.drivers]
    # Most often a name is spelt differently, and taking that for an absence would disqualify someone silently.
    if unlisted := [driver.name for driver in field(season) if driver not in drivers]:
        raise Refusal("championship-sheet-lacks-drivers", drivers=unlisted)
    scored: list[Round] = []
    corrected: list[Round] = []
    for match, column in zip(match_races(season, sheet.races), sheet.races, strict=True):
        if match.place is None:
            season.calendar.append(GrandPrix(id=season.new_id(), circuit=column.title, on_board=True))
        race = season.calendar[-1 if match.place is None else match.place]
        was_held = race.stage is Stage.HELD
        if column.marks and _score(season, race, drivers, column):
            (corrected if was_held else scored).append(Round.of(season, race))
        then = zip(drivers, column.teams if column.marks else (), strict=False)
        race.teams |= {driver.id: team_called(season, team) for driver, team in then if team}
    if len(season.calendar) > MAX_RACES:
        raise Refusal("championship-calendar-length", limit=MAX_RACES)
    for driver, row in zip(drivers, sheet.drivers, strict=True):
        _sanction(season, driver, row)
    season.sign_up_closed |= bool(scored) and season.sign_up_by is None
    entered = Who.among([driver for driver in drivers if driver not in known])
    yield events.SheetRead(
        audience=PUBLIC, scored=tuple(scored), corrected=tuple(corrected), entered=entered, crowded=crowded(season)
    )


def crowded(season: Season) -> tuple[str, ...]:
    sizes = Counter(driver.team for driver in field(season) if driver.team)
    return tuple(team for team, size in sizes.items() if size > TEAM_SIZE)


def match_races(season: Season, columns: list[SheetRace]) -> list[Match]:
    """By the circuit that a heading names, else by its number or date. A heading with another name is another race."""
    free = dict(enumerate(season.calendar))
    matches: dict[int, Match] = {}
    for rule in (_by_circuit_alone, _by_circuit, _by_number, _by_spelling, _by_order):
        for index, column in enumerate(columns):
            if index not in matches and (match := rule(free, column, index)):
                assert match.place is not None
                matches[index] = match
                del free[match.place]
    return [matches.get(index) or Match(None, guessed=bool(season.calendar)) for index in range(len(columns))]


def _by_circuit(free: dict[int, GrandPrix], column: SheetRace, index: int) -> Match | None:
    """As in "GP Monza 14/03". Of two visits to a circuit, the first column is the first."""
    circuits = {place: fold(race.circuit) for place, race in free.items()}
    named = [place for place in free if re.search(rf"(?<!\w){re.escape(circuits[place])}(?!\w)", fold(column.title))]
    if not named:
        return None
    place = min(named, key=lambda place: (place + 1 != column.round, -len(circuits[place]), place))
    rest = split_date(fold(column.title).replace(circuits[place], "-", 1))[0]
    return Match(place, guessed=not _NOTHING_MORE.fullmatch(rest))


def _by_circuit_alone(free: dict[int, GrandPrix], column: SheetRace, index: int) -> Match | None:
    """So that "Monza" is matched before "Monza sprint"."""
    match = _by_circuit(free, column, index)
    return match if match and not match.guessed else None


def _by_number(free: dict[int, GrandPrix], column: SheetRace, index: int) -> Match | None:
    numbered = _NUMBERED.fullmatch(fold(column.title))
    return Match(int(numbered[1]) - 1) if numbered and int(numbered[1]) - 1 in free else None


def _by_spelling(free: dict[int, GrandPrix], column: SheetRace, index: int) -> Match | None:
    likeness = {place: fuzz.ratio(fold(column.title), fold(race.circuit)) for place, race in free.items()}
    alike = [place for place in free if likeness[place] >= ALIKE and not re.search(r"\d", column.title)]
    return Match(max(alike, key=likeness.__getitem__), guessed=True) if alike else None


def _by_order(free: dict[int, GrandPrix], column: SheetRace, index: int) -> Match | None:
    """For a heading that is only a date."""
    return Match(index, guessed=True) if index in free and split_date(f"- {column.title}")[0] == "-" else None


def _driver(season: Season, row: SheetDriver) -> Driver:
    named = (driver for driver in season.drivers if fold(driver.name) == fold(row.name))
    driver = next(named, None) or add_driver(season, row.name)
    if row.team:
        transfer(season, driver, team_called(season, row.team))
        season.regulations = season.regulations.model_copy(update={"teams": True})
    return driver


def _sanction(season: Season, driver: Driver, row: SheetDriver) -> None:
    driver.expelled |= row.expelled
    if row.reinstated and not driver.pardoned:
        pardon(season, driver)
    if row.penalty not in (0, points_off(season, driver)):
        season.penalties = [each for each in season.penalties if each.driver != driver.id or not each.points]
        season.penalties.append(Penalty(driver=driver.id, team=driver.team, points=row.penalty))


def _score(season: Season, race: GrandPrix, drivers: list[Driver], column: SheetRace) -> bool:
    """Whether anything changed. A sheet may give a race as it was run, or after its penalties.

    One that gives anything else has the last word, so that no penalty is served twice.
    """
    check_not_running(season, race)
    # A club leaves an excused driver's cell empty as often as not, and that must not undo the organiser's excuse.
    excused = race.excused | {*race.substitutes}

    def allowing(who: int, mark: Mark) -> Mark:
        return "excused" if mark == "absent" and who in excused else mark

    marks = {driver.id: allowing(driver.id, mark) for driver, mark in zip(drivers, column.marks, strict=True)}
    # The substitute's result is not the driver's, so the driver's row does not show it.
    marks = {who: mark for who, mark in marks.items() if mark != "excused" or not _lent(race, who)}
    for standing in (race.marks, classification(season, race)) if race.stage is Stage.HELD else ():
        if all(allowing(who, standing.get(who, "excused")) == mark for who, mark in marks.items()):
            return False
    tables = {driver.id: table for driver, table in zip(drivers, column.tables, strict=False)}
    taken = {(tables.get(who, 0), mark) for who, mark in marks.items() if isinstance(mark, int)}
    others = {who: "out" if (race.tables.get(who, 0), mark) in taken else mark for who, mark in race.marks.items()}
    tables = {who: table for who, table in race.tables.items() if who not in marks and tables} | {
        who: table for who, table in tables.items() if marks.get(who, "absent") not in TOOK_NO_START
    }
    settle(season, race, Outcome(stage=Stage.HELD, marks=others | marks, tables=tables, guests=race.guests))
    replace_on_classification(season, race, [])
    return True


def _lent(race: GrandPrix, driver: int) -> bool:
    return driver in race.substitutes and race.marks.get(driver, "absent") not in TOOK_NO_START
