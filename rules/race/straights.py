"""The driving code on straights.

A car may end at most two lanes from where it began, and may return to a lane that it has left only after passing a car
or debris in it. It must do so by the fewest spaces, so it may go two lanes out only round two obstacles abreast.
"""

from collections.abc import Iterable
from math import inf, nextafter

from rules.race.track import PIT_LANE, Space, Track

MAX_LANE_CHANGE = 2

Gates = tuple[float, ...]
"""For each lane, the distance beyond which the car may move into it."""

OPEN = -inf
_NEXT_LAP = 1_000_000.0  # longer than any lap


def clear_steps(track: Track, here: Space, drift: int) -> list[tuple[Space, int]]:
    """The steps open on an empty track, where lane changes all go one way and their sum is all there is to remember."""
    steps = []
    for there in (track.spaces[step] for step in here.exits):
        turn = there.lane - here.lane
        if here.lane != PIT_LANE == there.lane:
            continue
        if here.lane == PIT_LANE or here.arrows:
            steps.append((there, 0))
        elif turn * drift >= 0 and abs(drift + turn) <= MAX_LANE_CHANGE:
            steps.append((there, 0 if there.arrows else drift + turn))
    return steps


class Obstacles:
    """The cars and debris in each lane, by distance from a car about to move."""

    def __init__(self, track: Track, start: int, spaces: Iterable[int]) -> None:
        self._spaces = track.spaces
        self._from = track.spaces[start].progress
        self._taken = set(spaces)
        self._lanes: list[list[tuple[float, int]]] = [[] for _ in range(track.lanes)]
        for distance, space in sorted((self._distance(track.spaces[space]), space) for space in self._taken):
            if (lane := track.spaces[space].lane) != PIT_LANE:
                self._lanes[lane].append((distance, space))

    def change_lane(self, gates: Gates, here: Space, there: Space) -> Gates | None:
        """The gates after this diagonal step, or None if the code forbids it."""
        left, entered = here.lane, there.lane
        if gates[entered] != OPEN and self._distance(there) <= gates[entered]:
            return None
        after = list(gates)
        after[entered] = OPEN
        # Debris that the car is already on is not being dodged.
        after[left] = self._first(left, nextafter(self._distance(here), inf))
        far = 2 * left - entered
        if 0 <= far < len(gates) and OPEN < gates[far] < inf:
            after[far] = self._first(far, gates[far], flanked_in=left)
        return tuple(after)

    def _first(self, lane: int, since: float, flanked_in: int | None = None) -> float:
        for distance, space in self._lanes[lane]:
            if distance >= since and (flanked_in is None or self._flanked(space, flanked_in)):
                return distance
        return inf

    def _flanked(self, space: int, lane: int) -> bool:
        return any(other in self._taken and self._spaces[other].lane == lane for other in self._spaces[space].beside)

    def _distance(self, space: Space) -> float:
        return space.progress if space.progress >= self._from else space.progress + _NEXT_LAP
