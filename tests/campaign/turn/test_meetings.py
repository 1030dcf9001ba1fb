"""Who meets whom."""

from fractions import Fraction

import pytest

from rules.campaign.dockyard import MoveGuns
from rules.campaign.encounters import Action
from rules.campaign.news import record, sea
from rules.campaign.news.bulletin import Bulletin
from rules.campaign.orders import Answers, Spars
from rules.refusals import Refusal
from tests.campaign.turn.builders import BRITAIN, FRANCE, NETHERLANDS, SPAIN, War, first, names, ship


def meetings(war):
    return {(met.base, *(side.nation for side in met.sides)) for met in war.state.encounters}


def all_against_britain(defenders=2, **sizes):
    """Orders come in the order given."""
    war = War(Britain=defenders, **sizes)
    for name, size in sizes.items():
        war.attack(name, BRITAIN, first(size))
    return war


@pytest.mark.parametrize(
    ("attackers", "defenders", "action"),
    [
        (1, 1, Action.BATTLE),
        (2, 1, Action.RUN),
        (1, 2, Action.STORM),
        (7, 4, Action.BATTLE),
        (8, 4, Action.RUN),
        (4, 8, Action.STORM),
        (5, 9, Action.BATTLE),
        (1, 0, Action.UNOPPOSED),
    ],
)
def test_double_the_ships_wins_unfought_and_half_is_suspended(attackers, defenders, action):
    war = all_against_britain(defenders, Spain=attackers).sail()
    (met,) = war.state.encounters or war.told(record.EncounterRecorded)
    assert met.action is action


