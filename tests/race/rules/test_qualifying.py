import pytest

from presentation.race.gears import gear_choice
from presentation.race.questions import Asked
from presentation.race.words import RaceView
from presentation.text import Text
from rules.events import PUBLIC
from rules.race import (
    ChooseGear,
    ChooseTyres,
    CloseQualifying,
    Forecast,
    Grid,
    Move,
    Phase,
    Start,
    Tyre,
    Weather,
    destinations,
    gears,
    odds,
)
from rules.race.car import QualifyingLap, Question, Wait
from rules.race.events import QualifyingLapEnded
from tests.race.rules.table import Table, space


def session(drivers=1, weather=Forecast.FINE, **settings):
    return Table.lobby(drivers, grid=Grid.TIMED, weather=weather, **settings).do(Start())


def mid_lap(table, number, row, gear, tyres=Tyre.HARD, **lap):
    car = table[number]
    car.space, car.lap, car.gear, car.tyres = space((row, 0)), 1, gear, tyres
    car.qualifying, car.wait = QualifyingLap(**{"rolls": 10, **lap}), Wait(0, Question.GEAR)
    return table


def test_everyone_sets_out_from_the_middle_lane_at_once_unseen_and_with_no_start_roll():
    table = session(2).do(ChooseTyres(1, Tyre.HARD), 2).do(ChooseTyres(2, Tyre.HARD), 2)
    assert PUBLIC not in {event.audience for event in table.events}
    table.move(1, 1)
    assert space((1, 1)) in {option.space for option in destinations(table.race, table.track, 2)}


def test_qualifying_and_the_race_each_roll_their_own_weather():
    table = Table.lobby(1, grid=Grid.TIMED).do(Start(), 1)
    assert table.race.weather is Weather.RAIN
    table.do(CloseQualifying(), 20)
    assert (table.race.weather, table.race.phase) == (Weather.FINE, Phase.TYRES)


def test_there_are_no_brakes_no_engine_rolls_and_no_price_for_dropping_up_to_four_gears():
    table = mid_lap(session(), 1, 10, gear=6)
    assert [(option.gear, option.charges) for option in gears(table.race, 1)] == [(n, ()) for n in range(2, 7)]
    assert {len(option.path) for option in table.roll(5, 20).options()} == {20}
    assert table.move(30).lost() == {}


@pytest.mark.parametrize(("tyres", "penalty"), [(Tyre.HARD, 3), (Tyre.WET, 6)])
def test_each_space_overshot_adds_a_roll_times_the_tyres_penalty(tyres, penalty):
    table = mid_lap(session(), 1, 39, 3, tyres).roll(3, 8)
    assert (table[1].qualifying.penalty, table.lost()) == (penalty, {})


@pytest.mark.parametrize(("stopwatch", "total"), [(True, 15), (False, 13)])
def test_the_total_is_rolls_and_penalties_and_whole_minutes(stopwatch, total):
    table = mid_lap(session(2, stopwatch=stopwatch), 1, 158, 3, penalty=2, seconds=170)
    table.do(ChooseGear(1, 3, seconds=9), 4)
    assert table.told(QualifyingLapEnded)[0].total == total
    assert table.refuses(Move(1, 0)) == "race-lap-over"


def test_the_grid_goes_by_total_then_time_and_failed_laps_by_distance_and_then_no_shows():
    table = session(7)
    for number, rolls, seconds in [(5, 20, 30), (6, 20, 20), (7, 19, 59)]:
        mid_lap(table, number, 158, 3, rolls=rolls, seconds=seconds).do(ChooseGear(number, 3), 4)
    for number, row, seconds in [(2, 79, 50), (3, 79, 40), (4, 109, 90)]:
        mid_lap(table, number, row, 5, seconds=seconds).do(ChooseGear(number, 5), 19)
    assert table.do(CloseQualifying()).race.grid == (7, 6, 5, 4, 3, 2, 1)


def test_without_the_stopwatch_the_black_die_breaks_a_tie():
    table = session(2, stopwatch=False)
    mid_lap(table, 1, 158, 3, seconds=1).do(ChooseGear(1, 3), 4)
    mid_lap(table, 2, 158, 3, seconds=50).do(ChooseGear(2, 3), 4, 3, 17)
    assert table.race.grid == (2, 1)
    assert table.refuses(CloseQualifying()) == "race-not-qualifying"


def test_the_odds_of_a_qualifying_lap_give_the_size_of_the_penalty():
    """From the last space but one of Corner 2, with one of its two stops made: a roll of n goes n - 1 past."""
    table = mid_lap(session(), 1, 86, 3)
    table[1].stops = 1
    chances = odds(table.race, table.track, 1)
    assert (chances[1].penalties, chances[2].penalties) == ((1,), (1, 2, 3))
    assert chances[4].penalties == (6, 7, 8, 9, 10, 11)
    view = RaceView(Text("en"), 1, table.race, table.track)
    lines = gear_choice(view, table[1], Asked.of(view, table[1], "private")).text.splitlines()
    assert lines[:2] == ["**1st** 🎯 50% corner · ⚠️ 50% +1 roll", "**2nd** ⚠️ 100% +1–3 rolls"]
