"""The examples in docs/championships.md."""

import re
from pathlib import Path

from typer.testing import CliRunner

from bot import create_bot
from cli.main import command_line
from cogs.championship import Championships
from rules.championship.calendar_text import read_calendar
from rules.race.circuits import bundled_names
from tests.championship.seasons import NOW, Table

PAGE = (Path(__file__).parents[2] / "docs" / "championships.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL))


def test_the_calendar_is_understood():
    races, problems = read_calendar(EXAMPLES["calendar"], Table().season, bundled_names(), NOW, day_first=False)
    assert problems == []
    assert [(race.laps, race.qualifying, race.on_board) for race in races] == [
        (2, False, False),
        (3, True, False),
        (2, True, False),
        (2, False, True),
    ]


def test_the_result_is_understood():
    table = Table("Ana", "Ben", "Cy", "Di")
    table.enter(1, EXAMPLES["order"])
    assert list(table.season.calendar[0].marks.values()) == [1, "out", 1, "disqualified", 2]


def test_the_sheet_gives_the_standings_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("results.csv").write_text(EXAMPLES["csv"], encoding="utf-8")
    command, _, shown = EXAMPLES["console"].partition("\n")
    assert CliRunner().invoke(command_line(create_bot), command.removeprefix("$ python bot.py")).stdout == shown


def test_the_page_names_every_command_and_no_other():
    commands = {command.name for command in Championships.championship.commands}
    assert set(re.findall(r"`/championship (\w+)", PAGE)) == commands
