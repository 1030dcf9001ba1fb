"""A base's turn at sea. Britain is the attacker and Spain the defender throughout."""

from decimal import Decimal
from fractions import Fraction

import pytest

from rules.campaign.battle import ShipReport
from rules.campaign.dockyard import MoveGuns
from rules.campaign.news import ashore, record, sea
from rules.campaign.news.bulletin import Bulletin
from rules.campaign.orders import GARRISON, METROPOLIS, Answers
from tests.campaign.turn.builders import BRITAIN, FRANCE, SPAIN, War, first, fleet, lost, names, ship

STAY_IN = Answers(fight=False, run=False)


def attacked(attackers=3, defenders=3, **orders):
    war = War(Spain=defenders, Britain=attackers).troops(BRITAIN, METROPOLIS, 100).troops(SPAIN, GARRISON, 1000)
    return war.attack(BRITAIN, SPAIN, fleet(*first(attackers), carry=100)).defend(SPAIN, **orders).sail()


def blockaded(spanish=6, british=6, *, port=(1, 2), blockaders=(1, 2, 3), penalty=20):
    """Each side has 300 soldiers in its metropolis, and the base a garrison of 1,000."""
    war = War(Spain=spanish, Britain=british, France=2).blockade(BRITAIN, blockaders, SPAIN, port, penalty)
    return war.troops(SPAIN, GARRISON, 1000).troops(SPAIN, METROPOLIS, 300).troops(BRITAIN, METROPOLIS, 300)


def position(war):
    """The blockading ships, the ships in port, and the defender's merchant capacity."""
    return war[BRITAIN].on_blockade, war[SPAIN].port, war[SPAIN].capacity


def men(war, nation):
    return {place: army.men for place, army in war[nation].troops.items()}


def fleets(war):
    return [[one.id for one in line.present] for line in war.encounter(SPAIN).battle.lines]


# Setting a blockade


def test_a_victory_sets_a_blockade_at_ten_per_cent_and_the_beaten_fleet_goes_to_the_metropolis():
    war = attacked().report(SPAIN, BRITAIN, lost(BRITAIN, 3))
    assert position(war) == ([1, 2], [], 90)
    assert men(war, BRITAIN) == {SPAIN: 100}


@pytest.mark.parametrize("attackers", [3, 6])
def test_a_fleet_that_stays_in_is_locked_in_at_twenty_per_cent(attackers):
    assert position(attacked(attackers, home=STAY_IN)) == (list(first(attackers)), [1, 2, 3], 80)


@pytest.mark.parametrize("report", [{"winner": SPAIN}, {"winner": None}, {"winner": BRITAIN, "skirmish": True}])
def test_after_a_defeat_a_draw_or_a_skirmish_the_attacker_goes_home_with_its_troops(report):
    war = attacked().report(SPAIN, **report)
    assert (position(war), men(war, BRITAIN)) == (([], [1, 2, 3], 100), {METROPOLIS: 100})
    assert war.one(sea.FleetTurnedBack, BRITAIN).troops == 100


def test_there_is_no_blockade_without_a_ship_to_keep_it():
    undermanned = [ShipReport(nation=BRITAIN, ship=3, crew=199)]
    assert position(attacked().report(SPAIN, BRITAIN, lost(BRITAIN, 1, 2) + undermanned)) == ([], [], 100)


def test_a_defender_left_under_its_minimum_crew_goes_to_the_metropolis():
    assert attacked().report(SPAIN, SPAIN, [ShipReport(nation=SPAIN, ship=2, crew=199)])[SPAIN].port == [1, 3]


# Keeping it


def test_a_blockade_earns_a_point_a_turn_and_its_penalty_does_not_stack():
    war = blockaded(port=())
    for _ in range(2):
        war.sail()
        assert (position(war), war.income(BRITAIN)["plunder"]) == (([1, 2, 3], [], 80), 1)


def test_the_penalty_of_a_lost_battle_stays_at_ten_while_nobody_disputes_the_blockade():
    assert blockaded(port=(), penalty=10).sail()[SPAIN].capacity == 90


