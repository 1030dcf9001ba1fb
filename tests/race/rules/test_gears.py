from collections import Counter

import pytest

from rules.race import GEAR_DICE, ChooseGear, Move, gears
from tests.race.rules.table import Table, car


def test_the_dice_have_the_faces_of_the_real_ones():
    assert {gear: Counter(faces) for gear, faces in GEAR_DICE.items()} == {
        1: {1: 2, 2: 2},
        2: {2: 1, 3: 2, 4: 3},
        3: {4: 1, 5: 1, 6: 2, 7: 2, 8: 2},
        4: dict.fromkeys(range(7, 13), 2),
        5: dict.fromkeys(range(11, 21), 2),
        6: dict.fromkeys(range(21, 31), 3),
    }


@pytest.mark.parametrize(
    ("before", "after", "lost"),
    [
        (3, 4, []),
        (3, 3, []),
        (3, 2, []),
        (4, 2, ["gearbox"]),
        (5, 2, ["gearbox", "brakes"]),
        (6, 2, ["gearbox", "brakes", "engine"]),
    ],
)
def test_changing_down_costs_what_the_table_says(before, after, lost):
    assert Table(car(10, gear=before)).roll(after, GEAR_DICE[after][0]).lost() == dict.fromkeys(lost, 1)


def test_dropping_four_leaves_debris_where_the_move_ends():
    assert Table(car(10, gear=6)).roll(2, 4).move(14).debris == {(14, 0)}


@pytest.mark.parametrize(
    ("driver", "gear", "rule"),
    [
        (car(10, gear=3), 5, "race-gear-too-high"),
        (car(10, gear=6), 1, "race-gear-too-low"),
        (car(10, gear=6), 7, "race-no-such-gear"),
        (car(10, gear=1), 0, "race-no-such-gear"),
        (car(10, gear=4, gearbox=0), 2, "race-downshift-unaffordable"),
        (car(10, gear=5, brakes=0), 2, "race-downshift-unaffordable"),
        (car(10, gear=6, engine=1), 2, "race-downshift-last-engine-point"),
    ],
)
def test_an_illegal_gear_is_neither_offered_nor_accepted(driver, gear, rule):
    table = Table(driver)
    assert gear not in [option.gear for option in gears(table.race, 1)]
    assert table.refuses(ChooseGear(1, gear)) == rule


def test_the_last_gearbox_and_brake_points_may_be_spent():
    table = Table(car(10, gear=5, gearbox=1, brakes=1)).roll(2, 4).move(14)
    assert table[1].running
    assert table.lost() == {"gearbox": 3, "brakes": 3}


def test_the_gear_comes_before_the_move_and_stands_once_rolled():
    table = Table(car(10))
    assert table.refuses(Move(1, 0)) == "race-other-question"
    assert table.roll(3, 8).refuses(ChooseGear(1, 2)) == "race-other-question"
    assert table.refuses(Move(1, 999)) == table.refuses(Move(1, -1)) == "race-no-such-destination"
