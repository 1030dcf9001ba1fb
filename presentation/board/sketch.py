"""A circuit file that has faults: its road in outline, with a numbered ring on each."""

from collections import defaultdict

from presentation.board.drawing import AMBER, INK, RED, WHITE, Drawing, box_round
from presentation.board.road import ASPHALT
from presentation.pictures import legible, png
from rules.race.circuits.findings import Sketch
from rules.race.track import Point

_SIDE = 1200
_PAPER = "#eef1e6"


def faulty_board(sketch: Sketch) -> bytes:
    points = [point for stretch in sketch.stretches for point in stretch.points]
    left, top, right, bottom = box_round(points, 0)
    unit = max(right - left, bottom - top, 30) / 45  # the height of a letter
    box, drawing = box_round(points, 4.5 * unit), Drawing()
    for stretch in sorted(sketch.stretches, key=lambda stretch: stretch.in_corner):
        if stretch.in_corner:
            _ribbon(drawing, stretch.points, AMBER, sketch.width + unit * min(sketch.width, 0.5))
    for stretch in sketch.stretches:
        _ribbon(drawing, stretch.points, ASPHALT, sketch.width)
    if sketch.width > 1:  # a whole road, which can be followed by its middle where it runs over itself
        drawing.line(sketch.stretches[0].points, WHITE, unit / 8)
    for stretch in sketch.stretches:
        if stretch.name:
            x, y = stretch.points[len(stretch.points) // 2]
            above = -1 if y < (top + bottom) / 2 else 1
            _tag(drawing, (x, y + above * (sketch.width / 2 + unit * 1.4)), legible(stretch.name)[:14], unit, INK)
    numbers = defaultdict(list)
    for number, at in enumerate(sketch.faults, 1):
        if at:
            numbers[at].append(str(number))
    for (x, y), here in numbers.items():
        drawing.ring((x, y), unit * 1.1, RED, unit / 4)
        _tag(drawing, (x + unit * (1.3 + 0.5 * len(here[:3])), y), ", ".join(here[:3]), unit * 1.1, RED)
    return png(drawing.picture(box, _SIDE / max(box[2] - box[0], box[3] - box[1]), _PAPER))


def _ribbon(drawing: Drawing, points: tuple[Point, ...], colour: str, width: float) -> None:
    """A wide line cracks at its joints unless each is covered."""
    drawing.line(points, colour, width)
    for point in points[1:-1]:
        drawing.disc(point, width / 2, colour)


def _tag(drawing: Drawing, centre: Point, words: str, height: float, colour: str) -> None:
    half = height * 0.27 * (len(words) - 1)
    ends = [(centre[0] - half, centre[1]), (centre[0] + half, centre[1])]
    drawing.line(ends, colour, height * 1.4)
    for end in ends:
        drawing.disc(end, height * 0.7, colour)
    drawing.text(centre, words, height, WHITE)
