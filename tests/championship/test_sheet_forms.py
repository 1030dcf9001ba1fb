"""Sheets of points, the long form, totals, and which race a column is."""

import pytest

from presentation.championship.export import standings_csv
from presentation.text import Text
from rules.championship import Regulations, Season, read_results, team_standings
from rules.championship.importing import match_races
from tests.championship.seasons import Table


def read(text, **given):
    sheet = read_results(text.encode(), **given)
    assert sheet.problems == []
    return sheet


def marks(text, **given):
    return {race.title: race.marks for race in read(text, **given).races}


def doubts(text):
    return [(doubt.reason.rule.removeprefix("warning-sheet-"), doubt.line) for doubt in read(text).doubts]


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        ("Driver,Monza,Spa,Total\nAna,10,8,18\nDi,5,5,10", []),
        ("Driver,Monza,Spa,Best 1\nAna,10,(8),10\nDi,5,(5),5", []),
        ("Driver,Monza pts,Spa pts\nAna,10,8\nDi,5,5", []),
        ("Driver,Monza,Spa\nAna,10,8\nDi,5,5", [("holds", None)]),
        ("Race,Driver,Points\nMonza,Ana,10\nMonza,Di,5\nSpa,Ana,8\nSpa,Di,5", []),
    ],
)
def test_points_are_read_as_points(text, doubted):
    assert list(marks(text).values()) == [[1, 4], [2, 4]]
    assert doubts(text) == doubted


def test_totals_tell_positions_that_look_like_points():
    text = "Driver,Monza,Spa,Total\nAna,10,8,1\nDi,5,5,8"
    assert (marks(text), doubts(text)) == ({"Monza": [10, 5], "Spa": [8, 5]}, [])


def test_cells_that_could_be_either_are_doubted_and_can_be_read_the_other_way():
    text = "Driver,Spa\nAna,8\nDi,5"
    assert (read(text).holds, read(text).could_hold, doubts(text)) == ("positions", "points", [("holds", None)])
    assert marks(text, holds="points") == {"Spa": [2, 4]}


@pytest.mark.parametrize("cells", ["9 6 4 3", "9 6 4 3 2 1", "10 7 5 3"])
def test_points_from_another_table_never_pass_for_positions_unasked(cells):
    rows = (f"D{number},{cell}" for number, cell in enumerate(cells.split()))
    assert doubts("\n".join(["Driver,Monza", *rows])) == [("holds", None)]


def test_no_points_is_no_absence_and_a_column_of_noughts_is_no_race():
    text = "Driver,Monza,Spa,Total\nAna,10,0,10\nBen,0,0,0\nCy,,0,0"
    assert (marks(text), doubts(text)) == ({"Monza": [1, "out", "absent"], "Spa": []}, [("no-points", None)])


def test_points_follow_the_seasons_own_table():
    text = "Driver,Monza,Total\nAna,25,25\nBen,18,18"
    season = Season(name="", organiser=0, regulations=Regulations(points=(25, 18, 15)))
    assert marks(text, season=season) == {"Monza": [1, 2]}
    assert [p.reason.rule for p in read_results(text.encode()).problems] == ["championship-unknown-points"] * 2


def test_a_total_that_does_not_follow_from_its_row_is_pointed_out():
    assert doubts("Driver,Monza,Spa,Total\nAna,1,2,18\nBen,2,1,20\nCy,3,3,12") == [("total", 3)]


@pytest.mark.parametrize(
    "heading",
    [
        *("Starting Grid", "Races", "Monza grid", "Avg. finish", "Parrilla", "Laps led", "Start", "Starting Position"),
        *(
            "Car No",
            "Car #",
            "Standing",
            "Overall",
            "General",
            "Championship position",
            "Final position",
            "DNF",
            "Table",
        ),
    ],
)
def test_a_column_of_statistics_is_no_race(heading):
    sheet = read(f"Driver,{heading},Monza\nAna,2,1\nBen,1,2")
    assert ([race.title for race in sheet.races], sheet.skipped) == (["Monza"], [heading])


