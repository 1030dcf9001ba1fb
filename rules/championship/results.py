"""Recording a race: as the bot ran it, as the organiser types it, or not at all."""

import re
from collections.abc import Iterator, Mapping

from rules.championship import events
from rules.championship.absences import field
from rules.championship.entries import close_sign_up
from rules.championship.events import Round, SeasonEvent
from rules.championship.marks import read_mark, word_for
from rules.championship.race_day import MIN_STARTERS, postpone
from rules.championship.season import ON_TRACK, Driver, GrandPrix, Mark, Season, Stage
from rules.events import PUBLIC
from rules.languages import spellings
from rules.reading import fold
from rules.refusals import Problem, Refusal

_ORDINAL = "|".join(spellings("dates")["ordinal"])
_NUMBERED = re.compile(rf"(?:P ?)?(\d{{1,2}})(?:\.?(?:°|{_ORDINAL}))?(?:[.):-]\s*|\s+)(.+)")
_WENT_OUT = "|".join(("DNF", *spellings("results.marks")["out"]))
_OUT = re.compile(rf"(?:{_WENT_OUT})\b[.:\s-]*(.+)|(.+?)[\s:(-]+(?:{_WENT_OUT})\)?", re.I)


def flag(season: Season, race: GrandPrix, positions: Mapping[int, int | None] | None) -> Iterator[SeasonEvent]:
    """The end of a race that the bot ran: each starter's position, None if out. No positions if it was abandoned."""
    if race.stage not in ON_TRACK:
        return
    if positions is None or len(positions) < MIN_STARTERS:
        yield from postpone(season, race, "unfinished")
        return
    ran = [(driver.id, positions[driver.user]) for driver in season.drivers if driver.user and driver.user in positions]
    yield from record(season, race, {driver: position or "out" for driver, position in ran})


def enter(season: Season, race: GrandPrix, order: Mapping[int, Mark]) -> Iterator[SeasonEvent]:
    """The organiser gives a finishing order, or corrects one."""
    check_not_running(season, race)
    if len(order) < MIN_STARTERS:
        raise Refusal("championship-too-few-starters")
    yield from record(season, race, order)


def count_absences(season: Season, race: GrandPrix) -> Iterator[SeasonEvent]:
    """A postponed race is held against those who could have come and did not, and nobody scores."""
    if race.stage is not Stage.POSTPONED:
        raise Refusal("championship-not-postponed", round=season.number(race))
    race.excused |= set(race.checked_in) | {driver.id for driver in season.drivers if driver.user is None}
    yield from record(season, race, {})


def record(season: Season, race: GrandPrix, order: Mapping[int, Mark]) -> Iterator[SeasonEvent]:
    """Whoever was due to race and is not in the order was absent."""
    corrected = race.stage is Stage.HELD
    due = race.marks or {driver.id: "absent" for driver in field(season)}
    excused = race.excused | {driver for driver, mark in race.marks.items() if mark == "excused"}
    if season.sign_up_by is None:
        yield from close_sign_up(season)
    race.marks = {driver: "excused" if driver in excused else "absent" for driver in due}
    race.marks.update(order)
    race.stage = Stage.HELD
    yield events.RaceScored(audience=PUBLIC, race=Round.of(season, race), corrected=corrected)


def void(season: Season, race: GrandPrix, reason: str) -> Iterator[SeasonEvent]:
    """No points and no absences. The marks are kept, so that entering the result again undoes it."""
    if race.stage is Stage.VOID:
        raise Refusal("championship-already-void", round=season.number(race))
    race.stage = Stage.VOID
    yield events.RaceVoided(audience=PUBLIC, race=Round.of(season, race), reason=reason)


def check_not_running(season: Season, race: GrandPrix) -> None:
    if race.stage in ON_TRACK:
        raise Refusal("championship-race-running", round=season.number(race))


def read_order(season: Season, text: str) -> tuple[dict[int, Mark], list[Problem]]:
    """A driver a line, the winner first, with DNF beside a car that went out. Lines may be numbered."""
    lines = text.splitlines()
    if len(lines) == 1 and not season.find(text):
        lines = re.split("[,;]", text)
    order: dict[int, Mark] = {}
    problems, last = [], 0
    for number, line in enumerate(lines, 1):
        if not fold(line):
            continue
        try:
            driver, mark = _finisher(season, line.strip(), last + 1)
            if driver.id in order:
                raise Refusal("championship-driver-twice", name=driver.name)
            if holder := next((d for d in season.drivers if mark != "out" and order.get(d.id) == mark), None):
                raise Refusal("championship-position-twice", position=mark, name=holder.name)
        except Refusal as refusal:
            problems.append(Problem(refusal, number))
            last += 1
        else:
            order[driver.id] = mark
            last = mark if isinstance(mark, int) else last
    return order, problems


def write_order(season: Season, race: GrandPrix) -> str:
    """What `read_order` reads, to be edited: the result as it stands."""
    marks = [(race.marks.get(driver.id), driver.name) for driver in season.drivers]
    placed = sorted((mark, name) for mark, name in marks if isinstance(mark, int))
    out = [f"{word_for('out')} {name}" for mark, name in marks if mark == "out"]
    # Numbers would have to be retyped to swap two lines, so they are shown only where a place is skipped.
    lines = [name if mark == place else f"{mark}. {name}" for place, (mark, name) in enumerate(placed, 1)]
    return "\n".join([*lines, *out])


def _finisher(season: Season, line: str, next_place: int) -> tuple[Driver, Mark]:
    if driver := season.find(line):
        return driver, next_place
    line = line.lstrip("-•* ")
    numbered = _NUMBERED.fullmatch(line)
    name = numbered[2] if numbered else line
    if not season.find(name) and (out := _OUT.fullmatch(name)):
        return season.driver_called(out[1] or out[2]), "out"
    return season.driver_called(name), read_mark(numbered[1], len(season.drivers)) if numbered else next_place
