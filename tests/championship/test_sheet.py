import io
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot import create_bot
from cli.main import command_line
from presentation.championship import table as tables
from presentation.championship.export import standings_csv
from presentation.text import Text
from rules.championship import absences, read_results
from rules.championship.importing import take_sheet
from rules.languages import LANGUAGES
from rules.refusals import Refusal
from tests.championship.seasons import Table, csv

CLEAN = "driver,team,Monza,Spa,Jarama\nÁlex,Ñu,1,DNF,\nBea,Ñu,2,1,\nCy,,,2,\nDi,,-,3,\n"
MEANT = [("Álex", "Ñu"), ("Bea", "Ñu"), ("Cy", None), ("Di", None)], [[1, 2, "absent", "excused"], ["out", 1, 2, 3], []]


def understood(data):
    sheet = read_results(data)
    assert sheet.problems == []
    return [(row.name, row.team) for row in sheet.drivers], [race.marks for race in sheet.races]


def with_column(heading, *cells):
    return "\n".join(f"{line},{cell}" for line, cell in zip(CLEAN.splitlines(), (heading, *cells), strict=True))


def check(tmp_path, data, *options):
    (tmp_path / "results.csv").write_bytes(data)
    return CliRunner().invoke(command_line(create_bot), ["check", "results", str(tmp_path / "results.csv"), *options])


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n").replace("driver;team", "PILOTO;Escudería"),
        CLEAN.replace(",", "\t").replace("Á", "A\u0301"),
        f"Winter Cup,,,,\n,,,,\n{CLEAN},,,,\nTotal,,3,4,\n",
        CLEAN + ",,,,\n" * 3000,
        f"```\n{CLEAN}```\n",
        CLEAN.replace("1", "1º").replace("2", "2.0").replace("3", "P3").replace("DNF", " dnf ").replace("-", "–"),
        CLEAN.replace("Jarama\n", "Jarama\n,,10/01/2026,24/01/2026,7/2/2026\n"),
        CLEAN.replace("driver,team", "Pilot,Escuderia").replace("DNF", "abandonament"),
        CLEAN.replace("Jarama\n", "Jarama\n,,10 de gener,4 d'abril,2 de maig\n"),
        with_column("Millors 5", 10, 18, 8, 6),
        with_column("Total points", 10, 18, 8, 6),
        with_column("Best 5", 10, 18, 8, 6),
        with_column("Remarks", "", "", "", "checked"),
        with_column("Town", "Reus", "Girona", "", "Olot"),
    ],
    ids=lambda text: str(len(text)),
)
def test_a_sheet_as_a_club_keeps_it_reads_like_a_clean_one(text):
    assert understood(text.encode()) == MEANT


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_so_does_one_saved_on_windows(encoding):
    assert understood(CLEAN.encode(encoding)) == MEANT


def test_so_does_a_workbook_with_numbers_dates_and_a_cover_page():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Winter Cup"])
    page = book.create_sheet()
    page.append(["Piloto", "Equipo", datetime.fromisoformat("2026-01-10"), "Spa", 3])
    for row in (["Álex", "Ñu", 1, "DNF"], ["Bea", "Ñu", 2.0, 1], ["Cy", None, None, 2], ["Di", None, "-", 3]):
        page.append(row)
    book.save(file)
    assert understood(file.getvalue()) == MEANT


