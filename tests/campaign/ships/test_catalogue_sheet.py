import csv
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from presentation.text import Text
from rules.campaign.ships import check_fleet, propose_fleet, read_catalogue
from rules.languages import LANGUAGES
from tests.campaign.ships.builders import DESIGNS

HEADER = "nation,code,guns,class,decks,hull,mainmast,speed,turning,crew"
HEADER += ",first deck,second deck,third deck,quarterdeck,forecastle,poop,names"
SPANISH = "Nación,Código,Porte,Clase,Puentes,Casco,Palo mayor,Velocidad,Giro,Tripulación"
SPANISH += ",Primera batería,Segunda batería,Tercera batería,Alcázar,Castillo,Toldilla,Nombres"
SPAIN = "Spain,74e/1,74,3,2,4300,860,5,5,715,28x24,30x18,,12x8,4x8,"
FRANCE = "France,40f/1,40,5,1,2150,430,8,7,326,28x18,,,6x8 + 6x36c,2x8 + 2x36c,"
ROWS = [HEADER.split(","), [*SPAIN.split(","), "Montañés, Bahama"], [*FRANCE.split(","), "Thémis"]]


def saved(rows=ROWS, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def with_cell(column, value, row=1):
    rows = [list(cells) for cells in ROWS]
    rows[row][ROWS[0].index(column)] = value
    return rows


def problems(data):
    catalogue, found = read_catalogue(data)
    assert (catalogue is None) == bool(found)
    return [(problem.reason.rule, problem.line, problem.column) for problem in found]


def assert_read_right(data):
    catalogue, found = read_catalogue(data)
    assert found == []
    assert catalogue.designs == (DESIGNS["74e/1"], DESIGNS["40f/1"])
    assert catalogue.names == {"74e/1": ("Montañés", "Bahama"), "40f/1": ("Thémis",)}


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_any_separator_and_encoding_gives_the_same_catalogue(separator, encoding):
    assert_read_right(saved(ROWS, separator, encoding))


def test_a_spanish_spreadsheet_with_a_title_and_empty_rows_gives_the_same_catalogue():
    spain = ["España", *with_cell("hull", "4.300")[1][1:]]
    assert_read_right(saved([["Barcos del club"], [], SPANISH.split(","), spain, [""] * 17, ROWS[2]], ";", "cp1252"))


def test_a_workbook_is_searched_for_the_sheet_that_has_the_table():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes"])
    page = book.create_sheet()
    for cells in ROWS:
        page.append([float(cell) if cell.isdigit() else cell or None for cell in cells])
    book.save(file)
    assert_read_right(file.getvalue())


def test_columns_may_come_in_any_order_and_others_are_passed_over():
    assert_read_right(saved([["price", *reversed(cells)] for cells in ROWS]))


@pytest.mark.parametrize(
    ("column", "typed"),
    [
        *(("hull", number) for number in ("4,300", "4 300", "4\u00a0300", "4300.0", "4300,00", "4.300,00")),
        *(("first deck", guns) for guns in ("28 X 24", "28×24", "28*24")),
        ("nation", "SPAIN."),
        ("quarterdeck", "12x8\n"),
        ("third deck", "-"),
        ("third deck", "—"),
        ("class", "3ª"),
        ("class", "3rd"),
        ("names", "Montañés; Bahama"),
        ("names", "Montañés\nBahama"),
    ],
)
def test_a_cell_may_be_spelt_as_people_spell_it(column, typed):
    assert_read_right(saved(with_cell(column, typed)))


@pytest.mark.parametrize(
    ("column", "typed", "rule"),
    [
        ("nation", "", "catalogue-cell-empty"),
        ("code", "74:1", "catalogue-label"),
        ("hull", "4.3", "catalogue-number"),
        ("hull", "4300,5", "catalogue-number"),
        ("class", "7", "catalogue-number"),
        ("speed", "-1", "catalogue-number"),
        ("crew", "214", "catalogue-crew"),
        ("crew", "990", "catalogue-crew"),
        ("first deck", "", "catalogue-cell-empty"),
        ("first deck", "28 big ones", "catalogue-guns"),
        ("first deck", "14x24 + 14x18", "catalogue-mixed-battery"),
        ("forecastle", "4x6", "catalogue-castles-differ"),
        ("names", "x" * 41, "ship-name-unusable"),
    ],
)
def test_a_bad_cell_is_refused_with_its_row_and_column(column, typed, rule):
    assert problems(saved(with_cell(column, typed))) == [(rule, 2, column)]


def test_a_code_may_stand_only_once():
    assert problems(saved(with_cell("code", "74E/1", row=2))) == [("catalogue-code-twice", 3, "code")]


def test_a_table_of_the_wrong_shape_is_refused():
    assert problems(b"") == problems(saved(ROWS[1:])) == [("catalogue-no-header", None, None)]
    assert problems(saved([cells[:-2] for cells in ROWS])) == [("catalogue-columns-missing", 1, None)]
    assert problems(saved([[*ROWS[0], "casco"], *ROWS[1:]])) == [("catalogue-column-twice", 1, "casco")]
    assert problems(saved(ROWS[:2])) == [("catalogue-nations", None, None)]
    assert problems(saved(ROWS + ROWS[1:2] * 499)) == [("catalogue-too-many-designs", None, None)]


def test_a_nation_must_have_something_that_it_can_buy():
    barred = [[limit, *cells] for limit, cells in zip(("limit", "0", ""), ROWS, strict=True)]
    assert problems(saved(barred)) == [("catalogue-nothing-to-buy", None, None)]


@pytest.mark.parametrize("name", ["Metropolis", "garrison", "afloat", "74"])
def test_a_nation_may_not_be_named_like_a_number_or_a_place_where_troops_stand(name):
    assert problems(saved(with_cell("nation", name))) == [("catalogue-nation-name", 2, "nation")]


CELLS = st.one_of(st.text(max_size=12), st.text("0123456789x+c.,- ²٣", max_size=8), st.integers(0, 9000).map(str))
SPOILT = st.builds(with_cell, st.sampled_from(ROWS[0]), CELLS, st.integers(0, 2)).map(saved)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.one_of(SPOILT, SPOILT, st.binary(max_size=200), st.binary(max_size=50).map(b"PK\x03\x04".__add__)))
def test_any_file_gives_a_playable_catalogue_or_problems_that_can_be_worded(data):
    catalogue, found = read_catalogue(data)
    assert (catalogue is None) == bool(found)
    assert all(Text(language).refusal(problem.reason) for problem in found for language in LANGUAGES)
    for nation in catalogue.nations if catalogue else ():
        assert check_fleet(catalogue, nation, propose_fleet(catalogue, nation)) == []
