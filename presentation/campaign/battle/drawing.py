"""Drawing one moment of a battle. Nothing is told by colour alone, and the type is sized for a phone."""

from cmath import pi, rect
from typing import NamedTuple

from pydantic import BaseModel

from presentation.campaign.drawing.canvas import FAINT, INK, MARGIN, PAPER, RULE, SEA, WIDTH, Canvas, Point, length
from presentation.campaign.drawing.ensigns import Ensign
from presentation.campaign.drawing.symbols import HULL, draw_symbol
from rules.campaign.battle import Fate
from rules.campaign.battle.signals import Helm
from rules.campaign.battle.views import Look, Sail, Scene

_TOP, _HEADING = 226, 44
_ROW, _LEAST_ROW, _DEPTH = 66, 40, 640
"""Rows shrink to keep a long line within that depth, as far as its names stay legible."""
_LABELS = 250
_NEAREST, _FURTHEST = 36, 122
"""From the middle of the picture to a ship, at least and at most."""
_SCALE = 0.15
"""Pixels to a metre."""
_TURN = {Helm.CLOSE: 0.45, Helm.HOLD: 0, Helm.AWAY: -0.45, Helm.BREAK: 1.1, Helm.WITHDRAW: -1.1}
"""Radians towards the enemy."""
_SOUND, _HURT, _RED, _GREY, _FLAME, _WHITE = "#2e7d4f", "#d99a1c", "#c0392b", "#9aa3a6", "#f0741e", "#ffffff"


class Words(NamedTuple):
    title: str
    distance: str
    divisions: tuple[str, ...]


class Sheet(BaseModel, frozen=True):
    """A scene with its words, one set for each frame."""

    scene: Scene
    left: int
    ensigns: tuple[Ensign, Ensign]
    wind: str
    words: tuple[Words, ...]


def draw(sheet: Sheet, signal: int, progress: float = 1) -> Canvas:
    """Part of the way through a signal, the ships have turned and are moving but have not fired."""
    scene = sheet.scene
    shown = signal if progress == 1 else signal - 1
    rows, headings, foot, size = _layout(scene)
    canvas = Canvas(foot + 14)
    canvas.box(complex(_LABELS, _TOP - 56), complex(WIDTH - _LABELS, foot), SEA, RULE, radius=14)
    canvas.write(complex(WIDTH / 2, 40), sheet.words[shown].title, 40, anchor="mm", bold=True)
    canvas.write(complex(WIDTH / 2, _TOP - 28), sheet.words[shown].distance, 36, anchor="mm", bold=True)
    _draw_wind(canvas, sheet)
    for side in (0, 1):
        _draw_strength(canvas, sheet.ensigns[side], _way(sheet, side), scene.frames[shown].strengths[side])
    frame = scene.frames[signal]
    before, after = _offsets(scene, max(0, signal - 1)), _offsets(scene, signal)
    for place, (sail, look) in enumerate(zip(scene.sails, scene.frames[shown].looks, strict=True)):
        way, station = _way(sheet, sail.side), frame.stations[sail.division]
        offset = before[sail.division] + progress * (after[sail.division] - before[sail.division])
        earlier = scene.frames[max(0, signal - 1)].looks[place]
        at = complex(WIDTH / 2 + way * (offset if look.fate is Fate.KEPT else _FURTHEST), rows[place])
        if progress == 1 and signal >= sail.arrival and look.fate is earlier.fate is Fate.KEPT:
            _draw_fire(canvas, at, way, size, station.helm, raking=station.raked_enemy)
        colour = sheet.ensigns[sail.side].colour if sail.arrival <= max(1, signal) else SEA
        _draw_ship(canvas, sail, look, at, rect(size, -way * _TURN[station.helm]), colour)
        _draw_label(canvas, sail, look, way, rows[place], size)
    for division, (side, y) in headings.items():
        at, anchor = _edge(_way(sheet, side), y)
        canvas.write(at, sheet.words[signal].divisions[division], 29, FAINT, anchor=anchor, room=WIDTH / 2 - 36)
    return canvas


def _layout(scene: Scene) -> tuple[dict[int, float], dict[int, tuple[int, float]], float, float]:
    """The height of each ship and of each division's heading, the foot of the chart, and a ship's length."""
    longest = max(sum(sail.side == side for sail in scene.sails) for side in (0, 1))
    row = max(_LEAST_ROW, min(_ROW, _DEPTH / longest))
    rows, headings, feet = {}, dict[int, tuple[int, float]](), [float(_TOP), float(_TOP)]
    for place, sail in sorted(enumerate(scene.sails), key=lambda item: item[1].division):
        if sail.division not in headings:
            headings[sail.division] = sail.side, feet[sail.side] + _HEADING / 2
            feet[sail.side] += _HEADING
        rows[place] = feet[sail.side] + row / 2
        feet[sail.side] += row
    return rows, headings, max(feet) + 10, row * 0.92


