"""The languages that exist: one for each folder in `locales/`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

LOCALES = Path(__file__).parents[1] / "locales"

Language = str
"""The name of a folder, such as "es"."""
DEFAULT_LANGUAGE: Language = "en"
LANGUAGES: tuple[Language, ...] = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))


@cache
def word_file(language: Language) -> Mapping[str, Any]:
    """What people type in that language: its `words.toml`, a table a subject."""
    return tomllib.loads((LOCALES / language / "words.toml").read_text(encoding="utf-8"))
