from datetime import UTC, datetime

from tests.campaign.play.club import begin


async def test_a_council_and_its_reminder_wait_for_the_morning(sim):
    await sim.member("Admin", admin=True).slash(sim.channel, "settings", timezone="UTC", quiet="23:00-08:00")
    await sim.wait_until(datetime(2026, 1, 1, 22, tzinfo=UTC))
    war = await begin(sim, "Spain", "Britain", council_time="4h")
    await war.Britain.dm("defend: rest\nready")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama\nready")
    # One hour that night and three the next morning, with the reminder when a quarter is left.
    due = {kind: datetime.fromisoformat(due) for kind, due in sim.query("SELECT kind, due FROM deadlines")}
    assert due == {"remind": datetime(2026, 1, 2, 10, tzinfo=UTC), "close": datetime(2026, 1, 2, 11, tzinfo=UTC)}
