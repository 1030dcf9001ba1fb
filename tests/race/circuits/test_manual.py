import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

from rules.race.circuits import bundled, bundled_names, lap_length
from tests.race.circuits.example import HARBOUR, MANUAL, RIVERSIDE
from tests.race.play.test_command_line import run


@pytest.mark.parametrize(("name", "text"), [("harbour", HARBOUR), ("riverside", RIVERSIDE)], ids=["counted", "drawn"])
def test_an_example_prints_what_the_manual_shows_and_draws_its_board(name, text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(f"{name}.toml").write_text(text, encoding="utf-8")
    shown = re.search(rf"python bot.py (check circuit {name}.+?)\n```\n```text\n(.+?)```", MANUAL, re.DOTALL)
    assert run(*shlex.split(shown[1])).output == shown[2]
    assert Image.open(f"{name}.png").width > 800


def test_the_table_gives_each_bundled_circuits_figures():
    for track in map(bundled, bundled_names()):
        stops, rain = sum(corner.stops for corner in track.corners), 5 * track.weather.count("rain")
        assert f"| {track.name} | {lap_length(track)} | {len(track.corners)} | {stops} | {rain}% |" in MANUAL
