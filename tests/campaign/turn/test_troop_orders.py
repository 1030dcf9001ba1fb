"""Recruiting, carrying, enlisting, disbanding and paying troops."""

from decimal import Decimal
from fractions import Fraction

import pytest

from rules.campaign.news import ashore
from rules.campaign.news.bulletin import Bulletin
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, Answers, Invasion
from tests.campaign.turn.builders import BRITAIN, SPAIN, War, faults, fleet, ship, warnings


def with_troops(men=1000, **state):
    return War(Spain=3, Britain=1).troops(SPAIN, METROPOLIS, men, **state)


def invading(men=1000):
    return with_troops().blockade(SPAIN, [1, 2], BRITAIN).troops(SPAIN, BRITAIN, men).troops(BRITAIN, GARRISON, 100)


def men(nation):
    return {place: army.men for place, army in nation.troops.items()}


def test_recruits_come_at_the_turns_end_and_are_paid_and_drilled_from_the_next():
    war = with_troops(0).defend(SPAIN, recruit=250).close()
    assert (war.income(SPAIN), war[SPAIN].army(METROPOLIS).strength) == ({"recruiting": -0.25, "rank": 1}, 250)
    assert (war.close().income(SPAIN)["wages"], war[SPAIN].army(METROPOLIS).strength) == (-0.25, 275)


def test_they_cannot_sail_in_the_turn_that_they_are_ordered():
    assert faults(with_troops(0).review(SPAIN, recruit=100, defence=fleet(1, carry=100))) == ["troops-too-few"]


@pytest.mark.parametrize(("rate", "berths"), [(1, 1500 - 900), (3, 920 - 600), (5, 400 - 300)])
def test_crew_and_troops_together_fill_a_share_of_the_hull_that_depends_on_the_decks(rate, berths):
    war = War(Spain=[ship(rate)], Britain=1).troops(SPAIN, METROPOLIS, 1000)
    assert faults(war.review(SPAIN, defence=fleet(1, troops={1: berths}))) == []
    assert faults(war.review(SPAIN, defence=fleet(1, troops={1: berths + 1}))) == ["dockyard-no-berths"]


def test_troops_go_wherever_there_are_berths_scouts_last_and_the_receipt_says_who_is_left():
    war = with_troops()
    assert war.review(SPAIN, defence=fleet(1, 2, 3, scouts=[1], carry=700)).orders.defence.troops == {
        1: 60,
        2: 320,
        3: 320,
    }
    review = war.review(SPAIN, defence=fleet(1, 2, carry="all"))
    assert warnings(review)["too-few-berths"] == {"men": 1000, "berths": 640, "left": 360}


def test_only_reinforcements_can_bring_troops_to_a_blockade():
    def attack(*ships, **orders):
        return invading().review(SPAIN, target=BRITAIN, attack=fleet(*ships, **orders))

    assert faults(attack(1, 3, troops={1: 10})) == ["troops-ship-blockading"]
    assert faults(attack(1, 2, carry=10)) == ["troops-no-reinforcements"]
    assert attack(1, 2, 3, carry=10).orders.attack.troops == {3: 10}


def test_a_blockaded_defence_fleet_cannot_fetch_troops():
    war = with_troops().blockade(BRITAIN, [1], SPAIN, port=[1])
    assert faults(war.review(SPAIN, defence=fleet(1, carry=10))) == ["troops-blockaded"]


