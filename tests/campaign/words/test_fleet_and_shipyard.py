"""/fleet and /shipyard."""

from fractions import Fraction

import pytest

from presentation.campaign.fleet import fleet
from presentation.campaign.shipyard import shipyard
from rules.campaign.ships import Navy, Piece, Ship
from tests.campaign.turn.builders import BRITAIN, CATALOGUE, FRANCE, SPAIN, War, ship
from tests.campaign.words.reading import EN, ES, check_fits, check_reads_well
from tests.campaign.words.specimens import HOSTILE


def test_each_ship_shows_what_it_is_fit_for_and_why():
    ships = [ship(experience=Fraction(246, 100)), ship(masts_lost=1), ship(crew=199), ship(building=2)]
    lines = fleet(EN.plain, War(Spain=ships, France=1).view(SPAIN)).splitlines()
    assert lines[:2] == ["Spain · our navy in turn 1", "4 ships · Treasury 10 · Merchant capacity 100% · 1 base"]
    assert "  74e/1 · hull 4,000 · crew 600, veteran (2.46) · speed 5, turning 5 · room for 320" in lines
    assert [line for line in lines if "#" in line] == [
        "🟢 #1 Spain 1 (74)",
        "🟡 #2 Spain 2 (74) · −1 mast",
        "🔴 #3 Spain 3 (74) · below its minimum crew",
        "🔨 #4 Spain 4 (74) · 74e/1 · ready in 2 turns",
    ]


def test_a_ship_about_to_become_useless_is_warned_of():
    war = War({"wear": "as-written"}, Spain=[ship(speed_lost=2, turning_lost=1)], France=1)
    assert "⚠️ useless after this turn unless cleaned" in fleet(EN, war.view(SPAIN))


@pytest.mark.parametrize(
    ("t", "headings"),
    [
        (EN, ["Blockading the French base", "Locked in our port", "Awaiting orders", "🥁 Troops", "📦 Stores"]),
        (ES, ["Bloqueando la base francesa", "Bloqueados en nuestro puerto", "A la espera de órdenes", "🥁 Tropas"]),
    ],
    ids=["en", "es"],
)
def test_ships_are_listed_where_they_are_with_the_troops_and_stores(t, headings):
    war = War(Spain=3, France=1, Britain=3).blockade(SPAIN, [1], FRANCE).blockade(BRITAIN, [1], SPAIN, port=[2])
    war.troops(SPAIN, FRANCE, 1000).troops(BRITAIN, SPAIN, 777)
    war[SPAIN].navy.ships[3].name = HOSTILE
    war[SPAIN].navy.stores.add_guns(1, 24, Piece.HOWITZER)
    text = fleet(t, war.view(SPAIN))
    check_reads_well(text)
    assert [part.split("\n")[0].strip("*") for part in text.split("\n\n")][1 : len(headings) + 1] == headings
    assert "777" not in text, "the besiegers' number is not known"


def test_the_shipyard_gives_each_price_and_how_many_are_held():
    design, navy = CATALOGUE.design(SPAIN, "74e/1"), Navy(nation=SPAIN)
    navy.add(Ship.new(design, "Montañés"))
    navy.take_prize(Ship.new(design, "Bahama"))
    text = shipyard(EN.plain, CATALOGUE, SPAIN, navy)
    assert "74e/1 · 5.64 pts · we have 1\n  hull 4,300 · firepower 1,340 (28×24, 30×18, 16×8)" in text
    assert "4 decks · only 1" in text


def test_the_shipyard_leaves_out_the_barred_design_and_says_which_count_as_one():
    text = shipyard(EN, CATALOGUE, BRITAIN)
    assert "100i/3" not in text
    assert text.count("counts as 74i/1") == 2


@pytest.mark.parametrize("t", [EN, ES], ids=["en", "es"])
def test_every_nations_shipyard_takes_two_messages_at_most(t):
    for nation in CATALOGUE.nations:
        check_reads_well(shipyard(t, CATALOGUE, nation))
        assert len(check_fits(shipyard(t, CATALOGUE, nation))) <= 2
