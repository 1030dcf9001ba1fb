"""What a captain reads after sending orders, in a chat and on the command line."""

import pytest
from typer.testing import CliRunner

import bot
from cli.main import command_line
from presentation.campaign.receipt import MOST_PROBLEMS, orders_receipt
from presentation.text import Text
from rules.campaign.ships.catalogue_sheet import BUNDLED
from tests.campaign.language.builders import CATALOGUE, Captain

FLEET = "nación España\ncomprar Montañés, Monarca, Bahama: 74e/1\ncomprar Diana: 34e/1\n"


def receipt(text, language="en", captain=None):
    captain = captain or Captain()
    return orders_receipt(captain.view, CATALOGUE, Text(language), captain.read(text))


def test_a_receipt_has_the_fleets_the_cost_the_slots_and_the_ships_left_at_home():
    """Hull 300/2000, rigging 860/2000, 50 men 0.2, 1,000 soldiers 1 and spies 0.2."""
    text = receipt(
        "attack France: Montañés, Monarca, Diana\nscouts: Diana\ndefend: Neptuno, Bahama\n"
        "repair Bahama: hull, rigging, +50\nrecruit 1,000\nspy Britain 0.2"
    )
    assert "**Attack on France** · 3 ships\nMontañés (74), Monarca (74), Diana (34)\n- Scouts: Diana (34)" in text
    assert "**In the metropolis**: Santa Ana (112), San Juan Nepomuceno (70)," in text
    assert "Cost **1.98** · Treasury left **8.02** · Wages to come 2" in text
    assert "0/3 serious, 1/5 light or medium" in text


def test_problems_come_first_and_an_empty_base_is_warned_of():
    text = receipt("reclutar 1.500\ndefensa: Monarka", "es")
    assert text.startswith("**❌ No aceptado**\n- Línea 2: No tienes ningún barco «Monarka». ¿Querías decir Monarca?")
    assert "Reclutar 1.500" in text
    assert Text("es")("refusal-warning-base-empty") in text


def test_a_pasted_novel_gets_a_short_answer():
    text = receipt("\n".join(f"chapter {number}" for number in range(200)))
    assert text.count("Line ") == MOST_PROBLEMS
    assert "And 180 more." in text


def test_what_a_captain_typed_stays_text():
    text = receipt("build @everyone [x](y): 34e/1\nplayer Diana: <@1>\n<@&2> 1")
    assert "@everyone" not in text
    assert "\\[x]" in text
    assert "<@1>" not in text
    assert "<@&2>" not in text


def test_namesakes_are_shown_with_their_numbers():
    assert "#4 Neptuno (80), #14 Neptuno (74)" in receipt("defend: #4, #14", captain=Captain(("Neptuno", "74e/1")))


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(arguments, encoding="utf-8", **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding=encoding)
        result = CliRunner().invoke(command_line(bot.create_bot), ["check", *arguments.split()], catch_exceptions=False)
        return result.exit_code, result.output

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_check_fleet_prices_a_fleet(check, encoding):
    code, output = check("fleet f", encoding, f=FLEET)
    assert code == 0
    assert "Montañés: 74e/1 · 5.64" in output
    assert "Cost 18.98 · Treasury left 81.02" in output


def test_check_orders_prints_the_receipt_of_turn_one(check):
    code, output = check("orders o --fleet f", f=FLEET, o="atacar Suecia: Monarca, Diana\nespiar Rusia 0,2\nlisto")
    assert code == 0
    assert "Attack on Sweden" in output
    assert "Treasury left 80.82" in output


@pytest.mark.parametrize(
    ("arguments", "files", "told"),
    [
        ("fleet f", {"f": FLEET + "buy Rayo: 74e/1"}, "Line 4: You already have 3 ships"),
        ("fleet f", {"f": "ready"}, "no ships"),
        ("orders o --fleet f", {"f": FLEET, "o": "defend: rest\nrecruit 90,000"}, "Line 2: "),
        ("orders o --fleet f", {"f": FLEET + "buy Rayo", "o": "ready"}, "f has problems:\nLine 4: "),
        ("orders o --fleet f", {"f": FLEET, "o": "x" * 60_000}, "over the limit of 50 kB"),
        ("orders missing --fleet f", {"f": FLEET}, "missing"),
        ("ships s", {"s": "a,b\n1,2"}, "No row has the headings"),
    ],
)
def test_a_check_names_each_problem_and_exits_with_one(check, arguments, files, told):
    code, output = check(arguments, **files)
    assert code == 1
    assert told in output


def test_another_catalogue_can_be_checked_and_used(check):
    ships = BUNDLED.read_text(encoding="utf-8").replace("Spain,", "Venice,")
    assert check("ships s", s=ships)[1].startswith("Venice")
    code, output = check("orders o --fleet f --ships s", f="nation Venice\nbuy Leone: 74e/1", o="defend: Leone")
    assert (code, output.splitlines()[0]) == (0, "Venice · orders for turn 1")
