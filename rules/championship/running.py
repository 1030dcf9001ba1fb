"""Every change to a season goes through `apply`, which draws its consequences."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime

from rules.championship import absences, events, race_day, votes
from rules.championship.entries import close_sign_up
from rules.championship.events import SeasonEvent, Who
from rules.championship.season import Season
from rules.championship.standings import driver_standings, leaders, team_standings
from rules.events import PUBLIC
from rules.pauses import Stoppage

Step = Callable[[Season], Iterable[SeasonEvent] | None]
"""One of this package's rules with its arguments filled in. It changes the season that it is given."""


def apply(season: Season, step: Step, now: datetime) -> tuple[Season, list[SeasonEvent]]:
    changed = season.model_copy(deep=True)
    happened = [*(step(changed) or ())]
    happened += absences.consequences(season, changed)
    happened += _by_the_clock(changed, now)
    happened += _titles_lost(season, changed)
    if changed.over and (not season.over or _champions(changed) != _champions(season)):
        happened.append(_champions(changed))
    return changed, happened


def wait(season: Season) -> None:
    """The step in which only time passes."""


def give_time_back(season: Season, stoppage: Stoppage) -> Iterator[SeasonEvent]:
    """The step after nobody could reach the bot. Dates and closing time stand; the time to answer in does not."""
    if (deadline := _sign_up_deadline(season)) and deadline <= stoppage.until:
        season.sign_up_by = stoppage.give_back(deadline)
    if vote := season.vote:
        vote.lapses = min(stoppage.give_back(vote.lapses), vote.starts)
    yield from race_day.renew_grace(season, stoppage.until)


def next_deadline(season: Season) -> datetime | None:
    moments = [race_day.due(season, race) for race in season.calendar]
    moments += [season.vote.lapses if season.vote else None, _sign_up_deadline(season)]
    return min(filter(None, moments), default=None)


def _by_the_clock(season: Season, now: datetime) -> Iterator[SeasonEvent]:
    if (deadline := _sign_up_deadline(season)) and deadline <= now:
        yield from close_sign_up(season)
    yield from votes.count(season, now)
    for race in season.calendar:
        yield from race_day.advance(season, race, now)


def _sign_up_deadline(season: Season) -> datetime | None:
    return season.sign_up_by if season.signing_up else None


def _titles_lost(before: Season, after: Season) -> Iterator[SeasonEvent]:
    if before.over:
        kept = {line.drivers[0].id for line in leaders(driver_standings(after))} if after.over else set()
        if lost := [line.drivers[0] for line in leaders(driver_standings(before)) if line.drivers[0].id not in kept]:
            yield events.TitleWithdrawn(audience=PUBLIC, champions=Who.among(lost), reopened=not after.over)


def _champions(season: Season) -> events.SeasonEnded:
    champions = tuple(Who.of(line.drivers[0]) for line in leaders(driver_standings(season)))
    teams = tuple(line.name for line in leaders(team_standings(season)))
    return events.SeasonEnded(audience=PUBLIC, champions=champions, teams=teams)