@pytest.mark.parametrize(
    "text",
    [
        "Race,Driver,Position\nMonza,Ana,1\nMonza,Ben,2\nMonza,Cy,Ret\nSpa,Ben,1\nSpa,Ana,2",
        "Ronda;Circuito;Fecha;Pos;Piloto;Puntos\n1;Monza;10/01/2026;1;Ana;10\n;;;2;Ben;8\n;;;abandono;Cy;0\n"
        "2;Spa;17/01/2026;1;ben;10\n;;;2;Ana;8",
        "Driver,GP,Grid,Result\nAna,Monza,3,1\nAna,Spa,1,2\nBen,Monza,1,2\nBen,Spa,2,1\nCy,Monza,2,DNF\nCy,Spa,,DNS",
    ],
)
def test_a_row_for_each_race_and_driver_reads_like_a_row_a_driver(text):
    assert [row.name.title() for row in read(text).drivers] == ["Ana", "Ben", "Cy"]
    assert marks(text) == {"Monza": [1, 2, "out"], "Spa": [2, 1, "absent"]}


def test_a_driver_twice_in_one_race_of_the_long_form_is_a_fault():
    (problem,) = read_results(b"Race,Driver,Pos\nSpa,Ana,1\nSpa,Ben,2\nSpa,Ana,3").problems
    assert (problem.reason.rule, problem.line) == ("championship-driver-twice", 4)


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("Total,1,2\nAna,2,1", ["Total", "Ana"]),
        ("Ana,1,3\nBen,3,1\nTotal,2,DNF", ["Ana", "Ben", "Total"]),
        ("Date,1,2\nAna,2,1", ["Date", "Ana"]),
        ("Ana,1,2\nBen,2,1\nTotal,3,3", ["Ana", "Ben"]),
    ],
)
def test_a_driver_may_be_called_total(rows, names):
    assert [row.name for row in read(f"Driver,a,b\n{rows}").drivers] == names


def test_a_last_row_that_could_be_a_driver_called_total_is_doubted_unless_there_is_one():
    text = "Driver,a,b\nAna,1,2\nBen,2,1\nTotal,3,3"
    assert doubts(text) == [("footer", 4)]
    assert len(read(text, season=Table("Total").season).drivers) == 3


@pytest.mark.parametrize(
    ("headings", "places", "guessed"),
    [
        ("Jarama", [None], True),
        ("Spa,GP Monza 14/03,Monza", [1, 0, 2], False),
        ("3 · Monza", [2], False),
        ("R2,Race 1,3", [1, 0, 2], False),
        ("Q1", [None], True),
        ("Spa sprint", [1], True),
        ("Monza 2025", [0], True),
        ("Monsa", [0], True),
        ("10/01,17/01", [0, 1], True),
    ],
)
def test_a_column_is_the_race_that_it_names_and_never_another(headings, places, guessed):
    season = Table(races=3).season
    for race, circuit in zip(season.calendar, ("Monza", "Spa", "Monza"), strict=True):
        race.circuit = circuit
    matches = match_races(season, read(f"Driver,{headings}\nAna{',1' * len(places)}").races)
    assert [(match.place, match.guessed) for match in matches] == [(place, guessed) for place in places]


def test_repeated_positions_in_a_large_field_are_heats():
    text = "Driver,Spa\n" + "\n".join(f"D{number},{number // 2 + 1}" for number in range(12))
    assert (read(text).races[0].tables, doubts(text)) == ([0, 1] * 6, [("heats", 1)])


def test_an_export_has_the_teams_and_reads_back_with_its_tables_and_penalties():
    text = "Driver,Team,Monza,Spa,Penalty\nAna,Red,A1,1,3\nTotal,Blue,B1,DSQ,\nCy,Blue,A2,2,\nDi,Red,B DNF,3,"
    table = Table.of(text.encode())
    exported = standings_csv(Text("en"), table.season)
    assert exported.splitlines()[1:] == [
        *("1,Ana,Red,A1,1,3,17,", "2,Cy,Blue,A2,2,,16,", "3,Total,Blue,B1,DSQ,,10,", "4,Di,Red,B DNF,3,,6,"),
        *("", "Pos,Team,Total", "1,Blue,26", "2,Red,23"),
    ]
    again = Table.of(exported.encode())
    assert (again.totals, doubts(exported)) == (table.totals, [])
    assert [(team.name, team.points) for team in team_standings(again.season)] == [("Blue", 26), ("Red", 23)]
    table.upload(exported.encode())
    assert (table.events[0].corrected, table.totals) == ((), again.totals)


