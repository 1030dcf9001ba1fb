import pytest

from rules.race import Cause, Pit, Retire, Weather
from rules.race.events import DamageRolled
from tests.race.rules.table import PIT, Table, car


def rollers(table):
    return [roll.car for roll in table.told(DamageRolled)]


def test_between_two_cars_and_behind_a_third_the_mover_rolls_three_times_and_they_once():
    table = Table(car(10, 1), car(14, 0), car(14, 2), car(15, 1)).roll(3, 4).move(14, 1, 1, 2, 1, 2, 1, 2)
    assert rollers(table) == [1, 1, 1, 2, 3, 4]
    assert [table.lost(number) for number in (1, 2, 3, 4)] == [{"chassis": 2}, {}, {"chassis": 1}, {}]
    assert table.debris == {(14, 1), (14, 2)}


def test_a_car_behind_two_lanes_away_or_merely_passed_is_no_collision():
    table = Table(car(10, 0), car(15, 1), car(16, 2), car(12, 0)).roll(3, 8).move(17, 0)
    assert rollers(table) == []
    assert rollers(Table(car(10, 1), car(13, 0), car(14, 2)).roll(3, 4).move(14, 0)) == []


def test_two_failed_rolls_on_the_last_chassis_point_leave_none_and_one_wreck():
    table = Table(car(10, 1, chassis=1), car(14, 0), car(14, 2)).roll(3, 4).move(14, 1, 1, 1, 9, 9)
    assert (table[1].out, table.lost(), table.debris) == (Cause.COLLISION, {"chassis": 3}, {(14, 1)})


def test_one_collision_can_put_both_cars_out():
    table = Table(car(10, chassis=1), car(15, chassis=1)).roll(3, 4).move(14, 0, 1, 1)
    assert (table[1].out, table[2].out) == (Cause.COLLISION, Cause.COLLISION)


def test_a_wreck_leaves_the_track_at_once():
    table = Table(car(39), car(41, out=Cause.ENGINE)).roll(3, 4)
    assert table.reachable() == {(43, 0)}


@pytest.mark.parametrize(("gear", "roll"), [(5, 20), (6, 30)])
def test_the_top_face_tests_every_engine_in_fifth_or_sixth_outside_the_pits(gear, roll):
    others = car(60, gear=5), car(65, gear=6), car(70, gear=4), car(153, PIT, gear=5, pit=Pit.INBOUND)
    table = Table(car(5, gear=5), *others).roll(gear, roll).move(5 + roll, 0, 4, 5, 1)
    assert rollers(table) == [1, 2, 3]
    assert [table.lost(number) for number in (1, 2, 3)] == [{"engine": 1}, {}, {"engine": 1}]
    assert table.debris == {(5 + roll, 0), (65, 0)}


def test_braking_does_not_spare_the_engine_and_its_last_point_is_fatal():
    assert Table(car(5, gear=5, engine=1)).roll(5, 20).move(22, 0, 4)[1].out is Cause.ENGINE


def test_a_car_that_crashes_on_a_twenty_still_tests_the_other_engines():
    assert rollers(Table(car(79, gear=5), car(10, gear=5)).roll(5, 20, 9)) == [2]


def test_retiring_after_a_twenty_spares_neither_the_other_engines_nor_the_weather():
    table = Table(car(10, gear=5), car(60, gear=5), weather=Weather.VARIABLE).roll(5, 20).do(Retire(1), 4, 1)
    assert (rollers(table), table.lost(2), table.race.weather) == ([2], {"engine": 1}, Weather.SHOWERS)


def test_each_piece_of_debris_entered_is_a_suspension_roll_and_stays_on_the_track():
    pieces = [(39, 0), (40, 0), (43, 0)]
    table = Table(car(39), debris=pieces).roll(3, 4).move(43, 0, 4, 5)
    assert (table.lost(), table.debris) == ({"suspension": 1}, set(pieces))


def test_a_car_stops_where_it_loses_its_last_suspension_point():
    table = Table(car(39, suspension=1), debris=[(41, 0), (42, 0)]).roll(3, 8).move(47, 0, 1)
    assert (table[1].out, table.where(), table.lost()) == (Cause.DEBRIS, (41, 0), {"suspension": 2})


@pytest.mark.parametrize("wet", [False, True])
@pytest.mark.parametrize("over", [0, 1])
def test_rain_makes_collisions_and_debris_worse_and_engines_safer(wet, over):
    weather = Weather.RAIN if wet else Weather.FINE
    collision, engine, debris = (limit + over for limit in ((2, 3, 5) if wet else (1, 4, 4)))
    tables = [
        Table(car(10), car(15), weather=weather).roll(3, 4).move(14, 0, collision, 20),
        Table(car(10, gear=5), weather=weather).roll(5, 20).move(30, 0, engine),
        Table(car(10), debris=[(14, 0)], weather=weather).roll(3, 4).move(14, 0, debris),
    ]
    expected = [{}, {}, {}] if over else [{"chassis": 1}, {"engine": 1}, {"suspension": 1}]
    assert [table.lost() for table in tables] == expected
