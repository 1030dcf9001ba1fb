"""`simulate campaign`."""

import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot import create_bot
from cli.main import command_line


def simulate(*options):
    return CliRunner().invoke(command_line(create_bot), ["simulate", "campaign", *options])


def test_json_is_all_that_is_printed_and_a_seed_gives_the_same_war():
    one, again, other = (json.loads(simulate("--turns", "2", "--seed", seed, "--json").output) for seed in "112")
    assert set(one) == {"turns", "events", "standings"}
    assert [set(turn) for turn in one["turns"]] == [{"bulletin", "seconds"}] * 2
    assert one["turns"][1]["bulletin"].startswith("📰 The Naval Gazette, No. 2")
    assert (one["events"]["bulletin"], one["events"]["accounts-closed"]) == (2, 8)
    scores = [(each["bases"], each["ships"], each["treasury"]) for each in one["standings"]]
    assert (scores, one["standings"][0]["place"]) == (sorted(scores, reverse=True), 1)
    assert {each["nation"] for each in one["standings"]} == {"Spain", "Britain", "France", "Netherlands"}
    assert one["events"] == again["events"] != other["events"]


def test_out_holds_each_turns_bulletin_reports_and_chart_and_then_the_chronicle(tmp_path):
    folder = tmp_path / "new" / "war"
    result = simulate("--nations", "España, holanda", "--turns", "1", "--out", str(folder), "--language", "es")
    assert "Entran en guerra" in result.output
    assert "Se firma la paz" in result.output
    assert {file.name for file in folder.iterdir()} == {
        "turn-01-bulletin.txt",
        "turn-01-spain.txt",
        "turn-01-netherlands.txt",
        "turn-01-war.png",
        "cronica.txt",
        "fuerzas.png",
    }
    assert (folder / "turn-01-spain.txt").read_text(encoding="utf-8").startswith("España · informe del turno 1")
    with Image.open(folder / "turn-01-war.png") as chart:
        assert chart.format == "PNG"


@pytest.mark.parametrize("nations", ["1", "9", "-3", "2.5", "", "Spain", "Spain,España"])
def test_too_few_or_too_many_nations_are_refused_with_the_way_out(nations):
    result = simulate(f"--nations={nations}")
    assert result.exit_code == 1
    assert "from 2 to 8 nations" in result.output


def test_a_misspelt_nation_gets_a_suggestion():
    assert "Did you mean France?" in simulate("--nations", "Spain,Frnce").output


def test_a_folder_that_cannot_be_made_is_refused_before_playing(tmp_path):
    (tmp_path / "taken").touch()
    result = simulate("--out", str(tmp_path / "taken"))
    assert result.exit_code == 1
    assert "taken" in result.output
    assert "Gazette" not in result.output