def test_one_wrong_total_does_not_hide_that_the_cells_are_points():
    text = "Driver,Spa,Total\nAna,8,8\nBen,6,6\nCy,5,7"
    assert (marks(text), doubts(text)) == ({"Spa": [2, 3, 4]}, [("total", 4)])


def test_a_race_spelt_two_ways_in_the_long_form_is_one_race_or_is_doubted():
    text = "Race,Driver,Pos\nMonza.,Ana,1\nMONZA,Ben,2\nSpa,Ana,2\nSpa,Ben,1\nTotal,,6"
    assert (list(marks(text).values()), doubts(text)) == ([[1, 2], [2, 1]], [])
    assert doubts(text.replace("MONZA", "Monsa")) == [("lone-row", 2), ("lone-row", 3)]


def test_the_long_form_keeps_each_result_with_its_team_and_doubts_a_name_spelt_two_ways():
    text = "Race,Driver,Team,Pos\nMonza,Anna,Red,1\nMonza,Ben,Blue,2\nSpa,Anna,Blue,1\nSpa,Ben,Blue,2"
    assert [(t.name, t.points) for t in team_standings(Table.of(text.encode()).season)] == [("Blue", 26), ("Red", 10)]
    assert doubts(text.replace("Spa,Anna", "Spa,Ana")) == [("two-drivers", 4)]


def test_a_circuit_of_the_calendar_is_a_race_whatever_its_words_mean():
    season = Table(races=1).season
    season.calendar[0].circuit = "Media Luna"
    assert list(marks("Driver,GP Media Luna,Media Luna grid\nAna,1,2", season=season)) == ["GP Media Luna"]


@pytest.mark.parametrize("heading", ["Final", "Heat A", "Heat 2", "Final race", "Monza pos"])
def test_a_heading_of_plain_words_may_still_be_a_race(heading):
    assert marks(f"Driver,Spa,{heading}\nAna,2,1\nBen,1,2") == {"Spa": [2, 1], heading: [1, 2]}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Monza,Sum\nAna,1,10\nBen,2,8",
        "Jugador;Monza;Suma\nAna;10;10\nBen;8;8",
        "Name,Club league\nName,Driver,Monza\nAna García,Ana,1\nBen Ruiz,Ben,2",
    ],
)
def test_a_column_of_names_is_the_drivers_unless_one_is_headed_so(text):
    assert ([row.name for row in read(text).drivers], marks(text), doubts(text)) == (
        ["Ana", "Ben"],
        {"Monza": [1, 2]},
        [],
    )


@pytest.mark.parametrize("headings", ["Start,Finish", "Q1,Result", "Start pos,Finish pos", "Grid,Race position"])
def test_the_long_form_of_a_single_race_scores_its_result_and_nothing_else(headings):
    assert marks(f"Race,Driver,{headings}\nMonza,Ana,2,1\nMonza,Ben,1,2") == {"Monza": [1, 2]}


def test_a_numbered_row_whose_status_says_that_it_did_not_finish_scores_nothing():
    text = "Race,Driver,Pos,Status\nSpa,Ana,1,Finished\nSpa,Ben,2,-\nSpa,Cy,3,Retired\nSpa,Di,4,DSQ"
    assert marks(text) == {"Spa": [1, 2, "out", "disqualified"]}


def test_the_long_form_is_checked_against_its_own_points():
    assert doubts("Race,Driver,Pos,Pts\nMonza,Ana,1,10\nMonza,Ben,2,8\nSpa,Ana,2,10\nSpa,Ben,1,10") == [("total", 4)]


def test_two_columns_of_positions_in_the_long_form_are_a_fault():
    (problem,) = read_results(b"Race,Driver,Pos,Pos\nSpa,Ana,2,1\nSpa,Ben,1,2").problems
    assert problem.reason.rule == "championship-column-twice"


def test_penalties_in_several_races_add_up_and_one_in_words_is_pointed_out():
    text = "Race,Driver,Pos,Penalty\nMonza,Ana,1,2\nMonza,Ben,2,-\nSpa,Ana,2,3\nSpa,Ben,1,two"
    assert ([row.penalty for row in read(text).drivers], doubts(text)) == ([5, 0], [("penalty-unread", 5)])


def test_rows_with_no_name_are_not_one_driver_listed_twice():
    problems = read_results(b"Race,Driver,Pos\nSpa,Ana,1\nSpa,,2\nSpa,,3").problems
    assert [problem.reason.rule for problem in problems] == ["championship-bad-name"]
