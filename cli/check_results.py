"""`check results`: the standings that a club's spreadsheet gives."""

from pathlib import Path
from typing import Annotated

import typer

from cli.terminal import LanguageOption, read_file, report, speaking
from presentation.championship import import_preview, table
from rules.championship import CLUB, Regulations, Season, driver_standings, read_results, team_standings
from rules.championship.importing import crowded, take_sheet
from rules.championship.planning import read_points
from rules.championship.sheet_layout import Holds
from rules.languages import DEFAULT_LANGUAGE
from rules.sheets import MAX_BYTES


def check_results(
    file: Annotated[Path, typer.Argument(help="A results sheet, as CSV or xlsx.")],
    best: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Count only each driver's best N results.")
    ] = None,
    disqualify: Annotated[bool, typer.Option(help="For missing the first three races, or any four.")] = True,
    teams: Annotated[bool, typer.Option("--teams", help="Rank the teams instead of the drivers.")] = False,
    points: Annotated[str | None, typer.Option(metavar="TABLE", help="The points, such as 25,18,15.")] = None,
    cells: Annotated[Holds | None, typer.Option(help="What the races' cells are, if the sheet leaves doubt.")] = None,
    language: LanguageOption = DEFAULT_LANGUAGE,
) -> None:
    """Print the standings of a results sheet, or every fault in it."""
    with speaking(language) as t:
        changes: dict[str, object] = {"best": best} | ({"points": read_points(points)} if points else {})
        regulations = (CLUB if disqualify else Regulations()).model_copy(update=changes)
        season = Season(name=file.stem, organiser=0, regulations=regulations)
        sheet = read_results(read_file(file, MAX_BYTES), season, cells)
        report(t, sheet.problems)
        list(take_sheet(season, sheet))
        ranked = team_standings(season) if teams else driver_standings(season)
        for line in [*table.wide(ranked), *([] if teams else table.excluded(t, season))]:
            typer.echo(line)
        # Standard output holds a line a driver and nothing else, for whatever reads it next.
        notes = [table.progress(t, season), table.legend(t, [] if teams else ranked), *table.tie_notes(t, ranked)]
        notes += [import_preview.skipped(t, sheet), *import_preview.warnings(t, sheet)]
        if too_large := crowded(season):
            notes.append(t("championship-sheet-read-crowded", crowded=too_large))
        typer.echo("\n".join(filter(None, notes)), err=True)
