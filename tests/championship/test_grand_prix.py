"""Where a championship meets the races that it runs."""

import pytest

from tests.championship.club import (
    ON_DISCORD,
    ON_THE_BOARD,
    channel_text,
    check_in,
    last_with,
    run,
    season_of,
    stamp,
    submit,
    tap,
    utc,
)
from tests.race.circuits.dat_files import Board
from tests.race.play.player import end_race
from tests.simulator import buttons, said


async def lined_up(sim, calendar=ON_DISCORD):
    drivers = await season_of(sim, calendar, "Ana", "Ben")
    await sim.wait_until(utc("01-10T17:45"))
    await check_in(sim, *drivers)
    return drivers


def on_offer(sim, label):
    return sum(label in buttons(message) for message in sim.public())


def stage(sim):
    return sim.query("SELECT stage FROM grands_prix WHERE round = 1")[0][0]


async def test_the_reminder_shows_the_circuit_and_a_set_up_goes_to_the_race_in_secret(sim):
    ana, ben = await season_of(sim, ON_DISCORD, "Ana", "Ben")
    await sim.wait_until(utc("01-09T18:00"))
    reminder = sim.public()[-1]
    assert {user.id for user in reminder.mentions} == {ana.id, ben.id}
    assert sim.picture(reminder).startswith(b"\x89PNG")
    seen = channel_text(sim)
    reply = await submit(ana, await tap(sim, ana, "Set up my car"), brakes="7")
    assert reply.response.ephemeral
    assert channel_text(sim) == seen
    await sim.wait_until(utc("01-10T17:45"))
    await check_in(sim, ana, ben)
    await sim.wait_until(utc("01-10T18:02"))
    assert "Brakes **7**" in said(await ana.slash(sim.channel, "race status"))
    assert "**Ana** · 2/7/3/3/3/2 · " in channel_text(sim)
    assert "**Ben** · 6/3/3/3/3/2 · " in channel_text(sim)


async def test_once_a_grand_prix_has_started_its_notices_offer_nothing_and_count_down_to_nothing(sim):
    await lined_up(sim)
    roll_call = last_with(sim, "I'm here").id
    (announcement,) = (message.id for message in sim.public() if message.attachments and buttons(message))
    await sim.wait_until(utc("01-10T18:00"))
    now = {message.id: message for message in sim.public()}
    assert not buttons(now[announcement])
    assert now[announcement].attachments
    assert (buttons(now[roll_call]), now[roll_call].content) == ({}, "🚦 **GP 1 · Valdeluz**: check-in")


async def test_a_race_that_is_moved_by_an_hour_has_one_announcement_with_buttons(sim):
    ana, ben = await season_of(sim, ON_DISCORD, "Ana", "Ben")
    await sim.wait_until(utc("01-10T12:00"))
    await run(sim, ana, "move", race="1", date="10 January 19:00")
    await ben.click(sim.public()[-1], label=next(iter(buttons(sim.public()[-1]))))
    (announcement,) = (message for message in sim.public() if "I can't come" in buttons(message))
    assert stamp("01-10T19:00") in announcement.content


@pytest.mark.parametrize("someone_is_absent", [False, True])
async def test_the_result_follows_the_classification_only_if_it_says_more(sim, someone_is_absent):
    ana, ben, *_ = await season_of(sim, ON_DISCORD, "Ana", "Ben", *["Cy"] * someone_is_absent)
    await sim.wait_until(utc("01-10T17:45"))
    await check_in(sim, ana, ben)
    await sim.wait_until(utc("01-10T18:18" if someone_is_absent else "01-10T18:03"))
    await end_race(sim, ana)
    await sim.wait(seconds=1)
    assert stage(sim) == "held"
    assert ("**: result" in channel_text(sim)) == someone_is_absent
    assert "📊" in sim.public()[-1].content


