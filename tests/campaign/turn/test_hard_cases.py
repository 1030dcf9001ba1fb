"""Cases in which two rules meet, and the plain reading of either alone gives a result that nobody would accept."""

import pytest

from rules.campaign import commands
from rules.campaign.battle import ShipReport
from rules.campaign.dockyard import Build, MoveGuns, MoveMen, PayOff, Rearm, Repair
from rules.campaign.encounters import Action, Question
from rules.campaign.land import Plan
from rules.campaign.news import ashore, sea
from rules.campaign.orders import GARRISON, Answers, Invasion, Spars
from rules.campaign.ships import Deck, Piece, Ship, Wear
from rules.refusals import Refusal
from tests.campaign.turn.builders import BRITAIN, CATALOGUE, FRANCE, SPAIN, War, faults, first, fleet, lost, names, ship

STORMING = {BRITAIN: Invasion(assault=Plan())}


def sortie_against_a_siege():
    war = War(Spain=4, Britain=6).blockade(SPAIN, first(4), BRITAIN, port=first(6))
    war.troops(SPAIN, BRITAIN, 20_000).troops(BRITAIN, GARRISON, 100)
    return war.attack(SPAIN, BRITAIN, first(4), invasions=STORMING).defend(BRITAIN, sortie=True).close()


def test_ships_that_came_out_to_fight_do_not_fall_with_their_base():
    war = sortie_against_a_siege().close().report(BRITAIN, BRITAIN, lost(SPAIN, 1, 2, 3, 4), dice=[100])
    fall = war.one(ashore.BaseLost)
    assert (fall.ships, len(fall.escaped)) == ((), 6)
    assert (len(war[BRITAIN].navy.ships), war[BRITAIN].port, len(war[SPAIN].navy.ships)) == (6, [], 0)


def test_nor_do_they_when_the_blockaders_were_too_few_to_wait_for_them():
    war = War(Spain=2, Britain=6).blockade(SPAIN, (1, 2), BRITAIN, port=first(6))
    war.troops(SPAIN, BRITAIN, 20_000).troops(BRITAIN, GARRISON, 100)
    war.attack(SPAIN, BRITAIN, (1, 2), invasions=STORMING).defend(BRITAIN, sortie=True).sail(100)
    assert (war.one(ashore.BaseLost).ships, len(war[BRITAIN].navy.ships)) == ((), 6)


def test_the_sailors_that_a_council_shows_landing_do_land():
    war = sortie_against_a_siege()
    (council,) = war.view(BRITAIN).councils
    assert Question.SAILORS in council.open_questions
    assert (council.answers.sailors, council.spare_sailors) == ("all", 2400)
    war.close().report(BRITAIN, BRITAIN, lost(SPAIN, 1, 2, 3, 4), dice=[1])
    assert war.one(ashore.TroopsLanded, BRITAIN).sailors == 2400


def test_a_fleet_that_is_running_is_not_shown_landing_sailors():
    war = War(Spain=8, Britain=4).attack(SPAIN, BRITAIN, first(8)).close()
    assert Question.SAILORS not in war.view(BRITAIN).councils[0].open_questions
    assert Question.SAILORS in war.answer(BRITAIN, run=False).view(BRITAIN).councils[0].open_questions


def test_nor_is_one_that_must_either_drive_the_enemy_off_or_flee():
    war = War(Spain=3, Britain=3).attack(SPAIN, BRITAIN, first(3)).close()
    assert Question.SAILORS not in war.view(BRITAIN).councils[0].open_questions
    assert Question.SAILORS in war.answer(BRITAIN, fight=False).view(BRITAIN).councils[0].open_questions


@pytest.mark.parametrize(("sailors", "bases"), [(1, 1), (99, 1), (100, 2)])
def test_it_takes_a_hundred_men_to_occupy_an_empty_base(sailors, bases):
    war = War(Spain=4, Britain=4).order(BRITAIN)
    war.attack(SPAIN, BRITAIN, first(4), abroad=Answers(sailors=sailors)).sail()
    assert war[SPAIN].bases == bases
    assert [told.men for told in war.told(ashore.TooFewToOccupy, SPAIN)] == [sailors] * (bases == 1)


def test_a_replacement_base_has_the_starting_garrison():
    war = War({"garrison": 700}, Spain=4, Britain=4).order(BRITAIN)
    war.attack(SPAIN, BRITAIN, first(4), abroad=Answers(sailors=500)).sail()
    assert (war.one(ashore.BaseLost).garrison, war[BRITAIN].army(GARRISON).men) == (700, 700)


