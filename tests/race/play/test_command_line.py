"""`simulate race`, `circuits` and `check circuit`."""

import json

from typer.testing import CliRunner

import bot
from cli.main import command_line
from tests.race.circuits.dat_files import Board
from tests.race.play.test_own_circuits import VENDIMIA

SHORT = ("simulate", "race", "--circuit", "vendimia", "--cars", "3", "--laps", "1", "--seed", "7")


def run(*arguments):
    return CliRunner().invoke(command_line(bot.create_bot), list(map(str, arguments)))


def test_json_is_all_that_is_printed_and_a_seed_repeats_its_race():
    first, second = (json.loads(run(*SHORT, "--json").output) for _ in range(2))
    assert list(first) == ["circuit", "car_turns", "seconds", "classification"]
    assert first["circuit"] == "vendimia"
    assert first["classification"] == second["classification"]
    assert [list(row) for row in first["classification"]] == [["driver", "position", "points", "turns"]] * 3
    assert [(row["position"], row["points"]) for row in first["classification"]] == [(1, 10), (2, 8), (3, 6)]
    assert first["car_turns"] == sum(row["turns"] for row in first["classification"])


def test_the_commentary_is_plain_text_and_the_pictures_go_to_a_folder(tmp_path):
    output = run(*SHORT, "--out", tmp_path / "new", "--language", "es").output
    assert "gana la carrera" in output
    assert not any(mark in output for mark in ("**", "-#", "`"))
    assert {"round-01.png", "lap-chart.png", "replay.gif"} <= {path.name for path in (tmp_path / "new").iterdir()}


def test_an_unknown_circuit_gets_one_line_with_the_known_ones():
    result = run("simulate", "race", "--circuit", "monza")
    assert result.exit_code == 1
    assert "valdeluz" in result.output


def test_checking_a_circuit_prints_what_was_understood_or_each_problem(tmp_path):
    file = tmp_path / "mine.toml"
    assert run("check", "circuit", file).exit_code == 1
    file.write_text(VENDIMIA, encoding="utf-8")
    assert "El Lagar" in run("check", "circuit", file).output
    file.write_text('name = "Mine"\nlanes = 9\n', encoding="utf-8")
    result = run("check", "circuit", file)
    assert result.exit_code == 1
    assert "Line 2" in result.output


def test_a_race_is_simulated_on_a_board_file(tmp_path):
    (file := tmp_path / "harbour.dat").write_text(Board().text())
    result = run("simulate", "race", "--circuit", file, "--cars", "2", "--laps", "1", "--seed", "7", "--json")
    assert [row["position"] for row in json.loads(result.output)["classification"]] == [1, 2]
