"""The game master is asked about a nation that has stopped sending orders."""

from tests.campaign.play.club import begin, text_of
from tests.simulator import buttons


async def with_france_silent(sim, **options):
    war = await begin(sim, "Spain", "France", **options)
    ana = war.person("Ana")
    await war.France.slash("team give", member=ana.member, command="Achille")
    for _ in range(2):
        assert "No orders have come" not in text_of([*war.master.dms, *war.public])
        await war.Spain.dm("defend: rest")
        await war.finish_turn()
    return war, ana


async def test_after_two_missed_turns_an_officer_can_be_promoted_with_a_tap(sim):
    war, ana = await with_france_silent(sim)
    (question,) = war.master.dms
    assert f"No orders have come from France (<@{war.France.id}>) for 2 turns" in question.content
    assert list(buttons(question)) == ["Promote Ana", "Give it to the computer"]
    await war.master.tap("Promote Ana")
    assert sim.query("SELECT user_id FROM captains WHERE nation = 'France'") == [(ana.id,)]


async def test_the_question_is_withdrawn_if_the_captain_comes_back(sim):
    war, _ = await with_france_silent(sim)
    await war.France.dm("defend: rest")
    assert buttons(war.master.dms[-1]) == {}


async def test_a_blind_game_master_is_asked_where_everyone_can_read_it(sim):
    war, _ = await with_france_silent(sim, blind=True)
    assert war.master.dms == []
    await war.master.tap("Give it to the computer", war.public[-1])
    assert sim.query("SELECT nation FROM captains") == [("Spain",)]
