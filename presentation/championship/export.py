"""The standings as a CSV file, in the form that the results reader takes back."""

import csv
import io

from babel.numbers import get_decimal_symbol

from presentation.text import Text
from rules.championship.marks import word_for
from rules.championship.season import Driver, GrandPrix, Season, Stage
from rules.championship.standings import driver_standings
from rules.languages import conventions
from rules.sheets import as_text


def standings_csv(t: Text, season: Season) -> str:
    """With the byte-order mark and the separator by which a spreadsheet in that language opens it rightly."""
    t = t.plain
    file = io.StringIO()
    sheet = csv.writer(file, delimiter=";" if get_decimal_symbol(conventions(t.language)) == "," else ",")
    position, name, team, total, status = t("championship-sheet-headings").split(", ")
    races = [f"{number} · {race.circuit}" for number, race in enumerate(season.calendar, 1)]
    sheet.writerow([position, name, team, *races, total, status])
    ranked = {line.drivers[0].id: line for line in driver_standings(season)}
    drivers = [line.drivers[0] for line in ranked.values()] + [d for d in season.drivers if d.id not in ranked]
    for driver in drivers:
        line = ranked.get(driver.id)
        names = as_text(driver.name), as_text(driver.team or "")
        marks = [_cell(race, driver) for race in season.calendar]
        sheet.writerow([line and line.position, *names, *marks, line and line.points, _status(t, driver, bool(line))])
    return f"\ufeff{file.getvalue()}"


def _cell(race: GrandPrix, driver: Driver) -> str:
    if race.stage is not Stage.HELD:
        return ""
    mark = race.marks.get(driver.id)
    # With no starter, empty cells would read as a race not yet held.
    anyone_started = any(other not in ("absent", "excused") for other in race.marks.values())
    return "" if mark == "absent" and anyone_started else word_for(mark)


def _status(t: Text, driver: Driver, ranked: bool) -> str:
    if not ranked:
        return t("championship-status-expelled" if driver.expelled else "championship-status-disqualified")
    return t("championship-status-reinstated") if driver.pardoned else ""
