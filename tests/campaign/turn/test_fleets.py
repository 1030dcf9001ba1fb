"""Who may sail in which fleet."""

import pytest

from rules.campaign import commands
from rules.campaign.dockyard import Clean, Repair
from rules.campaign.news import home, sea
from rules.campaign.orders import Fleet
from rules.refusals import Refusal
from tests.campaign.turn.builders import BRITAIN, SPAIN, War, faults, first, fleet, names, ship


def attacking(*ships, **orders):
    war = War(Spain=list(ships), Britain=1)
    return war.review(SPAIN, target=BRITAIN, attack=fleet(*first(len(ships)), **orders))


def test_a_first_and_a_second_rate_need_four_escorts_between_them():
    (fault,) = attacking(ship(1), ship(2), ship(), ship(), ship()).faults
    assert (fault.about, fault.reason.rule) == (("attack",), "fleet-escorts")
    assert fault.reason.facts == {"needed": 4, "escorts": 3}


@pytest.mark.parametrize(
    ("rates", "expected"),
    [
        ([1, 3, 3, 4], []),
        ([1, 3, 3], ["fleet-escorts"]),
        ([1, 2, 3, 3, 4, 4], []),
        ([2, 4], []),
        ([2, 2, 3], ["fleet-escorts"]),
        ([2, 3, 5, 6], []),
        ([3, 5, 6], ["fleet-auxiliaries"]),
        ([4], []),
    ],
)
def test_an_attack_fleet_obeys_the_rules_of_composition(rates, expected):
    assert faults(attacking(*map(ship, rates))) == expected


def test_a_defence_fleet_has_no_rules_of_composition():
    assert faults(War(Spain=[ship(1), ship(5), ship(6)], Britain=1).review(SPAIN, defence=fleet(1, 2, 3))) == []


def test_a_relief_fleet_obeys_them_too():
    war = War(Spain=[ship(1), ship()], Britain=1).blockade(BRITAIN, [1], SPAIN)
    assert faults(war.review(SPAIN, relief=fleet(1, 2))) == ["fleet-escorts"]


@pytest.mark.parametrize(
    ("state", "attacks", "defends"),
    [
        ({"hull": 2}, True, True),
        ({"hull": 1}, False, False),
        ({"masts_lost": 1}, False, True),
        ({"topgallants_lost": 3}, True, True),
        ({"crew": 200}, True, True),
        ({"crew": 199}, False, False),
        ({"building": 1}, False, False),
    ],
)
def test_damage_and_want_of_men_keep_a_ship_out_of_a_fleet(state, attacks, defends):
    assert faults(attacking(ship(), ship(**state))) == ([] if attacks else ["fleet-ship-unfit"])
    war = War(Spain=[ship(**state)], Britain=1)
    assert faults(war.review(SPAIN, defence=fleet(1))) == ([] if defends else ["fleet-ship-unfit"])


def test_a_light_repair_is_ready_to_attack_a_medium_one_to_defend_and_a_serious_one_for_neither():
    war = War(Spain=3, Britain=1)
    works = [Repair(ship=1, enlist=25), Repair(ship=2, enlist=50), Repair(ship=3, enlist=75)]
    review = war.review(SPAIN, works=works, target=BRITAIN, attack=Fleet(rest=True), defence=Fleet(rest=True))
    assert (review.orders.attack.ships, review.orders.defence.ships) == ((1,), (2,))
    assert names(review.in_metropolis) == ["Spain 3"]
    assert (review.minor, review.serious) == (2, 1)


def test_the_rest_takes_only_the_ships_that_keep_an_attack_legal_and_leaves_the_others_to_defend():
    war = War(Spain=[ship(1), ship(), ship(5), ship(5)], Britain=1)
    review = war.review(SPAIN, target=BRITAIN, attack=Fleet(rest=True), defence=Fleet(rest=True))
    assert (faults(review), review.orders.attack.ships, review.orders.defence.ships) == ([], (2, 3), (1, 4))


