"""The organiser's penalties. A result is stored as it was raced, so lifting one gives everything back."""

from collections.abc import Iterator
from typing import Any

from rules.championship import events
from rules.championship.events import Round, SeasonEvent, Who
from rules.championship.season import TOOK_NO_START, Driver, GrandPrix, Mark, Penalty, Season, Stage
from rules.events import PUBLIC
from rules.refusals import Refusal

MAX_PENALTIES = 200


def penalise(
    season: Season,
    driver: Driver,
    race: GrandPrix | None,
    reason: str,
    *,
    points: int = 0,
    places: int = 0,
    disqualified: bool = False,
) -> Iterator[SeasonEvent]:
    """Points come off the total, and cannot be dropped with a result. The others change one race's classification."""
    if sum(map(bool, (points, places, disqualified))) != 1:
        raise Refusal("championship-penalty-which")
    if len(season.penalties) >= MAX_PENALTIES:
        raise Refusal("championship-too-many-penalties", limit=MAX_PENALTIES)
    if not points:
        _check_classified(season, driver, race, places)
    penalty = Penalty(
        driver=driver.id,
        team=race.team_of(driver) if race else driver.team,
        race=race.id if race else None,
        points=points,
        places=places,
        disqualified=disqualified,
        reason=reason,
    )
    if penalty in season.penalties:
        raise Refusal("championship-penalty-twice", name=driver.name)
    season.penalties.append(penalty)
    yield events.Penalised(audience=PUBLIC, driver=Who.of(driver), **_facts(season, penalty), reason=reason)


def lift(season: Season, driver: Driver, race: GrandPrix | None, reason: str) -> Iterator[SeasonEvent]:
    """The driver's latest, in that race if one is given."""
    own = [each for each in season.penalties if each.driver == driver.id and (race is None or each.race == race.id)]
    if not own:
        raise Refusal("championship-no-penalty", name=driver.name, round=season.number(race) if race else 0)
    season.penalties = [each for each in season.penalties if each is not own[-1]]
    yield events.PenaltyLifted(audience=PUBLIC, driver=Who.of(driver), **_facts(season, own[-1]), reason=reason)


def classification(season: Season, race: GrandPrix) -> dict[int, Mark]:
    """The race's marks after its penalties. Those who finished behind a penalised driver move up."""
    marks = dict(race.marks)
    for penalty in on_classification(season, race):
        was = marks.get(penalty.driver, "absent")
        if was in TOOK_NO_START:
            continue
        if isinstance(was, int):
            rivals = race.by_table(marks)[race.tables.get(penalty.driver, 0)]
            places = {who: mark for who, mark in rivals.items() if isinstance(mark, int)}
            last = max(places.values())
            now = last if penalty.disqualified else min(was + penalty.places, last)
            marks |= {who: place - 1 for who, place in places.items() if was < place <= now}
            marks[penalty.driver] = now
        if penalty.disqualified:
            marks[penalty.driver] = "disqualified"
    return marks


def points_off(season: Season, driver: Driver) -> int:
    return sum(each.points for each in season.penalties if each.driver == driver.id)


def on_classification(season: Season, race: GrandPrix) -> list[Penalty]:
    """Places and disqualifications, which belong to a result as points off the total do not."""
    return [each for each in season.penalties if each.race == race.id and not each.points]


def replace_on_classification(season: Season, race: GrandPrix, new: list[Penalty]) -> None:
    old = on_classification(season, race)
    if old != new:
        season.penalties = [each for each in season.penalties if each not in old] + new


def _check_classified(season: Season, driver: Driver, race: GrandPrix | None, places: int) -> None:
    if race is None:
        raise Refusal("championship-penalty-needs-race")
    if race.stage is not Stage.HELD:
        raise Refusal("championship-no-result", round=season.number(race))
    marks = classification(season, race)
    mark, rivals = marks.get(driver.id), race.by_table(marks).get(race.tables.get(driver.id, 0), {})
    is_ahead = isinstance(mark, int) and any(isinstance(other, int) and other > mark for other in rivals.values())
    if not (is_ahead if places else isinstance(mark, int) or mark == "out"):
        raise Refusal("championship-not-classified", name=driver.name, round=season.number(race))


def _facts(season: Season, penalty: Penalty) -> dict[str, Any]:
    races = tuple(Round.of(season, race) for race in season.calendar if race.id == penalty.race)
    return {"races": races, "points": penalty.points, "places": penalty.places}
