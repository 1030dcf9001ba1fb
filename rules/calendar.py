"""Dates, times and schedules as people type them. What could mean two things is refused."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, product
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from rules.languages import LANGUAGES, conventions, meanings, one_of, spellings, word_file
from rules.reading import fold
from rules.refusals import Refusal
from rules.zones import zone_name

MAX_LENGTH = 100
MAX_DAYS = 60
MAX_YEARS_AHEAD, MAX_YEARS_BACK = 5, 50
_DAY = timedelta(days=1)
_LATELY, _HALF_A_YEAR = timedelta(days=60), timedelta(days=183)


def _numbered(kind: Literal["months", "days"]) -> dict[str, int]:
    """The names of the months, from 1, or of the weekdays, from 0, in every language."""
    numbers: dict[str, int] = {}
    for language in LANGUAGES:
        for context, width in product(("format", "stand-alone"), ("wide", "abbreviated")):
            names = getattr(conventions(language), kind)[context][width]
            numbers |= {re.findall(r"\w+", fold(name))[-1]: number for number, name in names.items()}
        for name, *others in word_file(language)["language"]["other_spellings"]:
            if fold(name) in numbers:
                numbers |= dict.fromkeys(map(fold, others), numbers[fold(name)])
    return numbers


def _said(*meant: str) -> str:
    return one_of(word for meaning in meant for word in spellings("dates")[meaning])


_MONTHS, _WEEKDAYS = _numbered("months"), _numbered("days")
_FILLERS, _COMING, _EVERY = (set(map(fold, spellings("dates")[meaning])) for meaning in ("filler", "next", "every"))
_ELIDED = re.compile(r"\b" + one_of(word for word in _FILLERS if word.endswith("'")))
"""As in "2 d'abril", though "2 d" is two days."""
FILLER_AND_GAP = rf"(?:{_said('filler')} |{_ELIDED.pattern})"
_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1, "overmorrow": 2}
_MINUTES_IN = {"minute": 1, "hour": 60, "day": 24 * 60, "week": 7 * 24 * 60}
# Each language's phrases become the few forms that the rest of this file reads.
_FORMS = {"midnight": "12 night", "noon": "12:00", "in_two_days": "overmorrow"} | {
    meaning: meaning for meaning in ("am", "pm", "night", "today", "tomorrow", "yesterday", "next")
}
_FORM_OF = {fold(phrase): form for meaning, form in _FORMS.items() for phrase in spellings("dates")[meaning]}
_PHRASE = re.compile(rf"(?:(?<![a-z\d:])|(?<=\d)(?=[a-z])){one_of(_FORM_OF)}(?![a-z])")
_A_WEEKDAY = one_of(_WEEKDAYS)
_LAST_WEEKDAY = re.compile(rf"\b(?:{_said('last')} ({_A_WEEKDAY})|({_A_WEEKDAY}) {_said('last')})\b")
"""Read before the other phrases, since "pasado" with no weekday is the day after tomorrow."""
_SHORTHAND = {
    r"(?<=\d)t(?=\d)": " ",
    rf"(?<=\d){_said('ordinal')}\b": "",
    r"(?<=\s)(\d\d?)\.([0-5][05])(?= ?(h|am|pm|night)?$)": r"\1:\2",
    rf"\b{_said('at')} (1[3-9]|2\d)$": r"\1:00",
}
_AFTER_THE_HOUR = f"am|pm|night|{_said('oclock')}"
_CLOCK = re.compile(rf"(?<![\d/.])(\d\d?)(?:[:h](\d\d)(?::00)?|(?= ?(?:{_AFTER_THE_HOUR})\b)) ?({_AFTER_THE_HOUR})?\b")
_NUMERIC_DATE = re.compile(r"\b(\d{1,4})[/.-](\d\d?)(?:[/.-](\d{1,4}))?\b")
_DISCORD_TIMESTAMP = re.compile(r"<t:(\d{1,10})(?::\w)?>")


class Schedule(BaseModel, frozen=True):
    """Either an interval, or days of the week (Monday is 0), each with its time."""

    zone: str
    every: timedelta | None = None
    at: time | None = None
    """The time of day of an interval of whole days, if one was given."""
    weekly: tuple[tuple[int, time], ...] = ()

    def next_after(self, moment: datetime) -> datetime:
        """Whole days are counted on the wall clock, so 22:00 stays 22:00 when the clocks change."""
        zone = ZoneInfo(self.zone)
        local = moment.astimezone(zone).replace(second=0, microsecond=0)
        if self.every is None:
            days = (local.date() + ahead * _DAY for ahead in count())
            slots = (on_the_clock(day, at, zone) for day in days for on, at in self.weekly if on == day.weekday())
            return next(slot for slot in slots if slot > moment)
        if self.every % _DAY:
            return moment.astimezone(UTC) + self.every
        return on_the_clock(local.date() + self.every, local.time() if self.at is None else self.at, zone)


@dataclass(frozen=True)
class _Years:
    """Which year is meant by a date that has none."""

    today: date
    past: bool = False
    after: date | None = None

    def choose(self, last: date | None, coming: date, text: str) -> date:
        """Between its last time and its next. One that has only just passed is never taken for next year's."""
        if last is None or self.today - last > _HALF_A_YEAR:
            return coming
        for day in (last, coming) if self.past else (coming,):
            if self.after and timedelta() <= day - self.after <= _HALF_A_YEAR:
                return day
        lately = self.today - last <= _LATELY
        if lately != self.past:
            raise Refusal("date-needs-year", text=text, last=str(last.year), coming=str(coming.year), past=self.past)
        return last if lately else coming