@pytest.mark.parametrize(
    ("orders", "rule"),
    [
        ({"target": SPAIN, "attack": fleet(1)}, "fleet-target-self"),
        ({"target": "Atlantis", "attack": fleet(1)}, "campaign-nation-absent"),
        ({"target": BRITAIN}, "fleet-empty"),
        ({"attack": fleet(1)}, "fleet-no-target"),
        ({"target": BRITAIN, "attack": fleet(1), "defence": fleet(1)}, "fleet-ship-twice"),
        ({"defence": fleet(99)}, "orders-ship-gone"),
        ({"relief": fleet(1)}, "fleet-no-relief"),
        ({"defence": fleet(1), "sortie": True}, "fleet-no-sortie"),
        ({"defence": fleet(1, 2, scouts=[1])}, "fleet-too-many-scouts"),
        ({"defence": fleet(*first(8), scouts=[1, 2, 3])}, "fleet-too-many-scouts"),
        ({"defence": fleet(1, 2, 3, scouts=[4])}, "fleet-ship-elsewhere"),
        ({"defence": fleet(*first(8), divisions={"Van": (1, 2, 3)})}, "fleet-division-small"),
        ({"defence": fleet(*first(4), divisions={"Van": (1, 2, 3, 5)})}, "fleet-ship-elsewhere"),
        ({"defence": fleet(*first(8), divisions={"Van": (1, 2, 3, 4), "Rear": (4, 5, 6, 7)})}, "fleet-division-twice"),
        ({"players": {1: "x" * 101}}, "orders-note-too-long"),
    ],
)
def test_a_fleet_that_breaks_a_rule_is_refused_and_nothing_is_saved(orders, rule):
    war = War(Spain=8, Britain=1)
    review = war.review(SPAIN, **orders)
    assert faults(review) == [rule]
    assert faults(war.review(SPAIN, **dict(review.accepted))) == []
    with pytest.raises(Refusal, match=rule):
        war.order(SPAIN, **orders)
    assert war[SPAIN].orders is None


def test_one_ship_in_three_may_scout_and_divisions_have_four():
    defence = fleet(*first(8), scouts=[1, 2], divisions={"Van": (1, 2, 3, 4), "Rear": (5, 6, 7, 8)})
    assert faults(War(Spain=8, Britain=1).review(SPAIN, defence=defence)) == []


def test_a_blockade_freezes_the_defence_fleet_and_leaves_the_metropolis_free():
    war = War(Spain=4, Britain=2).blockade(BRITAIN, [1, 2], SPAIN, port=[1, 2])
    assert war.review(SPAIN).orders.defence.ships == (1, 2)
    assert faults(war.review(SPAIN, defence=fleet(3))) == ["fleet-frozen"]
    assert faults(war.review(SPAIN, relief=fleet(1, 3))) == ["fleet-locked-in"]
    assert faults(war.review(SPAIN, relief=fleet(3), target=BRITAIN, attack=fleet(4))) == []
    assert faults(war.review(SPAIN, works=[Clean(ship=1)])) == ["dockyard-blockaded"]


def test_a_ship_is_repaired_only_if_it_leaves_its_blockade():
    war = War(Spain=2, Britain=2).blockade(BRITAIN, [1, 2], SPAIN)
    works = [Repair(ship=1, enlist=25)]
    assert faults(war.review(BRITAIN, target=SPAIN, attack=fleet(1, 2), works=works)) == ["dockyard-blockading"]
    assert faults(war.review(BRITAIN, target=SPAIN, attack=fleet(2), works=works)) == []


def test_an_order_that_is_spoilt_by_dropping_another_is_dropped_too():
    war = War(Spain=2, Britain=2).blockade(BRITAIN, [1, 2], SPAIN).blockade(SPAIN, [1], BRITAIN)
    works = [Clean(ship=9), Repair(ship=1, enlist=25)]
    review = war.review(BRITAIN, target=SPAIN, attack=Fleet(rest=True), defence=fleet(1), works=works)
    assert [fault.about for fault in review.faults] == [("works", 0), ("defence", "ships", 1), ("works", 1)]
    assert (review.cost, faults(war.review(BRITAIN, **dict(review.accepted)))) == (0, [])


def test_a_fleet_sails_without_a_ship_made_unfit_and_drops_only_the_last_great_ship_that_it_cannot_escort():
    war = War(Spain=[ship(2), ship(2), ship(), ship(), ship(5)], Britain=1).attack(SPAIN, BRITAIN, first(5))
    war.do(commands.EditShip(SPAIN, 3, {"hull": 1}, "Fire")).close()
    assert [event.refusal.rule for event in war.told(home.OrderDropped)] == ["fleet-ship-unfit", "fleet-escorts"]
    attack, defence = war.told(sea.FleetSailed, SPAIN)
    assert (names(attack.ships), names(defence.ships)) == (["Spain 1", "Spain 4", "Spain 5"], ["Spain 2"])


def test_a_fleet_told_not_to_sail_short_stays_at_home():
    war = War(Spain=3, Britain=1).attack(SPAIN, BRITAIN, fleet(1, 2, sail_short=False))
    war.do(commands.EditShip(SPAIN, 2, {"masts_lost": 1}, "Gale")).close()
    assert war.one(sea.FleetSailed, SPAIN).role == "defence"
    assert war.told(home.OrderDropped)[-1].rule == "fleet-kept-home"
