"""Steps compute with no lock, and yet come out as if they had run one after another."""

import asyncio
import threading
from contextlib import closing
from functools import partial

import pytest

from bot import Config
from rules.refusals import Refusal
from services.app import App, Ticket, wall_clock
from services.callers import Throttle
from services.queues import FairSlots
from storage import deferred, games, people


@pytest.fixture
async def app(tmp_path):
    app = App(Config(database=tmp_path / "club.db", worker_processes=False, games_per_server=10), {})
    await app.open()
    yield app
    await app.close()


async def add_a_letter(pause, tx):
    """To the one row that every such step reads and writes."""
    so_far = (await people.user(tx.sql, 1)).language or ""
    pause()
    await people.save_user(tx.sql, 1, people.User(so_far + "a"))


async def language(app):
    return (await app.run_brief(lambda tx: people.user(tx.sql, 1))).language


async def open_game(host, tx):
    tx.asked_by = host
    game = await tx.new_game("race", 7, host, host)
    await tx.set_deadline(game, "alarm", tx.now)
    return game.id


async def test_a_slow_step_holds_up_its_own_game_and_no_other(app):
    go_on = threading.Event()
    slow = asyncio.create_task(app.run(partial(add_a_letter, go_on.wait), Ticket(1, 7)))
    behind = asyncio.create_task(app.run(partial(open_game, 1), Ticket(1, 7)))
    try:
        async with asyncio.timeout(30):
            assert (await app.run(partial(open_game, 2), Ticket(2, 7))).value == 1
    finally:
        go_on.set()
    await slow
    assert (await behind).value == 2


async def test_steps_in_different_queues_that_touch_one_row_lose_no_update(app):
    await asyncio.gather(*(app.run(partial(add_a_letter, int), Ticket(game, game)) for game in range(40)))
    assert await language(app) == "a" * 40


async def test_games_opened_at_the_same_moment_each_keep_their_own_id(app):
    done = await asyncio.gather(*(app.run(partial(open_game, host), Ticket(host, host)) for host in range(1, 11)))
    rows = await app.run_brief(lambda tx: tx.sql.rows("SELECT host_id, id FROM games JOIN deadlines ON game_id = id"))
    assert dict(map(tuple, rows)) == {host: one.value for host, one in enumerate(done, 1)}


async def test_a_step_reads_its_own_writes_and_their_cascades_while_nobody_else_can(app):
    await app.run(partial(open_game, 1), Ticket(1, 7))

    async def delete_and_count(tx):
        await tx.sql.run("DELETE FROM games")
        own = len(await tx.sql.rows("SELECT * FROM deadlines"))
        with closing(deferred.connect(app.config.database)) as other:
            return own, len(other.execute("SELECT * FROM deadlines").fetchall())

    assert (await app.run(delete_and_count, Ticket(1, 7))).value == (0, 1)


async def test_a_server_and_a_member_have_only_so_many_games(app):
    async def refusal(host):
        try:
            await app.run(partial(open_game, host), Ticket(host, 7))
        except Refusal as refused:
            return refused.rule

    assert [await refusal(1) for _ in range(3)] == [None, None, "too-many-games-hosted"]
    for game in range(1, 11):
        await app.run_brief(lambda tx, game=game: games.finish(tx.sql, game, tx.now))
        assert await refusal(1) == (None if game <= 8 else "too-many-games-today")
    assert [await refusal(host) for host in range(2, 13)] == [None] * 10 + ["too-many-games"]


async def test_a_busy_server_never_holds_every_slot_and_servers_take_turns():
    slots, order, finish = FairSlots(3), [], asyncio.Event()

    async def job(server):
        async with slots.slot(server):
            order.append(server)
            await finish.wait()

    jobs = [asyncio.create_task(job(server)) for server in "aaaaabbbc"]
    await asyncio.sleep(0)
    jobs.pop(3).cancel()
    assert order == list("aab")
    finish.set()
    await asyncio.gather(*jobs)
    assert sorted(order) == list("aaaabbbc")
    assert order.index("c") < len(order) - 2


def test_a_heavy_request_counts_as_several():
    throttle, now = Throttle(10), wall_clock()
    for user in (1, 2):
        throttle.admit(user, now)
    throttle.charge(1, cpu_seconds=0.5)
    throttle.charge(2, cpu_seconds=0.02)
    throttle.admit(2, now)
    with pytest.raises(Refusal, match="too-fast"):
        throttle.admit(1, now)
