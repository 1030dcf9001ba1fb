"""`battles:played`, through the real cogs."""

from datetime import datetime, timedelta

import pytest

from tests.campaign.play.club import begin, text_of
from tests.simulator import buttons, menus, replies, said

pytestmark = pytest.mark.usefixtures("undrawn")

ATTACK = "attack Britain: Montañés, Monarca, Bahama"


async def at_the_first_signal(sim, *nations, **options):
    war = await begin(sim, *(nations or ("Spain", "Britain")), battles="played", **options)
    await war.Spain.dm(ATTACK)
    while war.wait != (1, "battles"):
        await war.reach_the_deadline()
    return war


def chart(person):
    """The commander's message, in which the replay takes the chart's place when the battle is over."""
    pictures = ("battle.png", "replay.gif")
    return next(m for m in reversed(person.dms) if m.attachments and m.attachments[0].filename in pictures)


def is_over_for(person):
    """Nothing in their DMs still asks for a signal's orders."""
    return not any("Hull" in buttons(message) or " of 6" in message.content for message in person.dms)


def signal_due(sim):
    return [datetime.fromisoformat(due) for (due,) in sim.query("SELECT due FROM deadlines WHERE kind = 'signal'")]


async def give(person, *labels):
    for label in labels:
        await person.tap(label, chart(person))


async def test_a_battle_is_played_out_reported_and_can_be_watched_by_all_once_the_war_ends(sim):
    war = await at_the_first_signal(sim, turns=1)
    assert "no battle" in said(await war.Spain.slash("battle report"))
    await give(war.Spain, "Hold", "Hull")
    assert "Signal 1; waiting for Britain" in said(await war.master.slash("gm status"))
    await give(war.Britain, "Close", "Hull")
    while buttons(chart(war.Spain)):
        await give(war.Spain, "Same again")
        await give(war.Britain, "Same again")
    assert war.wait == (1, "ended")
    for captain in (war.Spain, war.Britain):
        assert "Victory for Spain" in chart(captain).content
        assert "Spain won by raking" in text_of(captain.dms)
        assert sum(m.attachments[0].filename == "replay.gif" for m in captain.dms if m.attachments) == 1
    offer = war.public[-1]
    (replay,) = replies(await war.person("Visitor").pick(offer, menus(offer)[0], "Turn 1: Britain against Spain"))
    assert replay.attachments[0].filename == "replay.gif"


async def test_a_signals_deadline_stops_for_a_pause_moves_with_an_extension_and_outlasts_downtime(sim):
    war = await at_the_first_signal(sim)
    began = sim.now
    assert signal_due(sim) == [began + timedelta(hours=12)]
    await give(war.Spain, "Hold", "Rigging")
    await war.master.slash("campaign pause")
    assert "paused" in chart(war.Britain).content
    assert "paused" in said(await war.Britain.tap("Hold", chart(war.Britain)))
    await sim.wait(hours=20)
    await war.master.slash("campaign resume")
    await war.master.slash("campaign extend", time="2h")
    assert signal_due(sim) == [began + timedelta(hours=34)]
    assert f"<t:{int(signal_due(sim)[0].timestamp())}:R>" in chart(war.Britain).content

    await sim.restart(hours=15)
    assert "signal 1 of 6" in chart(war.Spain).content
    await sim.wait_until(signal_due(sim)[0])
    assert "🇪🇸 Hold + rigging" in chart(war.Britain).content
    assert "signal 2 awaits your orders" in war.Britain.dms[-1].content
    await war.Britain.tap("Bring the battle here")
    assert chart(war.Britain).id == war.Britain.dms[-1].id
    assert sum("Same again" in buttons(message) for message in war.Britain.dms) == 1
    await war.finish_turn()
    assert not any("Bring the battle here" in buttons(message) for message in war.Britain.dms)
    assert (war.wait, signal_due(sim), buttons(chart(war.Spain))) == ((2, "orders"), [], {})


async def test_a_preview_changes_nothing_and_after_a_rollback_the_same_orders_meet_the_same_dice(sim):
    war = await at_the_first_signal(sim)

    async def first_signal():
        await give(war.Spain, "Close", "Hull")
        await give(war.Britain, "Close", "Hull")
        return (await war.state()).encounters[0].engagement.positions

    first, saved = await first_signal(), war.saved()
    assert "Britain" in said(await war.master.slash("gm preview"))
    assert war.saved() == saved
    question = await war.master.slash("gm rollback", turn=1, reason="Again")
    keep = next(label for label, action in buttons(question.response).items() if action.endswith("keep"))
    await war.master.tap(keep, question.response)
    assert (is_over_for(war.Spain), signal_due(sim)) == (True, [])
    while war.wait != (1, "battles"):
        await war.reach_the_deadline()
    assert await first_signal() == first


async def test_a_fleet_given_to_an_officer_in_mid_battle_is_theirs_to_order_and_the_captain_watches(sim):
    war = await at_the_first_signal(sim)
    officer = war.person("Olga")
    await war.Spain.slash("team give", member=officer.member, command="attack")
    assert buttons(chart(war.Spain)) == {}
    await give(officer, "Hold", "Hull")
    assert f"<@{officer.id}>: ✅ Hold + hull" in chart(war.Spain).content


async def test_two_battles_run_at_once_and_the_computer_takes_over_a_nation_with_no_captain(sim):
    war = await begin(sim, "Britain", "France", battles="played")
    await war.Britain.dm("attack France: Bellona\ndefend: Defence")
    await war.France.dm("attack Britain: Achille\ndefend: Fougueux")
    while war.wait != (1, "battles"):
        await war.reach_the_deadline()
    assert len(signal_due(sim)) == 2
    await give(war.Britain, "Close", "Hull")
    question = await war.master.slash("gm computer", nation="France")
    await war.master.tap(next(iter(buttons(question.response))), question.response)
    assert sorted(met.engagement.signal for met in (await war.state()).encounters) == [1, 2]
    assert is_over_for(war.France)


async def test_a_battle_waits_through_a_pause_for_the_successor_of_a_captain_who_leaves(sim):
    war = await at_the_first_signal(sim)
    await give(war.Spain, "Hold", "Hull")
    await war.master.slash("campaign pause")
    await war.Britain.tap("Leave", (await war.Britain.slash("campaign leave")).response)
    assert "signal 1 of 6" in chart(war.Spain).content

    await war.master.slash("campaign resume")  # with no successor yet, the computer commands
    assert "signal 2 of 6" in chart(war.Spain).content
    successor = war.person("Olga")
    await war.master.slash("campaign nation", nation="Britain", captain=successor.member)
    await give(war.Spain, "Same again")
    assert "signal 2 of 6" in chart(war.Spain).content
    await give(successor, "Hold", "Hull")
    assert "signal 3 of 6" in chart(war.Spain).content


async def test_the_game_master_may_overrule_a_battle_with_a_report(sim):
    war = await at_the_first_signal(sim)
    assert not is_over_for(war.Spain)
    proof = await war.master.fill(await war.master.slash("battle report"), "winner Britain\nBahama: sunk")
    await war.master.tap("Enter this report", proof.response)
    assert (is_over_for(war.Spain), signal_due(sim)) == (True, [])
    await sim.wait(hours=1)
    assert (war.wait, sim.query("SELECT 1 FROM ships WHERE name = 'Bahama'")) == ((2, "orders"), [])
