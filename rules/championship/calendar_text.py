"""A season's calendar as the organiser types it."""

import re
from collections.abc import Sequence
from datetime import datetime

from rules.calendar import holds_a_date, read_moment, split_date
from rules.championship.season import GRID_PLACES, MAX_NAME, MAX_RACES, Fixture, Season, tidy_name
from rules.languages import meanings, one_of, spellings
from rules.race.track import Forecast
from rules.reading import fold, nearest
from rules.refusals import Problem, Refusal

MAX_LAPS = 3
MAX_BOTS = GRID_PLACES - 2

_WORDS = spellings("calendar")
_OPTIONS: dict[str, dict[str, object]] = {
    "quick": {"qualifying": False},
    "qualifying": {"qualifying": True},
    "discord": {"on_board": False},
    "board": {"on_board": True},
    "live": {"slow": False},
    "slow": {"slow": True},
    "together": {"together": True},
    **{forecast: {"weather": forecast} for forecast in Forecast},
}
_COUNT, _NUMBERS = re.compile(r"\d\d?"), meanings("calendar.numbers")
_MOST_OPTION_WORDS = 20
_OPTION = re.compile(
    rf"(?:({_COUNT.pattern}|\b{one_of(_NUMBERS)}) ?({one_of(_WORDS['laps'] + _WORDS['bots'])})"
    rf"|({one_of(word for option in _OPTIONS for word in _WORDS[option])}))\b ?"
)


def read_calendar(
    text: str, season: Season, circuits: Sequence[str], now: datetime, *, day_first: bool
) -> tuple[list[Fixture], list[Problem]]:
    """A race a line: the circuit, then its date and options in any order."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if fold(line)]
    if len(lines) > MAX_RACES:
        return [], [Problem(Refusal("championship-calendar-length", limit=MAX_RACES))]
    known = {fold(name) for name in (*circuits, *(race.circuit for race in season.calendar))}
    fixtures: list[Fixture] = []
    problems = []
    for number, line in lines:
        name, *cells = _cells(line, known)
        fixture, dates = Fixture(circuit=name), []
        try:
            for cell in cells:
                date, options = ("", f"{cell} {_WORDS['laps'][0]}") if _COUNT.fullmatch(cell) else _split_options(cell)
                dates.append(date)
                _read_options(fixture, options)
            fixture.circuit = _own_name(name, known) if fixture.on_board else _circuit(name, circuits)
            if typed := " ".join(filter(None, dates)):
                after = fixtures[-1].starts if fixtures else None
                fixture.starts = read_start(typed, season, now, day_first=day_first, past=fixture.on_board, after=after)
            _check_date(fixture, fixtures)
            if fixture.on_board:  # the table decides these for itself
                fixture.slow, fixture.together, fixture.bots = False, False, 0
            fixtures.append(fixture)
        except Refusal as refusal:
            problems.append(Problem(refusal, number))
    return fixtures, problems


def read_start(
    typed: str, season: Season, now: datetime, *, day_first: bool, past: bool = False, after: datetime | None = None
) -> datetime:
    """At the season's usual time unless another is typed, and to the minute, as the calendar will show it."""
    at = season.regulations.start
    moment = read_moment(typed, season.clock, now, at=at, day_first=day_first, past=past, after=after)
    return moment.replace(second=0, microsecond=0)


def _cells(line: str, known: set[str]) -> list[str]:
    """Dashes part a line that has no commas, and a date may follow its circuit with nothing between."""
    line = re.sub(r"^\s*(\d+[.)]|[-•*])\s+", "", line)
    first, *rest = re.split(r"[,;|\t]", line)
    if not rest:
        first, *rest = re.split(r"\s[-–—]\s", line)
    dated, options = _split_options(first)
    if options and fold(first) not in known and split_date(dated)[1]:
        first, rest = dated, [options, *rest]
    name, date = (first, "") if fold(first) in known else split_date(first)
    words, laps = (name.rstrip(" :-–—") if date else name).split(), list[str]()
    for end in range(min(len(words), MAX_NAME), 0, -1):
        if fold(" ".join(words[:end])) in known and (end == len(words) or words[end][0].isdecimal()):
            words, laps = words[:end], words[end:]
            break
    return [" ".join(words), *filter(None, [" ".join(laps), date]), *map(str.strip, rest)]


def _split_options(text: str) -> tuple[str, str]:
    """What comes before the options that end it, such as "3 laps" or "slow together", and those options."""
    words = text.split()
    for start in range(max(0, len(words) - _MOST_OPTION_WORDS), len(words)):
        if not _OPTION.sub("", fold(options := " ".join(words[start:]))):
            return " ".join(words[:start]), options
    return text, ""


def _read_options(fixture: Fixture, options: str) -> None:
    for count, unit, word in _OPTION.findall(fold(options)):
        if word:
            for name, value in _OPTIONS[meanings("calendar")[word]].items():
                setattr(fixture, name, value)
        elif meanings("calendar")[unit] == "bots":
            fixture.bots = int(_NUMBERS.get(count, count))
        else:
            fixture.laps = int(_NUMBERS.get(count, count))
    if fixture.laps not in range(1, MAX_LAPS + 1):
        raise Refusal("championship-laps", most=MAX_LAPS)
    if fixture.bots > MAX_BOTS:
        raise Refusal("championship-bots", most=MAX_BOTS)


def _own_name(typed: str, known: set[str]) -> str:
    """A race on the board may be called anything, so a missing comma must not pass for part of its name."""
    has_a_count = any(unit for _, unit, _ in _OPTION.findall(fold(typed)))
    if fold(typed) not in known and (has_a_count or holds_a_date(typed)):
        raise Refusal("championship-needs-commas", text=typed[:MAX_NAME])
    return tidy_name(typed)


def _circuit(typed: str, circuits: Sequence[str]) -> str:
    for circuit in circuits:
        if fold(circuit).replace("-", " ") == fold(typed).replace("-", " "):
            return circuit
    if meant := nearest(typed, circuits):
        raise Refusal("championship-circuit-misspelt", text=typed[:MAX_NAME], meant=meant)
    raise Refusal("championship-unknown-circuit", text=typed[:MAX_NAME], circuits=circuits[:8])


def _check_date(fixture: Fixture, earlier: list[Fixture]) -> None:
    if fixture.starts is None and not fixture.on_board:
        raise Refusal("championship-no-date")
    if fixture.starts and any(other.starts == fixture.starts for other in earlier):
        raise Refusal("championship-date-taken")
