"""The languages that exist: one for each folder in `locales/`.

The bot writes in one language at a time, and reads all of them at once.
"""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from babel import Locale

from rules.reading import fold

LOCALES = Path(__file__).parents[1] / "locales"
LANGUAGES = tuple(sorted(file.parent.name for file in LOCALES.glob("*/words.toml")))

if TYPE_CHECKING:
    Language = str
else:  # so that pydantic and typer refuse any other, and list these
    Language = Literal[LANGUAGES]

DEFAULT_LANGUAGE: Language = "en"


@cache
def word_file(language: Language) -> Mapping[str, Any]:
    """What people type in that language: its `words.toml`, a table a subject."""
    return tomllib.loads((LOCALES / language / "words.toml").read_text(encoding="utf-8"))


def own_name(language: Language) -> str:
    return str(word_file(language)["language"]["name"])


@cache
def conventions(language: Language) -> Locale:
    """How it writes numbers, lists, months and weekdays."""
    return Locale.parse(word_file(language)["language"]["locale"])


def writes_day_first(language: Language) -> bool:
    """Whether 1/2 can only be the first of February."""
    return bool(word_file(language)["language"]["day_first"])


def language_for(client: str) -> Language | None:
    """The one that serves a Discord locale such as "pt-BR": the folder `pt-BR`, or else `pt`."""
    return next((code for code in (client, client.partition("-")[0]) if code in LANGUAGES), None)


@cache
def spellings(table: str) -> dict[str, tuple[str, ...]]:
    """Each meaning in a table such as "dates.units", with its words in every language."""
    found: dict[str, tuple[str, ...]] = {}
    for language in LANGUAGES:
        entries = word_file(language)
        for key in table.split("."):
            entries = entries[key]
        for meaning, words in entries.items():
            if isinstance(words, list):
                found[meaning] = tuple(dict.fromkeys([*found.get(meaning, ()), *words]))
    return found


@cache
def meanings(table: str) -> dict[str, str]:
    """The same table the other way round: each word, folded, with its meaning."""
    return {fold(word): meaning for meaning, words in spellings(table).items() for word in words}


def one_of(words: Iterable[str]) -> str:
    """A regular expression for any of the words in folded text, trying the longest first."""
    longest_first = sorted(set(map(fold, words)), key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"
