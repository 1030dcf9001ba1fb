"""Changing the server's time zone while games are running."""

from storage import games
from tests.campaign.play.club import begin
from tests.championship.club import run, season_of, stamp
from tests.simulator import said


async def test_running_games_keep_their_hours_in_a_new_zone(sim):
    admin = sim.member("Olga", admin=True)
    war = await begin(sim, "Spain", "Britain", schedule="daily 22:00")
    await season_of(sim, "Valdeluz, 10 Jan\nMarazul, 11 Jul 19:30", "Ana", "Ben")
    reply = said(await admin.slash(sim.channel, "settings", timezone="Madrid"))
    assert "**Cup 2026**: the races to come keep their hour" in reply
    assert f"every day at 22:00, in the new zone. The deadline already given stands: {stamp('01-01 22:00')}" in reply
    calendar = await run(sim, admin, "calendar")
    assert (stamp("01-10 17:00") in calendar, stamp("07-11 17:30") in calendar) == (True, True)
    await war.Spain.dm("recruit 500")
    await sim.wait(hours=23)
    assert stamp("01-02 21:00") in said(await admin.slash(sim.channel, "campaign status"))


async def test_a_stopped_season_is_said_not_to_follow(sim):
    await season_of(sim, "Valdeluz, 10 Jan\nMarazul, 11 Jul", "Ana", "Ben")
    async with sim.bot.app.transaction() as tx:
        (game,) = await games.unfinished(tx.sql)
        await games.halt(tx.sql, game.id, "crash", tx.now)
    reply = said(await sim.member("Olga", admin=True).slash(sim.channel, "settings", timezone="Madrid"))
    assert "**Cup 2026** is stopped, so its races have not moved" in reply