def test_blockaders_gain_a_tenth_of_experience_and_the_blockaded_lose_one():
    war = blockaded().order(SPAIN, home=STAY_IN).sail()
    assert [one.experience for one in war[BRITAIN].ships([1, 4])] == [Fraction(11, 10), 1]
    assert [one.experience for one in war[SPAIN].ships([1, 3])] == [Fraction(9, 10), 1]
    assert names(war.one(sea.CrewsChanged, SPAIN).regraded) == ["Spain 1", "Spain 2"]


def test_blockaders_that_are_invading_gain_none():
    assert blockaded(port=()).troops(BRITAIN, SPAIN, 100).sail()[BRITAIN].navy.ships[1].experience == 1


def test_a_blockade_lapses_when_no_ship_stays_and_the_army_ashore_is_abandoned():
    war = blockaded().troops(BRITAIN, SPAIN, 500).defend(BRITAIN).close()
    assert (position(war), war.one(sea.BlockadeEnded, SPAIN).why) == (([], [1, 2], 100), "lapsed")
    assert war.told(ashore.WagesPaid, BRITAIN)[-1].situation == "cut-off"


def test_a_wholly_new_fleet_has_no_priority_and_a_third_nation_takes_over():
    war = blockaded(port=()).attack(BRITAIN, SPAIN, [4, 5, 6]).attack(FRANCE, SPAIN, [1, 2]).sail()
    assert (war.state.blockader(SPAIN), war[SPAIN].capacity) == (FRANCE, 80)
    assert [(news.by, news.change) for news in war.one(Bulletin).blockades] == [(BRITAIN, "ended"), (FRANCE, "set")]


def test_a_blockader_down_to_half_the_ships_in_port_is_suspended():
    war = blockaded().attack(BRITAIN, SPAIN, [1]).sail()
    assert (position(war), war.one(Bulletin).storms) == (([], [1, 2], 100), (BRITAIN,))


# Running it, and fighting out


def test_a_weak_fleet_runs_the_blockade_losing_half():
    war = blockaded(blockaders=(1, 2, 3, 4), penalty=10).sail()
    assert (position(war), list(war[SPAIN].navy.ships)) == (([1, 2, 3, 4], [], 80), [2, 3, 4, 5, 6])


@pytest.mark.parametrize(
    ("report", "expected"),
    [
        ({"winner": SPAIN}, ([], [1, 2], 100)),
        ({"winner": BRITAIN}, ([1, 2, 3], [], 80)),
        ({"winner": None}, ([1, 2, 3], [1, 2], 80)),
        ({"winner": SPAIN, "skirmish": True}, ([1, 2, 3], [1, 2], 80)),
    ],
)
def test_a_fleet_that_fights_lifts_the_blockade_escapes_beaten_or_goes_back_in(report, expected):
    war = blockaded().sail()
    assert war.encounter(SPAIN).battle.windward == BRITAIN
    assert position(war.report(SPAIN, **report)) == expected


def test_a_sortie_in_the_orders_meets_only_the_ships_that_stayed_and_has_no_sighting():
    war = blockaded().attack(BRITAIN, SPAIN, fleet(*first(6), scouts=[1, 2])).order(SPAIN, sortie=True).sail()
    assert fleets(war) == [[1, 2, 3], [1, 2]]


def sortie_against_reinforcements(**position):
    war = blockaded(**position).attack(BRITAIN, SPAIN, fleet(*first(6), carry=300))
    return war.order(SPAIN, sortie=True).sail()


def test_after_a_won_sortie_the_reinforcements_turn_back_with_their_troops():
    war = sortie_against_reinforcements().report(SPAIN, SPAIN)
    assert (position(war), men(war, BRITAIN)) == (([], [1, 2], 100), {METROPOLIS: 300})
    assert war.income(SPAIN)["victory"] == 3


def test_after_a_lost_sortie_they_join_the_blockade_and_land_and_there_is_no_second_battle():
    war = sortie_against_reinforcements().report(SPAIN, BRITAIN)
    assert (position(war), men(war, BRITAIN)) == (([1, 2, 3, 4, 5, 6], [], 80), {SPAIN: 300})
    assert war.income(BRITAIN)["victory"] == 4  # 6 × 2/3


def test_a_sortie_by_half_of_them_is_a_run():
    war = sortie_against_reinforcements(blockaders=(1, 2, 3, 4))
    assert war.one(sea.PortFleetRan, SPAIN).attackers == 4


