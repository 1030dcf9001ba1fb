"""The standings as text that fits a phone held upright."""

from presentation.tables import WIDTH, block, row, width
from presentation.text import DOT, Markup, Text, join, small_print
from rules.championship.absences import disqualification, field, is_in, missed
from rules.championship.season import Season
from rules.championship.standings import Score, Standing, driver_standings, team_standings, tie_breaks

_MOST_PENALTIES = 12
_SYMBOLS = {"out": "X", "disqualified": "D", "absent": "A", "excused": "-", None: "-"}


def standings(t: Text, season: Season) -> Markup:
    drivers, teams = driver_standings(season), team_standings(season)
    if not drivers or not season.held():
        return join([heading(t, season), t("championship-no-results"), *excluded(t, season)])
    room = max(4, len(f"({season.regulations.points[0]})"))
    rounds = _in_columns([f"{t('championship-round-letter')}{score.round} " for score in drivers[0].scores], room)
    rows = [text for line in drivers for text in (_total(line), *_in_columns([_cell(s) for s in line.scores], room))]
    notes = [legend(t, drivers), *tie_notes(t, drivers), *penalty_notes(t, season)]
    parts = [heading(t, season), block([*rounds, *rows]), *map(small_print, notes)]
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


def _in_columns(cells: list[str], room: int) -> list[str]:
    each = WIDTH // room
    return ["".join(cell.rjust(room) for cell in cells[start : start + each]) for start in range(0, len(cells), each)]


def _total(line: Standing) -> str:
    return row(f"{line.position}. {line.name}", str(line.points), "·")
