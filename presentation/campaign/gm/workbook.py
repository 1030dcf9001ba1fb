"""An export's sheets as a workbook that is easy to read."""

import io
from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from textwrap import wrap

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from presentation.campaign.gm.sheets import Sheet, Value
from rules.reading import printable

_WIDEST_COLUMN, _MARGIN = 60, 5
_LINE_HEIGHT, _TALLEST_ROW = 15, 400
_HEADING = Font("Calibri", 11, bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1F3A5F")
_TEXT, _FIGURE = Alignment("left", "top", wrap_text=True, indent=1), Alignment("right", "top", indent=1)


def workbook(sheets: Iterable[Sheet]) -> bytes:
    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for sheet in sheets:
        _fill(book.create_sheet(sheet.title), sheet)
    book.save(file)
    return file.getvalue()


def _fill(page: Worksheet, sheet: Sheet) -> None:
    columns = list(zip(sheet.headings, *sheet.rows, strict=True))
    widths = [_width(str(heading), values) for heading, *values in columns]
    for column, width in enumerate(widths, 1):
        page.column_dimensions[get_column_letter(column)].width = width + _MARGIN
    for row, values in enumerate([sheet.headings, *sheet.rows], 1):
        for column, value in enumerate(values, 1):
            _write(page, row, column, value)
        # Not every program fits a row to its text on opening.
        lines = max(_lines(value, width) for value, width in zip(values, widths, strict=True))
        page.row_dimensions[row].height = min(lines * _LINE_HEIGHT, _TALLEST_ROW)
    for heading in page[1]:
        heading.font, heading.fill = _HEADING
    page.freeze_panes = f"{get_column_letter(sheet.frozen + 1)}2"
    page.auto_filter.ref = page.dimensions


def _width(heading: str, values: Sequence[Value]) -> int:
    """A heading may take two lines."""
    lines = [line for value in values for line in str(_as_stored(value) or "").splitlines()]
    return min(max(len(heading) // 2 + 2, *map(len, [*heading.split(), *lines])), _WIDEST_COLUMN)


def _lines(value: Value, width: int) -> int:
    return sum(len(wrap(line, width)) for line in value.splitlines()) if isinstance(value, str) else 1


def _write(page: Worksheet, row: int, column: int, value: Value) -> None:
    cell = page.cell(row, column, _as_stored(value))
    cell.alignment = _TEXT if isinstance(value, str) else _FIGURE
    if isinstance(cell, Cell) and cell.data_type in ("f", "e"):  # a ship called =1+1 is no formula, nor #N/A an error
        cell.data_type, cell.quotePrefix = "s", True


def _as_stored(value: Value) -> str | float | datetime | None:
    if isinstance(value, str):
        return printable(value) or None
    return round(float(value), 3) if isinstance(value, Decimal | Fraction) else value
