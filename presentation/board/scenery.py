"""The country round a circuit. It is scattered by a seed, so a circuit always looks the same."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from presentation.board.drawing import Box, Drawing, between, facing, oblong
from rules.race.track import Point, Scenery

Shades = tuple[str, str]
"""Dark, then light."""
Prop = Callable[[Drawing, Random, Point, float, Shades, str], None]


def _blob(chance: Random, centre: Point, radius: float) -> list[Point]:
    """A rounded, uneven shape that stays within the radius."""
    waves = [(lobes, chance.uniform(0, math.tau)) for lobes in (2, 3, 5)]
    angles = [math.tau * step / 72 for step in range(72)]
    return [
        facing(centre, angle)(radius * (0.8 + sum(0.19 / n * math.sin(n * angle + phase) for n, phase in waves)), 0)
        for angle in angles
    ]


def _star(centre: Point, radius: float, notch: float, tips: int, turn: float) -> list[Point]:
    return [facing(centre, turn + math.pi * n / tips)(radius * (notch if n % 2 else 1), 0) for n in range(2 * tips)]


def _tree(drawing: Drawing, chance: Random, at: Point, size: float, shades: Shades, shadow: str) -> None:
    turn = chance.uniform(0, math.tau)
    for slide, spread, colour in ((0.22, 1.0, shadow), (0, 1.0, shades[0]), (-0.16, 0.62, shades[1])):
        centre = (at[0] + slide * size, at[1] + slide * size)
        for lobe in range(5):
            drawing.disc(facing(centre, turn + lobe * math.tau / 5)(size * spread / 2, 0), size * spread * 0.53, colour)


def _pine(drawing: Drawing, chance: Random, at: Point, size: float, shades: Shades, shadow: str) -> None:
    turn = chance.uniform(0, math.tau)
    drawing.polygon(_star((at[0] + size / 4, at[1] + size / 4), size, 0.72, 9, turn), shadow)
    drawing.polygon(_star(at, size, 0.72, 9, turn), shades[0])
    drawing.polygon(_star(at, size * 0.58, 0.62, 7, turn), shades[1])


def _palm(drawing: Drawing, chance: Random, at: Point, size: float, shades: Shades, shadow: str) -> None:
    turn = chance.uniform(0, math.tau)
    drawing.polygon(_star((at[0] + size / 3, at[1] + size / 3), size, 0.35, 7, turn), shadow)
    drawing.polygon(_star(at, size * 1.1, 0.35, 7, turn), shades[0])
    drawing.polygon(_star(at, size * 0.7, 0.3, 7, turn + 0.45), shades[1])


def _rock(drawing: Drawing, chance: Random, at: Point, size: float, shades: Shades, shadow: str) -> None:
    rim = [facing(at, n * math.tau / 6 + chance.uniform(-0.3, 0.3))(size * chance.uniform(0.6, 1), 0) for n in range(6)]
    drawing.polygon([(x + size / 5, y + size / 5) for x, y in rim], shadow)
    drawing.polygon(rim, shades[0])
    drawing.polygon([at, *rim[2:]], shades[1])


def _building(drawing: Drawing, chance: Random, at: Point, size: float, shades: Shades, shadow: str) -> None:
    x, y = size * chance.uniform(0.65, 0.95), size * chance.uniform(0.65, 0.95)
    drawing.polygon(oblong(facing(at, 0), -x + 0.2, x + 0.2, -y + 0.2, y + 0.2), shadow)
    drawing.polygon(oblong(facing(at, 0), -x, x, -y, y), shades[1])
    drawing.polygon(oblong(facing(at, 0), -x + 0.07, x - 0.07, -y + 0.07, y - 0.07), shades[0])
    drawing.polygon(oblong(facing(at, 0), -x / 2, 0, -y / 2, 0), shades[1])


@dataclass(frozen=True, slots=True)
class Theme:
    ground: str
    patch: str
    shadow: str
    verge: str
    run_off: str
    water: tuple[str, str, str]
    """The shore, the shallows and the deep."""
    lakes: int
    prop: Prop
    shades: tuple[Shades, ...]
    density: float
    """Clumps of props in a hundred square spaces."""
    island: bool = False


_GREENS = (("#2f7038", "#459147"), ("#3c7f35", "#5ba548"))
_PINES = (("#1c4d36", "#2c6b47"), ("#25583a", "#3b7f4e"))
_FALL = (("#b8492b", "#dd6f35"), ("#c98a22", "#ecb63c"), ("#7d3040", "#a64850"))
_ROOFS = (("#2c3554", "#4a5a8c"), ("#37305a", "#71549c"), ("#24414f", "#3a7f8c"))
_LAKE = ("#d9cf9c", "#6cc0de", "#4aa5d1")
_SEA = ("#f6ebc6", "#6fd6d8", "#35b1d0")

THEMES: dict[Scenery, Theme] = {
    "meadow": Theme("#74b356", "#82bf60", "#5a9846", "#a2d27c", "#e3d3a1", _LAKE, 1, _tree, _GREENS, 2.6),
    "forest": Theme("#4b8a4e", "#579657", "#38703f", "#7ab26a", "#c9b88a", _LAKE, 2, _pine, _PINES, 9),
    "autumn": Theme("#aab05c", "#b9ba68", "#8c924a", "#d0cf86", "#ecd9ac", _LAKE, 1, _tree, _FALL, 4),
    "coast": Theme("#8fc578", "#a5d085", "#74aa65", "#c0e09e", "#f6ebc6", _SEA, 1, _palm, _GREENS, 5, True),
    "desert": Theme(
        "#e2bc7c", "#ebca90", "#c59c60", "#f4ddb0", "#cf9f66", ("#94b060", *_SEA[1:]), 1, _rock,
        (("#a8683f", "#c98a55"),), 1.5,
    ),
    "snow": Theme(
        "#dfe9f2", "#f2f7fb", "#b9cbdc", "#aebfd0", "#c5d5e4", ("#ffffff", "#b9e0f2", "#96cdea"), 1, _pine,
        (("#2a5a4d", "#cfe3e0"), ("#356b58", "#5b937c")), 3.5,
    ),
    "city": Theme(
        "#1c2135", "#1c2135", "#11141f", "#39c2d7", "#2f3753", ("#39436a", "#1d4673", "#173a63"), 1, _building,
        _ROOFS, 22,
    ),
    "volcano": Theme(
        "#352d30", "#40353a", "#231d20", "#8a6a5c", "#5c4842", ("#6e2a1e", "#ea5a1f", "#ffab2e"), 3, _rock,
        (("#51454a", "#70616a"),), 2.6,
    ),
}  # fmt: skip


def draw_scenery(drawing: Drawing, theme: Theme, box: Box, road: list[Point], built: list[Point], seed: str) -> None:
    """Everything keeps clear of `road`, a loop of points, and of what is `built` beside it."""
    chance = Random(seed)
    hundreds = (box[2] - box[0]) * (box[3] - box[1]) / 100
    taken = [(point, 2.1) for point in (*road, *built)]

    def anywhere() -> Point:
        return chance.uniform(box[0], box[2]), chance.uniform(box[1], box[3])

    def room(at: Point) -> float:
        if theme.island and not _encloses(road, at):
            return 0
        return min(math.dist(at, centre) - radius for centre, radius in taken)

    if theme.island:
        _island(drawing, theme, box, road, built)
    else:
        for _ in range(round(hundreds)):
            drawing.polygon(_blob(chance, anywhere(), chance.uniform(2, 6)), theme.patch)
    for _ in range(theme.lakes):
        centre = max((anywhere() for _ in range(60)), key=lambda at: min(room(at), 5))
        radius = min(room(centre), 6.5)
        if radius > 1.5:
            shore = _blob(chance, centre, radius)
            for colour, share in zip(theme.water, (1, 0.9, 0.68), strict=True):
                drawing.polygon([between(centre, point, share) for point in shore], colour)
            taken.append((centre, radius * 0.9))
    for _ in range(round(hundreds * theme.density)):
        x, y = anywhere()
        for _ in range(6):
            at, size = (chance.gauss(x, 1.2), chance.gauss(y, 1.2)), chance.uniform(0.45, 0.95)
            if room(at) > size * 0.9:
                theme.prop(drawing, chance, at, size, chance.choice(theme.shades), theme.shadow)
                taken.append((at, size * 1.1))


def _island(drawing: Drawing, theme: Theme, box: Box, road: list[Point], built: list[Point]) -> None:
    sand, shallows, deep = theme.water
    drawing.polygon([(box[0], box[1]), (box[2], box[1]), (box[2], box[3]), (box[0], box[3])], deep)
    for colour, reach, ripple in (
        (shallows, 4.1, 0.5),
        ("#ffffff", 3.0, 0.4),
        (sand, 2.85, 0.4),
        (theme.ground, 1.2, 0),
    ):
        for x, y in (*road, *built):
            drawing.disc((x, y), reach + ripple * math.sin(x / 2.3 + y / 3.1), colour)
    drawing.polygon(road, theme.ground)


def _encloses(loop: list[Point], point: Point) -> bool:
    """A ray from a point inside crosses the loop an odd number of times."""
    x, y = point
    sides = zip(loop, [*loop[1:], loop[0]], strict=True)
    return (
        sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides) % 2 == 1
    )
