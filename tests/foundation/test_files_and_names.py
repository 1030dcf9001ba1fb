"""Files as they are really saved, and names in any script."""

import io
import re
import zipfile

import openpyxl
import pytest

from presentation.pictures import legible
from presentation.text import Text
from rules.reading import decode
from rules.refusals import Refusal
from rules.sheets import read_sheet


def workbook(tabs, *, active=0, hidden=()):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, cells in tabs.items():
        tab = book.create_sheet(title)
        tab.sheet_state = "hidden" if title in hidden else "visible"
        for place, value in cells.items():
            tab[place] = value
    book.active = active
    book.save(file)
    return file.getvalue()


def read(data):
    return read_sheet(data, lambda cells: "driver" in cells)


def rows(data):
    return [(row.number, *row.cells) for row in read(data).rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["NÚÑEZ", "driver,Monza\nNÚÑEZ,1\nÍÑIGO,2", "Çà", "“Señor” €"])
def test_short_text_is_read_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding), 1000) == text


def test_a_picture_is_not_text():
    with pytest.raises(Refusal, match="file-not-text"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 1000)


def test_the_open_tab_beats_an_older_one_and_a_hidden_one_is_never_read():
    tabs = {"2025": {"A1": "driver", "A2": "Old"}, "Cover": {"A1": "Cup"}, "2026": {"A1": "driver", "A2": "New"}}
    assert (rows(workbook(tabs, active=2)), read(workbook(tabs, active=2)).other_tab) == ([(2, "New")], None)
    from_the_cover = workbook(tabs, active=1, hidden=["2025"])
    assert (rows(from_the_cover), read(from_the_cover).other_tab) == ([(2, "New")], "2026")


def test_a_stale_dimension_drops_no_row():
    saved, stale = zipfile.ZipFile(io.BytesIO(workbook({"a": {"A1": "driver", "A2": "Ana", "B9": 1}}))), io.BytesIO()
    with zipfile.ZipFile(stale, "w") as archive:
        for part in saved.namelist():
            archive.writestr(part, re.sub(rb'<dimension ref="A1:B9"', b'<dimension ref="A1:A2"', saved.read(part)))
    assert b'"A1:A2"' in stale.getvalue()
    assert rows(stale.getvalue()) == [(2, "Ana"), (9, "", "1")]


@pytest.mark.parametrize("place", ["A2001", "A2002", "A90000", "CW2", "CX2", "XFD2"])
def test_a_cell_past_the_limits_is_refused_and_not_dropped(place):
    with pytest.raises(Refusal, match="sheet-too-large"):
        read(workbook({"a": {"A1": "driver", place: "Ana"}}))


def test_empty_cells_take_no_room():
    assert rows(b"driver,Spa" + b"," * 200_000 + b"\n" + b"Ana\n" * 1999)[-1] == (2000, "Ana", "")
    sparse = {f"t{number}": {"A2000": 1} for number in range(20)}
    assert rows(workbook(sparse | {"last": {"A1": "driver", "A2000": "Ana"}})) == [(2000, "Ana")]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Iñaki 𝓜𝓾ñoz 1.º", "Iñaki Muñoz 1.º"),
        ("王伟", "WangWei"),
        ("محمد", "mhmd"),
        ("🏎️🔥", "race car fire"),
        ("👍🏽", "thumbsup"),
        ("Ana👍🏽Ruiz 🏎️", "Ana Ruiz"),
        ("A\u202ena\uffff", "Ana"),
    ],
)
def test_a_name_is_drawn_in_what_the_typeface_has(name, drawn):
    assert legible(name) == drawn


@pytest.mark.parametrize("t", [Text("en"), Text("en").plain])
def test_a_name_cannot_turn_the_rest_of_a_message_round(t):
    assert t("championship-state-won", winner="A\u202ena\u2067").endswith(" Ana")


def test_what_follows_a_name_in_arabic_stays_after_it():
    assert Text("en").name("محمد") == "محمد\N{LEFT-TO-RIGHT MARK}"
