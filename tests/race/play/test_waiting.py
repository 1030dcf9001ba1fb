"""Less waiting: the next gear, a clock for the whole turn, quiet hours, and turns by DM."""

from datetime import UTC, datetime, time, timedelta
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest

from rules.quiet import QuietHours, read_quiet_hours
from rules.race import Pit
from rules.race.circuits import bundled
from rules.refusals import Refusal
from tests.race.play.player import asked, end_race, on_turn, play_turn, prompt
from tests.race.play.scenes import arrange, car, fresh, gear_dice, refused, scene
from tests.simulator import buttons, said


async def test_a_result_offers_anyone_their_next_gear_in_private_with_odds_and_it_can_be_changed(sim, ana, bea):
    cai = sim.member("Cai")
    await arrange(sim, [ana, bea, cai], car(60), car(55), car(36, tyres=2, brakes=1))
    result = prompt(sim)
    await play_turn(sim, [ana])
    picker = (await cai.click(fresh(sim, result), label="Next gear")).response
    assert picker.ephemeral
    assert "**4th** 🎯 50% corner · ⚠️ 50% wear · 💥 17% out" in picker.content
    picker = (await cai.click(picker, label="4th · 7–12")).response
    assert "**3rd** is queued" in said(await cai.click(picker, label="3rd · 4–8"))
    await play_turn(sim, [bea])
    assert "**Cai** 3rd gear 🎲" in prompt(sim).content


async def test_a_gear_tapped_as_the_turn_arrives_is_rolled_and_one_from_an_old_turn_is_not(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(5))
    pickers = [(await bea.slash(sim.channel, "race queue")).response for _ in range(2)]
    await play_turn(sim, [ana])
    await bea.click(pickers[0], label="3rd · 4–8")
    assert (on_turn(sim, [ana, bea]), asked(prompt(sim))) == (bea, "move")
    await play_turn(sim, [bea])
    assert "Your next gear" in said(await bea.click(pickers[1], label="3rd · 4–8"))


async def test_a_queued_gear_that_traffic_has_made_dangerous_is_asked_about(sim, ana, bea):
    wall = [car(19, lane, gear=1) for lane in range(3)]
    await arrange(sim, [ana, bea], car(70), car(10, gear=4, brakes=0), *wall)
    assert "**3rd–5th** no risk" in said(await bea.slash(sim.channel, "race queue", gear=4))
    await play_turn(sim, [ana])
    assert (on_turn(sim, [ana, bea]), asked(prompt(sim))) == (bea, "gear")


async def test_a_downshift_queued_free_in_the_pit_lane_is_asked_about_on_the_track(sim, ana, bea):
    track = bundled("valdeluz")
    leaving = car(0, gear=4) | {"space": track.pit_lane[-1], "pit": Pit.OUTBOUND}
    with patch("tests.race.play.scenes.board", lambda: track):
        await arrange(sim, [ana, bea], leaving, car(0, gear=1, lap=0) | {"space": track.grid[9]})
    with gear_dice(7):
        await ana.slash(sim.channel, "gear", gear=4)
    assert "**2nd** is queued" in said(await ana.slash(sim.channel, "race queue", gear=2))
    await ana.slash(sim.channel, "move", destination="A")
    await play_turn(sim, [bea])
    assert (on_turn(sim, [ana, bea]), asked(prompt(sim))) == (ana, "gear")


async def test_a_typed_gear_shows_the_picture_with_its_letters(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(5))
    reply = (await ana.slash(sim.channel, "gear", gear=4)).response
    assert {mark["letter"] for mark in scene(sim, reply)["marks"]} >= set(buttons(reply))


async def test_seconds_is_the_time_for_the_whole_turn(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(5), seconds=40)
    assert "40 seconds a turn" in sim.public()[0].content
    await sim.wait(seconds=39)
    await ana.slash(sim.channel, "gear", gear=3)
    assert on_turn(sim, [ana, bea]) is ana
    await sim.wait(seconds=1)
    assert on_turn(sim, [ana, bea]) is bea


