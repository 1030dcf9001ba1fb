"""The lap chart: every car's position after each round."""

from collections.abc import Sequence

from PIL import ImageDraw

from presentation.board.drawing import INK, WHITE, Drawing
from presentation.board.liveries import car_colour
from presentation.board.scene import ChartLine
from presentation.board.sprites import ink_on
from presentation.pictures import font, legible, png
from presentation.text import Text
from rules.race.track import Point

_WIDTH, _LEFT, _RIGHT, _TOP, _ROW = 1000, 95, 730, 110, 54
_PAPER, _RULE, _FAINT = "#2b2f38", "#3d424e", "#b4bac6"


def lap_chart(lines: Sequence[ChartLine], t: Text) -> bytes:
    """Each line runs from the grid to the driver's name, or to a cross where the car went out."""
    lines = [line for line in lines if line.positions]
    rounds = max([1, *(len(line.positions) - 1 for line in lines)])
    rows = max([1, len(lines), *(max(line.positions) for line in lines)])
    bottom = _TOP + (rows - 0.5) * _ROW
    every = next((step for step in (1, 2, 5, 10, 20, 50) if rounds / step <= 12), rounds // 10)

    def at(round_: int, position: int) -> Point:
        return _LEFT + (_RIGHT - _LEFT) * round_ / rounds, _TOP + (position - 1) * _ROW

    drawing = Drawing()
    for round_ in range(0, rounds + 1, every):
        x = at(round_, 1)[0]
        drawing.line([(x, _TOP - _ROW / 2), (x, bottom)], _RULE, 2)
        drawing.text((x, bottom + 20), str(round_), 24, _FAINT)
    for position in range(1, rows + 1):
        drawing.text((34, at(0, position)[1]), str(position), 26, _FAINT)
    order = sorted(lines, key=lambda line: (line.out, -len(line.positions) * line.out, line.positions[-1]))
    for row, line in reversed(list(enumerate(order, 1))):
        points = [at(round_, position) for round_, position in enumerate(line.positions)]
        _trace(drawing, line, points if line.out else [*points, at(rounds, row)])
    for row, line in enumerate(order, 1):
        _badge(drawing, line.car, at(0, line.positions[0]))
        _badge(drawing, line.car, (_RIGHT + 18, at(0, row)[1]))

    picture = drawing.picture((0, 0, _WIDTH, bottom + 80), 1, _PAPER)
    draw = ImageDraw.Draw(picture)
    draw.text((24, 42), t.plain("board-chart-title"), WHITE, font(36, bold=True), "lm")
    draw.text(((_LEFT + _RIGHT) / 2, bottom + 56), t.plain("board-chart-rounds"), _FAINT, font(26), "mm")
    for row, line in enumerate(order, 1):
        name = _shortened(legible(line.driver), _WIDTH - _RIGHT - 56)
        draw.text((_RIGHT + 46, at(0, row)[1]), name, _FAINT if line.out else WHITE, font(28, bold=not line.out), "lm")
    return png(picture)


def _trace(drawing: Drawing, line: ChartLine, points: list[Point]) -> None:
    colour = car_colour(line.car)
    strokes = [points]
    if line.out:
        x, y = points[-1]
        strokes += [[(x - 11, y - 11 * slope), (x + 11, y + 11 * slope)] for slope in (-1, 1)]
    for paint, width in ((_FAINT if colour == car_colour(8) else INK, 9), (colour, 6)):
        for stroke in strokes:
            drawing.line(stroke, paint, width)


def _badge(drawing: Drawing, car: int, centre: Point) -> None:
    drawing.disc(centre, 20, WHITE)
    drawing.disc(centre, 18, car_colour(car))
    drawing.text(centre, str(car), 25, ink_on(car_colour(car)))


def _shortened(name: str, width: int) -> str:
    name = " ".join(name.split())[:40]
    while font(28, bold=True).getlength(name) > width:
        name = name[:-2].rstrip() + "…"
    return name