def test_a_weak_sortie_is_called_off_if_its_orders_say_not_to_run():
    war = blockaded(blockaders=first(4)).order(SPAIN, sortie=True, home=Answers(run=False)).sail()
    assert position(war) == ([1, 2, 3, 4], [1, 2], 80)


# Relief


RELIEF = fleet(3, 4, carry=300)


def test_with_no_reinforcements_to_race_a_relief_fleet_must_fight_and_the_ships_in_port_join_it():
    war = blockaded([ship()] * 2 + [ship(sailing=9)] * 2).order(SPAIN, relief=RELIEF).sail()
    assert (war.told(sea.RaceRun), fleets(war)) == ([], [[1, 2, 3], [1, 2, 3, 4]])


@pytest.mark.parametrize(
    ("report", "expected", "troops"),
    [
        ({"winner": SPAIN}, ([], [1, 2, 3, 4], 100), {GARRISON: 1300}),
        ({"winner": BRITAIN}, ([1, 2, 3], [], 80), {GARRISON: 1000, METROPOLIS: 300}),
        ({"skirmish": True}, ([1, 2, 3], [1, 2], 80), {GARRISON: 1000, METROPOLIS: 300}),
    ],
)
def test_a_relief_fleet_lands_its_troops_only_by_winning_a_battle(report, expected, troops):
    war = blockaded().order(SPAIN, relief=RELIEF).sail().report(SPAIN, **report)
    assert (position(war), men(war, SPAIN)) == (expected, troops)


def test_the_ships_in_port_may_leave_the_relief_to_fight_alone():
    war = blockaded().order(SPAIN, relief=RELIEF, home=Answers(join=False)).sail()
    assert fleets(war) == [[1, 2, 3], [3, 4]]
    assert position(war.report(SPAIN, BRITAIN)) == ([1, 2, 3], [1, 2], 80)


def test_a_relief_fleet_may_turn_back_and_leave_the_ships_in_port_to_decide_for_themselves():
    war = blockaded().order(SPAIN, relief=RELIEF, home=Answers(fight_through=False)).sail()
    assert fleets(war) == [[1, 2, 3], [1, 2]]
    assert men(war.report(SPAIN, SPAIN), SPAIN) == {GARRISON: 1000, METROPOLIS: 300}


def test_a_relief_fleet_of_half_or_fewer_turns_back_and_loses_nothing():
    war = blockaded(port=(), blockaders=first(4)).order(SPAIN, relief=RELIEF).sail()
    assert (war.one(sea.FleetTurnedBack, SPAIN).role, len(war[SPAIN].navy.ships)) == ("relief", 6)


def test_a_blockader_withdraws_before_a_relief_that_makes_double_its_ships():
    war = blockaded().order(SPAIN, relief=fleet(3, 4, 5, 6, carry=300)).sail()
    assert (position(war), men(war, SPAIN)) == (([], [1, 2, 3, 4, 5, 6], 100), {GARRISON: 1300})


def test_a_relief_fleet_sails_straight_in_if_the_blockade_has_lapsed():
    war = blockaded().defend(BRITAIN).order(SPAIN, relief=RELIEF).close()
    assert (position(war), men(war, SPAIN)) == (([], [1, 2, 3, 4], 100), {GARRISON: 1300})


def test_a_relief_and_an_attack_may_sail_in_the_same_turn():
    war = blockaded().order(SPAIN, relief=RELIEF, target=FRANCE, attack=fleet(5, 6)).close()
    assert [council.base for council in war.view(SPAIN).councils] == [FRANCE, SPAIN]


def race(relief=None, reinforcement=None, *, british_first=True, **orders):
    """Relief ships 3 and 4 against the one British reinforcement. The blockaders are slow, which must not count."""
    war = blockaded([ship()] * 3 + [relief or ship()], [ship(sailing=1)] * 3 + [reinforcement or ship()])
    sendings = [
        lambda: war.attack(BRITAIN, SPAIN, fleet(*first(4), carry=300)),
        lambda: war.order(SPAIN, relief=RELIEF, **orders),
    ]
    for send in sendings if british_first else reversed(sendings):
        send()
    return war.close()


