"""Everyone chooses at once, and nothing but the waiting differs from the rulebook's order."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.races import at_random, check
from rules.dice import Dice
from rules.race import (
    ChooseGear,
    ChooseTyres,
    Forecast,
    Join,
    Move,
    Part,
    PitStop,
    Question,
    Race,
    Retire,
    Settings,
    Start,
    Strength,
    Tyre,
    apply,
    decide,
    destinations,
    events,
    gears,
)
from rules.race.circuits import bundled
from rules.race.commands import LookAgain
from rules.race.state import Plan
from rules.race.together import as_seen, choosing
from tests.race.rules.table import Table, car, space


def round_of(*cars, **settings):
    table = Table(*cars)
    table.race.settings = Settings(together=True, **settings)
    table.race.plans = {number: Plan(table.race.next_decision()) for number in table.race.cars}
    return table


def pick(table, number, row, lane=0, *dice):
    seen = as_seen(table.race, number)
    (end,) = [end for end in destinations(seen, table.track, number) if end.space == space((row, lane))]
    return table.do(Move(number, end.id, decision=seen.cars[number].wait.decision), *dice)


def asked(table):
    return [car.number for car in choosing(table.race)]


def test_a_choice_made_early_is_secret_and_takes_effect_after_the_car_ahead():
    table = round_of(car(20), car(10)).do(ChooseGear(2, 3), 6)
    assert table.events == []
    assert pick(table, 2, 16).events == []
    assert (asked(table), table.where(2), table[2].gear) == ([1], (10, 0), 3)
    table.do(ChooseGear(1, 3), 5)
    pick(table, 1, 25, 0, 6)
    assert [(moved.car, table.place(moved.path[-1])) for moved in table.told(events.Moved)] == [
        (1, (25, 0)),
        (2, (16, 0)),
    ]
    assert (table.race.round, asked(table)) == (6, [1, 2])


def test_the_road_is_shown_without_the_cars_that_will_have_moved():
    table = round_of(car(16), car(10), car(9, 1)).do(ChooseGear(2, 3), 6)
    assert sorted(as_seen(table.race, 2).cars) == [2, 3]
    pick(table, 2, 16)


def test_a_rolled_gear_is_final_and_a_destination_is_not():
    table = round_of(car(20), car(10)).do(ChooseGear(2, 3), 6)
    assert table.refuses(ChooseGear(2, 4)) == "race-other-question"
    pick(pick(table, 2, 16), 2, 15, 1).do(ChooseGear(1, 3), 5)
    assert pick(table, 1, 25, 0, 6).where(2) == (15, 1)


def test_a_driver_whose_space_is_taken_is_asked_again_with_the_same_roll():
    table = pick(round_of(car(12), car(10)).do(ChooseGear(2, 3), 6), 2, 16).do(ChooseGear(1, 3), 4)
    pick(table, 1, 16, 0, 6)
    assert (asked(table), table[2].turn.spaces, table.race.plans[2].asked_again) == ([2], 6, 1)


def test_they_are_asked_as_soon_as_it_is_taken_and_not_only_on_their_turn():
    table = pick(round_of(car(12), car(11, 2), car(10)).do(ChooseGear(3, 3), 6), 3, 16).do(ChooseGear(1, 3), 4)
    assert asked(pick(table, 1, 16)) == [2, 3]


def test_a_letter_keeps_its_space_until_its_driver_looks_again():
    table = round_of(car(12), car(10)).do(ChooseGear(2, 3), 6)
    before = destinations(as_seen(table.race, 2), table.track, 2)
    pick(table.do(ChooseGear(1, 3), 4), 1, 16, 0, 6)
    assert destinations(as_seen(table.race, 2), table.track, 2) == before
    assert asked(pick(table, 2, 16)) == [2]
    after = destinations(as_seen(table.do(LookAgain(2)).race, 2), table.track, 2)
    assert space((16, 0)) not in {end.space for end in after}


def test_a_new_neighbour_that_a_space_as_good_avoids_changes_the_choice():
    table = pick(round_of(car(13), car(10)).do(ChooseGear(2, 3), 6), 2, 16).do(ChooseGear(1, 3), 4)
    assert asked(pick(table, 1, 17, 0, 6)) == [2]


@pytest.mark.parametrize("row", [16, 17])
def test_a_slow_race_takes_a_space_as_good_instead_of_asking(row):
    table = pick(round_of(car(row - 4), car(10), sidesteps=True).do(ChooseGear(2, 3), 6), 2, 16)
    pick(table.do(ChooseGear(1, 3), 4), 1, row, 0, 6)
    (moved,) = [event for event in table.told(events.Moved) if event.car == 2]
    assert (table.race.round, len(moved.path), table.lost(2)) == (6, 6, {})
    assert table.where(2) != (16, 0)
    assert table.told(events.DamageRolled) == []


@pytest.mark.parametrize(("chassis", "dice", "round_"), [(2, (9, 9), 6), (1, (), 5)])
def test_with_a_stop_still_owed_a_slow_race_keeps_the_lane_unless_the_contact_is_deadly(chassis, dice, round_):
    table = pick(round_of(car(80), car(77, chassis=chassis), sidesteps=True).do(ChooseGear(2, 3), 6), 2, 83)
    assert pick(table.do(ChooseGear(1, 3), 4), 1, 84, 0, 6, *dice).race.round == round_


def test_two_new_neighbours_could_take_two_chassis_points():
    table = round_of(car(80), car(79, 1), car(77, chassis=2), sidesteps=True)
    pick(table.do(ChooseGear(3, 3), 6), 3, 83)
    pick(table.do(ChooseGear(1, 3), 4), 1, 84)
    pick(table.do(ChooseGear(2, 3), 4), 2, 83, 1, 9, 9, 6)
    assert (asked(table), table.where(3)) == ([3], (77, 0))


def test_a_slipstream_that_opens_up_elsewhere_changes_the_choice():
    table = pick(round_of(car(12, gear=4), car(10, gear=4)).do(ChooseGear(2, 4), 8), 2, 17, 2)
    assert asked(pick(table.do(ChooseGear(1, 4), 7), 1, 19, 0, 8)) == [2]


def test_a_downshift_that_another_car_has_made_unaffordable_is_asked_again():
    table = round_of(car(15, gear=5), car(5, gear=6, engine=2)).do(ChooseGear(2, 2), 3).do(ChooseGear(1, 5), 20)
    pick(table, 1, 35, 0, 15, 1)
    assert table[2].wear[Part.ENGINE] == 1
    assert as_seen(table.race, 2).cars[2].wait.question is Question.GEAR


def test_a_car_that_has_moved_must_wait_for_the_next_round():
    table = pick(round_of(car(20), car(10)).do(ChooseGear(1, 3), 5), 1, 25)
    assert table.refuses(ChooseGear(1, 3)) == "race-already-moved"


# The property


def opening(seed, track, **settings):
    race, told = Race(settings=Settings(weather=[Forecast.VARIABLE, Forecast.RAIN][seed % 2], **settings)), []
    entries = [Join(f"Driver {n}", n) if n % 4 else Join("Bot", computer=Strength.ROOKIE) for n in range(1, 7)]
    for command in [*entries, Start(), *(ChooseTyres(n, list(Tyre)[n % 3]) for n in range(1, 7))]:
        race, told = apply(race, command, Dice(str(seed)), track)
    return race, told


def play_together(seed, track):
    """Answers come in any order, some at random, with second thoughts. Every event, and who retired when."""
    luck, (race, log) = random.Random(seed), opening(seed, track, together=True, sidesteps=seed >= 2)
    retirements, picked, seen = {}, {}, Counter()
    while race.waiting:
        ready = [race.cars[n] for n, plan in race.plans.items() if plan.pick is not None]
        driver = luck.choice(ready if ready and luck.random() < 0.05 else choosing(race))
        number, view = driver.number, as_seen(race, driver.number)
        wild = luck.random() < 0.08
        command = at_random(view, track, view.cars[number], luck) if wild else decide(view, track, number)
        command = replace(command, decision=view.cars[number].wait.decision)
        if luck.random() < 0.15:
            command = LookAgain(number)
        elif luck.random() < 0.002:
            command = Retire(number)
            retirements.setdefault(len(log), command)
        elif isinstance(command, Move) and number in race.plans:
            picked[race.round, number] = destinations(view, track, number)[command.destination]
        before, (race, told) = race, apply(race, command, Dice(str(seed)), track)
        check(race)
        log += told
        if not driver.wait and not isinstance(command, Retire):
            seen["early"] += 1
            assert told == []
            assert all(as_seen(race, n).cars == as_seen(before, n).cars for n in race.cars if n != number)
        for n, plan in race.plans.items():
            if (
                (earlier := before.plans.get(n))
                and before.round == race.round
                and plan.asked_again > earlier.asked_again
            ):
                seen["again"] += 1
                assert any(isinstance(event, events.Moved | events.WentOut) for event in log[round_began(log) :])
    assert seen["early"] > 100
    assert seen["again"] > 3
    return race, log, retirements, picked


def round_began(log):
    return max(index for index, event in enumerate(log) if isinstance(event, events.RoundBegan))


def answers(race, track, log):
    """Every legal answer in the rulebook's order, those that the coming events suggest first."""
    (driver,), coming = race.waiting, log[0]
    match driver.wait.question:
        case Question.GEAR:
            return [ChooseGear(driver.number, option.gear) for option in gears(race, driver.number)]
        case Question.PIT:
            return [PitStop(driver.number, coming.tyres, coming.repairs)]
    ends = sorted(destinations(race, track, driver.number), key=lambda end: end.path != getattr(coming, "path", ()))
    return [Move(driver.number, end.id) for end in ends]


@pytest.mark.parametrize("seed", range(4))
def test_a_race_played_together_is_event_for_event_a_race_in_the_rulebooks_order(seed):
    track = bundled("valdeluz")
    together, log, retirements, picked = play_together(seed, track)
    race, told = opening(seed, track)
    at = len(told)
    assert told == log[:at]
    while race.waiting:
        for command in [retirements[at]] if at in retirements else answers(race, track, log[at:]):
            after, told = apply(race, command, Dice(str(seed)), track)
            if told == log[at : at + len(told)]:
                break
        else:
            pytest.fail(f"no legal answer leads to {log[at]}")
        if isinstance(command, Move) and race.waiting[0].turn.leg == "roll" and (race.round, command.car) in picked:
            wanted = picked[race.round, command.car]
            got = destinations(race, track, command.car)[command.destination]
            as_good = seed >= 2 and (len(got.path), got.stop) == (len(wanted.path), wanted.stop)
            assert got.space == wanted.space or got.finish or got.out or as_good
            assert all(got.cost(part) <= wanted.cost(part) for part in Part)
        race, at = after, at + len(told)
    assert at == len(log)
    assert (race.cars, race.results, race.debris) == (together.cars, together.results, together.debris)
