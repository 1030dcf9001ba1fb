"""What a newcomer needs from the messages. Turns are on the plain board, whose spaces can be counted in the head."""

from tests.championship import club
from tests.race.play.player import press, prompt
from tests.race.play.scenes import arrange, car, fresh, gear_dice, refused
from tests.simulator import buttons


async def test_gears_that_are_alike_share_a_line_and_a_costly_one_is_not_called_safe(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    *_, first, rest, hint = prompt(sim).content.splitlines()
    assert (first, rest) == ("**1st** gearbox −1", "**2nd–4th** no risk")
    assert "Tap a gear" in hint


async def test_a_destination_says_how_far_it_goes_in_which_lane_and_what_lies_ahead(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    with gear_dice(9):
        await ana.slash(sim.channel, "gear", gear=4)
    assert " · 9 spaces, middle lane · Corner 0 in 11\n" in prompt(sim).content  # from row 29 to row 40
    assert "Tap a letter" in prompt(sim).content


async def test_a_destination_with_a_stop_still_owed_says_how_much_corner_is_left(sim, ana, bea):
    await arrange(sim, [ana, bea], car(76), car(10))
    with gear_dice(5):
        await ana.slash(sim.channel, "gear", gear=3)
    assert "middle lane · 🎯 in Corner 2, 1 stop to go · exit in 7\n" in prompt(sim).content  # from row 81 to row 88


async def test_after_the_last_corner_distances_are_to_the_flag_but_only_on_the_last_lap(sim, ana, bea):
    await arrange(sim, [ana, bea], car(140, lap=2), car(140, lap=1))
    assert "🏁 **The flag** in 20 spaces\n" in prompt(sim).content
    with gear_dice(9):
        await ana.slash(sim.channel, "gear", gear=4)
    assert "9 spaces, middle lane · flag in 11\n" in prompt(sim).content
    await ana.click(prompt(sim), label="A")
    assert "**Corner 0** in 60–" in prompt(sim).content


async def test_the_start_of_the_last_lap_still_looks_to_the_first_corner(sim, ana, bea):
    await arrange(sim, [ana, bea], car(2, lap=2), car(10))
    assert "**Corner 0** in 38–" in prompt(sim).content


async def test_a_roll_that_the_flag_cuts_short_does_not_read_as_braking(sim, ana, bea):
    await arrange(sim, [ana, bea], car(157, lap=2), car(10))
    message = prompt(sim)
    with gear_dice(9):
        await ana.click(message, label="4th · 7–12")
    assert fresh(sim, message).content.startswith("🔴1 **Ana** 4th gear 🎲 **9**\n🏆")


async def test_a_steward_who_starts_an_empty_lobby_is_listed_in_it(sim, ana):
    await ana.slash(sim.channel, "race new")
    lobby = sim.public()[-1]
    await press(ana, lobby, "race-start")
    assert "🔴1 **Ana**\n🤖 3 computer drivers" in fresh(sim, lobby).content
    assert buttons(fresh(sim, lobby)) == {}


async def test_a_second_race_is_pointed_to_the_first_only_while_it_can_be_joined(sim, ana, bea):
    await ana.slash(sim.channel, "race new")
    assert "/race join" in await refused(sim, bea.slash(sim.channel, "race new"))
    await ana.slash(sim.channel, "race start")
    assert "/race join" not in await refused(sim, bea.slash(sim.channel, "race new"))


async def test_joining_a_race_in_a_championships_channel_points_to_check_in(sim, ana, bea):
    await club.found(sim, ana, club.ON_DISCORD)
    assert "/championship checkin" in await refused(sim, bea.slash(sim.channel, "race join"))


async def test_a_short_season_drops_no_result_and_a_closed_vote_names_no_deadline(sim):
    ana, bea = await club.season_of(sim, club.ON_DISCORD, "Ana", "Bea")
    assert "After 0 of 2 races · every result counts" in await club.run(sim, bea, "standings")
    await club.run(sim, bea, "move", race="2", date="18 Jan")
    assert "The vote ends" in club.channel_text(sim)
    await club.tap(sim, ana, "Agree")
    assert "The vote ends" not in club.channel_text(sim)
