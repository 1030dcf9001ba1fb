from decimal import Decimal

import pytest

from rules.campaign.dockyard import Clean, Repair, Yard, suggest_works
from rules.campaign.ships import Wear, buy_fleet, propose_fleet
from tests.campaign.dockyard.builders import begin, end_turn
from tests.campaign.ships.builders import CATALOGUE, navy, ship


def suggested(fleet, **yard):
    return suggest_works(fleet, Yard(CATALOGUE, **yard), Wear.AS_WRITTEN)


def test_a_sound_ship_needs_nothing():
    assert suggested(navy(ship())) == ()


def test_a_damaged_ship_gets_all_that_it_needs_in_one_slot():
    battered = navy(ship(hull=2000, masts_lost=1, crew=600))
    assert suggested(battered) == (Repair(ship=1, hull=True, rigging=True, enlist=50),)


def test_a_ship_about_to_become_useless_comes_before_any_repair():
    fleet = navy(ship(hull=2000), ship(speed_lost=2, turning_lost=1))
    assert suggested(fleet, funds=Decimal("0.3")) == (Clean(ship=2, copper=True),)


def test_ships_that_cannot_reach_the_dockyard_are_left_out():
    assert suggested(navy(ship(hull=2000), ship(hull=2000)), blockaded=[1], blockading=[2]) == ()


def test_a_prize_is_given_the_men_to_sail():
    fleet = navy(ship(), ship("74f/1", crew=0))
    begin(fleet, *suggested(fleet))
    end_turn(fleet)
    assert all(one.can_attack for one in fleet.ships.values())


@pytest.mark.parametrize("nation", ["Spain", "Britain", "France", "Netherlands"])
def test_following_them_keeps_a_whole_starting_fleet_serviceable_on_a_point_a_turn(nation):
    fleet, funds = buy_fleet(CATALOGUE, nation, propose_fleet(CATALOGUE, nation))
    for _ in range(20):
        funds += 1 - begin(fleet, *suggested(fleet, funds=funds), funds=funds).cost
        end_turn(fleet)
    assert [one.can_attack for one in fleet.ships.values()] == [True] * fleet.last_id
