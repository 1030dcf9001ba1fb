"""Tables in a code block, narrow enough for a phone held upright."""

import unicodedata
from collections.abc import Iterable

from presentation.text import Markup, end_direction
from rules.reading import printable

WIDTH = 32
"""Columns. At 8.4 pixels each, with the block's padding, they take under 300."""


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text.replace("\u200e", ""))


def row(name: str, figures: str, fill: str = " ") -> str:
    """A line of full width. The name is cut short if need be, so that the figures never go over the edge."""
    # Nothing can be escaped in a code block, so the one character that could end it is replaced.
    name = printable(name).replace("`", "ˋ")
    while width(name) + 2 + width(figures) > WIDTH:
        name = f"{name[:-2]}…"
    return f"{name}{end_direction(name)} {fill * (WIDTH - 2 - width(name) - width(figures))} {figures}"


def block(lines: Iterable[str]) -> Markup:
    return Markup("\n".join(["```", *(line.rstrip() for line in lines), "```"]))
