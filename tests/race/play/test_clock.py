"""A race never hangs: reminders, the autopilot, pauses and downtime; and the aids that a driver may choose."""

import pytest

from services.race import computers
from tests.race.play.player import asked, is_over, on_turn, play_turn, press, prompt
from tests.race.play.scenes import arrange, car, fresh, gear_dice, refused
from tests.simulator import said


async def test_a_silent_driver_is_reminded_and_then_the_autopilot_plays_the_whole_turn(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    message = prompt(sim)
    private = (await ana.slash(sim.channel, "race status")).followups[0]
    await sim.wait(seconds=74)
    assert sim.public()[-1].id == message.id
    await sim.wait(seconds=1)
    assert "⏰" in sim.public()[-1].content
    assert [user.id for user in sim.public()[-1].mentions] == [ana.id]
    assert f"<t:{int(sim.now.timestamp()) + 45}:T>" in sim.public()[-1].content  # a countdown would outlive the turn
    await sim.wait(seconds=45)
    assert "the autopilot drove" in fresh(sim, message).content
    assert on_turn(sim, [ana, bea]) is bea
    assert "Time ran out" in await refused(sim, press(ana, private, "race-gear"))


async def test_a_slow_race_waits_twelve_hours(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10), pace="slow")
    await sim.wait(hours=11, minutes=59)
    assert on_turn(sim, [ana, bea]) is ana
    await sim.wait(minutes=1)
    assert on_turn(sim, [ana, bea]) is bea


async def test_after_two_misses_the_autopilot_plays_at_once_until_the_driver_is_back(sim, ana, bea):
    people = [ana, bea]
    await arrange(sim, people, car(60), car(5, gear=1))
    for _ in range(2):
        await sim.wait(minutes=2)
        await play_turn(sim, [bea])
    notice = next(message for message in sim.public() if "missed two turns" in message.content)
    await play_turn(sim, [bea])
    assert on_turn(sim, people) is bea
    await ana.click(notice, label="I'm back")
    await play_turn(sim, [bea])
    assert on_turn(sim, people) is ana


async def test_the_race_pauses_when_everyone_is_silent_and_any_answer_restarts_it(sim, ana):
    await arrange(sim, [ana], car(20, gear=1), car(10))
    await sim.wait(minutes=4)
    assert "race is paused" in sim.public()[-1].content
    saved = sim.saved()
    await sim.wait(hours=5)
    assert sim.saved() == saved
    ((gear,),) = sim.query("SELECT gear FROM cars WHERE number = 1")
    await ana.slash(sim.channel, "gear", gear=gear)
    assert asked(prompt(sim)) == "move"


async def test_a_race_that_nobody_comes_back_to_is_closed(sim, ana):
    await arrange(sim, [ana], car(20))
    await sim.wait(days=2, minutes=4)
    assert is_over(sim)
    assert "called off" in sim.public()[-1].content


async def test_downtime_over_a_deadline_is_given_back(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    await sim.restart(hours=3)
    assert f"<t:{int(sim.now.timestamp()) + 120}:R>" in prompt(sim).content
    await sim.wait(seconds=119)
    assert on_turn(sim, [ana, bea]) is ana
    await sim.wait(seconds=1)
    assert on_turn(sim, [ana, bea]) is bea


async def test_a_queued_gear_is_secret_and_is_rolled_once_when_the_turn_comes(sim, ana, bea):
    await arrange(sim, [ana, bea], car(25), car(5))
    early = (await bea.slash(sim.channel, "gear", gear=4)).response
    before = [message.content for message in sim.public()]
    assert "**4th** is queued" in said(await bea.click(early, label="Queue 4th"))
    assert "4 is your highest" in await refused(sim, bea.slash(sim.channel, "race queue", gear=5))
    assert [message.content for message in sim.public()] == before
    with gear_dice(7, 8):
        await play_turn(sim, [ana])
    assert "**Bea** 4th gear 🎲 **8**" in prompt(sim).content
    await play_turn(sim, [bea])
    await play_turn(sim, [ana])
    assert asked(prompt(sim)) == "gear"


async def test_a_queued_gear_that_is_certain_death_is_not_rolled(sim, ana, bea):
    await arrange(sim, [ana, bea], car(95), car(79, gear=5))
    await bea.slash(sim.channel, "race queue", gear=6)
    await play_turn(sim, [ana])
    assert (on_turn(sim, [ana, bea]), asked(prompt(sim))) == (bea, "gear")


async def test_in_one_tap_mode_the_gear_is_the_whole_turn(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    await ana.slash(sim.channel, "race autopilot", mode="one-tap")
    assert [await play_turn(sim, [ana, bea]) for _ in range(2)] == [1, 2]


async def test_a_race_left_to_computers_reaches_the_flag_in_steps_without_flooding_the_channel(sim, ana, monkeypatch):
    await arrange(sim, [ana], car(30), car(20), car(10), laps=1)
    play_a_step, rounds = computers.play_a_step, []
    monkeypatch.setattr(
        computers, "play_a_step", lambda meeting: rounds.append(meeting.race.round) or play_a_step(meeting)
    )
    count = len(sim.public())
    question = (await ana.slash(sim.channel, "race autopilot", mode="full")).response
    assert "the rest of the race at once" in question.content
    assert len(sim.public()) == count
    assert "turns it off" not in said(await ana.click(question, label="Race to the flag"))
    await sim.wait(seconds=1)
    assert is_over(sim)
    assert rounds[0] < rounds[1]
    assert len(sim.public()) - count <= 4  # two steps' news, the pictures and the classification
    assert any("wins!" in message.content for message in sim.public())


async def test_retiring_is_confirmed_and_passes_the_turn(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    question = await ana.slash(sim.channel, "race retire")
    assert on_turn(sim, [ana, bea]) is ana
    await ana.click(question.response, label="Retire")
    assert on_turn(sim, [ana, bea]) is bea
    assert "out of this race" in await refused(sim, ana.slash(sim.channel, "gear", gear=3))


@pytest.mark.parametrize("options", [{}, {"turns": "together"}])
@pytest.mark.parametrize("on_turn_now", [True, False])
async def test_the_channel_hears_once_that_a_driver_retires(sim, ana, bea, on_turn_now, options):
    await arrange(sim, [ana, bea], car(20), car(10), **options)
    driver = ana if on_turn_now else bea
    await driver.click((await driver.slash(sim.channel, "race retire")).response, label="Retire")
    assert sum(message.content.count("retire") for message in sim.public()) == 1
