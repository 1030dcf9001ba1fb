"""What there is to draw on a circuit, as plain data that can be stored and compared."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["good", "costly", "fatal"]


@dataclass(frozen=True, slots=True)
class Car:
    number: int
    """From 1. It also picks the colour."""
    space: int
    spun: bool = False
    in_box: bool = False
    """Parked beside its space of the pit lane, leaving the lane free."""
    gear: int = 0
    """0 to show none."""


@dataclass(frozen=True, slots=True)
class Mark:
    """A destination on offer."""

    letter: str
    space: int
    tone: Tone = "good"
    minor: bool = False
    """Drawn paler, so that the few which have a button stand out."""


@dataclass(frozen=True, slots=True)
class Scene:
    cars: tuple[Car, ...] = ()
    debris: tuple[int, ...] = ()
    marks: tuple[Mark, ...] = ()
    trail: tuple[int, ...] = ()
    """The spaces of a move, from where it began."""
    focus: int | None = None
    """The number of the car to ring, and to crop round."""
    rain: bool = False
    corner: int | None = None
    """The corner to point at, if a close-up leaves it out."""


@dataclass(frozen=True, slots=True)
class Move:
    """One car's turn in a replay."""

    round: int
    car: int
    path: tuple[int, ...]
    """The spaces entered, in order; empty if it stood still."""
    spun: bool = False
    leaves: bool = False
    """It finished or went out, and is taken off the track."""
    debris: tuple[int, ...] = ()
    """The spaces where this turn left debris."""
    rain: bool = False


@dataclass(frozen=True, slots=True)
class ChartLine:
    """One car's race in a lap chart."""

    car: int
    driver: str
    positions: tuple[int, ...]
    """From 1: on the grid, then after each round until it finished or went out."""
    out: bool = False
