"""Shapes measured in spaces, and painted smoothly at any scale. Pillow alone leaves their edges jagged."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from presentation.pictures import font
from rules.race.track import Point

Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""
Place = Callable[[float, float], Point]

INK = "#15171c"
WHITE = "#ffffff"
AMBER = "#ffd23f"
RED = "#ee3431"

_FINENESS = 3
_BAND = 128  # rows painted at a time, so that the enlarged picture is never in memory whole


@dataclass(frozen=True, slots=True)
class _Shape:
    points: Sequence[Point]
    size: float
    paint: Callable[[ImageDraw.ImageDraw, list[Point], float], object]
    """Given the points and the size in pixels."""


class Drawing:
    def __init__(self) -> None:
        self._shapes: list[_Shape] = []

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._shapes.append(_Shape(points, 0, lambda draw, at, _: draw.polygon(at, colour)))

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._shapes.append(_Shape(points, width, lambda draw, at, size: draw.line(at, colour, round(size), "curve")))

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self._shapes.append(_Shape([centre], radius, lambda draw, at, size: draw.circle(at[0], size, colour)))

    def ring(self, centre: Point, radius: float, colour: str, width: float) -> None:
        self.line([facing(centre, step * math.tau / 36)(radius, 0) for step in range(38)], colour, width)

    def text(self, centre: Point, words: str, height: float, colour: str) -> None:
        """A few characters, centred."""

        def paint(draw: ImageDraw.ImageDraw, at: list[Point], size: float) -> None:
            draw.text((at[0][0], at[0][1] + size * 0.33), words, colour, font(round(size), bold=True), "ms")

        self._shapes.append(_Shape([centre], height, paint))

    def picture(self, box: Box, scale: float, background: str) -> Image.Image:
        width, height = round((box[2] - box[0]) * scale), round((box[3] - box[1]) * scale)
        picture = Image.new("RGB", (width, height))
        heights = [[y for _, y in shape.points] for shape in self._shapes]
        spans = [(min(ys) - s.size, max(ys) + s.size, s) for ys, s in zip(heights, self._shapes, strict=True)]
        for row in range(0, height, _BAND):
            top, bottom = box[1] + row / scale, box[1] + (row + _BAND) / scale
            band = Image.new("RGB", (width * _FINENESS, _BAND * _FINENESS), background)
            shapes = (shape for low, high, shape in spans if low <= bottom and high >= top)
            picture.paste(_painted(band, shapes, (box[0], top), scale), (0, row))
        return picture

    def sprite(self, reach: float, scale: float) -> Image.Image:
        """What lies within `reach` of the origin, on a clear ground."""
        half = math.ceil(reach * scale)
        sheet = Image.new("RGBA", (2 * half * _FINENESS, 2 * half * _FINENESS))
        return _painted(sheet, self._shapes, (-half / scale, -half / scale), scale)


def _painted(sheet: Image.Image, shapes: Iterable[_Shape], origin: Point, scale: float) -> Image.Image:
    draw, scale = ImageDraw.Draw(sheet), scale * _FINENESS
    for shape in shapes:
        points = [((x - origin[0]) * scale, (y - origin[1]) * scale) for x, y in shape.points]
        shape.paint(draw, points, shape.size * scale)
    return sheet.reduce(_FINENESS)


def facing(origin: Point, heading: float) -> Place:
    """Turns "so far ahead, so far to the right" into a point."""
    cos, sin = math.cos(heading), math.sin(heading)
    return lambda ahead, right: (origin[0] + ahead * cos - right * sin, origin[1] + ahead * sin + right * cos)


def oblong(place: Place, back: float, front: float, left: float, right: float) -> list[Point]:
    return [place(back, left), place(front, left), place(front, right), place(back, right)]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bearing(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def box_round(points: Iterable[Point], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
