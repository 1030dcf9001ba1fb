"""`/battle new`, through the real cogs."""

import pytest

from tests.campaign.play.club import Person
from tests.simulator import buttons, menus, replies, said

pytestmark = pytest.mark.usefixtures("undrawn")


def people(sim, *names):
    return [Person(sim, sim.member(name)) for name in names]


async def between(sim, host, *others, **options):
    """The host has Spain; each of the others is a member and their side."""
    await host.slash("battle new", against="members", **options)
    for person, side in others:
        await person.tap(side, sim.public()[-1])
    await host.tap("Begin", sim.public()[-1])


async def test_against_the_computer_it_is_one_message_in_the_channel_and_two_taps_a_signal(sim):
    ana, ben = people(sim, "Ana", "Ben")
    await ana.slash("battle new")
    assert "no part in it" in said(await ben.tap("Hold", sim.public()[0]))
    assert not {"Board", "Withdraw…", "Same again"} & set(buttons(sim.public()[0]))
    for signal in range(1, 7):
        (message,) = sim.public()
        assert f"signal {signal} of 6" in message.content
        await ana.tap("Hull", message)
        await ana.tap("Close", sim.public()[0])
        if not buttons(sim.public()[0]):
            break
    ended, replay = sim.public()
    assert (buttons(ended), replay.attachments[0].filename, ana.dms) == ({}, "replay.gif", [])
    assert "Victory for" in ended.content or "A draw" in ended.content
    await ben.tap("Fight again", replay)
    await ben.tap("Hold", sim.public()[-1])
    assert "Hold · fire order to come" in sim.public()[-1].content


async def test_teammates_share_out_the_divisions_and_see_each_others_choices(sim):
    ana, ben, cleo = people(sim, "Ana", "Ben", "Cleo")
    await between(sim, ana, (ben, "🇪🇸 Spain"), (cleo, "🇬🇧 Britain"), fleets="fleets")
    await ana.pick(ana.dms[0], menus(ana.dms[0])[0], "Rear")
    await ana.tap("Hold")
    await ana.tap("Rigging")
    await ben.tap("Break the line")
    assert f"**Rear** <@{ana.id}>: ✅ Hold + rigging" in ben.dms[0].content
    assert "**Van**: none yet" in ana.dms[0].content
    assert f"**Centre** <@{ben.id}>: Break the line" in ana.dms[0].content
    assert "✅" not in cleo.dms[0].content + sim.public()[0].content

    await sim.wait(minutes=5)
    assert "🇪🇸 Close + hull / Break the line + hull / Hold + rigging" in cleo.dms[0].content
    assert "signal 2 of 6" in sim.public()[0].content
    assert [len(person.dms) for person in (ana, ben, cleo)] == [1, 1, 1]
    await ana.tap("Same again")
    assert ana.dms[0].content.count("✅") == 2


async def test_a_commander_who_takes_no_dms_plays_in_the_channel_and_a_late_tap_orders_nothing(sim):
    ana, ben = people(sim, "Ana", "Ben")
    await between(sim, ana, (ben, "🇬🇧 Britain"), fleets="frigates")
    (own,) = replies(await ben.tap("Give my orders here", sim.public()[0]))
    await ben.tap("Hold", own)
    assert "Hold · fire order to come" in ben.dms[0].content
    await sim.wait(minutes=5)
    assert "came after the signal" in said(await ben.tap("Rigging", own))
    assert "none yet" in ben.dms[0].content


async def test_by_post_a_new_signal_rings_and_a_restart_loses_neither_orders_nor_time(sim):
    ana, ben = people(sim, "Ana", "Ben")
    await between(sim, ana, (ben, "🇬🇧 Britain"), fleets="frigates", pace="slow")
    await ana.tap("Hold")
    await ana.tap("Rigging")
    await sim.restart(hours=13)
    await ben.tap("Close")
    await ben.tap("Hull")
    assert "🇪🇸 Hold + rigging" in ben.dms[0].content
    await ana.tap("Same again")
    await sim.wait(hours=1)
    await ben.tap("Same again")
    assert "signal 3 awaits your orders" in ana.dms[-1].content
    assert len(ben.dms) == 1


async def test_handing_over_is_confirmed_and_an_abandoned_battle_or_lobby_ends_by_itself(sim):
    ana, ben = people(sim, "Ana", "Ben")
    await ana.slash("battle new", fleets="frigates")
    await ana.tap("Computer…", sim.public()[0])
    await ana.tap("Fight on", sim.public()[0])
    assert "signal 1 of 6" in sim.public()[0].content
    await ben.slash("battle new", against="members")
    await ben.tap("🇪🇸 Spain", sim.public()[1])
    assert "take a side first" in said(await ben.tap("Begin", sim.public()[1]))
    await sim.wait(days=1)
    assert "never began" in sim.public()[1].content
    assert sim.query("SELECT count(*) FROM games WHERE finished_at IS NULL") == [(0,)]