def on_the_clock(day: date, at: time, zone: ZoneInfo) -> datetime:
    """In UTC. A time that the clocks skip comes an hour later, and one that they repeat comes the first time."""
    return datetime.combine(day, at.replace(fold=0), zone).astimezone(UTC)


def read_schedule(text: str, zone: ZoneInfo) -> Schedule:
    """Such as "every 48h", "cada 2 días a las 22:00", "daily 22:00", "domingo 22:00", "mon, thu 21:30"."""
    typed = _tidy(text)
    unreadable = Refusal("schedule-unreadable", text=text)
    if any(word in _WEEKDAYS for word in _words(typed)):
        return Schedule(zone=zone.key, weekly=_weekly(typed, unreadable))
    if every := _length(typed):
        return Schedule(zone=zone.key, every=every)
    clocks = list(_CLOCK.finditer(typed))
    every = _length(typed[: clocks[-1].start()]) if clocks and clocks[-1].end() == len(typed) else None
    if every is None or every % _DAY:
        raise unreadable
    at = _clock(clocks[-1])
    if every == _DAY:
        return Schedule(zone=zone.key, weekly=tuple((day, at) for day in range(7)))
    return Schedule(zone=zone.key, every=every, at=at)


def read_duration(text: str) -> timedelta:
    """Such as "90m", "2 horas", "1 day 12h"."""
    length = _length(_tidy(text))
    if length is None:
        raise Refusal("duration-unreadable", text=text)
    return length


def read_time(text: str) -> time:
    """Such as "18:00", "18.30", "18h", "6pm", "6 de la tarde"."""
    at, rest = _take_time(_tidy(f"{spellings('dates')['at'][0]} {text}"))
    if at is None or _words(rest):
        raise Refusal("time-unreadable", text=text)
    return at


def read_moment(
    text: str,
    zone: ZoneInfo,
    now: datetime,
    *,
    at: time | None = None,
    day_first: bool = False,
    past: bool = False,
    after: datetime | None = None,
) -> datetime:
    """In UTC, and still to come unless it may be `past`. `at` is the time meant when none is typed.

    01/02 is the first of February if `day_first`. Otherwise it is refused. `after` is the date before it in a list,
    which tells the year when none is typed.
    """
    typed = _tidy(text)
    if stamp := _DISCORD_TIMESTAMP.fullmatch(typed):
        moment = datetime.fromtimestamp(int(stamp[1]), UTC)
    elif (wait := re.fullmatch(rf"{_said('within')} (.+)", typed)) and (length := _length(wait[1])):
        moment = Schedule(zone=zone.key, every=length).next_after(now)
    else:
        years = _Years(now.astimezone(zone).date(), past, after and after.astimezone(zone).date())
        moment = _named_moment(text, zone, now, at, day_first, years)
    if moment <= now and not past:
        raise Refusal("date-past", text=text)
    return moment


def split_date(text: str) -> tuple[str, str]:
    """A name, and the date that follows it with nothing between, if any: "Spa" and "19 December"."""
    parts = text.split()
    for start in range(1, len(parts) if len(text) <= MAX_LENGTH else 0):
        typed = _tidy(" ".join(parts[start:]))
        words = [word for word in _words(_CLOCK.sub(" ", typed)) if word not in {*_COMING, "last"}]
        names = [word for word in words if not word.isdecimal()]
        months = sum(name in _MONTHS for name in names)
        is_all_date = all(name in _MONTHS or name in _WEEKDAYS or name in _DAYS_AHEAD for name in names)
        has_a_day = len(words) > len(names) and months == 1 if months else names or _NUMERIC_DATE.search(typed)
        if is_all_date and has_a_day:
            return " ".join(parts[:start]), " ".join(parts[start:])
    return text, ""


