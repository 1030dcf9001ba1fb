"""The shapes that the campaign's texts are made of, in Discord's markdown or as plain text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from presentation.text import DOT, Markup, Text, join, small_print


class Passage(NamedTuple):
    """Some lines of a report, and the heading under which they belong."""

    heading: Markup
    lines: Sequence[Markup]


def title(t: Text, words: Markup) -> Markup:
    return Markup(f"## {words}") if t.markdown else words


def bold(t: Text, words: Markup) -> Markup:
    return Markup(f"**{words}**") if t.markdown else words


def small(t: Text, words: Markup) -> Markup:
    """A line of small print under the one that it explains."""
    return Markup(f"  {words}") if words and not t.markdown else small_print(words)


def quoted(t: Text, words: str) -> Markup:
    return join(Markup(f"> {t.name(line)}") for line in words.splitlines() if line.strip())


def dotted(parts: Iterable[Markup]) -> Markup:
    return join(parts, DOT)


def captioned(caption: Markup, words: Markup) -> Markup:
    """Nothing at all if there is nothing to put after the caption."""
    return Markup(f"{caption}: {words}") if words else words


def sentence(words: Markup) -> Markup:
    """With a capital, for words that can also stand in the middle of one."""
    return Markup(words[:1].upper() + words[1:])


def bullets(lines: Iterable[Markup]) -> Markup:
    return join(Markup(f"- {line}") for line in lines if line)


def section(t: Text, heading: Markup, lines: Iterable[Markup]) -> Markup:
    body = bullets(lines)
    return join([bold(t, heading), body]) if body else body


def paragraphs(parts: Iterable[Markup]) -> Markup:
    return join(parts, "\n\n")


def when(condition: object, words: Markup) -> Markup:
    """Empty parts are left out of every list, so this makes one optional."""
    return words if condition else Markup()
