"""The club's spreadsheet: a row a driver and a column a Grand Prix."""

import re
from dataclasses import dataclass, field

from openpyxl.utils import get_column_letter

from rules.calendar import check_date
from rules.championship.marks import is_remark, read_mark
from rules.championship.season import MAX_DRIVERS, MAX_NAME, MAX_RACES, Mark, tidy_name
from rules.languages import meanings, one_of, spellings
from rules.reading import fold
from rules.refusals import Problem, Refusal
from rules.sheets import Row, Sheet, read_sheet

_WORDS = spellings("results.words")
_BEST = one_of(_WORDS["best"])
_SUM = re.compile(rf"\b{one_of(_WORDS['total'] + _WORDS['points'])}\b|^{_BEST} \d|^\d+ {_BEST}")
_RULE = re.compile(r"[-=_`*: ]+")
"""A line drawn across the table."""
_DATE = re.compile(rf"\d{{1,4}}(?:[/-]\w| {one_of(spellings('dates')['filler'])} )")


@dataclass
class SheetDriver:
    row: int
    name: str
    team: str | None
    expelled: bool
    reinstated: bool


@dataclass
class SheetRace:
    title: str
    marks: list[Mark]
    """In the order of the drivers. Empty if the race has not been held."""


@dataclass
class ResultsSheet:
    drivers: list[SheetDriver] = field(default_factory=list)
    races: list[SheetRace] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def read_results(data: bytes) -> ResultsSheet:
    """A file that is no results sheet at all is refused. Faults in its cells are all listed in `problems`."""
    sheet = read_sheet(data, lambda cells: "driver" in map(_role, cells) and sum(map(bool, cells)) > 1)
    if sheet is None:
        raise Refusal("championship-sheet-no-driver-column")
    return _Reader(sheet).read()


def _role(heading: str) -> str:
    words = fold(heading).replace("_", " ").strip(" .:*")
    return meanings("results.headings").get(words, "other" if _SUM.search(words) else "race" if words else "blank")


def _word(cell: str) -> str | None:
    return meanings("results.words").get(fold(cell))


def _unguarded(cell: str) -> str:
    """Without the apostrophe that an export puts before what a spreadsheet would take for a formula."""
    return re.sub(r"^'(?=[=+@-])", "", cell)


class _Reader:
    def __init__(self, sheet: Sheet) -> None:
        self.header = sheet.header
        self.roles = [_role(heading) for heading in sheet.header.cells]
        self.found = ResultsSheet()
        rows = [
            row for row in sheet.rows if row.cells != sheet.header.cells and not _RULE.fullmatch("".join(row.cells))
        ]
        self.dates = [row for row in rows if self.holds_dates(row)]
        self.rows = [row for row in rows if not self.holds_dates(row) and _word(self.cell(row, "driver")) != "total"]

    def read(self) -> ResultsSheet:
        columns = [column for column, role in enumerate(self.roles) if role == "race" and self.is_a_race(column)]
        if len(self.rows) > MAX_DRIVERS or len(columns) > MAX_RACES:
            raise Refusal("championship-sheet-too-large", drivers=MAX_DRIVERS, races=MAX_RACES)
        if not self.rows or not columns:
            raise Refusal("championship-sheet-empty")
        for column, role in enumerate(self.roles):
            if role in ("driver", "team") and role in self.roles[:column]:
                self.fault(Refusal("championship-column-twice"), self.header, column)
        self.found.drivers = [self.driver(row) for row in self.rows]
        self.found.races = [self.race(column) for column in columns]
        self.found.problems.sort(key=lambda problem: problem.line or 0)
        return self.found

    def holds_dates(self, row: Row) -> bool:
        label = fold(self.cell(row, "driver"))
        return _word(label) == "date" or (not label and all(_DATE.match(cell) for cell in row.cells if cell))

    def is_a_race(self, column: int) -> bool:
        """Whatever its heading, a column of nothing but words, such as each driver's town, is not."""
        filled = [row.cells[column] for row in self.rows if row.cells[column]]
        return len(filled) < 2 or not all(map(is_remark, filled))

    def driver(self, row: Row) -> SheetDriver:
        name, team, status = self.name(row, "driver"), None, _word(self.cell(row, "status"))
        if fold(self.cell(row, "team")) not in ("", "-", "–", "—"):
            team = self.name(row, "team")
        first = next(other for other in self.rows if fold(self.cell(other, "driver")) == fold(self.cell(row, "driver")))
        if name and first is not row:
            self.fault(Refusal("championship-driver-twice", name=name), row, self.roles.index("driver"))
        for column, cell in enumerate(row.cells):
            is_headed = column < len(self.roles) and self.roles[column] != "blank"
            if cell and not is_headed and column > self.roles.index("driver"):
                self.fault(Refusal("championship-no-heading"), row, column)
        return SheetDriver(row.number, name, team, status == "expelled", status == "reinstated")

    def race(self, column: int) -> SheetRace:
        for row in (self.header, *self.dates):
            try:
                check_date(row.cells[column][:200])
            except Refusal as refusal:
                self.fault(refusal, row, column)
        marks: list[Mark] = []
        for row in self.rows:
            try:
                mark = read_mark(row.cells[column], len(self.rows))
                if isinstance(mark, int) and mark in marks:
                    holder = self.found.drivers[marks.index(mark)].name
                    raise Refusal("championship-position-twice", position=mark, name=holder)
            except Refusal as refusal:
                self.fault(refusal, row, column)
                mark = "excused"
            marks.append(mark)
        # Dashes alone do not make a race: a driver can be excused from one that is still to come.
        held = any(row.cells[column] and mark != "excused" for row, mark in zip(self.rows, marks, strict=True))
        title = re.sub(r"^\d+ · ", "", " ".join(_unguarded(self.header.cells[column]).split()))
        return SheetRace(title[:MAX_NAME], marks if held else [])

    def name(self, row: Row, role: str) -> str:
        try:
            return tidy_name(self.cell(row, role))
        except Refusal as refusal:
            self.fault(refusal, row, self.roles.index(role))
            return ""

    def cell(self, row: Row, role: str) -> str:
        return _unguarded(row.cells[self.roles.index(role)]) if role in self.roles else ""

    def fault(self, refusal: Refusal, row: Row, column: int) -> None:
        heading = "".join(self.header.cells[column : column + 1])[:MAX_NAME]
        letter = get_column_letter(column + 1)
        self.found.problems.append(Problem(refusal, row.number, f"{letter} ({heading})" if heading else letter))