def holds_a_date(name: str) -> bool:
    """Or a time, anywhere in it, as "19 December Spa" does."""
    day, month = rf"\b\d\d?{_said('ordinal')}?\b", rf"\b{one_of(_MONTHS)}\b"
    return bool(re.search(rf"{day} {FILLER_AND_GAP}?{month}|{month} {day}|\b\d\d?[/:]\d\d?\b", fold(name)))


def check_date(text: str) -> None:
    """Refuse a heading such as "Monza 31/02" whose date exists in no order of day and month."""
    typed = fold(text)
    gap = rf"(?: {FILLER_AND_GAP}|[ /-])"
    written = re.search(rf"\b\d\d?{gap}{one_of(_MONTHS)}\b(?:{gap}\d{{4}})?", typed)
    if found := _NUMERIC_DATE.search(typed) or written:
        is_a_season = re.fullmatch(r"\d{4}[/.-]\d\d?", found[0])
        if not is_a_season and not list(_dates(found[0], date(2000, 1, 1), day_first=False)):
            raise Refusal("date-impossible", text=found[0])


def _named_moment(
    text: str, zone: ZoneInfo, now: datetime, usual: time | None, day_first: bool, years: _Years
) -> datetime:
    typed_time, rest = _take_time(_tidy(text))
    at = usual if typed_time is None else typed_time
    local = now.astimezone(zone)
    if typed_time is None and not _words(rest):
        raise Refusal("date-unreadable", text=text)
    night_after = bool(_words(rest)) and _runs_into_the_next_day(_CLOCK.search(_tidy(text)))
    still_today = night_after or (at is not None and at > local.time())
    day = _day(text, rest, years, still_today, day_first) + night_after * _DAY
    if day.year < local.year - (MAX_YEARS_BACK if years.past else 0):
        raise Refusal("date-past", text=text)
    if day.year > local.year + MAX_YEARS_AHEAD:
        raise Refusal("date-too-far", text=text, years=MAX_YEARS_AHEAD)
    if at is None:
        raise Refusal("date-needs-time", text=text)
    first, second = (datetime.combine(day, at.replace(fold=n), zone).astimezone(UTC) for n in (0, 1))
    if first > second:
        raise Refusal("time-skipped", text=text, zone=zone_name(zone.key))
    if first < second:
        raise Refusal("time-repeated", text=text, zone=zone_name(zone.key))
    return first


def _day(text: str, typed: str, years: _Years, still_today: bool, day_first: bool) -> date:
    today = years.today
    words = [word for word in _words(typed) if word not in _COMING]
    soonest = today if still_today else today + _DAY
    match words:
        case []:
            return soonest
        case [word] if word in _DAYS_AHEAD:
            return today + _DAYS_AHEAD[word] * _DAY
        case ["last", word] if word in _WEEKDAYS:
            return today - ((today.weekday() - _WEEKDAYS[word] - 1) % 7 + 1) * _DAY
        case [word] if word in _WEEKDAYS:
            soonest = today + _DAY if _COMING & set(_words(typed)) else soonest
            return soonest + (_WEEKDAYS[word] - soonest.weekday()) % 7 * _DAY
    # "mar" is Tuesday in "mar 9 feb", and March in "mar 9".
    is_a_month = (
        words[0] in _MONTHS and not day_first and not _NUMERIC_DATE.search(typed) and not _MONTHS.keys() & words[1:]
    )
    weekday = None if is_a_month else _WEEKDAYS.get(words[0])
    try:
        readings = set(_dates(typed if weekday is None else typed.replace(words[0], "", 1), today, day_first))
    except LookupError:
        raise Refusal("date-unreadable", text=text) from None
    if not readings:
        raise Refusal("date-impossible", text=text)
    if weekday is not None:
        days = [day for pair in readings for day in pair if day and day.weekday() == weekday]
        days = [day for day in days if today - day <= _HALF_A_YEAR or (None, day) in readings]
        readings = {(None, day) for day in days}
    if not readings:
        raise Refusal("date-wrong-weekday", text=text)
    if len(readings) > 1:
        raise Refusal("date-ambiguous", text=text)
    return years.choose(*readings.pop(), text)


