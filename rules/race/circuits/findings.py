"""What comes of reading a circuit file: a track, or its faults and as much of it as can be drawn."""

from dataclasses import dataclass

from rules.race.track import Point, Track
from rules.refusals import Problem


@dataclass(frozen=True, slots=True)
class Stretch:
    points: tuple[Point, ...]
    in_corner: bool = False
    name: str = ""


@dataclass(frozen=True, slots=True)
class Sketch:
    """The road of a file that has faults."""

    width: float
    stretches: tuple[Stretch, ...]
    faults: tuple[Point | None, ...]
    """Where each problem lies, if it has a place."""


@dataclass(frozen=True, slots=True)
class CircuitReading:
    """Either a track or problems, never both."""

    track: Track | None
    problems: tuple[Problem, ...] = ()
    sketch: Sketch | None = None
