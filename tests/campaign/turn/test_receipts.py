"""Warnings, default orders, the template's orders and the legal options."""

from decimal import Decimal

from rules.campaign import Orders, carried_over, default_orders, options
from rules.campaign.battle import Attitude
from rules.campaign.dockyard import Clean, MoveGuns, PayOff, Repair
from rules.campaign.land import Plan
from rules.campaign.orders import GARRISON, METROPOLIS, Answers, Fleet, Invasion
from tests.campaign.turn.builders import BRITAIN, CATALOGUE, FRANCE, SPAIN, War, faults, fleet, names, ship, warnings

REST = Fleet(rest=True)


def garrisoned(ships=3, **settings):
    return War(settings, Spain=ships, Britain=3, France=1).troops(SPAIN, GARRISON, 500)


def test_a_receipt_gives_the_cost_what_is_left_the_slots_and_the_ships_in_the_metropolis():
    war = garrisoned(4)
    before = war.state.model_dump_json()
    works = [Clean(ship=2, copper=True), Repair(ship=1, enlist=25), PayOff(ship=4)]
    review = war.review(SPAIN, defence=fleet(1), works=works, spies={BRITAIN: "0.2", FRANCE: "0.1"}, recruit=1000)
    assert review.costs == {"dockyard": Decimal("0.3"), "recruiting": 1, "spies": Decimal("0.3")}
    assert (review.cost, review.treasury_left, review.wages) == (Decimal("1.6"), Decimal("8.4"), Decimal("0.5"))
    assert (review.serious, review.minor, names(review.in_metropolis)) == (1, 2, ["Spain 2", "Spain 3"])
    assert war.state.model_dump_json() == before


def test_every_fault_is_reported_with_the_order_that_it_concerns():
    review = garrisoned().review(SPAIN, defence=fleet(1, 9), works=[Clean(ship=1), Clean(ship=1)], spies={SPAIN: 1})
    assert [fault.about for fault in review.faults] == [("works", 1), ("defence", "ships", 9), ("spies", SPAIN)]
    assert review.accepted == Orders(defence=fleet(1), works=[Clean(ship=1)])


def test_sound_orders_draw_no_warning():
    assert warnings(garrisoned().review(SPAIN, defence=REST)) == {}


def test_a_base_left_without_ships_or_without_a_garrison_draws_one():
    assert set(warnings(garrisoned().review(SPAIN))) == {"base-empty"}
    assert set(warnings(garrisoned().review(BRITAIN, defence=REST))) == {"no-garrison"}


def test_so_do_orders_that_risk_more_than_they_seem_to():
    def warned(**orders):
        return set(warnings(garrisoned().troops(SPAIN, METROPOLIS, 10).review(SPAIN, **{"defence": REST} | orders)))

    attack = {"target": BRITAIN, "attack": fleet(1)}
    assert warned(defence=fleet(1, carry=1)) == {"defence-at-sea"}
    assert warned(home=Answers(surrender=True)) == {"surrender"}
    assert warned(invasions={BRITAIN: Invasion(assault=Plan())}, **attack) == {"assault-without-men"}
    assert warned(works=[MoveGuns(count=2, calibre=8, source=1)], **attack) == {"regunned"}


def test_spending_the_wages_is_allowed_with_a_warning():
    review = garrisoned().review(SPAIN, defence=REST, counterspy="9.8")
    assert (faults(review), warnings(review)) == ([], {"unpaid": {"due": Decimal("0.5"), "paid": Decimal("0.2")}})


def test_leaving_a_blockade_warns_of_the_army_that_it_abandons():
    review = garrisoned().blockade(SPAIN, [1], BRITAIN).troops(SPAIN, BRITAIN, 700).review(SPAIN, defence=REST)
    assert (warnings(review)["blockade-lapses"]["men"], "cut-off" in warnings(review)) == (700, True)
    assert review.wages == Decimal("0.5")


def test_a_ship_about_to_wear_out_draws_a_warning_until_it_is_cleaned():
    war = garrisoned([ship(speed_lost=2, turning_lost=1), ship(speed_lost=3, turning_lost=2)], wear="as-written")
    found = warnings(war.review(SPAIN, defence=REST))
    assert (found["will-be-useless"]["ships"], found["will-be-destroyed"]["ships"]) == (["Spain 1"], ["Spain 2"])
    assert set(warnings(war.review(SPAIN, **dict(carried_over(war.view(SPAIN), CATALOGUE))))) <= {"base-empty"}


def test_silence_keeps_a_blockade_with_its_fit_ships_and_sends_the_rest_to_defend():
    war = garrisoned([ship(), ship(masts_lost=1), ship()]).blockade(SPAIN, [1, 2], BRITAIN)
    orders = default_orders(war.view(SPAIN), CATALOGUE)
    assert (orders.target, orders.attack, orders.defence) == (BRITAIN, fleet(1), REST)
    assert war.review(SPAIN, **dict(orders)).orders.defence.ships == (2, 3)


def test_the_template_carries_over_standing_arrangements_but_not_recruits_or_a_failed_attack():
    defence = Fleet(rest=True, scouts=[2], leeward=Attitude.AWAY)
    war = garrisoned(4).attack(SPAIN, BRITAIN, [1], defence=defence, spies={FRANCE: "0.2"}, recruit=100).sail()
    orders = carried_over(war.view(SPAIN), CATALOGUE)
    assert orders == Orders(defence=defence, spies={FRANCE: "0.2"}, works=[Repair(ship=1, rigging=True)])


def test_it_leaves_out_spies_that_would_eat_the_wages():
    war = garrisoned().defend(SPAIN, counterspy="5.2").close()
    assert (war[SPAIN].treasury, carried_over(war.view(SPAIN), CATALOGUE).counterspy) == (Decimal("5.3"), 0)


def test_the_options_follow_damage_and_blockades():
    war = garrisoned([ship(), ship(), ship(masts_lost=1), ship(hull=0)]).blockade(BRITAIN, [1], SPAIN, port=[1])
    offered = options(war.view(SPAIN), CATALOGUE)
    assert (offered.can_attack, offered.can_defend, offered.yard.funds) == ((2,), (1,), Decimal("9.5"))
    assert (war.view(SPAIN).rivals, war[SPAIN].blockaded) == ((BRITAIN, FRANCE), True)
    assert options(war.view(BRITAIN), CATALOGUE).blockading == (1,)
