"""Rules and schedules changed between turns."""

from datetime import UTC, datetime

from tests.campaign.play.club import begin, found, text_of
from tests.gm.game_master import gm, refused


async def test_a_new_schedule_is_announced_and_starts_with_the_next_turn(sim):
    await sim.member("Admin", admin=True).slash(sim.channel, "settings", timezone="Madrid")
    war = await begin(sim, "Spain", "Britain", turns=5)
    deadline = war.deadline
    await gm(war, "settings", schedule="miércoles 22:00", income=2.5, turns=0)
    for heard in (text_of(war.public[-2:]), text_of(war.Spain.news()), await gm(war, "log")):
        assert all(
            words in heard
            for words in ("Wednesday at 22:00", "2.5 for the largest navy", "until the game master ends it")
        )
    assert "Wednesday at 22:00" in war.lobby.content
    assert war.deadline == deadline
    await war.Spain.dm("ready")
    await war.finish_turn()
    assert war.deadline == datetime(2026, 1, 7, 21, tzinfo=UTC)


async def test_settings_are_shown_at_any_time_but_change_only_between_turns(sim):
    war = await begin(sim, "Spain", "Britain")
    assert "change nothing" in await refused(war, "settings", battles="auto", schedule="every 2 days")
    assert "`/gm troops`" in await refused(war, "settings", garrison=100)
    assert "whenever" in await refused(war, "settings", income=2, schedule="whenever")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama")
    await war.reach_the_deadline()
    assert "Time for a council: 12 hours" in await refused(war, "settings")
    assert "being resolved" in await refused(war, "settings", council_time="1h")


async def test_the_starting_garrison_can_change_until_the_start(sim):
    war = await found(sim)
    await gm(war, "settings", garrison=500, name="Trafalgar")
    assert all(words in war.lobby.content for words in ("500 soldiers", "Trafalgar"))
