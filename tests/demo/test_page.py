"""The page's server, with the real bot behind it. `test_browser.py` has the page itself."""

import base64
from datetime import timedelta

import pytest

from rules.languages import LANGUAGES
from tests.demo.visitor import text_of, visiting


@pytest.fixture
async def ana(tmp_path):
    async with visiting(tmp_path) as visitor:
        yield visitor


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_game_opens_on_a_decision_and_offers_the_others(tmp_path, language):
    async with visiting(tmp_path, "championship", language) as ana:
        games = ["championship", "race", "campaign", "battle"]
        for place, game in enumerate(games, 1):
            await ana.act("open", game=game)
            view = await ana.view()
            assert set(view["offers"]) == set(games[place:])
            question = next(message for message in reversed(view["messages"]) if message["rows"])
            assert question in view["messages"][-2:]
            assert "@Ana" in text_of(question) or game in ("campaign", "battle")


async def test_the_demo_is_wholly_in_a_language_that_discord_lacks(tmp_path):
    async with visiting(tmp_path, "race", "ca") as ana:
        (command, *_) = (await ana.act("suggest", text="/ge"))["suggestions"]
        assert command["description"] == "Tria una marxa i tira'n el dau"
        await ana.write("/settings")
        assert "Missatges públics: Català" in text_of(await ana.last())


async def test_a_private_reply_is_seen_by_its_reader_alone_until_dismissed(ana):
    await ana.write("/settings")
    reply = await ana.last()
    assert (reply["private"], reply["command"]) == (True, "/settings")
    await ana.go(member="Ben")
    assert reply["id"] not in (await ana.view())["order"]
    assert "error" in await ana.act("dismiss", subject=reply["id"])
    await ana.go(member="Ana")
    await ana.act("dismiss", subject=reply["id"])
    assert reply["id"] not in (await ana.view())["order"]


async def test_only_the_admin_changes_the_settings(ana):
    await ana.write("/settings timezone:Europe/Madrid")
    assert "Madrid" not in text_of(await ana.last())
    await ana.go(member="Marta")
    await ana.write("/settings timezone:Europe/Madrid")
    assert "Europe/Madrid" in text_of(await ana.last())


async def test_skipping_reaches_the_deadline_of_the_game_in_view(ana):
    await ana.act("skip")
    assert (await ana.read()).count("Time ran out") == 1
    view = await ana.view()
    assert all(message["at"] <= view["now"] for message in view["messages"])

    began = ana.session.clock()
    await ana.act("open", game="campaign")
    await ana.go(channel="gazette")
    await ana.act("skip")
    assert ana.session.clock() > began + timedelta(hours=47)


async def test_dms_are_each_members_own_and_marked_until_read(ana):
    await ana.act("open", game="campaign")
    await ana.write("spy France 0.3")
    assert "0.3" in text_of(await ana.last())
    assert "✉" in (await ana.view())["members"][1]["label"]
    await ana.go(member="Ben")
    assert "0.3" not in await ana.read()
    view = await ana.view()
    assert "✉" not in view["members"][1]["label"]
    assert [channel["name"] for channel in view["channels"] if channel["unread"]] == ["race", "gazette"]


async def test_a_file_goes_up_and_another_comes_down(ana):
    await ana.act("open", game="campaign")
    await ana.write("", files=[["orders.txt", base64.b64encode(b"recruit 700").decode()]])
    assert "700" in text_of(await ana.last())

    await ana.act("open", game="championship")
    await ana.write("/championship export")
    (file,) = (await ana.last())["files"]
    download = await ana.http.get(file["url"])
    assert download.headers["Content-Disposition"].startswith("attachment")
    assert b"Cleo" in await download.read()


async def test_a_thread_holds_a_race_of_its_own(ana):
    await ana.act("thread", text="Rematch")
    await ana.write("/race new circuit:Marazul")
    assert "Marazul" in await ana.read()
    await ana.go(channel="race")
    assert "Marazul" not in await ana.read()


async def test_commands_options_and_values_are_offered_in_turn(ana):
    async def offered(text):
        return (await ana.act("suggest", text=text))["suggestions"]

    assert (await offered("/ge"))[0]["text"] == "/gear "
    assert all(suggestion["description"] for suggestion in await offered("/"))
    assert "/forget" not in [suggestion["label"] for suggestion in await offered("/")]
    assert [one["text"] for one in await offered("/race new la")][-1] == "/race new laps:"
    assert [one["text"] for one in await offered("/race new laps:1 circuit:mara")] == [
        "/race new laps:1 circuit:Marazul "
    ]
    assert [one["text"] for one in await offered("/race new pace:")] == ["/race new pace:live ", "/race new pace:slow "]
    assert (await offered("/rules slip"))[0]["text"] == "/rules slipstream "


async def test_other_sites_are_refused_by_the_page_and_by_the_stand_in(ana):
    others = [{"Origin": "http://other.invalid"}, {"Host": "other.invalid"}, {"Sec-Fetch-Site": "cross-site"}]
    for address in ("/start", "/view", f"{ana.session.chat.url}/users/@me"):
        assert [(await ana.http.get(address, headers=headers)).status for headers in others] == [403] * 3
    page = await ana.http.get("/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
