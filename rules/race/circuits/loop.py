"""The centre line: straight from point to point, with each point rounded to its radius."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules.race.track import Point


@dataclass(frozen=True, slots=True)
class Bend:
    point: Point
    radius: float
    heading: float
    """On arriving."""
    turn: float
    """Radians, positive to the right."""
    leg: float
    """The distance from the point before."""

    @property
    def reach(self) -> float:
        """How much of the leg on either side of the point the curve takes."""
        return self.radius * math.tan(abs(self.turn) / 2)


@dataclass(frozen=True, slots=True)
class _Piece:
    start: float
    origin: Point
    heading: float
    curvature: float


def bends_of(points: Sequence[tuple[float, float, float]]) -> list[Bend]:
    bends = []
    for index, (x, y, radius) in enumerate(points):
        before, after = points[index - 1], points[(index + 1) % len(points)]
        arriving = math.atan2(y - before[1], x - before[0])
        leaving = math.atan2(after[1] - y, after[0] - x)
        turn = math.remainder(leaving - arriving, math.tau)
        bends.append(Bend((x, y), radius, arriving, turn, math.dist((x, y), before[:2])))
    return bends


class Loop:
    """Places are given by `along`, the distance from the end of the last bend, and `across`, to the driver's right."""

    def __init__(self, bends: Sequence[Bend]) -> None:
        self.bends = bends
        self.arcs: list[tuple[float, float]] = []
        """Where each bend starts and ends."""
        self.length = 0.0
        self.turn = sum(bend.turn for bend in bends)
        self._pieces: list[_Piece] = []
        heading = bends[0].heading
        for index, bend in enumerate(bends):
            before = bends[index - 1]
            self._pieces.append(_Piece(self.length, _step(before.point, heading, before.reach), heading, 0))
            start = self.length + max(0, bend.leg - before.reach - bend.reach)
            curvature = math.copysign(1 / bend.radius, bend.turn)
            self._pieces.append(_Piece(start, _step(bend.point, heading, -bend.reach), heading, curvature))
            self.length = start + bend.radius * abs(bend.turn)
            self.arcs.append((start, self.length))
            heading += bend.turn
        self._starts = [piece.start for piece in self._pieces]

    def heading(self, along: float) -> float:
        """It keeps counting past a full turn, so the difference of two headings is the turn between them."""
        piece, run = self._find(along)
        return piece.heading + piece.curvature * run + along // self.length * self.turn

    def place(self, along: float, across: float = 0) -> Point:
        piece, run = self._find(along)
        turn = piece.curvature * run
        chord = 2 * math.sin(turn / 2) / piece.curvature if piece.curvature else run
        middle = _step(piece.origin, piece.heading + turn / 2, chord)
        x, y = _step(middle, piece.heading + turn + math.pi / 2, across)
        return round(x, 3), round(y, 3)

    def distance(self, start: float, end: float, across: float) -> float:
        """As driven by a car that keeps to one side: shorter on the inside of a bend."""
        return end - start - across * (self.heading(end) - self.heading(start))

    def divide(self, start: float, end: float, across: float, parts: int) -> list[float]:
        """The ends of `parts` stretches that are equally long for that car."""
        each = self.distance(start, end, across) / parts
        steps = [start + (end - start) * step / 1024 for step in range(1025)]
        cuts = [
            steps[bisect_right(steps, each * part, key=lambda along: self.distance(start, along, across))]
            for part in range(1, parts)
        ]
        return [start, *cuts, end]

    def _find(self, along: float) -> tuple[_Piece, float]:
        along %= self.length
        piece = self._pieces[bisect_right(self._starts, along) - 1]
        return piece, along - piece.start


def loop_through(points: Sequence[Point]) -> Loop:
    """Each point is rounded as widely as its neighbours allow."""
    sharp = bends_of([(x, y, 1) for x, y in points])
    reaches = [min(bend.leg, after.leg) / 2 for bend, after in zip(sharp, [*sharp[1:], sharp[0]], strict=True)]
    radii = [max(reach / max(bend.reach, 1e-6), 1e-6) for bend, reach in zip(sharp, reaches, strict=True)]
    return Loop([replace(bend, radius=radius) for bend, radius in zip(sharp, radii, strict=True)])


def inside_of(turns: Sequence[float]) -> Literal["left", "right"]:
    """Of a corner with these bends. An S turns as much one way as the other, so its first bend decides."""
    return "right" if (sum(turns) if abs(sum(turns)) > 0.3 else turns[0]) > 0 else "left"


def _step(origin: Point, heading: float, distance: float) -> Point:
    return origin[0] + distance * math.cos(heading), origin[1] + distance * math.sin(heading)
