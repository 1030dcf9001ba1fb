from decimal import Decimal
from fractions import Fraction

import pytest

from rules.campaign.dockyard import Clean, MoveMen, Repair
from tests.campaign.dockyard.builders import begin, end_turn, refusals
from tests.campaign.ships.builders import navy, ship


@pytest.mark.parametrize(
    ("damage", "work", "slot", "cost"),
    [
        ({"hull": 0}, Repair(ship=1, hull=True), "serious", "4.3"),
        ({"hull": 1}, Repair(ship=1, hull=True), "serious", "4.3"),
        ({"hull": 2}, Repair(ship=1, hull=True), "medium", "2.149"),
        ({"hull": 3299}, Repair(ship=1, hull=True), "medium", "0.501"),
        ({"masts_lost": 3}, Repair(ship=1, rigging=True), "serious", "0.86"),
        ({"masts_lost": 2}, Repair(ship=1, rigging=True), "serious", "0.86"),
        ({"masts_lost": 1}, Repair(ship=1, rigging=True), "medium", "0.573"),
        ({"rigging_damaged": True}, Repair(ship=1, rigging=True), "light", "0.43"),
        ({"topgallants_lost": 3}, Repair(ship=1, rigging=True), "light", "0.43"),
        ({}, Repair(ship=1, enlist=100), "serious", "0.4"),
        ({}, Repair(ship=1, enlist=75), "serious", "0.3"),
        ({}, Repair(ship=1, enlist=50), "medium", "0.2"),
        ({}, Repair(ship=1, enlist=25), "light", "0.1"),
        ({}, MoveMen(men=100, source=1), "light", "0"),
        ({}, Clean(ship=1, copper=True), "serious", "0.215"),
        ({}, Clean(ship=1), "medium", "0.043"),
    ],
)
def test_the_table_of_repairs(damage, work, slot, cost):
    fleet = navy(ship(**damage))
    assert begin(fleet, work).cost == Decimal(cost)
    assert fleet.ships[1].slot == slot


@pytest.mark.parametrize(("men", "attacks", "defends"), [(25, True, True), (50, False, True), (75, False, False)])
def test_a_light_repair_may_attack_a_medium_one_defend_and_a_serious_one_waits_a_turn(men, attacks, defends):
    fleet = navy(ship())
    begin(fleet, Repair(ship=1, enlist=men))
    assert (fleet.ships[1].can_attack, fleet.ships[1].can_defend) == (attacks, defends)
    assert len(end_turn(fleet).repaired) == (not defends)
    assert fleet.ships[1].can_attack


def test_combined_repairs_take_the_longest_slot_and_the_sum_of_the_costs():
    fleet = navy(ship(hull=900, crippled=True, masts_lost=1, topgallants_lost=2, rigging_damaged=True))
    begun = begin(fleet, Repair(ship=1, hull=True, rigging=True, enlist=25), Clean(ship=1))
    assert (begun.cost, begun.serious, begun.minor) == (Decimal("2.416"), 0, 1)
    mended = fleet.ships[1]
    assert (mended.slot, mended.hull, mended.crippled, mended.needs_rigging) == ("medium", 4300, False, False)


def test_only_one_of_each_group_may_be_chosen_for_a_ship():
    assert refusals(navy(ship()), Repair(ship=1, enlist=25), Repair(ship=1, enlist=50)) == ["dockyard-twice"]


@pytest.mark.parametrize(
    ("asked", "rule"),
    [
        ({}, "dockyard-repair-what"),
        ({"hull": True}, "dockyard-hull-sound"),
        ({"rigging": True}, "dockyard-rigging-sound"),
        ({"guns": True}, "dockyard-guns-complete"),
        ({"enlist": 30}, "dockyard-enlist-size"),
        ({"enlist": 125}, "dockyard-enlist-size"),
    ],
)
def test_a_repair_that_makes_no_sense_is_refused(asked, rule):
    assert refusals(navy(ship()), Repair(ship=1, **asked)) == [rule]


@pytest.mark.parametrize(("nominal", "capacity", "men"), [(25, 90, 23), (100, 90, 92), (50, 80, 40), (75, 100, 75)])
def test_merchant_capacity_shrinks_each_group_of_recruits_but_not_its_price(nominal, capacity, men):
    fleet = navy(ship(crew=300))
    assert begin(fleet, Repair(ship=1, enlist=nominal), capacity=capacity).cost == Decimal(nominal) / 250
    assert (fleet.ships[1].crew, fleet.ships[1].experience) == (300 + men, Fraction(300, 300 + men))


def test_nobody_pays_for_no_men():
    assert refusals(navy(ship()), Repair(ship=1, enlist=25), capacity=0) == ["dockyard-no-recruits"]


def test_a_ship_enlists_only_as_many_as_it_has_berths_for():
    assert refusals(navy(ship(crew=964)), Repair(ship=1, enlist=25)) == []
    assert refusals(navy(ship(crew=965)), Repair(ship=1, enlist=25)) == ["dockyard-no-berths"]


def test_copper_adds_a_point_of_speed_once_and_removes_all_wear():
    fleet = navy(ship(speed_lost=2, turning_lost=1, age=4))
    for _ in range(2):
        begin(fleet, Clean(ship=1, copper=True))
        end_turn(fleet)
        assert (fleet.ships[1].speed, fleet.ships[1].turning) == (6, 5)


@pytest.mark.parametrize(("copper", "speeds"), [(True, [6, 6, 5]), (False, [5, 4, 4])])
def test_a_cleaned_ship_serves_two_turns_before_it_wears_again(copper, speeds):
    fleet, seen = navy(ship(speed_lost=1, turning_lost=1, age=3)), []
    begin(fleet, Clean(ship=1, copper=copper))
    for _ in speeds:
        end_turn(fleet)
        seen.append(fleet.ships[1].speed)
    assert seen == speeds


@pytest.mark.parametrize(("lost", "left"), [((1, 0), (0, 0)), ((1, 1), (0, 0)), ((2, 1), (1, 0))])
def test_careening_restores_up_to_a_point_of_both_speed_and_turning(lost, left):
    fleet = navy(ship(speed_lost=lost[0], turning_lost=lost[1]))
    begin(fleet, Clean(ship=1))
    assert (fleet.ships[1].speed_lost, fleet.ships[1].turning_lost) == left


def test_a_useless_ship_needs_cleaning_as_well_as_a_new_hull_in_either_order():
    fleet = navy(ship(speed_lost=2, turning_lost=2, hull=1))
    assert refusals(fleet, Repair(ship=1, hull=True)) == ["dockyard-clean-first"]
    assert begin(fleet, Repair(ship=1, hull=True), Clean(ship=1, copper=True)).cost == Decimal("4.515")
    end_turn(fleet)
    assert fleet.ships[1].can_attack
