import pytest

from rules.championship import absences, entries, results
from tests.championship.seasons import FIRST, Table, csv

WINS = "1 1 1 1 1 1 1 1"


def race(table, number, *names):
    order = ", ".join(names)
    return table.enter(number, order)


@pytest.mark.parametrize(
    ("attendance", "stays"),
    [
        (". . . 2 2 2 2 2", False),
        (". . 2 . 2 2 2 2", True),
        ("2 . . . 2 2 2 2", True),
        ("2 . 2 . 2 . 2 .", False),
        (". . DNF 2 2 2 2 .", True),
        (". - . 2 . 2 2 2", True),
        ("- - - - . . . 2", True),
        ("- - . . . . 2 2", False),
    ],
)
def test_missing_the_first_three_races_or_any_four_disqualifies(attendance, stays):
    assert ("Ben" in dict(Table.of(csv(Ana=WINS, Ben=attendance)).totals)) == stays


def test_the_rulebooks_own_championship_disqualifies_nobody():
    table = Table.of(csv(Ana=WINS, Ben=". . . . . . . 2"), first_absences=None, total_absences=None)
    assert table.totals == [("Ana", 50), ("Ben", 8)]


def test_missing_the_first_two_races_brings_a_warning_and_the_third_disqualifies():
    table = Table("Ana", "Ben", "Cy")
    assert "warned" not in race(table, 1, "Ana", "Ben")
    assert race(table, 2, "Ana", "Ben") == ["race-scored", "warned"]
    assert race(table, 3, "Ana", "Ben") == ["race-scored", "disqualified"]


def test_any_third_absence_brings_one_warning_and_a_fourth_disqualifies_even_in_the_last_race():
    table = Table("Ana", "Ben", "Cy")
    told = [race(table, n, "Ana", "Ben", *(["Cy"] if n in (1, 3, 5, 7) else []))[-1] for n in range(1, 9)]
    assert told[5:] == ["warned", "race-scored", "season-ended"]
    assert [name for name, _ in table.totals] == ["Ana", "Ben"]


def test_races_before_joining_are_not_absences_even_when_corrected_later():
    table = Table("Ana", "Ben")
    for number in (1, 2, 3):
        race(table, number, "Ana", "Ben")
    table.do(lambda s: entries.register(s, "Cy"))
    race(table, 1, "Ben", "Ana")
    assert absences.missed(table.season, table.season.find("Cy")) == []


@pytest.mark.parametrize(("first_race", "stays"), [("Ana, Ben, Cy", True), ("Ana, Ben", False)])
def test_a_race_whose_result_is_still_awaited_is_one_of_the_first_three(first_race, stays):
    table = Table("Ana", "Ben", "Cy")
    table.season.calendar[0].on_board = True
    table.wait_until(FIRST)
    for number in (2, 3, 4):
        assert "disqualified" not in race(table, number, "Ana", "Ben")
    table.enter(1, first_race)
    assert ("Cy" in dict(table.totals)) == stays


def test_an_excuse_afterwards_lifts_the_disqualification_but_scores_nothing():
    table = Table.of(csv(Ana="1 1 1 1", Ben=". . . 2"))
    assert "requalified" in table.do(lambda s: absences.excuse(s, s.find("Ben"), s.calendar[1], "ill"))
    assert table.totals == [("Ana", 40), ("Ben", 8)]


def test_an_excuse_outlives_a_sheet_that_leaves_the_cell_empty():
    sheet = csv(Ana="1 1 1 1", Ben=". . . 2")
    table = Table.of(sheet)
    table.do(lambda s: absences.excuse(s, s.find("Ben"), s.calendar[1], "ill"))
    table.upload(sheet)
    assert table.totals == [("Ana", 40), ("Ben", 8)]


def test_only_an_absence_can_be_excused():
    table = Table.of(csv(Ana="1", Ben="2"))
    assert table.refusal(lambda s: absences.excuse(s, s.find("Ben"), s.calendar[0], "ill")) == "was-not-absent"


def test_a_reinstated_driver_has_every_result_back_and_goes_with_one_more_absence():
    table = Table.of(csv(Ana="2 1 1 1 1 . .", Ben="1 . . . . . .", Cy="3 2 2 2 2 . ."))
    assert table.do(lambda s: absences.reinstate(s, s.find("Ben"), "appeal")) == ["reinstated", "warned"]
    assert ("Ben", 10) in table.totals
    assert "disqualified" in race(table, 6, "Ana", "Cy")


def test_expelling_the_champion_names_a_new_one_and_cannot_be_dodged_by_leaving():
    table = Table.of(csv(Ana="1 1", Ben="2 2"))
    table.do(lambda s: absences.expel(s.find("Ana"), "loaded dice"))
    assert [who.name for who in table.events[-1].champions] == ["Ben"]
    assert table.refusal(lambda s: entries.leave(s, s.find("Ana"))) == "has-results"


def test_a_void_race_has_no_points_and_no_absences():
    table = Table.of(csv(Ana="1 1 1 1", Ben=". . . 2"))
    table.do(lambda s: results.void(s, s.calendar[0], "wrong dice"))
    assert table.totals == [("Ana", 30), ("Ben", 8)]
