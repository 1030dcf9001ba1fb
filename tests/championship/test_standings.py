import pytest

from presentation.championship import table
from presentation.text import Text
from rules.championship import driver_standings, team_standings
from tests.championship.seasons import Table, csv


def test_the_first_eight_score_as_the_rulebook_says():
    results = {f"P{place}": str(place) for place in range(1, 12)} | {"Out": "DNF", "Away": "."}
    assert [points for _, points in Table.of(csv(**results)).totals] == [10, 8, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0]


@pytest.mark.parametrize(("best", "total"), [(5, 10 + 8 + 6 + 5 + 4), (None, 39), (1, 10), (20, 39)])
def test_only_the_best_results_count(best, total):
    assert Table.of(csv(Ana="8 7 6 5 4 3 2 1"), best=best).totals == [("Ana", total)]


def test_with_fewer_races_held_than_count_they_all_do():
    assert Table.of(csv(Ana="1 2 3 . . . . .")).totals == [("Ana", 24)]


def test_a_tie_goes_to_the_driver_with_more_wins():
    season = Table.of(csv(Ben="2 2 2 2 2 2 2 2", Ana="1 1 1 4 4 DNF DNF DNF"))
    assert season.totals == [("Ana", 40), ("Ben", 40)]
    assert "Ana is ahead of Ben on wins, 3 to 0." in table.standings(Text("en"), season.season)


def test_a_dropped_result_can_break_a_tie():
    season = Table.of(csv(Ana="1 2 10", Ben="2 1 9"), best=2)
    assert season.totals == [("Ben", 18), ("Ana", 18)]
    assert "Ben is ahead of Ana on P9 finishes, 1 to 0." in table.standings(Text("en"), season.season)


def test_drivers_whom_nothing_separates_share_the_place_and_the_title():
    season = Table.of(csv(Ana="1 2", Ben="2 1", Cy="3 3"))
    assert [line.position for line in driver_standings(season.season)] == [1, 1, 3]
    assert [who.name for who in season.events[-1].champions] == ["Ana", "Ben"]


def test_nobody_inherits_the_places_of_a_disqualified_driver():
    assert Table.of(csv(Ana="1 . . . .", Ben="2 2 2 2 2")).totals == [("Ben", 40)]


def test_a_team_adds_up_what_counts_for_each_of_its_drivers():
    sheet = b"driver,team,a,b,c\nAna,Red,1,1,4\nBen,Blue,2,2,1\nCy,red,4,4,3\nDi,Blue,3,DNF,2\nEd,,5,3,5"
    teams = team_standings(Table.of(sheet, best=2).season)
    assert [(team.name, team.points) for team in teams] == [("Blue", 18 + 14), ("Red", 20 + 11)]


def test_the_table_tells_counted_dropped_out_absent_and_excused_apart():
    season = Table.of(csv(Ana="1 DNF . -", Ben="2 1 1 DSQ"), best=1).season
    assert table.standings(Text("en"), season).splitlines()[2:] == [
        "```",
        "          R1   R2   R3   R4  Pts",
        "1. Ben    (8)  10  (10)   D   10",
        "2. Ana    10    X    A    -   10",
        "```",
        "-# ( ) dropped · X: went out · D: disqualified · A: absent · - excused or not yet entered",
        "-# Ben is ahead of Ana on wins, 2 to 1.",
    ]


def test_races_that_would_crowd_out_the_names_are_left_to_the_chart():
    season = Table.of(csv(Maximiliano="1 1 1 1 1", Ben="2 2 2 2 DNF")).season
    assert table.standings(Text("en"), season).splitlines()[2:] == [
        *("```", "1. Maximiliano ·············· 50", "2. Ben ······················ 32", "```")
    ]
