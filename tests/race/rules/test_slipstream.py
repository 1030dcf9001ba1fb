import pytest

from rules.race import Leg, Part, PitStop, Tyre, Weather
from rules.race.events import DamageRolled
from tests.race.rules.table import PIT, Table, car, with_arrow


def towed(row, *others, **more):
    """Car 1 has just stopped on this row, behind car 2."""
    return Table(car(row - 7, gear=4, **more), car(row + 1, gear=4), *others).roll(4, 7).move(row)


@pytest.mark.parametrize(
    ("own", "leader", "tow"), [(4, 4, True), (5, 4, True), (4, 5, False), (4, 3, False), (3, 3, False)]
)
def test_both_cars_need_fourth_gear_and_the_follower_no_less_than_the_leader(own, leader, tow):
    roll = {3: 7, 4: 7, 5: 11}[own]
    assert Table(car(10, gear=4), car(11 + roll, gear=leader)).roll(own, roll).to(10 + roll).slipstream is tow


def test_the_three_spaces_go_round_the_car_one_lane_out_or_two():
    table = towed(20)
    assert table[1].turn.leg is Leg.SLIPSTREAM
    assert table.reachable() == {(22, 0), (22, 1), (22, 2), (20, 0)}


def test_the_collision_is_rolled_only_where_the_turn_ends():
    assert towed(20).move(22, 0).told(DamageRolled) == []
    assert len(towed(20).move(20, 0, 9, 9).told(DamageRolled)) == 2


def test_brakes_shorten_a_slipstream():
    assert towed(20).to(21, 2).cost(Part.BRAKES) == 1


def test_one_slipstream_leads_to_another_unless_it_was_braked():
    table = towed(20, car(23, gear=4), car(22, 2, gear=4))
    assert not table.to(21, 2).slipstream
    assert table.move(22, 0).move(24, 0).where() == (24, 0)


def test_braking_into_a_slipstream_earns_none_but_the_soft_tyres_space_does():
    assert not Table(car(10, gear=4), car(18, gear=4)).roll(4, 8).to(17).slipstream
    assert Table(car(10, gear=4, fitted=Tyre.SOFT), car(19, gear=4)).roll(4, 7).to(18).slipstream


def test_soft_tyres_add_nothing_to_the_slipstream_itself():
    assert max(len(option.path) for option in towed(20, fitted=Tyre.SOFT).options()) == 3


def test_entering_a_corner_on_a_slipstream_costs_a_brake_point_and_is_a_stop():
    table = towed(38).move(40, 1)
    assert (table.lost(), table[1].stops) == ({"brakes": 1}, 1)


def test_with_no_brake_point_the_corner_is_not_offered():
    table = Table(car(31, gear=4, brakes=0), car(39, gear=4)).roll(4, 7).move(38, 0, 9, 9)
    assert (table.where(), table.mover) == ((38, 0), 2)


def test_a_car_that_overshoots_gets_no_slipstream():
    assert not Table(car(82, gear=4, stops=1), car(90, gear=4)).roll(4, 7).to(89).slipstream


@pytest.mark.parametrize(("stops", "tyres"), [(2, 0), (1, 3)])
def test_a_slipstream_out_of_a_corner_counts_only_the_stops_made_before_this_turn(stops, tyres):
    table = Table(car(80, gear=4, stops=stops), car(88, gear=4))
    table.track = with_arrow(table.track, (87, 0), (88, 1), only=True)
    table.roll(4, 7).move(87)
    assert table.to(90, 1).cost(Part.TYRES) == tyres


def test_a_car_that_has_slid_does_not_slide_again_on_its_slipstream():
    table = Table(car(109, gear=4, fitted=Tyre.WET), car(118, gear=4), weather=Weather.RAIN)
    table.track = with_arrow(table.track, (117, 0), (118, 1))
    assert table.roll(4, 7).move(117).reachable() == {(117, 0), (120, 1)}


@pytest.mark.parametrize(("mechanics", "tow"), [(8, True), (10, False)])
def test_a_quick_stop_that_ends_behind_a_car_on_the_track_earns_a_slipstream_unless_it_stopped_short(mechanics, tow):
    table = Table(car(151, gear=4), car(8, gear=4))
    table[1].boxes = (table.track.boxes[-1],)
    table.roll(4, 12).move(3, PIT).do(PitStop(1, Tyre.HARD), mechanics)
    assert table.to(7).slipstream is tow


def test_a_slipstream_gains_something_only_if_it_leads_on_for_nothing_or_into_a_corner():
    def gains(row, *others, **more):
        end = Table(car(row - 7, gear=4, **more), car(row + 1, gear=4), *others).roll(4, 7).to(row)
        assert end.slipstream
        return end.slipstream_gains

    assert gains(20)
    assert not gains(20, car(20, 1))  # boxed in
    assert gains(38)  # into Corner 0, for a brake point
    assert not gains(38, brakes=0)
