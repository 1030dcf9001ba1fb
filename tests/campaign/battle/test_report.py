from fractions import Fraction

import pytest

from rules.campaign.battle import Attitude, Battle, BattleReport, ShipReport, apply_report, check_report, form_line
from rules.campaign.ships import Wear
from rules.dice import Dice
from tests.campaign.ships.builders import navy, ship


def meeting(**spaniard):
    navies = {"Spain": navy(ship(**spaniard)), "Britain": navy(ship("74i/1"), nation="Britain")}
    lines = [form_line(name, list(one.ships.values()), Attitude.HOLD, 200, Dice("")) for name, one in navies.items()]
    return Battle(lines=lines, windward="Britain"), navies


def about_spain(**entry):
    return ShipReport(**{"nation": "Spain", "ship": 1} | entry)


def after(before=None, wear=Wear.AS_WRITTEN, **entry):
    battle, navies = meeting(**before or {})
    report = BattleReport(winner="Britain", ships=[about_spain(**entry)])
    assert check_report(battle, report) == []
    return apply_report(battle, report, navies, wear)[0], navies


def faults(report, **spaniard):
    return [(index, fault.rule) for index, fault in check_report(meeting(**spaniard)[0], report)]


def test_whatever_is_not_mentioned_is_unchanged():
    outcome, navies = after()
    assert (navies, outcome.damaged, outcome.men_lost) == (meeting()[1], False, 0)


def test_a_ship_goes_home_with_its_damage_and_its_losses():
    outcome, navies = after({"masts_lost": 1}, hull=3100, crew=540, masts=1, rigging=True, guns_lost=7, medals=2)
    left = navies["Spain"].ships[1]
    assert (left.hull, left.crew, left.masts_lost, left.rigging_damaged) == (3100, 540, 2, True)
    assert (left.guns, left.guns_lost, left.quality, outcome.men_lost) == (67, 7, "veteran", 175)


@pytest.mark.parametrize("lost", [1, 37, 73, 74])
def test_lost_guns_are_shared_among_the_decks(lost):
    left = after(guns_lost=lost)[0].after
    assert left.guns_lost == lost
    assert all(abs(guns.lost - guns.ports * Fraction(lost, 74)) < 2 for guns in left.batteries)


@pytest.mark.parametrize("fate", ["sunk", "exploded"])
def test_a_ship_that_goes_down_takes_all_its_men(fate):
    outcome, navies = after(fate=fate, crew=300)
    assert (outcome.men_lost, navies["Spain"].ships, len(navies["Britain"].ships)) == (715, {}, 1)


def test_a_prize_joins_the_captor_with_its_damage_and_no_crew():
    outcome, navies = after(fate="captured", hull=900, crippled=True, masts=2, crew=310)
    prize = navies["Britain"].ships[outcome.prize_id]
    assert (prize.id, prize.hull, prize.masts_lost, prize.crew, prize.speed) == (2, 900, 2, 0, 4)
    assert (navies["Spain"].ships, outcome.men_lost) == ({}, 715)


def test_ending_crippled_costs_a_point_of_navigability_only_if_it_did_not_begin_so():
    assert after(crippled=True)[0].after.speed == 4
    assert after({"crippled": True}, crippled=True)[0].after.speed == 5
    assert after(wear=Wear.OFF, crippled=True)[0].after.speed == 5


def test_that_point_can_make_a_worn_ship_useless():
    assert after({"speed_lost": 2, "turning_lost": 1}, crippled=True, hull=800)[0].after.hull == 1


@pytest.mark.parametrize(
    ("entry", "rule"),
    [
        ({"ship": 9}, "battle-ship-absent"),
        ({"nation": "France"}, "battle-ship-absent"),
        ({"hull": 4001}, "battle-hull-rose"),
        ({"crew": 716}, "battle-crew-rose"),
        ({"masts": 3}, "battle-too-many-masts"),
        ({"guns_lost": 75}, "battle-too-many-guns"),
        ({"medals": 21}, "battle-too-many-medals"),
    ],
)
def test_what_cannot_have_happened_is_refused(entry, rule):
    assert faults(BattleReport(ships=[about_spain(**entry)]), hull=4000, masts_lost=1) == [(0, rule)]


@pytest.mark.parametrize("entry", [{"red": True}, {"crippled": True}, {"fate": "sunk"}, {"fate": "exploded"}])
def test_a_skirmish_has_no_ship_in_the_red(entry):
    assert faults(BattleReport(skirmish=True, ships=[about_spain(**entry)])) == [(0, "battle-skirmish-in-the-red")]


def test_a_stranger_cannot_win_and_a_ship_is_reported_once():
    report = BattleReport(winner="France", ships=[about_spain(), about_spain()])
    assert faults(report) == [(None, "battle-winner-absent"), (1, "battle-ship-twice")]
