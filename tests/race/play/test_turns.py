"""A person's turn: prompt, destinations, result."""

from rules.race import Tyre
from tests.race.play.player import actions, asked, press, prompt
from tests.race.play.scenes import arrange, car, fresh, gear_dice, refused, scene
from tests.race.rules.table import board, space
from tests.simulator import buttons, menus, said


async def test_the_prompt_pings_its_driver_and_gives_the_corner_and_exact_odds(sim, ana, bea):
    await arrange(sim, [ana, bea], car(36, gear=3, tyres=2, brakes=0), car(10))
    message = prompt(sim)
    assert [user.id for user in message.mentions] == [ana.id]
    assert list(buttons(message)) == ["1st · 1–2", "2nd · 2–4", "3rd · 4–8", "4th · 7–12"]
    assert "Tyres **2** · Brakes **0**" in message.content
    assert "**Corner 0** in 4–" in message.content
    assert "**1st** gearbox −1" in message.content
    assert "**2nd** 🎯 50% corner\n" in message.content  # three faces of six show 4


async def test_a_turn_is_one_message_that_is_edited_until_it_shows_the_result(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    message, count = prompt(sim), len(sim.public())
    with gear_dice(9):
        await ana.click(message, label="4th · 7–12")
    rolled = fresh(sim, message)
    assert len(sim.public()) == count
    assert "4th gear 🎲 **9**" in rolled.content
    marks = scene(sim, rolled)["marks"]
    assert [mark["letter"] for mark in marks] == list(buttons(rolled))

    await ana.click(rolled, label="A")
    assert fresh(sim, message).content == "🔴1 **Ana** 4th gear 🎲 **9**"
    assert scene(sim, fresh(sim, message))["trail"][::9] == [space((20, 1)), marks[0]["space"]]
    assert len(sim.public()) == count + 1
    assert bea.mention in prompt(sim).content


async def test_a_typed_gear_also_answers_in_private_with_the_same_buttons(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    message = prompt(sim)
    with gear_dice(9):
        reply = (await ana.slash(sim.channel, "gear", gear=4)).response
    assert reply.ephemeral
    assert list(buttons(reply)) == list(buttons(fresh(sim, message)))
    result = await ana.click(reply, label="A")
    assert said(result) == fresh(sim, message).content == "🔴1 **Ana** 4th gear 🎲 **9**"
    assert list(buttons(result.response)) == ["Next gear"]


async def test_any_destination_can_be_typed_or_picked_from_the_menu(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    with gear_dice(9):
        await ana.slash(sim.channel, "gear", gear=4)
    offered = await ana.autocomplete(sim.channel, "move", "destination", "")
    letter = next(choice["value"] for choice in offered if "brakes −2" in choice["name"])
    assert "**brakes −2**: braked 2 spaces (1 left)" in said(
        await ana.slash(sim.channel, "move", destination=letter.lower())
    )

    with gear_dice(8):
        await bea.slash(sim.channel, "gear", gear=3)
    message = prompt(sim)
    await bea.select(message, [next(o.value for o in menus(message)[0].options if "brakes −3" in o.description)])
    assert "**brakes −3**: braked 3 spaces (0 left)" in fresh(sim, message).content


async def test_the_menu_is_paged_past_25_and_leaves_nothing_out(sim, ana, bea):
    await arrange(
        sim, [ana, bea], car(140, 0, gear=5, brakes=7, tyres_on=Tyre.SOFT) | {"boxes": board().boxes[9:]}, car(5)
    )
    with gear_dice(15):
        await ana.slash(sim.channel, "gear", gear=5)
    first = prompt(sim)
    second = (await ana.click(first, label="More ▶")).response
    assert second.ephemeral
    assert len(menus(first)[0].options) == 25
    pressed = [action.rpartition(":")[2] for action in actions(first, "race-move")]
    ids = [*pressed, *(option.value for page in (first, second) for option in menus(page)[0].options)]
    assert sorted(map(int, ids)) == list(range(len(ids)))
    assert list(buttons(second)) == ["◀ Back"]
    await ana.select(second, [ids[-1]])
    assert bea.mention in prompt(sim).content


async def test_a_charge_is_itemised_with_its_cause(sim, ana, bea):
    await arrange(sim, [ana, bea], car(39, gear=3, brakes=0, tyres_on=Tyre.SOFT), car(10))
    message = prompt(sim)
    with gear_dice(7):
        await ana.slash(sim.channel, "gear", gear=3)
    assert "2 past Corner 0 · **tyres −4**" in fresh(sim, message).content
    await ana.slash(sim.channel, "move", destination="A")
    assert "↳ **tyres −4**: 2 past Corner 0, ×2 on softs (2 left)" in fresh(sim, message).content


async def test_computer_moves_share_the_message_of_the_turn_before_them(sim, ana):
    await arrange(sim, [ana], car(30), car(20), car(10))
    message, count = prompt(sim), len(sim.public())
    with gear_dice(4):
        await ana.slash(sim.channel, "gear", gear=3)
        await ana.slash(sim.channel, "move", destination="A")
    assert [line.split("**")[1] for line in fresh(sim, message).content.splitlines()[:3]] == [
        "Ana",
        "Cierzo",
        "Mistral",
    ]
    assert len(sim.public()) == count + 1


async def test_only_a_fatal_destination_asks_for_confirmation(sim, ana, bea):
    await arrange(sim, [ana, bea], car(39, gear=3, tyres=1), car(10))
    with gear_dice(8):
        await ana.slash(sim.channel, "gear", gear=3)
    message = prompt(sim)
    fatal = next(option.value for option in menus(message)[0].options if "💥" in option.description)
    saved = sim.saved()
    question = await ana.select(message, [fatal])
    assert "out of the race" in said(question)
    assert sim.saved() == saved
    await ana.click(question.response, label="Do it anyway")
    assert "**Ana** is out: ran out of tyres" in fresh(sim, message).content


async def test_a_gear_of_certain_death_is_confirmed_and_then_played_without_an_empty_menu(sim, ana, bea):
    await arrange(sim, [ana, bea], car(79, gear=5), car(10))
    message = prompt(sim)
    assert "**6th** 💥 100% out" in message.content
    question = await ana.slash(sim.channel, "gear", gear=6)
    assert asked(prompt(sim)) == "gear"
    await ana.click(question.response, label="Do it anyway")
    assert "No way to survive" in fresh(sim, message).content
    assert bea.mention in prompt(sim).content


async def test_a_slipstream_is_a_further_question_on_the_same_message(sim, ana, bea):
    await arrange(sim, [ana, bea], car(10, gear=4), car(19, gear=4))
    message = prompt(sim)
    with gear_dice(8):
        await ana.slash(sim.channel, "gear", gear=4)
        offered = await ana.autocomplete(sim.channel, "move", "destination", "")
        tow = next(choice["value"] for choice in offered if "slipstream" in choice["name"])
        assert "Slipstream!" in said(await ana.slash(sim.channel, "move", destination=tow))
        await ana.click(fresh(sim, message), label="A")
    assert "💨 slipstream +3" in fresh(sim, message).content


async def test_a_pit_stop_takes_repairs_from_a_menu_and_tells_the_team_mate(sim, ana, bea):
    await arrange(sim, [ana, bea], car(150, 0, gear=3, tyres=1, brakes=1, engine=2), car(100), teams=(1, 2))
    message = prompt(sim)
    with gear_dice(8, black=11):
        await ana.slash(sim.channel, "gear", gear=3)
        offered = await ana.autocomplete(sim.channel, "move", "destination", "")
        await ana.slash(sim.channel, "move", destination=next(c["value"] for c in offered if "pit stop" in c["name"]))
        await ana.select(prompt(sim), ["brakes-1", "brakes-2", "engine-1"])
        assert "Repairs: **brakes +2, engine +1**" in prompt(sim).content
        await ana.click(prompt(sim), label="Soft")
    told = fresh(sim, message).content
    assert "new soft tyres (+5) · brakes +2, engine +1 (1 pit point left) · slow stop, 🎲 11" in told
    notice = sim.public()[-2]
    assert [user.id for user in notice.mentions] == [bea.id]
    assert "has 1 left" in notice.content


async def test_each_wrong_answer_gets_its_own_private_reply_and_changes_nothing(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20, gear=3, gearbox=0), car(10))
    gears, stranger = prompt(sim), sim.member("Cai")

    def gear(member, number):
        return refused(sim, member.slash(sim.channel, "gear", gear=number))

    assert "it is Ana's turn" in await gear(bea, 3)
    assert "not in this race" in await gear(stranger, 3)
    assert "4 is your highest" in await gear(ana, 5)
    assert "from 1 to 6" in await gear(ana, 9)
    assert "gearbox, and you have none left" in await gear(ana, 1)
    assert "are for Ana" in await refused(sim, press(bea, gears, "race-gear"))
    assert "Choose a gear first" in await refused(sim, ana.slash(sim.channel, "move", destination="A"))

    first, second = [(await ana.slash(sim.channel, "race status")).followups[0] for _ in range(2)]
    await press(ana, first, "race-gear", -1)
    assert "already been made" in await refused(sim, press(ana, second, "race-gear", -1))
    assert asked(second) == "move"
    assert "already rolled" in await gear(ana, 3)
    assert "cannot take you there" in await refused(sim, ana.slash(sim.channel, "move", destination="ZZ"))

    elsewhere = sim.server.create_text_channel("chat")
    assert "no race in this channel" in await refused(sim, ana.slash(elsewhere, "gear", gear=3))


async def test_a_deleted_prompt_does_not_stop_the_turn(sim, ana, bea):
    await arrange(sim, [ana, bea], car(20), car(10))
    sim.env.backend.delete_message(sim.channel.id, prompt(sim).id)
    await ana.slash(sim.channel, "gear", gear=3)
    assert asked(prompt(sim)) == "move"


async def test_the_channel_hears_the_servers_language_and_each_driver_their_own(sim, bea):
    ana = sim.member("Ana", admin=True)
    await ana.slash(sim.channel, "settings", language="es")
    await arrange(sim, [ana, bea], car(20), car(10))
    assert "**2.ª–4.ª** sin riesgo" in prompt(sim).content
    with gear_dice(6):
        assert "3rd gear 🎲 **6**" in said(await ana.slash(sim.channel, "gear", gear=3))
    assert "3.ª 🎲 **6**" in prompt(sim).content


async def test_a_destination_that_may_touch_a_car_is_not_green(sim, ana, bea):
    await arrange(sim, [ana, bea], car(10), car(16, lane=0))
    with gear_dice(6):
        await ana.slash(sim.channel, "gear", gear=3)
    choices = await ana.autocomplete(sim.channel, "move", "destination", "")
    touches = {choice["value"]: "may touch" in choice["name"] for choice in choices}
    free = {choice["value"] for choice in choices if "−" not in choice["name"]}
    tones = {mark["letter"]: mark["tone"] for mark in scene(sim, prompt(sim))["marks"]}
    assert {(touches[letter], tones[letter]) for letter in free} == {(True, "costly"), (False, "good")}
