import pytest

from rules.race import ChooseTyres, Forecast, Part, Phase, Start, Tyre, Weather
from rules.race.events import WeatherRolled
from tests.race.rules.table import Table, car, with_corner

RAIN, SAME, FINE = 7, 12, 13


@pytest.mark.parametrize(("roll", "weather"), [(7, "rain"), (8, "variable"), (12, "variable"), (13, "fine")])
def test_the_black_die_reads_the_circuits_table_and_then_tyres_are_chosen(roll, weather):
    table = Table.lobby(1).do(Start(), roll)
    assert (table.race.weather, table.race.phase) == (weather, Phase.TYRES)


def test_with_fine_weather_fixed_the_race_starts_at_once_on_the_lobbys_tyres():
    table = Table.lobby(1, weather=Forecast.FINE).do(ChooseTyres(1, Tyre.SOFT)).do(Start(), 10, 1)
    assert (table.race.phase, table[1].tyres) == (Phase.RACING, Tyre.SOFT)
    assert table.refuses(ChooseTyres(1, Tyre.HARD)) == "race-tyres-fitted"


def test_tyres_can_be_changed_until_the_last_driver_has_chosen():
    table = Table.lobby(2, weather=Forecast.RAIN).do(Start(), 20, 1)
    table.do(ChooseTyres(1, Tyre.HARD)).do(ChooseTyres(1, Tyre.WET)).do(ChooseTyres(2, Tyre.WET), 10, 1)
    assert (table.race.phase, table[1].tyres) == (Phase.RACING, Tyre.WET)


@pytest.mark.parametrize(
    ("before", "roll", "after"),
    [
        (Weather.VARIABLE, FINE, Weather.FINE),
        (Weather.VARIABLE, SAME, Weather.VARIABLE),
        (Weather.VARIABLE, RAIN, Weather.SHOWERS),
        (Weather.SHOWERS, FINE, Weather.VARIABLE),
        (Weather.SHOWERS, SAME, Weather.SHOWERS),
        (Weather.SHOWERS, RAIN, Weather.RAIN),
    ],
)
def test_a_twenty_in_fifth_moves_changeable_weather_one_row(before, roll, after):
    assert Table(car(10, gear=5), weather=before).roll(5, 20).move(30, 0, 20, roll).race.weather is after


@pytest.mark.parametrize("weather", [Weather.FINE, Weather.RAIN])
def test_the_top_and_bottom_rows_never_change(weather):
    assert Table(car(10, gear=5), weather=weather).roll(5, 20).move(30, 0, 20).told(WeatherRolled) == []


def test_the_engines_are_tested_in_the_weather_that_there_was():
    assert Table(car(10, gear=5), weather=Weather.VARIABLE).roll(5, 20).move(30, 0, 4, RAIN).lost() == {"engine": 1}


@pytest.mark.parametrize("lap", [1, 2, 3])
@pytest.mark.parametrize(
    ("tyres", "weather", "extras", "slides", "penalties"),
    [
        (Tyre.HARD, Weather.FINE, (0, 0, 0), (0, 0, 0), (1, 1, 1)),
        (Tyre.SOFT, Weather.VARIABLE, (1, 0, 0), (0, 0, 0), (2, 2, 3)),
        (Tyre.WET, Weather.FINE, (0, 0, 0), (0, 0, 0), (2, 2, 3)),
        (Tyre.HARD, Weather.RAIN, (0, 0, 0), (3, 3, 3), (1, 1, 1)),
        (Tyre.SOFT, Weather.SHOWERS, (0, 0, 0), (3, 3, 0), (1, 1, 3)),
        (Tyre.WET, Weather.RAIN, (0, 0, 0), (1, 1, 1), (1, 1, 1)),
    ],
)
def test_each_tyre_behaves_as_the_rulebook_says_on_each_lap(tyres, weather, extras, slides, penalties, lap):
    def at(row, **more):
        return Table(car(row, fitted=tyres, lap=lap, **more), weather=weather, laps=3)

    extra, slide, penalty = extras[lap - 1], slides[lap - 1], penalties[lap - 1]
    assert {row for row, lane in at(10).roll(3, 4).reachable() if lane == 0} == {14, 14 + extra}
    assert min(at(109).roll(3, 4).reachable()) == (113 + slide, 0)
    assert at(39).roll(3, 6).ways_to(45)[0].cost(Part.TYRES) == penalty


@pytest.mark.parametrize(
    ("tyres", "weather", "row"),
    [(Tyre.SOFT, Weather.FINE, 11), (Tyre.WET, Weather.FINE, 11), (Tyre.SOFT, Weather.RAIN, 14)],
)
def test_a_corner_of_the_third_lap_costs_triple_though_the_move_began_on_the_second(tyres, weather, row):
    table = Table(car(159, gear=4, fitted=tyres, lap=2), weather=weather, laps=3)
    table.track = with_corner(table.track, 0, range(7, row))
    assert table.roll(4, 12).move(row).lost() == {"tyres": 3}


def test_the_last_corner_of_the_second_lap_costs_double_though_the_move_ends_on_the_third():
    table = Table(car(157, gear=2, fitted=Tyre.WET, lap=2, stops=2), laps=3)
    table.track = with_corner(table.track, 3, range(155, 159))
    assert table.roll(2, 3).move(0).lost() == {"tyres": 4}


def test_the_space_that_a_car_starts_on_causes_no_slide():
    assert (91, 0) in Table(car(87, stops=2), weather=Weather.RAIN).roll(3, 4).reachable()


def test_braking_short_of_a_corner_avoids_the_slide_and_any_space_of_it_brings_all_three():
    table = Table(car(36), weather=Weather.RAIN).roll(3, 4)
    assert (table.to(39).slide, table.to(43).slide, table.ways_to(40)) == (0, 3, [])


def test_a_slide_can_be_blocked():
    table = Table(car(110, stops=1), car(116), weather=Weather.RAIN).roll(3, 4)
    assert table.to(115).cost(Part.BRAKES) == 2
