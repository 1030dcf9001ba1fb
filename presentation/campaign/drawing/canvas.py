"""A sheet to draw on, whose lines come out smooth."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from presentation.pictures import font, legible, png

Point = complex
"""x + yj, with y downwards, so that turning and scaling a shape is one multiplication."""

WIDTH = 800
MARGIN = 28
PAPER, SEA, RULE, FAINT, INK = "#f6efdc", "#d9e7e6", "#cfc5a9", "#655f50", "#23272e"
GOOD, FAIR, BAD = "#1c7a42", "#c98a00", "#b5232f"

_FINENESS = 2
"""Pillow draws jagged edges, so everything is drawn this much too large and then reduced."""
_BAND = 112
"""That is done this many rows at a time, in a tenth of the memory."""

_Paint = Callable[[ImageDraw.ImageDraw, list[tuple[int, int]]], None]


class Canvas:
    def __init__(self, height: float) -> None:
        self._height = int(height)
        self._strokes: list[tuple[float, float, Sequence[Point], _Paint]] = []

    def line(self, points: Sequence[Point], colour: str, width: float = 2) -> None:
        self._add(points, lambda draw, xy: draw.line(xy, colour, round(width * _FINENESS), joint="curve"), width)

    def dashes(self, start: Point, end: Point, colour: str, width: float = 2, length: float = 10) -> None:
        steps = 2 * int(abs(end - start) / length / 2) + 1
        step = (end - start) / steps
        for index in range(0, steps, 2):
            self.line([start + step * index, start + step * (index + 1)], colour, width)

    def arrowhead(self, tip: Point, direction: Point, colour: str, size: float = 16) -> None:
        back = direction / abs(direction) * size
        self.polygon([tip, tip - back * (1 + 0.5j), tip - back * (1 - 0.5j)], colour)

    def polygon(self, points: Sequence[Point], fill: str, outline: str | None = None) -> None:
        self._add(points, lambda draw, xy: draw.polygon(xy, fill))
        if outline:
            self.line([*points, points[0]], outline, 1.5)

    def box(
        self, corner: Point, opposite: Point, fill: str | None, outline: str | None = None, radius: int = 0
    ) -> None:
        rounding = radius * _FINENESS
        self._add([corner, opposite], lambda draw, xy: draw.rounded_rectangle(xy, rounding, fill, outline, _FINENESS))

    def disc(
        self, centre: Point, radius: float, fill: str | None, outline: str | None = None, width: float = 2
    ) -> None:
        corners = [centre - radius * (1 + 1j), centre + radius * (1 + 1j)]
        self._add(corners, lambda draw, xy: draw.ellipse(xy, fill, outline, round(width * _FINENESS)))

    def write(
        self,
        at: Point,
        text: str,
        size: int,
        colour: str = INK,
        *,
        anchor: str = "lm",
        bold: bool = False,
        room: float = WIDTH - 2 * MARGIN,
    ) -> None:
        """On one line. What has too little room is set smaller, and then loses its middle: a ship keeps its rating."""
        whole = text = legible(text)
        size = max(size * 4 // 5, min(size, int(size * room / (length(text, size, bold=bold) or 1))))
        kept = len(whole) // 2
        while kept > 1 and length(text, size, bold=bold) > room + 2:
            kept -= 1
            text = f"{whole[:kept].rstrip()}…{whole[-kept:]}"
        mask, offset = _lettering(text, size, anchor, bold=bold)
        corners = [at + corner / _FINENESS for corner in (offset, offset + complex(*mask.size))]
        self._add(corners, lambda draw, xy: draw.bitmap(xy[0], mask, colour))

    def image(self) -> Image.Image:
        whole = Image.new("RGB", (WIDTH, self._height))
        for row in range(0, self._height, _BAND):
            band = Image.new("RGB", (WIDTH * _FINENESS, _BAND * _FINENESS), PAPER)
            draw = ImageDraw.Draw(band)
            for top, bottom, points, paint in self._strokes:
                if top <= row + _BAND and bottom >= row:
                    paint(draw, _fine(points, row))
            whole.paste(band.reduce(_FINENESS), (0, row))
        return whole

    def png(self) -> bytes:
        return png(self.image())

    def _add(self, points: Sequence[Point], paint: _Paint, reach: float = 1) -> None:
        heights = [point.imag for point in points]
        self._strokes.append((min(heights) - reach, max(heights) + reach, tuple(points), paint))


@lru_cache(maxsize=4096)
def length(text: str, size: int, *, bold: bool = False) -> float:
    return font(size * _FINENESS, bold=bold).getlength(legible(text)) / _FINENESS


@lru_cache(maxsize=256)
def _lettering(text: str, size: int, anchor: str, *, bold: bool) -> tuple[Image.Image, Point]:
    """Setting words is half the cost of a chart, and most of them recur. With where its corner is from the anchor."""
    face = font(size * _FINENESS, bold=bold)
    left, top, right, bottom = map(int, face.getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, face, anchor=anchor)
    return mask, complex(left, top)


def _fine(points: Sequence[Point], top: int) -> list[tuple[int, int]]:
    """In whole pixels, or a shape that crosses two bands would be rounded differently in each."""
    return [(round(point.real * _FINENESS), round(point.imag * _FINENESS) - top * _FINENESS) for point in points]
