"""Spreadsheets, as CSV or xlsx, with whatever title, separator and empty rows they were saved with."""

import csv
import io
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

import openpyxl

from rules.reading import check_size, decode
from rules.refusals import Refusal

MAX_BYTES = 1_000_000
MAX_ROWS = 2000
MAX_COLUMNS = 100
_MAX_TITLE_ROWS = 50
_MAX_UNPACKED_BYTES = 10_000_000
_SEPARATORS = ",;\t|"

Grid = list[list[str]]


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
    """Those below the header that hold anything."""


def read_sheet(data: bytes, is_header: Callable[[list[str]], bool]) -> Sheet | None:
    """The table under the first row that `is_header` accepts, or None if no row is."""
    check_size(len(data), MAX_BYTES)
    grids = _worksheets(data) if data.startswith(b"PK\x03\x04") else _separated(decode(data, MAX_BYTES))
    for grid in grids:
        rows = [Row(number, cells) for number, cells in enumerate(grid, 1) if any(cells)]
        for index, header in enumerate(rows[:_MAX_TITLE_ROWS]):
            if is_header(header.cells[:MAX_COLUMNS]):
                _check_shape(rows)
                width = len(header.cells)
                body = [Row(row.number, row.cells + [""] * (width - len(row.cells))) for row in rows[index + 1 :]]
                return Sheet(header, body)
    return None


def as_text(cell: str) -> str:
    """A name made safe to export: a spreadsheet would run `=1+1` as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


def _check_shape(rows: list[Row]) -> None:
    if rows[-1].number > MAX_ROWS or any(any(row.cells[MAX_COLUMNS:]) for row in rows):
        raise Refusal("sheet-too-large", rows=MAX_ROWS, columns=MAX_COLUMNS)


def _separated(text: str) -> Iterator[Grid]:
    text = text.rstrip(f"{_SEPARATORS} \r\n")
    if len(text.splitlines()) > MAX_ROWS:
        raise Refusal("sheet-too-large", rows=MAX_ROWS, columns=MAX_COLUMNS)
    for separator in _SEPARATORS:
        try:
            rows = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
            yield [[cell.strip() for cell in row] for row in rows]
        except csv.Error:
            raise Refusal("sheet-unreadable") from None


def _worksheets(data: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise Refusal("sheet-too-large", rows=MAX_ROWS, columns=MAX_COLUMNS)
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        pages = (page.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True) for page in book.worksheets)
        return [[[_cell(value) for value in row] for row in islice(page, MAX_ROWS + 1)] for page in pages]
    except Refusal:
        raise
    except Exception:  # openpyxl lets through whatever zip, XML or its own code raises on a damaged file
        raise Refusal("sheet-unreadable") from None


def _cell(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()
