"""Signing up, and forming teams of two."""

from collections.abc import Iterator
from itertools import count

from rules.championship import events
from rules.championship.absences import field
from rules.championship.events import SeasonEvent, Who
from rules.championship.season import (
    MAX_DRIVERS,
    MAX_NAME,
    ON_TRACK,
    TEAM_SIZE,
    TOOK_NO_START,
    Driver,
    Outcome,
    Season,
    Substitute,
    is_a_mention,
    tidy_name,
)
from rules.events import PUBLIC
from rules.race.car import Wear
from rules.race.lobby import check_setup
from rules.reading import ALIKE, fold, likeness
from rules.refusals import Refusal


def join(season: Season, user: int, name: str, team: str | None = None) -> Iterator[SeasonEvent]:
    """People sign themselves up, and change team, until sign-up closes."""
    driver = next((driver for driver in season.drivers if driver.user == user), None)
    if driver and team is None:
        raise Refusal("championship-already-entered", name=driver.name)
    if not season.signing_up:
        raise Refusal("championship-sign-up-closed")
    if driver is None:
        # Two people can show the same name, and neither may take over the other's results.
        name = tidy_name(name[: MAX_NAME - 3] if fold(name) and not is_a_mention(name) else "?")
        free = next(each for n in count(1) if not season.find(each := name if n == 1 else f"{name} {n}"))
        driver = add_driver(season, free, user)
        yield events.Entered(audience=PUBLIC, driver=Who.of(driver))
    if team is not None:
        yield from join_team(season, driver, team)


def namesakes(season: Season, user: int, name: str) -> list[Driver]:
    """The entries with no account that may be this newcomer's."""
    is_new = all(driver.user != user for driver in season.drivers)
    return [driver for driver in lookalikes(season, name) if driver.user is None and is_new]


def lookalikes(season: Season, name: str) -> list[Driver]:
    """The drivers whom a name could be, whole, shortened, lengthened or misspelt; the likeliest first."""
    alike = [driver for driver in season.drivers if likeness(name, driver.name) >= ALIKE]
    return sorted(alike, key=lambda driver: -likeness(name, driver.name))


def register(
    season: Season,
    name: str,
    *,
    user: int | None = None,
    team: str | None = None,
    since: str | None = None,
    paid: bool | None = None,
    new_name: str | None = None,
) -> Iterator[SeasonEvent]:
    """The organiser enters a driver at any time, or changes an entry. `since` backdates the team to that race."""
    driver = season.find(name) if new_name is None else season.driver_called(name)
    if driver is None:
        if owner := next((other for other in season.drivers if user is not None and other.user == user), None):
            raise Refusal("championship-already-entered", name=owner.name)
        driver = add_driver(season, name, user)
        yield events.Entered(audience=PUBLIC, driver=Who.of(driver))
    if user is not None and user != driver.user:
        yield from link(season, driver, user)
    if new_name is not None:
        if season.find(new_name) not in (None, driver):
            raise Refusal("championship-already-entered", name=new_name)
        driver.name = tidy_name(new_name)
    if paid is not None:
        driver.paid = paid
    yield from _change_team(season, driver, team, since)


def link(season: Season, driver: Driver, user: int) -> Iterator[SeasonEvent]:
    """If the user has signed up apart, the two entries become one."""
    _check_not_a_substitute(season, user)
    _check_not_racing(season, driver)
    if twin := next((other for other in season.drivers if other.user == user), None):
        if driver.user is not None:
            raise Refusal("championship-already-entered", name=twin.name)
        _merge(season, driver, twin)
    driver.user = user
    yield events.Linked(audience=PUBLIC, driver=Who.of(driver), entry=driver.name)


def has_results(season: Season, driver: Driver) -> bool:
    return driver.expelled or any(race.marks.get(driver.id) not in (None, "excused") for race in season.held())


def add_driver(season: Season, name: str, user: int | None = None) -> Driver:
    if len(season.drivers) >= MAX_DRIVERS:
        raise Refusal("championship-full", limit=MAX_DRIVERS)
    _check_not_a_substitute(season, user)
    season.drivers.append(Driver(id=season.new_id(), name=tidy_name(name), user=user))
    return season.drivers[-1]


def leave(season: Season, driver: Driver) -> Iterator[SeasonEvent]:
    """Only before a first result: after that, leaving would be a way round disqualification."""
    _check_not_racing(season, driver)
    if has_results(season, driver):
        raise Refusal("championship-has-results", name=driver.name)
    season.drivers.remove(driver)
    for race in season.calendar:
        race.marks.pop(driver.id, None)
    yield events.Left(audience=PUBLIC, driver=Who.of(driver))


def cars_of(season: Season, user: int) -> list[Driver | Substitute]:
    """The user's own entry, or else the races to come in which they are a substitute."""
    lent = [each for race in season.calendar if not race.settled for each in race.substitutes.values()]
    return [each for each in lent if each.user == user] or [season.driver_of(user)]


