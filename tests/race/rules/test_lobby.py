import pytest

from rules.events import PUBLIC
from rules.race import ChooseGear, ChooseTeam, ChooseTyres, Forecast, Join, Leave, Part, Retire, SetUp, Start, Tyre
from tests.race.rules.table import Table


def points(*each):
    return dict(zip(Part, each, strict=True))


def test_a_driver_who_sets_nothing_gets_the_recommended_car():
    assert Table.lobby(1)[1].wear == points(6, 3, 3, 3, 3, 2)


@pytest.mark.parametrize("wear", [(14, 2, 1, 1, 1, 1), (1, 7, 7, 3, 1, 1), (1, 1, 1, 3, 7, 7), (9, 1, 1, 7, 1, 1)])
def test_twenty_points_may_be_shared_out_up_to_each_limit(wear):
    assert Table.lobby(1).do(SetUp(1, points(*wear)))[1].wear == points(*wear)


@pytest.mark.parametrize(
    ("wear", "rule"),
    [
        ((15, 1, 1, 1, 1, 1), "race-set-up-range"),
        ((8, 8, 1, 1, 1, 1), "race-set-up-range"),
        ((8, 3, 3, 3, 3, 0), "race-set-up-range"),
        ((5, 3, 3, 3, 3, 2), "race-set-up-total"),
        ((7, 3, 3, 3, 3, 2), "race-set-up-total"),
    ],
)
def test_any_other_set_up_is_refused(wear, rule):
    assert Table.lobby(1).refuses(SetUp(1, points(*wear))) == rule


@pytest.mark.parametrize("command", [SetUp(1, points(6, 3, 3, 3, 3, 2)), ChooseTyres(1, Tyre.SOFT)])
def test_set_ups_and_tyres_are_secret_before_the_start(command):
    [event] = Table.lobby(2).do(command).events
    assert event.audience != PUBLIC


def test_the_grid_takes_ten_cars_and_nobody_twice():
    assert Table.lobby(10).refuses(Join("Late")) == "race-grid-full"
    assert Table.lobby(1).refuses(Join("Again", user=101)) == "race-already-joined"


@pytest.mark.parametrize("leaving", [Leave(1), Retire(1)])
def test_a_number_that_is_given_up_goes_to_the_next_driver(leaving):
    assert Table.lobby(2).do(leaving).do(Join("New"))[1].name == "New"


def test_a_team_has_two_drivers_however_its_name_is_typed():
    table = Table.lobby(3).do(ChooseTeam(1, "Rápidos")).do(ChooseTeam(2, " rapidos "))
    assert table[2].team == "Rápidos"
    assert table.refuses(ChooseTeam(3, "RAPIDOS")) == "race-team-full"
    assert table.refuses(ChooseTeam(3, "x" * 41)) == "race-team-name-too-long"


def test_nobody_drives_before_the_start_and_nothing_is_set_up_after_it():
    assert Table.lobby(0).refuses(Start()) == "race-no-drivers"
    table = Table.lobby(1, weather=Forecast.RAIN)
    assert table.refuses(ChooseGear(1, 1)) == "race-not-started"
    assert table.refuses(Leave(2)) == "race-not-entered"
    assert table.do(Start()).refuses(SetUp(1, points(6, 3, 3, 3, 3, 2))) == "race-already-started"
