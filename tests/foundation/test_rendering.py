"""Pictures on their way to the drawing worker."""

import asyncio
import gc
import threading

from presentation.messages import Message, TextFile
from presentation.race.pictures import BoardPicture, board_picture
from presentation.text import Text
from rules.race.circuits import bundled, bundled_names


def with_file(content):
    return Message(text="", attachments=[TextFile(filename="a.txt", content=content)])


async def test_a_picture_that_two_messages_want_at_once_is_drawn_once(sim, monkeypatch):
    drawn = []
    monkeypatch.setattr(TextFile, "render", lambda file: drawn.append(file.content) or file.content.encode())
    rendered = await asyncio.gather(*(sim.bot.renderer.render(with_file(content), 1) for content in "aab"))
    assert [one.files[0][1] for one in rendered] == [b"a", b"a", b"b"]
    assert sorted(drawn) == ["a", "b"]


async def test_a_drawing_that_fails_when_nobody_waits_for_it_any_more_logs_no_secret(sim, monkeypatch, caplog):
    begun, left = asyncio.Event(), asyncio.Event()

    async def fail(_):
        begun.set()
        await left.wait()
        raise ValueError("attack France")

    monkeypatch.setattr(sim.bot.app.drawing_worker, "call", fail)
    waiting = asyncio.create_task(sim.bot.renderer.render(with_file("a"), 1))
    await begun.wait()
    waiting.cancel()
    await asyncio.wait([waiting])
    del waiting
    left.set()
    await asyncio.sleep(0.01)
    gc.collect()
    assert "attack France" not in caplog.text


async def test_new_circuits_being_painted_hold_up_no_other_picture_of_their_server(sim, monkeypatch):
    painted, render = threading.Event(), sim.bot.renderer.render
    monkeypatch.setattr(BoardPicture, "render", lambda _: painted.wait() and b"")
    circuits = [Message(text="", attachments=[board_picture(bundled(name), Text("en"))]) for name in bundled_names()]
    painting = [asyncio.create_task(render(circuit, 1)) for circuit in circuits]
    await asyncio.sleep(0)
    try:
        assert (await asyncio.wait_for(render(with_file("a"), 1), 30)).files == [("a.txt", b"a")]
    finally:
        painted.set()
    await asyncio.gather(*painting)
