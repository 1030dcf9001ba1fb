import pytest

from rules.campaign.ships import Slot, Wear, age_ships, forecast, wear_warnings
from rules.campaign.ships.wear import lose_navigability
from tests.campaign.ships.builders import navy, ship


def life(one, turns, wear=Wear.AS_WRITTEN, idle=False):
    """Speed and turning lost at the start of turns 2, 3 and so on; None once the ship is gone."""
    fleet, losses = navy(one), []
    for _ in range(turns):
        age_ships(fleet, [1] if idle else [], wear)
        left = fleet.ships.get(1)
        losses.append(left and (left.speed_lost, left.turning_lost))
    return losses


def test_a_starting_ship_loses_a_point_as_turn_three_begins_and_then_one_a_turn():
    assert life(ship(), 7) == [(0, 0), (1, 0), (1, 1), (2, 1), (2, 2), (3, 2), None]


def test_an_idle_or_blockaded_ship_lives_each_turn_twice():
    assert life(ship(), 4, idle=True) == [(1, 0), (2, 1), (3, 2), None]


def test_a_ship_under_repair_is_not_idle():
    assert life(ship(slot=Slot.LIGHT), 1, idle=True) == [(0, 0)]


def test_a_ship_on_the_stocks_does_not_wear():
    assert life(ship(building=2), 3, idle=True) == [(0, 0)] * 3


def test_a_ship_already_reduced_by_damage_loses_a_point_each_turn_however_clean():
    assert life(ship(speed_lost=1), 2) == [(1, 1), (2, 1)]


def test_slow_wear_takes_a_point_every_second_turn():
    assert life(ship(), 5, Wear.SLOW) == [(0, 0), (1, 0), (1, 0), (1, 1), (1, 1)]


def test_wear_can_be_turned_off():
    assert life(ship(), 9, Wear.OFF, idle=True) == [(0, 0)] * 9


@pytest.mark.parametrize(
    ("code", "changes", "after"),
    [("74e/1", {}, (4, 5)), ("74f/1", {}, (5, 5)), ("74i/1", {}, (5, 5)), ("74i/1", {"coppered": True}, (5, 6))],
)
def test_the_point_comes_from_speed_unless_the_ship_now_turns_better(code, changes, after):
    worn = ship(code, **changes)
    lose_navigability(worn)
    assert (worn.speed, worn.turning) == after


def test_two_points_lost_of_each_make_a_ship_useless_and_its_hull_0_1():
    fleet = navy(ship(speed_lost=2, turning_lost=1))
    [worn] = age_ships(fleet, [], Wear.AS_WRITTEN)
    assert (worn.decay, fleet.ships[1].hull, fleet.ships[1].can_defend) == ("useless", 1, False)


def test_three_points_lost_of_each_destroy_it():
    fleet = navy(ship(speed_lost=3, turning_lost=2))
    [worn] = age_ships(fleet, [], Wear.AS_WRITTEN)
    assert (worn.decay, fleet.ships) == ("destroyed", {})


def test_both_penalties_must_reach_the_threshold():
    assert ship(speed_lost=4, turning_lost=1).can_attack


def test_a_captain_is_warned_a_turn_ahead_and_the_warning_changes_nothing():
    fleet = navy(ship(speed_lost=1), ship(speed_lost=2, turning_lost=1), ship(speed_lost=2, turning_lost=2, hull=1))
    before = fleet.model_copy(deep=True)
    warned = [(worn.ship.id, worn.decay) for worn in wear_warnings(fleet, Wear.AS_WRITTEN)]
    assert warned == [(2, "useless"), (3, "destroyed")]
    assert forecast(fleet.ships[1], Wear.AS_WRITTEN) == "slower"
    assert fleet == before


def test_the_new_turn_frees_the_dockyards_slots():
    fleet = navy(ship(slot=Slot.SERIOUS, regunned=True))
    age_ships(fleet, [], Wear.OFF)
    assert (fleet.ships[1].can_attack, fleet.ships[1].regunned) == (True, False)
