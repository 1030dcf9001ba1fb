"""The list of ships with which a nation begins."""

from decimal import Decimal

import pytest

from rules.campaign.language import read_fleet
from rules.campaign.ships import Purchase
from tests.campaign.language.builders import CATALOGUE, faults, said

FOUR = "buy Santa Ana: 112e/1\nbuy Monarca, Bahama: 74e/1\nbuy Diana: 34e/1\n"


@pytest.mark.parametrize(
    "line",
    [
        "buy Montañés: 74e/1, veteran",
        "comprar Montañés: 74e/1, veterana",
        "- Montañés 74E/1 (tripulación veterana)",
        "5. Montañés - 74e/1 - veterano - 5,64 puntos",
        "74e/1 Montañés, veteran",
        "74e/1: Montañés (veteran)",
        "Montañés (74e/1) veterana",
        "Montañés;74e/1;veteran",
        "Montañés,74e/1,veteran",
        "Montañés\t74e/1\tveteran",
        "| Montañés | 74e/1 | veteran |",
    ],
)
def test_a_purchase_is_understood_however_it_is_typed(line):
    reading = read_fleet(f"\ufeffHola\nnación España\n{FOUR}{line}\nTotal: 28,21", CATALOGUE)
    assert said(reading) == []
    assert reading.purchases[-1] == Purchase(name="Montañés", code="74e/1", veteran=True)
    assert (reading.nation, len(reading.purchases), reading.cost) == ("Spain", 5, Decimal("28.21"))
    assert reading.skipped == ["Hola", "Total: 28,21"]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("buy Rayo: 74e/9", (4, "ship-code-misspelt")),
        ("buy Diana: 40e/1", (4, "ship-name-taken")),
        ("buy Rayo", (4, "fleet-list-misshapen")),
        ("buy Rayo: 74e/1, elite", (4, "fleet-list-crew")),
        ("attack France: Diana", (4, "fleet-list-not-yet")),
        ("nation France", (4, "text-other-nation")),
        ("buy Rayo, Trueno: 74e/1", (4, "ship-code-full")),
        ("buy Rayo: 74e/1, veteran\nbuy Fama: 34e/1, veteran", (None, "purchase-veterans")),
    ],
)
def test_each_fault_is_named_with_its_line(line, fault):
    assert faults(read_fleet(FOUR + line, CATALOGUE, "Spain")) == [fault]


def test_without_a_nation_the_codes_must_tell_whose_fleet_it_is():
    assert read_fleet(FOUR, CATALOGUE).nation == "Spain"
    assert faults(read_fleet(FOUR + "buy Victory: 100i/1", CATALOGUE)) == [(None, "fleet-list-whose")]


def test_a_ship_may_be_named_like_a_nation_or_an_order():
    reading = read_fleet("España: 64e/1\nDefensa 64e/1\nbuy Nation: 64e/1", CATALOGUE)
    assert [purchase.name for purchase in reading.purchases] == ["España", "Defensa", "Nation"]


def test_a_list_with_no_ships_is_refused():
    assert faults(read_fleet("nation Spain", CATALOGUE)) == [(None, "purchase-empty")]


PRESENT = read_fleet(FOUR, CATALOGUE).purchases
KEPT = ["Santa Ana", "Monarca", "Bahama"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("cambia el Diana por un bergantin 16e/1", [*KEPT, "Cazador"]),
        ("swap Diana for Vivo: 16e/1", [*KEPT, "Vivo"]),
        ("Vivo 16e/1 instead of Diana", [*KEPT, "Vivo"]),
        ("remove Diana and add Vivo 16e/1", [*KEPT, "Vivo"]),
        ("add Vivo: 16e/1", [*KEPT, "Diana", "Vivo"]),
        ("añade también un 16e/1 llamado Vivo", [*KEPT, "Diana", "Vivo"]),
        ("+Vivo 16e/1", [*KEPT, "Diana", "Vivo"]),
        ("quita la Diana", KEPT),
        ("all except Diana and Bahama", KEPT[:2]),
        ("buy Vivo: 16e/1", ["Vivo"]),
        ("buy Sin Par: 16e/1", ["Sin Par"]),
    ],
)
def test_a_change_alters_the_present_list_and_a_list_replaces_it(text, names):
    reading = read_fleet(text, CATALOGUE, "Spain", PRESENT)
    assert (said(reading), [purchase.name for purchase in reading.purchases]) == ([], names)


@pytest.mark.parametrize(
    "text",
    [
        "swap Diana",
        "remove Victory",
        "a nice 16e/1",
        "Diana 40e/1 if you can",
        "what about a 16e/1?",
        "swap Victory for Vivo 16e/1",
    ],
)
def test_a_change_that_is_not_plain_is_refused(text):
    assert read_fleet(text, CATALOGUE, "Spain", PRESENT).problems
