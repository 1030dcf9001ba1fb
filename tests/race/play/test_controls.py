"""Pausing, disputing, undoing and ending a race, and looking at one."""

import pytest

from tests.race.play.player import asked, end_race, is_over, on_turn, play_turn, press, prompt
from tests.race.play.scenes import arrange, car, fresh, gear_dice, open_plain_race, refused, scene
from tests.simulator import buttons, menus, said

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
    await arrange(sim, [ana, bea], car(10), car(30))
    await play_turn(sim, [ana, bea])
    await end_race(sim, ana, void=void)
    proof, flag = sim.public()[-1 if void else -2], sim.public()[-1]
    assert "ended the race" in proof.content
    assert is_over(sim)
    assert words in flag.content
    assert "seed-1" in proof.content
    assert len(proof.attachments) == files
    assert prompt(sim) is None
    assert "is over" in await refused(sim, ana.slash(sim.channel, "race undo"))
    assert words in said(await bea.slash(sim.channel, "race status"))


@pytest.mark.parametrize("options", [{}, {"weather": "rain"}, {"grid": "timed", "bots": 2}])
async def test_a_race_called_off_before_anyone_has_moved_ends_in_one_message_with_no_file(sim, ana, options):
    await open_plain_race(sim, ana, **options)
    count = len(sim.public())
    await end_race(sim, ana, void=True)
    (last,) = sim.public()[count:]
    assert (ana.mention in last.content, "Race called off" in last.content, last.attachments) == (True, True, [])
    assert not any(message.components for message in sim.public())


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


async def test_undo_marks_each_result_that_it_strikes_out_and_says_that_it_lifts_a_pause(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(5))
    turns = []
    for _ in range(2):
        turns.append(prompt(sim))
        await play_turn(sim, [ana, bea])
    await ana.slash(sim.channel, "race pause")
    await ana.slash(sim.channel, "race undo")
    assert "resumed the race" in sim.public()[-2].content
    assert "🎲" in fresh(sim, turns[0]).content
    assert fresh(sim, turns[1]).content == "-# ↩️ 🔵2 **Bea**: undone by the steward"
    assert not fresh(sim, turns[1]).attachments


async def test_the_autopilot_drives_when_it_is_asked_for_after_an_undo(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(5))
    await play_turn(sim, [ana])
    await ana.slash(sim.channel, "race undo")
    await ana.slash(sim.channel, "race autopilot", mode="full")
    assert on_turn(sim, [ana, bea]) is bea


async def test_typed_tyres_keep_the_repairs_already_picked(sim, ana, bea):
    await arrange(sim, [ana, bea], car(150, 0, brakes=1), car(5))
    with gear_dice(8):
        await ana.slash(sim.channel, "gear", gear=3)
        offered = await ana.autocomplete(sim.channel, "move", "destination", "")
        await ana.slash(sim.channel, "move", destination=next(o["value"] for o in offered if "pit stop" in o["name"]))
        await ana.select(prompt(sim), ["brakes-1", "brakes-2"], custom_id=menus(prompt(sim))[0].custom_id)
        assert "brakes +2" in said(await ana.slash(sim.channel, "race tyres", tyres="soft"))


async def test_the_steward_puts_another_person_or_the_computer_in_a_car_as_it_stands(sim, ana, bea):
    cai = sim.member("Cai")
    await arrange(sim, [ana, bea], car(20, brakes=1), car(5))
    assert "already has a car" in await refused(sim, ana.slash(sim.channel, "race replace", driver="1", by=bea))
    assert "1 · Ana and 2 · Bea" in await refused(sim, ana.slash(sim.channel, "race replace", driver="Zoe", by=cai))
    await sim.wait(seconds=60)
    await ana.slash(sim.channel, "race replace", driver="ana", by=cai)
    await sim.wait(seconds=119)
    assert on_turn(sim, [ana, bea, cai]) is cai
    assert "Brakes **1**" in prompt(sim).content
    assert "not in this race" in await refused(sim, ana.slash(sim.channel, "gear", gear=3))
    await ana.slash(sim.channel, "race replace", driver=cai.mention)
    assert on_turn(sim, [ana, bea, cai]) is bea
    await play_turn(sim, [bea])
    await ana.slash(sim.channel, "race undo")
    assert sim.query("SELECT name, user_id FROM cars WHERE number = 1") == [("Cierzo", None)]


async def test_nothing_ends_until_the_steward_confirms(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(5))
    assert "ends the race now" in await refused(sim, ana.slash(sim.channel, "race end"))


async def test_removing_a_car_is_confirmed_and_named_in_the_classification(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(5))
    questions = [(await ana.slash(sim.channel, "race remove", driver="Bea")).response for _ in range(2)]
    assert sim.query("SELECT out FROM cars WHERE number = 2") == [(None,)]
    await press(ana, questions[0], "race-remove")
    assert "already been made" in await refused(sim, press(ana, questions[1], "race-remove"))
    await end_race(sim, ana)
    assert "**Bea** · removed by the steward" in sim.public()[-1].content


async def test_the_stewards_last_round_is_played_out_at_the_usual_pace(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(5), pace="slow")
    await ana.slash(sim.channel, "race lastround")
    assert "already the last" in await refused(sim, ana.slash(sim.channel, "race lastround"))
    await play_turn(sim, [ana])
    await sim.wait(hours=11)
    await play_turn(sim, [bea])
    assert "stopped in round 5" in sim.public()[-1].content


async def test_without_hints_there_are_no_odds_no_colours_and_no_best_destination(sim, ana, bea):
    await arrange(sim, [ana, bea], car(36, tyres=2, brakes=1), car(5), hints=False, knowing=[])
    message = prompt(sim)
    assert "%" not in message.content
    assert {item.style.name for row in message.components for item in row.children} == {"secondary"}
    assert "no odds or hints" in await refused(sim, ana.slash(sim.channel, "race autopilot", mode="one-tap"))
    with gear_dice(9):
        text = said(await ana.slash(sim.channel, "gear", gear=4))
    assert "**A** · 9 spaces" in text  # an overshoot, where a brake point would have made the corner
    assert "advice" not in text
