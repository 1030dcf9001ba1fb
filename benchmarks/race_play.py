"""What a person's turn costs, in time, taps and messages: `python -m benchmarks.race_play`.

Two people and eight computer drivers race in the real processes, against the stand-in for Discord. One types `/gear`
and the other taps it. The time runs from the gateway event until the stand-in has both the reply and the public edit
with the new picture. A typed gear's private reply has that picture too.
"""

import asyncio
import io
import sqlite3
import statistics
import tempfile
import time
import zlib
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path

from PIL import Image

from demo.stand_in.interactions import Interaction
from presentation.actions import read_action
from presentation.race.actions import Gear
from tests.process import players
from tests.process.host import Host, answered, hosting

CIRCUITS = ("valdeluz", "neonia", "vendimia")
TYPIST, TAPPER = 11, 12


class Floor:
    """One commit, and the encoding of one 800×600 palette PNG by Pillow."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE floor (n)")

    def time(self, picture: bytes) -> float:
        image = Image.open(io.BytesIO(picture)).convert("RGB").resize((800, 600), Image.Resampling.NEAREST)
        began = time.perf_counter()
        with self._connection:
            self._connection.execute("INSERT INTO floor VALUES (1)")
        image.quantize(method=Image.Quantize.FASTOCTREE).save(io.BytesIO(), "PNG", compress_type=zlib.Z_RLE)
        return time.perf_counter() - began


async def timed(host: Host, sending: Awaitable[Interaction]) -> float:
    """Until the last message that it causes has arrived."""
    arrivals: list[float] = []
    host.discord.chat.listeners[:] = [lambda _: arrivals.append(time.perf_counter())]
    began = time.perf_counter()
    await answered(await sending)
    await asyncio.sleep(0.1)  # looking into the outbox any sooner would take a share of the machine
    await host.delivered()
    return arrivals[-1] - began


async def race(host: Host, channel: int, circuit: str, floor: Floor, samples: dict[str, list[float]]) -> int:
    """Returns the number of people's turns."""
    await players.open_race(host, channel, (TYPIST, TAPPER), circuit=circuit, bots=8)
    turns = set()
    while host.query("SELECT 1 FROM games WHERE channel_id = ? AND finished_at IS NULL", channel):
        if (question := players.race_question(host.discord, channel)) is None:
            await asyncio.sleep(0.1)
            continue
        message, driver, answer = question
        turns.add(message.id)
        if not isinstance(action := read_action(answer), Gear):
            samples["move"].append(await timed(host, host.discord.tap(driver, message, answer)))
            continue
        if driver == TYPIST:
            typing = host.discord.slash(driver, channel, "gear", gear=action.gear)
            samples["typed"].append(await timed(host, typing))
        else:
            samples["tapped"].append(await timed(host, host.discord.tap(driver, message, answer)))
        samples["floor"] += [floor.time(file.data) for file in message.files]
    return len(turns)


async def main() -> None:
    samples, turns, messages = defaultdict(list), 0, 0
    with tempfile.TemporaryDirectory() as folder, closing(sqlite3.connect(Path(folder) / "floor.db")) as connection:
        floor = Floor(connection)
        async with hosting(Path(folder)) as host:
            await host.start()
            for channel, circuit in enumerate(CIRCUITS, 100):
                turns += await race(host, channel, circuit, floor, samples)
                messages += len(host.discord.history(channel))
    ms = {name: 1000 * statistics.median(times) for name, times in samples.items()}
    print(f"Floor of one commit and one PNG: {ms['floor']:.1f} ms")
    for way in ("typed", "tapped"):
        ratio = ms[way] / ms["floor"]
        print(f"A {way} gear, median of {len(samples[way])}: {ms[way]:.1f} ms, {ratio:.1f} times that (target: 2)")
    print(f"A destination to the next prompt, with the computer moves between and two pictures: {ms['move']:.1f} ms")
    taps = sum(len(samples[name]) for name in ("typed", "tapped", "move"))
    print(f"Taps a person's turn, over {turns} turns: {taps / turns:.2f} (target: at most 2.2)")
    print(f"New public messages a person's turn: {messages / turns:.2f} (target: at most 1.2)")


if __name__ == "__main__":
    asyncio.run(main())
