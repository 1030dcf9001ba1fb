"""A race's result as the organiser types it: a driver a line, the winner first."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from rules.championship.marks import MAX_TABLES, POSITION, letter, read_mark, read_word, word_for
from rules.championship.season import MAX_DRIVERS, MAX_NAME, Driver, GrandPrix, Mark, Season, tidy_name
from rules.languages import Language, one_of, spellings, word_file
from rules.reading import fold
from rules.refusals import Problem, Refusal

_WORDS = spellings("results.words")
_TABLE = re.compile(rf"\W*{one_of(_WORDS['table'])} ?(\d|[a-h])\W*")
_GUEST = re.compile(one_of(_WORDS["guest"]))
_DASHES = " \t:.,()[]-–—"
_FIRST_WORD, _LAST_WORD = re.compile(r"\W*(\w+)(.+)"), re.compile(r"(.+?)[\s:(\[–—-]+(\w+)\W*")
_NUMBERED = re.compile(r"(#?(?:[Pp] ?)?\d+(?:\.?[^\W\d_]{1,2}(?=[\s.):-])|\.?[°ºª])?)\s*[\s.):–—-]\s*(.+)")
_MEDALS = {"🥇": "1. ", "🥈": "2. ", "🥉": "3. "}
_LONGEST_LINE = 500


@dataclass(frozen=True)
class Finisher:
    who: int | str
    """A driver's id, or the name of a guest."""
    mark: Mark
    table: int = 0


def read_order(season: Season, race: GrandPrix, text: str) -> tuple[list[Finisher], list[Problem]]:
    """Lines may be numbered, have DNF or "guest" beside the name, and come under headings such as "Table 2"."""
    reader = _Reader(season, race)
    lines = text.splitlines()
    for number, line in enumerate(lines, 1):
        reader.read(line.strip()[:_LONGEST_LINE], number, is_alone=len(lines) == 1)
    numbers = reader.numbers
    if len(numbers) > 1 and all(a > b for a, b in pairwise(numbers)) and numbers[0] > len(reader.order):
        reader.problems.append(Problem(Refusal("championship-points-for-places")))
    return reader.order, reader.problems


def write_order(season: Season, race: GrandPrix, language: Language) -> str:
    """What `read_order` reads, to be edited: the result as it stands, before any penalty."""
    words = word_file(language)["results"]["words"]
    names = season.names_in(race)
    names |= {guest: f"{name} ({words['guest'][0]})" for guest, name in race.guests.items()}
    lines = []
    for table, marks in race.by_table(race.marks).items():
        placed = sorted((mark, names[who]) for who, mark in marks.items() if isinstance(mark, int) and who in names)
        lines += [f"{words['table'][0].capitalize()} {letter(table)}"] if race.tables else []
        # Numbers would have to be retyped to swap two lines, so they are shown only where a place is skipped.
        lines += [name if mark == place else f"{mark}. {name}" for place, (mark, name) in enumerate(placed, 1)]
        lines += [f"{word_for(m)} {names[who]}" for who, m in marks.items() if isinstance(m, str) and who in names]
    return "\n".join(lines)