async def test_quiet_hours_stop_a_slow_clock_and_its_reminder_but_not_a_live_one(sim, ana, bea):
    admin = sim.member("Admin", admin=True)
    assert "**23:00-08:00**" in said(await admin.slash(sim.channel, "settings", timezone="UTC", quiet="23-8"))
    await arrange(sim, [ana, bea], car(20), car(5))
    await sim.wait(minutes=2)
    assert on_turn(sim, [ana, bea]) is bea
    await end_race(sim, ana)

    await sim.wait_until(datetime(2026, 1, 1, 16, tzinfo=UTC))
    await arrange(sim, [ana, bea], car(20), car(5), pace="slow")
    # Seven hours that evening and five the next morning; the reminder comes with four left.
    await sim.wait_until(datetime(2026, 1, 2, 8, 59, tzinfo=UTC))
    assert sim.public()[-1].id == prompt(sim).id
    await sim.wait_until(datetime(2026, 1, 2, 12, 59, tzinfo=UTC))
    assert "⏰" in sim.public()[-1].content
    assert on_turn(sim, [ana, bea]) is ana
    await sim.wait(minutes=1)
    assert on_turn(sim, [ana, bea]) is bea
    assert "Manage Server" in await refused(sim, ana.slash(sim.channel, "settings", quiet="off"))
    assert "**none**" in said(await admin.slash(sim.channel, "settings", quiet="off"))


@pytest.mark.parametrize(
    "typed", ["23:00-08:00", "23-8", "23:00 – 8:00", "11pm to 8am", "from 11 p.m. until 8 a.m.", "de 23 a 8", "23h-8h"]
)
def test_quiet_hours_are_read_as_people_type_them(typed):
    assert read_quiet_hours(typed) == "23:00-08:00"


@pytest.mark.parametrize(
    ("typed", "rule"),
    [("8-23", "too-long"), ("8-8", "too-long"), ("11-8", "too-long"), ("23", "unreadable"), ("25-8", "unreadable")],
)
def test_quiet_hours_that_are_no_night_are_refused(typed, rule):
    with pytest.raises(Refusal, match=f"quiet-{rule}"):
        read_quiet_hours(typed)


def test_the_night_on_which_the_clocks_go_back_is_an_hour_longer():
    night = QuietHours(time(23), time(8), ZoneInfo("Europe/Madrid"))
    evening, morning = datetime(2026, 10, 24, 20, tzinfo=UTC), datetime(2026, 10, 25, 8, tzinfo=UTC)  # 22:00, 09:00
    assert night.after(evening, timedelta(hours=2)) == morning
    assert night.before(morning, timedelta(hours=2)) == evening
    assert night.between(evening, morning) == timedelta(hours=2)
    assert night.after(evening + timedelta(hours=3), timedelta()) == morning - timedelta(hours=1)


@pytest.mark.parametrize("turns", ["order", "together"])
async def test_a_driver_who_asks_gets_their_turn_by_dm_and_can_play_it_there(sim, ana, bea, turns):
    await ana.slash(sim.channel, "race dm")
    await arrange(sim, [ana, bea], car(20), car(5), turns=turns)
    dm = sim.dms(ana)[-1]
    assert f"<#{sim.channel.id}>" in dm.content
    with gear_dice(7, 7) if turns == "together" else gear_dice(7):  # rolled early, and met again on the turn
        await ana.user.click(dm, label="4th · 7–12")
        await ana.user.click(sim.dms(ana)[-1], label="A")
    assert "**Ana** 4th gear 🎲 **7**" in sim.dms(ana)[-1].content
    assert any("**Ana** 4th gear 🎲 **7**" in message.content for message in sim.public())
    assert sim.dms(bea) == []
    count = len(sim.dms(ana))
    await ana.slash(sim.channel, "race dm", on=False)
    await sim.wait(minutes=2)
    assert len(sim.dms(ana)) == count
