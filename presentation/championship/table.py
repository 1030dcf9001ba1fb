"""The standings as text that fits a phone held upright."""

from presentation.tables import WIDTH, block, row, width
from presentation.text import DOT, Markup, Text, join, small_print
from rules.championship.absences import disqualification, field, is_in, missed
from rules.championship.season import Season
from rules.championship.standings import Score, Standing, driver_standings, team_standings, tie_breaks

_MOST_PENALTIES = 12
_ROOM_FOR_A_NAME = 14
_SYMBOLS = {"out": "X", "disqualified": "D", "absent": "A", "excused": "-", None: "-"}


def standings(t: Text, season: Season) -> Markup:
    drivers, teams = driver_standings(season), team_standings(season)
    if not drivers or not season.held():
        return join([heading(t, season), t("championship-no-results"), *excluded(t, season)])
    by_race = _by_race(t, drivers)
    notes = [legend(t, drivers) if by_race else Markup(), *tie_notes(t, drivers), *penalty_notes(t, season)]
    parts = [heading(t, season), by_race or totals(drivers), *map(small_print, notes)]
    if teams:
        parts += [t("championship-teams"), totals(teams)]
        parts += map(small_print, tie_notes(t, teams))
    return join([*parts, *excluded(t, season)])


def totals(table: list[Standing]) -> Markup:
    return block(map(_total, table))


def wide(table: list[Standing]) -> list[str]:
    """For a terminal, a line each: position, name, a driver's points in each race, and the total."""
    room = max((width(line.name) for line in table), default=0)
    lines = []
    for line in table:
        name = line.name + " " * (room - width(line.name))
        races = "".join(_cell(score).rjust(5) for score in line.scores) if line.name == line.drivers[0].name else ""
        lines.append(f"{line.position:2}  {name}{races} {line.points:4}")
    return lines


def heading(t: Text, season: Season) -> Markup:
    return t("championship-standings", name=season.name, progress=progress(t, season))


def progress(t: Text, season: Season) -> Markup:
    return t("championship-progress", held=len(season.held()), races=season.length, best=season.results_that_count or 0)


def penalty_notes(t: Text, season: Season) -> list[Markup]:
    """The latest ones."""
    drivers = {driver.id: driver.name for driver in field(season)}
    held = {race.id for race in season.held()}
    rounds = {race.id: season.number(race) for race in season.calendar}
    return [
        t(
            "championship-penalty-note",
            name=drivers[penalty.driver],
            points=penalty.points,
            places=penalty.places,
            round=rounds.get(penalty.race or 0, 0),
        )
        for penalty in season.penalties
        if penalty.driver in drivers and (penalty.points or penalty.race in held)
    ][-_MOST_PENALTIES:]


def tie_notes(t: Text, table: list[Standing]) -> list[Markup]:
    scoring = [line for line in table if line.points]
    return [
        t("championship-tie-shared", ahead=tie.ahead, behind=tie.behind)
        if tie.place is None
        else t(
            "championship-tie-broken",
            ahead=tie.ahead,
            behind=tie.behind,
            place=tie.place,
            more=tie.counts[0],
            fewer=tie.counts[1],
        )
        for tie in tie_breaks(scoring)
    ]


def excluded(t: Text, season: Season) -> list[Markup]:
    return [
        t(
            "championship-excluded",
            name=driver.name,
            cause="expelled" if driver.expelled else disqualification(season, driver) or "",
            first=season.regulations.first_absences or 0,
            absences=len(missed(season, driver)),
        )
        for driver in season.drivers
        if not is_in(season, driver)
    ]


def legend(t: Text, table: list[Standing]) -> Markup:
    cells = {_cell(score).strip() for line in table for score in line.scores}
    used = {"dropped": any(cell.startswith("(") for cell in cells)}
    used |= {mark: symbol in cells for mark, symbol in _SYMBOLS.items() if mark}
    return join([t(f"championship-legend-{key}") for key, shown in used.items() if shown], DOT)


def _cell(score: Score) -> str:
    if not isinstance(score.mark, int):
        return f"{_SYMBOLS[score.mark]} "
    return f"{score.points} " if score.counted else f"({score.points})"


def _by_race(t: Text, table: list[Standing]) -> Markup | None:
    """With each race's points before the total. None once they would crowd out the names: the chart has them."""
    heads = [f"{t('championship-round-letter')}{score.round} " for score in table[0].scores]
    cells = [heads, *([_cell(score) for score in line.scores] for line in table)]
    points = [t("championship-points-heading"), *(str(line.points) for line in table)]
    room = max(len(cell) + cell.startswith("(") for own in cells for cell in own)
    head, *figures = (
        "".join(cell.rjust(room) for cell in own) + total.rjust(1 + max(map(len, points)))
        for own, total in zip(cells, points, strict=True)
    )
    names = [f"{line.position}. {line.name}" for line in table]
    if min(max(map(width, names)), _ROOM_FOR_A_NAME) + 2 + len(head) > WIDTH:
        return None
    return block([head.rjust(WIDTH), *(row(name, own, "·") for name, own in zip(names, figures, strict=True))])


def _total(line: Standing) -> str:
    return row(f"{line.position}. {line.name}", str(line.points), "·")
