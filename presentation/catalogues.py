"""A language's Fluent files. Parsing them all takes a second and 12 MB, so each message is parsed when first said."""

import re
from functools import cache

from fluent.runtime import FluentBundle, FluentResource, resolver

from rules.languages import LOCALES, Language, conventions

# Fluent guards against hostile catalogues by refusing any part over 2,500 characters, as a long list of names can be.
resolver.MAX_PART_LENGTH = 100_000

_ENTRY = re.compile(r"^(?=(-?[a-zA-Z][\w-]*) *=)", re.MULTILINE)


class _Bundle(FluentBundle):
    def __init__(self, language: Language, markdown: bool) -> None:
        super().__init__([str(conventions(language))], use_isolating=False)  # isolation marks would break mentions
        self._sources, self._markdown = _sources(language), markdown

    def has_message(self, message_id: str) -> bool:
        return message_id in self._sources

    def _lookup(self, entry_id: str, term: bool = False) -> resolver.Message:
        name = f"-{entry_id}" if term else entry_id
        if name not in self._compiled:
            source = self._sources[name]
            self.add_resource(FluentResource(source if self._markdown else source.replace("**", "")))
        return super()._lookup(entry_id, term)


@cache
def bundle(language: Language, markdown: bool) -> FluentBundle:
    return _Bundle(language, markdown)


@cache
def _sources(language: Language) -> dict[str, str]:
    sources: dict[str, str] = {}
    for path in sorted((LOCALES / language).rglob("*.ftl")):
        _, *entries = _ENTRY.split(path.read_text(encoding="utf-8"))
        sources = dict(zip(entries[::2], entries[1::2], strict=True)) | sources
    return sources
