"""Finding the results in a club's spreadsheet: which rows are drivers, and which cells are races and totals.

A sheet has a row a driver and a column a race, or else a row for each driver in each race.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from string import ascii_uppercase
from typing import Literal

from rules.calendar import FILLER_AND_GAP
from rules.championship.marks import is_remark, read_word
from rules.championship.season import MAX_DRIVERS, MAX_NAME, MAX_RACES
from rules.languages import meanings, one_of, spellings
from rules.reading import ALIKE, fold, likeness
from rules.refusals import Problem, Refusal
from rules.sheets import Row, Sheet, read_sheet

Holds = Literal["positions", "points"]

_WORDS = spellings("results.words")
_FILLER = one_of(spellings("dates")["filler"])
_SUM = one_of(_WORDS["total"] + _WORDS["points"] + _WORDS["best"])
_ONLY_A_SUM = re.compile(rf"(?:\W|\d|\b(?:{_SUM}|{_FILLER}|{one_of(_WORDS['overall'])})\b)+")
_STATISTIC = re.compile(rf"\b{one_of(_WORDS['total'] + _WORDS['statistic'])}\b")
_POINTS = re.compile(rf"\b{one_of(_WORDS['points'])}\b")
_DATE = re.compile(rf"\d{{1,4}}(?:[/-]\w| {FILLER_AND_GAP})")
_MOST_TOTALS = 3
_ONCE = ("driver", "team")
_PLAIN_WORDS = (
    {fold(word): "blank" for word in _WORDS["overall"] + spellings("dates")["filler"] if len(word) > 1}
    | dict.fromkeys(map(fold, _WORDS["table"]), "other")
    | meanings("results.headings")
)
"""The words that headings are made of when they name no race, each with its role."""


@dataclass(frozen=True)
class Cell:
    text: str = ""
    row: int | None = None
    column: str | None = None

    def fault(self, refusal: Refusal) -> Problem:
        return Problem(refusal, self.row, self.column)


@dataclass
class Column:
    title: Cell
    cells: list[Cell]
    """One for each driver."""
    dates: list[Cell] = field(default_factory=list)
    teams: list[Cell] = field(default_factory=list)
    """Each driver's in that race, if the sheet has a row for it."""


@dataclass
class Layout:
    drivers: list[dict[str, Cell]] = field(default_factory=list)
    """Each one's name, team and status, by the role of the column."""
    penalties: list[list[Cell]] = field(default_factory=list)
    """Each driver's."""
    races: list[Column] = field(default_factory=list)
    totals: list[Column] = field(default_factory=list)
    points: list[Column] = field(default_factory=list)
    """Each race's, if the sheet has them beside the positions."""
    holds: Holds | None = None
    """What the races' cells are, if a heading says."""
    skipped: list[str] = field(default_factory=list)
    """The headings of the columns that are none of these."""
    problems: list[Problem] = field(default_factory=list)
    doubts: list[Problem] = field(default_factory=list)


def find_layout(data: bytes, drivers: set[str], circuits: set[str]) -> Layout:
    """`drivers` and `circuits` are the season's, folded: no heading or footer is looked for in those names."""
    sheet = read_sheet(data, partial(_is_a_header, "driver")) or read_sheet(data, partial(_is_a_header, "name"))
    if sheet is None:
        raise Refusal("championship-sheet-no-driver-column")
    layout = _Finder(sheet, drivers, circuits).find()
    if not layout.drivers:
        raise Refusal("championship-sheet-empty")
    if not layout.races:
        raise Refusal("championship-sheet-no-race")
    return layout


def _is_a_header(role: str, cells: list[str]) -> bool:
    return role in map(_role, cells) and sum(map(bool, cells)) > 1


def _check_size(drivers: int, races: int) -> None:
    if drivers > MAX_DRIVERS or races > MAX_RACES:
        raise Refusal("championship-sheet-too-large", drivers=MAX_DRIVERS, races=MAX_RACES)


def _role(heading: str) -> str:
    words = fold(heading[:200]).replace("_", " ").strip(" .:*")
    if known := meanings("results.headings").get(words):
        return known
    if re.search(rf"\b{_SUM}\b", words) and _ONLY_A_SUM.fullmatch(words):
        return "total"
    if _STATISTIC.search(words) and not re.match(r"\d+ · ", words):
        return "other"
    roles = {_PLAIN_WORDS.get(word) for word in words.split()} - {"blank"}
    if roles & {"position", "result"} and roles <= {"position", "result", "race"} and len(roles) > 1:
        return "result"
    if (roles and not roles & {None, "race", "date"}) or (words and read_word(words)):
        return "other"
    return "points_in_a_race" if _POINTS.search(words) else "a_race" if words else "blank"


