"""Discord's faults and the host's, against the stand-in. The bot runs in this process, so its clock can be skipped."""

import asyncio
import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from unittest.mock import patch

import pytest

from cogs import connection
from demo.stand_in import DM
from demo.stand_in.records import SERVER
from storage.database import stamp
from storage.upkeep import back_up
from tests.process.club import ANA, BEN, CHANNEL, MARTA, RACE_TURN, Club
from tests.process.host import answered, until


@pytest.fixture
async def club(tmp_path, caplog):
    async with Club.running(tmp_path / "club.db") as club:
        yield club
    assert not [record for record in caplog.get_records("call") if "Incident" in record.getMessage()]


async def has_a_whole_turn_and_no_more(club):
    await club.skip(RACE_TURN - timedelta(seconds=15))
    assert club.misses == 0
    await club.skip(timedelta(seconds=30))
    assert club.misses == 1


async def test_a_host_that_sleeps_over_a_deadline_gives_the_time_back(club):
    await club.start_race()
    club.clock.ahead += timedelta(hours=8)
    awake = time.time
    with patch.object(connection, "time", wraps=time, time=lambda: awake() + 8 * 3600):
        await club.bot.connection.is_alive()  # as it is asked every ten seconds; the scheduler's own timer slept too
        await until(lambda: club.query("SELECT 1 FROM deadlines WHERE due > ?", stamp(club.clock())))
        await club.skip(timedelta())
        await has_a_whole_turn_and_no_more(club)


async def test_no_deadline_falls_while_the_gateway_is_silent_and_the_time_is_given_back(club, monkeypatch):
    monkeypatch.setattr(connection, "_SECONDS_TO_ANSWER", 0.3)
    await club.start_race()
    club.discord.gateway.silent = True
    club.clock.ahead += timedelta(minutes=3)
    club.bot.connection._heard_at -= 180
    await club.bot.scheduler.tick()
    assert club.misses == 0
    monkeypatch.setattr(connection, "_SECONDS_TO_ANSWER", 60)
    club.discord.gateway.silent = False
    await club.skip(timedelta())
    await has_a_whole_turn_and_no_more(club)


async def test_a_turn_starts_when_its_prompt_gets_through(club):
    await club.open_race()
    with club.failing("POST", f"/channels/{CHANNEL}/messages", 503):
        await club.slash(ANA, "race start")
        for _ in range(4):
            await club.skip(timedelta(seconds=40))
        assert club.misses == 0
    await club.skip(timedelta(seconds=90))
    assert club.question is not None
    await has_a_whole_turn_and_no_more(club)


async def test_no_clock_runs_during_a_servers_outage(club):
    await club.start_race()
    await club.discord.gateway.dispatch("GUILD_DELETE", {"id": str(SERVER), "unavailable": True})
    await until(lambda: club.query("SELECT 1 FROM deadlines WHERE kind = 'time-back'"))
    await club.skip(timedelta(minutes=30))
    await club.discord.gateway.dispatch("GUILD_CREATE", club.discord.chat.server_as_json())
    await until(lambda: not club.query("SELECT 1 FROM deadlines WHERE kind = 'time-back'"))
    await club.skip(timedelta())
    await has_a_whole_turn_and_no_more(club)


async def test_orders_sent_during_downtime_are_asked_for_again_and_the_turn_waits_for_them(club):
    await club.start_campaign()
    await club.stop()
    sent = await club.discord.dm(ANA, "defend: rest\nspy Britain 0.2")
    club.clock.ahead += timedelta(days=3)
    with club.failing("POST", "/users/@me/channels", 403, 40003):
        with club.failing("GET", f"/channels/{ANA + DM}/messages", 403, 40003):
            await club.start()
            await club.skip(timedelta(minutes=5))
            assert (club.turn, club.query("SELECT nation FROM orders")) == (1, [])
            edited = club.discord.chat.write(sent, {"content": sent.content})
            await club.discord.gateway.dispatch("MESSAGE_UPDATE", edited.as_json())
            await club.slash(BEN, "help")
        await club.skip(timedelta(seconds=10))
        await until(lambda: club.query("SELECT nation FROM orders"))
    assert (club.turn, club.query("SELECT nation FROM orders")) == (1, [("Spain",)])


async def test_a_turn_waits_for_the_file_of_a_dm_that_came_in_time(club, monkeypatch):
    await club.start_campaign()
    fetching, arrive = asyncio.Event(), asyncio.Event()

    async def slow_read(file):
        fetching.set()
        await arrive.wait()
        return b"defend: rest"

    monkeypatch.setattr("discord.Attachment.read", slow_read)
    await club.discord.dm(ANA, "", [("orders.txt", b"defend: rest")])
    await fetching.wait()
    closing_turn = asyncio.create_task(club.skip(timedelta(days=3)))
    await until(lambda: club.bot.scheduler._firing)
    await club.slash(BEN, "help")
    arrive.set()
    await closing_turn
    assert (club.turn, club.query("SELECT nation FROM orders")) == (2, [])
    assert club.query("SELECT json_extract(arrangements, '$.paused_by') FROM campaigns") == [(None,)]


async def test_a_restored_backup_waits_for_its_host_and_reads_no_later_dm(club):
    await club.start_campaign()
    back_up(club.database, copy := club.database.with_name("copy.db"))
    for captain in (ANA, BEN):
        await club.dm(captain, "defend: rest\nready")
    assert club.turn == 2
    await club.stop()
    copy.replace(club.database)
    await club.start()
    await club.skip(timedelta(days=5))
    assert "restored a backup" in club.discord.history(CHANNEL)[-1].content
    assert "/recover" in await club.dm(ANA, "defend: rest")
    assert (club.turn, club.query("SELECT nation FROM orders")) == (1, [])
    await club.slash(MARTA, "recover")
    await club.dm(ANA, "defend: rest")
    await club.stop()
    await club.start()
    await club.dm(BEN, "defend: rest")
    assert (club.turn, len(club.query("SELECT nation FROM orders"))) == (1, 2)


