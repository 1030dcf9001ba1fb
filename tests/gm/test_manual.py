"""The examples of docs/game-master.md, typed at the bot."""

import json
import re
from pathlib import Path

from cogs.gm import GameMaster
from tests.campaign.play.club import begin
from tests.gm.game_master import gm
from tests.gm.test_export import exported

MANUAL = (Path(__file__).parents[2] / "docs" / "game-master.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^/gm (\S+) (.*)$", MANUAL, re.MULTILINE)


async def test_the_manuals_examples_work_and_it_names_all_that_is_exported(sim):
    war = await begin(sim, "Spain", "Britain")
    assert len(EXAMPLES) > 5
    for name, typed in EXAMPLES:
        kinds = {option.name: option.type.name for option in GameMaster.gm.get_command(name).parameters}
        options = dict(re.findall(r"([a-z_]+):(.*?)(?= [a-z_]+:|$)", typed))
        options = {option: int(value) if kinds[option] == "integer" else value for option, value in options.items()}
        assert (await gm(war, name, **options))[0] in "✅⏪", typed

    book, data = await exported(war.master)
    assert [title for title in book.sheetnames if f"| {title} |" not in MANUAL] == []
    assert [key for key in json.loads(data) if f"`{key}`" not in MANUAL] == []


def test_the_manual_has_every_command_and_all_that_can_be_edited_of_a_ship():
    assert [command.name for command in GameMaster.gm.commands if f"`/gm {command.name}`" not in MANUAL] == []
    assert [option.name for option in GameMaster.ship.parameters[3:] if f"`{option.name}`" not in MANUAL] == []
