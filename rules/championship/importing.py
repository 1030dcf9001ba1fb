"""Bringing a season into line with the club's spreadsheet."""

import re
from collections import Counter
from collections.abc import Iterator

from rules.championship import events
from rules.championship.absences import field, pardon
from rules.championship.entries import add_driver, team_called
from rules.championship.events import Round, SeasonEvent, Who
from rules.championship.results import check_not_running
from rules.championship.season import MAX_RACES, TEAM_SIZE, Driver, GrandPrix, Mark, Season, Stage
from rules.championship.sheet import ResultsSheet, SheetDriver, SheetRace
from rules.events import PUBLIC
from rules.reading import fold
from rules.refusals import Refusal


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
    for race, column in zip(_races(season, sheet.races), sheet.races, strict=True):
        was_held = race.stage is Stage.HELD
        if column.marks and _score(season, race, dict(zip((d.id for d in drivers), column.marks, strict=True))):
            (corrected if was_held else scored).append(Round.of(season, race))
    for driver, row in zip(drivers, sheet.drivers, strict=True):
        driver.expelled |= row.expelled
        if row.reinstated and not driver.pardoned:
            pardon(season, driver)
    season.sign_up_closed |= bool(scored) and season.sign_up_by is None
    entered = Who.among([driver for driver in drivers if driver not in known])
    yield events.SheetRead(
        audience=PUBLIC, scored=tuple(scored), corrected=tuple(corrected), entered=entered, crowded=crowded(season)
    )


def crowded(season: Season) -> tuple[str, ...]:
    sizes = Counter(driver.team for driver in field(season) if driver.team)
    return tuple(team for team, size in sizes.items() if size > TEAM_SIZE)


def _driver(season: Season, row: SheetDriver) -> Driver:
    named = (driver for driver in season.drivers if fold(driver.name) == fold(row.name))
    driver = next(named, None) or add_driver(season, row.name)
    if row.team:
        driver.team = team_called(season, row.team)
        season.regulations = season.regulations.model_copy(update={"teams": True})
    return driver


def _races(season: Season, columns: list[SheetRace]) -> list[GrandPrix]:
    """A column headed with a circuit of the calendar is that race. The others go by their order."""
    named = _named_rounds(season, columns)
    planned, races = list(season.calendar), []
    for place, column in enumerate(columns):
        if place in named:
            races.append(planned[named[place]])
        elif place in named.values():
            raise Refusal("championship-sheet-unknown-race", title=column.title)
        elif place < len(planned):
            races.append(planned[place])
        else:
            races.append(GrandPrix(id=season.new_id(), circuit=column.title, on_board=True))
            season.calendar.append(races[-1])
    if len(season.calendar) > MAX_RACES:
        raise Refusal("championship-calendar-length", limit=MAX_RACES)
    return races


def _named_rounds(season: Season, columns: list[SheetRace]) -> dict[int, int]:
    """Each column whose heading names one race of the calendar that no other heading does, as in "GP Monza 14/03"."""
    pairs = [
        (place, index)
        for place, column in enumerate(columns)
        for index, race in enumerate(season.calendar)
        if re.search(rf"(?<!\w){re.escape(fold(race.circuit))}(?!\w)", fold(column.title))
    ]
    places, indexes = Counter(place for place, _ in pairs), Counter(index for _, index in pairs)
    return {place: index for place, index in pairs if places[place] == indexes[index] == 1}


def _score(season: Season, race: GrandPrix, marks: dict[int, Mark]) -> bool:
    """Whether anything changed."""
    check_not_running(season, race)
    # A club leaves an excused driver's cell empty as often as not, and that must not undo the organiser's excuse.
    marks = {
        driver: "excused" if mark == "absent" and driver in race.excused else mark for driver, mark in marks.items()
    }
    taken = {mark for mark in marks.values() if isinstance(mark, int)}
    changed = race.stage is not Stage.HELD or any(race.marks.get(d, "excused") != mark for d, mark in marks.items())
    race.marks = {driver: "out" if mark in taken else mark for driver, mark in race.marks.items()} | marks
    race.stage = Stage.HELD
    return changed
