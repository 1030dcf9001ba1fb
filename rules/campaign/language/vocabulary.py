"""Recognising words whatever their case, accents or language."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Generic, TypeVar

from rules.languages import Language as Language
from rules.reading import fold

Meaning = TypeVar("Meaning")

PUNCTUATION = " :,;=-–—→>"
"""What people put between the parts of an order."""


@lru_cache(maxsize=1024)
def _level(character: str) -> str:
    folded = fold(character)
    return folded if len(folded) == 1 else character


def level(text: str) -> str:
    """As `fold`, but letter for letter, so that a match in the result is at the same place in `text`."""
    return text.lower().replace("`", "'") if text.isascii() else "".join(map(_level, text))


def tokens(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", fold(text)))


class Vocabulary(Generic[Meaning]):
    """Each meaning's spellings, between commas: the English that the bot writes, the Spanish, then any others."""

    def __init__(self, spellings: Mapping[Meaning, str]) -> None:
        self._written = {meaning: listed.split(", ") for meaning, listed in spellings.items()}
        self.meanings = {level(phrase): meaning for meaning, phrases in self._written.items() for phrase in phrases}
        longest_first = sorted(self.meanings, key=len, reverse=True)
        self._pattern = re.compile(rf"(?<![^\W\d_])(?:{'|'.join(map(re.escape, longest_first))})(?![^\W\d_])")

    def say(self, meaning: Meaning, language: Language) -> str:
        return self._written[meaning][language == "es"]

    def whole(self, text: str) -> Meaning | None:
        return self.meanings.get(level(text).strip(PUNCTUATION + "()"))

    def start(self, text: str) -> tuple[Meaning | None, str]:
        """The meaning of the first words, if they have one, and what follows."""
        match = self._pattern.match(level(text))
        return (self.meanings[match[0]], text[match.end() :].strip()) if match else (None, text)

    def after(self, text: str) -> str:
        """`text` without a first word of this vocabulary, or the punctuation round it."""
        return self.start(text.lstrip(PUNCTUATION))[1].lstrip(PUNCTUATION)

    def splits(self, text: str) -> Iterator[tuple[str, Meaning, str]]:
        """Each place where a word occurs: what is before it, its meaning, and what is after."""
        for match in self._pattern.finditer(level(text)):
            yield text[: match.start()].strip(), self.meanings[match[0]], text[match.end() :].strip()

    def parts(self, text: str) -> list[str]:
        """What lies between the words of this vocabulary."""
        cuts = [0, *(cut for match in self._pattern.finditer(level(text)) for cut in match.span()), len(text)]
        return [text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True)]

    def pluck(self, text: str) -> tuple[Meaning | None, str]:
        """The first word that occurs anywhere, and the text without it."""
        for before, meaning, after in self.splits(text):
            return meaning, f"{before} {after}".strip()
        return None, text

    def without(self, text: str) -> str:
        """What is left, levelled, when every word of this vocabulary is taken out."""
        return " ".join(self._pattern.sub(" ", level(text)).split())


def word(spellings: str) -> Vocabulary[bool]:
    """A vocabulary of one meaning."""
    return Vocabulary({True: spellings})
