from decimal import Decimal

import pytest

from rules.campaign.dockyard import BuyGuns, Clean, MoveGuns, Rearm, Repair
from rules.campaign.ships import Piece
from tests.campaign.dockyard.builders import begin, end_turn, refusals
from tests.campaign.ships.builders import armament, navy, ship


def rearmed(code="74e/1", **calibres):
    fleet = navy(ship(code))
    begin(fleet, *(Rearm(ship=1, deck=deck, calibre=calibre) for deck, calibre in calibres.items()))
    return fleet


def short_of_four_24s():
    fleet = navy(ship())
    begin(fleet, MoveGuns(count=4, calibre=24, source=1))
    end_turn(fleet)
    fleet.stores.guns = ()
    return fleet


@pytest.mark.parametrize("piece", Piece)
def test_any_piece_costs_a_thousandth_of_its_calibre_and_arrives_next_turn(piece):
    fleet = navy()
    assert begin(fleet, BuyGuns(count=3, calibre=24, piece=piece)).cost == Decimal("0.072")
    assert fleet.stores.held(24, piece) == 0
    end_turn(fleet)
    assert fleet.stores.held(24, piece) == 3


def test_guns_bought_now_are_fitted_next_turn_in_a_light_slot():
    fleet, buy = short_of_four_24s(), BuyGuns(count=4, calibre=24)
    assert refusals(fleet, buy, MoveGuns(count=4, calibre=24, target=1)) == ["dockyard-stores-short"]
    begin(fleet, buy)
    end_turn(fleet)
    assert begin(fleet, Repair(ship=1, guns=True)).cost == 0
    assert (fleet.ships[1].slot, fleet.ships[1].guns, fleet.stores.guns) == ("light", 74, ())


def test_buying_and_fitting_at_once_is_a_serious_repair_that_buys_only_what_the_stores_lack():
    fleet = short_of_four_24s()
    fleet.stores.add_guns(1, 24, Piece.GUN)
    assert begin(fleet, Repair(ship=1, guns=True)).cost == Decimal("0.072")
    assert (fleet.ships[1].slot, fleet.ships[1].guns) == ("serious", 74)


def test_a_battery_changes_whole_and_its_old_guns_go_to_the_stores():
    fleet = navy(ship())
    assert begin(fleet, Rearm(ship=1, deck="first", calibre=36)).cost == Decimal("1.008")
    assert (armament(fleet.ships[1])["first"], fleet.ships[1].firepower) == ("28x36", 1676)
    assert fleet.stores.held(24, Piece.GUN) == 28


def test_the_forecastle_and_the_quarterdeck_are_one_battery():
    changed = rearmed(forecastle=12).ships[1]
    assert (armament(changed)["quarterdeck"], armament(changed)["forecastle"], changed.speed) == ("12x12", "4x12", 4)


@pytest.mark.parametrize(
    ("calibres", "change"),
    [
        ({"first": 30}, -1),
        ({"first": 36, "second": 24}, -2),
        ({"quarterdeck": 9}, 0),
        ({"first": 18}, 1),
        ({"first": 3}, 1),
        ({"second": 12}, 0),
        ({"second": 12, "quarterdeck": 6}, 1),
        ({"first": 18, "second": 12, "quarterdeck": 6}, 1),
        ({"first": 18, "second": 24}, 0),
    ],
)
def test_heavier_batteries_cost_navigability_and_lighter_ones_give_one_point_at_most(calibres, change):
    changed = rearmed(**calibres).ships[1]
    assert (changed.speed, changed.turning) == (5 + change, 5 + change)


@pytest.mark.parametrize(
    ("code", "deck", "allowed", "too_heavy"),
    [
        ("74e/1", "first", 36, 42),
        ("74e/1", "second", 24, 30),
        ("74e/1", "quarterdeck", 12, 18),
        ("34e/1", "first", 18, 24),
        ("34e/1", "quarterdeck", 9, 12),
    ],
)
def test_a_battery_may_go_one_level_above_its_original_and_no_further_in_later_turns(code, deck, allowed, too_heavy):
    fleet = rearmed(code, **{deck: allowed})
    end_turn(fleet)
    assert refusals(fleet, Rearm(ship=1, deck=deck, calibre=too_heavy)) == ["dockyard-calibre-too-heavy"]


def test_forty_eights_are_one_level_above_thirty_twos():
    assert rearmed("74i/1", first=48).ships[1].speed == 4


def test_the_penalty_is_not_wear_so_it_neither_grows_nor_is_cleaned_away():
    fleet = rearmed(first=36)
    end_turn(fleet)
    begin(fleet, Clean(ship=1))
    assert (fleet.ships[1].speed, fleet.ships[1].turning) == (4, 4)


@pytest.mark.parametrize(
    ("work", "rule"),
    [
        (BuyGuns(count=2, calibre=20), "dockyard-calibre-unknown"),
        (BuyGuns(count=1001, calibre=24), "dockyard-gun-order"),
        (Rearm(ship=1, deck="first", calibre=26), "dockyard-calibre-unknown"),
        (Rearm(ship=1, deck="third", calibre=12), "dockyard-no-battery"),
        (Rearm(ship=1, deck="first", calibre=24), "dockyard-guns-unchanged"),
    ],
)
def test_an_order_for_guns_that_cannot_be_met_is_refused(work, rule):
    assert refusals(navy(ship()), work) == [rule]
