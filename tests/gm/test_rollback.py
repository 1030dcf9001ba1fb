"""Going back to the start of a turn."""

import random

from rules.campaign import nation_view
from rules.campaign.language import write_orders
from rules.campaign.ships import bundled_catalogue
from tests.campaign.play.club import begin, text_of
from tests.campaign.random_orders import random_orders
from tests.gm.game_master import confirm, gm, logged, refused
from tests.simulator import said

KEEP, AFRESH = "Go back, keeping the orders", "Go back, without the orders"
ATTACK = "attack Britain: Montañés, Monarca, Bahama"


def story(war):
    return war.sim.query("SELECT turn, kind, audience, body FROM journal ORDER BY id")


async def test_a_turn_played_again_with_its_orders_meets_the_same_dice(sim):
    war, luck = await begin(sim, "Spain", "Britain", "France", computers=["Netherlands"]), random.Random(3)
    for turn in (1, 2, 3):
        for name in luck.sample(list(war.captains), 3):
            view = nation_view(await war.state(), name)
            await war.captains[name].dm(write_orders(random_orders(view, bundled_catalogue(), luck), view, "en"))
        await war.finish_turn()
        first = await war.state(), sim.query("SELECT * FROM rolls"), [row[:3] for row in story(war)]
        await confirm(war, "rollback", KEEP, turn=turn, reason="To see")
        assert war.wait == (turn, "orders")
        await war.finish_turn()
        assert (await war.state(), sim.query("SELECT * FROM rolls"), [row[:3] for row in story(war)]) == first
    assert any("battle" in key for _, key, *_ in first[1])


async def test_going_back_two_turns_voids_all_since_but_not_the_log_or_the_settings(sim):
    war = await begin(sim, "Spain", "Britain")
    opening, told = await war.state(), story(war)
    await gm(war, "treasury", nation="Spain", points="+5", reason="A gift")
    for _ in range(2):
        await war.Spain.dm("recruit 100")
        await war.finish_turn()
    await gm(war, "settings", income=3)
    war.Britain.news()
    question = (await war.master.slash("gm rollback", turn=1, reason="Wrong fleets")).response
    assert "2 bulletins are void" in question.content
    await sim.restart()
    await war.master.tap(AFRESH, question)

    state = await war.state()
    assert (state.nations, state.turn, state.settings.income) == (opening.nations, 1, 3)
    assert [row for row in story(war) if row[1] != "settings-changed"] == told
    assert logged(war)[-3:] == ["treasury", "settings", "rollback"]
    assert "Wrong fleets" in text_of(war.public[-3:])
    assert all(words in text_of(war.Britain.dms[-5:]) for words in ("Wrong fleets", "Your orders for turn 1"))
    assert "no bulletin" in said(await war.Spain.slash("campaign history"))
    assert "A gift" not in said(await war.Spain.slash("inbox"))


async def test_orders_kept_by_one_rollback_are_not_brought_back_by_the_next(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm(f"{ATTACK}\nready")
    await confirm(war, "rollback", KEEP, turn=1, reason="Once")
    assert sim.query("SELECT target, ready FROM orders JOIN nations ON name = nation") == [("Britain", 0)]
    await war.reach_the_deadline()
    await confirm(war, "rollback", AFRESH, turn=1, reason="Twice")
    assert (war.wait, sim.query("SELECT * FROM orders")) == ((1, "orders"), [])


async def test_a_rollback_happens_once_and_only_from_the_wait_that_it_was_asked_in(sim):
    war = await begin(sim, "Spain", "Britain")
    assert "latest is turn 1" in await refused(war, "rollback", turn=2, reason="Too far")
    twin, late = [(await war.master.slash("gm rollback", turn=1, reason="Oops")).response for _ in range(2)]
    await confirm(war, "rollback", KEEP, turn=1, reason="Oops")
    assert "moved on" in said(await war.master.tap(KEEP, twin))
    await war.Spain.dm("ready")
    await war.finish_turn()
    assert "moved on" in said(await war.master.tap(KEEP, late))
    await war.master.tap("End the campaign", (await war.master.slash("campaign end")).response)
    assert "has ended" in await refused(war, "rollback", turn=1, reason="The seed is out")
    assert logged(war).count("rollback") == 1
