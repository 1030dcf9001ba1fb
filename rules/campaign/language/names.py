"""Finding the ship or the nation that was meant. A doubt is refused, never settled."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from rules.campaign.language.vocabulary import PUNCTUATION, Vocabulary, level, table, tokens
from rules.campaign.language.words import AND, THE, TO
from rules.campaign.ships import Ship, find_nation, match_nation
from rules.languages import LANGUAGES, Language, word_file
from rules.reading import nearest
from rules.refusals import Refusal

SHORTEST_PART = 3
LONGEST_NAME = 80
"""With its guns and its number."""
MOST_WORDS = 20

Words = tuple[str, ...]

_PEOPLES = table("peoples", str)
_NUMBER = re.compile(r"\(?# ?(\d{1,6})\)?|^(\d{1,6})$")
_GUNS = re.compile(r"[ (\[-]+(\d{1,3})(?:[a-z](?:/\w+)?)?[)\]]?$")


def damage(ship: Ship) -> set[str]:
    parts = {"hull": ship.hull < ship.design.hull, "rigging": ship.needs_rigging, "guns": ship.guns_lost}
    return {part for part, damaged in parts.items() if damaged}


class Roster:
    """The ships that a text may name, by number."""

    def __init__(self, ships: Mapping[int, Ship], *, numbered: bool = True, coming: Sequence[str] = ()) -> None:
        self.ships = ships
        self.ratings = {str(ship.design.guns) for ship in ships.values()}
        self.coming = {part for name in coming for part in tokens(name)}
        """The words in the names of ships that are ordered, but not yet laid down."""
        self._numbered = numbered
        self._names = {number: tokens(ship.name) for number, ship in ships.items()}
        self._letters = " ".join(map("".join, self._names.values()))

    def called(self, text: str) -> list[int]:
        """Those whose whole name this is."""
        typed = tokens(text)
        return [number for number, name in self._names.items() if name == typed]

    def named_first(self, keys: Words) -> tuple[int, tuple[int, ...]]:
        """How many of these words make a whole name, and whose it is."""
        for size, typed in reversed(self._beginnings(keys)):
            if found := tuple(number for number, name in self._names.items() if name == typed):
                return size, found
        return 0, ()

    def abbreviated_first(self, keys: Words, is_known: Callable[[str], bool]) -> tuple[int, tuple[int, ...]]:
        """The same for a part of a name. A word of the order language is no such part, except within one."""
        for size, typed in reversed(self._beginnings(keys)):
            at_an_end = is_known(typed[-1]) or (is_known(typed[0]) and not self._fitting(typed, _has_words))
            if not at_an_end and typed[0].isalpha() and (found := self._with_words(typed)):
                return size, tuple(found)
        owners = () if is_known(keys[0]) else tuple(self.called(keys[0].removesuffix("s")))  # `Bahamas hull`
        return len(owners[:1]), owners

    def have_the_word(self, text: str) -> bool:
        return any({level(text), level(text).removesuffix("s")} & {*name} for name in self._names.values())

    def begun_by(self, text: str) -> tuple[int, ...]:
        return tuple(self._fitting(tokens(text), _has_beginnings)) if len(text) >= SHORTEST_PART else ()

    def find(self, text: str) -> int:
        text = text.strip(PUNCTUATION)[:LONGEST_NAME]
        return self.only(text, self.candidates(text))

    def find_all(self, text: str) -> list[int]:
        """A list between commas, or joined by "and", which may also be part of a name."""
        items = [item for item in re.split("[,;]", text) if tokens(item)]
        return [self.find(name) for item in items for name in ([item] if self.candidates(item) else AND.parts(item))]

    def only(self, typed: str, found: Sequence[int]) -> int:
        """The one ship that was found for a name."""
        if len(found) > 1:
            raise Refusal("text-ship-ambiguous", typed=typed, ships=[self.label(number) for number in found[:6]])
        if found:
            return found[0]
        if suggestion := nearest(typed, [ship.name for ship in self.ships.values()]):
            raise Refusal("text-ship-misspelt", typed=typed, suggestion=suggestion)
        raise Refusal("text-ship-unknown", typed=typed)

    def candidates(self, text: str) -> list[int]:
        """For a text that is nothing but a name, perhaps with the ship's number or its guns."""
        if self._numbered and (mark := _NUMBER.search(text)):
            number, name = int(mark[1] or mark[2]), text.replace(mark[0], "").strip()
            agrees = not tokens(name) or ("#" not in name and number in self.candidates(name))
            return [number] if number in self.ships and agrees else []
        if found := self._with_part(text):
            return found
        if guns := _GUNS.search(level(text)):
            namesakes = self._with_part(text[: guns.start()])
            return [number for number in namesakes if self.ships[number].design.guns == int(guns[1])]
        return []

    def label(self, number: int) -> str:
        """With its number if it has a namesake."""
        name = self.ships[number].name
        return f"{name} #{number}" if len(self.called(name)) > 1 else name

    def _beginnings(self, keys: Words) -> list[tuple[int, Words]]:
        """The first word, the first two and so on, while they could be of a name. `St. George` has a stop within."""
        found: list[tuple[int, Words]] = []
        typed: Words = ()
        for size, key in enumerate(keys[:MOST_WORDS], 1):
            if key == "." and typed and len(typed[-1]) <= SHORTEST_PART:
                continue
            if key not in self._letters or not key.isalnum():
                break
            typed += (key,)
            found.append((size, typed))
        return found

    def _with_part(self, text: str) -> list[int]:
        return self.called(text) or self._with_words(tokens(text)) or self._with_words(tokens(THE.after(text)))

    def _with_words(self, typed: Words) -> list[int]:
        """Whole words of a name come before their beginnings, and those before letters from its middle."""
        tests = (_has_words, _has_beginnings, _has_letters) if len("".join(typed)) >= SHORTEST_PART else ()
        return next(filter(None, (self._fitting(typed, test) for test in tests)), [])

    def _fitting(self, typed: Words, test: Callable[[Words, Words], bool]) -> list[int]:
        return [number for number, name in self._names.items() if typed and test(name, typed)]


