import pytest

from rules.race import Cause, Part, Tyre
from rules.race.events import DamageRolled, Doomed
from tests.race.rules.table import Table, car

NO_DAMAGE = 20


def blocked_by(spaces, **wear):
    """In the long corner, where there is no way round: a roll of 8 with room for fewer."""
    return Table(car(110, stops=1, **wear), car(119 - spaces, gear=2))


def test_each_brake_point_takes_one_space_off_the_roll():
    table = Table(car(39)).roll(3, 8)
    bills = {table.place(o.space)[0]: (o.cost(Part.BRAKES), o.cost(Part.TYRES)) for o in table.options()}
    assert bills == {47: (0, 3), 46: (1, 2), 45: (2, 1), 44: (3, 0)}


@pytest.mark.parametrize(("spaces", "tyres"), [(1, 0), (2, 0), (3, 0), (4, 1), (5, 2), (6, 3)])
def test_being_blocked_costs_what_the_table_says(spaces, tyres):
    brakes = min(spaces, 3)
    table = blocked_by(spaces, brakes=brakes).roll(3, 8, NO_DAMAGE, NO_DAMAGE)
    assert table.where() == (118 - spaces, 0)
    assert (table[1].wear[Part.BRAKES], table[1].wear[Part.TYRES]) == (0, 6 - tyres)


@pytest.mark.parametrize(("spaces", "wear"), [(7, {"brakes": 3}), (4, {"brakes": 2}), (5, {"tyres": 1})])
def test_a_car_that_cannot_stop_is_out_and_the_car_that_it_hits_rolls(spaces, wear):
    table = blocked_by(spaces, **wear).roll(3, 8, 1)
    assert table.told(Doomed)
    assert (table[1].out, table.lost(2)) == (Cause.BLOCKED, {"chassis": 1})
    assert [roll.car for roll in table.told(DamageRolled)] == [2]
    assert (118 - spaces, 0) in table.debris


def test_braking_first_lets_brakes_stand_in_for_tyres():
    ways = blocked_by(4, brakes=5).roll(3, 8).ways_to(114)
    assert {(way.cost(Part.BRAKES), way.cost(Part.TYRES)) for way in ways} == {(4, 0), (3, 1)}


def test_tyres_lost_to_blocking_are_not_doubled_and_the_last_one_is_no_spin():
    table = blocked_by(5, tyres=2, fitted=Tyre.SOFT).roll(3, 8, NO_DAMAGE, NO_DAMAGE)
    assert (table[1].wear[Part.TYRES], table[1].spun, table[1].running) == (0, False, True)


def test_a_driver_with_a_way_past_cannot_choose_to_be_blocked():
    table = Table(car(10), car(13)).roll(3, 8)
    assert table.ways_to(12) == []


def test_a_wall_of_cars_offers_the_longest_ways_up_to_it():
    assert Table(car(10), car(15, 0), car(15, 1), car(15, 2)).roll(3, 6).reachable() == {(14, 1), (14, 2)}


def test_braking_first_turns_a_fatal_seven_into_a_six():
    wall = [car(15, lane) for lane in range(3)]
    table = Table(car(10, gear=4, brakes=4, tyres=3), *wall).roll(4, 12)  # five spaces, by way of another lane
    assert {(end.braked, end.blocked) for end in table.options() if not end.out} == {(1, 6)}
