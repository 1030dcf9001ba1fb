from fractions import Fraction

import pytest

from rules.campaign.battle import Attitude, form_line
from rules.dice import Dice
from tests.campaign.ships.builders import ship
from tests.dice import rolling


@pytest.mark.parametrize(("experience", "least", "most"), [(3, 180, 240), (2, 160, 280), (1, 140, 320), (0, 120, 360)])
def test_each_ship_misses_the_gap_asked_for_by_the_quality_of_its_own_crew(experience, least, most):
    ships = [ship(id=1), *(ship(id=number, experience=Fraction(experience)) for number in (2, 3))]
    with rolling(1, most - least + 1) as dice:
        assert form_line("Spain", ships, Attitude.HOLD, 200, dice).gaps == (0, least, most)
    assert {roll.die for roll in dice.rolls} == {most - least + 1}


def test_a_scout_that_escaped_is_present_but_has_no_place_in_the_line():
    with rolling() as dice:
        line = form_line("Spain", [ship(id=1)], Attitude.HOLD, 200, dice, detached=[ship("34e/1", id=2)])
    assert (line.gaps, [one.id for one in line.present]) == ((0,), [1, 2])


def test_the_line_remembers_its_ships_as_they_began():
    flagship = ship()
    line = form_line("Spain", [flagship], Attitude.HOLD, 200, Dice(""))
    flagship.hull = 5
    assert line.ships[0].hull == 4300
