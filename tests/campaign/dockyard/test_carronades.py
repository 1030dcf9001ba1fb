from decimal import Decimal

import pytest

from rules.campaign.dockyard import FitCarronades
from rules.campaign.ships import Piece
from tests.campaign.dockyard.builders import begin, end_turn, refusals
from tests.campaign.ships.builders import armament, navy, ship


def fit(deck, count, calibre=32, number=1, piece=Piece.CARRONADE):
    return FitCarronades(ship=number, deck=deck, count=count, calibre=calibre, piece=piece)


def convert(fleet, quarterdeck, forecastle):
    begin(fleet, fit("quarterdeck", quarterdeck), fit("forecastle", forecastle))
    end_turn(fleet)


def in_phase_two(others=1):
    fleet = navy(*[ship()] * (1 + others))
    begin(fleet, fit("poop", 6, 18))
    convert(fleet, 6, 2)
    return fleet


@pytest.mark.parametrize("piece", [Piece.CARRONADE, Piece.HOWITZER])
@pytest.mark.parametrize(("deck", "most"), [("forecastle", 2), ("quarterdeck", 6)])
def test_at_first_two_guns_stay_on_the_forecastle_and_six_on_the_quarterdeck(deck, most, piece):
    assert refusals(navy(ship()), fit(deck, most, piece=piece)) == []
    assert refusals(navy(ship()), fit(deck, most + 1, piece=piece)) == ["dockyard-carronade-phase"]


def test_carronades_replace_guns_one_for_one_add_firepower_and_cost_no_navigability():
    fleet = navy(ship())
    assert begin(fleet, fit("quarterdeck", 6)).cost == Decimal("0.192")
    fitted = fleet.ships[1]
    assert (armament(fitted)["quarterdeck"], fitted.firepower, fitted.speed) == ("6x8 + 6x32c", 1484, 5)
    assert (fleet.stores.held(8, Piece.GUN), fitted.slot) == (6, "serious")


@pytest.mark.parametrize(
    ("code", "calibre", "most"),
    [
        ("74e/1", 12, 6),
        ("74e/1", 18, 6),
        ("74e/1", 24, 4),
        ("74e/1", 30, 0),
        ("50i/1", 18, 6),
        ("112e/1", 18, 8),
        ("80e/1", 18, 8),
        ("80e/1", 24, 6),
        ("80e/1", 30, 4),
        ("112e/1", 36, 4),
        ("112e/1", 42, 0),
        ("34e/1", 12, 0),
        ("16e/1", 12, 0),
    ],
)
def test_the_poop_takes_so_many_by_class_and_calibre(code, calibre, most):
    assert refusals(navy(ship(code)), fit("poop", most + 1, calibre)) == ["dockyard-carronade-places"]
    fleet = navy(ship(code))
    begin(fleet, *[fit("poop", most, calibre)] * bool(most))
    assert fleet.ships[1].guns == ship(code).guns + most


def test_all_the_guns_may_be_replaced_once_half_the_fleet_has_filled_its_places():
    assert refusals(in_phase_two(others=1), fit("quarterdeck", 12, number=2), fit("forecastle", 4)) == []
    assert refusals(in_phase_two(others=2), fit("quarterdeck", 12)) == ["dockyard-carronade-phase"]


def test_an_empty_poop_leaves_a_ships_places_unfilled():
    fleet = navy(ship())
    convert(fleet, 6, 2)
    assert refusals(fleet, fit("quarterdeck", 12)) == ["dockyard-carronade-phase"]


def test_an_extra_pair_on_each_comes_only_after_the_second_phase_and_is_the_most():
    fleet = in_phase_two()
    assert refusals(fleet, fit("quarterdeck", 14)) == ["dockyard-carronade-phase"]
    convert(fleet, 12, 4)
    convert(fleet, 14, 6)
    assert fleet.ships[1].guns == 84
    assert refusals(fleet, fit("quarterdeck", 15), fit("forecastle", 7)) == ["dockyard-carronade-places"] * 2


def test_taking_carronades_off_brings_the_long_guns_back():
    fleet = in_phase_two()
    convert(fleet, 12, 4)
    assert begin(fleet, fit("quarterdeck", 0), fit("forecastle", 0), fit("poop", 0)).cost == 0
    assert armament(fleet.ships[1]) == armament(ship())


def test_a_design_keeps_the_places_that_it_was_built_with():
    assert refusals(navy(ship("36i/1"), ship(), ship()), fit("quarterdeck", 10, 24)) == []


@pytest.mark.parametrize(
    ("code", "work", "rule"),
    [
        ("74e/1", fit("first", 2), "dockyard-carronade-deck"),
        ("74e/1", fit("poop", 2, 68), "dockyard-calibre-unknown"),
        ("74e/1", fit("poop", 0), "dockyard-guns-unchanged"),
        ("80i/1", fit("forecastle", 0), "dockyard-guns-unchanged"),
    ],
)
def test_a_fitting_that_makes_no_sense_is_refused(code, work, rule):
    assert refusals(navy(ship(code)), work) == [rule]
