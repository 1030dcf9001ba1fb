"""The empty circuit, painted once at each scale and kept."""

import threading
from dataclasses import dataclass, field
from functools import lru_cache
from weakref import WeakKeyDictionary

from isal import isal_zlib
from PIL import Image, ImageDraw

from presentation.board.drawing import Box, Drawing, bearing, between, box_round
from presentation.board.edges import edge, lane_in_order, outer_spaces
from presentation.board.palette import HALF
from presentation.board.pits import grandstand, pit_side
from presentation.board.road import draw_road, footprint
from presentation.board.scenery import THEMES, draw_scenery
from rules.race.track import Point, Track

SCALES = (44, 31, 22, 15)
"""Pixels to a space, nearest first."""

_MARGIN = 3.6
_PLAN_SCALE = 4
_TILE = 200

Window = tuple[int, int, int, int]
Signpost = tuple[Point, float]


class Tiled:
    """A palette picture kept as compressed tiles: about a tenth of the memory, and any part is quick to unpack."""

    def __init__(self, picture: Image.Image, palette: Image.Image) -> None:
        self.size = picture.size
        indexed = picture.quantize(palette=palette, dither=Image.Dither.NONE).point([*range(HALF, 2 * HALF)] * 2)
        self._tiles = {
            (left, top): isal_zlib.compress(indexed.crop((left, top, left + _TILE, top + _TILE)).tobytes(), 3)
            for left in range(0, picture.width, _TILE)
            for top in range(0, picture.height, _TILE)
        }

    def crop(self, window: Window) -> Image.Image:
        """What overhangs the picture is the palette's first colour."""
        part = Image.new("P", (window[2] - window[0], window[3] - window[1]))
        for left in range(window[0] // _TILE * _TILE, window[2], _TILE):
            for top in range(window[1] // _TILE * _TILE, window[3], _TILE):
                if packed := self._tiles.get((left, top)):
                    tile = Image.frombuffer("P", (_TILE, _TILE), isal_zlib.decompress(packed))
                    part.paste(tile, (left - window[0], top - window[1]))
        return part


@dataclass(frozen=True, slots=True)
class Backdrop:
    box: Box
    pictures: dict[int, Tiled]
    """By scale."""
    colours: list[int]
    """Their half of the palette."""
    plan: Image.Image
    """Marks where the road is."""
    signposts: tuple[tuple[Signpost, ...], ...]
    """For each corner, the places on its kerbs that a label may point at, best first, each with the way outwards."""

    def is_clear(self, box: Box) -> bool:
        left, top, right, bottom = ((side - self.box[n % 2]) * _PLAN_SCALE for n, side in enumerate(box))
        return self.plan.crop((int(left), int(top), int(right) + 1, int(bottom) + 1)).getbbox() is None


@dataclass(frozen=True, slots=True)
class _Subject:
    """Races share a track until the cache of tracks drops it. A copy loaded later is equal here."""

    fingerprint: int
    track: Track = field(compare=False)


_in_use: WeakKeyDictionary[Track, Backdrop] = WeakKeyDictionary()
_painting = threading.Lock()  # one at a time, so that none is painted twice and memory peaks once


def backdrop_of(track: Track) -> Backdrop:
    if track not in _in_use:
        subject = _Subject(hash((track.name, track.scenery, track.spaces, track.corners, track.grid)), track)
        with _painting:
            _in_use[track] = _paint(subject)
    return _in_use[track]


@lru_cache(maxsize=16)
def _paint(subject: _Subject) -> Backdrop:
    track = subject.track
    theme, covered = THEMES[track.scenery], footprint(track)
    box = box_round((point for polygon in covered for point in polygon), _MARGIN)
    road = [space.centre for space in lane_in_order(track, track.lanes // 2)]
    buildings = [edge(track.spaces[space], pit_side(track), 0.6)[0] for space in track.pit_lane]
    buildings += [edge(space, -pit_side(track), 0.8)[0] for space in grandstand(track)]
    drawing = Drawing()
    draw_scenery(drawing, theme, box, road, buildings, track.name)
    draw_road(drawing, track, theme)
    nearest = drawing.picture(box, SCALES[0], theme.ground)
    # From a sample, because choosing colours takes twice the picture's memory again.
    palette = nearest.resize((nearest.width // 3, nearest.height // 3), Image.Resampling.NEAREST)
    palette = palette.quantize(HALF, Image.Quantize.FASTOCTREE)
    colours = (palette.getpalette() or [])[: 3 * HALF]
    palette.putpalette(colours)
    pictures = {}
    for scale in SCALES:
        size = (round(nearest.width * scale / SCALES[0]), round(nearest.height * scale / SCALES[0]))
        scaled = nearest if scale == SCALES[0] else nearest.resize(size, Image.Resampling.HAMMING)
        pictures[scale] = Tiled(scaled, palette)
    signposts = tuple(_signposts(track, corner) for corner in range(len(track.corners)))
    return Backdrop(box, pictures, colours, _plan(box, covered), signposts)


def _plan(box: Box, covered: list[list[Point]]) -> Image.Image:
    plan = Image.new("1", (round((box[2] - box[0]) * _PLAN_SCALE), round((box[3] - box[1]) * _PLAN_SCALE)))
    draw = ImageDraw.Draw(plan)
    for polygon in covered:
        draw.polygon([((x - box[0]) * _PLAN_SCALE, (y - box[1]) * _PLAN_SCALE) for x, y in polygon], 1)
    return plan


def _signposts(track: Track, corner: int) -> tuple[Signpost, ...]:
    kerbs = [(space, side) for space, side in outer_spaces(track) if space.corner == corner]
    kerbs = kerbs or [(space, 1) for space in track.spaces if space.corner == corner]
    middle = sum(space.progress for space, _ in kerbs) / len(kerbs)
    inside = -1 if track.corners[corner].inside == "left" else 1
    kerbs.sort(key=lambda kerb: (kerb[1] == inside, abs(kerb[0].progress - middle)))
    posts = [(space.centre, edge(space, side, 0.25)) for space, side in kerbs]
    tips = [(centre, between(points[0], points[-1], 0.5)) for centre, points in posts]
    return tuple((tip, bearing(centre, tip)) for centre, tip in tips)
