"""The racer's manual says what the bot does."""

import re
from pathlib import Path

from cogs.circuit import Circuits
from cogs.race import Races
from rules.race import Tyre
from tests.race.play.player import prompt
from tests.race.play.scenes import arrange, car, gear_dice
from tests.race.play.test_command_line import run
from tests.simulator import said

MANUAL = (Path(__file__).parents[3] / "docs" / "racing.md").read_text(encoding="utf-8")
PROMPT, CHARGE, SHELL = re.findall(r"```\w*\n(.*?)\n```", MANUAL, re.DOTALL)


def as_shown(text):
    return text.replace("**", "").replace("-# ", "").replace("Corner 0", "El Molino")


def test_it_names_every_command_and_option_of_a_new_race_and_no_others():
    commands = {command.qualified_name for group in (Races.race, Circuits.circuit) for command in group.commands}
    assert set(re.findall(r"`/((?:race|circuit) \w+)", MANUAL)) == commands
    options = [option.name for option in Races.race.get_command("new").parameters]
    assert re.findall(r"^\| `(\w+)` \|", MANUAL, re.MULTILINE) == options


async def test_its_prompt_is_a_real_one(sim, ana, bea):
    await arrange(sim, [ana, bea], car(36, tyres=2, brakes=1), car(10))
    assert as_shown(prompt(sim).content.replace(ana.mention, "@Ana")).startswith(PROMPT)


async def test_its_charge_is_a_real_one(sim, ana, bea):
    await arrange(sim, [ana, bea], car(39, brakes=0, tyres_on=Tyre.SOFT), car(10))
    with gear_dice(7):
        await ana.slash(sim.channel, "gear", gear=3)
    assert CHARGE in as_shown(said(await ana.slash(sim.channel, "move", destination="A")))


def test_its_simulation_runs():
    assert "wins!" in run(*SHELL.split()[2:]).output
