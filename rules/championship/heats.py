"""Who races whom. More starters than a grid holds are split into heats, each scored in full."""

from collections import Counter
from math import ceil

from rules.championship.absences import field
from rules.championship.season import GRID_PLACES, TEAM_SIZE, Driver, GrandPrix, Heat, Season
from rules.championship.standings import driver_standings


def draw_heats(season: Season, starters: list[Driver]) -> list[Heat]:
    """As even in size as can be, and dealt from the top of the standings down, to and fro.

    Team-mates share a pit, so they stay together where there is room.
    """
    ranks = {line.drivers[0].id: rank for rank, line in enumerate(driver_standings(season), 1)}
    count = ceil(len(starters) / GRID_PLACES)
    sizes = [len(starters[number::count]) for number in range(count)]
    heats: list[list[int]] = [[] for _ in sizes]
    waiting = sorted(starters, key=lambda driver: ranks[driver.id])
    while waiting:
        number = min(
            (number for number, size in enumerate(sizes) if len(heats[number]) < size),
            key=lambda number: (len(heats[number]), -sum(ranks[driver] for driver in heats[number])),
        )
        first = waiting[0]
        together = [driver for driver in waiting if driver is first or (first.team and driver.team == first.team)]
        for driver in together[: sizes[number] - len(heats[number])]:
            heats[number].append(driver.id)
            waiting.remove(driver)
    return [Heat(id=season.new_id(), drivers=drivers) for drivers in heats]


def grid(season: Season, race: GrandPrix, heat: Heat) -> list[Driver]:
    """A team's pit points take two entries. One of them may be absent, but not in another heat."""
    elsewhere = {driver for other in race.heats if other is not heat for driver in other.drivers}
    entries = Counter(driver.team for driver in season.drivers if driver.id not in elsewhere)
    in_the_pit: Counter[str | None] = Counter()
    cars = []
    for driver in (driver for driver in field(season) if driver.id in heat.drivers):
        in_the_pit[driver.team] += 1
        # A sheet or a reinstatement can give a team a third driver, for whom its pit has no room.
        has_a_team = entries[driver.team] >= TEAM_SIZE >= in_the_pit[driver.team]
        cars.append(race.at_the_wheel(driver).model_copy(update={"team": driver.team if has_a_team else None}))
    return cars


def needs_threads(race: GrandPrix) -> bool:
    """A channel holds one race at a time, and a slow race may outlast the next one's date."""
    return len(race.heats) > 1 or race.slow
