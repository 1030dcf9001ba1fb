from collections import Counter
from decimal import Decimal
from fractions import Fraction

import pytest

from rules.campaign.money import half_up, points
from rules.campaign.ships import find_nation, match_nation
from rules.refusals import Term
from tests.campaign.ships.builders import CATALOGUE, DESIGNS, LETTERS, refused

HISTORICAL = {
    "100i/1": "30x32 28x24 30x12 14x12 2x68c",
    "98i/1": "28x32 30x18 30x12 10x12",
    "80i/1": "26x32 26x18 24x9 4x6",
    "74i/1": "28x32 28x18 18x9",
    "64i/1": "26x24 26x18 12x9",
    "50i/1": "22x24 22x12 6x6",
    "44i/1": "20x18 22x12 6x6",
    "36i/1": "26x18 4x9 14x32c",
    "32i/1": "26x12 6x6",
    "28i/1": "24x9 4x6",
    "18i/1": "2x6 16x32c",
    "118f/1": "32x36 34x24 34x12 18x8 6x36c",
    "80f/1": "30x36 32x24 18x12 6x36o",
    "74f/1": "28x36 30x18 16x8",
    "40f/1": "28x18 8x8 8x36c",
    "136e": "32x36 34x24 36x12 18x8 10x24o 6x4",
    "112e/1": "30x36 32x24 32x12 18x8",
    "74e/1": "28x24 30x18 16x8",
    "34e/1": "26x12 8x6",
    "74r/1": "28x30 28x18 18x8",
    "74d/1": "28x36 28x18 18x8",
    "60s/1": "26x24 26x18 8x6",
    "72p/1": "28x24 32x18 12x9",
}


@pytest.mark.parametrize("code", HISTORICAL)
def test_a_design_that_is_not_modelled_carries_its_historical_guns(code):
    recorded, carried = Counter(), Counter()
    for lot in HISTORICAL[code].split():
        count, piece = lot.split("x")
        recorded[piece] += int(count)
    for guns in DESIGNS[code].batteries:
        carried[f"{guns.calibre}{LETTERS[guns.piece]}"] += guns.count
    assert carried == recorded


def test_every_other_design_is_marked_as_modelled():
    assert {code for code, design in DESIGNS.items() if not design.modelled} == set(HISTORICAL)


def test_hull_and_mainmast_follow_the_documented_formulas():
    for design in CATALOGUE.designs:
        long_guns = sum(guns.count * guns.calibre for guns in design.batteries if guns.long)
        assert design.hull == 50 * half_up(Fraction(40 * design.guns + long_guns, 50)), design.code
        assert design.mainmast * 5 == design.hull, design.code


def test_speed_and_turning_go_by_size_with_a_french_edge_in_one_and_a_british_in_the_other():
    for design in CATALOGUE.designs:
        base = {1: 3, 2: 4, 6: 8}.get(design.rate, 5 if design.decks == 2 else 7)
        expected = base + (design.nation == "France"), base + (design.nation == "Britain")
        assert (design.speed, design.turning) == expected, design.code


def test_firepower_is_the_sum_of_the_calibres_of_both_sides():
    assert DESIGNS["74e/1"].firepower == 1340


@pytest.mark.parametrize(("code", "price"), [("74e/1", "5.64"), ("112e/1", "9.23"), ("18i/1", "1.27")])
def test_a_price_is_hull_and_firepower_over_a_thousand_to_two_places(code, price):
    assert DESIGNS[code].price == Decimal(price)


def test_money_rounds_half_up_and_is_exact():
    assert points(Fraction(5645, 1000), places=2) == Decimal("5.65")
    assert points(Fraction(1, 2000)) == Decimal("0.001")
    assert points(Fraction(3, 10)) - points(Fraction(1, 10)) == Decimal("0.2")


@pytest.mark.parametrize(("code", "berths"), [("136e", 2000), ("112e/1", 1712), ("74e/1", 989), ("34e/1", 340)])
def test_a_ship_holds_a_share_of_its_hull_in_men_by_its_decks_rounded_down(code, berths):
    assert DESIGNS[code].berths == berths


@pytest.mark.parametrize(("code", "men"), [("74e/1", 215), ("112e/1", 343)])
def test_the_minimum_crew_is_a_twentieth_of_the_hull_rounded_up(code, men):
    assert DESIGNS[code].minimum_crew == men


def test_class_and_decks_are_separate():
    assert [(DESIGNS[code].rate, DESIGNS[code].three_decker) for code in ("80i/1", "80f/1")] == [(2, True), (2, False)]
    assert [DESIGNS[code].of_the_line for code in ("44i/1", "44p/1", "40f/1")] == [True, True, False]


@pytest.mark.parametrize("nation", CATALOGUE.nations)
def test_a_nation_can_spend_its_points_and_still_leave_designs_unbought(nation):
    free = {design.family: design.price for design in CATALOGUE.of(nation) if design.limit is None}
    assert 3 * sum(free.values()) > 110


def test_a_code_may_be_typed_in_any_case_and_spacing():
    assert CATALOGUE.design("Britain", " 74I / 1c").code == "74i/1c"


def test_another_nations_code_is_refused_with_the_nearest_of_ones_own():
    with refused("ship-code-misspelt", suggestion="74e/1"):
        CATALOGUE.design("Spain", "74i/1")
    with refused("ship-code-unknown"):
        CATALOGUE.design("Spain", "galleon")


@pytest.mark.parametrize(
    ("typed", "nation"),
    [("espana", "Spain"), ("INGLATERRA", "Britain"), ("the Netherlands", "Netherlands"), ("Narnia", None)],
)
def test_a_nation_answers_to_its_names_in_both_languages(typed, nation):
    assert match_nation(typed, CATALOGUE.nations) == nation


def test_a_misspelt_nation_is_suggested_and_never_assumed():
    with refused("nation-misspelt", suggestion=Term("nation", "France")):
        find_nation("Fransia", CATALOGUE.nations)
    with refused("nation-unknown"):
        find_nation("Xq", ["Spain", "France"])
