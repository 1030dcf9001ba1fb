"""Slash commands typed whole, read against the commands that the real bot registers."""

import asyncio
import re
from dataclasses import replace
from pathlib import Path

import pytest

from demo.command_line import CommandLine
from demo.session import ANA, BEN, MARTA
from rules.refusals import Refusal
from tests.demo.visitor import visiting

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def line(tmp_path_factory):
    async def register():
        async with visiting(tmp_path_factory.mktemp("demo")) as visitor:
            chat = visitor.session.chat
            return CommandLine(chat, chat.member(MARTA), chat.add_channel("games"), visitor.session.t)

    return asyncio.run(register())


def refusal(line, text, files=()):
    with pytest.raises(Refusal) as refused:
        line.read(text, files)
    return line.t.refusal(refused.value)


@pytest.mark.parametrize(
    ("text", "command", "values"),
    [
        ("/gear 4", "gear", {"gear": 4}),
        ("/GEAR   gear: 4", "gear", {"gear": 4}),
        ("/move B", "move", {"destination": "B"}),
        ("/race new laps:1 circuit:Marazul", "race new", {"circuit": "Marazul", "laps": 1}),
        (
            "/race  new Marazul pace:Slow stopwatch:no",
            "race new",
            {"circuit": "Marazul", "pace": "slow", "stopwatch": False},
        ),
        ("/race setup 6 3", "race setup", {"tyres": 6, "brakes": 3}),
        ("/race autopilot full", "race autopilot", {"mode": "full"}),
        (
            "/race dispute see the rule: he cut the corner",
            "race dispute",
            {"reason": "see the rule: he cut the corner"},
        ),
        ("/rules naval campaign", "rules", {"topic": "naval campaign"}),
        (
            "/campaign new schedule:daily at 21:00 income:0,5",
            "campaign new",
            {"schedule": "daily at 21:00", "income": 0.5},
        ),
        ('/championship move "Gran Vía" 3 May 18:00', "championship move", {"race": "Gran Vía", "date": "3 May 18:00"}),
        ("/race dispute reason:@ben cut in", "race dispute", {"reason": f"<@{BEN}> cut in"}),
    ],
)
def test_a_command_is_read_as_it_was_meant(line, text, command, values):
    found, given = line.read(text)
    assert (found.name, given) == (command, values)


def test_a_choice_that_is_left_out_is_asked_for_with_its_answers(line):
    assert "hard, soft and wet" in refusal(line, "/race tyres")


def test_a_member_and_a_file_are_given_as_themselves(line):
    assert line.read("/campaign nation Spain captain:@Ben")[1] == {"nation": "Spain", "captain": line.chat.member(BEN)}
    file = line.chat.add_file("battle.txt", b"")
    assert line.read("/battle report", [file])[1] == {"file": file}
    assert refusal(line, "/gear 4", [file]) == "/gear takes no file. Remove it."


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("/gaer 4", "There is no /gaer. Try /gear."),
        ("/race strat", "There is no /race strat. Try /race start."),
        ("/standings", "Try /championship standings."),
        ("/race", "/race goes on with one of these: new, join"),
        ("/", "Try /help."),
        ("/gear", "Give a value for “gear”"),
        ("/gear four", "“gear” takes a whole number, not “four”."),
        ("/gear 4 5", "/gear has no place for “5”."),
        ("/help me", "It takes no options."),
        ("/race new circuit:Marazul lap:1", "/race new has no option “lap”. Try laps:"),
        ("/race new laps:1 laps:2", "“laps” is there twice."),
        ("/race new laps:9", "“laps” is at most 3."),
        ("/race new laps:", "Give a value for “laps”"),
        ("/race new pace:fast", "The choices are live and slow."),
        ("/campaign nation Spain captain:Zoe", "The choices are @Ana, @Ben, @Cleo and @Marta."),
        ("/circuit add", "Attach a file"),
    ],
)
def test_a_mistyped_command_says_what_is_wrong(line, text, said):
    assert said in refusal(line, text)


@pytest.mark.parametrize(("text", "meant"), [("/reglas", "/rules"), ("/marcha 2", "/gear")])
def test_a_command_typed_in_spanish_points_to_its_own_name(line, text, meant):
    assert f"Try {meant}." in refusal(replace(line, member=replace(line.member, locale="es-ES")), text)


def test_what_discord_would_not_offer_is_refused_with_the_reason(line):
    in_dms, as_ana = replace(line, channel=line.chat.dms_of(MARTA)), replace(line, member=line.chat.member(ANA))
    assert refusal(in_dms, "/gear 4") == line.t.refusal(Refusal("only-in-a-server"))
    assert refusal(as_ana, "/forget") == line.t.refusal(Refusal("only-admins"))


def test_every_command_that_the_docs_give_with_a_value_can_be_typed(line):
    pages = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")))
    examples = re.findall(r"`(/[a-z]+ [^`\[\]…<|]*(?:\d|:[^` ]))`", pages)
    assert "/gear 4" in examples
    for example in examples:
        assert line.read(example)[1], example
