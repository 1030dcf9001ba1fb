import re
import shlex
from pathlib import Path

from PIL import Image

from rules.race.circuits import bundled, bundled_names, lap_length
from tests.race.circuits.example import MANUAL, RIVERSIDE
from tests.race.play.test_command_line import run


def test_the_example_prints_what_the_manual_shows_and_draws_its_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("riverside.toml").write_text(RIVERSIDE, encoding="utf-8")
    command, output = re.search(r"python bot.py (.+?)\n```\n```text\n(.+?)```", MANUAL, re.DOTALL).groups()
    assert run(*shlex.split(command)).output == output
    assert Image.open("riverside.png").width > 800


def test_the_table_gives_each_bundled_circuits_figures():
    for track in map(bundled, bundled_names()):
        stops, rain = sum(corner.stops for corner in track.corners), 5 * track.weather.count("rain")
        assert f"| {track.name} | {lap_length(track)} | {len(track.corners)} | {stops} | {rain}% |" in MANUAL
