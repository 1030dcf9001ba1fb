"""What a club's spreadsheet means: positions or points, checked against its own totals."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rules.calendar import check_date
from rules.championship.marks import MAX_TABLES, read_mark, read_word, split_table
from rules.championship.penalties import points_off
from rules.championship.season import GRID_PLACES, MAX_NAME, Mark, Regulations, Season, tidy_name
from rules.championship.sheet_layout import Cell, Column, Holds, Layout, find_layout
from rules.languages import meanings
from rules.reading import fold
from rules.refusals import Problem, Refusal

_NUMBER = re.compile(r"\(?([-−]?\d{1,6})(?:[.,]00?)?\)?")
"""Brackets mark a dropped result."""


@dataclass
class SheetDriver:
    row: int
    name: str
    team: str | None
    expelled: bool
    reinstated: bool
    penalty: int = 0


@dataclass
class SheetRace:
    title: str
    marks: list[Mark]
    """In the order of the drivers. Empty if the race has not been held."""
    tables: list[int] = field(default_factory=list)
    """Likewise, if there were several."""
    round: int | None = None
    """If the title began with it, as in "3 · Monza"."""
    teams: list[str | None] = field(default_factory=list)
    """Each driver's in this race, if the sheet says."""


@dataclass
class ResultsSheet:
    drivers: list[SheetDriver] = field(default_factory=list)
    races: list[SheetRace] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    doubts: list[Problem] = field(default_factory=list)
    """What was guessed, or does not add up. Someone should see these before the sheet is used."""
    holds: Holds = "positions"
    could_hold: Holds | None = None
    """The other way to read its cells, if that has no fault either and nothing rules it out."""
    skipped: list[str] = field(default_factory=list)


def read_results(data: bytes, season: Season | None = None, holds: Holds | None = None) -> ResultsSheet:
    """A file that is no results sheet at all is refused. Faults in its cells are all listed in `problems`."""
    season = season or Season(name="", organiser=0)
    layout = find_layout(
        data, {fold(driver.name) for driver in season.drivers}, {fold(race.circuit) for race in season.calendar}
    )
    drivers = [_driver(layout, *each) for each in zip(layout.drivers, layout.penalties, strict=True)]
    for column in layout.races:
        _check_dates(layout, column)
    positions, points = (_Reading(layout, drivers, season.regulations, kind) for kind in ("positions", "points"))
    reading, sure = _likelier(positions, points, holds or layout.holds)
    other = points if reading is positions else positions
    sheet = ResultsSheet(drivers, reading.races, holds=reading.holds, skipped=layout.skipped)
    sheet.problems = sorted([*layout.problems, *reading.problems], key=lambda problem: problem.line or 0)
    sheet.doubts = [*layout.doubts, *reading.doubts, *reading.wrong_totals]
    for driver, row in ((season.find(row.name), row) for row in drivers):
        if driver and row.penalty and (now := points_off(season, driver)) not in (0, row.penalty):
            other_penalty = Refusal("warning-sheet-penalty", name=row.name, sheet=row.penalty, now=now)
            sheet.doubts.append(Problem(other_penalty, row.row))
    if not sure:
        sheet.could_hold = None if other.problems else other.holds
        sheet.doubts.insert(0, Problem(Refusal("warning-sheet-holds", holds=reading.holds)))
    return sheet