@pytest.mark.parametrize(
    ("old", "new", "rule", "row", "column"),
    [
        ("2,1", "2,first", "championship-unknown-position", 3, "D (Spa)"),
        ("2,1", "2,0", "championship-unknown-position", 3, "D (Spa)"),
        ("2,1", "2,1.5", "championship-unknown-position", 3, "D (Spa)"),
        ("2,1", "2,11", "championship-unknown-position", 3, "D (Spa)"),
        ("-,3", "-,2", "championship-position-twice", 5, "D (Spa)"),
        ("Spa", "Spa 31/02/2026", "date-impossible", 1, "D (Spa 31/02/2026)"),
        ("Jarama\n", "Jarama\nfecha,,10/01,30 de febrero,\n", "date-impossible", 2, "D (Spa)"),
        ("Cy", "alex", "championship-driver-twice", 4, "A (driver)"),
        ("Cy", "", "championship-bad-name", 4, "A (driver)"),
        ("3,", "3,,1", "championship-no-heading", 5, "F"),
    ],
)
def test_a_fault_is_named_with_its_row_and_column(old, new, rule, row, column):
    problems = read_results(CLEAN.replace(old, new).encode()).problems
    assert [(p.reason.rule, p.line, p.column) for p in problems] == [(rule, row, column)]


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        (b"", "sheet-no-driver-column"),
        (b"who,Monza\nAna,1", "sheet-no-driver-column"),
        (b"driver,Monza\n", "sheet-empty"),
        (b"Position,Driver,Points\n1,Ben,10", "sheet-no-race"),
        (csv(Ana="1 " * 25), "sheet-too-large"),
        (csv(**{f"D{number}": "DNF" for number in range(41)}), "sheet-too-large"),
        (b"a,b\n" * 2001, "sheet-too-large"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_season_is_refused_whole(data, rule):
    with pytest.raises(Refusal, match=rule):
        read_results(data)


def test_a_column_goes_to_the_race_that_its_heading_names():
    table = Table("Ana", "Ben", races=3)
    table.upload(b"driver,GP Track 2 (17/01),track 1\nAna,1,2\nBen,DNF,1")
    assert [list(race.marks.values()) for race in table.season.calendar] == [[2, 1], [1, "out"], []]


def test_a_sheet_that_spells_a_driver_differently_does_not_make_her_absent():
    table = Table("Ana", "Ben")
    sheet = read_results(csv(Anna="1", Ben="2"))
    assert table.refusal(lambda season: take_sheet(season, sheet)) == "sheet-lacks-drivers"


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_export_keeps_names_as_text_and_reads_back_as_the_same_season(language):
    table = Table.of(b'driver,team,=A1,b,c,d\n=1+1,+34,1,DNF,2,\n@Ben,+34,2,1,-,\n"-C;y,",,,,,\nDi,,3,2,1,\nEd,,,,,')
    table.do(lambda season: absences.expel(season.find("Di"), "cheating"))
    table.do(lambda season: absences.reinstate(season, season.find("Ed"), "appeal"))
    exported = standings_csv(Text(language), table.season)
    assert exported.replace(";", ",").splitlines()[1:3] == ["1,'=1+1,'+34,1,DNF,2,,18,", "1,'@Ben,'+34,2,1,-,,18,"]
    assert [standings_csv(Text(each), table.season)[4] for each in ("en", "es")] == [",", ";"]
    assert Table.of(exported.encode()).totals == [("=1+1", 18), ("@Ben", 18), ("Ed", 0)]


def test_check_results_prints_a_line_a_driver_with_the_total_last(tmp_path):
    sheet = csv(Ben="2 2 2 2 2 2 2 2", Ana="1 1 1 4 4 DNF DNF DNF", Cy=". . . 1 1 1 1 1")
    result = check(tmp_path, sheet, "--best", "5")
    assert result.exit_code == 0
    assert [" ".join(line.split()) for line in result.stdout.splitlines()] == [
        "1 Ana 10 10 10 5 5 X X X 40",
        "2 Ben 8 8 8 8 8 (8) (8) (8) 40",
        "Cy: disqualified for missing the first 3 races.",
    ]
    assert "Ana is ahead of Ben on wins, 3 to 0." in result.stderr
    totals = [line.split()[-1] for line in check(tmp_path, sheet, "--no-disqualify").stdout.splitlines()]
    assert totals == ["64", "50", "40"]
    assert check(tmp_path, CLEAN.encode(), "--teams").stdout.split() == ["1", "Ñu", "28"]


def test_check_results_lists_every_fault_and_no_standings(tmp_path):
    result = check(tmp_path, csv(Ana="1 x", Ben="1 2"))
    assert result.exit_code == 1
    places = [line.partition(":")[0] for line in result.stdout.splitlines()]
    assert places == ["Row 2, column C (Race 2)", "Row 3, column B (Race 1)"]


WORDS = ["", "", "1", "2", "3", "DNF", "-", "team", "driver", "date", "total", "status", "31/02", "9" * 30, '"', "²"]
CELLS = st.sampled_from(WORDS) | st.text(max_size=8)
TABLES = st.lists(st.lists(CELLS, min_size=1, max_size=5).map(",".join), max_size=5).map("\n".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.text() | TABLES.map("driver,{}".format) | TABLES.map("driver,a,b,c,d\nAna,1,2,,\n{}".format))
def test_any_text_gives_standings_or_worded_faults_and_never_a_crash(text):
    t = Text("es")
    try:
        sheet = read_results(text.encode())
        said = [t.problem(p) for p in sheet.problems] or [tables.standings(t, Table.of(text.encode()).season)]
    except Refusal as refusal:
        said = [t.refusal(refusal)]
    assert all(said)
