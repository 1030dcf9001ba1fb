"""What becomes of a nation that sends nothing, and of every base during a truce."""

from fractions import Fraction

import pytest

from rules.campaign import Campaign, apply, carried_over, commands, default_orders
from rules.campaign.dockyard import Clean, MoveMen, Repair
from rules.campaign.encounters import Question
from rules.campaign.news import ashore
from rules.campaign.orders import GARRISON, METROPOLIS, Answers
from rules.campaign.ships import Wear
from rules.dice import Dice
from rules.refusals import Refusal
from tests.campaign.turn.builders import BRITAIN, CATALOGUE, SPAIN, War, first, fleet, ship, warnings


def test_a_navy_that_gets_no_orders_is_still_whole_and_seaworthy_after_twelve_turns():
    state, dice = Campaign(), Dice("absent")
    for command in (commands.EnterNation(SPAIN), commands.EnterNation(BRITAIN), commands.Start()):
        state, _ = apply(state, command, dice, CATALOGUE)
    began = {name: set(nation.navy.ships) for name, nation in state.nations.items()}
    while state.turn <= 12:
        state, _ = apply(state, commands.Close(state.decision), dice, CATALOGUE)
    for name, nation in state.nations.items():
        assert ({one.id for one in nation.navy.ships.values() if one.can_attack}, nation.missed) == (began[name], 12)


def test_the_repairs_made_for_it_leave_its_troops_their_pay():
    war = War(Spain=[ship(hull=2000), ship(hull=2000)], Britain=1).troops(SPAIN, GARRISON, 8500)
    # Each hull costs 2,000 ÷ 2,000 = 1, and the wages are 8.5 of its 10 points.
    assert default_orders(war.view(SPAIN), CATALOGUE).works == (Repair(ship=1, hull=True),)


def test_a_blockader_that_is_about_to_be_useless_comes_home_to_be_cleaned():
    war = War({"wear": Wear.AS_WRITTEN}, Spain=[ship(), ship(speed_lost=2, turning_lost=1)], Britain=1)
    orders = default_orders(war.blockade(SPAIN, (1, 2), BRITAIN).view(SPAIN), CATALOGUE)
    assert (orders.attack.ships, orders.works) == ((1,), (Clean(ship=2, copper=True),))


def test_saying_ready_or_sending_orders_ends_a_run_of_missed_turns():
    war = War(Spain=1, Britain=1).sail()
    war.do(commands.Ready(SPAIN, war.state.decision)).sail()
    assert (war[SPAIN].missed, war[BRITAIN].missed) == (0, 2)
    assert war.order(BRITAIN).sail()[BRITAIN].missed == 0


@pytest.mark.parametrize(("others", "donors"), [([], []), ([ship()], [4])])
def test_prizes_are_not_manned_from_a_flagship_or_from_veterans(others, donors):
    war = War(Spain=[ship(1), ship(experience=Fraction(2)), ship(crew=0, prize=True), *others], Britain=1)
    works = carried_over(war.view(SPAIN), CATALOGUE).works
    assert [work.source for work in works if isinstance(work, MoveMen)] == donors


def test_no_base_falls_until_the_truce_is_over():
    war = War({"truce": 2}, Spain=4, Britain=1).troops(SPAIN, METROPOLIS, 500)
    landing = {"abroad": Answers(sailors="all", land=True)}
    assert warnings(war.review(SPAIN, target=BRITAIN, attack=fleet(1), **landing))["truce"] == {"turns": 2}
    for carry in (500, 0):
        war.attack(SPAIN, BRITAIN, fleet(*first(4), carry=carry), **landing).order(
            BRITAIN, home=Answers(surrender=True)
        )
        assert (war.sail()[SPAIN].bases, war[BRITAIN].blockaded, war.told(ashore.TroopsLanded)) == (1, True, [])
    assert war.attack(SPAIN, BRITAIN, first(4), **landing).sail()[SPAIN].bases == 2


def test_a_council_under_truce_is_asked_nothing_about_the_shore():
    war = War({"truce": 1}, Spain=4, Britain=4).attack(SPAIN, BRITAIN, first(4)).close()
    assert not {Question.SURRENDER, Question.SAILORS, Question.PLAN} & set(war.view(BRITAIN).councils[0].questions)
    with pytest.raises(Refusal, match="truce"):
        war.answer(BRITAIN, surrender=True)
