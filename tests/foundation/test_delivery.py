import pytest

from tests.foundation.toy import send, start, texts
from tests.simulator import said


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_failed_send_is_retried_in_order_while_other_addresses_go_on(sim, status):
    ana = sim.member("Ana")
    game = await start(sim, ana)
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=status, times=2)
    await send(sim, game, "one", "two")
    await send(sim, game, "psst", to=ana)
    assert (texts(sim.public()), texts(sim.dms(ana))) == (["table"], ["psst"])
    await sim.wait(seconds=30)
    assert texts(sim.public()) == ["table", "one", "two"]
    tries = [
        r.json["nonce"] for r in sim.env.http_requests if isinstance(r.json, dict) and r.json.get("content") == "one"
    ]
    assert tries == [tries[0]] * 3


async def test_what_was_queued_arrives_after_a_restart(sim):
    game = await start(sim, sim.member("Ana"))
    sim.env.inject_error("POST", "/channels/*/messages", status=503)
    await send(sim, game, "one")
    await sim.restart(minutes=1)
    assert texts(sim.public()) == ["table", "one"]


async def test_a_closed_dm_never_falls_back_to_the_channel_and_its_owner_is_told_once(sim):
    ana, ben = sim.member("Ana"), sim.member("Ben")
    game = await start(sim, ana)
    sim.env.inject_error("POST", f"/channels/{ana.user.dm_channel.id}/messages", status=403, code=50007, times=None)
    await send(sim, game, "secret", to=ana)
    await send(sim, game, "hello", to=ben)
    assert (texts(sim.public()), texts(sim.dms(ben))) == (["table"], ["hello"])
    assert "couldn't DM you" in said(await ana.slash(sim.channel, "settings"))
    assert "couldn't DM you" not in said(await ana.slash(sim.channel, "settings"))


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10003)])
async def test_a_lost_channel_halts_the_game_and_its_messages_follow_it_to_another(sim, status, code):
    ana = sim.member("Ana")
    game = await start(sim, ana)
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=status, code=code, times=None)
    await send(sim, game, "one", "two")
    (told,) = texts(sim.dms(ana))
    assert "/recover" in told
    await sim.wait(hours=5)
    other = sim.server.create_text_channel("other")
    await ana.slash(other, "recover")
    await sim.wait(hours=2)
    one, two, _, rang = texts(sim.public(other))
    assert (one, two, rang) == ("one", "two", "rang at 06:00")


async def test_removal_from_a_server_halts_its_games_and_tells_their_hosts(sim):
    ana = sim.member("Ana")
    await start(sim, ana)
    sim.env.backend.emit("GUILD_DELETE", {"id": str(sim.server.id)})
    await sim.wait(hours=2)
    assert texts(sim.public()) == ["table"]
    assert "/recover" in sim.dms(ana)[0].content


async def test_a_message_that_discord_rejects_is_reported_and_holds_up_nothing(sim):
    game = await start(sim, sim.member("Ana"))
    sim.env.inject_error("POST", "/channels/*/messages", status=400, code=50035)
    await send(sim, game, "bad", "good")
    _, good, notice = texts(sim.public())
    assert good == "good"
    assert notice.split("`")[1] in sim.incidents.pop()


async def test_a_long_text_arrives_whole_with_its_code_block_closed_on_every_page(sim):
    game = await start(sim, sim.member("Ana"))
    lines = [f"⛵🚢 ship number {number}" for number in range(400)]
    await send(sim, game, "\n".join(["```", *lines, "```"]))
    pages = texts(sim.public())[1:]
    assert all(page.count("```") == 2 for page in pages)
    assert [line for page in pages for line in page.split("\n") if line != "```"] == lines


async def test_a_read_only_database_changes_nothing_says_so_and_play_goes_on_afterwards(sim):
    ana = sim.member("Ana")
    await start(sim, ana)
    await ana.slash(sim.channel, "settings")
    connection = sim.bot.app.database._connection
    await connection.execute("PRAGMA query_only = ON")
    before = sim.saved()
    assert "check the disk" in said(await ana.click(sim.public()[0], label="roll"))
    await sim.wait(hours=1)
    assert sim.saved() == before
    await connection.execute("PRAGMA query_only = OFF")
    await sim.wait(minutes=1)
    assert texts(sim.public()) == ["table", "rang at 01:01"]
    assert all("read-only" in incident for incident in sim.incidents)
    sim.incidents.clear()
