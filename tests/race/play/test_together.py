"""A race in which everyone chooses at once, through the real cogs."""

import pytest

from tests.race.play.player import actions, is_over, open_race, press
from tests.race.play.scenes import arrange, car, fresh, keyed_gear_dice, refused, scene
from tests.simulator import buttons, replies, said


@pytest.fixture(autouse=True)
def dice():
    """Car 1 rolls 4 in 3rd, and every other car 6."""
    with keyed_gear_dice({1: 4, 2: 6, 3: 6}):
        yield


def round_message(sim):
    return next(message for message in reversed(sim.public()) if "My turn" in buttons(message) and message.attachments)


async def go(sim, member, words):
    """Type the letter of the destination that reads so."""
    offered = await member.autocomplete(sim.channel, "move", "destination", "")
    return await member.slash(sim.channel, "move", destination=next(o["value"] for o in offered if words in o["name"]))


async def together(sim, members, *cars, **options):
    await arrange(sim, members, *cars, turns="together", **options)


async def test_one_message_asks_everyone_and_the_moves_take_effect_in_race_order(sim, ana, bea):
    await together(sim, [ana, bea], car(25), car(10))
    message, count = round_message(sim), len(sim.public())
    assert {user.id for user in message.mentions} == {ana.id, bea.id}
    rolled = replies(await bea.click(message, label="3rd · 4–8"))[-1]
    assert rolled.ephemeral
    assert "🎲 **6**" in rolled.content
    assert "once the cars ahead have moved" in said(await bea.click(rolled, label="A"))
    assert "✅ 🔵2 **Bea**" in fresh(sim, message).content

    await ana.slash(sim.channel, "gear", gear=3)
    assert "**Ana** 3rd gear 🎲 **4**" in said(await ana.slash(sim.channel, "move", destination="A"))
    assert fresh(sim, message).content == "**Round 5**\n🔴1 **Ana** 3rd gear 🎲 **4**\n🔵2 **Bea** 3rd gear 🎲 **6**"
    assert not fresh(sim, message).components
    assert "Round 6" in round_message(sim).content
    assert len(sim.public()) == count + 1


async def test_what_others_can_see_is_the_same_whichever_gear_a_driver_has_rolled(sim, ana, bea):
    cai = sim.member("Cai")
    await together(sim, [ana, bea, cai], car(25), car(15), car(5))

    async def seen():
        replies = [await cai.slash(sim.channel, f"race {command}") for command in ("status", "board", "log")]
        public = [(message.content, message.attachments and scene(sim, message)) for message in sim.public()[1:]]
        return [*map(said, replies), scene(sim, replies[1].response), public]

    before = await seen()
    await bea.slash(sim.channel, "gear", gear=2)
    assert await seen() == before


async def test_a_driver_whose_space_is_taken_is_shown_so_then_pinged_and_has_a_whole_turns_time(sim, ana, bea):
    await together(sim, [ana, bea], car(12), car(10))
    await bea.slash(sim.channel, "gear", gear=3)
    await go(sim, bea, "6 spaces, middle lane · Corner 0 in 24")
    await sim.wait(seconds=70)
    await ana.slash(sim.channel, "gear", gear=3)
    await go(sim, ana, "4 spaces, middle lane · Corner 0 in 24")
    message = round_message(sim)
    assert f"✋ 🔵2 {bea.mention} · choose again" in message.content
    await sim.wait(seconds=20)
    assert [user.id for user in sim.public()[-1].mentions] == [bea.id]
    await sim.wait(seconds=99)
    again = replies(await bea.click(message, label="My turn"))[-1]
    assert "The road has changed" in again.content
    assert [shown["number"] for shown in scene(sim, again)["cars"]] == [1, 2]
    await bea.click(again, label="A")
    assert "Round 6" in round_message(sim).content


async def test_one_who_has_seen_that_they_are_asked_again_gets_only_the_usual_reminder(sim, ana, bea):
    await together(sim, [ana, bea], car(12), car(10))
    for member, spaces in ((bea, 6), (ana, 4)):
        await member.slash(sim.channel, "gear", gear=3)
        await go(sim, member, f"{spaces} spaces, middle lane · Corner 0 in 24")
    await bea.click(round_message(sim), label="My turn")
    await sim.wait(seconds=74)
    assert sim.public()[-1].id == round_message(sim).id
    await sim.wait(seconds=1)
    assert "⏰" in sim.public()[-1].content


async def test_a_letter_tapped_after_the_car_ahead_has_moved_still_means_what_it_showed(sim, ana, bea):
    await together(sim, [ana, bea], car(30), car(10))
    rolled = (await bea.slash(sim.channel, "gear", gear=3)).response
    marked = {mark["letter"]: mark["space"] for mark in scene(sim, rolled)["marks"]}
    await ana.slash(sim.channel, "gear", gear=3)
    await ana.slash(sim.channel, "move", destination="A")
    await bea.click(rolled, label="B")
    assert sim.query("SELECT space FROM cars WHERE number = 2") == [(marked["B"],)]


