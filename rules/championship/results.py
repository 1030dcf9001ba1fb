"""Recording a race: as the bot ran it, as the organiser gives it, or not at all. And taking that back."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from rules.championship import events, penalties
from rules.championship.absences import field
from rules.championship.entries import close_sign_up
from rules.championship.events import Round, SeasonEvent
from rules.championship.finishing_order import Finisher
from rules.championship.race_day import MIN_STARTERS, postpone
from rules.championship.season import (
    CHECKING_IN,
    ON_TRACK,
    TOOK_NO_START,
    Earlier,
    GrandPrix,
    Heat,
    Outcome,
    Season,
    Stage,
)
from rules.events import PUBLIC
from rules.refusals import Refusal

_OUTCOMES_KEPT = 10


def flag(
    season: Season,
    race: GrandPrix,
    heat: Heat,
    positions: Mapping[int, int | None] | None,
    computers: Mapping[str, int | None] | None = None,
) -> Iterator[SeasonEvent]:
    """The end of a heat that the bot ran: each starter's position by user, None if out. No positions if abandoned.

    The computer's cars, by name, are guests. The race is scored when its last heat ends. Nobody is absent for
    having been in one that was abandoned.
    """
    if race.stage not in ON_TRACK:
        return
    positions = positions if positions and len(positions) >= MIN_STARTERS else {}
    users = {race.at_the_wheel(driver).user: driver.id for driver in season.drivers}
    heat.marks = {users[user]: position or "out" for user, position in positions.items() if user in users}
    heat.computers = {name: position or "out" for name, position in (computers or {}).items() if positions}
    if any(each.marks is None for each in race.heats):
        return
    if not any(each.marks for each in race.heats):
        yield from postpone(season, race, "unfinished")
        return
    order = []
    for table, each in enumerate(race.heats):
        marks = each.marks or dict.fromkeys(each.drivers, "excused")
        order += [Finisher(driver, mark, table) for driver, mark in marks.items()]
        order += [Finisher(name, mark, table) for name, mark in each.computers.items()]
    yield from record(season, race, order)


def enter(season: Season, race: GrandPrix, order: Sequence[Finisher]) -> Iterator[SeasonEvent]:
    """The organiser gives a finishing order, or corrects one."""
    check_not_running(season, race)
    started = [finisher.table for finisher in order if finisher.mark not in TOOK_NO_START]
    if min(map(started.count, started), default=0) < MIN_STARTERS:
        raise Refusal("championship-too-few-starters")
    yield from record(season, race, order)


def count_absences(season: Season, race: GrandPrix) -> Iterator[SeasonEvent]:
    """A postponed race is held against those who could have come and did not, and nobody scores."""
    if race.stage is not Stage.POSTPONED:
        raise Refusal("championship-not-postponed", round=season.number(race))
    blameless = [driver for driver in field(season) if driver.id in race.checked_in or driver.user is None]
    yield from record(season, race, [Finisher(driver.id, "excused") for driver in blameless])


def record(season: Season, race: GrandPrix, order: Sequence[Finisher]) -> Iterator[SeasonEvent]:
    """Whoever was due to race and is not in the order was absent."""
    corrected = race.stage is Stage.HELD
    due = [driver for driver in race.marks or [each.id for each in field(season)] if driver not in race.guests]
    excused = race.excused | {*race.substitutes} | {who for who, mark in race.marks.items() if mark == "excused"}
    if season.sign_up_by is None:
        yield from close_sign_up(season)
    result = Outcome(stage=Stage.HELD, marks=dict.fromkeys(due, "absent"))
    for finisher in order:
        who = finisher.who if isinstance(finisher.who, int) else season.new_id()
        result.marks[who] = finisher.mark
        if isinstance(finisher.who, str):
            result.guests[who] = finisher.who
        if finisher.mark not in TOOK_NO_START:
            result.tables[who] = finisher.table
    result.marks |= {who: "excused" for who in excused if result.marks.get(who) == "absent"}
    settle(season, race, result)
    yield events.RaceScored(audience=PUBLIC, race=Round.of(season, race), corrected=corrected)


def settle(season: Season, race: GrandPrix, outcome: Outcome) -> None:
    """What it replaces is kept, to be gone back to."""
    replaced = Earlier(**dict(race.outcome()), penalties=penalties.on_classification(season, race))
    race.earlier = [*race.earlier[1 - _OUTCOMES_KEPT :], replaced]
    race.set_outcome(outcome)
    if len(set(race.tables.values())) < 2:
        race.tables = {}
    if season.regulations.teams and race.stage is Stage.HELD:
        race.teams = {driver.id: driver.team for driver in season.drivers} | race.teams


def void(season: Season, race: GrandPrix, reason: str) -> Iterator[SeasonEvent]:
    """No points and no absences. The marks are kept, so that entering the result again undoes it."""
    if race.stage is Stage.VOID:
        raise Refusal("championship-already-void", round=season.number(race))
    settle(season, race, race.outcome().model_copy(update={"stage": Stage.VOID}))
    yield events.RaceVoided(audience=PUBLIC, race=Round.of(season, race), reason=reason)


def take_back(season: Season, race: GrandPrix, now: datetime) -> Iterator[SeasonEvent]:
    """The race is as it was before its last result, correction or voiding."""
    if not race.settled:
        raise Refusal("championship-no-result", round=season.number(race))
    had_a_result = race.stage is Stage.VOID and any(mark not in TOOK_NO_START for mark in race.marks.values())
    if had_a_result and not race.earlier:
        race.stage = Stage.HELD
    else:
        before = race.earlier.pop() if race.earlier else Earlier()
        race.set_outcome(before)
        penalties.replace_on_classification(season, race, before.penalties)
    if race.settled:
        race.marks |= {driver: "excused" for driver in race.excused if race.marks.get(driver) == "absent"}
    else:
        _await_a_result(season, race, now)
    yield events.TakenBack(audience=PUBLIC, race=Round.of(season, race), scored=race.stage is Stage.HELD)


def check_not_running(season: Season, race: GrandPrix) -> None:
    if race.stage in ON_TRACK:
        raise Refusal("championship-race-running", round=season.number(race))


def _await_a_result(season: Season, race: GrandPrix, now: datetime) -> None:
    race.teams = {}
    if not race.on_board and race.starts and race.starts <= now:
        race.stage = Stage.POSTPONED
    elif race.stage in CHECKING_IN:  # it opens again, so that nobody has missed it
        race.stage = Stage.ANNOUNCED
    if season.sign_up_by is None and not any(each.heats or each.stage is Stage.HELD for each in season.calendar):
        season.sign_up_closed = False
