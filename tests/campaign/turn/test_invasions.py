"""A base's turn ashore: landings, assaults, sallies and conquest. Britain invades Spain throughout."""

from fractions import Fraction

import pytest

from rules.campaign.battle import ShipReport
from rules.campaign.land import Outcome, Plan
from rules.campaign.news import ashore, sea
from rules.campaign.news.bulletin import Bulletin
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, Answers, Invasion
from tests.campaign.turn.builders import BRITAIN, FRANCE, SPAIN, War, fleet, lost, names

ASSAULT = {SPAIN: Invasion(assault=Plan())}


def siege(invaders=3000, garrison=1000, port=()):
    war = War(Spain=3, Britain=3, France=2).blockade(BRITAIN, [1, 2], SPAIN, port)
    return war.troops(BRITAIN, SPAIN, invaders).troops(SPAIN, GARRISON, garrison)


def keep(war, **orders):
    return war.attack(BRITAIN, SPAIN, [1, 2], **orders)


def crews(war, nation):
    return [ship.crew for ship in war[nation].navy.ships.values()]


def threshold(war):
    return war.one(ashore.LandBattleFought, BRITAIN).assaults[0].threshold


def test_troops_aboard_lose_the_same_share_as_the_crew_and_go_down_with_their_ship():
    war = War(Spain=2, Britain=2).troops(BRITAIN, METROPOLIS, 500).troops(SPAIN, GARRISON, 100)
    war.attack(BRITAIN, SPAIN, fleet(1, 2, troops={1: 300, 2: 200})).sail()
    war.report(SPAIN, BRITAIN, [ShipReport(nation=BRITAIN, ship=1, hull=100, crew=540), *lost(BRITAIN, 2)])
    assert war.one(sea.BattleFought, BRITAIN).troops_lost == 230
    assert (war.one(ashore.TroopsLanded).soldiers, war.one(ashore.EnemyLanded, SPAIN).enemy) == (270, BRITAIN)


def test_troops_may_be_kept_aboard_until_the_council_says_to_land():
    war = War(Spain=0, Britain=2).troops(BRITAIN, METROPOLIS, 500)
    war.attack(BRITAIN, SPAIN, fleet(1, 2, carry="all"), abroad=Answers(land=False)).sail().sail()
    assert war[BRITAIN].army(AFLOAT).men == 500
    assert war.close().answer(BRITAIN, land=True).close().one(ashore.TroopsLanded).soldiers == 500


def test_troops_that_a_truce_kept_aboard_land_for_the_assault_that_is_ordered_after_it():
    war = War({"truce": 1}, Spain=0, Britain=2).troops(BRITAIN, METROPOLIS, 500)
    war.attack(BRITAIN, SPAIN, fleet(1, 2, carry="all")).sail()
    assert keep(war, invasions=ASSAULT).sail()[BRITAIN].bases == 2


def test_all_the_troops_that_a_council_shows_landing_do_land():
    war = War(Spain=0, Britain=3).troops(BRITAIN, METROPOLIS, 500)
    war.attack(BRITAIN, SPAIN, fleet(1, 2, carry=300), abroad=Answers(land=False)).sail()
    (council,) = war.attack(BRITAIN, SPAIN, fleet(1, 2, 3, carry=200)).close().view(BRITAIN).councils
    assert (council.answers.land, council.troops) == (True, 500)
    assert war.close().one(ashore.TroopsLanded).soldiers == 500


def test_troops_taken_off_are_not_put_back_by_silence():
    war = siege(300).troops(BRITAIN, METROPOLIS, 200)
    war.attack(BRITAIN, SPAIN, fleet(1, 2, 3, carry=200), invasions={SPAIN: Invasion(reembark="all")}).sail()
    assert (war[BRITAIN].army(AFLOAT).men, war[BRITAIN].army(SPAIN).men) == (300, 200)


def test_sailors_alone_take_an_empty_base_in_the_first_turn_and_go_back_aboard_as_they_were():
    war = War(Spain=1, Britain=2).order(SPAIN).attack(BRITAIN, SPAIN, [1, 2], abroad=Answers(sailors=100)).sail()
    assert (war.one(ashore.BaseConquered).how, war.one(ashore.ArmyCameHome).sailors) == ("undefended", 100)
    assert [(ship.crew, ship.experience) for ship in war[BRITAIN].navy.ships.values()] == [(600, 1)] * 2


