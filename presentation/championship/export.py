"""The standings as a CSV file, in the form that the results reader takes back."""

import csv
import io

from babel.numbers import get_decimal_symbol

from presentation.text import Text
from rules.championship.marks import letter, word_for
from rules.championship.penalties import classification
from rules.championship.season import TOOK_NO_START, Driver, GrandPrix, Mark, Season, Stage
from rules.championship.standings import driver_standings, team_standings
from rules.languages import conventions
from rules.sheets import as_text


def standings_csv(t: Text, season: Season) -> str:
    """With the byte-order mark and the separator by which a spreadsheet in that language opens it rightly."""
    t = t.plain
    file = io.StringIO()
    sheet = csv.writer(file, delimiter=";" if get_decimal_symbol(conventions(t.language)) == "," else ",")
    position, name, team, penalty, total, status = t("championship-sheet-headings").split(", ")
    races = [f"{number} · {race.circuit}" for number, race in enumerate(season.calendar, 1)]
    ranked = {line.drivers[0].id: line for line in driver_standings(season)}
    penalised = any(line.penalty for line in ranked.values())
    sheet.writerow([position, name, team, *races, *[penalty] * penalised, total, status])
    results = [classification(season, race) for race in season.calendar]
    for driver in [line.drivers[0] for line in ranked.values()] + [d for d in season.drivers if d.id not in ranked]:
        line = ranked.get(driver.id)
        names = as_text(driver.name), as_text(driver.team or "")
        marks = [_cell(race, driver, result) for race, result in zip(season.calendar, results, strict=True)]
        points = [*[line and (line.penalty or None)] * penalised, line and line.points]
        sheet.writerow([line and line.position, *names, *marks, *points, _status(t, driver, bool(line))])
    if teams := team_standings(season):
        sheet.writerows([[], [position, team, total]])
        sheet.writerows([line.position, as_text(line.name), line.points] for line in teams)
    return f"\ufeff{file.getvalue()}"


def _cell(race: GrandPrix, driver: Driver, result: dict[int, Mark]) -> str:
    if race.stage is not Stage.HELD:
        return ""
    mark = race.own_mark(driver, result)
    if race.tables and mark is not None and mark not in TOOK_NO_START:
        return f"{letter(race.tables.get(driver.id, 0))}{' ' * isinstance(mark, str)}{word_for(mark)}"
    # With no starter, empty cells would read as a race not yet held.
    return "" if mark == "absent" and any(race.by_table(result).values()) else word_for(mark)


def _status(t: Text, driver: Driver, ranked: bool) -> str:
    if not ranked:
        return t("championship-status-expelled" if driver.expelled else "championship-status-disqualified")
    return t("championship-status-reinstated") if driver.pardoned else ""
