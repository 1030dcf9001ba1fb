"""A game master who also plays. tests/secrecy shows that nothing else gets through to them."""

from tests.campaign.play.club import begin, text_of
from tests.gm.game_master import gm, nation, refused, suggested


async def playing_for_britain(sim):
    marta = sim.member("Marta")
    return await begin(sim, "Spain", "Britain", master=marta, members={"Britain": marta})


async def test_an_edit_of_a_rival_gets_one_answer_whatever_comes_of_it(sim):
    war = await playing_for_britain(sim)
    edit = {"nation": "Spain", "reason": "Misreported", "hull": 777}
    assert await gm(war, "ship", ship="Diana", **edit) == await gm(war, "ship", ship="Rayo", **edit)
    made, failed = war.public[-2:]
    assert made.content == failed.content
    assert "a ship of Spain. Reason: “Misreported”" in made.content
    assert all(words in text_of(war.Spain.dms) for words in ("→ 777", "Spain has no ship “Rayo”"))
    heard = text_of([*war.public, *war.master.dms]) + await gm(war, "log")
    assert not any(secret in heard for secret in ("→ 777", "Diana"))
    assert "should be points" in await refused(war, "treasury", nation="Spain", reason="Slip", points="lots")


async def test_their_own_nation_is_in_sight_but_editing_it_is_announced_too(sim):
    war = await playing_for_britain(sim)
    assert await suggested(war.master, "ship", "ship", nation="Spain") == {}
    assert "#1 Bellona (74)" in await suggested(war.master, "ship", "ship", nation="Britain")
    assert "→ 99" in await gm(war, "treasury", nation="Britain", points="99", reason="A windfall")
    assert (await nation(war, "Britain")).treasury == 99
    assert "bases of Britain. Reason: “A windfall”" in war.public[-1].content
    assert "A windfall" in text_of(war.Spain.news())


async def test_what_was_done_before_going_blind_stays_hidden_until_the_fog_lifts_for_everyone(sim):
    war = await begin(sim, "Spain", "Britain")
    await gm(war, "treasury", nation="Spain", points="77.7", reason="Secret subsidy")
    await gm(war, "settings", blind=True)
    assert "blind" in war.public[-1].content
    assert "subsidy" not in await gm(war, "log")
    for command in ("preview", "export"):
        assert "stays hidden" in await refused(war, command)
    await war.master.tap("End the campaign", (await war.master.slash("campaign end")).response)
    assert "→ 77.7" in (await war.Britain.slash("gm log")).response.content
