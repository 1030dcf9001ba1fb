"""docs/guia.md: its examples, sent to the bot, and the buttons and commands that it names."""

import re
from pathlib import Path

from rules.campaign import nation_view
from rules.campaign.language import read_orders
from rules.campaign.ships import bundled_catalogue
from tests.campaign.play.club import begin

ROOT = Path(__file__).parents[3]
GUIDE = (ROOT / "docs" / "guia.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"```(\w+)\n(.*?)```", GUIDE, re.DOTALL))


async def test_the_guides_examples_play_a_turn_in_spanish(sim):
    fleets = {"Spain": EXAMPLES["flota"]}
    war = await begin(sim, "Spain", "France", "Britain", battles="reported", locale="es-ES", fleets=fleets)
    view = nation_view(await war.state(), "Spain")
    assert len(view.nation.navy.ships) == EXAMPLES["flota"].count("comprar")

    in_the_table = re.findall(r"\| `([a-z][^`]*)` \|", GUIDE)
    faults = {
        problem.reason.rule
        for line in in_the_table
        for problem in read_orders(line, view, bundled_catalogue()).problems
    }
    not_yet = {
        "order-nothing-damaged",
        "troops-no-fleet",
        "fleet-no-sortie",
        "fleet-no-relief",
        "order-nothing-to-cancel",
    }
    assert len(in_the_table) > 5
    assert faults <= not_yet

    assert "❌" not in await war.Spain.dm(EXAMPLES["órdenes"])
    await war.reach_the_deadline()
    assert "❌" not in await war.Spain.dm(EXAMPLES["respuestas"])
    await war.reach_the_deadline()
    await war.Spain.fill(await war.Spain.tap("Dar el parte"), EXAMPLES["parte"], in_dm=True)
    await war.Spain.tap("Entregar este parte")
    await war.France.tap("Confirmar")
    assert sim.query("SELECT nation, hull FROM ships WHERE name = 'Redoutable'") == [("Spain", 900)]


def test_every_name_in_bold_is_a_buttons():
    catalogues = (ROOT / "locales" / "es").rglob("*.ftl")
    spanish = "\n".join(path.read_text(encoding="utf-8") for path in catalogues)
    messages = re.findall(
        r"^(?:[\w-]*button[\w-]*|menu-(?:add|remove|veterans|cancel)) = (.*(?:\n .*)*)", spanish, re.MULTILINE
    )
    labels = {line.rpartition("] ")[2] for message in messages for line in message.splitlines()}
    named = set(re.findall(r"\*\*(.+?)\*\*", GUIDE))
    assert len(named) > 10
    assert named - labels == set()


async def test_every_command_that_it_names_exists(sim):
    named = set(re.findall(r"`/([a-z]+(?: [a-z]+\b(?!:))?)", GUIDE))
    assert len(named) > 10
    assert named - {command.qualified_name for command in sim.bot.tree.walk_commands()} == set()
