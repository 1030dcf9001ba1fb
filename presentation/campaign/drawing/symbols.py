"""The signs on the chart of the war. Each has a shape of its own, so that none is told by colour alone."""

from cmath import pi, rect
from typing import Literal

from presentation.campaign.drawing.canvas import PAPER, Canvas, Point

Symbol = Literal["held", "victory", "blockade", "landing", "conquest", "sea-fight", "storm"]

HULL = (
    -0.5j,
    0.13 - 0.3j,
    0.19 - 0.05j,
    0.18 + 0.3j,
    0.12 + 0.5j,
    -0.12 + 0.5j,
    -0.18 + 0.3j,
    -0.19 - 0.05j,
    -0.13 - 0.3j,
)
"""A ship from above, of length 1 and heading up."""

_STAR = tuple(rect(1.1 if point % 2 == 0 else 0.48, pi * point / 5 - pi / 2) for point in range(10))
_SHIELD = (-0.75 - 0.7j, -0.95j, 0.75 - 0.7j, 0.75 + 0.1j, 0.5 + 0.6j, 1j, -0.5 + 0.6j, -0.75 + 0.1j)
_BURST = tuple(rect(1.05 if point % 2 == 0 else 0.55, pi * point / 8) for point in range(16))
_BOLT = (0.45 - 1j, -0.6 + 0.15j, -0.05 + 0.15j, -0.45 + 1j, 0.6 - 0.2j, 0.08 - 0.2j)
_TENT = (-0.85j, 1 + 0.8j, 0.28 + 0.8j, 0.05j, -0.28 + 0.8j, -1 + 0.8j)
_SHAPES: dict[Symbol, tuple[Point, ...]] = {
    "conquest": _STAR,
    "held": _SHIELD,
    "victory": _BURST,
    "storm": _BOLT,
    "landing": _TENT,
}


def draw_symbol(canvas: Canvas, symbol: Symbol, centre: Point, radius: float, colour: str) -> None:
    if symbol == "blockade":
        for ship in range(8):
            canvas.disc(centre + rect(radius * 0.8, pi * ship / 4), radius * 0.22, colour)
    elif symbol == "sea-fight":
        for blade in (rect(radius, -pi / 4), rect(radius, -3 * pi / 4)):
            canvas.line([centre - blade * 1.1, centre + blade * 1.1], colour, radius / 4.5)
            canvas.line([centre - blade * (0.55 + 0.38j), centre - blade * (0.55 - 0.38j)], colour, radius / 4.5)
    else:
        canvas.polygon([centre + point * radius for point in _SHAPES[symbol]], colour)


def draw_badge(canvas: Canvas, symbol: Symbol, centre: Point, colour: str) -> None:
    """A symbol that has to stand out from the lines beneath it."""
    canvas.disc(centre, 21, PAPER, colour)
    draw_symbol(canvas, symbol, centre, 14, colour)
