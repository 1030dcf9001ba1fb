from decimal import Decimal

from rules.campaign.dockyard import Build, Clean, PayOff
from rules.campaign.ships import Piece
from tests.campaign.dockyard.builders import begin, end_turn, refusals
from tests.campaign.ships.builders import CATALOGUE, navy, ship

RAYO = Build(name="Rayo", code="74e/1")


def test_a_ship_ordered_on_turn_one_is_paid_at_once_and_sails_on_turn_three_with_novices():
    fleet = navy()
    assert begin(fleet, RAYO).cost == Decimal("5.64")
    assert not end_turn(fleet, idle=[1]).launched
    assert not fleet.ships[1].can_defend
    assert [launched.name for launched in end_turn(fleet, idle=[1]).launched] == ["Rayo"]
    rayo = fleet.ships[1]
    assert (rayo.can_attack, rayo.crew, rayo.quality) == (True, 715, "novice")


def test_a_new_ship_wears_as_a_starting_one_does_from_its_first_turn_at_sea():
    fleet, speeds = navy(), []
    begin(fleet, RAYO)
    for _ in range(4):
        end_turn(fleet)
        speeds.append(fleet.ships[1].speed)
    assert speeds == [5, 5, 5, 4]


def test_ships_held_and_building_count_towards_three_of_a_code():
    assert refusals(navy(ship(), ship(building=1)), RAYO, Build(name="Trueno", code="74e/1")) == ["ship-code-full"]


def test_a_ship_paid_off_makes_room_in_its_code():
    assert refusals(navy(*[ship()] * 3), RAYO, PayOff(ship=1)) == []


def test_prizes_do_not_count_and_their_designs_cannot_be_built():
    fleet = navy(*[ship("74f/1", prize=True)] * 3)
    assert refusals(fleet, RAYO, Build(name="Pluton", code="74f/1")) == ["ship-code-misspelt"]


def test_the_limit_lifts_for_building_too_but_never_for_a_second_trinidad():
    line = [design for design in CATALOGUE.of("Spain") if design.of_the_line]
    fleet = navy(*(ship(design.code) for design in line for _ in range(design.limit or 3)))
    assert refusals(fleet, RAYO, Build(name="Segunda", code="136e")) == ["ship-code-own-limit"]


def test_a_lost_trinidad_may_be_built_again():
    assert refusals(navy(), Build(name="Santísima Trinidad", code="136e")) == []


def test_a_new_ship_needs_a_name_of_its_own():
    assert refusals(navy(ship(name="RAYO")), RAYO) == ["ship-name-taken"]


def test_a_ship_on_the_stocks_cannot_be_worked_on():
    assert refusals(navy(ship(building=1)), Clean(ship=1)) == ["dockyard-still-building"]


def test_paying_off_is_a_transfer_of_all_men_and_guns_to_the_port_with_no_refund():
    fleet = navy(ship())
    begun = begin(fleet, PayOff(ship=1))
    assert (begun.cost, begun.minor, fleet.ships, fleet.stores.men, fleet.stores.experience) == (0, 1, {}, 715, 1)
    assert [fleet.stores.held(calibre, Piece.GUN) for calibre in (24, 18, 8)] == [28, 30, 16]
