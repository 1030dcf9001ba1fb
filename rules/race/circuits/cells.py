"""A space as a stretch of one lane of a loop, and the shape that this gives it."""

import math
from dataclasses import dataclass

from rules.race.circuits.loop import Loop
from rules.race.track import LANE_WIDTH, Space

PIT_WALL = 0.25
TOUCH = 0.1  # an overlap shorter than this is two corners meeting, not two sides
_STRAIGHT_ENOUGH = 0.01  # radians in half a space


@dataclass(frozen=True, slots=True)
class Cell:
    """A space before it is joined to the others."""

    id: int
    lane: int
    back: float
    front: float


def lane_offset(lane: int, lanes: int) -> float:
    """How far its middle is to the right of the centre line."""
    return (lane - (lanes - 1) / 2) * LANE_WIDTH


def lone_space(loop: Loop, cell: Cell, across: float, progress: float, ahead: int) -> Space:
    """With one way out and no neighbours."""
    middle = (cell.back + cell.front) / 2
    bend = max(abs(loop.heading(end) - loop.heading(middle)) for end in (cell.back, cell.front))
    parts = 1 if bend < _STRAIGHT_ENOUGH else 4
    marks = [cell.back + (cell.front - cell.back) * part / parts for part in range(parts + 1)]
    left = [loop.place(along, across - LANE_WIDTH / 2) for along in marks]
    right = [loop.place(along, across + LANE_WIDTH / 2) for along in reversed(marks)]
    return Space(
        id=cell.id,
        lane=cell.lane,
        progress=round(progress, 3),
        exits=(ahead,),
        ahead=ahead,
        beside=(),
        corner=None,
        arrows=False,
        centre=loop.place(middle, across),
        heading=round(math.remainder(loop.heading(middle), math.tau), 4),
        outline=(*left, *right),
    )


def side_by_side(loop: Loop, one: Cell, other: Cell) -> bool:
    """For cells of neighbouring lanes."""
    apart = math.remainder((one.back + one.front - other.back - other.front) / 2, loop.length)
    return (one.front - one.back + other.front - other.back) / 2 - abs(apart) > TOUCH
