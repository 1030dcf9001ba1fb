"""/race review."""

import json

import pytest

from tests.race.play.player import end_race, open_race, play_turn
from tests.race.play.scenes import arrange, car, gear_dice, refused


async def review(sim, member):
    reply = await member.slash(sim.channel, "race review")
    return [reply.response, *reply.followups]


async def test_after_a_race_its_driver_alone_sees_what_cost_them_most(sim, ana, bea):
    await arrange(sim, [ana, bea], car(150, gear=4, lap=2), car(5))
    await ana.slash(sim.channel, "gear", gear=3)
    assert "nothing to review" in await refused(sim, ana.slash(sim.channel, "race review"))
    await end_race(sim, ana)
    public = len(sim.public())

    heading, mistake = await review(sim, ana)
    assert heading.ephemeral
    assert mistake.ephemeral
    assert "the one decision that cost you time" in heading.content
    # Ten spaces from the flag, 3rd gear needs a second turn and 5th never does.
    assert "about 1 turn lost" in mistake.content
    assert "You: 3rd (4–8)\nAn ace: 5th (11–20)" in mistake.content
    assert len(mistake.message.attachments) == 1
    assert len(sim.public()) == public
    assert "nothing to review" in await refused(sim, bea.slash(sim.channel, "race review"))


async def test_only_a_drivers_last_race_is_kept(sim, ana):
    for _ in range(2):
        await open_race(sim, ana, laps=1)
        for _ in range(2):
            await play_turn(sim, [ana])
        await end_race(sim, ana)
    assert sim.query("SELECT DISTINCT game_id FROM decisions") == sim.query("SELECT max(id) FROM games")


async def test_a_destination_is_set_beside_the_aces_on_the_road_as_it_was(sim, ana):
    await arrange(sim, [ana], car(10, gear=4, lap=2))
    with gear_dice(20):
        await ana.slash(sim.channel, "gear", gear=5)
    choices = await ana.autocomplete(sim.channel, "move", "destination", "")
    braking = [choice["value"] for choice in choices if "17 " in choice["name"]]
    await ana.slash(sim.channel, "move", destination=braking[-1])
    await end_race(sim, ana)
    (mistake,) = (message for message in await review(sim, ana) if "You: A" in message.content)
    yours, aces = mistake.content.splitlines()[1:3]
    assert ("17 " in yours, "20 " in aces) == (True, True), mistake.content
    assert {mark["letter"] for mark in json.loads(sim.picture(mistake.message))["scene"]["marks"]} == {"A", "B"}


@pytest.mark.parametrize("chosen", [False, True])
async def test_starting_tyres_are_faulted_only_if_the_driver_chose_them(sim, ana, chosen):
    """In the dry, over one lap, an ace takes softs for their extra space a move."""
    await ana.slash(sim.channel, "race new", laps=1, bots=0, weather="fine")
    await ana.slash(sim.channel, "race join")
    if chosen:
        await ana.slash(sim.channel, "race tyres", tyres="hard")
    await ana.slash(sim.channel, "race start")
    for _ in range(2):
        await play_turn(sim, [ana])
    await end_race(sim, ana)
    assert any("On the grid" in message.content for message in await review(sim, ana)) == chosen