def test_a_sortie_that_brings_no_battle_meets_the_whole_attacking_fleet():
    war = War(Spain=14, Britain=4).blockade(SPAIN, (1, 2), BRITAIN, port=first(4))
    war.attack(SPAIN, BRITAIN, first(14)).defend(BRITAIN, sortie=True).sail()
    ran = war.one(sea.PortFleetRan, SPAIN)
    assert (ran.attackers, len(ran.captured), war[SPAIN].on_blockade) == (14, 2, list(first(14)))


def test_a_ship_wrecked_in_a_drawn_sortie_goes_to_the_metropolis_and_can_be_repaired():
    war = War(Spain=4, Britain=4).blockade(SPAIN, first(4), BRITAIN, port=first(4))
    war.attack(SPAIN, BRITAIN, first(4)).defend(BRITAIN, sortie=True).sail()
    war.report(BRITAIN, None, [ShipReport(nation=BRITAIN, ship=1, hull=1, red=True)])
    assert war[BRITAIN].locked_in == [2, 3, 4]
    assert faults(war.review(BRITAIN, works=(Repair(ship=1, hull=True),))) == []


def test_so_does_one_that_wear_or_the_game_master_wrecks_in_port():
    rotting = ship(speed_lost=1, turning_lost=1)
    war = War({"wear": Wear.AS_WRITTEN}, Spain=6, Britain=[rotting, ship(), ship()])
    war.blockade(SPAIN, first(6), BRITAIN, port=first(3)).defend(BRITAIN, home=Answers(run=False)).sail()
    assert war[BRITAIN].locked_in == [2, 3]
    assert war.do(commands.EditShip(BRITAIN, 2, {"hull": 1}, "A fire"))[BRITAIN].locked_in == [3]


def test_scuttling_takes_no_slot_salvages_nothing_and_can_be_done_under_blockade():
    war = War(Spain=4, Britain=7).blockade(SPAIN, first(4), BRITAIN, port=first(7))
    checked = war.review(BRITAIN, works=tuple(PayOff(ship=number, scuttle=True) for number in first(6)))
    stores = checked.nation.navy.stores
    assert (faults(checked), checked.minor, stores.men, stores.guns) == ([], 0, 0, ())
    assert (list(checked.nation.navy.ships), checked.nation.port) == ([7], [7])


def relief_ordered_to_turn_back():
    war = War(Spain=4, Britain=8).blockade(SPAIN, first(4), BRITAIN, port=(1, 2)).troops(BRITAIN, "metropolis", 500)
    relief = fleet(3, 4, 5, 6, 7, 8, carry=500)
    war.attack(SPAIN, BRITAIN, first(4))
    return war.defend(BRITAIN, relief=relief, home=Answers(fight_through=False, run=False)).close()


def test_ships_that_turn_back_do_not_count_towards_two_to_one():
    war = relief_ordered_to_turn_back().close()
    assert (war[BRITAIN].locked_in, war[BRITAIN].army(GARRISON).men) == ([1, 2], 0)


def test_they_count_again_if_the_council_sends_them_on():
    war = relief_ordered_to_turn_back().answer(BRITAIN, fight_through=True).close()
    assert war.told(sea.AttackerWithdrew)
    assert (war[BRITAIN].blockaded, war[BRITAIN].army(GARRISON).men) == (False, 500)


def test_a_base_that_surrenders_fights_no_battle_and_its_ships_run():
    war = War(Spain=5, Britain=6).attack(SPAIN, BRITAIN, first(5)).close().answer(BRITAIN, surrender=True)
    assert war.view(BRITAIN).councils[0].open_questions == [Question.SURRENDER]
    war.close()
    assert (war.told(sea.BattleOrdered), war.one(ashore.BaseLost).how) == ([], "surrender")
    assert names(war[BRITAIN].navy.ships.values()) == ["Britain 4", "Britain 5", "Britain 6"]


def test_they_run_too_from_a_besieger_that_has_no_fleet():
    war = War(Spain=1, Britain=8).troops(SPAIN, BRITAIN, 500).defend(BRITAIN, home=Answers(surrender=True)).sail()
    assert (len(war.one(ashore.BaseLost).ships), len(war[BRITAIN].navy.ships)) == (4, 4)