class _Reading:
    """The races, if their cells are taken as positions, or as points."""

    def __init__(self, layout: Layout, drivers: list[SheetDriver], regulations: Regulations, holds: Holds) -> None:
        self.drivers, self.regulations, self.holds = drivers, regulations, holds
        self.problems: list[Problem] = []
        self.doubts: list[Problem] = []
        self.races = [self.race(column) for column in layout.races]
        scored = [
            [self.score(race, column, row) for race, column in zip(self.races, layout.races, strict=True)]
            for row in range(len(drivers))
        ]
        checks = [self.check(column, scored) for column in layout.totals if any(map(_number, column.cells))]
        self.wrong_totals = min(checks, key=len, default=[])
        given = max((sum(bool(_number(cell)) for cell in column.cells) for column in layout.totals), default=0)
        self.agreement = max(given - 2 * len(self.wrong_totals), 0)
        """By how many the right totals outnumber the wrong ones."""
        self.doubts += [
            cell.fault(Refusal("warning-sheet-total", name=driver.name, total=total, points=own[race]))
            for race, column in enumerate(layout.points)
            for cell, driver, own in zip(column.cells, drivers, scored, strict=True)
            if (total := _number(cell)) not in (None, own[race])
        ]
        if holds == "points" and any(
            race.marks and _number(cell) == 0
            for race, column in zip(self.races, layout.races, strict=True)
            for cell in column.cells
        ):
            self.doubts.append(Problem(Refusal("warning-sheet-no-points")))

    @property
    def places_skipped(self) -> int:
        places = [{mark for mark in race.marks if isinstance(mark, int)} for race in self.races]
        return sum(max(taken) - len(taken) for taken in places if taken)

    @property
    def has_gaps(self) -> bool:
        """No winner, or more places skipped than a guest would explain. Points from another table look like this."""
        places = [{mark for mark in race.marks if isinstance(mark, int)} for race in self.races]
        return any(taken and (1 not in taken or max(taken) - len(taken) > 1) for taken in places)

    def race(self, column: Column) -> SheetRace:
        lettered = [split_table(cell.text)[0] for cell in column.cells]
        marks = [self.mark(cell) for cell in column.cells]
        tables = [table or 0 for table in lettered]
        if not any(tables) and _were_heats(marks):
            tables = [marks[:row].count(mark) if isinstance(mark, int) else 0 for row, mark in enumerate(marks)]
            self.doubts.append(column.title.fault(Refusal("warning-sheet-heats")))
        taken = list(zip(tables, marks, strict=True))
        for row, (cell, mark) in enumerate(zip(column.cells, marks, strict=True)):
            if isinstance(mark, int) and (first := taken.index(taken[row])) < row:
                twice = Refusal("championship-position-twice", position=mark, name=self.drivers[first].name)
                self.problems.append(cell.fault(twice))
        # Dashes alone do not make a race: a driver can be excused from one that is still to come. Nor do noughts.
        held = any(
            cell.text and mark != "excused" and _number(cell) != 0
            for cell, mark in zip(column.cells, marks, strict=True)
        )
        teams = [cell.text[:MAX_NAME] if _is_filled(cell) else None for cell in column.teams]
        title = " ".join(column.title.text.split())
        numbered = re.fullmatch(r"(\d\d?) · (.+)", title)
        title, number = (numbered[2], int(numbered[1])) if numbered else (title, None)
        return SheetRace(title[:MAX_NAME], marks if held else [], tables if any(tables) else [], number, teams)

    def mark(self, cell: Cell) -> Mark:
        try:
            if self.holds == "positions":
                return read_mark(split_table(cell.text)[1], len(self.drivers))
            return read_word(cell.text) or self.place_for(cell)
        except Refusal as refusal:
            self.problems.append(cell.fault(refusal))
            return "excused"

    def place_for(self, cell: Cell) -> Mark:
        points, table = _number(cell), self.regulations.points
        if points == 0:
            return "out"
        if points is None or points not in table:
            raise Refusal("championship-unknown-points", text=cell.text[:20], table=", ".join(map(str, table)))
        return table.index(points) + 1

    def score(self, race: SheetRace, column: Column, row: int) -> int:
        if self.holds == "points":
            return _number(column.cells[row]) or 0
        return self.regulations.points_for(race.marks[row]) if race.marks else 0

    def check(self, totals: Column, scored: list[list[int]]) -> list[Problem]:
        """A total may count every result, or the same number of best ones for everybody."""

        def wrong(best: int) -> list[Problem]:
            return [
                cell.fault(Refusal("warning-sheet-total", name=driver.name, total=total, points=points))
                for cell, driver, own in zip(totals.cells, self.drivers, scored, strict=True)
                if (total := _number(cell)) is not None
                and total != (points := sum(sorted(own, reverse=True)[:best]) - driver.penalty)
            ]

        return min((wrong(best) for best in range(len(self.races), 0, -1)), key=len)


def _likelier(positions: _Reading, points: _Reading, told: Holds | None) -> tuple[_Reading, bool]:
    """With whether that is certain. Positions are the usual thing, so points need something in their favour."""
    if told:
        return (points if told == "points" else positions), True
    if positions.agreement != points.agreement:
        return max(positions, points, key=lambda reading: reading.agreement), True
    has_a_winner = any(1 in race.marks for race in points.races)
    fits_better = points.places_skipped < positions.places_skipped + len(positions.problems)
    if not points.problems and fits_better and (positions.problems or has_a_winner):
        return points, False
    return positions, not positions.has_gaps and (bool(points.problems) or not fits_better)


def _were_heats(marks: Sequence[Mark]) -> bool:
    """More starters than a grid holds, with a winner and a runner-up for each heat."""
    times = Counter(mark for mark in marks if isinstance(mark, int))
    started = sum(mark not in ("absent", "excused") for mark in marks)
    in_order = all(more >= fewer for more, fewer in pairwise(times[place] for place in range(1, len(marks) + 1)))
    return started > GRID_PLACES and in_order and 1 < times[1] == times[2] <= MAX_TABLES


def _number(cell: Cell) -> int | None:
    found = _NUMBER.fullmatch(cell.text)
    return int(found[1].replace("−", "-")) if found else None


def _driver(layout: Layout, entry: dict[str, Cell], penalties: list[Cell]) -> SheetDriver:
    name, status = _name(layout, entry["driver"]), meanings("results.words").get(fold(entry["status"].text))
    team = _name(layout, entry["team"]) if _is_filled(entry["team"]) else None
    first = next(other for other in layout.drivers if fold(other["driver"].text) == fold(entry["driver"].text))
    if name and first is not entry:
        layout.problems.append(entry["driver"].fault(Refusal("championship-driver-twice", name=name)))
    for cell in penalties:
        if _is_filled(cell) and _number(cell) is None:
            layout.doubts.append(cell.fault(Refusal("warning-sheet-penalty-unread", text=cell.text[:20])))
    penalty = sum(abs(_number(cell) or 0) for cell in penalties)
    return SheetDriver(entry["driver"].row or 0, name, team, status == "expelled", status == "reinstated", penalty)


def _is_filled(cell: Cell) -> bool:
    return fold(cell.text) not in ("", "-", "–", "—")


def _name(layout: Layout, cell: Cell) -> str:
    try:
        return tidy_name(cell.text)
    except Refusal as refusal:
        layout.problems.append(cell.fault(refusal))
        return ""


def _check_dates(layout: Layout, column: Column) -> None:
    for cell in (column.title, *column.dates):
        try:
            check_date(cell.text[:200])
        except Refusal as refusal:
            layout.problems.append(cell.fault(refusal))