def test_ships_land_all_but_their_minimum_crew_at_a_quality_of_one_and_a_tenth_of_their_experience():
    war = keep(siege(0), abroad=Answers(sailors="all")).sail()
    assert (crews(war, BRITAIN), war[BRITAIN].army(SPAIN).strength) == ([200, 200, 600], 880)


def test_ships_that_stay_in_port_man_the_walls_unasked_and_take_their_men_back_when_the_siege_is_over():
    war = siege(100, 0, port=[1, 2]).order(SPAIN, home=Answers(fight=False)).sail()
    assert (crews(war, SPAIN), war[SPAIN].army(GARRISON).men) == ([200, 200, 600], 720)  # a tenth deserted
    keep(war, invasions={SPAIN: Invasion(reembark="all")}).order(SPAIN, home=Answers(fight=False)).sail()
    assert (crews(war, SPAIN), war[SPAIN].army(GARRISON).men) == ([560, 560, 600], 0)


def test_an_assault_of_three_thousand_on_one_takes_the_base_on_a_forty():
    war = keep(siege(), invasions=ASSAULT).sail(40)
    fought = war.one(ashore.LandBattleFought, BRITAIN)
    assert (threshold(war), fought.killed, fought.enemy_killed, fought.enemy_captured) == (33, 228, 24, 976)
    assert war[BRITAIN].army(METROPOLIS).soldiers.model_dump(include={"men", "quality"}) == {
        "men": 2772,
        "quality": "6/5",
    }
    assert (war.one(Bulletin).land[0].outcome, war.one(Bulletin).conquests[0].by) == (Outcome.BASE_TAKEN, BRITAIN)


def test_an_assault_may_be_decided_at_the_council():
    assert threshold(keep(siege()).close().answer(BRITAIN, plan=Plan()).close(40)) == 33


def test_an_army_too_weak_for_one_assault_is_told_so_and_the_public_hears_nothing():
    war = keep(siege(999), invasions=ASSAULT).sail()
    assert (war.one(ashore.AttackTooWeak).nation, war.one(Bulletin).land) == (BRITAIN, ())


def test_an_abandoned_army_assaults_at_three_quarters():
    assert threshold(siege(4000).defend(BRITAIN, invasions=ASSAULT).close(99)) == 33


@pytest.mark.parametrize(("skirmish", "expected"), [(True, 33), (False, 25)])
def test_so_does_one_whose_fleet_was_drawn_into_a_skirmish(skirmish, expected):
    war = keep(siege(4000, port=[1, 2]), invasions=ASSAULT).order(SPAIN, home=Answers(sailors=0)).sail()
    assert threshold(war.report(SPAIN, skirmish=skirmish, dice=[99])) == expected


@pytest.mark.parametrize(
    ("assault", "sally", "ground"),
    [
        ("orders", "orders", "neutral"),
        ("council", "council", "neutral"),
        ("council", "orders", "defensive"),
        (None, "council", "defensive"),
        ("orders", "council", "walls"),
    ],
)
def test_the_earlier_plan_acts_and_in_the_same_phase_the_sally_meets_the_assault_in_the_open(assault, sally, ground):
    war = keep(siege(1000, 1000), invasions=ASSAULT if assault == "orders" else {})
    war.order(SPAIN, sally=Plan() if sally == "orders" else None).close()
    for nation, when in ((BRITAIN, assault), (SPAIN, sally)):
        if when == "council":
            war.answer(nation, plan=Plan())
    war.close(1)
    assert war.one(ashore.LandBattleFought, SPAIN).ground == ground


def test_a_garrison_that_holds_the_field_costs_the_invaders_five_points_of_morale_every_turn():
    war = keep(siege(1000, 1000), invasions=ASSAULT).order(SPAIN, sally=Plan()).sail(50)
    assert war.one(ashore.LandBattleFought, SPAIN).outcome is Outcome.INVADERS_FLED_TO_CAMP
    assert war.one(ashore.ArmyHarried).morale == 90  # and 5 for the assault that they lost
    assert war.sail().one(ashore.ArmyHarried).morale == 85


