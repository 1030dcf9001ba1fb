"""Typed results, taking them back, and the penalties that change them."""

from datetime import timedelta

import pytest

from rules.championship import Season, absences, entries, penalties, read_results, results, substitutes, team_standings
from rules.championship.finishing_order import read_order, write_order
from rules.championship.season import Stage, Substitute
from rules.languages import LANGUAGES
from rules.race.car import RECOMMENDED
from tests.championship.seasons import FIRST, Table, csv

NAMES = ("Ana", "Ben", "Cy", "Di")


def read(text, names=NAMES):
    season = Table(*names).season
    order, problems = read_order(season, season.calendar[0], text)
    assert problems == []
    return {each.who if isinstance(each.who, str) else season.driver(each.who).name: each.mark for each in order}


def take_back(table, number=1):
    return table.do(lambda s: results.take_back(s, s.calendar[number - 1], table.now))


def penalise(table, name, race=None, **penalty):
    return table.do(lambda s: penalties.penalise(s, s.find(name), race and s.calendar[race - 1], "why", **penalty))


def teams(table):
    return [(line.name, line.points) for line in team_standings(table.season)]


def in_teams(**regulations):
    table = Table(*NAMES, teams=True, **regulations)
    for name, team in zip(NAMES, ("Red", "Red", "Blue", "Green"), strict=True):
        table.do(lambda s, n=name, t=team: entries.register(s, n, team=t))
    return table


@pytest.mark.parametrize(
    "text",
    [
        "1 - Ana\n2 – Ben\nCy — DNF\nDi Ret",
        "Ana\nBen\nDNF: Cy, Di",
        "Ana, Ben, DNF: Cy, Di",
        "Ana, Ben, DNF Cy, Di (abandono)",
        "🥇 Ana\n🥈 Ben\n\nRetired:\n- Cy\n- Di",
        "P1 Ana\n2nd: Ben\nRet. Cy\n4. Di [out]",
        "1.º Ana\n#2 Ben\nabandonó Cy; Di",
        "1r Ana\n2n Ben\nCy abandonament\nDi (retirada)",
        "Ana won, Ben came second, Cy did not finish and Di went out.",
        "Ana, then Ben, DNF: Cy and Di",
        "Ganó Ana, Cy no terminó, segundo quedó Ben y Di se retiró",
        "Va guanyar l'Ana, segon en Ben, en Cy no va acabar i la Di va abandonar",
        "Va abandonar en Cy, Ben segon, Ana primera, Di KO",
        "Ana\nBen\nCy - no va acabar\nDi (didn’t finish)",
    ],
)
def test_a_result_is_read_as_people_type_it(text):
    assert read(text) == {"Ana": 1, "Ben": 2, "Cy": "out", "Di": "out"}


@pytest.mark.parametrize(
    ("word", "mark"),
    [
        ("Ret", "out"),
        ("abandono", "out"),
        ("DNS", "absent"),
        ("DSQ", "disqualified"),
        ("justificado", "excused"),
        ("desqualificat", "disqualified"),
    ],
)
def test_a_typed_result_and_a_sheet_know_the_same_words(word, mark):
    assert read(f"Ana\nCy {word}\nBen") == {"Ana": 1, "Cy": mark, "Ben": 2}
    assert list(Table.of(csv(Ana="1", Cy=word)).season.calendar[0].marks.values()) == [1, mark]


@pytest.mark.parametrize(
    "last", ["Cy and Di retired", "Cy crashed third", "Cy no ganó", "Cy not out", "Cy never finished"]
)
@pytest.mark.parametrize("gap", [", ", "\n"])
def test_words_beside_a_name_that_are_not_understood_are_not_called_a_misspelling(last, gap):
    season = Table(*NAMES).season
    _, [problem] = read_order(season, season.calendar[0], f"Ana{gap}Ben{gap}{last}")
    assert (problem.reason.rule, problem.reason.facts["name"]) == ("championship-words-beside-name", "Cy")


def test_a_word_that_may_be_for_two_drivers_is_asked_about_in_mid_sentence_too():
    season = Table(*NAMES).season
    assert read_order(season, season.calendar[0], "Ana won, Cy and Di retired and Ben")[1]


