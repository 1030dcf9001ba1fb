"""The championship table: the best results count, and a tie goes to the most wins, then seconds, and so on."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from rules.championship.absences import field
from rules.championship.season import MAX_DRIVERS, Driver, Mark, Season
from rules.race.finish import POINTS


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


@dataclass(frozen=True)
class TieBreak:
    ahead: str
    behind: str
    place: int | None
    """The finishing position of which `ahead` has more. None if nothing separates them."""
    counts: tuple[int, int] = (0, 0)


def points(mark: Mark | None) -> int:
    return POINTS[mark - 1] if isinstance(mark, int) and mark <= len(POINTS) else 0


def scores(season: Season, driver: Driver) -> tuple[Score, ...]:
    marks = {season.number(race): race.marks.get(driver.id) for race in season.held()}
    best_first = sorted(marks, key=lambda number: (-points(marks[number]), number))
    counted = best_first[: season.regulations.best]
    return tuple(Score(number, marks[number], points(marks[number]), number in counted) for number in sorted(marks))


def driver_standings(season: Season) -> list[Standing]:
    """The disqualified are left out, and nobody inherits their places."""
    return _ranked(season, {driver.name: [driver] for driver in field(season)})


def team_standings(season: Season) -> list[Standing]:
    teams: dict[str, list[Driver]] = {}
    for driver in field(season):
        if driver.team:
            teams.setdefault(driver.team, []).append(driver)
    return _ranked(season, teams)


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
    return [line for line in table if line.position == 1 and line.points]


def _ranked(season: Season, entrants: dict[str, list[Driver]]) -> list[Standing]:
    scored = {
        name: tuple(s for driver in drivers for s in scores(season, driver)) for name, drivers in entrants.items()
    }
    merit = {name: (sum(s.points for s in own if s.counted), *_places(own)) for name, own in scored.items()}
    table = []
    for name in sorted(merit, key=merit.__getitem__, reverse=True):
        position = 1 + sum(other > merit[name] for other in merit.values())
        table.append(Standing(position, name, merit[name][0], tuple(entrants[name]), scored[name]))
    return table


def _places(own: tuple[Score, ...]) -> tuple[int, ...]:
    """How many wins, second places, third places and so on. Dropped results count here too."""
    times = Counter(score.mark for score in own)
    return tuple(times[place] for place in range(1, MAX_DRIVERS + 1))
