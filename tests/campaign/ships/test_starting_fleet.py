from decimal import Decimal

import pytest

from rules.campaign.ships import Purchase, buy_fleet, check_fleet, fleet_cost, fresh_name, propose_fleet
from tests.campaign.ships.builders import CATALOGUE, DESIGNS, refused


def fleet(*codes, veterans=0):
    return [Purchase(name=f"Ship {n}", code=code, veteran=n < veterans) for n, code in enumerate(codes)]


def faults(purchases, nation="Spain", catalogue=CATALOGUE):
    return [(index, fault.rule) for index, fault in check_fleet(catalogue, nation, purchases)]


def only(*codes):
    return CATALOGUE.model_copy(update={"designs": tuple(DESIGNS[code] for code in codes)})


def test_unspent_points_are_left_for_the_treasury():
    navy, left = buy_fleet(CATALOGUE, "Spain", fleet("112e/1", "74e/1"))
    assert left == Decimal("85.13")
    assert [(ship.id, ship.hull, ship.crew) for ship in navy.ships.values()] == [(1, 6850, 848), (2, 4300, 715)]


@pytest.mark.parametrize(("hull", "found"), [(18_660, []), (18_670, [(None, "purchase-too-dear")])])
def test_a_fleet_may_cost_a_hundred_points_and_no_more(hull, found):
    dear = CATALOGUE.model_copy(update={"designs": (DESIGNS["74e/1"].model_copy(update={"hull": hull}),)})
    assert faults(fleet(*["74e/1"] * 5), catalogue=dear) == found


def test_only_three_ships_of_a_code_may_be_bought():
    assert faults(fleet(*["74e/1"] * 3)) == []
    assert faults(fleet(*["74e/1"] * 4)) == [(3, "ship-code-full")]
    assert faults(fleet(*["34e/1"] * 4)) == [(3, "ship-code-full")]


def test_the_limit_lifts_for_every_code_once_the_first_four_classes_are_full():
    small = only("74e/1", "64e/1", "34e/1")
    assert faults(fleet(*["34e/1"] * 4, *["74e/1"] * 4, *["64e/1"] * 3), catalogue=small) == []
    assert faults(fleet(*["74e/1"] * 4, *["64e/1"] * 2), catalogue=small) == [(3, "ship-code-full")]


def test_british_variants_with_carronades_count_as_one_code():
    assert faults(fleet("74i/1", "74i/1c", "74i/1c2", "74i/2"), "Britain") == []
    with refused("ship-code-full", codes=["74i/1", "74i/1c", "74i/1c2"]):
        buy_fleet(CATALOGUE, "Britain", fleet("74i/1", "74i/1c", "74i/1c2", "74i/1c"))


def test_britain_may_not_use_100i_3_even_when_the_limit_has_lifted():
    assert faults(fleet("100i/3"), "Britain") == [(0, "ship-code-barred")]
    assert faults(fleet(*["74i/1"] * 4, "100i/3"), "Britain", only("100i/3", "74i/1")) == [(4, "ship-code-barred")]


def test_spain_may_have_one_santisima_trinidad_even_when_the_limit_has_lifted():
    assert faults(fleet("136e", "136e")) == [(1, "ship-code-own-limit")]
    full = fleet(*["74e/1"] * 4, "136e", "136e")
    assert faults(full, catalogue=only("136e", "74e/1")) == [(5, "ship-code-own-limit")]


@pytest.mark.parametrize(("ships", "allowed"), [(4, 0), (5, 1), (9, 1), (10, 2)])
def test_one_crew_may_be_veteran_for_every_five_ships_of_any_class(ships, allowed):
    codes = (["16e/1", "34e/1", "40e/1", "60e/1"] * 3)[:ships]
    assert faults(fleet(*codes, veterans=allowed)) == []
    assert faults(fleet(*codes, veterans=allowed + 1)) == [(None, "purchase-veterans")]


def test_crews_start_normal_and_veterans_at_exactly_two():
    navy, _ = buy_fleet(CATALOGUE, "Spain", fleet(*["74e/1"] * 3, *["34e/1"] * 2, veterans=1))
    assert [ship.experience for ship in navy.ships.values()] == [2, 1, 1, 1, 1]


@pytest.mark.parametrize("name", ["", "74", "A, B", "A: B", "A\nB", "Diana\x00", "x" * 41])
def test_a_name_that_an_order_could_not_hold_is_refused(name):
    assert faults([Purchase(name=name, code="74e/1")]) == [(0, "ship-name-unusable")]


def test_every_fault_of_a_list_is_found_at_once():
    names_and_codes = [("Montañés", "74e/1"), ("montanes", "74e/1"), ("Rayo", "74e/9")]
    listed = [Purchase(name=name, code=code, veteran=True) for name, code in names_and_codes]
    assert faults(listed) == [(1, "ship-name-taken"), (2, "ship-code-misspelt"), (None, "purchase-veterans")]


def test_a_fleet_needs_a_ship():
    assert faults([]) == [(None, "purchase-empty")]


@pytest.mark.parametrize("nation", CATALOGUE.nations)
def test_the_proposed_fleet_is_legal_balanced_and_historically_named(nation):
    proposed = propose_fleet(CATALOGUE, nation)
    rates = [DESIGNS[purchase.code].rate for purchase in proposed]
    assert faults(proposed, nation) == []
    assert 90 <= fleet_cost(CATALOGUE, nation, proposed) <= 95
    assert rates.count(3) + rates.count(4) >= 3 * rates.count(1) + rates.count(2)
    assert sum(rate >= 5 for rate in rates) >= 3
    assert sum(purchase.veteran for purchase in proposed) == len(proposed) // 5
    assert all(purchase.name in CATALOGUE.names[purchase.code] for purchase in proposed)


def test_a_catalogue_without_names_still_names_its_ships():
    nameless = CATALOGUE.model_copy(update={"names": {}})
    assert fresh_name(nameless, DESIGNS["74e/1"], taken=["Spain 74 1"]) == "Spain 74 2"
    assert faults(propose_fleet(nameless, "Spain"), catalogue=nameless) == []
