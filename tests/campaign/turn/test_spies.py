"""Spies and counter-espionage."""

from decimal import Decimal

import pytest

from rules.campaign.battle import ShipReport
from rules.campaign.dockyard import Build, Clean
from rules.campaign.news import home, sea
from tests.campaign.turn.builders import BRITAIN, FRANCE, NETHERLANDS, SPAIN, War, faults, fleet, lost, names, ship


def spying_on_spain(counterspy, **rings):
    war = War(Spain=1, Britain=1, France=1, Netherlands=1).defend(SPAIN, counterspy=counterspy)
    for sender, funds in rings.items():
        war.defend(sender, spies={SPAIN: funds})
    return war.close()


def told(war, event):
    return {one.nation for one in war.told(event)}


def test_three_tenths_catch_rings_of_one_and_two_and_the_third_reports():
    war = spying_on_spain("0.3", Netherlands="0.3", France="0.2", Britain="0.1")
    assert war.one(home.SpiesCaught, SPAIN).senders == (BRITAIN, FRANCE)
    assert (told(war, home.SpiesLost), told(war, home.SpiesReported)) == ({BRITAIN, FRANCE}, {NETHERLANDS})


def test_a_ring_that_is_only_partly_covered_reports_unnoticed():
    war = spying_on_spain("0.199", Britain="0.2")
    assert (war.one(home.SpiesCaught).senders, told(war, home.SpiesReported)) == ((), {BRITAIN})


@pytest.mark.parametrize("senders", [(BRITAIN, FRANCE), (FRANCE, BRITAIN)])
def test_of_equal_rings_the_latest_senders_is_caught(senders):
    assert told(spying_on_spain("0.3", **dict.fromkeys(senders, "0.2")), home.SpiesLost) == {senders[1]}


def test_all_the_funds_are_spent_and_none_carry_over():
    war = spying_on_spain(2, Britain="0.1")
    assert war[SPAIN].treasury == 9
    assert told(war.defend(BRITAIN, spies={SPAIN: "0.1"}).close(), home.SpiesReported) == {BRITAIN}


def test_a_report_has_the_turns_fleets_losses_and_prizes_every_ship_and_the_nations_figures():
    war = War(Spain=5, Britain=3, France=1).defend(FRANCE, spies={SPAIN: "0.1"})
    works = [Clean(ship=5, copper=True), Build(name="Rayo", code="74e/1")]
    war.attack(SPAIN, BRITAIN, [1, 2, 3], defence=fleet(4), works=works).sail()
    hit = [ShipReport(nation=SPAIN, ship=2, hull=100)]
    war.report(SPAIN, None, lost(SPAIN, 1) + hit + lost(BRITAIN, 3, fate="captured"))
    report = war.one(home.SpiesReported, FRANCE)
    assert (names(report.attack), names(report.defence)) == (["Spain 1", "Spain 2", "Spain 3"], ["Spain 4"])
    assert [(loss.ship.name, loss.fate) for loss in report.lost] == [("Spain 1", "sunk")]
    assert (names(report.prizes), names(report.damaged)) == (["Britain 3"], ["Spain 2"])
    assert [(ship.name, ship.guns, ship.status) for ship in report.ships[2:]] == [
        ("Spain 4", 74, "afloat"),
        ("Spain 5", 74, "repairing"),
        ("Rayo", 74, "building"),
        ("Britain 3", 74, "afloat"),
    ]
    assert (report.treasury, report.capacity, report.bases) == (Decimal("5.16"), 100, 1)  # 10 - 0.2 - 5.64 + 1
    assert dict(war[FRANCE].intelligence[SPAIN]) == {"turn": 1, "attack": 3, "defence": 1, "ships": 6, "bases": 1}


@pytest.mark.parametrize("harm", ["crippled", "red", "rigging"])
def test_a_ship_reported_hit_without_a_figure_is_known_to_be_damaged(harm):
    war = War(Spain=[ship(rigging_damaged=True)] * 2, Britain=2, France=1).defend(FRANCE, spies={SPAIN: "0.1"})
    war.attack(SPAIN, BRITAIN, [1, 2]).sail().report(SPAIN, None, [ShipReport(nation=SPAIN, ship=2, **{harm: True})])
    assert names(war.one(home.SpiesReported, FRANCE).damaged) == ["Spain 2"]
    assert [seen.damaged for seen in war.one(sea.BattleFought, BRITAIN).enemy_ships] == [False, True]


@pytest.mark.parametrize(
    ("orders", "rule"),
    [
        ({"spies": {BRITAIN: "0.099"}}, "spies-too-little"),
        ({"counterspy": "-1"}, "spies-too-little"),
        ({"spies": {BRITAIN: "0.1001"}}, "points-too-fine"),
        ({"spies": {SPAIN: 1}}, "spies-self"),
        ({"spies": {FRANCE: 1}}, "campaign-nation-absent"),
        ({"spies": {BRITAIN: 6}, "counterspy": "4.001"}, "orders-too-dear"),
        ({"counterspy": "1e500"}, "orders-too-dear"),
    ],
)
def test_spying_is_refused_when_it_breaks_a_rule(orders, rule):
    assert faults(War(Spain=1, Britain=1).review(SPAIN, **orders)) == [rule]
