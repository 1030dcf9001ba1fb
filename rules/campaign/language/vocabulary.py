"""The lists of words in each language's `words.toml`, recognised whatever their case or accents."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from rules.languages import LANGUAGES, Language, word_file
from rules.reading import fold

Meaning = TypeVar("Meaning")

PUNCTUATION = " :,;=-–—→>"
"""What people put between the parts of an order."""
ANY_FORM = "*"


@lru_cache(maxsize=1024)
def _level(character: str) -> str:
    folded = fold(character)
    return folded if len(folded) == 1 else character


def level(text: str) -> str:
    """As `fold`, but letter for letter, so that a match in the result is at the same place in `text`."""
    return text.lower().replace("`", "'") if text.isascii() else "".join(map(_level, text))


def tokens(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", fold(text)))


class Kind(Generic[Meaning]):
    """Something that a word can be, such as a figure or a ship."""


class Vocabulary(Kind[Meaning]):
    """A kind whose words are listed: by language, the spellings of each meaning."""

    def __init__(self, spellings: Mapping[Language, Mapping[Meaning, Sequence[str]]]) -> None:
        self.spellings = spellings

    @cached_property
    def meanings(self) -> dict[str, Meaning]:
        return {
            level(phrase.replace(ANY_FORM, "")): meaning
            for listed in self.spellings.values()
            for meaning, phrases in listed.items()
            for phrase in phrases
        }

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self.meanings, key=len, reverse=True)
        return re.compile(rf"(?<![^\W\d_])(?:{'|'.join(map(re.escape, longest_first))})(?![^\W\d_])")

    def say(self, meaning: Meaning, language: Language) -> str:
        return self.spellings[language][meaning][0].replace(ANY_FORM, "")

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


def table(name: str, meaning: Callable[[str], Meaning]) -> Vocabulary[Meaning]:
    """The table `campaign.<name>`, whose keys are its meanings."""
    tables = {language: word_file(language)["campaign"][name] for language in LANGUAGES}
    return Vocabulary({language: {meaning(key): one[key] for key in one} for language, one in tables.items()})


def lists(name: str, keys: str) -> Iterator[Vocabulary[bool]]:
    """Some lists of such a table."""
    for key in keys.split():
        yield Vocabulary({language: {True: word_file(language)["campaign"][name][key]} for language in LANGUAGES})
