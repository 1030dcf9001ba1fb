"""The replay: a whole race as an animated GIF, in which the moves of a round run together."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from PIL import GifImagePlugin, Image, ImageDraw

from presentation.board.backdrop import SCALES
from presentation.board.drawing import INK, WHITE, between
from presentation.board.picture import overview
from presentation.board.road import ASPHALT
from presentation.board.scene import Car, Move, Scene
from presentation.board.sprites import car_sprite, debris_sprite
from presentation.pictures import font, legible
from presentation.text import Text
from rules.race.track import Point, Track

_MOST_FRAMES = 420
_FRAME_MS, _PAUSE_MS = 70, 1500
_CAR_SCALE = 26  # larger than life, to be followed on a phone
_CAPTION = 44
_CLEAR = 255  # the palette entry that lets the frame before show through


@dataclass(frozen=True, slots=True)
class _Pose:
    number: int
    centre: Point
    heading: float
    spun: bool


@dataclass(frozen=True, slots=True)
class _Instant:
    round: int
    rain: bool
    cars: tuple[_Pose, ...]
    debris: frozenset[int]


def replay(track: Track, grid: Sequence[Car], moves: Sequence[Move], t: Text) -> bytes:
    """Written a frame at a time, each holding only what changed; Pillow's own writer keeps every frame in memory."""
    film = _Film(track, grid, t)
    instants = list(_instants(track, grid, moves))
    parts, _ = GifImagePlugin.getheader(film.board.copy(), info={"loop": 0, "optimize": False})
    for index, instant in enumerate(instants):
        pause = _PAUSE_MS if index in (0, len(instants) - 1) else _FRAME_MS
        patch, corner = film.frame(instant)
        encoded = GifImagePlugin.getdata(patch, corner, duration=pause, transparency=_CLEAR, disposal=1)
        parts += encoded
        encoded.clear()  # Pillow keeps this list on a class, which only a full collection frees
    return b"".join([*parts, b";"])