def test_a_garrison_forced_back_behind_its_walls_by_one_army_stops_harrying_the_other():
    war = siege(1000, 1000).troops(FRANCE, SPAIN, 2000).defend(FRANCE, invasions=ASSAULT)
    war[BRITAIN].harried = [SPAIN]
    assert (war.sail(1).told(ashore.ArmyHarried), war[BRITAIN].army(SPAIN).soldiers.morale) == ([], 100)


def test_invaders_beaten_in_a_defensive_battle_all_surrender():
    war = siege(1000, 1000).order(SPAIN, sally=Plan()).sail(75)
    assert (war.one(ashore.LandBattleFought, SPAIN).outcome, war[BRITAIN].invaded) == (Outcome.INVADERS_SURRENDERED, [])


def test_two_nations_armies_never_combine_and_only_one_of_them_fights():
    war = siege(1000).troops(FRANCE, SPAIN, 4000).defend(FRANCE, invasions=ASSAULT)
    keep(war, invasions=ASSAULT).sail(1)
    assert {event.invader for event in war.told(ashore.LandBattleFought)} == {BRITAIN}


# Conquest


def test_a_conquest_takes_the_ships_in_port_ends_the_blockade_and_makes_its_penalty_permanent():
    war = siege(garrison=0, port=[1, 2]).order(SPAIN, home=Answers(fight=False, sailors=0)).sail()
    fall = war.one(ashore.BaseLost)
    assert (fall.how, names(fall.ships), fall.men_lost) == ("undefended", ["Spain 1", "Spain 2"], 1200)
    assert (war[SPAIN].capacity, war[SPAIN].blockaded, war[SPAIN].bases, war[SPAIN].troops) == (80, False, 1, {})
    assert (len(war[BRITAIN].navy.ships), war[BRITAIN].bases, war[BRITAIN].blockade) == (5, 2, None)


def test_an_extra_base_pays_two_points_a_turn_in_place_of_the_blockades_one():
    assert siege(garrison=0).sail().income(BRITAIN) == {"wages": -3, "rank": 1, "bases": 2}


def test_a_reserve_base_is_spent_in_place_of_the_penalty_but_only_on_conquest():
    war = siege(0, 0)
    war[SPAIN].reserve_bases = 1
    assert (war.sail()[SPAIN].bases, war[SPAIN].capacity) == (2, 80)
    war.troops(BRITAIN, SPAIN, 100).sail()
    assert (war[SPAIN].bases, war[SPAIN].capacity) == (1, 100)


def test_a_conqueror_with_lost_capacity_recovers_it_all_instead_of_gaining_a_base():
    war = siege(garrison=0)
    war[BRITAIN].capacity_lost = 40
    assert (war.sail()[BRITAIN].capacity, war[BRITAIN].bases) == (100, 1)


def test_capacity_stops_at_nothing_and_so_does_income():
    war = siege(garrison=0)
    war[SPAIN].capacity_lost = 90
    assert (war.sail()[SPAIN].capacity, war[SPAIN].treasury) == (0, 10)


def test_two_nations_may_take_each_others_base_and_both_end_as_they_began():
    war = siege(100, 0).blockade(SPAIN, [1], BRITAIN).troops(SPAIN, BRITAIN, 100).sail()
    assert [(war[nation].capacity, war[nation].bases) for nation in (SPAIN, BRITAIN)] == [(100, 1)] * 2
    assert len(war.one(Bulletin).conquests) == 2


def test_conquerors_may_be_paid_off_where_they_stand():
    assert keep(siege(garrison=0), disband_after_conquest=True).sail()[BRITAIN].troops == {}


def test_sailors_who_take_a_base_after_their_ships_have_gone_join_the_pool():
    war = keep(siege(0, 10), abroad=Answers(sailors=100)).sail()
    war.defend(BRITAIN).order(SPAIN, disband={GARRISON: "all"}).close()
    stores = war[BRITAIN].navy.stores
    assert (stores.men, stores.experience, war[SPAIN].capacity) == (100, Fraction(1), 80)
