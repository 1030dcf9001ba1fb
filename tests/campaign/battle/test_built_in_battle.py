"""Short series with wide margins. `benchmarks.battles` measures the balance closely."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from benchmarks.battles import Fleet, losses_of_the_beaten, red_wins, series, seventy_fours, skirmishes, starting_fleet
from rules.campaign.battle import Attitude, Battle, Fate, check_report, fight, form_line
from rules.dice import Dice
from tests.campaign.ships.builders import DESIGNS, ship

BATTLES = 150
FOUR = seventy_fours(4)


def four(code="74e/1", **changes):
    return Fleet([ship(code, id=number, **changes) for number in range(1, 5)])


@pytest.fixture(scope="module")
def even():
    return series(FOUR, FOUR, BATTLES)


def test_equal_fleets_win_about_equally(even):
    assert 0.4 < red_wins(even) < 0.6


def test_a_beaten_fleet_usually_loses_a_minority_of_its_ships(even):
    losses = losses_of_the_beaten(even)
    assert sum(loss < 0.5 for loss in losses) > 0.75 * len(losses)


def test_the_wind_helps_whoever_has_it(even):
    assert red_wins(series(FOUR, FOUR, BATTLES, "Red")) > red_wins(even) + 0.04
    assert red_wins(series(FOUR, FOUR, BATTLES, "Blue")) < red_wins(even) - 0.04


def test_three_beat_two():
    assert red_wins(series(seventy_fours(3), seventy_fours(2), 40)) > 0.8


@pytest.mark.parametrize(
    "worse",
    [
        pytest.param(four(batteries=DESIGNS["60e/1"].batteries), id="guns"),
        pytest.param(four(hull=3400), id="hull"),
        pytest.param(four(crew=550), id="crew numbers"),
        pytest.param(four(experience=Fraction(0)), id="crew quality"),
        pytest.param(replace(FOUR, gap=50), id="crowded line"),
        pytest.param(replace(FOUR, gap=1000), id="straggling line"),
        pytest.param(replace(FOUR, attitude=Attitude.AWAY), id="keeping away"),
    ],
)
def test_each_factor_matters(worse, even):
    assert red_wins(series(worse, FOUR, 50)) < red_wins(even) - 0.15


def test_a_long_line_led_by_its_heavy_ships_beats_one_led_by_its_frigates():
    fleet = starting_fleet("Spain")
    assert red_wins(series(fleet, Fleet(fleet.ships[::-1]), 60)) > 0.62


def test_a_frigate_is_safer_at_the_rear_than_opposite_a_ship_of_the_line():
    enemy = Fleet([*FOUR.ships, ship("34e/1", id=5)])

    def frigates_lost(ships):
        entries = [entry for report in series(Fleet(ships), enemy, 50) for entry in report.ships]
        return sum(entry.fate is not Fate.KEPT for entry in entries if (entry.nation, entry.ship) == ("Red", 5))

    assert frigates_lost(enemy.ships[::-1]) > frigates_lost(enemy.ships) + 20


def test_fleets_that_keep_away_skirmish_and_a_skirmish_has_no_winner():
    shy = seventy_fours(4, Attitude.AWAY)
    reports = series(shy, shy, 50, "Red")
    assert skirmishes(reports) > 0.9
    assert not any(report.winner for report in reports if report.skirmish)


def test_a_slower_fleet_finds_it_harder_to_keep_away():
    clean, foul = (replace(four(speed_lost=lost), attitude=Attitude.AWAY) for lost in (0, 2))
    pursuer = four(speed_lost=2)
    assert skirmishes(series(foul, pursuer, 30)) < skirmishes(series(clean, pursuer, 30)) - 0.15


def test_ships_lose_masts_strike_sink_blow_up_and_get_away():
    reports = series(seventy_fours(7), seventy_fours(6), 40)
    beaten = [one for report in reports for one in report.ships if one.nation != report.winner]
    assert {one.fate for one in beaten} == set(Fate)
    assert {one.masts for one in beaten} >= {0, 1, 2}


def any_line(nation, luck, dice):
    ships = []
    for number in range(luck.randint(1, 6)):
        design = DESIGNS[luck.choice(sorted(DESIGNS))]
        state = {"hull": luck.randint(2, design.hull), "crew": luck.randint(design.minimum_crew, design.berths)}
        ships.append(ship(design.code, id=number, masts_lost=luck.choice((0, 0, 1, 3)), **state))
    cut, attitude = luck.randint(0, len(ships)), luck.choice(list(Attitude))
    return form_line(nation, ships[:cut], attitude, luck.randint(50, 1000), dice, detached=ships[cut:])


def test_any_battle_gives_a_report_that_would_be_accepted_whichever_line_is_listed_first():
    for seed in range(100):
        luck, dice = Random(seed), Dice(str(seed))
        lines, windward = [any_line(name, luck, dice) for name in "AB"], luck.choice(("A", "B", None))
        battle = Battle(lines=lines, windward=windward)
        report = fight(battle, dice)
        assert check_report(battle, report) == []
        assert report == fight(Battle(lines=lines[::-1], windward=windward), Dice(str(seed)))
        assert report.winner is None or any(e.fate is Fate.KEPT for e in report.ships if e.nation == report.winner)
