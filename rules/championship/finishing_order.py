"""A race's result as the organiser types it: a driver a line, the winner first."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from rules.championship.marks import MAX_TABLES, POSITION, letter, read_mark, read_word, word_for
from rules.championship.season import MAX_DRIVERS, MAX_NAME, Driver, GrandPrix, Mark, Season, tidy_name
from rules.languages import Language, meanings, one_of, spellings, word_file
from rules.reading import fold
from rules.refusals import Problem, Refusal

_WORDS = spellings("results.words")
_TABLE = re.compile(rf"\W*{one_of(_WORDS['table'])} ?(\d|[a-h])\W*")
_GUEST = re.compile(one_of(_WORDS["guest"]))
_DASHES = " \t:.,()[]-–—"
_GAPS = " \t:([-–—"
_LONGEST_PHRASE = 4
_PLACES, _SENTENCE = meanings("results.places"), spellings("results.sentence")
_AND = re.compile(rf" {one_of(_SENTENCE['and'])} ")
_FILLER = one_of(_SENTENCE["filler"])
_FILLERS = re.compile(rf"^(?:{_FILLER}(?: |(?<=')))+|(?: {_FILLER})+$")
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
    list_may_go_on: bool = False
    """After finishers and then a line such as "DNF: Cy", a bare name may be either."""

    def __post_init__(self) -> None:
        # A substitute's result goes by either name.
        seats = [self.race.at_the_wheel(d) for d in self.season.drivers if d.id in self.race.substitutes]
        self.season = self.season.model_copy(update={"drivers": [*self.season.drivers, *seats]})

    def read(self, line: str, number: int, *, is_alone: bool) -> None:
        if not fold(line):
            return
        if self.season.find(line) and self.list_may_go_on and not self.heading:
            self.problems.append(Problem(Refusal("championship-finished-or-not", name=line), number))
        elif self.season.find(line):
            self.add(line, None, number)
        elif table := _TABLE.fullmatch(fold(line)):
            self.start_table(int(table[1]) - 1 if table[1].isdecimal() else ord(table[1]) - ord("a"))
        elif (word := read_word(line.strip(_DASHES))) and line.strip(_DASHES):
            self.heading = word
        else:
            self.read_list(line, number, is_alone=is_alone)

    def start_table(self, table: int) -> None:
        self.table, self.last_place, self.heading = min(max(table, 0), MAX_TABLES - 1), 0, None
        self.list_may_go_on = False

    def read_list(self, line: str, number: int, *, is_alone: bool) -> None:
        """In "Ana, Ben, DNF: Cy, Di" the word is for both names after it. With no colon, it may be for one."""
        mark, is_sure = None, True
        has_a_word = any(read_word(word) for word in re.findall(r"(\w+)\s*:", line)) or read_word(line.split()[0])
        parts = [each for part in re.split("[,;]", line) for each in self.split_at_and(part.strip())]
        for part in filter(fold, parts if is_alone or has_a_word else [line]):
            name, word = self.beside(part, _is_a_mark)
            if word and not part.startswith(name):
                mark, is_sure = read_word(word), ":" in part or not is_alone
            elif self.beside(part, _is_a_place)[1]:
                mark, is_sure = None, True
            elif not (word or is_sure or part[0].isdecimal()):
                self.problems.append(Problem(Refusal("championship-finished-or-not", name=part[:MAX_NAME]), number))
                continue
            self.add(part, mark if is_sure else None, number)
        self.list_may_go_on = bool(mark and self.last_place and ":" in line)

    def split_at_and(self, part: str) -> list[str]:
        """Not "Cy and Di retired", where the word may be for both, nor a name that has an "and" in it."""
        names = [fold(driver.name) for driver in self.season.drivers]
        if self.beside(part, _is_a_guest)[1] or any(_AND.search(name) and name in fold(part) for name in names):
            return [part]
        pieces = [piece.strip() for piece in _AND.split(part)]
        said = [bool(self.beside(piece, lambda word: _is_a_mark(word) or _is_a_place(word))[1]) for piece in pieces]
        return [part] if (False, True) in pairwise(said) else pieces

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
        text, guest = self.beside(text, _is_a_guest)
        text, word = self.beside(text, _is_a_mark)
        if not guest:
            text, guest = self.beside(text, _is_a_guest)
        if guest and re.search("[,;]", text):
            raise Refusal("championship-one-guest-a-line")
        beside = read_word(word) if word else None
        if guest:
            return Finisher(tidy_name(text), beside or mark or place, self.table)
        driver, spelt_out = self.driver(text)
        if spelt_out and mark and not beside:  # under "Retired:", "Cy first" may be the first to retire
            raise Refusal("championship-finished-or-not", name=driver.name)
        return Finisher(driver.id, beside or mark or spelt_out or place, self.table)

    def beside(self, text: str, is_wanted: Callable[[str], bool]) -> tuple[str, str]:
        """The name, and the longest wanted phrase that stands after it or before it, if there is one."""
        if self.season.find(text):
            return text, ""
        words = list(re.finditer(r"\w+", text))
        for word in words[1:][-_LONGEST_PHRASE:]:
            name, phrase = text[: word.start()], text[word.start() : words[-1].end()]
            if name[-1] in _GAPS and is_wanted(phrase):
                return name.rstrip(_GAPS), phrase
        for word in reversed(words[:-1][:_LONGEST_PHRASE]):
            phrase, name = text[words[0].start() : word.end()], text[word.end() :]
            if name[0] in _DASHES and is_wanted(phrase):
                return name.lstrip(_DASHES), phrase
        return text, ""

    def driver(self, text: str) -> tuple[Driver, int | None]:
        """And their place, if it is spelt out, as in "Ben came second"."""
        name, word = self.beside(text, _is_a_place)
        bare = _FILLERS.sub("", fold(name).strip(_DASHES)).strip(_DASHES)
        for typed, place in ((text, None), (name, word), (bare, word)):
            with suppress(Refusal):
                driver = self.season.find(typed) or self.season.driver_called(typed.strip(_DASHES))
                return driver, int(_PLACES[fold(place)]) if place else None
        for driver in self.season.drivers:
            # "Did you mean Ana?" would have her finish, when the other words may say that she did not.
            if set(fold(driver.name).split()) < set(re.findall(r"\w+", fold(text))):
                raise Refusal("championship-words-beside-name", text=text[: 2 * MAX_NAME], name=driver.name)
        try:
            return self.season.driver_called(name.strip(_DASHES)), None
        except Refusal as refusal:
            if refusal.rule == "championship-no-such-driver":
                raise Refusal("championship-no-such-finisher", **refusal.facts) from None
            raise

    def name(self, finisher: Finisher) -> str:
        return finisher.who if isinstance(finisher.who, str) else self.season.driver(finisher.who).name


def _is_a_mark(phrase: str) -> bool:
    return read_word(phrase) is not None


def _is_a_place(phrase: str) -> bool:
    return fold(phrase) in _PLACES


def _is_a_guest(phrase: str) -> bool:
    return bool(_GUEST.fullmatch(fold(phrase)))
