"""Sightings, chases, surprise and the wind. Each scout rolls two dice, the attacker's scouts first."""

from fractions import Fraction

import pytest

from rules.campaign.battle import Attitude
from rules.campaign.encounters import Action, Question
from rules.campaign.news import sea
from rules.campaign.news.bulletin import Bulletin
from rules.campaign.orders import METROPOLIS, Fleet
from rules.campaign.turn.scouting import chase
from tests.campaign.turn.builders import BRITAIN, SPAIN, War, first, fleet, names, ship

SAFE = (4, 3)
"""A true report."""


def sighting(defenders, *dice, **defence):
    war = War(Spain=12, Britain=defenders).attack(SPAIN, BRITAIN, fleet(*first(12), scouts=[1]))
    report = war.defend(BRITAIN, defence=Fleet(rest=True, **defence)).close(*dice).one(sea.ScoutReported)
    return report, (report.of_the_line, report.three_deckers, report.auxiliaries)


def test_a_seven_and_a_four_make_nine_of_the_line_seven():
    assert sighting([ship(1)] * 2 + [ship()] * 7 + [ship(5)] * 3, 7, 4)[1] == (7, 1, 1)


@pytest.mark.parametrize(
    ("die", "error"), list(zip((1, 2, 3, 4, 5, 6, 7, 8, 9, 0), (2, 1, 1, 0, -1, -1, -2, -2, -3, -4), strict=True))
)
def test_the_first_die_miscounts_ships_of_the_line_and_auxiliaries_alike(die, error):
    assert sighting([ship()] * 6 + [ship(6)] * 5, die, 3)[1] == (6 + error, 0, 5 + error)


@pytest.mark.parametrize(("die", "error"), list(zip(range(1, 10), (1, 1, 0, -1, -1, -1, -2, -2, -3), strict=True)))
def test_the_second_die_miscounts_three_deckers(die, error):
    assert sighting([ship(1)] * 4 + [ship()] * 4, 4, die)[1] == (8, 4 + error, 0)


def test_no_count_is_negative_and_three_deckers_are_among_the_ships_of_the_line():
    assert sighting([ship(1)] * 5, 0, 1)[1] == (1, 1, 0)


def test_a_scout_may_see_ships_that_are_not_there_but_never_mistakes_the_heading():
    report, counts = sighting(7, 1, 1, leeward=Attitude.AWAY)
    assert (counts, report.heading) == ((9, 1, 2), Attitude.AWAY)


def test_an_empty_base_is_not_scouted():
    war = War(Spain=3, Britain=0).attack(SPAIN, BRITAIN, fleet(1, 2, 3, scouts=[1])).close()
    assert war.told(sea.ScoutReported) == []


FASTER, EQUAL, SLOWER, FAR_SLOWER = (ship(5, sailing) for sailing in (8, 7, 6, 5))


@pytest.mark.parametrize(
    ("pursuers", "die", "end"),
    [
        ([], 0, "wrecked"),
        ([], 1, "escaped"),
        ([FAR_SLOWER] * 3, 1, "escaped"),
        ([SLOWER], 1, "captured"),
        ([SLOWER], 2, "escaped"),
        ([EQUAL], 1, "captured"),
        ([EQUAL], 2, "wrecked"),
        ([EQUAL], 3, "escaped"),
        ([FASTER], 2, "captured"),
        ([FASTER], 3, "captured"),
        ([FASTER], 4, "escaped"),
        ([FASTER, EQUAL, SLOWER], 6, "wrecked"),
        ([FASTER] * 4, 9, "captured"),
        ([ship(6, 8)], 2, "escaped"),  # a brig is worth 5/6 against a frigate
        ([ship(6, 8)], 3, "captured"),
        ([ship(6, 7)], 2, "wrecked"),
        ([ship(6, 8)] * 2, 2, "captured"),
        ([ship(5, 5, experience=Fraction(3))], 2, "wrecked"),
        ([ship(5, 8, experience=Fraction(0))], 2, "wrecked"),
        ([ship(5, 8, speed_lost=3)], 3, "captured"),
    ],
)
def test_a_chased_frigate_of_navigability_seven(pursuers, die, end):
    assert chase(ship(5, 7), pursuers, die) == end


def scouting(spanish, british, *dice, line=4, **orders):
    """Spain attacks. Each side's scouts are its first ships, followed by `line` third rates."""
    war = War(Spain=spanish + [ship()] * line, Britain=british + [ship()] * line).troops(SPAIN, METROPOLIS, 100)
    war.attack(SPAIN, BRITAIN, Fleet(rest=True, scouts=first(len(spanish)), **orders))
    return war.defend(BRITAIN, defence=Fleet(rest=True, scouts=first(len(british)))).close(*dice)


def surprise(war):
    return {side.nation for side in war.encounter(SPAIN).sides if side.surprise}


def test_a_scout_that_escapes_makes_no_report_and_starts_the_battle_away_from_the_line():
    war = scouting([EQUAL], [EQUAL], 9, 0, *SAFE)
    assert war.told(sea.ScoutReported, SPAIN) == []
    assert surprise(war) == {BRITAIN}
    line = war.close().encounter(SPAIN).battle.lines[0]
    assert (names(line.detached), len(line.ships)) == (["Spain 1"], 4)


def test_a_wrecked_scout_is_lost_with_its_crew_and_troops():
    war = scouting([EQUAL], [], 0, 0, troops={1: 50})
    assert war.one(sea.ScoutChased).men_lost == 350
    assert 1 not in war[SPAIN].navy.ships
    assert war.one(sea.EnemyScoutChased, BRITAIN).scout is None
    assert war.close().report(SPAIN).one(Bulletin).scouts_lost == (SPAIN,)