def _has_words(name: Words, typed: Words) -> bool:
    return f" {' '.join(typed)} " in f" {' '.join(name)} "


def _has_beginnings(name: Words, typed: Words) -> bool:
    remaining = iter(name)
    return all(any(word.startswith(part) for word in remaining) for part in typed)


def _has_letters(name: Words, typed: Words) -> bool:
    return "".join(typed) in "".join(name)


def read_nation(text: str, nations: Sequence[str]) -> str:
    """By any of its names, or the beginning of one."""
    typed = TO.after(text).strip(PUNCTUATION + "()")[:LONGEST_NAME]
    known = match_nation(text, list(nations)) or nation_vocabulary(tuple(nations)).whole(THE.after(typed))
    return known or nation_begun_by(typed, nations) or find_nation(typed, list(nations))


def nation_begun_by(typed: str, nations: Sequence[str]) -> str | None:
    spellings = nation_vocabulary(tuple(nations)).meanings
    begun = {name for spelling, name in spellings.items() if spelling.startswith(level(typed))}
    return begun.pop() if len(begun) == 1 and len(typed) >= SHORTEST_PART else None


def leading_nation(text: str, nations: Sequence[str]) -> tuple[str | None, str]:
    """The nation with which a text begins, if any, and what follows."""
    for attempt in (text, THE.after(text)):
        nation, rest = nation_vocabulary(tuple(nations)).start(attempt)
        if nation:
            return nation, rest.lstrip(PUNCTUATION)
    return None, text


def write_nation(nation: str, language: Language) -> str:
    return str(word_file(language)["nations"].get(nation, [nation])[0])


@lru_cache(maxsize=64)
def nation_vocabulary(nations: tuple[str, ...]) -> Vocabulary[str]:
    def spellings(nation: str, language: Language) -> list[str]:
        names = word_file(language)["nations"].get(nation, ())
        return [nation, *names, *_PEOPLES.spellings[language].get(nation, ())]

    return Vocabulary({language: {one: spellings(one, language) for one in nations} for language in LANGUAGES})
