"""The board is drawn in a palette from the start, because reducing each picture to one costs more than all the rest.

The first half holds the pieces' colours and is the same on every circuit. The second is each backdrop's own.
"""

from PIL import Image, ImageColor

from presentation.board.drawing import AMBER, INK, WHITE
from presentation.board.liveries import car_colour
from presentation.board.sprites import TONES
from rules.race import MAX_CARS

HALF = 128
_WET = (0.7, 0.77, 0.9)  # what rain leaves of red, green and blue
_SOLID = (INK, WHITE, AMBER, *TONES.values(), *map(car_colour, range(1, MAX_CARS + 1)))


def _blend(colour: str, other: str, share: float) -> list[int]:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return [round(level + (towards - level) * share) for level, towards in pairs]


def _pieces() -> list[int]:
    """The solid colours, and the shades that smooth their edges against ink and white."""
    colours = [_blend(colour, colour, 0) for colour in _SOLID]
    colours += [_blend(colour, edge, n / 4) for colour in _SOLID[2:] for edge in (INK, WHITE) for n in (1, 2, 3)]
    greys = HALF - len(colours)
    colours += [_blend(INK, WHITE, (n + 1) / (greys + 1)) for n in range(greys)]
    return [level for colour in colours for level in colour]


_PIECES = _pieces()


def ink(colour: str) -> int:
    return _SOLID.index(colour)


def with_scenery(scenery: list[int], *, rain: bool) -> list[int]:
    """The whole palette, given a backdrop's half."""
    return _PIECES + ([round(level * _WET[n % 3]) for n, level in enumerate(scenery)] if rain else scenery)


def cut_out(sprite: Image.Image) -> tuple[Image.Image, Image.Image]:
    """A piece in the palette, and its mask. Both are kept with the sprite, so they last as long as it does."""
    if "cut-out" not in sprite.info:
        palette = Image.new("P", (1, 1))
        palette.putpalette(_PIECES)
        indexed = sprite.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)
        sprite.info["cut-out"] = indexed, sprite.getchannel("A").convert("1", dither=Image.Dither.NONE)
    indexed, mask = sprite.info["cut-out"]
    return indexed, mask