async def test_a_second_gear_shows_the_first_roll_and_nobody_can_take_a_gear_that_is_not_theirs(sim, ana, bea):
    await together(sim, [ana, bea], car(25), car(10))
    message = round_message(sim)
    await bea.click(message, label="3rd · 4–8")
    assert "3rd gear 🎲 **6**" in said(await bea.click(message, label="4th · 7–12"))
    assert "already rolled" in await refused(sim, bea.slash(sim.channel, "gear", gear=4))
    assert "4 is your highest" in await refused(sim, ana.slash(sim.channel, "gear", gear=5))
    assert "not in this race" in await refused(sim, sim.member("Cai").click(message, label="3rd · 4–8"))


async def test_one_clock_runs_for_the_round_and_the_autopilot_plays_only_for_the_silent(sim, ana, bea):
    cai = sim.member("Cai")
    await together(sim, [ana, bea, cai], car(25), car(15), car(5), seconds=30)
    await bea.slash(sim.channel, "gear", gear=3)
    await bea.slash(sim.channel, "move", destination="A")
    message = round_message(sim)
    await sim.wait(seconds=29)
    assert round_message(sim).id == message.id
    await sim.wait(seconds=1)
    assert "**Bea** 3rd gear 🎲 **6**" in fresh(sim, message).content
    assert fresh(sim, message).content.endswith("the autopilot drove for 🔴1 **Ana**, 🟡3 **Cai**.")
    assert "Round 6" in round_message(sim).content
    await bea.slash(sim.channel, "gear", gear=3)
    await bea.slash(sim.channel, "move", destination="A")
    await sim.wait(seconds=30)
    notice = next(message for message in sim.public() if "missed two turns" in message.content)
    assert {user.id for user in notice.mentions} == {ana.id, cai.id}


async def test_a_driver_who_has_moved_can_queue_the_next_rounds_gear(sim, ana, bea):
    await together(sim, [ana, bea], car(25), car(10))
    await ana.slash(sim.channel, "gear", gear=3)
    result = (await ana.slash(sim.channel, "move", destination="A")).response
    assert "You have moved in this round" in await refused(sim, ana.slash(sim.channel, "gear", gear=3))
    await ana.click((await ana.click(result, label="Next gear")).response, label="3rd · 4–8")
    await bea.slash(sim.channel, "gear", gear=3)
    await bea.slash(sim.channel, "move", destination="A")
    assert actions(replies(await ana.click(round_message(sim), label="My turn"))[-1], "race-move")


async def test_undo_goes_back_a_round_at_a_time_and_the_gears_stand(sim, ana, bea):
    await together(sim, [ana, bea], car(10), car(0))
    places = []
    for member in (ana, bea, ana, bea, ana):
        places.append(sim.query("SELECT space FROM cars"))
        await member.slash(sim.channel, "gear", gear=3)
        await member.slash(sim.channel, "move", destination="A")
    await bea.slash(sim.channel, "gear", gear=3)
    for round_, before in ((7, places[4]), (6, places[2])):
        await ana.slash(sim.channel, "race undo")
        assert f"to the start of round {round_}" in sim.public()[-2].content
        assert sim.query("SELECT space FROM cars") == before
        assert round_message(sim).content.count("⏳") == 2
        for member in (ana, bea):
            assert "already rolled" in await refused(sim, member.slash(sim.channel, "gear", gear=2))


async def test_the_autopilot_switched_on_and_off_buys_no_time_and_a_new_driver_has_their_own(sim, ana, bea):
    cai, dan = sim.member("Cai"), sim.member("Dan")
    await together(sim, [ana, bea, cai], car(25), car(15), car(5), seconds=30)
    await sim.wait(seconds=25)
    for mode in ("full", "off"):
        await bea.slash(sim.channel, "race autopilot", mode=mode)
    await ana.slash(sim.channel, "race replace", driver="Cai", by=dan)
    assert "already fitted" in await refused(sim, bea.slash(sim.channel, "race tyres", tyres="soft"))
    await sim.wait(seconds=5)
    assert [name in round_message(sim).content for name in ("**Ana** ", "**Bea** ", dan.mention)] == [True] * 3
    await sim.wait(seconds=25)
    assert "Round 6" in round_message(sim).content


async def test_choices_made_early_outlive_a_restart(sim, ana, bea):
    await together(sim, [ana, bea], car(25), car(10))
    await bea.slash(sim.channel, "gear", gear=3)
    await bea.slash(sim.channel, "move", destination="A")
    await sim.restart(hours=1)
    await sim.wait(seconds=100)
    await ana.slash(sim.channel, "gear", gear=3)
    await ana.slash(sim.channel, "move", destination="A")
    assert "Round 6" in round_message(sim).content


async def test_the_first_round_needs_no_gear_and_a_race_left_alone_reaches_the_flag(sim, ana, bea):
    await open_race(sim, ana, bea, turns="together", circuit="Vendimia", laps=1, bots=1)
    assert list(buttons(round_message(sim))) == ["My turn"]
    await press(bea, replies(await bea.click(round_message(sim), label="My turn"))[-1], "race-move")
    await ana.slash(sim.channel, "race autopilot", mode="full")
    await press(bea, (await bea.slash(sim.channel, "race autopilot", mode="full")).response, "race-autopilot")
    await sim.wait(seconds=1)
    assert is_over(sim)
    assert "Classification" in sim.public()[-1].content
    assert len(sim.public()) < 12
