import pytest

from benchmarks.drivers import run
from rules.race import (
    ChooseTyres,
    Forecast,
    Part,
    Phase,
    Start,
    Strength,
    Tyre,
    Weather,
    decide,
    odds,
    prepare,
    shortlist,
)
from rules.race.driver.plan import plan
from tests.race.rules.table import PIT, Table, board, car

EVERYONE = [None, *Strength]


def answer(table):
    return decide(table.race, table.track, table.mover)


def chosen(table):
    return table.options()[answer(table).destination]


@pytest.mark.parametrize("computer", EVERYONE)
def test_it_passes_up_a_gear_that_is_safe_now_but_fatal_a_turn_later(computer):
    table = Table(car(10, gear=5, computer=computer, gearbox=0, brakes=0, tyres=0))
    assert odds(table.race, table.track, 1)[6].clean == 1
    assert answer(table).gear < 6


@pytest.mark.parametrize("computer", EVERYONE)
def test_it_changes_down_for_a_corner_that_cars_are_blocking(computer):
    assert answer(Table(car(110, stops=2, computer=computer))).gear >= 3
    assert answer(Table(car(110, stops=2, computer=computer, brakes=1), car(115))).gear <= 2


@pytest.mark.parametrize("computer", EVERYONE)
def test_it_brakes_rather_than_go_out_and_steers_round_debris(computer):
    assert chosen(Table(car(39, tyres=0, computer=computer)).roll(3, 8)).braked >= 2
    assert not chosen(Table(car(10, suspension=1, computer=computer), debris=[(13, 0)]).roll(3, 6)).debris


def test_the_autopilot_finds_the_one_gear_that_braking_can_save():
    table = Table(car(39, gear=6, brakes=7, tyres=0, gearbox=1, engine=1))
    assert [gear for gear, chances in odds(table.race, table.track, 1).items() if not chances.out] == [3, 4]
    assert answer(table).gear in (3, 4)


@pytest.mark.parametrize("computer", [Strength.REGULAR, Strength.ACE])
def test_it_pits_for_wets_in_the_rain_when_worn_out_but_not_in_a_sound_car(computer):
    def arriving(**state):
        return Table(car(145, gear=4, computer=computer, **state), weather=Weather.RAIN, laps=3).roll(4, 12)

    assert not chosen(arriving(fitted=Tyre.WET)).pit_entry
    table = arriving(tyres=0, brakes=0, chassis=1)
    assert chosen(table).pit_entry
    stop = answer(table.move(154, PIT))
    assert (stop.tyres, stop.repairs) == (Tyre.WET, {Part.CHASSIS: 1, Part.BRAKES: 1})


def test_the_autopilot_fits_the_lobbys_tyres_or_else_those_for_the_weather():
    table = Table.lobby(2, weather=Forecast.RAIN).do(ChooseTyres(1, Tyre.SOFT)).do(Start(), 2, 1)
    assert [decide(table.race, table.track, number).tyres for number in (1, 2)] == [Tyre.SOFT, Tyre.WET]


@pytest.mark.parametrize(("lanes", "weather"), [(4, Forecast.FINE), (2, Forecast.RAIN)])
def test_drivers_of_every_strength_reach_the_flag_on_two_lanes_or_four(lanes, weather):
    race = run(board(lanes), [Strength.ROOKIE, Strength.REGULAR, Strength.ACE], weather, "seed")
    assert (race.phase, [result.position for result in race.results]) == (Phase.OVER, [1, 2, 3])


def test_preparing_leaves_no_plan_to_work_out_for_the_first_move():
    table = Table.lobby(1, weather=Forecast.FINE).do(Start(), 10, 2)
    plan.cache_clear()
    prepare(table.race, table.track)
    built = plan.cache_info().misses
    shortlist(table.race, table.track, 1)
    assert plan.cache_info().misses == built > 0


def test_on_an_empty_straight_the_shortlist_has_the_best_of_each_lane_and_the_menu_all_the_rest():
    table = Table(car(10)).roll(3, 6)
    best, others = shortlist(table.race, table.track, 1)
    assert [table.place(option.space) for option in best] == [(16, 0), (15, 1), (15, 2)]
    assert sorted(option.id for option in best + others) == list(range(len(table.options())))


def test_the_shortlist_sets_brakes_against_tyres_and_never_offers_a_fatal_move():
    table = Table(car(39, tyres=2)).roll(3, 8)
    best, others = shortlist(table.race, table.track, 1)
    assert {(o.cost(Part.BRAKES), o.cost(Part.TYRES)) for o in best} == {(3, 0), (2, 1), (1, 2)}
    assert others[-1].out


def test_the_shortlist_offers_both_the_pits_and_staying_out():
    table = Table(car(146, gear=4)).roll(4, 12)
    assert {option.pit_entry for option in shortlist(table.race, table.track, 1).best} == {True, False}
