"""Everything before the first round: the lobby, set-ups, tyres and qualifying."""

import discord

from tests.race.play.player import actions, is_over, open_race, press, prompt, sensible
from tests.race.play.scenes import fresh, open_plain_race, refused, scene
from tests.simulator import buttons, replies, said


async def test_one_person_can_play_at_once_against_a_small_field(sim, ana):
    await ana.slash(sim.channel, "race new", weather="fine")
    assert "4 computer drivers" in sim.public()[0].content
    await ana.slash(sim.channel, "race start")
    assert sim.query("SELECT user_id FROM cars") == [(ana.id,), (None,), (None,), (None,)]
    assert ana.mention in prompt(sim).content
    assert sim.public()[0].components == []


async def test_the_lobby_follows_who_joins_and_leaves_and_people_come_before_computers(sim, ana, bea):
    await ana.slash(sim.channel, "race new", bots=9, weather="fine")
    (lobby,) = sim.public()
    await ana.click(lobby, label="Join")
    assert "only if a second driver" in said(await bea.slash(sim.channel, "race join", team="Lince"))
    assert "**Ana**\n🔵2 **Bea** · Lince\n🤖 8 computer" in fresh(sim, lobby).content
    assert "already in" in await refused(sim, ana.click(lobby, label="Join"))
    assert "Only the steward" in await refused(sim, bea.click(lobby, label="Start"))
    assert "already has a race" in await refused(sim, bea.slash(sim.channel, "race new"))
    await ana.slash(sim.channel, "race leave")
    assert "Ana" not in fresh(sim, lobby).content
    question = (await ana.click(lobby, label="Start")).response
    await ana.click(question, label="Start without me")
    assert sim.query("SELECT count(*), count(user_id), count(state ->> 'team') FROM cars") == [(10, 1, 0)]
    assert "has begun" in await refused(sim, ana.slash(sim.channel, "race join"))
    assert "/race retire" in await refused(sim, bea.slash(sim.channel, "race leave"))


