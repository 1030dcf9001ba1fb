"""The championship table: the best results count, and a tie goes to the most wins, then seconds, and so on."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from rules.championship.absences import field
from rules.championship.penalties import classification, points_off
from rules.championship.season import MAX_DRIVERS, Driver, Mark, Season


@dataclass(frozen=True)
class Score:
    round: int
    mark: Mark | None
    points: int
    counted: bool


@dataclass(frozen=True)
class Standing:
    position: int
    name: str
    points: int
    drivers: tuple[Driver, ...]
    """One driver, or a team's."""
    scores: tuple[Score, ...]
    """Of every race held, for each of the drivers."""
    penalty: int = 0
    """The points that have been taken off."""


@dataclass(frozen=True)
class TieBreak:
    ahead: str
    behind: str
    place: int | None
    """The finishing position of which `ahead` has more. None if nothing separates them."""
    counts: tuple[int, int] = (0, 0)


def driver_standings(season: Season) -> list[Standing]:
    """The disqualified are left out, and nobody inherits their places."""
    results = [(season.number(race), race, classification(season, race)) for race in season.held()]
    return _ranked(
        [
            _unranked(
                driver.name,
                [driver],
                _scores(season, {number: race.own_mark(driver, marks) for number, race, marks in results}),
                points_off(season, driver),
            )
            for driver in field(season)
        ]
    )


def team_standings(season: Season) -> list[Standing]:
    """A result, a substitute's too, stays with its team, so a driver's best are counted for each team apart."""
    results = {season.number(race): classification(season, race) for race in season.held()}
    drivers: dict[str, list[Driver]] = {}
    scores: dict[str, list[Score]] = {}
    for driver in field(season):
        teams = {number: season.calendar[number - 1].team_of(driver) for number in results}
        for team in filter(None, dict.fromkeys([driver.team, *teams.values()])):
            own = {number: marks.get(driver.id) if teams[number] == team else None for number, marks in results.items()}
            drivers.setdefault(team, []).append(driver)
            scores.setdefault(team, []).extend(_scores(season, own))
    table = []
    for team, members in drivers.items():
        ids = {driver.id for driver in members}
        penalty = sum(each.points for each in season.penalties if each.team == team and each.driver in ids)
        table.append(_unranked(team, members, scores[team], penalty))
    return _ranked(table)


def tie_breaks(table: list[Standing]) -> list[TieBreak]:
    """How each pair of neighbours who are level on points was put in order."""
    found = []
    for ahead, behind in pairwise(table):
        if ahead.points == behind.points:
            counts = enumerate(zip(_places(ahead.scores), _places(behind.scores), strict=True), 1)
            place, decisive = next(((n, pair) for n, pair in counts if pair[0] != pair[1]), (None, (0, 0)))
            found.append(TieBreak(ahead.name, behind.name, place, decisive))
    return found


def leaders(table: list[Standing]) -> list[Standing]:
    return [line for line in table if line.position == 1 and line.points > 0]


def _scores(season: Season, marks: dict[int, Mark | None]) -> list[Score]:
    points = {number: season.regulations.points_for(mark) for number, mark in marks.items()}
    counted = sorted(marks, key=lambda number: (-points[number], number))[: season.regulations.best]
    return [Score(number, marks[number], points[number], number in counted) for number in sorted(marks)]


def _unranked(name: str, drivers: list[Driver], scores: list[Score], penalty: int) -> Standing:
    points = sum(score.points for score in scores if score.counted) - penalty
    return Standing(0, name, points, tuple(drivers), tuple(scores), penalty)


def _ranked(table: list[Standing]) -> list[Standing]:
    merits = [(line.points, *_places(line.scores)) for line in table]
    positions = [1 + sum(other > merit for other in merits) for merit in merits]
    ranked = [replace(line, position=position) for line, position in zip(table, positions, strict=True)]
    return sorted(ranked, key=lambda line: line.position)


def _places(own: tuple[Score, ...]) -> tuple[int, ...]:
    """How many wins, second places, third places and so on. Dropped results count here too."""
    times = Counter(score.mark for score in own)
    return tuple(times[place] for place in range(1, MAX_DRIVERS + 1))
