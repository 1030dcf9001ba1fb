"""How long a corner and a lap are, in spaces, on an empty track."""

from collections.abc import Callable, Iterable

from rules.race.track import PIT_LANE, Track


def corner_routes(track: Track, corner: int) -> tuple[int, int]:
    """The fewest and the most spaces of a corner that a car following the arrows can enter."""
    entries = {step for space in track.spaces if space.corner != corner for step in space.exits}
    inside = sorted((space for space in track.spaces if space.corner == corner), key=lambda space: -space.progress)

    def route(best: Callable[[Iterable[int]], int]) -> int:
        left: dict[int, int] = {}
        for space in inside:
            left[space.id] = 1 + best(left.get(step, 0) for step in space.exits)
        return best(spaces for first, spaces in left.items() if first in entries)

    return route(min), route(max)


def lap_length(track: Track) -> int:
    """The fewest steps that take a car from the line round to the same space."""
    reached, steps = set(track.spaces[track.qualifying_start].exits), 1
    while track.qualifying_start not in reached:
        reached = {step for at in reached for step in track.spaces[at].exits if track.spaces[step].lane != PIT_LANE}
        steps += 1
    return steps
