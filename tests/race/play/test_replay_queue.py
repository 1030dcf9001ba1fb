import asyncio
import threading
from functools import partial

from cogs.rendering import Renderer
from presentation.messages import Message, TextFile
from presentation.race.replay import Replay


async def test_no_turn_waits_for_the_replays_of_races_that_have_ended(sim, monkeypatch):
    render = partial(Renderer(sim.bot.app).render, server_id=1)
    finish = threading.Event()
    monkeypatch.setattr(Replay, "render", lambda self: finish.wait() and b"film")
    replay = Replay(filename="replay.gif", language="en", track=b"", grid=[], moves=[])
    films = [asyncio.create_task(render(Message(text="Flag", attachments=[replay]))) for _ in range(4)]
    await asyncio.sleep(0)
    try:
        async with asyncio.timeout(30):
            turn = await render(Message(text="Your turn", attachments=[TextFile(filename="board", content="cars")]))
    finally:
        finish.set()
    assert turn.files == [("board", b"cars")]
    assert [film.files for film in await asyncio.gather(*films)] == [[("replay.gif", b"film")]] * 4
