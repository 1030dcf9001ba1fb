"""Spreadsheets, as CSV or xlsx, with whatever title, separator and empty rows they were saved with."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any

from rules.reading import check_size, decode
from rules.refusals import Refusal

MAX_BYTES = 1_000_000
MAX_ROWS = 2000
MAX_COLUMNS = 100
_MAX_TITLE_ROWS = 50
_MAX_UNPACKED_BYTES = 10_000_000
_MAX_CELLS_VISITED = 1_500_000
"""In all the tabs, counting the empty ones that lie before a filled or formatted cell."""
_RULE = re.compile(r"[-=_`*: ]+")
"""A line drawn across the table."""
_SEPARATORS = ",;\t|"


@dataclass(frozen=True)
class Row:
    number: int
    """As the spreadsheet shows it, from 1."""
    cells: list[str]
    """Stripped, and at least as many as the header has."""


@dataclass(frozen=True)
class Sheet:
    header: Row
    rows: list[Row]
    """Those below the header that hold anything but the header again."""
    other_tab: str | None = None
    """The tab's name, if it is not the one that the workbook was saved on."""


def read_sheet(data: bytes, is_header: Callable[[list[str]], bool]) -> Sheet | None:
    """The table under the first row that `is_header` accepts, or None if no row is."""
    check_size(len(data), MAX_BYTES)
    readings = _tabs(data) if data.startswith(b"PK\x03\x04") else _separated(decode(data, MAX_BYTES))
    for other_tab, rows in readings:
        for header in islice(rows, _MAX_TITLE_ROWS):
            if is_header(header.cells[:MAX_COLUMNS]):
                width = len(_within_limits(header).cells)
                filled = (row for row in rows if row.cells != header.cells and not _RULE.fullmatch("".join(row.cells)))
                body = (Row(row.number, row.cells + [""] * (width - len(row.cells))) for row in filled)
                return Sheet(header, list(map(_within_limits, body)), other_tab)
    return None


def as_text(cell: str) -> str:
    """A name made safe to export: a spreadsheet would run `=1+1` as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


def _too_large() -> Refusal:
    return Refusal("sheet-too-large", rows=MAX_ROWS, columns=MAX_COLUMNS)


def _within_limits(row: Row) -> Row:
    if row.number > MAX_ROWS or len(row.cells) > MAX_COLUMNS:
        raise _too_large()
    return row


def _filled(lines: Iterable[Sequence[object]]) -> Iterator[Row]:
    """The rows that hold anything, each up to its last filled cell."""
    for number, line in enumerate(lines, 1):
        if line and (cells := {column: cell for column, value in enumerate(line) if (cell := _cell(value))}):
            yield Row(number, [cells.get(column, "") for column in range(min(max(cells), MAX_COLUMNS) + 1)])


def _separated(text: str) -> Iterator[tuple[None, Iterator[Row]]]:
    text = text.rstrip(f"{_SEPARATORS} \r\n")
    if len(text.splitlines()) > MAX_ROWS:
        raise _too_large()
    for separator in _SEPARATORS:
        try:
            lines = list(csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True))
        except csv.Error:  # a cell of over 128 kB, as a long line is under the wrong separator
            continue
        yield None, _filled(lines)


def _tabs(data: bytes) -> Iterator[tuple[str | None, Iterator[Row]]]:
    """The tab that was open when the workbook was saved, then the others that are not hidden."""
    import openpyxl  # with numpy it takes 11 MB, in a process that may never open a workbook

    with _refusing_damage():
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise _too_large()
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        active = book.active
    visited = 0

    def lines(tab: Any) -> Iterator[Sequence[object]]:
        nonlocal visited
        tab.reset_dimensions()  # the extent that a file declares is often stale
        with _refusing_damage():
            for line in tab.iter_rows(values_only=True):
                visited += 1 + len(line)
                if visited > _MAX_CELLS_VISITED:
                    raise _too_large()
                yield line

    for tab in sorted(book.worksheets, key=lambda tab: tab is not active):
        if tab.sheet_state == "visible":
            yield None if tab is active else tab.title, _filled(lines(tab))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception:  # openpyxl lets through whatever zip, XML or its own code raises on a damaged file
        raise Refusal("sheet-unreadable") from None


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()