def test_soldiers_become_crew_at_once_with_no_slot_and_their_quality_less_one():
    war = War(Spain=[ship(crew=100)], Britain=1).troops(SPAIN, METROPOLIS, 500, quality=Fraction(3, 2))
    review = war.review(SPAIN, enlist={1: 300}, target=BRITAIN, attack=fleet(1))
    assert (faults(review), review.cost, review.minor + review.serious) == ([], Decimal("1.2"), 0)
    assert review.nation.navy.ships[1].experience == Fraction(100 * 1 + 300 // 2, 400)


def test_they_must_be_where_the_ship_is():
    review = invading().review(SPAIN, enlist={1: 10, 3: 20}, target=BRITAIN, attack=fleet(1))
    assert men(review.nation) == {METROPOLIS: 980, BRITAIN: 990}
    war = with_troops().blockade(BRITAIN, [1], SPAIN, port=[1])
    assert faults(war.review(SPAIN, enlist={1: 10})) == ["troops-too-few"]


def test_soldiers_who_fill_a_blockading_ship_can_become_its_crew_since_they_take_no_more_room():
    def enlisting(men):
        aboard = {BRITAIN: Invasion(reembark="all")}
        return invading(420).review(SPAIN, invasions=aboard, enlist={1: men}, target=BRITAIN, attack=fleet(1, 2))

    nation = (review := enlisting(300)).nation
    assert (faults(review), nation.navy.ships[1].crew, nation.carried([1]), nation.carried([2])) == ([], 900, 20, 100)
    assert faults(enlisting(321)) == ["dockyard-no-berths"]


def test_an_army_re_embarks_within_the_berths_and_comes_home_in_the_ships_that_leave():
    review = invading().review(SPAIN, invasions={BRITAIN: Invasion(reembark="all")}, target=BRITAIN, attack=fleet(1))
    assert men(review.nation) == {METROPOLIS: 1320, AFLOAT: 320, BRITAIN: 360}
    assert warnings(review)["too-few-berths"]["left"] == 360


def test_sailors_ashore_may_be_recalled_or_made_soldiers_for_good():
    war = invading(0).attack(SPAIN, BRITAIN, [1, 2], abroad=Answers(sailors=200)).sail()
    recalled = war.review(SPAIN, invasions={BRITAIN: Invasion(recall_sailors=True, reembark="all")})
    assert (faults(recalled), recalled.nation.navy.ships[1].crew, recalled.nation.invaded) == ([], 600, [])
    assert war.review(SPAIN, convert=[BRITAIN]).nation.army(BRITAIN).soldiers.strength == 220
    assert warnings(war.review(SPAIN, target=BRITAIN, attack=fleet(1)))["sailors-left"]["ships"] == ["Spain 2"]


def test_part_of_an_army_may_be_disbanded_with_no_refund_and_invaders_may_surrender():
    war = invading().defend(SPAIN, disband={METROPOLIS: 400}, invasions={BRITAIN: Invasion(surrender=True)}).close()
    assert (men(war[SPAIN]), war.income(SPAIN)) == ({METROPOLIS: 600}, {"wages": Decimal("-0.6"), "rank": 1})
    assert (war.one(ashore.ArmySurrendered, BRITAIN).men, war.one(Bulletin).unrest) == (1000, (SPAIN,))


@pytest.mark.parametrize(
    ("orders", "rule"),
    [
        ({"disband": {METROPOLIS: 1001}}, "troops-too-few"),
        ({"disband": {GARRISON: "all"}}, "troops-too-few"),
        ({"convert": [METROPOLIS]}, "troops-no-sailors"),
        ({"recall_sailors": True}, "troops-no-sailors-to-recall"),
        ({"invasions": {BRITAIN: Invasion(reembark=1)}}, "troops-abandoned"),
        ({"invasions": {"France": Invasion(surrender=True)}}, "troops-no-invasion"),
        ({"invasions": {"France": Invasion(camp=1)}}, "troops-no-invasion"),
        ({"wages": {"France": 50}}, "troops-no-invasion"),
        ({"attack": fleet(carry=1)}, "troops-no-fleet"),
        ({"enlist": {1: 321}}, "dockyard-no-berths"),
        ({"recruit": 10_001}, "orders-too-dear"),
    ],
)
def test_an_order_to_the_troops_that_cannot_be_obeyed_is_refused(orders, rule):
    war = with_troops().troops(SPAIN, BRITAIN, 10)
    review = war.review(SPAIN, **orders)
    assert (faults(review), faults(war.review(SPAIN, **dict(review.accepted)))) == ([rule], [])


def pay(war, nation=SPAIN):
    return {e.place: (float(e.pay.paid), e.pay.deserted, e.pay.morale) for e in war.told(ashore.WagesPaid, nation)}


def test_wages_come_before_income_and_short_money_is_shared_in_proportion():
    war = with_troops(3000).troops(SPAIN, GARRISON, 1000).defend(SPAIN, counterspy=8).close()
    assert pay(war) == {METROPOLIS: (1.5, 150, 95), GARRISON: (0.5, 50, 95)}
    assert war[SPAIN].treasury == 1


def test_an_army_with_a_stated_share_is_paid_first():
    war = with_troops(3000).troops(SPAIN, GARRISON, 1000).defend(SPAIN, counterspy=9, wages={GARRISON: 100}).close()
    assert pay(war) == {METROPOLIS: (0, 300, 90), GARRISON: (1, 0, 100)}


def test_a_free_army_mutinies_on_a_die_above_its_morale():
    war = with_troops().defend(SPAIN, wages={METROPOLIS: 50}).close(10)
    assert (war.one(ashore.WagesPaid).pay.fate, war[SPAIN].troops, war.one(Bulletin).unrest) == (
        "mutinied",
        {},
        (SPAIN,),
    )


def test_no_pay_reaches_a_garrison_both_besieged_and_blockaded_and_its_surrender_gives_up_the_base():
    war = invading().sail(10)
    assert pay(war, BRITAIN) == {GARRISON: (0, 10, 90)}
    assert (war.one(ashore.BaseLost).how, war.income(SPAIN)["bases"]) == ("morale", 2)


def test_a_garrison_that_is_only_besieged_is_paid_while_the_abandoned_invaders_are_not_and_may_surrender():
    war = invading().defend(SPAIN).close(10)
    assert (pay(war, BRITAIN), pay(war)[BRITAIN]) == ({GARRISON: (0.1, 0, 100)}, (0, 100, 90))
    assert war.one(ashore.ArmySurrendered, BRITAIN).men == 900


def test_a_garrison_that_is_only_blockaded_is_paid():
    assert pay(invading(0).sail(), BRITAIN) == {GARRISON: (0.1, 0, 100)}
