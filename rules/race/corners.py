"""Stops in corners, and what overshooting does to a car."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from rules.race.car import Car
from rules.race.straights import clear_steps
from rules.race.track import Track


class Skid(Enum):
    HELD = auto()
    SPIN = auto()
    OUT = auto()


def skid(tyre_points: int, spaces: int, cost: int) -> Skid:
    """The last tyre point goes in a spin. A car that has none left spins again for one space, and is out for more."""
    if spaces == 0:
        return Skid.HELD
    if tyre_points == 0:
        return Skid.SPIN if spaces == 1 else Skid.OUT
    left = tyre_points - cost
    return Skid.HELD if left > 0 else Skid.SPIN if left == 0 else Skid.OUT


def line_up(track: Track, car: Car, space: int) -> None:
    """For a standing start. Some boards' grids reach back into a corner, where a car has stood long enough."""
    corner = track.spaces[space].corner
    car.space, car.stops = space, 0 if corner is None else track.corners[corner].stops


def stops_owed(track: Track, car: Car) -> int:
    corner = track.spaces[car.at].corner
    return 0 if corner is None else max(0, track.corners[corner].stops - car.stops)


@dataclass(frozen=True, slots=True)
class Outlook:
    """The next corner in which a car has to stop, with no traffic in the way."""

    corner: int
    inside: bool
    stops_owed: int
    nearest: int
    """The fewest spaces that end in it."""
    farthest: int
    """The most spaces that end in it."""


def corner_ahead(track: Track, space: int, skipping: int | None = None) -> int:
    """The corner that this space is in, or else the next one."""
    here = track.spaces[space]
    while skipping is not None and here.corner == skipping:
        here = track.spaces[here.ahead]
    while here.corner is None:
        here = track.spaces[here.ahead]
    return here.corner


def corner_to_make(track: Track, car: Car) -> int:
    done = None if stops_owed(track, car) else track.spaces[car.at].corner
    return corner_ahead(track, car.at, skipping=done)


def outlook(track: Track, car: Car) -> Outlook:
    corner = corner_to_make(track, car)
    owed = stops_owed(track, car)
    lengths = _lengths_into(track, car.at, corner, inside=owed > 0)
    return Outlook(corner, owed > 0, owed or track.corners[corner].stops, *lengths)


@lru_cache(maxsize=8192)
def _lengths_into(track: Track, start: int, corner: int, *, inside: bool) -> tuple[int, int]:
    """The shortest and the longest."""
    lengths, steps = [0] if inside else [], 0
    front = {(start, 0, inside)}
    while front:
        steps += 1
        behind, front = front, set()
        for space, drift, entered in behind:
            here = track.spaces[space]
            for there, drifted in clear_steps(track, here, drift):
                if there.corner == corner or not entered:
                    front.add((there.id, drifted, there.corner == corner and (entered or here.corner != corner)))
        if any(entered for _, _, entered in front):
            lengths.append(steps)
    return min(lengths), max(lengths)
