"""The turns that a car should expect to need to the flag from any space, with any tyre, brake and gearbox points left.

Like `plan`, it works a lap out backwards from the line, on an empty track. But it follows every point, so it knows what
each is worth where, when to spend the last of them, and whether a pit stop pays.
"""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from rules.race.car import Tyre
from rules.race.track import PIT_LANE, Track
from rules.race.tyres import DRY, RAIN, Grip

if TYPE_CHECKING:
    from rules.race.driver.ace_arrays import AcePlan

OUT = 250.0
"""Going out, in turns."""


class Points(NamedTuple):
    brakes: int
    gearbox: int
    tyres: int


class Outing(NamedTuple):
    """What stays the same from lap to lap."""

    track: Track
    setup: Points
    wet: bool
    crowded: bool

    @property
    def fresh(self) -> tuple[Grip, ...]:
        """Lap by lap, the grip of the tyres that a stop would fit."""
        return RAIN[Tyre.WET] if self.wet else DRY[Tyre.SOFT]


@lru_cache(maxsize=32)
def pits_span_the_line(track: Track) -> bool:
    """Only then does a stop end one lap and begin the next, as the plans take it to."""
    ends = [track.spaces[end] for end in track.pit_lane[:1] + track.pit_lane[-1:]]
    entries = [space for space in track.spaces if ends and ends[0].id in space.exits]
    return bool(ends) and all(track.spaces[to].progress < way.progress for to in ends[1].exits for way in entries)


@lru_cache(maxsize=32)
def ace_plan(outing: Outing, grips: tuple[Grip, ...], from_grid: bool) -> "AcePlan":
    """`grips` has one entry for this lap and one for each after it. The run from the grid to the line is a lap too."""
    from rules.race.driver.ace_arrays import AcePlan, Sweep  # numpy takes 6 MB, in a process that may need no plan

    track, later = outing.track, len(grips) - 1
    lap = AcePlan(ace_plan(outing, grips[1:], False) if later else None)
    pits = not from_grid and pits_span_the_line(track)
    sweep = Sweep(outing, grips[0], lap, ace_plan(outing, outing.fresh[:later], False) if later and pits else None)
    since = min(track.spaces[space].progress for space in track.grid) if from_grid else 0
    road = [space for space in track.spaces if space.lane != PIT_LANE and space.progress >= since]
    road.sort(key=lambda space: -space.progress)
    sweep.run([*road, *(track.spaces[space] for space in reversed(track.pit_lane) if pits)])
    return lap
