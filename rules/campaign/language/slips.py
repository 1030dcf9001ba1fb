"""Misspelt words. A few slips are unmistakable, and are read as what was meant; others only get a suggestion."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.campaign.language import words as w
from rules.campaign.language.names import Roster, nation_vocabulary
from rules.campaign.language.scanning import Word, has, scan
from rules.campaign.language.vocabulary import ANY_FORM, level, tokens

Meant = TypeVar("Meant")

_LONG = 6
_VERY_LONG = 8
"""In a shorter word a wrong letter may make another word, or another ship: Neptune, Neptuno."""


def respell(words: Sequence[Word], roster: Roster, nations: Sequence[str]) -> None:
    """One letter missing, added or out of place, in a long word that only one name or order word is so near."""
    naming = has(words, w.CODE, w.CALLED)
    for word in words:
        if word.meanings or len(word.text) < _LONG - 1 or (naming and word is not words[0]):
            continue
        known = {**_commands(), **({} if naming else _ships(roster) | _nations(nations))}
        typed = level(word.text)
        near = {one for one in _within(1, typed, known) if len(one) >= _LONG and _is_unmistakable(typed, one)}
        if len({known[one] for one in near}) == 1 and typed not in roster.coming:
            word.read_as = known[near.pop()]
            word.meanings = scan(word.read_as, word.line, roster, nations)[0].meanings


def _is_unmistakable(typed: str, meant: str) -> bool:
    return len(typed) != len(meant) or sorted(typed) == sorted(meant) or len(meant) >= _VERY_LONG


def ship_like(word: Word, roster: Roster) -> str | None:
    return _nearest(word, _ships(roster))


def nation_like(word: Word, nations: Sequence[str]) -> str | None:
    return _nearest(word, _nations(nations))


def command_like(word: Word) -> str | None:
    return _nearest(word, _commands())


def _nearest(word: Word, known: Mapping[str, Meant]) -> Meant | None:
    typed = level(word.text)
    if word.meanings or len(typed) < 4:
        return None
    near = _within(1, typed, known) or [
        one for one in _within(2, typed, known) if len(one) > 6 and one[:2] == typed[:2]
    ]
    return known[near[0]] if near else None


def _within(letters: int, typed: str, known: Mapping[str, object]) -> list[str]:
    return [one for one, *_ in process.extract(typed, list(known), scorer=OSA.distance, score_cutoff=letters)]


@lru_cache(maxsize=4)
def _ships(roster: Roster) -> dict[str, str]:
    names = [ship.name for ship in roster.ships.values()]
    parts = {part: name for name in names for part in (*tokens(name), level(name)) if len(part) > 3}
    return {part: name if len(roster.candidates(part)) == 1 else part for part, name in parts.items()}


def _nations(nations: Sequence[str]) -> dict[str, str]:
    return nation_vocabulary(tuple(nations)).meanings


@cache
def _commands() -> dict[str, str]:
    """Only the usual words for each thing, since among all the others any word is near to one."""
    usual = [
        phrase.replace(ANY_FORM, "")
        for vocabulary in (w.VERB, w.REPAIRS, w.CANCEL, w.REMOVE, w.READY, w.SOLDIERS)
        for listed in vocabulary.spellings.values()
        for phrases in listed.values()
        for phrase in phrases[:2]
    ]
    return {level(one): one for one in usual if " " not in one and not w.DOUBT.whole(one)}
