"""A person's first race explains itself, and its end is the last thing on their screen."""

import pytest

from presentation.race.lessons import LESSONS
from presentation.tables import width
from presentation.text import Text
from tests.race.play.player import end_race, is_over, open_race, play_turn, prompt
from tests.race.play.scenes import arrange, car, gear_dice
from tests.simulator import said


def taught(text):
    return [lesson for lesson in LESSONS if Text("en")(f"race-lesson-{lesson}") in text]


async def test_each_person_is_told_once_that_a_is_the_best_and_not_again_in_their_next_race(sim, ana, bea):
    await open_race(sim, ana, bea)
    told = []
    for _ in range(4):
        told.append(taught(prompt(sim).content))
        await play_turn(sim, [ana, bea])
    assert told == [["destinations"], ["destinations"], ["gears"], ["gears"]]
    await end_race(sim, ana)
    await sim.restart()
    await open_race(sim, ana)
    assert taught(prompt(sim).content) == []


async def test_corners_odds_and_wear_are_explained_when_they_first_matter_two_at_a_time(sim, ana, bea):
    await arrange(sim, [ana, bea], car(36), car(10), knowing=["gears", "destinations"])
    assert taught(prompt(sim).content) == ["corners", "odds"]
    with gear_dice(10):
        typed = await ana.slash(sim.channel, "gear", gear=4)
    assert taught(said(typed)) == taught(prompt(sim).content) == ["wear"]
    await ana.slash(sim.channel, "move", destination="A")
    assert taught(prompt(sim).content) == []  # Bea is far from any corner


@pytest.mark.parametrize(
    ("lesson", "cars"), [("slipstream", [car(10, gear=4), car(19, gear=4)]), ("pits", [car(150, 0, gear=4), car(10)])]
)
async def test_a_slipstream_and_the_pits_are_explained_when_one_is_on_offer(sim, ana, bea, lesson, cars):
    await arrange(sim, [ana, bea], *cars, knowing=set(LESSONS) - {lesson})
    assert taught(prompt(sim).content) == []
    with gear_dice(8):
        assert taught(said(await ana.slash(sim.channel, "gear", gear=4))) == [lesson]


async def test_a_lesson_that_went_unanswered_comes_again(sim, ana):
    await arrange(sim, [ana], car(5), knowing=[])
    await sim.wait(minutes=2)
    assert "gears" in taught(prompt(sim).content)


async def test_help_repeats_them_all(sim, ana):
    page = await ana.click((await ana.slash(sim.channel, "help")).response, label="🏎️ Race")
    assert taught(said(await ana.click(page.response, label="💡 How to drive"))) == list(LESSONS)


async def test_the_classification_comes_last_with_no_picture_under_it_in_public_and_to_whoever_typed(sim, ana):
    await arrange(sim, [ana], car(157, lap=2))
    reply = (await ana.slash(sim.channel, "gear", gear=3)).response
    assert is_over(sim)
    last = sim.public()[-1]
    assert last.content.startswith("🏁 **Classification**")
    assert reply.content.endswith(last.content)
    assert not last.attachments
    assert not reply.message.attachments


async def test_the_live_board_is_one_message_that_fits_a_phone_and_follows_the_race(sim, ana):
    long = sim.member("Bartolomé `de las` Casas 漢字 y Más")
    await arrange(sim, [ana, long], car(20), car(8, gear=2))
    with gear_dice(7, 3):
        for member, gear in ((ana, 4), (long, 2)):
            await member.slash(sim.channel, "gear", gear=gear)
            offered = await member.autocomplete(sim.channel, "move", "destination", "")
            ahead = [end for end in offered if "middle lane" in end["name"] and "brakes" not in end["name"]]
            await member.slash(sim.channel, "move", destination=ahead[0]["value"])
    (board,) = [message for message in sim.public() if "📋" in message.content]
    assert "round 6" in board.content
    rows = board.content.split("```")[1].strip("\n").splitlines()
    assert rows[0].split() == ["1", "🔴1", "Ana", "⚙4"]
    assert rows[1].split()[-2:] == ["⚙2", "+16"]  # row 27 against row 11
    assert max(map(width, rows)) <= 32
    assert board.attachments[0].filename == "field.png"
    assert (await ana.slash(sim.channel, "race board")).response.message.attachments[0].filename == "board.png"