@pytest.mark.parametrize(
    ("changes", "relief_first"),
    [
        ({}, False),
        ({"british_first": False}, True),
        ({"reinforcement": ship(sailing=4)}, True),
        ({"reinforcement": ship(experience=Fraction(0))}, True),
        ({"reinforcement": ship(turning_lost=1)}, False),
        ({"relief": ship(sailing=9)}, False),
        ({"relief": ship(speed_lost=1), "british_first": False}, False),
        ({"reinforcement": ship(sailing=1), "works": [MoveGuns(count=2, calibre=8, source=3)]}, False),
    ],
)
def test_the_race_goes_to_the_fleet_whose_slowest_ship_is_faster_and_then_to_the_first_sender(changes, relief_first):
    assert race(**changes).one(sea.RaceRun, SPAIN).first is relief_first


def test_a_relief_that_wins_the_race_is_in_port_with_its_troops_landed_but_the_blockade_goes_on():
    war = race(british_first=False, home=STAY_IN).close()
    assert position(war) == ([1, 2, 3, 4], [1, 2, 3, 4], 80)
    assert [(event.soldiers, event.sailors) for event in war.told(ashore.TroopsLanded, SPAIN)] == [(300, 0), (0, 1600)]
    assert men(war, BRITAIN) == {SPAIN: 300}


def test_reinforcements_that_win_it_have_landed_before_the_battle_and_are_abandoned_if_it_is_lost():
    war = race().close()
    assert (fleets(war), men(war, BRITAIN)) == ([[1, 2, 3, 4], [1, 2, 3, 4]], {SPAIN: 300})
    assert men(war.report(SPAIN, SPAIN), BRITAIN) == {SPAIN: 270}
    assert [(news.invader, news.outcome) for news in war.one(Bulletin).land] == [(BRITAIN, None)]


@pytest.mark.parametrize(
    ("british_first", "winner", "port", "at_home"),
    [(True, BRITAIN, [], 300), (False, BRITAIN, [3, 4], 0), (True, SPAIN, [1, 2, 3, 4], 0)],
)
def test_after_a_sortie_a_relief_gets_in_only_if_it_came_first_or_the_sortie_won(british_first, winner, port, at_home):
    war = race(british_first=british_first, sortie=True).close()
    assert fleets(war) == [[1, 2, 3], [1, 2]]
    war.report(SPAIN, winner)
    assert (war[SPAIN].port, war[SPAIN].army(METROPOLIS).men) == (port, at_home)


# Troops for a base that is not blockaded


def convoy(attackers, sailing):
    war = War(Spain=[ship(sailing=sailing)] * 2, Britain=attackers).troops(SPAIN, METROPOLIS, 1)
    war.order(SPAIN, defence=fleet(1, 2, carry=1))
    return war.attack(BRITAIN, SPAIN, first(attackers)).sail() if attackers else war.close()


def test_a_defence_fleet_lands_its_troops_if_nobody_attacks_or_it_is_the_faster():
    assert men(convoy(0, sailing=4), SPAIN) == {GARRISON: 1}
    assert men(convoy(2, sailing=6).report(SPAIN, BRITAIN), SPAIN) == {GARRISON: 1}


@pytest.mark.parametrize(
    ("report", "expected", "place"),
    [
        ({"winner": SPAIN}, ([], [1, 2], 100), GARRISON),
        ({"winner": BRITAIN}, ([1, 2], [], 90), METROPOLIS),
        ({"skirmish": True}, ([1, 2], [], 80), METROPOLIS),
    ],
)
def test_a_slower_one_must_win_a_battle_to_get_in(report, expected, place):
    war = convoy(2, sailing=4).report(SPAIN, **report)
    assert (position(war), men(war, SPAIN)) == (expected, {place: 1})


def test_if_it_is_slower_and_half_or_fewer_it_turns_back_with_no_captures():
    war = convoy(4, sailing=4)
    assert (position(war), len(war[SPAIN].navy.ships)) == (([1, 2, 3, 4], [], 80), 2)
    assert (war.one(record.EncounterRecorded).action, war.income(SPAIN)["rank"]) == ("unopposed", Decimal("1.6"))
