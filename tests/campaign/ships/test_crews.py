from fractions import Fraction

import pytest

from rules.campaign.ships import Slot
from rules.campaign.ships.crews import mixed, with_medals
from tests.campaign.ships.builders import navy, ship


@pytest.mark.parametrize(
    ("experience", "quality"),
    [("0", "novice"), ("0.99", "novice"), ("1", "normal"), ("2", "veteran"), ("3", "elite"), ("7.5", "elite")],
)
def test_reaching_a_whole_number_of_experience_gives_its_quality(experience, quality):
    assert ship(experience=Fraction(experience)).quality == quality


@pytest.mark.parametrize(("before", "after"), [("0", "1"), ("1", "3/2"), ("2", "7/3"), ("3", "13/4")])
def test_a_medal_is_worth_less_to_a_better_crew(before, after):
    assert with_medals(Fraction(before), 1) == Fraction(after)


def test_medals_are_counted_one_at_a_time():
    assert [with_medals(Fraction(0), medals) for medals in range(4)] == [0, 1, Fraction(3, 2), 2]


def test_three_medals_make_a_veteran_crew_exactly_elite():
    assert with_medals(Fraction(2), 3) == 3


def test_newcomers_give_the_weighted_mean():
    veterans = ship(crew=300, experience=Fraction("2.46"))
    veterans.take_aboard(50, Fraction(0))
    assert (veterans.crew, round(float(veterans.experience), 4), veterans.quality) == (350, 2.1086, "veteran")


def test_no_men_have_no_experience():
    assert mixed(0, Fraction(2), 0, Fraction(1)) == 0


def test_a_tenth_lost_demotes_a_crew_at_exactly_one_but_never_goes_below_nothing():
    normal, raw = ship(), ship(experience=Fraction(1, 20))
    normal.gain_experience(Fraction(-1, 10))
    raw.gain_experience(Fraction(-1, 10))
    assert (normal.quality, raw.experience) == ("novice", 0)


@pytest.mark.parametrize(("experience", "change"), [(0, -1), (1, 0), (2, 1), (3, 2), (4, 2)])
def test_quality_modifies_the_better_navigability_for_chases_and_the_speed_for_races(experience, change):
    bellona = ship("74i/1", experience=Fraction(experience))
    assert (bellona.speed, bellona.turning) == (5, 6)
    assert (bellona.modified_navigability, bellona.modified_speed) == (6 + change, 5 + change)


@pytest.mark.parametrize(
    ("state", "to_attack", "to_defend"),
    [
        ({}, None, None),
        ({"hull": 2}, None, None),
        ({"hull": 1}, "wrecked", "wrecked"),
        ({"hull": 0}, "wrecked", "wrecked"),
        ({"masts_lost": 1}, "dismasted", None),
        ({"topgallants_lost": 3, "rigging_damaged": True}, None, None),
        ({"crew": 215}, None, None),
        ({"crew": 214}, "undermanned", "undermanned"),
        ({"slot": Slot.LIGHT}, None, None),
        ({"slot": Slot.MEDIUM}, "repairing", None),
        ({"slot": Slot.SERIOUS}, "repairing", "repairing"),
        ({"building": 1}, "building", "building"),
        ({"speed_lost": 2, "turning_lost": 2}, "useless", "useless"),
    ],
)
def test_what_a_ship_is_fit_for(state, to_attack, to_defend):
    assert (ship(**state).unfit_to_attack, ship(**state).unfit_to_defend) == (to_attack, to_defend)


def test_a_prize_keeps_its_damage_and_has_no_crew_and_a_number_never_used_before():
    captor = navy(ship(), ship())
    del captor.ships[2]
    prize = captor.take_prize(ship("74f/1", id=1, hull=900, masts_lost=2, experience=Fraction(3)))
    assert (prize.id, prize.hull, prize.masts_lost, prize.crew, prize.experience) == (3, 900, 2, 0, 0)
