"""The hours of the night in which slow clocks stand still and nobody is reminded of anything."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import count, takewhile
from zoneinfo import ZoneInfo

from rules.calendar import on_the_clock, read_time
from rules.languages import one_of, spellings
from rules.reading import fold
from rules.refusals import Refusal

LONGEST = 14
"""Hours. Any more is most likely the day and not the night, typed the wrong way round."""


@dataclass(frozen=True)
class QuietHours:
    """The default has none."""

    start: time = time()
    end: time = time()
    zone: ZoneInfo = ZoneInfo("UTC")  # noqa: RUF009

    @classmethod
    def stored(cls, hours: str | None, zone: str) -> "QuietHours":
        """From what `read_quiet_hours` gave."""
        start, end = map(time.fromisoformat, (hours or "00:00-00:00").split("-"))
        return cls(start, end, ZoneInfo(zone))

    def after(self, moment: datetime, length: timedelta) -> datetime:
        """When a clock started at this moment has run so long. With no length, when it first runs."""
        for begins, ends in self._nights(moment, 1):
            if ends > moment:
                if moment + length <= begins and moment < begins:
                    break
                length, moment = length - max(begins - moment, timedelta()), ends
        return moment + length

    def before(self, moment: datetime, length: timedelta) -> datetime:
        """When a clock that ends at this moment has so long left: never at night, nor as the night begins."""
        for begins, ends in self._nights(moment, -1):
            if begins < moment:
                if moment - length >= ends:
                    break
                length, moment = length - max(moment - ends, timedelta()), begins
        return moment - length

    def between(self, since: datetime, until: datetime) -> timedelta:
        """How long a clock runs."""
        nights = takewhile(lambda night: night[0] < until, self._nights(since, 1))
        slept = (max(min(ends, until) - max(begins, since), timedelta()) for begins, ends in nights)
        return until - since - sum(slept, timedelta())

    def _nights(self, moment: datetime, step: int) -> Iterator[tuple[datetime, datetime]]:
        today = moment.astimezone(self.zone).date()
        for days in count(-step, step) if self.start != self.end else ():
            day = today + timedelta(days)
            morning = day + timedelta(self.end < self.start)
            begins, ends = on_the_clock(day, self.start, self.zone), on_the_clock(morning, self.end, self.zone)
            yield begins.astimezone(UTC), ends.astimezone(UTC)


def read_quiet_hours(text: str) -> str | None:
    """Such as "23:00-08:00", "23-8" or "11pm to 8am", always given back in the first form. None for "off"."""
    words, dates = fold(text), spellings("dates")
    if words in (*dates["never"], *spellings("quiet")["off"]):
        return None
    words = re.sub(rf"^(?:{one_of(spellings('quiet')['from'])}) ", "", words)
    words = re.sub(r"\b24\b(?<![:.]24)", "0", words)
    ends = re.split(rf" ?[-–—] ?| (?:{one_of(dates['until'])}) (?!m\b)", words)
    try:
        start, end = (read_time(f"{part}:00" if part.isdecimal() else part) for part in ends)
    except (Refusal, ValueError):
        raise Refusal("quiet-unreadable", text=text) from None
    minutes = ((end.hour - start.hour) * 60 + end.minute - start.minute) % (24 * 60)
    if not 0 < minutes <= LONGEST * 60:
        raise Refusal("quiet-too-long", start=f"{start:%H:%M}", end=f"{end:%H:%M}", most=LONGEST)
    return f"{start:%H:%M}-{end:%H:%M}"