def test_a_name_may_hold_the_words_of_a_sentence():
    names = ["Ortega y Gasset", "La Roja", "Ana Segundo López", "Kim Won"]
    assert read("1. Ortega y Gasset, La Roja, Ana Segundo, Kim Won", names) == dict(
        zip(names, range(1, 5), strict=True)
    )


def test_a_name_is_a_name_before_it_is_a_word():
    assert read("Total\nOut Run\n2 Fast\nRet", ["Ret", "Total", "2 Fast", "Out Run"]) == {
        "Total": 1,
        "Out Run": 2,
        "2 Fast": 3,
        "Ret": 4,
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_table_scores_in_full_and_a_guest_takes_a_place_and_no_points(language):
    table = Table(*NAMES)
    table.enter(1, "Table 1\nZoe (guest)\nAna\nBen\nMesa 2:\nCy\nDi DSQ\ninvitado Yago DNF")
    assert table.totals == [("Cy", 10), ("Ana", 8), ("Ben", 6), ("Di", 0)]
    race = table.season.calendar[0]
    assert (list(race.guests.values()), absences.missed(table.season, table.season.find("Di"))) == (["Zoe", "Yago"], [])
    shown = write_order(table.season, race, language)
    table.enter(1, shown)
    assert write_order(table.season, table.season.calendar[0], language) == shown


def test_a_result_taken_back_leaves_the_season_as_it_was():
    table = Table(*NAMES, first_absences=1)
    before = table.season.model_copy(deep=True)
    assert "disqualified" in table.enter(3, "Ana\nBen")
    assert take_back(table, 3) == ["taken-back", "requalified", "requalified"]
    assert table.season == before
    assert table.refusal(lambda s: results.take_back(s, s.calendar[2], table.now)) == "no-result"


def test_taking_back_a_correction_or_a_voiding_brings_back_the_result_before_it():
    table = Table("Ana", "Ben")
    table.enter(1, "Ana\nBen")
    table.enter(1, "Ben\nAna")
    table.do(lambda s: results.void(s, s.calendar[0], "why"))
    take_back(table)
    assert table.totals == [("Ben", 10), ("Ana", 8)]
    take_back(table)
    assert table.totals == [("Ana", 10), ("Ben", 8)]


@pytest.mark.parametrize(("on_board", "stage"), [(True, Stage.ON_THE_BOARD), (False, Stage.POSTPONED)])
def test_a_result_stored_with_no_history_is_taken_back_too(on_board, stage):
    table = Table(*NAMES)
    table.enter(1, "Ana\nBen")
    table.season.calendar[0].earlier, table.season.calendar[0].on_board = [], on_board
    table.now = FIRST + timedelta(hours=1)
    take_back(table)
    assert (table.season.calendar[0].stage, table.season.held()) == (stage, [])


@pytest.mark.parametrize(
    ("penalty", "totals"),
    [
        ({"points": 3}, [("Ben", 8), ("Ana", 7), ("Cy", 6), ("Di", 0)]),
        ({"places": 1}, [("Ben", 10), ("Ana", 8), ("Cy", 6), ("Di", 0)]),
        ({"places": 9}, [("Ben", 10), ("Cy", 8), ("Ana", 6), ("Di", 0)]),
        ({"disqualified": True}, [("Ben", 10), ("Cy", 8), ("Ana", 0), ("Di", 0)]),
    ],
)
def test_a_penalty_changes_the_standings_until_it_is_lifted(penalty, totals):
    table = Table(*NAMES)
    table.enter(1, "Ana\nBen\nCy\nDi DNF")
    penalise(table, "Ana", 1, **penalty)
    assert table.totals == totals
    again = table.refusal(lambda s: penalties.penalise(s, s.find("Ana"), s.calendar[0], "why", **penalty))
    assert again in ("penalty-twice", "not-classified")
    table.do(lambda s: penalties.lift(s, s.find("Ana"), None, "appeal"))
    assert table.totals == [("Ana", 10), ("Ben", 8), ("Cy", 6), ("Di", 0)]


def test_a_penalty_moves_nobody_at_another_table():
    table = Table(*NAMES)
    table.enter(1, "Table A\nAna\nBen\nTable B\nCy\nDi")
    penalise(table, "Ana", 1, disqualified=True)
    assert dict(table.totals) == {"Ana": 0, "Ben": 10, "Cy": 10, "Di": 8}


def test_penalty_points_are_not_dropped_with_a_result_and_the_team_loses_them_too():
    table = in_teams(best=1)
    table.enter(1, "Ana\nBen\nCy\nDi")
    table.enter(2, "Di\nCy\nBen\nAna")
    penalise(table, "Ana", 2, points=4)
    assert (dict(table.totals)["Ana"], dict(teams(table))["Red"]) == (6, 6 + 8)


@pytest.mark.parametrize(
    ("name", "race", "penalty", "rule"),
    [
        ("Ana", 1, {}, "penalty-which"),
        ("Ana", 1, {"points": 1, "places": 1}, "penalty-which"),
        ("Ana", None, {"places": 1}, "penalty-needs-race"),
        ("Ana", 2, {"places": 1}, "no-result"),
        ("Ben", 1, {"places": 1}, "not-classified"),
        ("Cy", 1, {"places": 1}, "not-classified"),
    ],
)
def test_a_penalty_that_would_mean_nothing_is_refused(name, race, penalty, rule):
    table = Table(*NAMES)
    table.enter(1, "Ana\nBen")
    step = lambda s: penalties.penalise(s, s.find(name), race and s.calendar[race - 1], "", **penalty)  # noqa: E731
    assert table.refusal(step) == rule


@pytest.mark.parametrize("stored_before_transfers", [False, True])
def test_points_stay_with_the_team_that_they_were_scored_for(stored_before_transfers):
    table = in_teams()
    table.enter(1, "Ana\nBen\nCy\nDi")
    if stored_before_transfers:
        table.season.calendar[0].teams = {}
    table.do(lambda s: entries.register(s, "Ana", team="Blue"))
    assert teams(table) == [("Red", 18), ("Blue", 6), ("Green", 5)]
    table.enter(2, "Ana\nBen\nCy\nDi")
    assert teams(table) == [("Red", 26), ("Blue", 22), ("Green", 10)]
    table.do(lambda s: entries.register(s, "Ana", since="1"))
    assert teams(table) == [("Blue", 32), ("Red", 16), ("Green", 10)]


@pytest.mark.parametrize(
    ("race", "since", "red", "blue"), [(1, "1", 16, 29), (None, "1", 16, 29), (2, "2", 26, 19), (1, "2", 23, 22)]
)
def test_a_backdated_team_takes_the_penalties_with_the_points(race, since, red, blue):
    table = in_teams()
    for number in (1, 2):
        table.enter(number, "Ana\nBen\nCy\nDi")
    table.do(lambda s: penalties.penalise(s, s.find("Ana"), race and s.calendar[race - 1], "", points=3))
    table.do(lambda s: entries.register(s, "Ana", team="Blue", since=since))
    assert dict(teams(table)) == {"Red": red, "Blue": blue, "Green": 10}


@pytest.mark.parametrize(("for_driver", "own"), [(False, 0), (True, 10)])
def test_a_substitute_scores_for_the_team_and_the_driver_is_not_absent(for_driver, own):
    table = in_teams(first_absences=1)
    zoe = Substitute(name="Zoe", user=9, scores_for_driver=for_driver)
    table.do(lambda s: substitutes.appoint(s, s.calendar[0], s.find("Ana"), zoe))
    table.enter(1, "Zoe\nBen\nCy\nDi")
    assert (dict(table.totals)["Ana"], teams(table)[0]) == (own, ("Red", 18))


def test_the_points_table_is_the_seasons_own():
    assert Table.of(csv(Ana="1 2", Ben="2 3", Cy="3 1"), points=(25, 18)).totals == [
        ("Ana", 43),
        ("Cy", 25),
        ("Ben", 18),
    ]


@pytest.mark.parametrize("text", ["Ana, Ben, DNF Cy, Di", "Ana\nBen\nDNF: Cy,\nDi", "Retired:\nCy\nDi won"])
def test_a_name_that_may_belong_to_the_list_of_those_who_went_out_is_asked_about(text):
    season = Table(*NAMES).season
    (problem,) = read_order(season, season.calendar[0], text)[1]
    assert (problem.reason.rule, problem.reason.facts) == ("championship-finished-or-not", {"name": "Di"})


def test_a_substitute_sets_up_a_car_and_cannot_take_a_second():
    table = Table(*NAMES)
    table.do(lambda s: substitutes.appoint(s, s.calendar[0], s.find("Ana"), Substitute(name="Zoe", user=9)))
    table.do(lambda s: entries.set_up(s, 9, RECOMMENDED))
    ana = table.season.find("Ana")
    assert (table.season.calendar[0].at_the_wheel(ana).setup, ana.setup) == (RECOMMENDED, None)
    assert table.refusal(lambda s: entries.join(s, 9, "Zoe")) == "is-a-substitute"


def test_two_entries_that_raced_each_other_are_not_made_one():
    table = Table("Ben 2")
    table.do(lambda s: entries.register(s, "Ben"))
    table.enter(1, "Ben\nBen 2")
    assert table.refusal(lambda s: entries.register(s, "Ben", user=1)) == "two-people"


def test_a_transfer_does_not_push_a_result_out_of_the_old_teams_best():
    table = in_teams(best=1)
    table.enter(1, "Ben\nAna\nCy\nDi")
    table.do(lambda s: entries.register(s, "Ana", team="Blue"))
    table.enter(2, "Ana\nBen\nCy\nDi")
    assert teams(table)[:2] == [("Red", 10 + 8), ("Blue", 10 + 6)]


def test_a_season_stored_with_no_record_of_teams_keeps_its_totals_when_a_lone_driver_joins_one():
    table = in_teams()
    table.do(lambda s: entries.register(s, "Di", team="-"))
    table.enter(1, "Di\nAna\nCy\nBen")
    table.season = Season.model_validate(table.season.model_dump(exclude={"calendar": {"__all__": {"teams"}}}))
    table.do(lambda s: entries.register(s, "Di", team="Blue"))
    assert teams(table) == [("Red", 13), ("Blue", 6)]


def test_lost_places_go_with_their_result_and_are_never_served_twice():
    table = Table(*NAMES)
    table.enter(1, "Ana\nBen\nCy\nDi")
    penalise(table, "Ana", 1, places=1)
    table.upload(csv(Ben="1", Ana="2", Cy="4", Di="3"))
    assert table.totals == [("Ben", 10), ("Ana", 8), ("Di", 6), ("Cy", 5)]
    take_back(table)
    assert table.totals == [("Ben", 10), ("Ana", 8), ("Cy", 6), ("Di", 5)]
    take_back(table)
    table.enter(1, "Ana\nBen\nCy\nDi")
    assert table.totals[0] == ("Ana", 10)


def test_a_sheets_penalty_replaces_another_and_says_so():
    table, sheet = Table("Ana"), b"Driver,Race 1,Penalty,Total\nAna,1,5,5"
    penalise(table, "Ana", points=2)
    assert [doubt.reason.rule for doubt in read_results(sheet, table.season).doubts] == ["warning-sheet-penalty"]
    table.upload(sheet)
    assert table.totals == [("Ana", 5)]


@pytest.mark.parametrize("text", ["Ana\nDNF:\nCy\n\n2. Ben", "Ana\nDNF Cy, 2 Ben"])
def test_a_numbered_driver_finished_whatever_came_before(text):
    assert read(text) == {"Ana": 1, "Cy": "out", "Ben": 2}


@pytest.mark.parametrize(
    ("text", "rule"), [("10 Ana\n8 Ben\n6 Cy", "points-for-places"), ("guest: Zed, Yan\nAna", "one-guest-a-line")]
)
def test_a_list_that_may_mean_something_else_is_sent_back(text, rule):
    season = Table(*NAMES).season
    assert [p.reason.rule for p in read_order(season, season.calendar[0], text)[1]] == [f"championship-{rule}"]
