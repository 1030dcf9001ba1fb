"""How soon the demo's page is answered: `python -m benchmarks.demo`.

The page's own requests play a live race, with 20 seconds of thought before every fifth tap, and then send orders.
The time runs from the request until the view that holds its result has arrived, and leaves out the browser's drawing.
"""

import asyncio
import statistics
import tempfile
import time
from datetime import timedelta
from pathlib import Path

from services.worker_process import prepare_process
from tests.demo.visitor import Visitor, visiting
from tests.process.players import race_question

ORDERS = 20


async def timed(ana: Visitor, **action: str) -> float:
    async with ana.http.ws_connect("/view", params=ana.place) as socket:
        await socket.receive_json()
        began = time.perf_counter()
        acting = asyncio.ensure_future(ana.http.post("/act", json=ana.place | action))
        while not any(message["bot"] for message in (await socket.receive_json())["messages"]):
            pass
        seconds = time.perf_counter() - began
    await acting
    await ana.session.delivered()
    return seconds


def report(what: str, seconds: list[float]) -> None:
    median, worst = 1000 * statistics.median(seconds), 1000 * max(seconds)
    print(f"{len(seconds)} {what}: median {median:.0f} ms, worst {worst:.0f} ms")


async def main() -> None:
    prepare_process()
    print("Target: 300 ms")
    with tempfile.TemporaryDirectory() as folder:
        async with visiting(Path(folder)) as ana:
            taps: list[float] = []
            while question := race_question(ana.session.discord, int(ana.place["channel"])):
                message, _, answer = question
                if len(taps) % 5 == 0:
                    await ana.session.skip_to(ana.session.clock() + timedelta(seconds=20))
                taps.append(await timed(ana, kind="tap", subject=str(message.id), text=answer))
            report("taps", taps)
            await ana.act("open", game="campaign")
            report("orders", [await timed(ana, kind="write", text=f"recruit {n + 1}00") for n in range(ORDERS)])


if __name__ == "__main__":
    asyncio.run(main())