def test_the_captors_whole_squadron_reports_counts_for_surprise_and_goes_home_with_the_prize_and_its_troops():
    war = scouting([FASTER, FAR_SLOWER], [EQUAL], *SAFE, *SAFE, 1, 0, troops={2: 100})
    assert (len(war.told(sea.ScoutReported, SPAIN)), surprise(war)) == (2, {SPAIN})
    assert war.view(SPAIN).councils[0].sighted == (5, 5)
    assert war.encounter(SPAIN).attacker.ships == [3, 4, 5, 6]
    prize = war[SPAIN].navy.ships[7]
    assert (prize.name, prize.crew) == ("Britain 1", 0)
    war.close().report(SPAIN, winner=SPAIN)
    assert (war[SPAIN].on_blockade, war[SPAIN].army(METROPOLIS).men) == ([3, 4, 5, 6], 100)


def test_a_defenders_scouts_take_their_prize_back_into_port_and_may_be_blockaded_there():
    war = scouting([EQUAL], [FASTER], 1, 0, *SAFE)
    assert war.encounter(SPAIN).defender.ships == [2, 3, 4, 5]
    assert war.close().report(SPAIN, winner=SPAIN)[BRITAIN].locked_in == [1]


def ends(war):
    return [(event.scout.name, event.end) for event in war.told(sea.ScoutChased)]


def test_the_less_weatherly_is_chased_first_and_then_chases_nobody():
    war = scouting([EQUAL], [SLOWER], 1, 0, 9, 0)
    assert ends(war) == [("Britain 1", "escaped"), ("Spain 1", "escaped")]


def test_between_equals_the_side_that_lost_the_surprise_is_chased_first():
    war = scouting([EQUAL], [EQUAL, FAR_SLOWER], 9, 0, 9, 0, *SAFE)
    assert [name for name, _ in ends(war)] == ["Spain 1", "Britain 1"]


def test_then_the_side_to_leeward_and_then_the_first_listed():
    war = scouting([EQUAL, EQUAL], [EQUAL, EQUAL], *(9, 0) * 4)
    assert [name for name, _ in ends(war)] == ["Britain 1", "Britain 2", "Spain 1", "Spain 2"]


def test_the_same_pursuer_may_take_two_scouts():
    war = scouting([FASTER], [EQUAL, EQUAL], *SAFE, 1, 0, 2, 0)
    assert ends(war) == [("Britain 1", "captured"), ("Britain 2", "captured")]


@pytest.mark.parametrize(
    ("spanish", "british", "expected"),
    [([FASTER], [EQUAL], {SPAIN}), ([FASTER], [SLOWER] * 2, {BRITAIN}), ([EQUAL], [EQUAL], {SPAIN, BRITAIN})],
)
def test_the_higher_total_of_navigability_has_the_surprise_and_may_change_heading(spanish, british, expected):
    war = scouting(spanish, british, *SAFE * (len(spanish) + len(british)))
    assert surprise(war) == expected
    assert {n for n in (SPAIN, BRITAIN) if Question.HEADING in war.view(n).councils[0].questions} == expected


def test_with_no_scouts_at_all_both_sides_have_it():
    assert surprise(scouting([], [])) == {SPAIN, BRITAIN}


def test_an_attacker_left_with_half_by_the_scouting_withdraws_and_meets_nobody_else():
    war = War(Spain=3, Britain=4).attack(SPAIN, BRITAIN, fleet(1, 2, 3, scouts=[1])).close(0, 0)
    assert war.one(sea.AttackerWithdrew, BRITAIN).attacker == SPAIN
    assert (war.state.turn, war[BRITAIN].blockaded, war.one(Bulletin).storms) == (2, False, ())


def test_a_defender_left_with_half_by_the_scouting_must_run_or_stay():
    war = War(Spain=4, Britain=3).attack(SPAIN, BRITAIN, first(4))
    war.defend(BRITAIN, defence=fleet(1, 2, 3, scouts=[1])).close(0, 0)
    assert Question.RUN in war.view(BRITAIN).councils[0].questions
    assert names(war.close().one(sea.PortFleetRan, SPAIN).captured) == ["Britain 2"]


def at_sea(spanish, british, *dice, scouts=()):
    """Both are turned away from France. Britain's scouts roll first."""
    war = War(Spain=spanish, Britain=british, France=12)
    war.attack(SPAIN, "France", Fleet(rest=True, scouts=scouts)).attack(BRITAIN, "France", Fleet(rest=True))
    return war.close(*dice).close().encounter(SPAIN)


@pytest.mark.parametrize("senders", [(SPAIN, BRITAIN), (BRITAIN, SPAIN)])
def test_at_sea_the_first_to_send_its_orders_is_chased_first(senders):
    war = War(Spain=3, Britain=3, France=12)
    for nation in senders:
        war.attack(nation, "France", fleet(1, 2, 3, scouts=[1]))
    assert tuple(event.nation for event in war.close(9, 0, 9, 0).told(sea.ScoutChased)) == senders


def test_at_sea_the_wind_goes_to_the_better_scouts_then_to_fewer_three_deckers_and_is_otherwise_neutral():
    heavy = [ship(), ship(), ship(), ship(1)]
    assert at_sea(heavy, 4, *SAFE, scouts=[1]).battle.windward == SPAIN
    assert at_sea(heavy, 4).battle.windward == BRITAIN
    met = at_sea(heavy, heavy)
    assert (met.action, met.battle.windward) == (Action.BATTLE, None)