async def test_a_vote_on_a_race_that_is_cancelled_ends_with_no_word_of_lateness(sim):
    ana, _ = await season_of(sim, ON_DISCORD, "Ana", "Ben")
    await run(sim, ana, "move", race="1", date="11 January")
    assert buttons(sim.public()[-1])
    ballot = sim.public()[-1].id
    await run(sim, ana, "void", race="1", reason="Snow")
    assert "agreed in time" not in channel_text(sim)
    assert not any(buttons(message) for message in sim.public() if message.id == ballot)


async def test_a_race_with_a_qualifying_lap_that_is_still_not_started_at_closing_time_is_postponed(sim):
    ana, _ = await lined_up(sim, ON_DISCORD.replace("1 lap", "qualifying"))
    await run(sim, ana, "rules", closing="18:10", grace=5)
    await sim.wait_until(utc("01-10T18:11"))
    assert "postponed: the race ended with no result" in channel_text(sim)
    assert "No race has been scored" in await run(sim, ana, "standings")


async def test_voiding_a_grand_prix_stops_its_race(sim):
    ana, _ = await lined_up(sim)
    await sim.wait_until(utc("01-10T18:02"))
    assert "being raced right now" in await run(sim, ana, "result", race="1")
    await run(sim, ana, "void", race="1", reason="Power cut")
    await sim.wait(seconds=1)
    assert sim.query("SELECT count(*) FROM games WHERE kind = 'race' AND finished_at IS NULL") == [(0,)]
    assert stage(sim) == "void"


async def test_a_race_in_the_way_is_warned_of_and_the_grand_prix_starts_once_it_is_over(sim):
    ana, ben = await season_of(sim, ON_DISCORD, "Ana", "Ben")
    await sim.wait_until(utc("01-10T17:00"))
    await ben.slash(sim.channel, "race new", bots=1, pace="slow")
    await ben.slash(sim.channel, "race start")
    await sim.wait_until(utc("01-10T17:45"))
    assert "Another race is using this channel" in channel_text(sim)
    await check_in(sim, ana, ben)
    await sim.wait_until(utc("01-10T18:01"))
    assert stage(sim) == "postponed"
    assert "is on!" not in channel_text(sim)
    await tap(sim, ana, "Start it now")
    assert (stage(sim), on_offer(sim, "Start it now")) == ("postponed", 1)
    await end_race(sim, ben, void=True)
    await tap(sim, ana, "Start it now")
    assert (stage(sim), on_offer(sim, "Start it now")) == ("racing", 0)


async def test_a_result_is_asked_for_until_it_is_entered(sim):
    ana, _ = await season_of(sim, ON_THE_BOARD, "Ana", "Ben")
    await sim.wait_until(utc("01-17T19:00"))
    assert on_offer(sim, "Enter the result") == 2
    await submit(ana, await tap(sim, ana, "Enter the result"), order="Ana, Ben")
    assert on_offer(sim, "Enter the result") == 1
    assert "Monza" in last_with(sim, "Enter the result").content


async def test_a_board_with_too_few_grid_places_postpones_the_race(sim):
    board, olga = Board(), sim.member("Olga")
    board.grid = board.track.grid[:2]
    await olga.slash(sim.channel, "circuit add", file=("own.dat", board.text().encode()))
    drivers = await season_of(sim, "Old Harbour, 10 Jan\nMarazul, 17 Jan", "Ana", "Ben", "Cy")
    await sim.wait_until(utc("01-10T17:45"))
    await check_in(sim, *drivers)
    await sim.wait_until(utc("01-10T18:01"))
    assert stage(sim) == "postponed"
    assert "too few grid places" in channel_text(sim)


async def test_a_grace_that_ran_out_while_the_bot_was_down_is_given_again(sim):
    ana, ben, cy = await season_of(sim, ON_DISCORD, "Ana", "Ben", "Cy")
    await sim.wait_until(utc("01-10T17:45"))
    await check_in(sim, ana, ben)
    await sim.restart(hours=1)
    assert stage(sim) == "grace"
    await check_in(sim, cy)
    assert stage(sim) == "racing"
    assert not any("I'm here" in buttons(message) for message in sim.public())