def _offsets(scene: Scene, signal: int) -> list[float]:
    """Each division's pixels from the middle, which is halfway between the two foremost."""
    frame = scene.frames[signal]
    sides = {sail.division: sail.side for sail in scene.sails}
    fronts = [min(frame.stations[one].offing for one in scene.engaged(side, signal)) for side in (0, 1)]
    return [
        min(_FURTHEST, _NEAREST + _SCALE * max(0, station.offing - fronts[sides[one]] + sum(fronts) / 2))
        if one in scene.engaged(sides[one], signal)
        else _FURTHEST
        for one, station in enumerate(frame.stations)
    ]


def _way(sheet: Sheet, side: int) -> int:
    """−1 on the left and 1 on the right."""
    return -1 if side == sheet.left else 1


def _edge(way: int, y: float) -> tuple[Point, str]:
    return complex(WIDTH / 2 + way * (WIDTH / 2 - MARGIN + 8), y), "lm" if way < 0 else "rm"


def _draw_wind(canvas: Canvas, sheet: Sheet) -> None:
    """A neutral wind blows along the lines."""
    scene, centre = sheet.scene, complex(WIDTH / 2, 138)
    blowing = -18j if scene.windward is None else -44 * _way(sheet, scene.nations.index(scene.windward)) + 0j
    canvas.write(centre - 40j, sheet.wind, 28, FAINT, anchor="mm", room=140)
    canvas.line([centre - blowing, centre + blowing * 0.5], INK, 6)
    canvas.arrowhead(centre + blowing, blowing, INK, 25)


def _draw_strength(canvas: Canvas, ensign: Ensign, way: int, strength: int) -> None:
    edge, anchor = _edge(way, 104)
    ensign.hoist(canvas, edge - way * 27, 54)
    canvas.write(edge - way * 66, ensign.name, 35, anchor=anchor, bold=True, room=236)
    canvas.write(edge + 58j, str(strength), 46, anchor=anchor, bold=True)
    _draw_bar(canvas, edge - way * 80 + 60j, -way * 138, 11, strength / 100, ensign.colour)


def _draw_bar(canvas: Canvas, start: Point, width: float, half: float, share: float, colour: str) -> None:
    for reach, fill in ((width, RULE), (width * share, colour)):
        if reach:
            left, right = sorted((start.real, start.real + reach))
            canvas.box(complex(left, start.imag - half), complex(right, start.imag + half), fill)


def _draw_label(canvas: Canvas, sail: Sail, look: Look, way: int, y: float, size: float) -> None:
    afloat, type_size = look.fate is Fate.KEPT, 30 if size > 45 else 26
    at, anchor = _edge(way, y - (type_size / 4 if afloat else 0))
    name = f"{sail.name} {sail.guns}"
    canvas.write(at, name, type_size, INK if afloat else FAINT, anchor=anchor, bold=afloat, room=_LABELS - MARGIN)
    if afloat:
        colour = _SOUND if look.tenths > 7 else _HURT if look.tenths >= 5 else _RED
        _draw_bar(canvas, at + type_size * 0.72j, -way * (_LABELS - MARGIN - 4), size / 14, look.tenths / 10, colour)
    else:
        canvas.line([at + 2j, at - way * min(_LABELS - MARGIN, length(name, type_size)) + 2j], FAINT, 2)


def _draw_fire(canvas: Canvas, at: Point, way: int, size: float, helm: Helm, *, raking: bool) -> None:
    if helm is Helm.WITHDRAW:
        return
    for port in (-0.24, 0, 0.24):
        muzzle = at + complex(-way * 0.36, port) * size
        if raking:
            canvas.line([muzzle, muzzle - way * size * 0.6], _FLAME, 4)
        canvas.disc(muzzle, size * (0.11 if port else 0.14), _FLAME if raking else _WHITE)


def _draw_ship(canvas: Canvas, sail: Sail, look: Look, at: Point, shape: Point, colour: str) -> None:
    """`shape` turns and scales the hull. A yard is drawn for each mast that stands."""
    size = abs(shape)
    if look.fate is Fate.SUNK:
        for ring in (0.12, 0.24, 0.36):
            canvas.disc(at, size * ring, None, FAINT, 1.5)
    elif look.fate is Fate.EXPLODED:
        draw_symbol(canvas, "victory", at, size * 0.4, _FLAME)
    elif look.fate is Fate.CAPTURED:
        canvas.polygon([at + point * rect(size * 0.8, pi / 2) + size * 0.2j for point in HULL], _GREY, INK)
        canvas.line([at + size * 0.2j, at - size * 0.42j], INK, 2.5)
        canvas.box(at - size * 0.42j, at + size * (0.4 - 0.12j), _WHITE, INK)
    else:
        shape *= 0.64 + 0.12 * min(sail.decks, 3)
        canvas.polygon([at + point * shape for point in HULL], colour, INK)
        standing = (0.03j, -0.2j, 0.26j)[: look.masts]
        for mast in standing:
            yard = [at + (mast - 0.27) * shape, at + (mast + 0.27) * shape]
            canvas.line(yard, INK, size / 10)
            canvas.line(yard, _FLAME if look.torn and mast == standing[-1] else PAPER, size / 17)
