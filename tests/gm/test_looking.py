"""What the turn waits for, a nation's papers, and previews."""

from tests.campaign.play.club import begin, found
from tests.gm.game_master import gm, refused
from tests.simulator import buttons, said

ATTACK = "attack Britain: Montañés, Monarca, Bahama"


async def test_the_game_master_sees_whom_each_wait_is_for(sim):
    war = await begin(sim, "Spain", "Britain", "France", computers=["Netherlands"], battles="reported")
    await war.Spain.dm(ATTACK)
    await war.France.dm("ready")
    shown = await gm(war, "status")
    for line in ("Spain: orders in, not ready", "Britain: nothing sent", "France: ready", "Netherlands: the computer"):
        assert line in shown

    await war.reach_the_deadline()
    await war.Spain.dm("ready")
    shown = await gm(war, "status")
    assert "Spain, 3 ships: ✅ decided" in shown
    assert "Britain, 3 ships: ⏳ in council" in shown

    await war.reach_the_deadline()
    assert "No report yet" in await gm(war, "status")
    await war.Spain.dm("winner Spain\nBellona: sunk")
    await war.Spain.tap("Enter this report")
    assert "waiting for Britain to confirm" in await gm(war, "status")


async def test_before_the_start_it_waits_for_fleets(sim):
    war = await found(sim, nations="Spain, Britain")
    await war.join(war.person("Ana"), "Spain")
    status = (await war.master.slash("gm status")).response
    assert "Spain: no fleet yet" in status.content
    assert list(buttons(status)) == ["🇪🇸 Spain", "🇬🇧 Britain", "Log"]
    assert "Spain" in said(await war.master.tap("🇪🇸 Spain", status))
    assert "hasn't started" in await refused(war, "preview")


async def test_a_nation_is_seen_with_its_orders_and_its_past_reports_even_from_a_dm(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm(f"{ATTACK}\nspy Britain 0.25")
    shown = said(await war.master.user.slash("gm look", nation="españa"))
    assert all(words in shown for words in ("#4 Santa Ana (112)", "0.25"))
    await war.reach_the_deadline()
    assert "attack Britain: Montañés, Monarca, Bahama" in await gm(war, "look", nation="Spain")
    await war.finish_turn()
    assert "Bellona" in await gm(war, "look", nation="Spain", turn=1)
    assert "latest is turn 2" in await refused(war, "look", nation="Spain", turn=3)


async def test_a_preview_saves_nothing_and_meets_the_dice_that_the_turn_will(sim):
    war = await begin(sim, "Spain", "Britain", computers=["France"])
    await war.Spain.dm(f"{ATTACK}\nscouts: Bahama")
    preview = await refused(war, "preview")
    assert "Orders of Spain" in preview
    assert await gm(war, "preview") == preview
    assert not any(captain.news() for captain in war.captains.values())

    await war.finish_turn()
    bulletin = next(message.content for message in war.public if message.attachments)
    assert "British base" in bulletin
    assert all(line in preview for line in bulletin.splitlines())
    for name, own in (await war.state()).nations.items():
        assert f"{name}: {len(own.navy.ships)} ship" in preview
        assert f"{sum(ship.crew for ship in own.navy.ships.values()):,} sailors" in preview


async def test_previewing_the_last_turn_does_not_end_the_war_or_show_the_seed(sim):
    war = await begin(sim, "Spain", "Britain", turns=1)
    assert "seed-1" not in await refused(war, "preview")
