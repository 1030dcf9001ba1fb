from rules.race import ChooseTyres, Forecast, Question, Start, Tyre, gears
from rules.race.events import DamageRolled, GearRolled, StartRolled
from tests.race.rules.table import Table, car


def lobby(drivers):
    return Table.lobby(drivers, weather=Forecast.FINE)


def test_the_highest_black_die_takes_pole_and_ties_roll_again_only_among_themselves():
    table = Table.lobby(4, weather=Forecast.RAIN).do(Start(), 9, 15, 9, 3, 20, 20, 1, 19)
    assert table.race.grid == (2, 3, 1, 4)
    assert [table[number].space for number in table.race.grid] == list(table.track.grid[:4])


def test_a_given_grid_is_kept_and_the_drivers_left_out_of_it_roll_for_the_back():
    assert Table.lobby(4, weather=Forecast.RAIN).do(Start(grid=(3, 1)), 2, 5).race.grid == (3, 1, 4, 2)


def test_a_normal_start_rolls_first_gear_unasked_and_second_may_follow():
    table = lobby(1).do(Start(), 2, 2).move(0)
    assert [option.gear for option in gears(table.race, 1)] == [1, 2]


def test_a_stalled_car_stays_and_takes_first_gear_next_round_without_another_start_roll():
    table = lobby(1).do(Start(), 1, 2)
    assert (table.race.round, table.where(), len(table.told(StartRolled))) == (2, (158, 0), 1)
    assert [rolled.gear for rolled in table.told(GearRolled)] == [1]


def test_a_stalled_car_can_be_hit_on_the_first_move():
    table = lobby(2).do(Start(grid=(1, 2)), 1, 19, 2).move(158, 1, 9, 9)
    assert [roll.car for roll in table.told(DamageRolled)] == [2, 1]


def test_a_great_start_is_four_spaces_in_first_with_no_die_no_braking_and_no_extra_space():
    table = lobby(1).do(ChooseTyres(1, Tyre.SOFT)).do(Start(), 20)
    assert {table.place(option.space) for option in table.options()} == {(2, 0), (1, 1), (1, 2)}
    table.move(2)
    assert (table[1].gear, table[1].wait.question) == (1, Question.GEAR)


def test_a_great_start_that_is_blocked_stops_short_for_nothing():
    table = Table(car(90), car(10, gear=0), car(13, 0), car(13, 1), car(13, 2))
    table.race.round = 1
    table.roll(3, 4).move(94, 0, 20).move(12, 1, *[9] * 6, 1, 1, 1)
    assert (table.where(2), table.lost(2)) == ((12, 1), {})


def test_crossing_the_line_from_the_grid_begins_the_first_lap():
    table = Table.lobby(1, weather=Forecast.FINE, laps=1).do(Start(), 20).move(2)
    assert (table[1].lap, table[1].running) == (1, True)