async def test_a_missing_permission_or_an_unknown_circuit_is_named(sim, ana):
    assert "Valdeluz" in await refused(sim, ana.slash(sim.channel, "race new", circuit="Monza"))
    overwrites = {sim.server.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = sim.server.create_text_channel("bare", overwrites=overwrites)
    assert "**Attach Files**" in await refused(sim, ana.slash(channel, "race new"))


async def test_a_set_up_is_secret_until_the_start(sim, ana):
    await ana.slash(sim.channel, "race new", weather="fine", bots=0)
    garage = (await ana.slash(sim.channel, "race join")).response
    form = await ana.click(garage, label="Change wear points")
    points = {"brakes": "5", "gearbox": "1", "chassis": "2", "engine": " 2", "suspension": "1"}
    assert "Tyres **9** · Brakes **5**" in said(await ana.submit_modal(form, points))
    assert "Tyres **7** · Brakes **7**" in said(await ana.slash(sim.channel, "race setup", brakes=7))
    assert "adds up to 21" in await refused(sim, ana.slash(sim.channel, "race setup", tyres=8))
    assert "between 1 and 7" in await refused(sim, ana.slash(sim.channel, "race setup", engine=0))
    assert "tyres need at least 1" in await refused(sim, ana.slash(sim.channel, "race setup", engine=7, chassis=7))
    assert "start on **soft tyres**" in said(await ana.click(garage, label="Soft"))
    assert not any("soft" in message.content or "7/" in message.content for message in sim.public())

    await ana.slash(sim.channel, "race start")
    assert "**Ana** · 7/7/1/2/2/1 · soft tyres" in sim.public()[1].content
    assert "locked" in await refused(sim, ana.slash(sim.channel, "race setup", brakes=3))
    assert "already been made" in await refused(sim, press(ana, garage, "race-tyres"))


async def test_tyres_are_chosen_in_private_and_the_silent_get_those_that_suit_the_weather(sim, ana, bea):
    await open_race(sim, ana, bea, weather="rain")
    call = sim.public()[-1]
    assert {user.id for user in call.mentions} == {ana.id, bea.id}
    view = (await ana.click(call, label="Choose tyres")).response
    assert view.ephemeral
    await ana.click(view, label="Hard")
    assert "start on **soft tyres**" in said(await ana.click(view, label="Soft"))
    assert ana.mention not in fresh(sim, call).content
    assert not any("soft" in message.content for message in sim.public())

    await sim.wait(minutes=2)
    lights = next(message.content for message in sim.public() if "Lights out" in message.content)
    assert "**Ana** · soft tyres" in lights
    assert "**Bea** · wet tyres" in lights
    assert fresh(sim, call).components == []


async def test_a_qualifying_lap_is_driven_in_private_against_the_stopwatch(sim, ana, bea):
    await open_plain_race(sim, ana, bea, grid="timed", bots=1)
    await sim.wait(seconds=1)
    call = sim.public()[-1]
    view = (await ana.click(call, label="Drive my lap")).response
    await sim.wait(minutes=3)  # the stopwatch has not started
    await ana.click(view, label="Hard")
    await sim.wait(seconds=61)
    view = (await ana.click(call, label="Drive my lap")).response
    assert [car["number"] for car in scene(sim, view)["cars"]] == [1]
    count, result = len(sim.public()), None
    while actions(view, "race-"):
        result = await ana.click(view, custom_id=sensible(sim, view))
        view = result.response
    assert "Your lap is over" in said(result)
    assert len(sim.public()) == count
    ((rolls, penalty),) = sim.query(
        "SELECT state ->> '$.qualifying.rolls', state ->> '$.qualifying.penalty' FROM cars WHERE number = 1"
    )
    assert f"**Ana** · {rolls + penalty + 1} rolls ({penalty + 1} in penalties), 61 s" in fresh(sim, call).content

    await sim.wait(minutes=11)
    grid = next(message.content for message in sim.public() if "The grid" in message.content)
    assert grid.splitlines()[3] == "`P3` 🔵2 **Bea** · no lap"
    assert "Choose tyres" in buttons(sim.public()[-1])


async def test_the_stopwatch_does_not_count_the_time_that_the_bot_was_down(sim, ana):
    await open_plain_race(sim, ana, grid="timed")
    view = (await ana.slash(sim.channel, "race tyres", tyres="hard")).response
    await sim.restart(minutes=3)
    assert "· 0 s" in said(await ana.click(view, custom_id=sensible(sim, view)))


async def test_a_lobby_that_nobody_starts_frees_its_channel(sim, ana):
    await ana.slash(sim.channel, "race new")
    await sim.wait(days=1)
    assert is_over(sim)
    assert "called off" in sim.public()[-1].content
    assert "lobby is open" in said(await ana.slash(sim.channel, "race new"))


async def test_a_refused_set_up_form_opens_again_as_it_was_typed(sim, ana):
    await ana.slash(sim.channel, "race new")
    garage = (await ana.slash(sim.channel, "race join")).response
    typed = {"brakes": "7", "gearbox": "7", "chassis": "7", "engine": "x:", "suspension": "2"}
    refusal = await ana.submit_modal(await ana.click(garage, label="Change wear points"), typed)
    assert "That uses 23" in said(refusal)
    form = await ana.click(refusal.response, label="Fix it")
    assert [row["component"]["value"] for row in form.modal["components"]] == ["7", "7", "7", "x ", "2"]


async def test_a_steward_who_presses_start_without_a_car_is_asked_whether_they_meant_to_race(sim, ana, bea):
    await ana.slash(sim.channel, "race new", bots=0)
    await bea.slash(sim.channel, "race join")
    question = replies(await ana.click(sim.public()[0], label="Start"))[-1]
    assert sim.query("SELECT phase FROM races") == [("lobby",)]
    await ana.click(question, label="Join and start")
    assert sim.query("SELECT name FROM cars, races WHERE phase != 'lobby' ORDER BY name") == [("Ana",), ("Bea",)]
