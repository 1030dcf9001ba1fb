"""How far a roll takes a car: the soft tyres' extra space, braking, the slide in the rain, and being blocked."""

from typing import NamedTuple

from rules.race.routes import Course, Road, Routes, Trail
from rules.race.track import PIT_LANE

BLOCKING = {0: (0, 0), 1: (1, 0), 2: (2, 0), 3: (3, 0), 4: (3, 1), 5: (3, 2), 6: (3, 3)}
"""Brake and tyre points, by spaces left to go. Any more is fatal."""


class Run(NamedTuple):
    """A route that plays out a number of spaces."""

    course: Course
    trail: Trail
    slide: int
    blocked: int


def runs(found: Routes, spaces: int) -> list[Run]:
    """The routes that use all of `spaces` or, if traffic leaves none on the track, the longest ones."""
    road = found.road
    whole = [
        Run(course, trail, slide, 0)
        for steps, course, trail in found.halted_within(spaces + road.slide)
        if steps <= spaces + (slide := _slide(road, course, steps, spaces))
    ]
    for slide in sorted({0, road.slide}):
        whole += [
            Run(course, trail, slide, 0)
            for course, trail in found.ending_after(spaces + slide)
            if not road.slide or _slide(road, course, spaces + slide, spaces) == slide
        ]
    # Nobody is made to pit: a way into the pit lane does not count as a way past.
    if any(not turns_into_pits(road, run.course) for run in whole):
        return whole
    return whole + _blocked(road, found, spaces)


def turns_into_pits(road: Road, course: Course) -> bool:
    spaces = road.track.spaces
    return spaces[course.space].lane == PIT_LANE and spaces[road.start].lane != PIT_LANE


def _blocked(road: Road, found: Routes, spaces: int) -> list[Run]:
    for steps in range(spaces + road.slide - 1, -1, -1):
        longest = [
            Run(course, trail, slide, spaces + slide - steps)
            for course, trail in found.ending_after(steps)
            if not turns_into_pits(road, course) and steps < spaces + (slide := _slide(road, course, steps, spaces))
        ]
        if longest:
            return longest
    return []


def _slide(road: Road, course: Course, steps: int, spaces: int) -> int:
    """The slide is added if the route entered a corner within the spaces that the driver meant to go."""
    return road.slide if course.since_corner is not None and steps - course.since_corner <= spaces else 0
