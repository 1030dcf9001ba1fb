"""Finds the topics that some words are about, or none. A topic's names are in its `topic-` message, title first."""

import re
from collections.abc import Sequence
from functools import cache

from rapidfuzz import fuzz

from presentation.text import Text
from rules.languages import LANGUAGES, spellings
from rules.reading import fold

_SAME, _INFLECTED, _MISSPELT, _BEGUN = 1.0, 0.9, 0.8, 0.7
_FOR_THE_TITLE = 0.01
_NEARLY_AS_GOOD = 0.75

Words = tuple[str, ...]


def about(typed: str, topics: Sequence[str]) -> list[str]:
    """In any language, the likeliest first. None, unless the words hold a title or half of them are accounted for."""
    wanted = _words(typed)
    if not wanted:
        return []
    fits = {topic: _fit(wanted, topic) for topic in topics}
    named = {word for fit in fits.values() for word in fit}
    has_a_title = any(likeness > _SAME for fit in fits.values() for likeness in fit.values())
    if 2 * len(named) < len(wanted) and not has_a_title:
        return []
    scores = {topic: sum(fit.values()) for topic, fit in fits.items() if fit}
    close = [topic for topic, score in scores.items() if score >= _NEARLY_AS_GOOD * max(scores.values())]
    return sorted(close, key=lambda topic: -scores[topic])


@cache
def phrases(name: str) -> frozenset[str]:
    """A list of the word files' `rules` table, folded."""
    return frozenset(map(fold, spellings("rules")[name]))


@cache
def _names(topic: str) -> tuple[tuple[str, ...], ...]:
    """In each language."""
    return tuple(tuple(map(fold, re.split("[:,]", Text(language)(f"topic-{topic}")))) for language in LANGUAGES)


def _fit(wanted: Words, topic: str) -> dict[str, float]:
    """How well the topic's names account for each word that they do account for."""
    best: dict[str, float] = {}
    for names in _names(topic):
        for place, name in enumerate(names):
            for word, likeness in _match(wanted, _words(name)).items():
                best[word] = max(best.get(word, 0), likeness + _FOR_THE_TITLE * (place == 0))
    return best


def _match(wanted: Words, name: Words) -> dict[str, float]:
    """The whole name is among the words, or all the words are beginnings in the name."""
    closest = [max((_likeness(word, part), word) for word in wanted) for part in name]
    if all(likeness for likeness, _ in closest):
        return {word: likeness for likeness, word in closest}
    if all(any(part.startswith(word) for part in name) for word in wanted):
        return dict.fromkeys(wanted, _BEGUN)
    return {}


def _likeness(word: str, part: str) -> float:
    shorter, longer = sorted((word, part), key=len)
    if word == part:
        return _SAME
    ending = longer.removeprefix(shorter)
    if longer.startswith(shorter) and (ending == "s" or (len(shorter) >= 5 and len(ending) <= 3)):
        return _INFLECTED
    return _MISSPELT if len(shorter) >= 5 and word[0] == part[0] and fuzz.ratio(word, part) >= 83 else 0


def _words(text: str) -> Words:
    return tuple(dict.fromkeys(word for word in re.findall(r"\w+", fold(text)) if word not in phrases("little")))
