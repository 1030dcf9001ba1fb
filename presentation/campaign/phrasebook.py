"""A turn's reports say the same few hundred phrases over and over, and looking one up is far quicker than Fluent."""

from functools import cache, lru_cache

from presentation.text import Language, Markup, Text
from rules.refusals import Fact

_KEPT = 4096


class _Phrasebook(Text):
    def __init__(self, language: Language, *, markdown: bool) -> None:
        super().__init__(language, markdown=markdown)
        # Typed, because finished text equals the same characters typed by a user, which have to be escaped.
        self._phrases = lru_cache(_KEPT, typed=True)(super().__call__)
        self._names = lru_cache(_KEPT, typed=True)(super().name)

    def __call__(self, message: str, /, **facts: Fact) -> Markup:
        if any(isinstance(fact, list | tuple) for fact in facts.values()):
            return super().__call__(message, **facts)
        return self._phrases(message, **facts)

    def name(self, text: str) -> Markup:
        return self._names(text)


def remembering(t: Text) -> Text:
    """The same words as `t` gives."""
    return _phrasebook(t.language, t.markdown)


@cache
def _phrasebook(language: Language, markdown: bool) -> Text:
    return _Phrasebook(language, markdown=markdown)
