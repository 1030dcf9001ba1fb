from decimal import Decimal

from rules.campaign.dockyard import Build, BuyGuns, Clean, MoveMen, PayOff, Repair, Yard, estimate
from tests.campaign.dockyard.builders import begin, refusals
from tests.campaign.ships.builders import CATALOGUE, navy, ship

SERIOUS = [Clean(ship=number, copper=True) for number in (1, 2, 3)]
MINOR = [*(Clean(ship=number) for number in (4, 5, 6)), *(Repair(ship=number, enlist=25) for number in (7, 8))]


def nine():
    return navy(*[ship()] * 9)


def test_a_turn_has_three_serious_slots_and_five_for_light_and_medium_together():
    begun = begin(nine(), *SERIOUS, *MINOR)
    assert (begun.serious, begun.minor) == (3, 5)
    assert refusals(nine(), *SERIOUS, Repair(ship=9, enlist=100)) == ["dockyard-no-serious-slot"]
    assert refusals(nine(), *MINOR, Repair(ship=9, enlist=25)) == ["dockyard-no-minor-slot"]


def test_building_and_buying_guns_take_no_slot():
    assert refusals(nine(), *SERIOUS, *MINOR, Build(name="Rayo", code="64e/1"), BuyGuns(count=2, calibre=8)) == []


def test_a_ship_whose_repair_becomes_serious_gives_its_minor_slot_back():
    begun = begin(nine(), *MINOR, Clean(ship=9), Repair(ship=4, enlist=100))
    assert (begun.serious, begun.minor) == (1, 5)


def test_money_goes_to_the_works_in_the_order_given_and_there_is_no_debt():
    works = [Repair(ship=1, enlist=50), Repair(ship=2, enlist=50), Repair(ship=3, enlist=25)]
    priced = estimate(nine(), works, Yard(CATALOGUE, funds=Decimal("0.3")))
    assert [(work.ship, refusal.rule) for work, refusal in priced.refused] == [(2, "dockyard-too-dear")]
    assert priced.cost == Decimal("0.3")


def test_an_estimate_changes_nothing():
    fleet = nine()
    estimate(fleet, [*SERIOUS, MoveMen(men=5, source=4), PayOff(ship=5), BuyGuns(count=2, calibre=8)], Yard(CATALOGUE))
    assert fleet == nine()


def test_a_work_refused_in_part_is_not_done_at_all():
    fleet = navy(ship(hull=3000))
    assert estimate(fleet, [Repair(ship=1, hull=True, rigging=True)], Yard(CATALOGUE)).navy == fleet


def test_ships_on_either_side_of_a_blockade_cannot_reach_the_dockyard():
    assert refusals(nine(), Clean(ship=1), blockaded=[1]) == ["dockyard-blockaded"]
    assert refusals(nine(), Clean(ship=1), blockading=[1]) == ["dockyard-blockading"]


def test_a_ship_that_is_not_in_the_navy_is_refused():
    assert refusals(nine(), Clean(ship=10)) == ["dockyard-ship-gone"]
    assert refusals(nine(), PayOff(ship=1), Clean(ship=1)) == ["dockyard-ship-gone"]
