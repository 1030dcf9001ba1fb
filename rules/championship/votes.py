"""A date moves only if every driver still in the championship agrees. Silence is no."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from rules.championship import events
from rules.championship.absences import field
from rules.championship.events import Round, SeasonEvent, Who
from rules.championship.race_day import check_time_to_race, reschedule
from rules.championship.season import ON_TRACK, Driver, GrandPrix, Season, Vote
from rules.events import PUBLIC
from rules.refusals import Refusal

LONGEST_VOTE = timedelta(days=3)


def propose(season: Season, race: GrandPrix, starts: datetime, user: int, now: datetime) -> Iterator[SeasonEvent]:
    own = [driver for driver in field(season) if (driver.user or season.organiser) == user]
    if not own and user != season.organiser:
        raise Refusal("championship-no-vote")
    if race.settled or race.stage in ON_TRACK:
        raise Refusal("championship-too-late-to-move", round=season.number(race))
    if season.vote:
        raise Refusal("championship-vote-open", round=season.number(season.race(season.vote.race)))
    if any(other.starts == starts and not other.settled for other in season.calendar):
        raise Refusal("championship-date-taken")
    check_time_to_race(season, race.model_copy(update={"starts": starts}))
    lapses = min(moment for moment in (now + LONGEST_VOTE, starts, race.starts) if moment and moment > now)
    season.vote = Vote(id=season.new_id(), race=race.id, starts=starts, lapses=lapses, agreed={d.id for d in own})
    if undecided(season):
        yield events.VoteOpened(audience=PUBLIC, race=Round.of(season, race), starts=starts)


def record_date(season: Season, race: GrandPrix, starts: datetime) -> Iterator[SeasonEvent]:
    """The day on which a race was played is a fact, and takes no vote."""
    race.starts = starts
    yield events.DateRecorded(audience=PUBLIC, race=Round.of(season, race), starts=starts)


def is_needed(season: Season) -> bool:
    """Whether anyone but the organiser could cast one."""
    return any(driver.user not in (None, season.organiser) for driver in field(season))


def cast(season: Season, vote_id: int, user: int, *, agrees: bool) -> Iterator[SeasonEvent]:
    """The organiser answers for the drivers who are not on Discord."""
    vote = season.vote
    if vote is None or vote.id != vote_id:
        raise Refusal("championship-vote-over")
    speaks_for = {driver.id for driver in field(season) if (driver.user or season.organiser) == user}
    if not speaks_for:
        raise Refusal("championship-no-vote")
    if agrees:
        vote.agreed |= speaks_for
    else:
        season.vote = None
        yield events.VoteRejected(audience=PUBLIC, race=Round.of(season, season.race(vote.race)))


def undecided(season: Season) -> list[Driver]:
    return [driver for driver in field(season) if season.vote and driver.id not in season.vote.agreed]


def count(season: Season, now: datetime) -> Iterator[SeasonEvent]:
    vote = season.vote
    if vote is None:
        return
    race = season.race(vote.race)
    if race.settled:  # its result or its cancellation is the news
        season.vote = None
    elif now >= vote.lapses or race.stage in ON_TRACK:
        season.vote = None
        yield events.VoteLapsed(audience=PUBLIC, race=Round.of(season, race))
    elif not undecided(season):
        season.vote = None
        reschedule(race, vote.starts)
        drivers = Who.among(field(season))
        yield events.DateMoved(audience=PUBLIC, race=Round.of(season, race), starts=vote.starts, drivers=drivers)
