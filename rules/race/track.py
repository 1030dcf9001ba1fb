"""A circuit as the rules see it: a graph of spaces. A race stores its own, so editing a circuit never moves a car."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

PIT_LANE = -1
LANE_WIDTH = 0.7

Point = tuple[float, float]
"""Measured in spaces, rightwards and downwards."""

Scenery = Literal["meadow", "forest", "autumn", "coast", "desert", "snow", "city", "volcano"]


class Forecast(StrEnum):
    """A row of a circuit's weather table."""

    FINE = "fine"
    VARIABLE = "variable"
    RAIN = "rain"


@dataclass(frozen=True, slots=True)
class Space:
    id: int
    """Its index in `Track.spaces`."""
    lane: int
    """From 0 on the driver's left, or `PIT_LANE`."""
    progress: float
    """How far its front edge is past the finish line. It grows with every step, except a step across the line."""
    exits: tuple[int, ...]
    """Every space one step away, the pit lane's first space included where a car can turn into it."""
    ahead: int
    """The next space in the same lane, whether or not an arrow leads there; for the last pit space, the track."""
    beside: tuple[int, ...]
    """The spaces of neighbouring lanes that touch it."""
    corner: int | None
    """An index into `Track.corners`."""
    arrows: bool
    """Its exits are painted arrows, which replace the driving code of the straights."""
    centre: Point
    heading: float
    """Radians, in the picture's coordinates."""
    outline: tuple[Point, ...]
    """Forwards along its left edge, then back along its right edge, with as many points on each."""

    @property
    def blocked(self) -> bool:
        """Drawn, but never entered."""
        return not self.exits


@dataclass(frozen=True, slots=True)
class Corner:
    name: str
    stops: int
    inside: Literal["left", "right"]


@dataclass(frozen=True, eq=False)
class Track:
    """Compared and hashed by identity, so that what is worked out for a track can be cached against it."""

    name: str
    lanes: int
    spaces: tuple[Space, ...]
    corners: tuple[Corner, ...]
    """In driving order from the line."""
    grid: tuple[int, ...]
    """Pole position first; all behind the line."""
    qualifying_start: int
    """The middle lane's last space before the line."""
    pit_lane: tuple[int, ...]
    """In driving order; empty on a board without pits."""
    boxes: tuple[int, ...]
    """The pit lane's spaces that have a box, nearest the entry first."""
    weather: tuple[Forecast, ...]
    """The forecast for each face of the black die, from 1 to 20."""
    scenery: Scenery = "meadow"
