"""Captains and game masters replaced."""

from tests.campaign.play.club import begin, text_of
from tests.gm.game_master import confirm, gm, logged, refused
from tests.simulator import buttons, said


async def test_a_successor_inherits_the_orders_and_the_captain_loses_everything_at_once(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Britain.dm("ready")
    await war.Spain.dm("spy Britain 0.25")
    heir = war.person("Heir")
    await confirm(war, "replace-captain", "Replace", nation="Spain", successor=heir.member)
    assert war.wait == (1, "orders")
    assert "0.25" in text_of(heir.dms)
    assert all(person.member.mention in text_of(war.public[-2:]) for person in (heir, war.Spain))
    assert "aren't a captain" in said(await war.Spain.tap("Edit"))
    assert "aren't a captain" in said(await war.Spain.slash("fleet"))
    assert "aren't a captain" in await war.Spain.dm("cancel spy Britain")
    assert logged(war)[-2:] == ["commission", "discharge"]


async def test_one_of_several_captains_is_picked_by_number_and_the_last_leaves_it_to_the_computer(sim):
    war = await begin(sim, "Spain", "Britain")
    mate = war.person("Mate")
    await war.master.slash("campaign nation", nation="Spain", captain=mate.member)
    stale = (await war.master.slash("gm remove-captain", nation="Spain")).response
    assert list(buttons(stale)) == ["Remove no. 1", "Remove no. 2"]
    assert "already a captain" in await refused(war, "replace-captain", nation="Spain", successor=war.Britain.member)
    await confirm(war, "remove-captain", "Remove no. 2", nation="Spain")
    assert "no longer a captain" in said(await war.master.tap("Remove no. 2", stale))
    await confirm(war, "computer", "Give it to the computer", nation="Spain")
    assert "the computer plays it" in await refused(war, "remove-captain", nation="Spain")
    assert sim.query("SELECT nation FROM captains") == [("Britain",)]


async def test_an_administrator_sees_nothing_until_publicly_appointed(sim):
    war = await begin(sim, "Spain", "Britain")
    admin = war.person("Admin", admin=True)
    assert "Only the game master" in said(await admin.slash("gm look", nation="Spain"))
    await admin.slash("gm appoint", member=admin.member)
    for heard in (war.public[-1].content, text_of(war.Spain.news())):
        assert f"made {admin.member.mention} the game master" in heard
    assert admin.member.mention in war.lobby.content
    assert "You are now the game master" in text_of(admin.dms)
    assert "Montañés" in said(await admin.slash("gm look", nation="Spain"))
    assert "Only the game master" in await gm(war, "look", nation="Spain")


async def test_a_captain_appointed_is_blind_and_only_an_administrator_can_end_that(sim):
    war = await begin(sim, "Spain", "Britain")
    assert "can only be a blind" in await refused(war, "appoint", member=war.Spain.member, blind=False)
    await gm(war, "appoint", member=war.Spain.member)
    assert "blind" in war.public[-1].content
    assert "stays hidden" in said(await war.Spain.slash("gm look", nation="Britain"))
    assert "can't end blind mode" in said(await war.Spain.slash("gm settings", blind=False))
    assert "can't end blind" in said(await war.Spain.slash("gm appoint", member=war.master.member, blind=False))
    await war.person("Admin", admin=True).slash("gm appoint", member=war.master.member, blind=False)
    assert "sees every nation's secrets" in war.public[-1].content
    assert "Bellona" in await gm(war, "look", nation="Britain")
