import pytest

from rules.dice import Dice
from rules.race import (
    ChooseGear,
    Move,
    Part,
    Pit,
    PitStop,
    Question,
    Strength,
    Tyre,
    apply,
    decide,
    gears,
    grip,
    pit_points,
)
from rules.race.events import DamageRolled, LapCompleted, PitStopMade
from tests.race.rules.table import PIT, Table, car

SLOW = 11


def in_box(*others, laps=2, **more):
    return Table(car(148, gear=4, **more), *others, laps=laps).roll(4, 12).move(154, PIT)


def gears_of(table):
    return {option.gear: len(option.charges) for option in gears(table.race, 1)}


def test_any_roll_that_reaches_the_box_stops_there_for_nothing():
    table = in_box()
    assert (table[1].pit, table[1].wait.question, table.lost()) == (Pit.BOX, Question.PIT, {})


def test_a_short_roll_waits_in_the_lane_and_the_next_one_must_stop_at_the_box():
    table = Table(car(148, gear=4)).roll(3, 4).move(152, PIT).roll(4, 12)
    assert (table.where(), table[1].wait.question) == ((154, PIT), Question.PIT)


@pytest.mark.parametrize(("lap", "laps", "open_"), [(0, 2, False), (1, 2, True), (2, 2, False), (2, 3, True)])
def test_the_pits_are_open_at_the_end_of_every_lap_but_the_last(lap, laps, open_):
    table = Table(car(146, gear=4, lap=lap), laps=laps).roll(4, 9)
    assert any(option.pit_entry for option in table.options()) is open_


def test_an_overshooting_car_cannot_turn_into_the_pits():
    table = Table(car(121, gear=6, stops=2, fitted=Tyre.SOFT))
    table[1].wear[Part.TYRES] = 99  # far more than any car has, to carry it from the last corner to the pit entry
    assert table.roll(6, 30).reachable() == {(151, 0), (152, 0)}


def test_every_stop_restores_the_tyres_and_may_change_their_kind():
    table = in_box(tyres=1).do(PitStop(1, Tyre.WET), SLOW)
    assert (table.lost(), table[1].tyres, table.told(PitStopMade)[0].restored) == ({}, Tyre.WET, 5)


@pytest.mark.parametrize(("roll", "spaces"), [(7, 4), (8, 4), (10, 5), (3, 2)])
def test_a_quick_stop_moves_up_to_half_the_die_at_once_in_fourth(roll, spaces):
    table = in_box(fitted=Tyre.SOFT).do(PitStop(1, Tyre.SOFT), roll)
    assert (max(len(option.path) for option in table.options()), table[1].gear) == (spaces, 4)


def test_a_slow_stop_stays_and_leaves_next_round_in_any_gear_up_to_fourth():
    table = in_box().do(PitStop(1, Tyre.HARD), SLOW)
    assert (table.where(), table.race.round) == ((154, PIT), 6)
    assert gears_of(table) == {1: 0, 2: 0, 3: 0, 4: 0}


def test_fifth_gear_may_follow_a_quick_tyre_change_but_not_a_technical_stop():
    assert max(gears_of(in_box().do(PitStop(1, Tyre.HARD), 1))) == 5
    table = in_box(engine=1).do(PitStop(1, Tyre.HARD, {Part.ENGINE: 1}), 1)
    assert table.refuses(ChooseGear(1, 5)) == "race-gear-limit"


def test_two_pit_points_repair_any_parts_up_to_the_set_up():
    table = in_box(engine=2, brakes=0)
    assert table.refuses(PitStop(1, Tyre.HARD, {Part.ENGINE: 2})) == "race-repair-beyond-set-up"
    assert table.refuses(PitStop(1, Tyre.HARD, {Part.BRAKES: -1})) == "race-repair-beyond-set-up"
    assert table.refuses(PitStop(1, Tyre.HARD, {Part.BRAKES: 3})) == "race-too-few-pit-points"
    table.do(PitStop(1, Tyre.HARD, {Part.ENGINE: 1, Part.BRAKES: 1}), SLOW)
    assert (table.lost(), pit_points(table.race, table[1])) == ({"brakes": 2}, 0)


def test_team_mates_share_four_points_and_a_driver_whose_mate_is_absent_keeps_them_all():
    table = in_box(car(100, team="A"), car(90, team="B"), team="A", brakes=0)
    table.do(PitStop(1, Tyre.HARD, {Part.BRAKES: 3}), SLOW)
    assert [pit_points(table.race, table[number]) for number in (1, 2, 3)] == [1, 1, 4]
    assert table.told(PitStopMade)[0].team_mate == 2


def test_a_driver_takes_the_teams_other_box_when_the_mate_is_in_the_first():
    table = Table(car(148, gear=4, team="A"), car(154, PIT, pit=Pit.BOX, team="A")).roll(4, 12)
    assert table.to(155, PIT).box


def test_a_car_queues_in_the_lane_with_no_wear_and_no_collision():
    table = Table(car(148, gear=4), car(153, PIT, gear=4, pit=Pit.INBOUND)).roll(4, 12).move(152, PIT)
    assert (table.lost(), table.told(DamageRolled), table.mover) == ({}, [], 2)


def test_five_computer_cars_that_pit_together_all_get_away():
    queue = [car(row, PIT, gear=4, pit=Pit.INBOUND) for row in (153, 152)] + [
        car(row, gear=4) for row in (151, 150, 149)
    ]
    table, dice, stopped = Table(*queue), Dice("together"), set()
    for each in table.race.cars.values():
        each.computer = Strength.REGULAR
    while table.race.round < 12:
        command = decide(table.race, table.track, table.mover)
        if isinstance(command, Move):
            command = next((Move(table.mover, way.id) for way in table.options() if way.pit_entry), command)
        table.race, table.events = apply(table.race, command, dice, table.track)
        stopped |= {stop.car for stop in table.told(PitStopMade)}
    assert stopped == {1, 2, 3, 4, 5}
    assert [(each.pit, each.lap) for each in table.race.running] == [(None, 2)] * 5


def test_in_the_lane_changing_down_is_free_and_a_twenty_tests_no_engine():
    assert gears_of(Table(car(152, PIT, gear=6, pit=Pit.INBOUND))) == dict.fromkeys(range(1, 7), 0)
    table = Table(car(152, PIT, gear=5, pit=Pit.INBOUND), car(10, gear=5)).roll(5, 20)
    assert table.do(PitStop(1, Tyre.HARD), SLOW).told(DamageRolled) == []


def test_the_lap_counts_through_the_pit_lane_and_softs_get_no_extra_space_leaving_it():
    table = in_box().do(PitStop(1, Tyre.SOFT), SLOW).roll(4, 12)
    assert table.where() == (6, 0)
    assert ([done.lap for done in table.told(LapCompleted)], table[1].lap, table[1].pit) == ([1], 2, None)


@pytest.mark.parametrize("box", [154, 2])
def test_new_tyres_are_on_their_first_lap_whichever_side_of_the_line_the_box_is(box):
    table = Table(car(151, gear=4, fitted=Tyre.SOFT), laps=3)
    table[1].boxes = (table.track.pit_lane[(box - 152) % 160],)
    table.roll(4, 12).move(box, PIT).do(PitStop(1, Tyre.SOFT), SLOW)
    table[1].lap = 2
    assert grip(table.race, table[1]).bonus == 1
    table[1].lap = 3
    assert grip(table.race, table[1]).bonus == 0
