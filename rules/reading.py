"""Text as people type and save it."""

import unicodedata
from collections.abc import Iterable

import charset_normalizer
from rapidfuzz import fuzz, process

from rules.refusals import Refusal

_APOSTROPHES = str.maketrans("’‘´`ʼ", "'''''")


def decode(data: bytes, limit: int) -> str:
    """The text in a file of at most `limit` bytes."""
    check_size(len(data), limit)
    match = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise Refusal("file-not-text")
    return str(match)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("file-too-large", limit=limit // 1000)


def fold(text: str) -> str:
    """What is left of a name without case, accents, invisible marks or extra spaces; for comparing, not showing."""
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES).casefold())
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).split())


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The name that was probably meant, to suggest and never to assume."""
    match = process.extractOne(typed, list(names), scorer=fuzz.WRatio, processor=fold, score_cutoff=65)
    return match[0] if match else None
