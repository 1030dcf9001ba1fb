"""The examples of docs/campaign.md, sent to the bot."""

import re
from pathlib import Path

from cogs.campaign import Campaigns
from cogs.campaign_captains import Captains
from cogs.campaign_letters import Letters
from cogs.campaign_team import Team
from rules.campaign import nation_view
from rules.campaign.language import read_orders
from rules.campaign.language.letters import split_letters
from rules.campaign.ships import bundled_catalogue
from tests.campaign.play.club import begin, found

DOCS = Path(__file__).parents[3] / "docs"
MANUAL = (DOCS / "campaign.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"```(\w+)\n(.*?)```", MANUAL, re.DOTALL))


async def test_the_manuals_examples_play_a_turn(sim):
    war = await begin(sim, "Spain", "France", "Britain", battles="reported", fleets={"Spain": EXAMPLES["fleet"]})
    view, catalogue = nation_view(await war.state(), "Spain"), bundled_catalogue()
    assert len(view.nation.navy.ships) == EXAMPLES["fleet"].count("buy")

    in_tables = re.findall(r"\| `([a-z][^`_]*)` \|", MANUAL.partition("## Battles that")[0])
    letters = [line for line in in_tables if split_letters(line, view.rivals)[0]]
    assert len(letters) == 4
    in_tables = [line for line in in_tables if line not in letters]
    faults = {
        line: [problem.reason.rule for problem in read_orders(line, view, catalogue).problems] for line in in_tables
    }
    not_yet = ("order-nothing-damaged", "troops-no-fleet", "troops-no-invasion", "fleet-no-sortie", "fleet-no-relief")
    assert len(faults) > 10
    assert {line: rules for line, rules in faults.items() if set(rules) - set(not_yet)} == {}

    assert "❌" not in await war.Spain.dm(EXAMPLES["orders"])
    await war.reach_the_deadline()
    assert "❌" not in await war.Spain.dm(EXAMPLES["answers"])
    await war.reach_the_deadline()
    await war.Spain.dm(EXAMPLES["report"])
    await war.Spain.tap("Enter this report")
    await war.France.tap("Confirm")
    assert sim.query("SELECT nation, hull FROM ships WHERE name = 'Redoutable'") == [("Spain", 900)]


async def test_the_first_steps_orders_are_accepted(sim):
    war = await found(sim, nations="Spain, France")
    ana = war.person("Ana")
    await war.join(ana, "Spain")
    await ana.tap("Use this fleet")
    await war.master.tap("Start", war.lobby)
    receipt = await ana.dm(" ".join(re.search(r"such as \*(attack.*?)\*", MANUAL, re.DOTALL)[1].split()))
    assert ("❌" in receipt, "**Defence** · 3 ships" in receipt, "Recruit 500" in receipt) == (False, True, True)


def test_the_manuals_have_every_command_and_every_option_of_a_new_campaign():
    both = MANUAL + (DOCS / "game-master.md").read_text(encoding="utf-8")
    commands = [
        command
        for cog in (Campaigns, Captains, Letters, Team)
        for top in cog.__cog_app_commands__
        for command in getattr(top, "commands", [top])
    ]
    assert [command.qualified_name for command in commands if f"`/{command.qualified_name}`" not in both] == []
    assert [option.name for option in Campaigns.new.parameters if f"| `{option.name}` |" not in both] == []
