"""Signing up, and forming teams of two."""

from collections.abc import Iterator
from itertools import count

from rules.championship import events
from rules.championship.absences import field
from rules.championship.events import SeasonEvent, Who
from rules.championship.season import MAX_DRIVERS, MAX_NAME, ON_TRACK, TEAM_SIZE, Driver, Season, tidy_name
from rules.events import PUBLIC
from rules.race.car import Wear
from rules.race.lobby import check_setup
from rules.reading import fold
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
        name = tidy_name(name[: MAX_NAME - 3] if fold(name) else "?")
        free = next(each for n in count(1) if not season.find(each := name if n == 1 else f"{name} {n}"))
        driver = add_driver(season, free, user)
        yield events.Entered(audience=PUBLIC, driver=Who.of(driver))
    if team is not None:
        yield from join_team(season, driver, team)


def register(
    season: Season,
    name: str,
    *,
    user: int | None = None,
    team: str | None = None,
    paid: bool | None = None,
    new_name: str | None = None,
) -> Iterator[SeasonEvent]:
    """The organiser enters a driver at any time, or changes an entry."""
    driver = season.find(name)
    owner = next((other for other in season.drivers if user is not None and other.user == user), None)
    if owner is not None and owner is not driver:
        raise Refusal("championship-already-entered", name=owner.name)
    if driver is None:
        driver = add_driver(season, name, user)
        yield events.Entered(audience=PUBLIC, driver=Who.of(driver))
    if user is not None and user != driver.user:
        _check_not_racing(season, driver)
        driver.user = user
    if new_name is not None:
        if season.find(new_name) not in (None, driver):
            raise Refusal("championship-already-entered", name=new_name)
        driver.name = tidy_name(new_name)
    if paid is not None:
        driver.paid = paid
    if team == "-":
        driver.team = None
    elif team is not None:
        yield from join_team(season, driver, team)


def add_driver(season: Season, name: str, user: int | None = None) -> Driver:
    if len(season.drivers) >= MAX_DRIVERS:
        raise Refusal("championship-full", limit=MAX_DRIVERS)
    season.drivers.append(Driver(id=season.new_id(), name=tidy_name(name), user=user))
    return season.drivers[-1]


def leave(season: Season, driver: Driver) -> Iterator[SeasonEvent]:
    """Only before a first result: after that, leaving would be a way round disqualification."""
    _check_not_racing(season, driver)
    if driver.expelled or any(race.marks.get(driver.id) not in (None, "excused") for race in season.held()):
        raise Refusal("championship-has-results", name=driver.name)
    season.drivers.remove(driver)
    for race in season.calendar:
        race.marks.pop(driver.id, None)
    yield events.Left(audience=PUBLIC, driver=Who.of(driver))


def set_up(driver: Driver, wear: Wear) -> None:
    check_setup(wear)
    driver.setup = wear


def join_team(season: Season, driver: Driver, typed: str) -> Iterator[SeasonEvent]:
    if not season.regulations.teams:
        raise Refusal("championship-no-teams")
    team = team_called(season, typed)
    mates = [other.name for other in field(season) if other.team == team and other is not driver]
    if len(mates) >= TEAM_SIZE:
        raise Refusal("championship-team-full", team=team, drivers=mates)
    if driver.team != team:
        driver.team = team
        yield events.JoinedTeam(audience=PUBLIC, driver=Who.of(driver), team=team)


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


def _check_not_racing(season: Season, driver: Driver) -> None:
    if any(race.stage in ON_TRACK and driver.id in race.checked_in for race in season.calendar):
        raise Refusal("championship-driver-racing", name=driver.name)
