from rules.race import ChooseGear, Pit
from rules.race.order import order_of_play
from tests.race.rules.table import PIT, Table, car


def order(*cars):
    table = Table(*cars)
    return [each.number for each in order_of_play(table.race, table.track)]


def test_the_leader_plays_first_counting_laps_and_half_spaces():
    assert order(car(20, 0), car(20, 1), car(3, lap=2), car(30)) == [3, 4, 2, 1]


def test_of_two_cars_abreast_the_higher_gear_plays_first():
    assert order(car(20, 0, gear=3), car(20, 2, gear=4)) == [2, 1]


def test_in_the_same_gear_the_inside_of_the_current_or_next_corner_plays_first():
    assert order(car(20, 2), car(20, 0)) == [2, 1]
    assert order(car(60, 0), car(60, 2)) == [2, 1]
    assert order(car(87, 0), car(87, 2)) == [2, 1]
    assert order(car(88, 0), car(88, 2)) == [1, 2]


def test_a_car_in_the_pit_lane_waits_for_those_alongside_but_not_for_those_behind():
    assert order(car(158, PIT, pit=Pit.OUTBOUND), car(154, 1), car(140), car(20, lap=2)) == [4, 2, 1, 3]


def test_the_order_is_fixed_for_the_round_and_then_follows_the_new_positions():
    table = Table(car(12), car(10, 2)).roll(2, 2).move(14)
    assert table.refuses(ChooseGear(1, 2)) == "race-not-your-turn"
    table.roll(4, 12).move(22, 2)
    assert (table.race.round, table.mover) == (6, 2)


def test_an_answer_to_an_earlier_question_is_stale():
    table = Table(car(10))
    tap = ChooseGear(1, 3, decision=table[1].wait.decision)
    assert table.do(tap, 4).move(14).refuses(tap) == "race-stale"