@pytest.mark.parametrize(("defenders", "taken"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_an_automatic_victory_takes_half_the_defenders_rounded_down(defenders, taken):
    war = all_against_britain(defenders, Spain=8).sail()
    assert (len(war[SPAIN].navy.ships), len(war[BRITAIN].navy.ships)) == (8 + taken, defenders - taken)
    assert (war[BRITAIN].capacity, war[BRITAIN].port) == (80, [])


def test_the_least_weatherly_are_taken_counting_their_crews_and_then_the_first_listed():
    veteran, novice = Fraction(2), Fraction(0)
    defenders = [ship(sailing=4, experience=veteran), ship(sailing=5), ship(sailing=5, experience=novice), ship()]
    war = (
        War(Spain=8, Britain=defenders)
        .attack(SPAIN, BRITAIN, first(8))
        .defend(BRITAIN, defence={"ships": [2, 1, 3, 4]})
    )
    ran = war.sail().one(sea.PortFleetRan, BRITAIN)
    assert (names(ran.captured), names(ran.escaped)) == (["Britain 3", "Britain 2"], ["Britain 1", "Britain 4"])
    assert ran.men_lost == 1200


def test_the_attacker_has_the_wind():
    assert all_against_britain(Spain=2).sail().encounter(SPAIN).battle.windward == SPAIN


def test_the_smallest_fleet_attacks_and_the_other_two_meet_at_sea():
    war = all_against_britain(Spain=4, France=2, Netherlands=3).close()
    assert meetings(war) == {(BRITAIN, FRANCE, BRITAIN), (None, NETHERLANDS, SPAIN)}
    assert war.one(sea.AttackTurnedAway, SPAIN).why == "forestalled"


def test_between_equal_fleets_the_first_to_send_its_orders_attacks():
    assert (BRITAIN, SPAIN, BRITAIN) in meetings(all_against_britain(Spain=2, France=2).close())


def test_amending_orders_loses_their_place_in_the_queue():
    war = all_against_britain(Spain=2, France=2).attack(SPAIN, BRITAIN, [2, 1]).close()
    assert (BRITAIN, FRANCE, BRITAIN) in meetings(war)


def test_a_suspended_attack_passes_the_turn_to_the_next():
    war = all_against_britain(4, Spain=2, France=5).close()
    assert meetings(war) == {(BRITAIN, FRANCE, BRITAIN), (None, SPAIN)}
    assert war.one(sea.AttackTurnedAway, SPAIN).why == "outnumbered"


def test_a_standing_blockade_comes_before_a_smaller_fleet():
    war = War(Spain=5, France=2, Britain=1).blockade(SPAIN, [1], BRITAIN)
    war.attack(FRANCE, BRITAIN, [1, 2]).attack(SPAIN, BRITAIN, first(5)).close()
    assert meetings(war) == {(BRITAIN, SPAIN, BRITAIN), (None, FRANCE)}


def test_a_fleet_whose_guns_were_moved_comes_after_a_larger_one():
    war = War(Spain=2, France=3, Britain=2).attack(FRANCE, BRITAIN, first(3))
    war.attack(SPAIN, BRITAIN, [1, 2], works=[MoveGuns(count=2, calibre=8, source=1)]).close()
    assert (BRITAIN, FRANCE, BRITAIN) in meetings(war)


def test_two_nations_that_attack_each_other_fight_at_both_bases():
    war = War(Spain=4, Britain=4).attack(SPAIN, BRITAIN, [1, 2]).attack(BRITAIN, SPAIN, [1, 2]).close()
    assert meetings(war) == {(BRITAIN, SPAIN, BRITAIN), (SPAIN, BRITAIN, SPAIN)}


def test_their_two_built_in_battles_have_dice_of_their_own():
    war = War({"battles": "auto"}, Spain=4, Britain=4).attack(SPAIN, BRITAIN, [1, 2]).attack(BRITAIN, SPAIN, [1, 2])
    assert len(war.sail().one(Bulletin).base_fights) == 2  # the scripted dice refuse to roll one key twice


def test_they_meet_at_sea_if_both_are_turned_away():
    war = War(Spain=3, Britain=3).attack(SPAIN, BRITAIN, [1]).attack(BRITAIN, SPAIN, [1]).close()
    assert meetings(war) == {(None, BRITAIN, SPAIN)}


def test_at_sea_the_two_smallest_fight_even_at_two_to_one_and_the_largest_meets_a_storm():
    war = all_against_britain(10, Spain=5, France=1, Netherlands=4).sail()
    assert meetings(war) == {(None, FRANCE, NETHERLANDS), (None, SPAIN)}
    assert war.encounter(FRANCE).action is Action.BATTLE


def spars(war):
    return [(one.topgallants_lost, one.masts_lost) for one in war[SPAIN].navy.ships.values()]


def test_a_storm_takes_a_topgallant_from_each_ship_and_no_men():
    war = all_against_britain(8, Spain=3).sail()
    assert spars(war) == [(1, 0)] * 3
    assert [one.crew for one in war[SPAIN].navy.ships.values()] == [600] * 3
    assert war.one(Bulletin).storms == (SPAIN,)


def test_its_owner_may_share_the_storm_out_giving_a_mast_for_two_topgallants():
    war = all_against_britain(8, Spain=4).close()
    war.answer(SPAIN, storm={1: Spars(masts=1), 3: Spars(topgallants=2)}).close()
    assert spars(war) == [(0, 1), (0, 0), (2, 0), (0, 0)]


def test_the_storm_may_be_shared_out_in_advance():
    war = War(Spain=2, Britain=4).attack(SPAIN, BRITAIN, [1, 2], abroad=Answers(storm={2: Spars(masts=1)})).sail()
    assert spars(war) == [(0, 0), (0, 1)]


@pytest.mark.parametrize(
    ("shares", "rule"),
    [
        ({1: Spars(topgallants=3)}, "council-storm-total"),
        ({1: Spars(topgallants=4)}, "council-storm-too-much"),
        ({9: Spars(topgallants=1)}, "council-ship-absent"),
    ],
)
def test_a_storm_must_be_shared_out_whole_and_within_each_ships_masts(shares, rule):
    with pytest.raises(Refusal, match=rule):
        all_against_britain(8, Spain=4).close().answer(SPAIN, storm=shares)
