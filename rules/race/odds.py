"""The exact odds of each gear, from the same list of outcomes that the roll will offer."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.race.car import Leg, Part
from rules.race.corners import corner_to_make
from rules.race.gears import GEAR_DICE, gears
from rules.race.outcomes import Drive, drive, is_free, outcomes, stop_made
from rules.race.state import Race
from rules.race.track import Track


@dataclass(frozen=True, slots=True)
class Odds:
    """What the roll leaves open to the driver, once any downshift is paid for. The first three add up to one."""

    clean: Fraction
    wear: Fraction
    """Every way to survive costs wear points, a spin, a qualifying penalty or a pit stop."""
    out: Fraction
    corner: Fraction
    """The move can end with a stop in the next corner that needs one, at whatever price."""
    penalties: tuple[int, ...] = ()
    """In a qualifying lap, the fewest rolls that each costly face of the die adds, lowest first."""


class _Best(NamedTuple):
    """What can be had from one roll, each by whichever move suits it."""

    survives: bool
    is_free: bool
    makes_a_stop: bool
    tyres: int


def odds(race: Race, track: Track, number: int) -> dict[int, Odds]:
    car = race.cars[number]
    leg = drive(race, track, car, Leg.ROLL)
    corner = corner_to_make(track, car)
    table = {}
    for option in gears(race, number):
        brakes = leg.brakes - sum(charge.points for charge in option.charges if charge.part is Part.BRAKES)
        table[option.gear] = _odds(leg._replace(brakes=brakes), GEAR_DICE[option.gear], corner)
    return table


def _odds(leg: Drive, faces: tuple[int, ...], corner: int) -> Odds:
    clean = alive = stops = 0
    penalties = set()
    for roll, count in Counter(faces).items():
        best = _best_of(leg, roll, corner)
        alive += count * best.survives
        clean += count * best.is_free
        stops += count * best.makes_a_stop
        if leg.qualifying and best.tyres:
            penalties.add(best.tyres)
    free, wear, out, stop = (Fraction(n, len(faces)) for n in (clean, alive - clean, len(faces) - alive, stops))
    return Odds(free, wear, out, stop, tuple(sorted(penalties)))


@lru_cache(maxsize=8192)  # gears share rolls, and the odds on a prompt are wanted again when it is answered
def _best_of(leg: Drive, roll: int, corner: int) -> _Best:
    survivable = [outcome for outcome in outcomes(leg, roll) if not outcome.out]
    return _Best(
        survives=bool(survivable),
        is_free=any(is_free(leg.road, outcome) for outcome in survivable),
        makes_a_stop=any(stop_made(leg.road, o.run) == corner and o.run.course.owed > 0 for o in survivable),
        tyres=min((outcome.tyres for outcome in survivable), default=0),
    )
