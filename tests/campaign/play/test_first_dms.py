"""What a new captain is told, and may ask."""

from tests.campaign.play.club import begin, found
from tests.simulator import buttons


async def test_the_first_dms_tell_the_game_list_the_ships_once_and_leave_no_stale_button(sim):
    war = await found(sim, nations="Spain, France")
    ana = war.person("Ana")
    await war.join(ana, "Spain")
    lines = [line for line in ana.dms[0].content.splitlines() if not line.startswith("-# ")]
    assert len(lines) == 5
    assert "Most bases" in lines[-1]
    assert "Use this fleet" in buttons(ana.dms[-1])

    await war.master.slash("campaign start")
    assert sum(message.content.count("Santísima Trinidad") for message in ana.dms) == 1
    assert [message for message in ana.dms if "Use this fleet" in buttons(message)] == []


async def test_a_question_is_answered_and_changes_no_order(sim):
    war = await begin(sim, "Spain", computers=["France"])
    before = await war.state()
    assert "most bases" in await war.Spain.dm("how do I win?")
    assert "secret orders" in await war.Spain.dm("help rules")
    assert await war.state() == before
