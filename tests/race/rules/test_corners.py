import pytest

from rules.race import Cause, Part, Tyre, outlook
from rules.race.events import CornerStopMade, Doomed, GearRolled, Spun
from tests.race.rules.table import Table, car


def test_each_turn_that_ends_in_a_corner_is_a_stop_and_then_the_car_may_leave():
    table = Table(car(77)).roll(3, 4).move(81).roll(3, 4).move(85)
    assert [(stop.made, stop.required) for stop in table.told(CornerStopMade)] == [(2, 2)]
    assert table.roll(3, 8).move(92, 1).lost() == {}


def test_a_car_that_has_made_its_stops_may_stay_in_the_corner():
    assert Table(car(40, gear=2, stops=1)).roll(2, 2).move(42).lost() == {}


def test_braking_to_a_standstill_is_a_stop():
    assert Table(car(87, gear=2, stops=1)).roll(1, 1).move(87)[1].stops == 2


def test_stops_in_one_corner_do_not_count_for_the_next():
    assert Table(car(44, stops=1)).roll(3, 5).move(49).roll(3, 4).to(53).cost(Part.TYRES) == 0
    assert Table(car(44, gear=4, stops=1)).roll(4, 9).to(53).cost(Part.TYRES) == 1


def test_three_spaces_past_a_corner_cost_three_tyre_points():
    table = Table(car(39)).roll(3, 8).move(47)
    assert (table[1].wear[Part.TYRES], table.told(Spun)) == (3, [])


def test_on_softs_they_cost_all_six_and_the_car_spins():
    table = Table(car(39, fitted=Tyre.SOFT), car(10)).roll(3, 8).move(47)
    assert (table[1].wear[Part.TYRES], table[1].spun, table[1].running) == (0, True, True)


def test_a_spun_car_loses_no_turn_and_pulls_away_in_first_for_nothing():
    table = Table(car(34, gear=5, tyres=1)).roll(5, 11).move(45, 0, 2)
    assert [rolled.gear for rolled in table.told(GearRolled)] == [1]
    assert (table[1].spun, table.lost()) == (False, {"tyres": 6})


@pytest.mark.parametrize("fitted", [Tyre.HARD, Tyre.SOFT])
def test_with_no_tyre_points_one_space_is_another_spin_and_two_are_the_end(fitted):
    cars = car(39, tyres=0, fitted=fitted), car(10)
    assert Table(*cars).roll(3, 6).move(45)[1].spun
    table = Table(*cars).roll(3, 7).move(46)
    assert (table[1].out, table.debris) == (Cause.OVERSHOOT, {(46, 0)})


def test_losing_more_tyre_points_than_the_car_has_puts_it_out():
    assert Table(car(39, tyres=2)).roll(3, 8).move(47)[1].out is Cause.OVERSHOOT


@pytest.mark.parametrize(("start", "stops", "past"), [(84, 1, 88), (118, 2, 122)])
def test_leaving_one_stop_short_is_an_overshoot(start, stops, past):
    assert Table(car(start, stops=stops)).roll(3, 4).move(past).lost() == {"tyres": 1}


@pytest.mark.parametrize(("start", "stops", "past"), [(79, 0, 88), (109, 0, 122), (112, 1, 122)])
def test_leaving_two_stops_short_ends_the_race_without_a_question(start, stops, past):
    table = Table(car(start, gear=5, stops=stops)).roll(5, 19)
    assert table.told(Doomed)
    assert (table[1].out, table.debris) == (Cause.MISSED_STOPS, {(past, 0)})


def test_an_overshoot_that_ends_in_the_next_corner_is_no_stop_there():
    table = Table(car(39, gear=4)).roll(4, 9).move(48)
    assert (table[1].stops, table.lost()) == (0, {"tyres": 4})


def test_two_corners_overshot_in_one_move_are_both_paid_for():
    option = Table(car(39, gear=5, tyres=14)).roll(5, 14).to(53)
    assert [charge.points for charge in option.charges] == [9, 1]


def test_an_overshooting_car_keeps_its_lane_over_debris_and_brakes_behind_a_car():
    table = Table(car(85, stops=1), debris=[(89, 0)]).roll(3, 6)
    assert table.reachable() == {(91, 0)}
    assert table.to(91).debris
    table = Table(car(85, stops=1, brakes=2), car(90, gear=2)).roll(3, 6, 20, 20)
    assert table.where() == (89, 0)
    assert table.lost() == {"brakes": 3, "tyres": 2}


def test_the_outlook_gives_the_spaces_to_the_next_corner_that_needs_a_stop():
    table = Table(car(30), car(82, stops=1), car(42, stops=1))
    views = [outlook(table.track, table[number]) for number in (1, 2, 3)]
    assert [(v.corner, v.stops_owed, v.nearest, v.farthest) for v in views] == [
        (0, 1, 10, 15),
        (2, 1, 0, 5),
        (1, 1, 6, 11),
    ]