async def test_a_command_whose_token_has_expired_takes_no_effect(club):
    await club.open_race()
    club.discord.chat._last_id, clock = 0, club.discord.chat.clock
    club.discord.chat.clock = lambda: clock() - timedelta(seconds=5)
    with club.failing("POST", "/callback", 404, 10062) as refused:
        await club.discord.slash(BEN, CHANNEL, "race join")
        await until(lambda: refused)
        await club.bot.responder.stop(60)
    assert club.query("SELECT user_id FROM cars") == [(ANA,)]


async def test_one_that_expires_after_it_was_saved_is_confirmed_by_dm(club):
    await club.open_race()
    with club.failing("POST", "/callback", 404, 10062), patch("cogs.responder.DEFER_AFTER", 60):
        await club.discord.slash(BEN, CHANNEL, "race join")
        (told,) = await until(lambda: club.discord.history(BEN + DM))
    assert "it counts" in told.content
    assert club.query("SELECT user_id FROM cars") == [(ANA,), (BEN,)]


async def test_a_form_has_a_new_id_each_time_that_it_opens(club):
    await club.start_campaign()
    first, second = [await club.slash(ANA, "orders") for _ in range(2)]
    assert first.form["custom_id"] != second.form["custom_id"]
    await answered(await club.discord.submit(second, {"text": "defend: rest"}))
    assert club.query("SELECT nation FROM orders") == [("Spain",)]


async def test_a_deleted_lobby_can_be_reached_by_a_command(club):
    await club.slash(MARTA, "campaign new", nations="Spain, Britain")
    club.discord.chat.delete(*club.discord.history(CHANNEL))
    asked = await club.slash(ANA, "campaign status")
    await club.tap(ANA, await until(lambda: next((m for m in asked.replies if m.buttons), None)), "Spain")
    assert club.query("SELECT user_id, nation FROM captains") == [(ANA, "Spain")]


async def test_so_can_a_deleted_vote(club):
    form = await club.slash(MARTA, "championship new")
    await answered(await club.discord.submit(form, {"name": "Cup"}))
    for driver in (ANA, BEN):
        await club.slash(driver, "championship join")
    await club.slash(ANA, "championship move", race="1", date=f"{club.clock() + timedelta(days=1):%Y-%m-%d}")
    club.discord.chat.delete(club.discord.history(CHANNEL)[-1])
    asked = await club.slash(BEN, "championship calendar")
    ballot = await until(lambda: next((message for message in asked.replies if message.buttons), None))
    await answered(await club.discord.tap(BEN, ballot, next(iter(ballot.buttons.values()))))
    assert club.query("SELECT json_extract(detail, '$.vote') FROM championships") == [(None,)]


async def test_no_game_opens_in_a_private_thread_until_the_bot_is_in_it(club):
    thread = club.discord.chat.add_channel("secret", club.discord.chat.channel(CHANNEL))
    thread.private = True
    with club.failing("GET", f"/channels/{thread.id}", 403, 50001):
        assert "@mention me" in (await club.slash(ANA, "race new", thread.id)).text
    assert club.query("SELECT 1 FROM games") == []
    await club.slash(ANA, "race new", thread.id)
    assert club.query("SELECT channel_id FROM games") == [(thread.id,)]


async def test_a_race_goes_on_in_words_where_uploads_are_limited(club):
    with club.failing(None, "", 403, 400001, only_uploads=True):
        await club.start_race()
        message, driver, answer = club.question
        assert (message.files, "upload files" in message.content) == ([], True)
        await answered(await club.discord.tap(driver, message, answer))
        await until(lambda: club.question != (message, driver, answer))
        assert "upload files" in (await club.slash(ANA, "race board")).text
    assert club.query("SELECT halted_by FROM games") == [(None,)]


async def test_games_go_on_when_the_commands_cannot_be_synced_and_it_is_tried_again(club):
    await club.stop()
    club.discord.chat.commands = []
    with club.failing("PUT", "/commands", 503):
        await club.start()
        await club.open_race()
    assert club.discord.chat.commands == []
    await club.skip(timedelta(minutes=10))
    assert "race" in [command["name"] for command in club.discord.chat.commands]


async def test_whoever_is_kicked_from_the_server_loses_their_commands_and_secrets(club):
    await club.start_campaign()
    with club.failing("GET", f"/members/{ANA}", 404, 10007), club.failing("GET", f"/members/{MARTA}", 404, 10007):
        await club.skip(timedelta(minutes=2))
        assert "no longer a member" in await club.dm(ANA, "defend: rest")
        assert "no longer a member" in (await club.slash(ANA, "fleet", ANA + DM)).text
        assert "no longer a member" in (await club.slash(MARTA, "gm status", MARTA + DM)).text
        before = {captain: len(club.discord.history(captain + DM)) for captain in (ANA, BEN)}
        await club.skip(timedelta(days=3))
    assert club.turn == 2
    assert [captain for captain in before if len(club.discord.history(captain + DM)) > before[captain]] == [BEN]


async def test_a_lock_held_by_another_program_is_named_in_the_log(club, caplog):
    await club.open_race()
    await club.bot.app.database.transact(lambda sqlite: sqlite.execute("PRAGMA busy_timeout = 1"))
    with closing(sqlite3.connect(club.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing was changed" in (await club.slash(BEN, "race join")).text
    assert "another program has it locked" in caplog.text
    caplog.clear()
