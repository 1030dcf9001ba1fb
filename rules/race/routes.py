"""Every way that the driving code lets a car go, one step at a time. What it costs is another matter."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from rules.race.straights import MAX_LANE_CHANGE, OPEN, Gates, Obstacles
from rules.race.track import PIT_LANE, Space, Track


class Road(NamedTuple):
    """All that the routes from a space depend on."""

    track: Track
    start: int
    owed: int = 0
    """Stops still owed in the corner that it starts in."""
    cars: frozenset[int] = frozenset()
    debris: frozenset[int] = frozenset()
    slide: int = 0
    boxes: tuple[int, ...] = ()
    """The boxes that it could stop in. With none it cannot turn into the pit lane."""
    last_lap: bool = False


class Halt(Enum):
    """What ends a move at no cost in brakes, however many spaces are left."""

    MISSED_STOPS = auto()
    FINISH = auto()
    BOX = auto()
    QUEUE = auto()


class Course(NamedTuple):
    """Where a route has got to, with all of its past that matters to the next step or the bill."""

    space: int
    owed: int
    gates: Gates
    origin: int
    """The lane in which it began this straight."""
    overshoots: tuple[tuple[int, int], ...]
    """Each corner left one stop short, with the spaces past it."""
    since_corner: int | None
    """Steps since it first entered a space of a corner, counted only as far as the slide."""
    halt: Halt | None


Trail = tuple[int, int, "Trail | None"]
"""Debris entered so far, the last space, and the trail before it."""

Layer = dict[Course, Trail]


@lru_cache(maxsize=8)
def routes(road: Road) -> "Routes":
    """Cached, so that a roll's destinations carry on from the search that was made to choose the gear."""
    return Routes(road)


def path_of(trail: Trail) -> tuple[int, ...]:
    path = []
    while trail[2] is not None:
        path.append(trail[1])
        trail = trail[2]
    return tuple(reversed(path))


class Routes:
    """A search that goes a step further whenever it is asked to."""

    def __init__(self, road: Road) -> None:
        self.road = road
        self._spaces = road.track.spaces
        self._obstacles = Obstacles(road.track, road.start, road.cars | road.debris)
        self._all_open = (OPEN,) * road.track.lanes
        # Where the lane limit cannot be broken the origin is always the middle, so that like courses merge.
        self._wide = road.track.lanes > MAX_LANE_CHANGE + 1
        self._known: dict[Course, list[tuple[Course, int]]] = {}
        here = self._spaces[road.start]
        halt = Halt.QUEUE if self._queues(here) else None
        start = Course(here.id, road.owed, self._all_open, self._origin(here), (), None, halt)
        self._layers: list[Layer] = [{start: (0, here.id, None)}]
        self._halted = [(0, start, self._layers[0][start])] if halt else []

    def ending_after(self, steps: int) -> list[tuple[Course, Trail]]:
        """Each course that can end after exactly so many steps, by its way with the least debris."""
        self._extend(steps)
        return [
            (course, trail)
            for course, trail in self._layers[steps].items()
            if not course.halt and (not self._wide or self._within_lane_limit(course))
        ]

    def halted_within(self, steps: int) -> list[tuple[int, Course, Trail]]:
        """The courses that cannot go further, with the steps that they took."""
        self._extend(steps)
        return [halted for halted in self._halted if halted[0] <= steps]

    def _extend(self, steps: int) -> None:
        known = self._known
        while len(self._layers) <= steps:
            layer: Layer = {}
            for course, trail in self._layers[-1].items():
                if (onward := known.get(course)) is None:
                    onward = known[course] = self._steps(course)
                for after, debris in onward:
                    rival = layer.get(after)
                    if rival is None or trail[0] + debris < rival[0]:
                        layer[after] = (trail[0] + debris, after.space, trail)
            self._halted += [(len(self._layers), course, trail) for course, trail in layer.items() if course.halt]
            self._layers.append(layer)

    def _within_lane_limit(self, course: Course) -> bool:
        """A car may swing wider than two lanes to overtake, but not stay there."""
        return abs(self._spaces[course.space].lane - course.origin) <= MAX_LANE_CHANGE

    def _steps(self, course: Course) -> list[tuple[Course, int]]:
        """Each course one step on, and whether that step meets debris."""
        road, here = self.road, self._spaces[course.space]
        if course.halt or (here.arrows and self._wide and not self._within_lane_limit(course)):
            return []
        steps = []
        for space in self._exits(course, here) if course.owed or course.overshoots else here.exits:
            there = self._spaces[space]
            finish = road.last_lap and there.progress < here.progress
            if (finish or space not in road.cars) and (after := self._step(course, here, there, finish)):
                steps.append((after, 1 if space in road.debris and not finish else 0))
        return steps

    def _exits(self, course: Course, here: Space) -> tuple[int, ...]:
        """An overshooting car keeps its lane from the exit of the corner, unless the arrows leave it no choice."""
        if here.ahead not in here.exits:
            return here.exits
        if course.overshoots:
            return (here.ahead,)
        return tuple([s for s in here.exits if s == here.ahead or self._spaces[s].corner == here.corner])

    def _step(self, course: Course, here: Space, there: Space, finish: bool) -> Course | None:
        _, owed, gates, origin, overshoots, since_corner, halt = course
        if here.arrows or here.lane == PIT_LANE or there.lane == PIT_LANE:
            gates, origin = self._all_open, self._origin(there)
        elif there.lane != here.lane:
            if (changed := self._obstacles.change_lane(gates, here, there)) is None:
                return None
            gates = changed
        if there.corner != here.corner:
            if owed > 1:
                halt = Halt.MISSED_STOPS
            elif owed:
                assert here.corner is not None
                overshoots = (*overshoots, (here.corner, 0))
            owed = 0 if there.corner is None else self.road.track.corners[there.corner].stops
        if finish:
            halt = halt or Halt.FINISH
        elif overshoots:
            overshoots = tuple([(corner, past + 1) for corner, past in overshoots])
        if there.lane == PIT_LANE:
            if here.lane != PIT_LANE and (overshoots or halt or not self.road.boxes):
                return None
            halt = self._pit_halt(there)
        if self.road.slide:
            since_corner = self._since_corner(since_corner, there)
        return Course(there.id, owed, gates, origin, overshoots, since_corner, halt)

    def _since_corner(self, steps: int | None, there: Space) -> int | None:
        if steps is None:
            return None if there.corner is None else 0
        return min(steps + 1, self.road.slide)

    def _pit_halt(self, space: Space) -> Halt | None:
        if space.id in self.road.boxes:
            return Halt.BOX
        return Halt.QUEUE if self._queues(space) else None

    def _queues(self, space: Space) -> bool:
        return space.lane == PIT_LANE and self.road.cars.issuperset(space.exits)

    def _origin(self, space: Space) -> int:
        return space.lane if self._wide else 1
