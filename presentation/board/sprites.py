"""The pieces that stand on the board, each painted once and kept."""

import math
from functools import cache, lru_cache
from random import Random

from PIL import Image, ImageColor, ImageDraw

from presentation.board.drawing import AMBER, INK, WHITE, Drawing, facing, oblong
from presentation.board.liveries import car_colour
from presentation.board.scene import Tone
from presentation.pictures import font

TONES: dict[Tone, str] = {"good": "#4be37f", "costly": "#ffb627", "fatal": "#ff5a52"}

# Half of a single-seater from nose to tail, as (ahead, across).
_BODY = ((0.54, 0.035), (0.2, 0.085), (0.13, 0.2), (-0.12, 0.21), (-0.26, 0.1), (-0.48, 0.07))
_WHEELS = ((0.2, 0.39, 0.16, 0.29), (-0.41, -0.19, 0.15, 0.31))
_WINGS = ((0.43, 0.53, 0.26), (-0.55, -0.43, 0.23))


def ink_on(colour: str) -> str:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 145 else WHITE


def car_sprite(number: int, heading: float, scale: int, *, spun: bool = False) -> Image.Image:
    """A spun car faces backwards and askew. The number is always upright."""
    return _car(number, round((math.degrees(heading) + 150 * spun) / 10) * 10 % 360, scale)


@lru_cache(maxsize=512)
def _car(number: int, degrees: int, scale: int) -> Image.Image:
    drawing, place, colour = Drawing(), facing((0, 0), math.radians(degrees)), car_colour(number)
    for back, front, near, far in _WHEELS:
        drawing.line([place((back + front) / 2, -far), place((back + front) / 2, far)], INK, 0.04)
        for side in (-1, 1):
            drawing.polygon(oblong(place, back, front, side * near, side * far), "#08090b")
    body = [place(ahead, across) for ahead, across in _BODY] + [place(a, -across) for a, across in reversed(_BODY)]
    for part in (*(oblong(place, back, front, -half, half) for back, front, half in _WINGS), body):
        drawing.line([*part, *part[:2]], "#c9ced6" if colour == car_colour(8) else INK, 0.05)
        drawing.polygon(part, colour)
    radius = max(0.26, 9 / scale)  # far away, the number matters more than the car
    centre = place(-0.04, 0)
    drawing.disc(centre, radius + 1.2 / scale, ink_on(colour))
    drawing.disc(centre, radius, colour)
    drawing.text(centre, str(number), radius * (1.9 if number < 10 else 1.5), ink_on(colour))
    return drawing.sprite(0.68, scale)


@cache
def halo_sprite(scale: int) -> Image.Image:
    drawing, radius = Drawing(), max(0.72, 17 / scale)
    for inset, colour in ((0, INK), (1.2, WHITE), (4.2, "#ffffff00")):
        drawing.disc((0, 0), radius - inset / scale, colour)
    return drawing.sprite(radius, scale)


@cache
def dot_sprite(colour: str, scale: int) -> Image.Image:
    drawing, radius = Drawing(), 2.5 + scale / 11
    drawing.disc((0, 0), radius, WHITE)
    drawing.disc((0, 0), radius - 1.5, colour)
    return drawing.sprite(radius, 1)


@cache
def debris_sprite(scale: int) -> Image.Image:
    """A warning triangle among shards."""
    drawing, size = Drawing(), max(1, 26 / scale)
    for x, y, turn in ((-0.33, -0.12, 0.4), (0.3, -0.18, 2.0), (0.36, 0.16, 4.1)):
        place = facing((x * size, y * size), turn)
        drawing.polygon([place(0.11, 0), place(-0.07, 0.07), place(-0.04, -0.07)], "#e9ecf1")
    for radius, colour in ((0.36, INK), (0.28, AMBER)):
        drawing.polygon([facing((0, 0.05), math.tau * (n / 3 - 0.25))(radius * size, 0) for n in range(3)], colour)
    drawing.text((0, 0.02), "!", 0.33 * size, INK)
    return drawing.sprite(0.5 * size, scale)


@lru_cache(maxsize=256)
def pin_sprite(letter: str, tone: Tone, size: int, *, minor: bool) -> Image.Image:
    """Round, square or eight-sided like a stop sign, so that the tone does not rest on colour alone."""
    drawing = Drawing()
    for radius, colour in ((size, INK), (size - 1.5, WHITE if minor else TONES[tone])):
        if tone == "good":
            drawing.disc((0, 0), radius, colour)
        else:
            sides, reach = (4, radius * 1.25) if tone == "costly" else (8, radius * 1.08)
            drawing.polygon([facing((0, 0), math.tau * (n + 0.5) / sides)(reach, 0) for n in range(sides)], colour)
    drawing.text((0, 0), letter, size * 1.7 / max(1, 0.7 * len(letter)), INK)
    return drawing.sprite(size + 1, 1)


@cache
def gear_sprite(gear: int, scale: int) -> Image.Image:
    """A square plate, so that it is not taken for the round number of a car."""
    drawing, half = Drawing(), max(6.5, scale * 0.19)
    for reach, colour in ((half + 1, INK), (half, WHITE)):
        drawing.polygon(oblong(facing((0, 0), 0), -reach * 0.85, reach * 0.85, -reach, reach), colour)
    drawing.text((0, 0), str(gear), half * 2.3, INK)
    return drawing.sprite(half + 1, 1)


@lru_cache(maxsize=128)
def arrow_sprite(degrees: int, colour: str) -> Image.Image:
    drawing, place = Drawing(), facing((0, 0), math.radians(degrees))
    for size, fill in ((17, INK), (12, colour)):
        corners = ((1, 0), (-0.7, 0.85), (-0.35, 0), (-0.7, -0.85))
        drawing.polygon([place(ahead * size, across * size) for ahead, across in corners], fill)
    return drawing.sprite(20, 1)


@lru_cache(maxsize=4096)
def label_size(name: str, stops: str, size: int) -> tuple[int, int]:
    """Known without painting it, since most of the signs that are tried find no room."""
    widths = (font(2 * size, bold=True).getlength(words) + 2 * round(size * 0.7) for words in (stops, name) if words)
    return math.ceil(sum(widths) / 2), math.ceil(size * 1.3)


@lru_cache(maxsize=320)
def label_sprite(name: str, stops: str, size: int) -> Image.Image:
    """A corner's sign: its stops on amber, then its name."""
    face, pad = font(2 * size, bold=True), round(size * 0.7)
    split, (width, height) = round(face.getlength(stops)) + 2 * pad, (2 * n for n in label_size(name, stops, size))
    sign = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(sign)
    draw.rounded_rectangle((0, 0, sign.width - 1, height - 1), size * 0.6, INK, AMBER, 3)
    draw.rounded_rectangle((0, 0, split, height - 1), size * 0.6, AMBER, corners=(True, not name, not name, True))
    draw.text((pad, height * 0.74), stops, INK, face, "ls")
    draw.text((split + pad, height * 0.74), name, WHITE, face, "ls")
    return sign.reduce(2)


@cache
def rain_sprite() -> Image.Image:
    """A tile of falling rain."""
    drawing, chance = Drawing(), Random("rain")
    for _ in range(26):
        x, y = chance.uniform(-92, 98), chance.uniform(-98, 82)
        drawing.line([(x, y), (x - 6, y + 16)], "#b4bac4", 1.1)
    return drawing.sprite(100, 1)
