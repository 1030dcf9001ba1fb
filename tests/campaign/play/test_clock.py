"""Deadlines, reminders, pauses, and what the public may know of a wait."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from rules.calendar import read_schedule
from services.campaign.clock import orders_due
from tests.campaign.play.club import begin, found, text_of
from tests.simulator import START, said, simulate


async def test_a_weekly_deadline_keeps_its_hour_when_the_clocks_change(tmp_path):
    async with simulate(tmp_path / "club.db", start=datetime(2026, 3, 18, tzinfo=UTC)) as sim:
        await sim.member("Admin", admin=True).slash(sim.channel, "settings", timezone="Europe/Madrid")
        war = await begin(sim, "Spain", "Britain", schedule="domingo 22:00")
        assert war.deadline == datetime(2026, 3, 22, 21, tzinfo=UTC)
        await war.Spain.dm("defend: rest")
        await war.reach_the_deadline()
        assert war.deadline == datetime(2026, 3, 29, 20, tzinfo=UTC)


def test_a_turn_that_opens_just_before_the_scheduled_hour_waits_for_the_next():
    sundays, sunday = read_schedule("sun 22:00", ZoneInfo("UTC")), datetime(2026, 1, 4, 22, tzinfo=UTC)
    assert orders_due(sundays, sunday - timedelta(hours=1)) == sunday + timedelta(days=7)
    assert orders_due(sundays, sunday - timedelta(hours=25)) == sunday


async def test_only_those_who_have_sent_nothing_are_reminded_and_the_public_cannot_tell_who(sim):
    war = await begin(sim, "Spain", "Britain", "France")
    visitor = war.person("Visitor")
    before = said(await visitor.slash("campaign status"))
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama")
    public = len(war.public)
    await sim.wait(hours=47)
    assert ["no orders" in text_of(captain.news()) for captain in war.captains.values()] == [False, True, True]
    assert (said(await visitor.slash("campaign status")), len(war.public)) == (before, public)

    await war.reach_the_deadline()
    status = said(await visitor.slash("campaign status"))
    assert "resolving" in status
    assert not any(nation in status for nation in war.captains)
    assert "aren't a captain" in said(await visitor.slash("campaign nudge"))
    await war.France.slash("campaign nudge")
    assert [user.id for user in war.public[-1].mentions] == [captain.id for captain in war.captains.values()]
    assert "less than an hour ago" in said(await war.master.slash("campaign nudge"))
    assert "are closed" in await war.France.dm("defend: rest")

    await war.Britain.tap("Stay in port")
    await sim.wait(hours=11)
    assert ["still sitting" in text_of(captain.news()) for captain in war.captains.values()] == [True, False, False]


async def test_when_no_captain_sends_orders_the_turn_is_played_once_and_the_campaign_pauses(sim):
    war = await begin(sim, "Spain", "Britain")
    await sim.wait(days=30)
    assert (war.wait, war.deadline) == ((2, "orders"), None)
    assert "I paused it" in text_of(war.master.news())
    await war.Britain.slash("campaign resume")
    assert war.deadline == sim.now + timedelta(hours=48)


async def test_the_game_master_pauses_resumes_extends_and_closes_in_public(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Britain.dm("defend: rest\nready")
    await sim.wait(hours=8)
    await war.master.slash("campaign pause")
    assert "paused" in await war.Spain.dm("defend: rest\nready")
    assert "paused" in said(await war.Spain.tap("Ready"))
    assert "Only the game master" in said(await war.Spain.slash("campaign resume"))
    await sim.wait(days=10)
    assert (war.wait, len(sim.query("SELECT * FROM orders"))) == ((1, "orders"), 2)
    await war.master.slash("campaign resume")
    assert war.deadline == START + timedelta(days=12)
    await war.master.slash("campaign extend", time="12h")
    assert war.deadline == START + timedelta(days=12, hours=12)
    assert "Give a later time" in said(await war.master.slash("campaign extend", time="12 January 10:00"))
    await war.master.slash("campaign extend", time="20 January 22:00")
    assert war.deadline == datetime(2026, 1, 20, 22, tzinfo=UTC)

    first, second = [(await war.master.slash("campaign close")).response for _ in range(2)]
    await war.master.tap("Close now", first)
    saved = war.saved()
    assert "moved on" in said(await war.master.tap("Close now", second))
    assert "moved on" in said(await war.Spain.tap("Ready"))
    assert (war.wait, war.saved()) == ((2, "orders"), saved)
    announced = text_of(war.public)
    assert all(f"<@{war.master.id}> {deed}" in announced for deed in ("paused", "resumed", "moved", "closed"))


async def test_a_lobby_closes_after_thirty_days_in_which_nothing_happens(sim):
    war = await found(sim)
    await sim.wait(days=20)
    await war.master.slash("campaign nation", nation="Spain", captain=sim.member("Ana"))
    await sim.wait(days=29)
    assert war.wait[1] == "setup"
    await sim.wait(days=1)
    assert war.wait[1] == "ended"
    assert any("30 days" in message.content for message in war.public)
