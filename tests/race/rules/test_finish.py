from rules.dice import Dice
from rules.race import (
    CallLastRound,
    Cause,
    ChooseGear,
    End,
    Ending,
    Move,
    Phase,
    Retire,
    apply,
    points_for,
    rewind,
)
from rules.race.events import DamageRolled, LapCompleted
from tests.race.rules.table import Table, car


def results(table):
    return [(result.car, result.position, result.points) for result in table.race.results]


def test_the_first_eight_score():
    assert [points_for(position) for position in [*range(1, 11), None]] == [10, 8, 6, 5, 4, 3, 2, 1, 0, 0, 0]


def test_crossing_the_line_before_the_last_lap_only_counts_it():
    table = Table(car(158)).roll(3, 4).move(2)
    assert ([done.lap for done in table.told(LapCompleted)], table[1].running) == ([1], True)


def test_cars_finish_in_the_order_that_they_cross_however_far_they_would_go():
    table = Table(car(159, lap=2), car(158, lap=2, gear=5), car(100, out=Cause.ENGINE)).roll(2, 2).roll(6, 29)
    assert (table.race.ending, results(table)) == (Ending.FLAG, [(1, 1, 10), (2, 2, 8), (3, None, 0)])
    assert table.refuses(ChooseGear(1, 3)) == "race-over"


def test_nothing_past_the_line_counts():
    wall = [car(0, lane) for lane in range(3)]
    table = Table(car(158, lap=2, gear=5), *wall, debris=[(0, 0), (0, 1), (0, 2)]).roll(5, 20)
    assert (table[1].place, table.told(DamageRolled)) == (1, [])
    assert table.refuses(Retire(1)) == "race-car-done"


def test_a_car_must_survive_as_far_as_the_line():
    table = Table(car(156, lap=2, suspension=1), debris=[(158, lane) for lane in range(3)]).roll(3, 8)
    [over_the_line] = [option for option in table.options() if option.finish]
    table.do(Move(1, over_the_line.id), 1)
    assert results(table) == [(1, None, 0)]


def test_the_last_car_running_must_still_finish_and_cars_that_went_out_are_listed_by_distance():
    table = Table(car(10), car(20), car(30)).do(Retire(2)).do(Retire(3))
    assert table.race.phase is Phase.RACING
    assert results(table.do(Retire(1))) == [(3, None, 0), (2, None, 0), (1, None, 0)]


def test_a_retirement_leaves_debris_and_opens_the_road_to_the_driver_on_turn():
    table = Table(car(39), car(43)).roll(3, 5)
    tap = Move(1, 0, decision=table[1].wait.decision)
    table.do(Retire(2))
    assert (table.debris, table.reachable(), table.refuses(tap)) == ({(43, 0)}, {(44, 0)}, "race-stale")


def test_at_closing_time_the_round_is_finished_and_scored_by_position():
    table = Table(car(12), car(10, 2)).do(CallLastRound()).roll(2, 2).move(14).roll(4, 12).move(22, 2)
    assert (table.race.ending, results(table)) == (Ending.STOPPED, [(2, 1, 10), (1, 2, 8)])


def test_closing_time_before_the_start_voids_the_race():
    assert Table.lobby(2).do(CallLastRound()).race.ending is Ending.VOID


def test_the_steward_may_stop_a_race_at_once_or_void_it():
    assert results(Table(car(10), car(20)).do(End())) == [(2, 1, 10), (1, 2, 8)]
    assert results(Table(car(10), car(20)).do(End(void=True))) == []


def test_an_undo_asks_afresh_and_meets_the_same_dice():
    table = Table(car(10), car(15)).roll(3, 4)
    snapshot, move = table.race, Move(1, table.to(14).id)
    first, again = Dice("seed"), Dice("seed")
    after, events = apply(snapshot, move, first, table.track)
    table.race = rewind(snapshot, after)
    assert table.refuses(Move(1, 0, decision=snapshot.cars[1].wait.decision)) == "race-stale"
    assert apply(table.race, move, again, table.track)[1] == events
    assert len(first.rolls) == 2
    assert again.rolls == first.rolls
