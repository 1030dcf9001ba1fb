"""Drivers who cannot come, and those who drive in their place."""

from collections.abc import Iterator

from rules.championship import events
from rules.championship.absences import is_in
from rules.championship.events import Round, SeasonEvent, Who
from rules.championship.season import CHECKING_IN, ON_TRACK, Driver, GrandPrix, Season, Stage, Substitute, tidy_name
from rules.events import PUBLIC
from rules.reading import fold
from rules.refusals import Refusal

_BEFORE_THE_START = (Stage.SCHEDULED, Stage.ANNOUNCED, *CHECKING_IN)


def next_race(season: Season) -> GrandPrix:
    coming = [race for race in season.calendar if race.stage in _BEFORE_THE_START]
    if not coming:
        raise Refusal("championship-no-race-to-come")
    return min(coming, key=lambda race: race.starts.timestamp() if race.starts else float("inf"))


def decline(season: Season, race: GrandPrix, driver: Driver) -> Iterator[SeasonEvent]:
    """Nobody waits for the driver, who is absent all the same unless the organiser excuses it."""
    if race.stage not in _BEFORE_THE_START:
        raise Refusal("championship-race-started", round=season.number(race))
    if not is_in(season, driver):
        raise Refusal("championship-disqualified")
    if driver.id not in race.declined:
        race.declined.add(driver.id)
        race.checked_in = [other for other in race.checked_in if other != driver.id]
        yield events.Declined(audience=PUBLIC, driver=Who.of(race.at_the_wheel(driver)), race=Round.of(season, race))


def come_after_all(season: Season, race: GrandPrix, driver: Driver) -> Iterator[SeasonEvent]:
    race.declined.remove(driver.id)
    yield events.Coming(audience=PUBLIC, driver=Who.of(race.at_the_wheel(driver)), race=Round.of(season, race))


def appoint(season: Season, race: GrandPrix, driver: Driver, substitute: Substitute) -> Iterator[SeasonEvent]:
    """Before a race, or after it for one whose result is typed in."""
    _check_not_racing(race, driver)
    if not is_in(season, driver):
        raise Refusal("championship-driver-out", name=driver.name)
    if substitute.user is None and not race.on_board and not race.settled:
        raise Refusal("championship-substitute-needs-account")
    substitute = substitute.model_copy(update={"name": tidy_name(substitute.name)})
    others: list[Driver | Substitute] = [
        *season.drivers,
        *(each for seat, each in race.substitutes.items() if seat != driver.id),
    ]
    for other in others:
        if other.user == substitute.user if substitute.user else fold(other.name) == fold(substitute.name):
            raise Refusal("championship-substitute-has-a-car", name=other.name)
    race.substitutes[driver.id] = substitute
    _vacate(race, driver)
    yield events.Substituted(
        audience=PUBLIC,
        driver=Who.of(driver),
        substitute=Who.of(race.at_the_wheel(driver)),
        race=Round.of(season, race),
        scores="driver" if substitute.scores_for_driver else "team" if race.team_of(driver) else "nobody",
    )


def cancel(season: Season, race: GrandPrix, driver: Driver) -> Iterator[SeasonEvent]:
    _check_not_racing(race, driver)
    if race.substitutes.pop(driver.id, None) is None:
        raise Refusal("championship-no-substitute", name=driver.name, round=season.number(race))
    _vacate(race, driver)
    yield events.SubstituteCancelled(audience=PUBLIC, driver=Who.of(driver), race=Round.of(season, race))


def _vacate(race: GrandPrix, driver: Driver) -> None:
    """What one person has said about coming does not hold for another."""
    race.declined.discard(driver.id)
    race.checked_in = [other for other in race.checked_in if other != driver.id]


def _check_not_racing(race: GrandPrix, driver: Driver) -> None:
    if race.stage in ON_TRACK:
        raise Refusal("championship-driver-racing", name=driver.name)
