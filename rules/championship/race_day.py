"""A Grand Prix by the clock: reminder, check-in, grace, start, and closing time."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial

from rules.calendar import on_the_clock
from rules.championship import events
from rules.championship.absences import field, is_in, on_last_warning
from rules.championship.entries import close_sign_up
from rules.championship.events import Round, SeasonEvent, Who
from rules.championship.heats import draw_heats
from rules.championship.season import (
    CHECKING_IN,
    Driver,
    GrandPrix,
    Season,
    Stage,
)
from rules.events import PUBLIC
from rules.refusals import Refusal

REMINDER = timedelta(hours=24)
CHECK_IN = timedelta(minutes=30)
SLOW_CHECK_IN = timedelta(hours=24)
"""For people who look in a few times a day."""
CLOSING_WARNING = timedelta(minutes=15)
MIN_STARTERS = 2
_SHORTEST_CHECK_IN = timedelta(minutes=10)
_TOO_SOON = timedelta(minutes=1)
"""To answer in, after the bot has been down."""
_LONGEST_DELAY = timedelta(hours=4)


def closing_time(season: Season, race: GrandPrix) -> datetime | None:
    """The first after the start, so 01:00 is in the night that follows. A slow race has none."""
    closing = season.regulations.closing
    if closing is None or race.starts is None or race.slow:
        return None
    day = race.starts.astimezone(season.clock).date()
    closes = on_the_clock(day, closing, season.clock)
    return closes if closes > race.starts else on_the_clock(day + timedelta(days=1), closing, season.clock)


def check_time_to_race(season: Season, race: GrandPrix) -> None:
    closes = closing_time(season, race)
    if closes and race.starts and not race.on_board and closes <= race.starts + season.regulations.grace:
        raise Refusal("championship-closes-too-soon", round=season.number(race))


def due(season: Season, race: GrandPrix) -> datetime | None:
    """When the race next needs something done. What is sent a day ahead waits for the end of the quiet hours."""
    if race.starts is None:
        return None
    closes, by_day = closing_time(season, race), partial(season.quiet_hours.after, length=timedelta())
    opens = by_day(race.starts - SLOW_CHECK_IN) if race.slow else race.starts - CHECK_IN
    return {
        Stage.SCHEDULED: by_day(race.starts - REMINDER - (SLOW_CHECK_IN if race.slow else timedelta())),
        Stage.ANNOUNCED: race.starts if race.on_board else opens,
        Stage.CHECK_IN: race.waits_until,
        Stage.GRACE: race.waits_until,
        Stage.RACING: closes and closes - CLOSING_WARNING,
        Stage.LAST_CALL: closes,
    }.get(race.stage)


def expected(season: Season, race: GrandPrix) -> list[Driver]:
    """Those whom the race waits for."""
    away = race.declined | (race.excused - {*race.substitutes})
    return [
        driver
        for driver in map(race.at_the_wheel, field(season))
        if driver.id not in away and (race.on_board or driver.user is not None)
    ]


def starters(season: Season, race: GrandPrix) -> list[Driver]:
    return [race.at_the_wheel(driver) for driver in field(season) if driver.id in race.checked_in]


def check_in(season: Season, race: GrandPrix, driver: Driver) -> None:
    if race.stage not in CHECKING_IN:
        raise Refusal("championship-check-in-closed")
    if not is_in(season, driver):
        raise Refusal("championship-disqualified")
    if driver.id not in race.checked_in:
        race.checked_in.append(driver.id)


def advance(season: Season, race: GrandPrix, now: datetime) -> Iterator[SeasonEvent]:
    while (moment := due(season, race)) and moment <= now:
        yield from _next_stage(season, race, moment, now)
    if race.stage is Stage.GRACE and not _missing(season, race):
        yield from _start(season, race)


def postpone(season: Season, race: GrandPrix, cause: events.PostponedFor) -> Iterator[SeasonEvent]:
    """No absence counts until the organiser says so, and then only for those who were due to race by now."""
    race.stage, race.marks = Stage.POSTPONED, race.marks or {driver.id: "absent" for driver in field(season)}
    yield events.RacePostponed(audience=PUBLIC, race=Round.of(season, race), cause=cause)


def start_again(season: Season, race: GrandPrix, now: datetime) -> None:
    """A race that could not be opened starts after all, with those who had checked in."""
    too_few = len(starters(season, race)) < MIN_STARTERS
    if race.stage is not Stage.POSTPONED or race.run_as or too_few or _too_late(season, race, now):
        raise Refusal("championship-cannot-start-again", round=season.number(race))
    race.stage, race.waits_until = Stage.GRACE, now


def renew_grace(season: Season, now: datetime) -> Iterator[SeasonEvent]:
    """Nobody is absent for want of a bot to check in with."""
    for race in season.calendar:
        ran_out = race.stage in CHECKING_IN and race.waits_until and race.waits_until < now + _TOO_SOON
        if ran_out and _missing(season, race) and not _too_late(season, race, now):
            yield from _give_grace(season, race, now + max(season.regulations.grace, _SHORTEST_CHECK_IN))


def reschedule(race: GrandPrix, starts: datetime) -> None:
    race.starts, race.stage, race.waits_until = starts, Stage.SCHEDULED, None
    race.heats, race.checked_in, race.marks, race.declined = [], [], {}, set()


def _next_stage(season: Season, race: GrandPrix, moment: datetime, now: datetime) -> Iterator[SeasonEvent]:
    assert race.starts is not None
    this = Round.of(season, race)
    closes = closing_time(season, race)
    match race.stage:
        case Stage.SCHEDULED:
            race.stage = Stage.ANNOUNCED
            if now < race.starts:
                drivers = expected(season, race)
                warned = Who.among([driver for driver in drivers if on_last_warning(season, driver)])
                yield events.RaceAnnounced(audience=PUBLIC, race=this, drivers=Who.among(drivers), warned=warned)
        case Stage.ANNOUNCED if race.on_board:
            race.stage, race.marks = Stage.ON_THE_BOARD, {driver.id: "absent" for driver in field(season)}
            yield events.ResultAwaited(audience=PUBLIC, race=this)
        case Stage.RACING if closes:
            race.stage = Stage.LAST_CALL
            if now < closes:
                yield events.ClosingSoon(audience=PUBLIC, race=this, closes=closes)
        case Stage.LAST_CALL:
            race.stage = Stage.LAST_ROUND
            yield events.ClosingTime(audience=PUBLIC, race=this)
        case _ if _too_late(season, race, now):
            yield from postpone(season, race, "too_late")
        case Stage.ANNOUNCED:
            race.stage, race.waits_until = Stage.CHECK_IN, max(race.starts, now + _SHORTEST_CHECK_IN)
            yield events.CheckInOpened(audience=PUBLIC, race=this)
        case Stage.CHECK_IN if season.regulations.grace and _missing(season, race):
            yield from _give_grace(season, race, moment + season.regulations.grace)
        case _:
            yield from _start(season, race)


def _too_late(season: Season, race: GrandPrix, now: datetime) -> bool:
    assert race.starts is not None
    closes = closing_time(season, race)
    return not race.slow and (now >= race.starts + _LONGEST_DELAY or (closes is not None and now >= closes))


def _give_grace(season: Season, race: GrandPrix, until: datetime) -> Iterator[SeasonEvent]:
    race.stage, race.waits_until = Stage.GRACE, until
    missing = Who.among(_missing(season, race))
    yield events.GraceBegan(audience=PUBLIC, race=Round.of(season, race), until=until, drivers=missing)


def _start(season: Season, race: GrandPrix) -> Iterator[SeasonEvent]:
    present = starters(season, race)
    if len(present) < MIN_STARTERS:
        yield from postpone(season, race, "too_few")
        return
    missing = Who.among(_missing(season, race))
    race.checked_in, race.stage = [driver.id for driver in present], Stage.RACING
    race.marks = {driver.id: "excused" if driver.user is None else "absent" for driver in field(season)}
    race.heats = draw_heats(season, present)
    if season.sign_up_by is None:
        yield from close_sign_up(season)
    yield events.RaceStarted(audience=PUBLIC, race=Round.of(season, race), missing=missing)


def _missing(season: Season, race: GrandPrix) -> list[Driver]:
    return [driver for driver in expected(season, race) if driver.id not in race.checked_in]
