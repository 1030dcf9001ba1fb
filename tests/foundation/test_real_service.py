"""What Discord itself does and the simulator, left alone, does not: it is slow, simultaneous and drops sessions."""

import asyncio
import gzip
from datetime import timedelta

import pytest

from cogs import responder
from presentation.messages import Message, TextFile, Update
from services import drawing
from services.app import App
from tests.foundation.toy import send, start, table, texts, within
from tests.simulator import said

DEFERRED, DEFERRED_UPDATE, MESSAGE = 5, 6, 4


def first_responses(sim):
    return [request.json for request in sim.env.http_requests if request.path.endswith("/callback")]


def with_a_file(size):
    return Message(text="here", attachments=[TextFile(filename="a.txt", content="a" * size)])


@pytest.fixture
def busy(monkeypatch):
    """Every interaction outlasts the bot's patience."""

    run = App.run

    async def run_late(*args):
        await asyncio.sleep(0.05)
        return await run(*args)

    monkeypatch.setattr(responder, "DEFER_AFTER", 0.01)
    monkeypatch.setattr(App, "run", run_late)


async def test_commands_for_a_server_are_not_offered_in_dms(sim):
    (synced,) = [request.json for request in sim.env.http_requests if request.path.endswith("/commands")]
    assert {command["name"] for command in synced if 1 in command["contexts"]} == {
        "help",
        "language",
        "privacy",
        "rules",
    }


async def test_a_form_that_is_too_late_to_open_asks_for_another_try(sim, busy):
    ana = sim.member("Ana")
    await start(sim, ana)
    assert "Try again" in said(await ana.click(sim.public()[0], label="form"))


async def test_someone_elses_edit_does_not_use_up_a_tap_that_opens_a_form(sim):
    ana = sim.member("Ana")
    game = await start(sim, ana)
    answer = sim.bot.responder.answer

    async def after_an_edit(interaction, prepare):
        async def edit_and_prepare():
            async with sim.bot.app.transaction() as tx:
                tx.edit(game, table(game, "edited"), slot="table")
            await asyncio.wait(sim.bot.outbox_sender._senders.values())
            return await prepare()

        await answer(interaction, edit_and_prepare)

    sim.bot.responder.answer = after_an_edit
    assert (await ana.click(sim.public()[0], label="form")).modal
    assert texts(sim.public()) == ["edited"]


@pytest.mark.parametrize(("size", "first"), [(1000, MESSAGE), (2**20, DEFERRED_UPDATE)])
async def test_a_large_file_is_not_uploaded_against_the_three_seconds(sim, size, first):
    async def export(tx, caller, tap):
        return with_a_file(size)

    ana = sim.member("Ana")
    await start(sim, ana)
    sim.bot.actions["private"] = export
    result = await ana.click(sim.public()[0], label="private")
    (reply,) = result.followups or [result.response]
    assert [response["type"] for response in first_responses(sim)] == [first]
    assert reply.ephemeral
    assert len(sim.picture(reply)) == size


async def test_nor_is_one_that_replaces_a_private_message(sim):
    async def export(tx, caller, tap):
        return Update(with_a_file(2**20))

    ana = sim.member("Ana")
    await start(sim, ana)
    sim.bot.actions["update"] = export
    mine = (await ana.click(sim.public()[0], label="private")).response
    await ana.click(mine, label="update")
    assert first_responses(sim)[-1]["type"] == DEFERRED_UPDATE
    assert len(sim.picture(mine)) == 2**20


async def test_a_slow_reply_is_private_in_a_server_and_lasts_in_a_dm(sim, busy):
    ana = sim.member("Ana")
    await ana.slash(sim.channel, "help")
    await ana.user.slash("help")
    assert [(r["type"], r.get("data")) for r in first_responses(sim)] == [(DEFERRED, {"flags": 64}), (DEFERRED, None)]


async def test_a_file_over_the_limit_is_compressed_or_else_left_off_its_message(sim, monkeypatch):
    monkeypatch.setattr(drawing, "MAX_FILE", 1000)
    game = await start(sim, sim.member("Ana"))

    async def post(tx):
        for size in (1000, 1001, 2 * 10**6):
            tx.send(game, with_a_file(size))

    await within(sim, post)
    posted = sim.public()[1:]
    assert [[file.filename for file in message.attachments] for message in posted] == [["a.txt"], ["a.txt.gz"], []]
    assert gzip.decompress(sim.picture(posted[1])) == b"a" * 1001
    assert sim.incidents.pop()


@pytest.mark.parametrize("code", [50083, 160005])
async def test_a_locked_thread_halts_the_game_and_loses_no_message(sim, code):
    ana = sim.member("Ana")
    game = await start(sim, ana)
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=400, code=code)
    await send(sim, game, "one")
    assert "/recover" in sim.dms(ana)[0].content
    await ana.slash(sim.channel, "recover")
    assert texts(sim.public())[1] == "one"


async def test_a_new_session_gives_downtime_back_once_though_it_is_announced_twice(sim):
    await start(sim, sim.member("Ana"), alarm=timedelta(seconds=10))
    with sim.env._bot_scope():
        sim.bot.dispatch("shard_disconnect", 0)
    await sim.env.settle()
    await sim.wait(hours=2)
    with sim.env._bot_scope():
        sim.bot.dispatch("shard_ready", 0)
        sim.bot.dispatch("ready")
    await sim.env.settle()
    await sim.wait(hours=3)
    assert texts(sim.public()) == ["table", "rang at 02:00"]
