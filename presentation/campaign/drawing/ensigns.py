"""Each nation's flag and colour. Flags are today's, to match those in the text."""

from collections.abc import Iterable
from itertools import cycle
from typing import Self

from pydantic import BaseModel

from presentation.campaign.drawing.canvas import INK, Canvas, Point
from presentation.campaign.names import nation
from presentation.text import Text

_RED, _WHITE, _BLUE, _YELLOW, _GREEN = "#c8202f", "#ffffff", "#1d3f8f", "#f6c51e", "#16703a"

_COLOURS = {
    "Spain": "#c79100",
    "Britain": "#c8202f",
    "France": "#2557c4",
    "Netherlands": "#e8690f",
    "Russia": "#3d4350",
    "Denmark": "#a8438f",
    "Sweden": "#0f97a8",
    "Portugal": "#1c8442",
}

Patch = tuple[str, float, float, float, float]
"""A colour, and the left, top, right and bottom that it covers, as fractions of the flag."""


def _nordic(field: str, cross: str) -> tuple[Patch, ...]:
    return (field, 0, 0, 1, 1), (cross, 0.3, 0, 0.43, 1), (cross, 0, 0.4, 1, 0.6)


_FLAGS: dict[str, tuple[Patch, ...]] = {
    "Spain": ((_RED, 0, 0, 1, 1), (_YELLOW, 0, 0.25, 1, 0.75)),
    "Britain": (
        (_WHITE, 0.39, 0, 0.61, 1),
        (_WHITE, 0, 0.33, 1, 0.67),
        (_RED, 0.44, 0, 0.56, 1),
        (_RED, 0, 0.41, 1, 0.59),
    ),
    "France": ((_BLUE, 0, 0, 1, 1), (_WHITE, 0.33, 0, 1, 1), (_RED, 0.67, 0, 1, 1)),
    "Netherlands": ((_RED, 0, 0, 1, 1), (_WHITE, 0, 0.33, 1, 1), (_BLUE, 0, 0.67, 1, 1)),
    "Russia": ((_WHITE, 0, 0, 1, 1), (_BLUE, 0, 0.33, 1, 1), (_RED, 0, 0.67, 1, 1)),
    "Denmark": _nordic(_RED, _WHITE),
    "Sweden": _nordic("#1a68a8", _YELLOW),
    "Portugal": ((_GREEN, 0, 0, 1, 1), (_RED, 0.4, 0, 1, 1), (_YELLOW, 0.31, 0.36, 0.49, 0.64)),
}


class Ensign(BaseModel, frozen=True):
    nation: str
    name: str
    """In the reader's language."""
    colour: str

    @classmethod
    def of(cls, t: Text, nations: Iterable[str]) -> dict[str, Self]:
        """A nation from another catalogue takes a colour that none of the others has."""
        names = list(nations)
        spare = cycle([colour for name, colour in _COLOURS.items() if name not in names] or [INK])
        return {
            name: cls(nation=name, name=t.plain.term(nation(name)), colour=_COLOURS.get(name) or next(spare))
            for name in names
        }

    def hoist(self, canvas: Canvas, centre: Point, width: float) -> None:
        height = width * 2 / 3
        corner, opposite = centre - complex(width, height) / 2, centre + complex(width, height) / 2
        canvas.box(corner, opposite, _BLUE if self.nation == "Britain" else self.colour)
        if self.nation == "Britain":
            for diagonal in (complex(width, height) * 0.46, complex(width, -height) * 0.46):
                canvas.line([centre - diagonal, centre + diagonal], _WHITE, width / 9)
                canvas.line([centre - diagonal, centre + diagonal], _RED, width / 28)
        for colour, left, top, right, bottom in _FLAGS.get(self.nation, ()):
            patch = corner + complex(left * width, top * height), corner + complex(right * width, bottom * height)
            canvas.box(*patch, colour)
        if self.nation not in _FLAGS:
            canvas.write(centre, self.name[:2], int(height * 0.8), _WHITE, anchor="mm", bold=True, room=width)
        canvas.box(corner, opposite, None, INK)