def set_up(season: Season, user: int, wear: Wear) -> None:
    check_setup(wear)
    for car in cars_of(season, user):
        car.setup = wear


def join_team(season: Season, driver: Driver, typed: str) -> Iterator[SeasonEvent]:
    if not season.regulations.teams:
        raise Refusal("championship-no-teams")
    team = team_called(season, typed)
    mates = [other.name for other in field(season) if other.team == team and other is not driver]
    if len(mates) >= TEAM_SIZE:
        raise Refusal("championship-team-full", team=team, drivers=mates)
    if driver.team != team:
        transfer(season, driver, team)
        yield events.JoinedTeam(audience=PUBLIC, driver=Who.of(driver), team=team)


def transfer(season: Season, driver: Driver, team: str | None) -> None:
    """The points so far stay with the team that they were scored for."""
    for race in season.held() if driver.team else ():
        race.teams.setdefault(driver.id, driver.team)
    driver.team = team


def team_called(season: Season, typed: str) -> str:
    """As its first driver spelt it."""
    teams = (driver.team for driver in season.drivers if driver.team)
    return next((team for team in teams if fold(team) == fold(typed)), None) or tidy_name(typed)


def close_sign_up(season: Season) -> Iterator[SeasonEvent]:
    """With teams the field must be even. The organiser is told who lacks a team-mate, and they race alone meanwhile."""
    if season.sign_up_closed:
        return
    season.sign_up_closed = True
    drivers = field(season)
    teams = [driver.team for driver in drivers]
    alone = [driver for driver in drivers if driver.team is None or teams.count(driver.team) < TEAM_SIZE]
    unpaired = Who.among(alone) if season.regulations.teams else ()
    yield events.SignUpClosed(audience=PUBLIC, drivers=len(drivers), unpaired=unpaired)


def _change_team(season: Season, driver: Driver, team: str | None, since: str | None) -> Iterator[SeasonEvent]:
    if team == "-":
        transfer(season, driver, None)
    elif team is not None:
        yield from join_team(season, driver, team)
    if since is not None:
        first = season.race_called(since)
        earlier = season.calendar[: season.number(first) - 1]
        for race in season.calendar[len(earlier) :]:
            race.teams.pop(driver.id, None)
        # A penalty that names no race moves only if the whole season does.
        staying = {None, *(race.id for race in earlier)} if earlier else set()
        for index, penalty in enumerate(season.penalties):
            if penalty.driver == driver.id and penalty.race not in staying:
                season.penalties[index] = penalty.model_copy(update={"team": driver.team})
        if driver.team:
            yield events.TeamBackdated(
                audience=PUBLIC, driver=Who.of(driver), team=driver.team, race=events.Round.of(season, first)
            )


def _merge(season: Season, driver: Driver, twin: Driver) -> None:
    """Each race keeps the result of whichever entry drove in it."""
    _check_not_racing(season, twin)
    for race in season.calendar:
        if not {race.marks.get(driver.id, "absent"), race.marks.get(twin.id, "absent")} & {*TOOK_NO_START}:
            raise Refusal("championship-two-people", name=driver.name, other=twin.name, round=season.number(race))
        for outcome in (race, *race.earlier):
            _move_mark(outcome, twin.id, driver.id)
        if race.teams.get(twin.id) and not race.teams.get(driver.id):
            race.teams[driver.id] = race.teams[twin.id]
        race.checked_in = [driver.id if each == twin.id else each for each in race.checked_in]
        for listed in (race.declined, race.excused):
            listed.update([driver.id] if twin.id in listed else [])
    season.penalties = [
        each.model_copy(update={"driver": driver.id}) if each.driver == twin.id else each for each in season.penalties
    ]
    driver.team, driver.setup = driver.team or twin.team, twin.setup
    driver.paid, driver.expelled = driver.paid or twin.paid, driver.expelled or twin.expelled
    season.drivers.remove(twin)


def _move_mark(outcome: Outcome, source: int, target: int) -> None:
    mark = outcome.marks.pop(source, None)
    if mark is not None and (mark not in TOOK_NO_START or outcome.marks.get(target, "absent") == "absent"):
        outcome.marks[target] = mark
        if source in outcome.tables:
            outcome.tables[target] = outcome.tables.pop(source)


def _check_not_a_substitute(season: Season, user: int | None) -> None:
    """Nobody has two cars in a race."""
    for race in season.calendar:
        for other in () if race.settled or user is None else race.substitutes.values():
            if other.user == user:
                raise Refusal("championship-is-a-substitute", name=other.name, round=season.number(race))


def _check_not_racing(season: Season, driver: Driver) -> None:
    if any(race.stage in ON_TRACK and driver.id in race.checked_in for race in season.calendar):
        raise Refusal("championship-driver-racing", name=driver.name)
