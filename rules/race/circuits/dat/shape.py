"""An even road through the centres of a board's spaces, which were placed by hand and wander."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise
from statistics import linear_regression, median

from rules.race.circuits.cells import PIT_WALL, Cell, lane_offset
from rules.race.circuits.dat.lanes import Depths
from rules.race.circuits.dat.parsing import Kind, Node
from rules.race.circuits.loop import Loop, loop_through
from rules.race.track import LANE_WIDTH, PIT_LANE, Point

_SAMPLE = 0.4  # between the points of a fitted line
_SEARCH = 4.0  # along the road, so that a space is not taken for one of a stretch that passes nearby
_TIGHT, _LOOSE = 0.9, 2.6  # how far the smoothing reaches in corners, and on straights
_SHORTEST = 0.3
_SNAP = 0.3  # a pit lane that is no further off than this is drawn against its wall


def lane_width(lanes: list[list[Node]]) -> float:
    """In pixels: how far the first lane's spaces usually are from the line through the second's."""
    gaps = []
    for node in lanes[0][::3]:
        a, b = min(pairwise(lanes[1]), key=lambda ends: math.dist(node.at, ends[0].at) + math.dist(node.at, ends[1].at))
        twice_area = (b.at[0] - a.at[0]) * (node.at[1] - a.at[1]) - (b.at[1] - a.at[1]) * (node.at[0] - a.at[0])
        gaps.append(abs(twice_area) / (math.dist(a.at, b.at) or 1))
    return median(gaps)


class Shape:
    """The centre line, measured in spaces, and the stretch of it that each space takes."""

    def __init__(self, lanes: list[list[Node]], order: Depths, scale: float, ids: dict[Node, int]) -> None:
        self.lanes, self._order, self._ids = lanes, order, ids
        self._at = {node: (node.at[0] * scale, node.at[1] * scale) for node in ids}
        self._across = {node: lane_offset(n, len(lanes)) for n, lane in enumerate(lanes) for node in lane}
        self.loop = loop_through([self._at[node] for node in lanes[len(lanes) // 2]])
        for _ in range(2):
            self.loop = loop_through(self._widened(self._fitted(self._project())))
        along = self._evened(self._project())
        self.cells: dict[Node, Cell] = {}
        for number, lane in enumerate(lanes):
            middles = list(accumulate((along[node] for node in lane), lambda last, at: max(at, last + _SHORTEST)))
            middles = [middles[-1] - self.loop.length, *middles, middles[0] + self.loop.length]
            cuts = [(back + front) / 2 for back, front in pairwise(middles)]
            for node, (back, front) in zip(lane, pairwise(cuts), strict=True):
                self.cells[node] = Cell(ids[node], number, back, front)

    def _project(self) -> dict[Node, float]:
        count = math.ceil(self.loop.length / _SAMPLE)
        pitch, reach = self.loop.length / count, round(_SEARCH / _SAMPLE)
        samples = [self.loop.place(index * pitch) for index in range(count)]
        along, index = {}, 0
        for node in self._order:
            at = self._at[node]
            index = min(range(index - reach, index + reach + 1), key=lambda near: math.dist(samples[near % count], at))
            (x, y), heading = samples[index % count], self.loop.heading(index * pitch)
            along[node] = index * pitch + (at[0] - x) * math.cos(heading) + (at[1] - y) * math.sin(heading)
        return along

    def _fitted(self, along: dict[Node, float]) -> list[Point]:
        """Each space says where the centre line is, given its lane."""
        length, votes = self.loop.length, []
        for node, at in along.items():
            (x, y), heading, across = self._at[node], self.loop.heading(at), self._across[node]
            votes.append((at % length, (x + across * math.sin(heading), y - across * math.cos(heading))))
        votes = sorted((at + lap * length, point) for at, point in votes for lap in (-1, 0, 1))
        count, points = math.ceil(length / _SAMPLE), []
        for at in (index * length / count for index in range(count)):
            bend = sum(
                abs(self.loop.heading(at + b) - self.loop.heading(at + a)) for a, b in pairwise((-4, -2, 0, 2, 4))
            )
            points.append(_smoothed(votes, at, _TIGHT + (_LOOSE - _TIGHT) * math.exp(-(bend**2))))
        return points

    def _widened(self, points: list[Point]) -> list[Point]:
        """Eases bends that are too tight for the inside kerb, by handing some of their turn to each side."""
        most = 1 / (len(self.lanes) * LANE_WIDTH / 2 + 0.3)
        line = [complex(*point) for point in points]
        for _ in range(150):
            legs = [line[index] - line[index - 1] for index in range(len(line))]
            tight = False
            for index, (arriving, leaving) in enumerate(zip(legs, [*legs[1:], legs[0]], strict=True)):
                turn = math.atan2((leaving * arriving.conjugate()).imag, (leaving * arriving.conjugate()).real)
                if (excess := abs(turn) - most * (abs(arriving) + abs(leaving)) / 2) > 0.01:
                    tight = True
                    inwards = (arriving + leaving) * 1j * math.copysign(min(excess, 0.3) / 16, turn)
                    line[index] += inwards
                    line[index - 1] -= inwards / 2
                    line[(index + 1) % len(line)] -= inwards / 2
            if not tight:
                break
        return [(point.real, point.imag) for point in line]

    def _evened(self, along: dict[Node, float]) -> dict[Node, float]:
        """On a straight each step of depth is half a space, which lines the spaces up like brickwork."""
        order, evened = list(self._order), dict(along)
        reach = 3 * len(self.lanes)
        for index, node in enumerate(order):
            near = order[max(0, index - reach) : index + reach + 1]
            if all(other.kind in (Kind.STRAIGHT, Kind.FINISH) for other in near):
                depths = [self._order[other] for other in near]
                if len(set(depths)) > 1:
                    slope, start = linear_regression(depths, [along[other] for other in near])
                    evened[node] = start + slope * self._order[node]
        return evened

    def pit_lane(self, lane: list[Node]) -> tuple[Loop, list[Cell]]:
        """Its own centre line, which keeps off the road, and its spaces along that."""
        clear = (len(self.lanes) + 1) * LANE_WIDTH / 2 + PIT_WALL
        road = [self.loop.place(index / 10) for index in range(int(self.loop.length * 10))]
        points = [self._at[node] for node in lane]
        alongside = median(min(math.dist(point, on_road) for on_road in road) for point in points) < clear + _SNAP
        for snap in (2 * _SNAP if alongside else 0, 0, 0):
            votes = list(enumerate(points))
            points = [_smoothed(votes, index, 1.6) for index, _ in votes] if len(points) > 2 else points
            for index, point in enumerate(points):
                x, y = foot = min(road, key=lambda on_road: math.dist(on_road, point))
                if 0 < (gap := math.dist(foot, point)) < clear + snap:
                    points[index] = x + (point[0] - x) * clear / gap, y + (point[1] - y) * clear / gap
        if len(points) == 1:
            points.append(self._at[lane[0].exits[0]])
        line = [_beyond(points[1], points[0]), *points, _beyond(points[-2], points[-1])]
        loop = loop_through([*line, _beyond(line[-2], line[-1]), _beyond(line[1], line[0])])
        # Each point's curve begins and ends half way to its neighbours, or as near as the shorter leg allows.
        start, end = loop.arcs[1][0], loop.arcs[len(lane)][1]
        cuts = [start + (end - start) * index / len(lane) for index in range(len(lane) + 1)]
        return loop, [Cell(self._ids[node], PIT_LANE, *ends) for node, ends in zip(lane, pairwise(cuts), strict=True)]


def _beyond(start: Point, end: Point) -> Point:
    return 2 * end[0] - start[0], 2 * end[1] - start[1]


def _smoothed(votes: Sequence[tuple[float, Point]], at: float, reach: float) -> Point:
    """Where a parabola through the nearby votes passes. A plain average would cut every corner."""
    low, high = (bisect_left(votes, at + side * 4 * reach, key=lambda vote: vote[0]) for side in (-1, 1))
    near = [((along - at) / reach, point) for along, point in votes[max(0, low - 1) : high + 1]]
    weights = [math.exp(-(gap**2) / 2) + 1e-9 for gap, _ in near]
    s = [sum(weight * gap**power for weight, (gap, _) in zip(weights, near, strict=True)) for power in range(5)]
    a, b, c = s[2] * s[4] - s[3] ** 2, s[2] * s[3] - s[1] * s[4], s[1] * s[3] - s[2] ** 2
    shares = [weight * (a + b * gap + c * gap**2) for weight, (gap, _) in zip(weights, near, strict=True)]
    shares = shares if sum(shares) > 1e-9 else weights
    x, y = (sum(share * point[n] for share, (_, point) in zip(shares, near, strict=True)) / sum(shares) for n in (0, 1))
    return x, y