def test_a_surrender_calls_off_a_sortie_so_that_every_ship_at_the_base_runs():
    war = War(Spain=6, Britain=8).blockade(SPAIN, first(4), BRITAIN, port=(1, 2))
    war.defend(BRITAIN, relief=fleet(3, 4, 5, 6, 7, 8), sortie=True, home=Answers(surrender=True))
    assert len(war.attack(SPAIN, BRITAIN, first(6)).sail()[BRITAIN].navy.ships) == 4


def test_a_defence_fleet_that_comes_late_and_turns_back_suspends_no_attack():
    war = War(Spain=4, Britain=8).troops(BRITAIN, "metropolis", 500).attack(SPAIN, BRITAIN, first(4))
    war.order(BRITAIN, defence=fleet(*first(8), carry=500), home=Answers(fight_through=False)).sail()
    assert (war[BRITAIN].blockaded, war[BRITAIN].army(GARRISON).men) == (True, 0)


@pytest.mark.parametrize("penalty", [10, 20])
def test_a_lost_sortie_leaves_merchant_capacity_as_it_was(penalty):
    war = War(Spain=4, Britain=4).blockade(SPAIN, first(4), BRITAIN, port=first(4), penalty=penalty)
    war.attack(SPAIN, BRITAIN, first(4)).defend(BRITAIN, sortie=True).sail().report(BRITAIN, SPAIN, lost(BRITAIN, 1))
    assert war[BRITAIN].capacity == 100 - penalty


def test_there_is_one_trinidad_afloat_under_any_flag():
    war = War(Spain=[Ship.new(CATALOGUE.design(SPAIN, "136e"), "Trinidad"), ship(), ship()], Britain=4)
    war[SPAIN].treasury *= 3
    war.attack(BRITAIN, SPAIN, first(4)).sail().report(SPAIN, BRITAIN, lost(SPAIN, 1, fate="captured"))
    another = (Build(name="Trinidad", code="136e"),)
    assert faults(war.review(SPAIN, works=another)) == ["ship-code-abroad"]
    war.order(BRITAIN, works=(PayOff(ship=5),)).sail()
    assert faults(war.review(SPAIN, works=another)) == []


def in_a_storm(*topgallants_lost):
    ships = [ship(topgallants_lost=gone) for gone in topgallants_lost]
    war = War(Spain=ships, France=20).attack(SPAIN, FRANCE, first(len(ships))).close()
    assert war.encounter(SPAIN).action is Action.STORM
    return war


def test_a_storm_cannot_be_given_topgallants_that_are_already_lost():
    with pytest.raises(Refusal, match="council-storm-already-lost"):
        in_a_storm(2, 0, 0).answer(SPAIN, storm={1: Spars(topgallants=3)})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((3, 0, 0), [(3, 0), (2, 0), (1, 0)]),
        ((3, 3, 2), [(3, 1), (3, 0), (3, 0)]),
        ((3, 2), [(3, 1), (2, 0)]),
        ((3, 3, 3), [(3, 1), (3, 1), (3, 0)]),
    ],
)
def test_left_to_itself_it_takes_what_still_stands_and_masts_last(before, after):
    war = in_a_storm(*before).close()
    assert [(one.topgallants_lost, one.masts_lost) for one in war[SPAIN].navy.ships.values()] == after


def test_passing_a_man_between_blockaded_ships_spares_them_no_wear():
    war = War({"wear": Wear.AS_WRITTEN}, Spain=6, Britain=3).blockade(SPAIN, first(6), BRITAIN, port=first(3))
    war.defend(BRITAIN, works=(MoveMen(men=1, source=1, target=2),), home=Answers(run=False)).sail()
    assert [one.age for one in war[BRITAIN].navy.ships.values()] == [2, 2, 2]


@pytest.mark.parametrize(
    ("work", "stored", "age"),
    [
        (Repair(ship=1, guns=True), 18, 2),
        (Rearm(ship=1, deck=Deck.SECOND, calibre=12), 12, 2),
        (Rearm(ship=1, deck=Deck.SECOND, calibre=12), 18, 1),  # guns that must be bought make it a serious repair
        (Repair(ship=1, guns=True, enlist=25), 18, 1),
    ],
)
def test_nor_does_mounting_guns_from_the_stores_spare_an_idle_ship_however_it_is_ordered(work, stored, age):
    war = War({"wear": Wear.AS_WRITTEN}, Spain=1, Britain=1)
    war[SPAIN].navy.stores.add_guns(100, stored, Piece.GUN)
    landing = MoveGuns(count=2, calibre=18, source=1)
    assert war.order(SPAIN, works=(landing, work)).sail()[SPAIN].navy.ships[1].age == age
