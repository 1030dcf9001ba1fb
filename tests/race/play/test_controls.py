"""Pausing, disputing, undoing and ending a race, and looking at one."""

import pytest

from tests.race.play.player import asked, is_over, on_turn, play_turn, prompt
from tests.race.play.scenes import arrange, car, refused, scene
from tests.simulator import buttons, said

POSITIONS = "SELECT space, gear FROM cars ORDER BY number"


async def test_only_the_steward_or_an_admin_runs_the_race(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    for command in ("pause", "resume", "undo", "end"):
        assert f"Only the steward, {ana.mention}" in await refused(sim, bea.slash(sim.channel, f"race {command}"))
    await sim.member("Cai", admin=True).slash(sim.channel, "race pause")
    assert "paused the race" in sim.public()[-1].content


async def test_a_pause_stops_play_and_the_clock_until_it_is_lifted(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    assert "not paused" in await refused(sim, ana.slash(sim.channel, "race resume"))
    await ana.slash(sim.channel, "race pause")
    await sim.wait(hours=1)
    assert prompt(sim) is None
    assert "is paused" in await refused(sim, ana.slash(sim.channel, "gear", gear=3))
    await ana.slash(sim.channel, "race resume")
    await sim.wait(seconds=119)
    assert (on_turn(sim, [ana, bea]), asked(prompt(sim))) == (ana, "gear")


async def test_a_dispute_calls_the_steward_and_lapses_if_nobody_rules(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    await bea.slash(sim.channel, "race dispute", reason="@everyone **look**")
    call = sim.public()[-1]
    assert [user.id for user in call.mentions] == [ana.id]
    assert "@\u200beveryone \\*\\*look" in call.content
    await sim.wait(minutes=10)
    assert on_turn(sim, [ana, bea]) is ana
    assert "already disputed" in await refused(sim, bea.slash(sim.channel, "race dispute"))


async def test_undo_returns_to_the_choice_of_destination_with_the_same_dice(sim, ana):
    await arrange(sim, [ana], car(25), car(15), car(5))
    assert "no earlier choice" in await refused(sim, ana.slash(sim.channel, "race undo"))
    old = (await ana.slash(sim.channel, "gear", gear=4)).response
    question, cars = prompt(sim).content, sim.query(POSITIONS)
    await ana.slash(sim.channel, "move", destination="A")
    after, log = sim.query(POSITIONS), said(await ana.slash(sim.channel, "race log", round=5))

    await ana.slash(sim.channel, "race autopilot", mode="one-tap")
    await ana.slash(sim.channel, "race undo")
    assert "took the race back" in sim.public()[-2].content
    assert (prompt(sim).content, sim.query(POSITIONS)) == (question, cars)
    assert "already been made" in await refused(sim, ana.click(old, label="A"))

    await ana.click(prompt(sim), label="A")
    assert sim.query(POSITIONS) == after
    assert said(await ana.slash(sim.channel, "race log", round=5)) == log


async def test_undoing_again_goes_further_back(sim, ana, bea):
    people = [ana, bea]
    await arrange(sim, people, car(20), car(5))
    await play_turn(sim, people)
    await play_turn(sim, people)
    for driver in (bea, ana):
        await ana.slash(sim.channel, "race undo")
        assert (on_turn(sim, people), asked(prompt(sim))) == (driver, "move")


@pytest.mark.parametrize(
    ("void", "words", "files"), [(False, "`P1` 🔵2 **Bea** · **10 points**", 3), (True, "Race called off", 1)]
)
async def test_ending_scores_by_position_or_voids_and_reveals_the_seed(sim, ana, bea, void, words, files):
    await arrange(sim, [ana, bea], car(20), car(30))
    await ana.slash(sim.channel, "race end", void=void)
    flag = sim.public()[-1]
    assert is_over(sim)
    assert words in flag.content
    assert "seed-1" in flag.content
    assert len(flag.attachments) == files
    assert not any(message.components for message in sim.public())
    assert "is over" in await refused(sim, ana.slash(sim.channel, "race undo"))
    assert words in said(await bea.slash(sim.channel, "race status"))


async def test_anyone_can_see_the_board_the_status_and_the_log(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20, brakes=1), car(5))
    await play_turn(sim, [ana, bea])
    watcher = sim.member("Cai")
    board = (await watcher.slash(sim.channel, "race board")).response
    assert [car["number"] for car in scene(sim, board)["cars"]] == [1, 2]
    status = said(await watcher.slash(sim.channel, "race status"))
    assert "`P1` 🔴1 **Ana** · lap 1 · 4th gear · hard tyres\n-# Tyres **6** · Brakes **1**" in status
    assert "Waiting for 🔵2 **Bea**" in status
    log = await watcher.slash(sim.channel, "race log")
    assert "Round 5\n🔴1 **Ana** 4th gear 🎲" in said(log)
    assert list(buttons(log.response)) == ["◀ Round 4"]
    assert "round 4" in said(await watcher.click(log.response, label="◀ Round 4"))
    assert "from 1 to 5" in await refused(sim, watcher.slash(sim.channel, "race log", round=6))
