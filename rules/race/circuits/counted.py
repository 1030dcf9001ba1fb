"""A loop for a circuit that was copied by counting: its corners turn as stated, and it closes without crossing itself.

The angles of the corners, the lengths of the spaces and the flat-out bends in the straights are free within limits.
A seeded search tries shapes, pulls each one shut, and keeps the plainest that has room.
"""

import cmath
import math
from collections import defaultdict
from random import Random
from typing import NamedTuple

from rules.race.circuits.cells import lane_offset
from rules.race.circuits.layout import MAX_AREA, CornerLayout, Layout
from rules.race.circuits.loop import bends_of
from rules.race.circuits.survey import LEAD, Bends
from rules.race.track import LANE_WIDTH

_PITCH = 1.1
_SHORTEST_SPACE = 0.8
_SPACES_A_BEND = 13  # a straight may have one flat-out bend in so many spaces
_ROOM = 1.8  # between two stretches of road
_PITS_ROOM = 3.0
_TRIES = 120
_BOLDNESS = (1.2, 1.5, 2, 2, 3, 3, 3, 4, 4, 4)  # of each search in turn, until one succeeds
_FLAW = 10_000.0  # more than any shape scores for being unusual


class _Dial(NamedTuple):
    """Something that the search may set."""

    usual: float
    spread: float
    low: float
    high: float


class _Arc(NamedTuple):
    length: float
    turn: int | None = None
    """The dial that sets it; None if it does not turn."""
    pitch: int | None = None
    """The dial that multiplies its length."""
    entry: int | None = None
    """Its corner in the file."""


class Copy(NamedTuple):
    bends: Bends
    fits: bool
    """If not, it is the nearest miss."""


def lay_out(layout: Layout, *, roughly: bool = False) -> Copy:
    """A faulty file is laid out `roughly`, for its sketch: by one search, and making do without what it lacks."""
    road, chance, found = _Road(layout), Random(0), []
    for boldness in _BOLDNESS:
        found.append(_search(road, chance, boldness))
        if roughly or found[-1][0] < _FLAW:
            break
    score, values = min(found)
    return Copy(road.bends(values), score < _FLAW)


def _search(road: "_Road", chance: Random, boldness: float) -> tuple[float, list[float]]:
    """Shapes at random, and then small changes to the best of them."""
    best, lowest = [dial.usual for dial in road.dials], math.inf
    for attempt in range(_TRIES):
        if afresh := attempt < _TRIES / 3:
            values = [chance.gauss(d.usual, d.spread * boldness * min(attempt / 20, 1)) for d in road.dials]
        else:
            pull = chance.random() / 4 if lowest < _FLAW else 0
            values = [
                value
                + (d.usual - value) * pull
                + (chance.gauss(0, d.spread * boldness) if chance.random() < 0.2 else 0)
                for value, d in zip(best, road.dials, strict=True)
            ]
        way = chance.choice((-1, 1)) if afresh and attempt % 2 else math.copysign(1, road.turning(values))
        gap = road.close(values, way * math.tau)
        score = sum(((value - d.usual) / d.spread) ** 2 for value, d in zip(values, road.dials, strict=True))
        if score < lowest:
            score += _FLAW * (1000 + gap if gap > 1e-4 else road.flaws(values))
        if score < lowest:
            best, lowest = values, score
    return lowest, best