def _instants(track: Track, grid: Sequence[Car], moves: Sequence[Move]) -> Iterator[_Instant]:
    cars = {car.number: car for car in grid}
    rounds = [list(group) for _, group in groupby(moves, key=lambda move: move.round)]
    steps = max(1, min(10, _MOST_FRAMES // max(1, len(rounds))))
    now = _Instant(0, False, tuple(_pose(track, car, [car.space], 0) for car in grid), frozenset())
    yield now
    for played in rounds:
        paths = {number: [car.space] for number, car in cars.items()}
        for move in played:
            paths[move.car] += move.path
        now = replace(now, round=played[0].round, rain=played[-1].rain)
        for step in range(1, steps):
            yield replace(now, cars=tuple(_pose(track, car, paths[n], step / steps) for n, car in cars.items()))
        cars.update({move.car: Car(move.car, paths[move.car][-1], move.spun) for move in played})
        poses = tuple(_pose(track, car, [car.space], 0) for car in cars.values())
        now = replace(now, cars=poses, debris=now.debris.union(*(move.debris for move in played)))
        yield now
        gone = {move.car for move in played if move.leaves}
        cars = {number: car for number, car in cars.items() if number not in gone}


def _pose(track: Track, car: Car, path: list[int], share: float) -> _Pose:
    index, part = divmod(share * (len(path) - 1), 1)
    here, there = track.spaces[path[int(index)]], track.spaces[path[min(int(index) + 1, len(path) - 1)]]
    heading = here.heading + math.remainder(there.heading - here.heading, math.tau) * part
    return _Pose(car.number, between(here.centre, there.centre, part), heading, car.spun and len(path) == 1)


class _Film:
    """Paints instants in one palette, and remembers what the last one covered."""

    def __init__(self, track: Track, grid: Sequence[Car], t: Text) -> None:
        self.track, self.t = track, t.plain
        self.view = overview(track, SCALES[-1], Scene())
        board = Image.new("RGB", (self.view.image.width, self.view.image.height + _CAPTION), INK)
        board.paste(self.view.image)
        sample = board.copy()
        for index, car in enumerate(grid):  # large, so that every livery wins its place in the palette
            sprite = car_sprite(car.number, 0, SCALES[0])
            sample.paste(sprite, (index * sprite.width, 0), sprite)
        self.palette = sample.quantize(_CLEAR, Image.Quantize.FASTOCTREE)
        self.palette.putpalette((self.palette.getpalette() or [])[: 3 * _CLEAR])
        self.board = self._indexed(board)
        self.board.putpalette([*(self.palette.getpalette() or []), *[0] * 768][:768])
        self.placed: set[tuple[int, tuple[int, int, int, int]]] = set()
        """Which piece the last frame had where. One that has not moved, such as debris, is no change."""
        self.pieces: dict[tuple[int | None, int, bool], tuple[Image.Image, Image.Image]] = {}
        self.captioned: tuple[int, bool] | None = None

    def frame(self, instant: _Instant) -> tuple[Image.Image, tuple[int, int]]:
        """Cut down to what changed, because encoding costs by the pixel, and with where its corner goes."""
        changed = [] if self.captioned else [(0, 0, *self.board.size)]
        if self.captioned != (instant.round, instant.rain):
            self.captioned = instant.round, instant.rain
            self.board.paste(self._caption(*self.captioned), (0, self.view.image.height))
            changed.append((0, self.view.image.height, *self.board.size))
        pieces = [(self._piece(None, 0, False), self.track.spaces[space].centre) for space in instant.debris]
        pieces += [(self._piece(c.number, round(c.heading * 4), c.spun), c.centre) for c in instant.cars]
        placed = {}
        for (piece, mask), centre in pieces:
            left, top = (round(side - piece.width / 2) for side in self.view.pixel(centre))
            placed[id(piece), (left, top, left + piece.width, top + piece.height)] = piece, mask
        changed += [box for _, box in placed.keys() ^ self.placed]
        self.placed = set(placed)
        lefts, tops, rights, bottoms = zip(*(changed or [(0, 0, 1, 1)]), strict=True)
        left, top = max(0, min(lefts)), max(0, min(tops))
        frame = Image.new(
            "P", (min(self.board.width, max(rights)) - left, min(self.board.height, max(bottoms)) - top), _CLEAR
        )
        for box in changed:
            frame.paste(self.board.crop(box), (box[0] - left, box[1] - top))
        for (_, box), (piece, mask) in placed.items():
            if -piece.width < box[0] - left < frame.width and -piece.height < box[1] - top < frame.height:
                frame.paste(piece, (box[0] - left, box[1] - top), mask)
        return frame, (left, top)

    def _piece(self, car: int | None, quarter_radians: int, spun: bool) -> tuple[Image.Image, Image.Image]:
        """A car, or debris, with the mask that cuts it out. A GIF has no half-clear pixels."""
        if (key := (car, quarter_radians, spun)) not in self.pieces:
            sprite = car_sprite(car, quarter_radians / 4, _CAR_SCALE, spun=spun) if car else debris_sprite(SCALES[-1])
            solid = Image.new("RGB", sprite.size, ASPHALT)
            solid.paste(sprite, mask=sprite)
            self.pieces[key] = self._indexed(solid), sprite.getchannel("A").convert("1", dither=Image.Dither.NONE)
        return self.pieces[key]

    def _caption(self, round_: int, rain: bool) -> Image.Image:
        strip = Image.new("RGB", (self.board.width, _CAPTION), INK)
        words = self.t("board-replay-caption", circuit=legible(self.track.name), round=round_, rain=rain)
        ImageDraw.Draw(strip).text((14, _CAPTION / 2), words, WHITE, font(26, bold=True), "lm")
        return self._indexed(strip)

    def _indexed(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self.palette, dither=Image.Dither.NONE)