@dataclass
class _Reader:
    season: Season
    race: GrandPrix
    order: list[Finisher] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    """Those that lines began with."""
    table: int = 0
    last_place: int = 0
    heading: Mark | None = None
    """From a line such as "DNF:", for the names below it."""

    def __post_init__(self) -> None:
        # A substitute's result goes by either name.
        seats = [self.race.at_the_wheel(d) for d in self.season.drivers if d.id in self.race.substitutes]
        self.season = self.season.model_copy(update={"drivers": [*self.season.drivers, *seats]})

    def read(self, line: str, number: int, *, is_alone: bool) -> None:
        if not fold(line):
            return
        if self.season.find(line):
            self.add(line, None, number)
        elif table := _TABLE.fullmatch(fold(line)):
            self.start_table(int(table[1]) - 1 if table[1].isdecimal() else ord(table[1]) - ord("a"))
        elif (word := read_word(line.strip(_DASHES))) and line.strip(_DASHES):
            self.heading = word
        else:
            self.read_list(line, number, is_alone=is_alone)

    def start_table(self, table: int) -> None:
        self.table, self.last_place, self.heading = min(max(table, 0), MAX_TABLES - 1), 0, None

    def read_list(self, line: str, number: int, *, is_alone: bool) -> None:
        """In "Ana, Ben, DNF: Cy, Di" the word is for both names after it. With no colon, it may be for one."""
        mark, is_sure = None, True
        has_a_word = any(read_word(word) for word in re.findall(r"(\w+)\s*:", line)) or read_word(line.split()[0])
        for part in filter(fold, map(str.strip, re.split("[,;]", line) if is_alone or has_a_word else [line])):
            name, word = self.beside(part, lambda word: read_word(word) is not None)
            if word and not part.startswith(name):
                mark, is_sure = read_word(word), ":" in part or not is_alone
            elif not (word or is_sure or part[0].isdecimal()):
                self.problems.append(Problem(Refusal("championship-finished-or-not", name=part[:MAX_NAME]), number))
                continue
            self.add(part, mark if is_sure else None, number)

    def add(self, text: str, mark: Mark | None, number: int) -> None:
        try:
            finisher = self.finisher(text, mark or self.heading)
            for other in self.order:
                if other.who == finisher.who and (isinstance(other.who, int) or other.table == finisher.table):
                    raise Refusal("championship-driver-twice", name=self.name(other))
                if isinstance(other.mark, int) and (other.mark, other.table) == (finisher.mark, finisher.table):
                    raise Refusal("championship-position-twice", position=other.mark, name=self.name(other))
        except Refusal as refusal:
            self.problems.append(Problem(refusal, number))
            self.last_place += 1
        else:
            self.order.append(finisher)
            self.last_place = finisher.mark if isinstance(finisher.mark, int) else self.last_place

    def finisher(self, text: str, mark: Mark | None) -> Finisher:
        place: Mark = self.last_place + 1
        if not self.season.find(text):
            text = (_MEDALS.get(text[:1], text[:1]) + text[1:]).lstrip("-•* ")
            numbered = _NUMBERED.fullmatch(text)
            if numbered and re.fullmatch(POSITION, fold(numbered[1].lstrip("#"))) and not self.season.find(text):
                most = min(len(self.season.drivers) + len(self.order), MAX_DRIVERS)
                place, text, mark = read_mark(numbered[1].lstrip("#"), most), numbered[2], None
                self.numbers += [place] if isinstance(place, int) else []
        text, guest = self.beside(text, lambda word: bool(_GUEST.fullmatch(fold(word))))
        text, word = self.beside(text, lambda word: read_word(word) is not None)
        if not guest:
            text, guest = self.beside(text, lambda word: bool(_GUEST.fullmatch(fold(word))))
        if guest and re.search("[,;]", text):
            raise Refusal("championship-one-guest-a-line")
        who = tidy_name(text) if guest else self.driver(text).id
        return Finisher(who, (read_word(word) if word else mark) or place, self.table)

    def beside(self, text: str, is_wanted: Callable[[str], bool]) -> tuple[str, str]:
        """The name, and the wanted word that stands before it or after it, if there is one."""
        if not self.season.find(text):
            if (last := _LAST_WORD.fullmatch(text)) and is_wanted(last[2]):
                return last[1].strip(), last[2]
            if (first := _FIRST_WORD.fullmatch(text)) and is_wanted(first[1]) and first[2][0] in _DASHES:
                return first[2].lstrip(_DASHES), first[1]
        return text, ""

    def driver(self, name: str) -> Driver:
        try:
            return self.season.find(name) or self.season.driver_called(name.strip(_DASHES))
        except Refusal as refusal:
            if refusal.rule == "championship-no-such-driver":
                raise Refusal("championship-no-such-finisher", **refusal.facts) from None
            raise

    def name(self, finisher: Finisher) -> str:
        return finisher.who if isinstance(finisher.who, str) else self.season.driver(finisher.who).name
