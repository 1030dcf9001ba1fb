"""What an ace knows that other computer drivers do not, and its review of a person's decisions."""

from dataclasses import replace

import pytest

from rules.race import (
    RECOMMENDED,
    ChooseGear,
    Forecast,
    Join,
    Leg,
    Move,
    Part,
    PitStop,
    Start,
    Strength,
    Tyre,
    Weather,
    check_setup,
    decide,
)
from rules.race.driver.ace_plan import Outing, Points, ace_plan
from rules.race.driver.garage import choose_tyres
from rules.race.driver.review import Decision, mistakes
from rules.race.tyres import DRY
from tests.race.rules.table import PIT, Table, board, car, space

ALL = Points(brakes=3, gearbox=3, tyres=6)


def ace(*place, **state):
    return car(*place, computer=Strength.ACE, **state)


def chosen(table):
    return table.options()[decide(table.race, table.track, 1).destination]


def last_lap():
    return ace_plan(Outing(board(), ALL, wet=False, crowded=False), DRY[Tyre.HARD][:1], False)


def test_its_plan_counts_the_turns_to_the_flag_as_the_dice_give_them():
    # Ten spaces from the flag, 4th gear rolls 10, 11 or 12 half of the time, and otherwise needs one more turn.
    assert last_lap().rolling(space((150, 0)), 0, 4, ALL) == 1.5
    assert last_lap().rolling(space((150, 0)), 0, 5, ALL) == 1


def test_a_point_is_worth_much_with_corners_to_come_and_nothing_after_the_last():
    def worth_of_all(row):
        return last_lap().standing(space((row, 0)), 0, 4, Points(0, 0, 0)) - last_lap().standing(
            space((row, 0)), 0, 4, ALL
        )

    assert worth_of_all(10) > 1
    assert worth_of_all(130) == 0


def test_it_pays_tyres_to_be_out_of_the_last_corner_a_turn_sooner():
    end = chosen(Table(ace(120, gear=3, stops=2, lap=2)).roll(3, 6))
    assert (end.overshoots, end.braked) == (((3, 5),), 0)


def test_it_stops_behind_a_car_for_the_slipstream_and_takes_it():
    table = Table(ace(10, 0, gear=4, lap=2), car(19, 2, gear=4)).roll(4, 9)
    assert chosen(table).slipstream
    table.do(Move(1, chosen(table).id))
    assert (table[1].turn.leg, len(chosen(table).path)) == (Leg.SLIPSTREAM, 3)


def test_it_stops_for_new_tyres_when_its_own_are_gone_and_drives_past_on_fresh_ones_for_the_rain():
    assert chosen(Table(ace(145, gear=4, tyres=0, fitted=Tyre.SOFT)).roll(4, 12)).pit_entry
    assert not chosen(Table(ace(145, gear=4, fitted=Tyre.WET), weather=Weather.RAIN).roll(4, 12)).pit_entry


@pytest.mark.parametrize(("usually", "tyres"), [(Forecast.RAIN, Tyre.WET), (Forecast.FINE, Tyre.SOFT)])
def test_under_a_changeable_sky_it_fits_the_tyres_for_where_the_table_leads(usually, tyres):
    table = Table(*(ace(10 + 2 * n) for n in range(10)), weather=Weather.VARIABLE)
    track = replace(table.track, weather=(Forecast.VARIABLE, *[usually] * 19))
    assert choose_tyres(table.race, track, table[1]) is tyres


def test_it_builds_a_legal_car_and_keeps_more_for_damage_in_a_crowd():
    def built(cars):
        table = Table.lobby(cars - 1, weather=Forecast.FINE, laps=1).do(Join("Ace", computer=Strength.ACE))
        setup = table.do(Start(grid=tuple(range(1, cars + 1))), 10, 1)[cars].setup
        check_setup(setup)
        return setup

    alone, crowded = built(1), built(10)
    assert (alone[Part.CHASSIS], crowded[Part.CHASSIS]) == (1, 3)
    assert RECOMMENDED not in (alone, crowded)


def reviewed(table, answer):
    return mistakes(table.track, [Decision.of(table.race, table.track, answer)])


def test_a_review_finds_nothing_in_what_the_ace_would_have_done():
    table = Table(ace(20, gear=4, lap=2))
    assert reviewed(table, decide(table.race, table.track, 1)) == []
    assert reviewed(table.roll(4, 9), decide(table.race, table.track, 1)) == []


def test_a_review_prices_a_gear_by_its_odds():
    (mistake,) = reviewed(Table(car(150, gear=4, lap=2)), ChooseGear(1, 4))
    assert (mistake.taken, mistake.better, mistake.risked_going_out) == (4, 5, False)
    assert mistake.turns == pytest.approx(0.5, abs=0.02)


def test_a_review_tells_a_risk_of_going_out_from_a_slow_move():
    (mistake,) = reviewed(Table(car(72, gear=4, lap=2)), ChooseGear(1, 5))
    assert mistake.risked_going_out


def test_a_review_judges_a_destination_and_a_pit_stop():
    table = Table(car(10, lap=2)).roll(3, 8)
    (mistake,) = reviewed(table, Move(1, max(table.options(), key=lambda end: end.braked).id))
    assert (mistake.taken.braked, mistake.better.braked) == (3, 0)
    table = Table(car(145, gear=4), weather=Weather.RAIN).roll(4, 12).move(154, PIT)
    (mistake,) = reviewed(table, PitStop(1, Tyre.HARD, {}))
    assert (mistake.taken.tyres, mistake.better.tyres) == (Tyre.HARD, Tyre.WET)
