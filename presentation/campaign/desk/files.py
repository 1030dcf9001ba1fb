"""The two files of an export: a workbook, and the same campaign as JSON."""

import gzip
import io
from decimal import Decimal
from fractions import Fraction

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.worksheet import Worksheet

from presentation.campaign.desk.archive import Archive
from presentation.campaign.desk.sheets import Sheet, Value, sheets
from presentation.messages import Attachment
from presentation.text import Language, Text

LARGEST_PLAIN_JOURNAL = 5 * 2**20
"""Beyond this the JSON is compressed, to stay within what Discord lets a bot attach."""
_WIDEST_COLUMN = 60
_HEADING = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1F3A5F")
_WRAPPED, _ON_TOP = Alignment(wrap_text=True, vertical="top"), Alignment(vertical="top")


def exports(t: Text, name: str, archive: Archive) -> list[Attachment]:
    large = sum(len(body) for _, body in archive.journal) > LARGEST_PLAIN_JOURNAL
    return [
        CampaignWorkbook(filename=f"{name}.xlsx", language=t.language, archive=archive),
        CampaignJson(filename=f"{name}.json{'.gz' * large}", archive=archive),
    ]


class CampaignJson(Attachment, frozen=True):
    archive: Archive

    def render(self) -> bytes:
        data = self.archive.as_json()
        return gzip.compress(data, 6) if self.filename.endswith(".gz") else data


class CampaignWorkbook(Attachment, frozen=True):
    language: Language
    archive: Archive

    def render(self) -> bytes:
        book, file = Workbook(), io.BytesIO()
        book.remove(book.worksheets[0])
        for sheet in sheets(Text(self.language, markdown=False), self.archive):
            _fill(book.create_sheet(sheet.title), sheet)
        book.save(file)
        return file.getvalue()


def _fill(page: Worksheet, sheet: Sheet) -> None:
    for column, heading in enumerate(sheet.headings, 1):
        top = page.cell(1, column, heading)
        (top.font, top.fill), top.alignment = _HEADING, _WRAPPED
        # A heading may take two lines, and its filter button needs room.
        widest = max(len(heading) // 2, *map(len, heading.split())) + 2
        for row, values in enumerate(sheet.rows, 2):
            cell = page.cell(row, column)
            assert isinstance(cell, Cell)
            widest = max(widest, _write(cell, values[column - 1]))
        page.column_dimensions[top.coordinate[:-1]].width = min(widest, _WIDEST_COLUMN) + 2
    page.freeze_panes = page.cell(2, sheet.frozen + 1).coordinate
    page.auto_filter.ref = page.dimensions


def _write(cell: Cell, value: Value) -> int:
    """Returns how wide it is."""
    cell.alignment = _ON_TOP
    if isinstance(value, str):
        cell.value = ILLEGAL_CHARACTERS_RE.sub("", value) or None
        if cell.data_type != "s" and cell.value:  # or a ship called =1+1 would be a formula, and #N/A an error
            cell.data_type, cell.quotePrefix = "s", True
        if "\n" in value or len(value) > _WIDEST_COLUMN:
            cell.alignment = _WRAPPED
    else:
        cell.value = round(float(value), 3) if isinstance(value, Decimal | Fraction) else value
    return max(map(len, str(cell.value or "").split("\n")))