def _dates(typed: str, today: date, day_first: bool) -> Iterator[tuple[date | None, date]]:
    """Each real date that the text can mean. With no year, that is its last time and its next."""
    for year, month, day in _readings(typed, day_first):
        years = range(today.year - 1, today.year + 5) if year is None else [year + 2000 if year < 100 else year]
        last = None
        for candidate in years:
            with suppress(ValueError, OverflowError):
                if date(candidate, month, day) >= today or year is not None:
                    yield last, date(candidate, month, day)
                    break
                last = date(candidate, month, day)


def _readings(typed: str, day_first: bool) -> list[tuple[int | None, int, int]]:
    words = [word for word in _words(typed) if word not in _COMING]
    numbers = [int(word) for word in words if word.isdecimal()]
    months = [_MONTHS[word] for word in words if not word.isdecimal()]
    match months, numbers:
        case [month], [day]:
            return [(None, month, day)]
        case [month], [day, year] if year > 999 or re.search(r"[/-]", typed):  # in "9 jan 18", 18 may be the hour
            return [(year, month, day)]
        case [], [year, month, day] if year > 999:
            return [(year, month, day)]
        case [], [first, second, *rest] if len(rest) < 2 and _NUMERIC_DATE.search(typed):
            given = rest[0] if rest else None
            return [(given, second, first)] if day_first else [(given, second, first), (given, first, second)]
    raise LookupError(typed)


def _weekly(typed: str, unreadable: Refusal) -> tuple[tuple[int, time], ...]:
    """Each time belongs to the days named since the time before it."""
    slots: set[tuple[int, time]] = set()
    start = 0
    for clock in _CLOCK.finditer(typed):
        named = typed[start : clock.start()]
        days = [word for word in _words(named) if word not in _EVERY]
        is_a_range = re.search(rf"[a-z] ?(-| {_said('until')} ) ?(?!{_said('at')}\b)[a-z]", named)
        if not days or is_a_range or not _WEEKDAYS.keys() >= set(days):
            raise unreadable
        slots |= {((_WEEKDAYS[day] + _runs_into_the_next_day(clock)) % 7, _clock(clock)) for day in days}
        start = clock.end()
    if _words(typed[start:]):
        raise unreadable
    return tuple(sorted(slots))


def _length(typed: str) -> timedelta | None:
    words = [word for word in _words(typed) if word not in _EVERY]
    if len(words) == 1:
        words.insert(0, "1")
    numbers, units = words[::2], [_MINUTES_IN.get(meanings("dates.units").get(word, ""), 0) for word in words[1::2]]
    if not units or len(numbers) != len(units) or not all(units) or not all(map(str.isdecimal, numbers)):
        return None
    if re.search(rf"[-.]\d|\b{_said('at', 'daily')} \d", typed):  # "daily 22h" is a time of day, not 46 hours
        return None
    minutes = sum(int(number) * unit for number, unit in zip(numbers, units, strict=True))
    if not 0 < minutes <= MAX_DAYS * 24 * 60:
        raise Refusal("duration-out-of-range", days=MAX_DAYS)
    return timedelta(minutes=minutes)


def _take_time(typed: str) -> tuple[time | None, str]:
    clock = _CLOCK.search(typed)
    return (_clock(clock), f"{typed[: clock.start()]} {typed[clock.end() :]}") if clock else (None, typed)


def _clock(found: re.Match[str]) -> time:
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if hour > (12 if half == "am" else 23) or minute > 59:
        raise Refusal("time-impossible", text=found[0].strip())
    if half in ("am", "pm", "night"):
        hour = hour % 12 + (0 if half == "am" or _runs_into_the_next_day(found) else 12)
    return time(hour, minute)


def _runs_into_the_next_day(clock: re.Match[str] | None) -> bool:
    """Saturday at midnight, or at one at night, is in Sunday's first hours."""
    return clock is not None and clock[3] == "night" and int(clock[1]) in (0, 1, 2, 3, 4, 5, 12)


def _tidy(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise Refusal("date-too-long", limit=MAX_LENGTH)
    typed = _PHRASE.sub(lambda found: _FORM_OF[found[0]], _LAST_WEEKDAY.sub(r"last \1\2", fold(text)))
    for pattern, replacement in _SHORTHAND.items():
        typed = re.sub(pattern, replacement, typed)
    return typed


def _words(typed: str) -> list[str]:
    return [word for word in re.findall(r"\d+|[^\W\d]+", _ELIDED.sub(" ", typed)) if word not in _FILLERS]
