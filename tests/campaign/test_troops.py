from decimal import Decimal
from fractions import Fraction

import pytest

from rules.campaign.land import (
    Army,
    Situation,
    Unit,
    enlisting_cost,
    mix,
    pay_day,
    recruiting_cost,
    share_wages,
    wages_due,
)
from tests.dice import rolling

THOUSAND = Army(soldiers=Unit(men=1000))


def paid(army, offered, *rolls, situation=Situation.FREE):
    with rolling(*rolls) as dice:
        return pay_day(army, Decimal(offered), situation, dice, "test")


def test_a_hundred_soldiers_cost_a_tenth_to_recruit_and_a_tenth_a_turn():
    assert recruiting_cost(100) == wages_due(Army(soldiers=Unit(men=100))) == Decimal("0.1")
    assert recruiting_cost(137) == Decimal("0.137")


def test_twenty_five_soldiers_become_crew_for_a_tenth_at_their_quality_less_one():
    assert enlisting_cost(25) == Decimal("0.1")
    assert Unit(men=25, quality=Fraction("2.3")).experience == Fraction("1.3")


def test_recruits_start_at_quality_one_and_gain_a_tenth_a_turn_without_limit():
    army = THOUSAND
    assert army.soldiers.quality == 1
    for _ in range(30):
        army = army.trained()
    assert army.soldiers.quality == 4


def test_strength_is_men_times_morale_times_quality():
    assert Unit(men=1000, morale=80, quality=Fraction("1.5")).strength == 1200


def test_sailors_ashore_have_one_plus_a_tenth_of_their_experience_and_take_it_back_aboard():
    army = Army().joined_by(Unit.landed(7, 200, Fraction("2.46"))).trained()
    (party,), left = army.recall(7)
    assert (party.quality, party.experience, party.men, left.men) == (Fraction("1.246"), Fraction("2.46"), 200, 0)


def test_units_mix_by_weighted_means():
    assert mix(Unit(men=300, quality=2, morale=60), Unit(men=100)) == Unit(men=400, quality=Fraction("1.75"), morale=70)


def test_converted_sailors_are_soldiers_and_draw_wages():
    army = THOUSAND.joined_by(Unit.landed(7, 1000, Fraction(2)))
    assert wages_due(army) == 1
    assert army.converted() == Army(soldiers=Unit(men=2000, quality=Fraction("1.1")))
    assert wages_due(army.converted()) == 2


def test_part_of_a_unit_can_be_detached_but_never_more_than_it_has():
    assert [part.men for part in THOUSAND.detach(300)] == [300, 700]
    assert [part.men for part in THOUSAND.detach(3000)] == [1000, 0]


@pytest.mark.parametrize(("crew_left", "troops_left"), [(600, 200), (450, 150), (599, 200), (0, 0)])
def test_troops_aboard_lose_the_same_share_as_the_crew(crew_left, troops_left):
    assert Unit(men=200).after_sea_battle(600, crew_left).men == troops_left


def test_paid_troops_stay_as_they_were_and_take_no_more_than_their_due():
    day = paid(THOUSAND, 5)
    assert (day.army, day.paid, day.fate) == (THOUSAND, 1, "stands")


@pytest.mark.parametrize(
    ("offered", "deserted", "morale"), [("0", 100, 90), ("0.5", 50, 95), ("0.75", 25, Fraction("97.5"))]
)
def test_a_tenth_of_the_unpaid_percentage_deserts_and_comes_off_morale(offered, deserted, morale):
    day = paid(THOUSAND, offered, 1)
    assert (day.deserted, day.army.men, day.army.soldiers.morale) == (deserted, 1000 - deserted, morale)


def test_a_unit_breaks_only_when_the_die_beats_its_morale():
    assert paid(THOUSAND, 0, 9).fate == "stands"
    assert paid(THOUSAND, "0.5", 10).fate == "mutinied"


@pytest.mark.parametrize(
    ("situation", "fate"), [("free", "mutinied"), ("besieged", "surrendered"), ("cut-off", "surrendered")]
)
def test_a_broken_unit_mutinies_if_free_and_otherwise_surrenders(situation, fate):
    day = paid(THOUSAND, 0, 10, situation=Situation(situation))
    assert (day.fate, day.lost, day.army.men) == (fate, 900, 0)


def test_wages_reach_a_besieged_garrison_whose_port_is_open():
    assert paid(THOUSAND, 1, situation=Situation.BESIEGED).paid == 1


def test_no_money_reaches_an_army_that_is_cut_off_and_its_sailors_suffer_too():
    day = paid(THOUSAND.joined_by(Unit.landed(1, 200, Fraction(1))), 1, 1, situation=Situation.CUT_OFF)
    assert (day.paid, day.army.soldiers.men, day.army.sailors[0].men, day.morale) == (0, 900, 180, 90)


def test_sailors_in_supply_need_no_wages():
    army = Army().joined_by(Unit.landed(1, 200, Fraction(1)))
    assert paid(army, 0).army == army


def test_morale_never_recovers_and_never_falls_below_nothing():
    assert paid(THOUSAND.disheartened(30), 1, 7).morale == 70
    assert THOUSAND.disheartened(130).soldiers.morale == 0


def test_short_money_is_shared_pro_rata_to_the_last_thousandth():
    assert share_wages([Decimal(3), Decimal(1)], Decimal(2)) == [Decimal("1.5"), Decimal("0.5")]
    assert share_wages([Decimal(1)] * 3, Decimal(1)) == [Decimal("0.334"), Decimal("0.333"), Decimal("0.333")]
    assert share_wages([Decimal(1), Decimal(0)], Decimal(9)) == [1, 0]


def test_an_army_survives_json_exactly():
    army = Army(soldiers=Unit(men=3, quality=Fraction(4, 3))).joined_by(Unit.landed(2, 5, Fraction(1, 3)))
    assert Army.model_validate_json(army.model_dump_json()) == army