class _Road:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.lanes = layout, layout.lanes
        self.dials: list[_Dial] = []
        self.arcs: list[_Arc] = []
        self.start_arcs = 0
        last = max(entry for entry, corner in enumerate(layout.corner) if corner.stops)
        sweeps: list[int] = []
        for entry in (*range(last + 1, len(layout.corner)), *range(last + 1)):
            corner = layout.corner[entry]
            if corner.stops:
                self._add_straight(corner.straight or 10, sweeps)
                self.start_arcs = self.start_arcs or len(self.arcs)
                self._add_corner(entry, corner)
                sweeps = []
            else:
                sweeps.append(corner.sides()[0])

    def _dial(self, usual: float, spread: float, one_limit: float, other: float) -> int:
        low, high = sorted((one_limit, other))
        self.dials.append(_Dial(min(max(usual, low), high), spread, low, high))
        return len(self.dials) - 1

    def _add_straight(self, spaces: int, sweeps: list[int]) -> None:
        """`sweeps` are the ways of its flat-out bends, where the file gives them."""
        start = not self.arcs
        pitch = self._dial(_PITCH, 0.07, 0.9, 1.45)
        ways = sweeps or [0] * ((spaces + 9) // _SPACES_A_BEND)
        curve = min(spaces * 0.8 / len(ways), 9) if ways else 0
        between = _Arc((spaces - curve * len(ways)) / (len(ways) + 1), None, pitch)
        self.arcs.append(between)
        for way in ways:
            most = min(curve / (self.lanes + 1), 2.2)
            turn = self._dial(way * 0.8, 0.4, way * 0.25, way * most) if way else None
            turn = self._dial(0, 0.05 if start else curve / 30, -most, most) if turn is None else turn
            self.arcs += [_Arc(curve, turn, pitch), between]

    def _add_corner(self, entry: int, corner: CornerLayout) -> None:
        sides, hairpin = corner.sides(), "hairpin" in (corner.direction or "")
        is_s = sides[0] != sides[1]
        usual, spread, least, most = (
            (1.0, 0.25, 0.4, 2.8) if is_s else (1.45, 0.08, 1.2, 1.7) if hairpin else (0.75, 0.2, 0.15, 1.2)
        )
        tightest = self.lanes * LANE_WIDTH / 2 + 0.5
        needed = [2 * LEAD + 2 * usual * tightest]
        for lane, count in enumerate((corner.spaces or [5] * self.lanes)[: self.lanes]):
            # On the inside a lane is shorter for its radius, and again because the limits slant.
            lost = sum(sides) * (lane_offset(lane, self.lanes) * usual + (lane - self.lanes // 2) * _PITCH / 2)
            needed.append(count * (_PITCH if lane == self.lanes // 2 else _SHORTEST_SPACE) + lost)
        half = max(needed) / 2 - LEAD
        most = min(most, half / tightest)
        turns = [self._dial(side * usual, spread, side * least, side * most) for side in sides[: 1 + is_s]]
        self.arcs += [_Arc(LEAD), *(_Arc(half, turn, None, entry) for turn in (turns[0], turns[-1])), _Arc(LEAD)]

    def turning(self, values: list[float]) -> float:
        return sum(values[arc.turn] for arc in self.arcs if arc.turn is not None)

    def _trace(self, values: list[float]) -> list[tuple[complex, complex, float, float, float]]:
        """Each arc's start, chord, heading, length and turn."""
        traced, at, heading = [], 0j, 0.0
        for arc in self.arcs:
            length = arc.length * (1 if arc.pitch is None else values[arc.pitch])
            turn = 0 if arc.turn is None else values[arc.turn]
            chord = _chord(length, heading, turn)
            traced.append((at, chord, heading, length, turn))
            at, heading = at + chord, heading + turn
        return traced

    def close(self, values: list[float], turning: float) -> float:
        """Newton's method, moving the stiffest dials least. Gives the gap that is left."""
        gap = math.inf
        for _ in range(25):
            values[:] = [min(max(value, d.low), d.high) for value, d in zip(values, self.dials, strict=True)]
            traced = self._trace(values)
            end = traced[-1][0] + traced[-1][1]
            miss = (end.real, end.imag, self.turning(values) - turning)
            if (gap := math.hypot(*miss)) < 1e-6:
                break
            moves, turns = [0j] * len(values), [0] * len(values)
            for arc, (at, chord, *_) in zip(self.arcs, traced, strict=True):
                if arc.turn is not None:
                    moves[arc.turn] += 1j * (end - at - chord / 2)
                    turns[arc.turn] += 1
                if arc.pitch is not None:
                    moves[arc.pitch] += chord / values[arc.pitch]
            effects = [(move.real, move.imag, turn) for move, turn in zip(moves, turns, strict=True)]
            ease = [d.spread**2 * (1 if d.low < v < d.high else 0.02) for v, d in zip(values, self.dials, strict=True)]
            steps = _least_change(effects, ease, miss)
            damping = max(1, max(map(abs, steps)) / 0.5)
            values[:] = [value - step / damping for value, step in zip(values, steps, strict=True)]
        values[:] = [min(max(value, d.low), d.high) for value, d in zip(values, self.dials, strict=True)]
        return gap

    def flaws(self, values: list[float]) -> float:
        """The pairs of places that are too near each other, and more if it is too large to draw."""
        width, places, along = self.lanes * LANE_WIDTH, [], 0.0
        for index, (at, _, heading, length, turn) in enumerate(self._trace(values)):
            steps = math.ceil(length / 1.5)
            for share in (step / steps for step in range(steps)):
                room = width + (_PITS_ROOM if index < self.start_arcs else _ROOM)
                places.append((at + _chord(length * share, heading, turn * share), along + length * share, room))
            along += length
        squares, side, flaws = defaultdict[tuple[float, float], list[int]](list), width + _PITS_ROOM, 0
        for index, (at, here, room) in enumerate(places):
            x, y = at.real // side, at.imag // side
            for other in (n for dx in (-1, 0, 1) for dy in (-1, 0, 1) for n in squares.get((x + dx, y + dy), ())):
                there, far, more = places[other]
                # Round a hairpin, the road has to be let come closer to itself.
                allowed = min(max(room, more), abs(math.remainder(here - far, along)) * 0.3)
                flaws += abs(at - there) < allowed
            squares[x, y].append(index)
        xs, ys = [at.real for at, *_ in places], [at.imag for at, *_ in places]
        area = (max(xs) - min(xs)) * (max(ys) - min(ys))
        return flaws + (area / MAX_AREA if area > MAX_AREA else 0)

    def bends(self, values: list[float]) -> Bends:
        """Turned to lie wider than it is tall, with the start at the bottom if that will do."""
        found = [
            (arc.entry, at + cmath.rect(length / turn * math.tan(turn / 2), heading), length / abs(turn))
            for arc, (at, _, heading, length, turn) in zip(self.arcs, self._trace(values), strict=True)
            if abs(turn) > 0.002
        ]
        xs, ys = [at.real for _, at, _ in found], [at.imag for _, at, _ in found]
        spin = (-1 if self.turning(values) > 0 else 1) * (1j if max(ys) - min(ys) > max(xs) - min(xs) else 1)
        points = [((at * spin).real, (at * spin).imag, radius) for _, at, radius in found]
        return list(zip((entry for entry, *_ in found), bends_of(points), strict=True))


def _chord(length: float, heading: float, turn: float) -> complex:
    return cmath.rect(2 * length / turn * math.sin(turn / 2) if turn else length, heading + turn / 2)


def _least_change(effects: list[tuple[float, float, int]], ease: list[float], miss: tuple[float, ...]) -> list[float]:
    """The weighted least-squares steps whose effects add up to `miss`."""
    rows = [
        [*(sum(w * e[i] * e[j] for w, e in zip(ease, effects, strict=True)) + 1e-9 * (i == j) for j in range(3)), part]
        for i, part in enumerate(miss)
    ]
    for i in range(3):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [w * sum(e[i] * rows[i][3] for i in range(3)) for w, e in zip(ease, effects, strict=True)]
