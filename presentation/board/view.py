"""A part of the board at one scale, and the placing of pieces and labels on it."""

import math
from collections.abc import Iterator

from PIL import Image, ImageDraw

from presentation.board.backdrop import Backdrop, Signpost, Window
from presentation.board.drawing import AMBER, INK, Box, facing
from presentation.board.palette import cut_out, ink, with_scenery
from presentation.board.sprites import dot_sprite, label_size, label_sprite, rain_sprite
from presentation.pictures import legible
from rules.race.track import Point


class View:
    def __init__(self, backdrop: Backdrop, scale: int, window: Window, *, rain: bool) -> None:
        """`window` is in the pixels of the backdrop, and may overhang it."""
        self.backdrop = backdrop
        self.scale = scale
        self._origin = (backdrop.box[0] + window[0] / scale, backdrop.box[1] + window[1] / scale)
        self._taken: list[Box] = []
        self.image = backdrop.pictures[scale].crop(window)
        self._width, self._height = self.image.size
        self.image.putpalette(with_scenery(backdrop.colours, rain=rain))
        self._draw = ImageDraw.Draw(self.image)
        if rain:
            tile = rain_sprite()
            for left in range(0, self.image.width, tile.width):
                for top in range(0, self.image.height, tile.height):
                    self.put(tile, (left + tile.width / 2, top + tile.height / 2))

    def pixel(self, point: Point) -> Point:
        return (point[0] - self._origin[0]) * self.scale, (point[1] - self._origin[1]) * self.scale

    def shows(self, pixel: Point, margin: float = 0) -> bool:
        return -margin <= pixel[0] <= self._width + margin and -margin <= pixel[1] <= self._height + margin

    def put(self, sprite: Image.Image, pixel: Point) -> None:
        piece, mask = cut_out(sprite)
        self.image.paste(piece, (round(pixel[0] - sprite.width / 2), round(pixel[1] - sprite.height / 2)), mask)

    def line(self, pixels: list[Point], colour: str, width: int) -> None:
        self._draw.line(pixels, ink(colour), width, "curve")

    def fill(self, pixels: list[Point], colour: str) -> None:
        self._draw.polygon(pixels, ink(colour), ink(INK))

    def claim(self, box: Box) -> None:
        """Keeps later pins and labels off these pixels."""
        self._taken.append(box)

    def is_free(self, box: Box) -> bool:
        left, top, right, bottom = box
        overlaps = (left < far and near < right and top < low and high < bottom for near, high, far, low in self._taken)
        return self.shows((left, top)) and self.shows((right, bottom)) and not any(overlaps)

    def put_beside(self, sign: Image.Image, pixel: Point, heading: float) -> None:
        """Next to a point of the road, wholly in the picture, and off the road if there is room."""
        halves = sign.width / 2 + 3, sign.height / 2 + 3
        places = []
        for reach in (1.7, 2.4, 3.2):
            for side in (-1, 1):
                x, y = facing(pixel, heading)(0, side * reach * self.scale)
                x += math.copysign(halves[0], x - pixel[0]) * abs(math.sin(heading))
                x = min(max(x, halves[0]), self.image.width - halves[0])
                y = min(max(y, halves[1]), self.image.height - halves[1])
                places.append((x, y))
        centre = next((place for place in places if self._is_off_road(box_about(place, *halves))), places[0])
        self.put(sign, centre)
        self.claim(box_about(centre, *halves))

    def _is_off_road(self, box: Box) -> bool:
        return self.is_free(box) and self.backdrop.is_clear((*self._point(box[:2]), *self._point(box[2:])))

    def _point(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self._origin[0], pixel[1] / self.scale + self._origin[1]

    def label(self, corner: int, name: str, stops: str, size: int) -> bool:
        """Signs a corner where the sign covers no road, piece or other sign, if there is such a place in view."""
        posts = self._posts_in_view(corner)
        for smaller in (size, size * 5 // 6, size * 2 // 3) if posts else ():
            width, height = label_size(legible(name), stops, smaller)
            for post, foot, centre in self._sign_places(posts, width, height):
                box = box_about(centre, width / 2 + 3, height / 2 + 3)
                if self._is_off_road(box):
                    self.line([post, foot, centre], INK, size // 8 + 3)
                    self.line([post, foot, centre], AMBER, size // 8)
                    self.put(dot_sprite(AMBER, size), post)
                    self.put(label_sprite(legible(name), stops, smaller), centre)
                    self.claim(box)
                    return True
        return False

    def _posts_in_view(self, corner: int) -> list[Signpost]:
        (left, top), (right, bottom) = self._origin, self._point((self._width, self._height))
        posts = self.backdrop.signposts[corner]
        return [(self.pixel((x, y)), way) for (x, y), way in posts if left <= x <= right and top <= y <= bottom]

    def _sign_places(self, posts: list[Signpost], width: int, height: int) -> Iterator[tuple[Point, Point, Point]]:
        """A point on the kerb, the end of a stalk from it, and the middle of a sign on that stalk."""
        for gap in (0.75, 1.3, 2.0):
            for slide in (0, -0.8, 0.8):
                for post, outwards in posts:
                    x, y = facing(post, outwards)(gap * self.scale, 0)
                    across = max(-1, min(1, 1.6 * math.cos(outwards) + slide))
                    down = max(-1, min(1, 1.6 * math.sin(outwards)))
                    yield post, (x, y), (x + across * (width / 2 - 4), y + down * (height / 2 - 4))


def box_about(centre: Point, half_width: float, half_height: float) -> Box:
    return centre[0] - half_width, centre[1] - half_height, centre[0] + half_width, centre[1] + half_height
