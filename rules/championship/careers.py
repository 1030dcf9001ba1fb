"""What a member has done in a club's seasons and races."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.championship.penalties import classification
from rules.championship.season import TOOK_NO_START, Mark, Season
from rules.championship.standings import driver_standings, leaders, team_standings
from rules.race.events import Finished, LapCompleted, RaceEvent, RoundBegan

_PODIUM = 3


@dataclass
class Tally:
    starts: int = 0
    wins: int = 0
    podiums: int = 0

    def add(self, mark: Mark) -> None:
        self.starts += mark not in TOOK_NO_START
        self.wins += mark == 1
        self.podiums += isinstance(mark, int) and mark <= _PODIUM


@dataclass
class Career:
    user: int
    grands_prix: Tally = field(default_factory=Tally)
    other_races: Tally = field(default_factory=Tally)
    titles: list[str] = field(default_factory=list)
    team_titles: list[str] = field(default_factory=list)
    standings: list[tuple[str, int, int]] = field(default_factory=list)
    """Each season under way, with the member's position and points."""
    best_laps: dict[str, int] = field(default_factory=dict)
    """In turns, by circuit."""

    def add_season(self, season: Season) -> None:
        """A race driven as a substitute counts for whoever drove it."""
        for race in season.held():
            marks = classification(season, race)
            for driver in season.drivers:
                if race.at_the_wheel(driver).user == self.user:
                    self.grands_prix.add(marks.get(driver.id, "absent"))
        if season.over:
            for titles, table in ((self.titles, driver_standings(season)), (self.team_titles, team_standings(season))):
                if any(driver.user == self.user for line in leaders(table) for driver in line.drivers):
                    titles.append(season.name)
        elif season.held():
            own = (line for line in driver_standings(season) if line.drivers[0].user == self.user)
            self.standings += [(season.name, line.position, line.points) for line in own]

    def add_laps(self, circuit: str, car: int, events: Iterable[RaceEvent]) -> None:
        round_ = began = 0
        for event in events:
            if isinstance(event, RoundBegan):
                round_ = event.round
            elif isinstance(event, LapCompleted | Finished) and event.car == car:
                self.best_laps[circuit] = min(round_ - began, self.best_laps.get(circuit, round_))
                began = round_