def _misspellings(entries: dict[str, dict[str, Cell]], races: list[tuple[Cell, dict[str, Row]]]) -> Iterator[Problem]:
    """Where a name is typed on many rows, one slip makes a race of one driver, or two drivers who never meet."""
    for title, rows in races:
        if len(rows) == 1 < len(entries):
            yield title.fault(Refusal("warning-sheet-lone-row", title=title.text[:MAX_NAME]))
    for one, other in combinations(entries, 2):
        if likeness(one, other) >= ALIKE and not any(one in rows and other in rows for _, rows in races):
            first, second = entries[one]["driver"], entries[other]["driver"]
            yield second.fault(Refusal("warning-sheet-two-drivers", names=[first.text, second.text]))


class _Finder:
    def __init__(self, sheet: Sheet, drivers: set[str], circuits: set[str]) -> None:
        self.header, self.known = sheet.header, drivers
        self.roles = [_role(heading) for heading in sheet.header.cells]
        if "driver" not in self.roles:
            self.roles[self.roles.index("name")] = "driver"
        for column, heading in enumerate(sheet.header.cells):
            rest = re.sub(rf"\b{one_of(circuits)}\b", "", fold(heading))
            if self.roles[column] == "other" and _role(rest) in ("a_race", "race", "blank"):
                self.roles[column] = "a_race"
        self.found = Layout()
        if sheet.other_tab:
            self.found.doubts.append(Problem(Refusal("warning-sheet-tab", tab=sheet.other_tab)))
        self.rows: list[Row] = []
        for row in sheet.rows:
            if not self.only_adds_up(row):
                if self.heads_the_teams(row):
                    break
                self.rows.append(row)

    def find(self) -> Layout:
        for role in _ONCE:
            self.check_once(self.columns(role))
        dates = [row for row in self.rows if self.holds_dates(row)]
        self.rows = [row for row in self.rows if not self.holds_dates(row)]
        races = [column for column in self.columns("a_race") if self.is_a_race(column)]
        if self.rows and self.is_a_footer(self.rows[-1], races):
            self.rows.pop()
        for row in self.rows:
            self.check_headed(row)
        names = {fold(self.of(row, "driver").text) for row in self.rows}
        has_a_result = self.columns("result", "position", "total")
        naming = {row.cells[column] for row in self.rows for column in self.columns("race")[:1]} - {""}
        is_one_race = len(naming) == 1 and is_remark(*naming)
        if self.columns("race") and has_a_result and (len(names) < len(self.rows) or is_one_race or not races):
            used = self.read_long()
        else:
            used = self.read_wide(races, dates)
        read = {*used, *self.columns("driver", "team", "status", "penalty", "total", "position", "blank")}
        self.found.skipped = [title[:MAX_NAME] for column, title in enumerate(self.header.cells) if column not in read]
        return self.found

    def read_wide(self, races: list[int], dates: list[Row]) -> list[int]:
        if not races and (races := self.columns("points_in_a_race")):
            self.found.holds = "points"
        races = races or self.columns("race", "result")
        _check_size(len(self.rows), len(races))
        self.found.drivers = [self.entry(row) for row in self.rows]
        self.found.penalties = [[self.of(row, "penalty")] for row in self.rows]
        self.found.races = [self.column(column, dates) for column in races]
        self.found.totals = [self.column(column, []) for column in self.columns("total")[-_MOST_TOTALS:]]
        return races

    def read_long(self) -> list[int]:
        results = self.columns("result") or self.columns("position")
        self.check_once([column for column in results if self.heading(column) == self.heading(results[0])])
        self.found.holds = "positions" if results else "points"
        result, naming = (results or self.columns("total"))[0], self.columns("race")
        entries: dict[str, dict[str, Cell]] = {}
        races: dict[str, tuple[Cell, dict[str, Row]]] = {}
        title = self.cell(self.header, naming[0])
        for row in self.rows:
            # A race is often named on its first row alone.
            if parts := sorted(filter(None, (row.cells[column] for column in naming)), key=str.isdecimal, reverse=True):
                title = replace(self.cell(row, naming[0]), text=" · ".join(parts))
            entry = self.entry(row)
            name = fold(entry["driver"].text)
            entries[name] = entries.get(name, entry) | {role: cell for role, cell in entry.items() if cell.text}
            _, rows = races.setdefault(re.sub(r"\W", "", fold(title.text)) or title.text, (title, {}))
            _check_size(len(entries), len(races))
            if rows.setdefault(name, row) is not row and name:
                twice = Refusal("championship-driver-twice", name=entry["driver"].text[:MAX_NAME])
                self.found.problems.append(entry["driver"].fault(twice))
        self.found.drivers = list(entries.values())
        self.found.penalties = [
            [self.of(rows[name], "penalty") for _, rows in races.values() if name in rows] for name in entries
        ]
        points = [column for column in self.columns("total") if results and _POINTS.fullmatch(self.heading(column))]
        for title, rows in races.values():
            cells = [self.outcome(rows[name], result) if name in rows else Cell() for name in entries]
            for column in points[:1]:
                scored = [self.cell(rows[name], column) if name in rows else Cell() for name in entries]
                self.found.points.append(Column(title, scored))
            teams = [self.of(rows[name], "team") if name in rows else Cell() for name in entries]
            dates = [self.of(row, "date") for row in rows.values()]
            self.found.races.append(Column(title, cells, dates, teams))
        self.found.doubts += _misspellings(entries, list(races.values()))
        return [result, *naming, *self.columns("date")]

    def outcome(self, row: Row, result: int) -> Cell:
        """A table of one race often numbers every row, and says under "Status" who did not finish."""
        status = self.of(row, "status")
        return status if read_word(status.text) and any(map(str.isalpha, status.text)) else self.cell(row, result)

    def heads_the_teams(self, row: Row) -> bool:
        """Their table, below the drivers', is worked out again."""
        filled = [cell for cell in row.cells if cell]
        return all(_role(cell) not in ("driver", "a_race") for cell in filled) and "team" in map(_role, filled)

    def only_adds_up(self, row: Row) -> bool:
        """With "Total" in another column than the drivers', and no name."""
        label = next(filter(None, row.cells))
        return not self.of(row, "driver").text and meanings("results.words").get(fold(label).rstrip(":")) == "total"

    def holds_dates(self, row: Row) -> bool:
        label = self.of(row, "driver").text
        others = [cell for cell in row.cells if cell and cell != label]
        if _role(label) == "date":
            return fold(label) not in self.known and not any(read_word(cell) or cell.isdecimal() for cell in others)
        return not label and all(map(_DATE.match, others))

    def is_a_race(self, column: int) -> bool:
        """Whatever its heading, a column of nothing but words, such as each driver's town, is not."""
        filled = [row.cells[column] for row in self.rows if row.cells[column]]
        return len(filled) < 2 or not all(map(is_remark, filled))

    def is_a_footer(self, row: Row, races: list[int]) -> bool:
        """A last row called Total is a driver's, unless it only adds up or counts the cells above it."""
        label = fold(self.of(row, "driver").text)
        if meanings("results.words").get(label) != "total" or label in self.known:
            return False
        if any(self.of(row, role).text for role in ("team", "position", "status")):
            return False
        for column in races:
            above = [other.cells[column] for other in self.rows[:-1] if other.cells[column]]
            numbers = [int(cell) for cell in above if cell.isdecimal() and len(cell) < 4]
            starters = sum(read_word(cell) not in ("absent", "excused") for cell in above)
            if row.cells[column] not in ("", *map(str, (sum(numbers), len(numbers), len(above), starters))):
                return False
        self.found.doubts.append(Problem(Refusal("warning-sheet-footer", name=self.of(row, "driver").text), row.number))
        return True

    def check_once(self, columns: list[int]) -> None:
        twice = Refusal("championship-column-twice")
        self.found.problems += [self.cell(self.header, column).fault(twice) for column in columns[1:]]

    def check_headed(self, row: Row) -> None:
        for column, text in enumerate(row.cells):
            is_headed = column < len(self.roles) and self.roles[column] != "blank"
            if text and not is_headed and column > self.roles.index("driver"):
                self.found.problems.append(self.cell(row, column).fault(Refusal("championship-no-heading")))

    def entry(self, row: Row) -> dict[str, Cell]:
        return {role: self.of(row, role) for role in ("driver", "team", "status")}

    def heading(self, column: int) -> str:
        return fold(self.header.cells[column])

    def columns(self, *roles: str) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    def column(self, column: int, dates: list[Row]) -> Column:
        title, *cells = (self.cell(row, column) for row in (self.header, *self.rows))
        return Column(title, cells, [self.cell(row, column) for row in dates])

    def of(self, row: Row, role: str) -> Cell:
        return self.cell(row, self.roles.index(role)) if role in self.roles else Cell()

    def cell(self, row: Row, column: int) -> Cell:
        """Without the apostrophe that an export puts before what a spreadsheet would take for a formula."""
        heading = "".join(self.header.cells[column : column + 1])[:MAX_NAME]
        letter = ["", *ascii_uppercase][column // 26] + ascii_uppercase[column % 26]
        text = re.sub(r"^'(?=[=+@-])", "", row.cells[column])
        return Cell(text, row.number, f"{letter} ({heading})" if heading else letter)
