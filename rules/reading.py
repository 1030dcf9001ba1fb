"""Text as people type and save it."""

import logging
import re
import unicodedata
from collections.abc import Iterable

from bs4 import UnicodeDammit
from rapidfuzz import fuzz, process

from rules.refusals import Refusal

ALIKE = 80

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of every empty file

_APOSTROPHES = str.maketrans("’‘´`ʼ", "'''''")
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def decode(data: bytes, limit: int) -> str:
    """The text in a file of at most `limit` bytes."""
    check_size(len(data), limit)
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup
    if text is None or "\0" in text:
        raise Refusal("file-not-text")
    return text


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("file-too-large", limit=limit // 1000)


def fold(text: str) -> str:
    """What is left of a name without case, accents, invisible marks or extra spaces; for comparing, not showing."""
    if text.isascii():
        return " ".join(text.translate(_APOSTROPHES).lower().split())
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES).casefold())
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).split())


def printable(text: str) -> str:
    """Without the characters that turn the text after them round, or that no workbook may hold."""
    return _UNPRINTABLE.sub("", text)


def likeness(name: str, other: str) -> float:
    """Out of 100. A name and some of its words, as "Ana García" and "Ana", are at least `ALIKE`."""
    words, others = set(fold(name).split()), set(fold(other).split())
    spelling = fuzz.ratio(fold(name), fold(other))
    return max(spelling, ALIKE) if words and others and (words <= others or others <= words) else spelling


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The name that was probably meant, to suggest and never to assume."""
    match = process.extractOne(typed, list(names), scorer=fuzz.WRatio, processor=fold, score_cutoff=65)
    return match[0] if match else None
