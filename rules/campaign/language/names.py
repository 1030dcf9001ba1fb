"""Finding the ship or the nation that was meant. A doubt is refused, never settled."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from rules.campaign.language.verbs import FLEETS
from rules.campaign.language.vocabulary import PUNCTUATION, Language, Vocabulary, level, tokens
from rules.campaign.language.words import AND, ARTICLE, AT, NONE, PORT, REST, SPARS
from rules.campaign.ships import Ship, find_nation, match_nation
from rules.campaign.ships.catalogue import ALIASES
from rules.languages import word_file
from rules.reading import nearest
from rules.refusals import Refusal

SHORTEST_PART = 3
LONGEST_NAME = 80
"""With its guns and its number."""

Words = tuple[str, ...]

_NUMBER = re.compile(r"\(?# ?(\d{1,6})\)?|^(\d{1,6})$")
_GUNS = re.compile(r"(?: de)?[ (\[-]+(\d{1,3})(?:[a-z](?:/\w+)?)?(?: guns| canones)?[)\]]?$")
_PLAIN = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’.-])*")


class Roster:
    """The ships that a text may name, by number."""

    def __init__(self, ships: Mapping[int, Ship], *, numbered: bool = True) -> None:
        self.ships = ships
        self._numbered = numbered
        self._names = {number: tokens(ship.name) for number, ship in ships.items()}
        self._links = [link for link in AND.meanings if any(link in name for name in self._names.values())]

    def called(self, text: str) -> list[int]:
        """Those whose whole name this is."""
        typed = tokens(text)
        return [number for number, name in self._names.items() if name == typed]

    def lists(self, text: str) -> bool:
        """Whether the text is nothing but whole names."""
        return ":" not in text and all(self.called(_GUNS.sub("", level(part))) for part in text.split(","))

    def mentioned(self, text: str) -> bool:
        typed = tokens(text)
        return any(_has_words(typed, name) for name in self._names.values())

    def find(self, text: str) -> int:
        text = text.strip(PUNCTUATION)
        if len(text) > LONGEST_NAME:
            raise Refusal("text-ship-unknown", typed=text[:LONGEST_NAME])
        found = self.candidates(text)
        if len(found) > 1:
            raise Refusal("text-ship-ambiguous", typed=text, ships=[self.label(number) for number in found[:6]])
        if found:
            return found[0]
        if suggestion := nearest(text, [ship.name for ship in self.ships.values()]):
            raise Refusal("text-ship-misspelt", typed=text, suggestion=suggestion)
        raise Refusal("text-ship-unknown", typed=text)

    def candidates(self, text: str) -> list[int]:
        if self._numbered and (mark := _NUMBER.search(text)):
            number, name = int(mark[1] or mark[2]), text.replace(mark[0], "").strip()
            agrees = not tokens(name) or ("#" not in name and number in self.candidates(name))
            return [number] if number in self.ships and agrees else []
        if found := self.called(text) or self._with_part(text):
            return found
        if guns := _GUNS.search(level(text)):
            name = text[: guns.start()]
            namesakes = self.called(name) or self._with_part(name)
            return [number for number in namesakes if self.ships[number].design.guns == int(guns[1])]
        return []

    def find_all(self, text: str) -> list[int]:
        """A list between commas, or joined by "and", which may also be part of a name."""
        return [number for part in re.split("[,;]", text) if tokens(part) for number in self._find_joined(part)]

    def label(self, number: int) -> str:
        """The shortest way to write a ship that reads back as that ship."""
        name = self.ships[number].name if number in self.ships else ""
        if not _PLAIN.fullmatch(name):
            return f"#{number}"
        reserved = any(words.whole(name) for words in (REST, NONE, PORT, SPARS, FLEETS))
        return f"{name} #{number}" if reserved or len(self.called(name)) > 1 else name

    def _find_joined(self, text: str) -> list[int]:
        if self.called(text):
            return [self.find(text)]
        if re.fullmatch(r"(?: ?#\d+)+ ?", text):
            return [self.find(mark) for mark in re.findall(r"#\d+", text)]
        parts, found = AND.parts(text), []
        while parts:
            part = parts.pop(0)
            if parts and (pair := self._pair(part, parts[0])) is not None:
                found.append(pair)
                parts.pop(0)
            elif part:
                found.append(self.find(part))
        return found or [self.find(text)]

    def _pair(self, first: str, second: str) -> int | None:
        """The ship, such as Castilla y León, whose name has both parts with an "and" between."""
        for link in self._links if first and second else ():
            joined = f"{first} {link} {second}"
            if any(link in self._names[number] for number in self.candidates(joined)):
                return self.find(joined)
        return None

    def _with_part(self, text: str) -> list[int]:
        """Whole words of a name come before their beginnings, and those before letters from its middle."""
        tests: tuple[Callable[[Words, Words], bool], ...] = (tuple.__eq__, _has_words, _has_beginnings, _has_letters)
        for typed in dict.fromkeys((tokens(text), tokens(ARTICLE.after(AT.after(text))))):
            for test in tests if len("".join(typed)) >= SHORTEST_PART else ():
                if found := [number for number, name in self._names.items() if test(name, typed)]:
                    return found
        return []


def _has_words(name: Words, typed: Words) -> bool:
    return f" {' '.join(typed)} " in f" {' '.join(name)} "


def _has_beginnings(name: Words, typed: Words) -> bool:
    remaining = iter(name)
    return all(any(word.startswith(part) for word in remaining) for part in typed)


def _has_letters(name: Words, typed: Words) -> bool:
    return "".join(typed) in "".join(name)


def read_nation(text: str, nations: Sequence[str]) -> str:
    """By any of its names, or the beginning of one."""
    typed = AT.after(text).strip(PUNCTUATION + "()")[:LONGEST_NAME]
    if nation := match_nation(text, list(nations)) or match_nation(typed, list(nations)):
        return nation
    begun = {name for spelling, name in _vocabulary(nations).meanings.items() if spelling.startswith(level(typed))}
    if len(begun) == 1 and len(typed) >= SHORTEST_PART:
        return begun.pop()
    return find_nation(typed, list(nations))


def leading_nation(text: str, nations: Sequence[str]) -> tuple[str | None, str]:
    """The nation with which a text begins, if any, and what follows."""
    for attempt in (text, AT.after(text), ARTICLE.after(AT.after(text))):
        nation, rest = _vocabulary(nations).start(attempt)
        if nation:
            return nation, rest.lstrip(PUNCTUATION)
    return None, text


def mentioned_nation(text: str, nations: Sequence[str]) -> str | None:
    return _vocabulary(nations).pluck(text)[0]


def without_nations(text: str, nations: Sequence[str]) -> str:
    return _vocabulary(nations).without(text)


def write_nation(nation: str, language: Language) -> str:
    return str(word_file(language)["nations"].get(nation, [nation])[0])


def _vocabulary(nations: Sequence[str]) -> Vocabulary[str]:
    return _known(tuple(nations))


@lru_cache(maxsize=64)
def _known(nations: tuple[str, ...]) -> Vocabulary[str]:
    return Vocabulary({nation: ", ".join((nation, *ALIASES.get(nation, ()))) for nation in nations})
