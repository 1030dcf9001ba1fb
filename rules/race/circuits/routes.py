"""How long a corner and a lap are, in spaces, on an empty track."""

from collections.abc import Callable, Iterable
from graphlib import TopologicalSorter

from rules.race.track import PIT_LANE, Track


def corner_routes(track: Track, corner: int) -> tuple[int, int]:
    """The fewest and the most spaces of a corner that a car following the arrows can enter."""
    entries = {step for space in track.spaces if space.corner != corner for step in space.exits}
    inside = {space.id: space for space in track.spaces if space.corner == corner and not space.blocked}
    last_first = list(TopologicalSorter({space.id: space.exits for space in inside.values()}).static_order())

    def route(best: Callable[[Iterable[int]], int]) -> int:
        left: dict[int, int] = {}
        for space in (inside[at] for at in last_first if at in inside):
            left[space.id] = 1 + best(left.get(step, 0) for step in space.exits)
        return best(spaces for first, spaces in left.items() if first in entries)

    return route(min), route(max)


def lap_length(track: Track) -> int:
    """The fewest steps that take a car from the line round to it again."""
    road = [space for space in track.spaces if space.lane != PIT_LANE]
    ways = {space.id: [step for step in space.exits if track.spaces[step].lane != PIT_LANE] for space in road}
    last = [space.id for space in road if any(track.spaces[step].progress < space.progress for step in ways[space.id])]

    def round_from(start: int) -> int:
        reached, steps = set(ways[start]), 1
        while start not in reached and steps < len(road):
            reached, steps = {step for at in reached for step in ways[at]}, steps + 1
        return steps

    return min(map(round_from, last))
