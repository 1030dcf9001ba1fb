"""Seasons for the tests of the rules, written as a club writes them."""

from datetime import UTC, datetime, timedelta

import pytest

from rules.championship import (
    CLUB,
    Season,
    apply,
    driver_standings,
    entries,
    next_deadline,
    read_results,
    results,
    running,
)
from rules.championship.finishing_order import read_order
from rules.championship.importing import take_sheet
from rules.championship.season import GrandPrix
from rules.refusals import Refusal

NOW = datetime(2026, 1, 1, tzinfo=UTC)
FIRST = datetime(2026, 1, 10, 18, tzinfo=UTC)
ORGANISER = 99


def csv(**drivers):
    """Each driver's results with spaces between them, and a dot for an empty cell."""
    rows = [[name, *(cell.strip(".") for cell in results.split())] for name, results in drivers.items()]
    header = ["driver", *(f"Race {number}" for number in range(1, len(rows[0])))]
    return "\n".join(",".join(row) for row in (header, *rows)).encode()


class Table:
    """A season and its clock. Drivers are users 1, 2, 3…, and the races are weekly from `FIRST`."""

    def __init__(self, *names, races=8, **regulations):
        self.now = NOW
        self.season = Season(name="Cup", organiser=ORGANISER, regulations=CLUB.model_copy(update=regulations))
        for week in range(races):
            starts = FIRST + timedelta(weeks=week)
            self.season.calendar.append(GrandPrix(id=self.season.new_id(), circuit=f"Track {week + 1}", starts=starts))
        for user, name in enumerate(names, 1):
            entries.add_driver(self.season, name, user)

    @classmethod
    def of(cls, data, **regulations):
        table = cls(races=0, **regulations)
        table.upload(data)
        return table

    def do(self, step):
        self.season, self.events = apply(self.season, step, self.now)
        return [event.kind for event in self.events]

    def refusal(self, step):
        before = self.season.model_copy(deep=True)
        with pytest.raises(Refusal) as refused:
            self.do(step)
        assert self.season == before
        return refused.value.rule.removeprefix("championship-")

    def upload(self, data):
        return self.do(lambda season: take_sheet(season, read_results(data, season)))

    def enter(self, number, text):
        order, problems = read_order(self.season, self.season.calendar[number - 1], text)
        assert problems == []
        return self.do(lambda season: results.enter(season, season.calendar[number - 1], order))

    def wait_until(self, end):
        """What happens meanwhile, each with its day and time."""
        happened = []
        while (due := next_deadline(self.season)) and due <= end:
            self.now = max(due, self.now)
            happened += [f"{self.now:%a %H:%M} {kind}" for kind in self.do(running.wait)]
        self.now = end
        return happened

    @property
    def totals(self):
        return [(line.name, line.points) for line in driver_standings(self.season)]
