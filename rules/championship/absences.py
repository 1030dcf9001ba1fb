"""Absences, and the disqualification that they bring.

Nothing is stored about either: both follow from the results, so a corrected result corrects them too.
"""

from collections.abc import Iterator
from typing import Literal

from rules.championship import events
from rules.championship.events import Round, SeasonEvent, Who
from rules.championship.season import ON_TRACK, Driver, GrandPrix, Season, Stage
from rules.events import PUBLIC
from rules.refusals import Refusal

Cause = Literal["first_races", "too_many"]


def missed(season: Season, driver: Driver) -> list[GrandPrix]:
    return [race for race in season.held() if race.own_mark(driver, race.marks) == "absent"]


def disqualification(season: Season, driver: Driver) -> Cause | None:
    if all(race.id in driver.pardoned for race in missed(season, driver)):
        return None
    return _broken_rule(season, _attendance(season, driver))


def is_in(season: Season, driver: Driver) -> bool:
    return not driver.expelled and disqualification(season, driver) is None


def field(season: Season) -> list[Driver]:
    """The drivers who are still in the championship."""
    return [driver for driver in season.drivers if is_in(season, driver)]


def absence_limits(season: Season) -> tuple[int | None, int | None]:
    """The opening races, and the races in all, that disqualify; None for a limit that the calendar is too short for."""
    first, total, races = season.regulations.first_absences, season.regulations.total_absences, season.length
    return (
        first if first and first <= (races or first) else None,
        total if total and total <= (races or total) else None,
    )


def on_last_warning(season: Season, driver: Driver) -> bool:
    """Whether missing the next race would disqualify."""
    would_break = _broken_rule(season, [*_attendance(season, driver), True])
    return would_break is not None and is_in(season, driver) and not season.over


def excuse(season: Season, driver: Driver, race: GrandPrix, reason: str) -> Iterator[SeasonEvent]:
    """Before the race or after it. The driver still scores nothing."""
    if race.stage is Stage.HELD:
        if race.own_mark(driver, race.marks) != "absent":
            raise Refusal("championship-was-not-absent", name=driver.name, round=season.number(race))
        race.marks[driver.id] = "excused"
    race.excused.add(driver.id)
    yield events.Excused(audience=PUBLIC, driver=Who.of(driver), race=Round.of(season, race), reason=reason)


def expel(driver: Driver, reason: str) -> Iterator[SeasonEvent]:
    if driver.expelled:
        raise Refusal("championship-already-expelled", name=driver.name)
    driver.expelled = True
    yield events.Expelled(audience=PUBLIC, driver=Who.of(driver), reason=reason)


def reinstate(season: Season, driver: Driver, reason: str) -> Iterator[SeasonEvent]:
    """The results come back. So do the absences, and one more disqualifies again."""
    if is_in(season, driver):
        raise Refusal("championship-not-disqualified", name=driver.name)
    driver.expelled = False
    pardon(season, driver)
    yield events.Reinstated(audience=PUBLIC, driver=Who.of(driver), reason=reason)


def pardon(season: Season, driver: Driver) -> None:
    if disqualification(season, driver):
        driver.pardoned = {race.id for race in missed(season, driver)}


def consequences(before: Season, after: Season) -> Iterator[SeasonEvent]:
    """Who has been warned, disqualified or let back in by whatever changed."""
    known = {driver.id: driver for driver in before.drivers}
    for driver in after.drivers:
        if driver.expelled:
            continue
        old = known.get(driver.id, driver)
        was, cause = disqualification(before, old), disqualification(after, driver)
        who, absences = Who.of(driver), len(missed(after, driver))
        if cause and not was:
            yield events.Disqualified(audience=PUBLIC, driver=who, cause=cause, absences=absences)
        if was and not cause and driver.pardoned == old.pardoned:
            yield events.Requalified(audience=PUBLIC, driver=who)
        if absences and on_last_warning(after, driver) and not on_last_warning(before, old):
            yield events.Warned(audience=PUBLIC, driver=who, absences=absences)


def _attendance(season: Season, driver: Driver) -> list[bool]:
    """An earlier race whose result is still to come keeps its place among the first races, and is no absence yet."""
    races = season.as_run(Stage.HELD, Stage.ON_THE_BOARD, *ON_TRACK)
    while races and not races[-1].settled:
        races.pop()
    return [race.settled and race.own_mark(driver, race.marks) == "absent" for race in races]


def _broken_rule(season: Season, absent: list[bool]) -> Cause | None:
    first, total = season.regulations.first_absences, season.regulations.total_absences
    if first and sum(absent[:first]) == first:
        return "first_races"
    if total and sum(absent) >= total:
        return "too_many"
    return None
