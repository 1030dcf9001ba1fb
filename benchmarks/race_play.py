"""What a person's turn costs, in time, taps and messages: `python -m benchmarks.race_play`.

Two people and eight computer drivers race in the simulated Discord. The time of `/gear` runs from the command reaching
the cog to the later of its private reply and the public edit with the new picture. It includes the time that the
simulated server takes to answer.
"""

import asyncio
import io
import sqlite3
import statistics
import tempfile
import time
import zlib
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PIL import Image

from cogs.outbox_sender import OutboxSender
from cogs.responder import Responder
from tests.race.play import player
from tests.simulator import Simulator, simulate

CIRCUITS = ("valdeluz", "neonia", "vendimia")


class Stopwatch:
    def __init__(self) -> None:
        self.began = self.ended = 0.0

    def around(self, method: Callable[..., Awaitable[Any]], *, starts: bool) -> Callable[..., Awaitable[Any]]:
        async def timed(*args: Any) -> Any:
            if starts:
                self.began = time.perf_counter()
            result = await method(*args)
            self.ended = time.perf_counter()
            return result

        return timed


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


async def race(sim: Simulator, circuit: str, watch: Stopwatch, floor: Floor, samples: dict[str, list[float]]) -> None:
    people = [sim.member("Ana"), sim.member("Bea")]
    await player.open_race(sim, *people, circuit=circuit, bots=8)
    while not player.is_over(sim):
        if (turn := player.prompt(sim)) is None:
            await sim.wait(seconds=1)
            continue
        taps = 0
        while (message := player.prompt(sim)) and message.id == turn.id:
            await player.answer(sim, people, typed=True)
            taps += 1
            if player.asked(message) == "gear":
                samples["gear"].append(watch.ended - watch.began)
                samples["floor"].append(floor.time(sim.picture(player.prompt(sim) or message)))
            else:
                samples["move"].append(watch.ended - watch.began)
        samples["taps"].append(taps)
    samples["messages"].append(len(sim.public()))


async def main() -> None:
    watch, samples = Stopwatch(), {name: list[float]() for name in ("gear", "move", "floor", "taps", "messages")}
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(sqlite3.connect(Path(folder) / "floor.db")) as connection,
        patch.object(Responder, "answer", watch.around(Responder.answer, starts=True)),
        patch.object(OutboxSender, "_deliver", watch.around(OutboxSender._deliver, starts=False)),
    ):
        floor = Floor(connection)
        for circuit in CIRCUITS:
            async with simulate(Path(folder) / f"{circuit}.db", seed=circuit) as sim:
                await race(sim, circuit, watch, floor, samples)
    gear, move, floor_ms = (1000 * statistics.median(samples[name]) for name in ("gear", "move", "floor"))
    turns = len(samples["taps"])
    print(f"/gear to reply and picture, median of {len(samples['gear'])}: {gear:.1f} ms (target: about 40)")
    print(
        f"Floor of one commit and one PNG: {floor_ms:.1f} ms; /gear takes {gear / floor_ms:.1f} times that (target: 2)"
    )
    print(f"A destination to the next prompt, with the computer moves between and two pictures: {move:.1f} ms")
    print(f"Taps a person's turn, over {turns} turns: {sum(samples['taps']) / turns:.2f} (target: at most 2.2)")
    print(f"New public messages a person's turn: {sum(samples['messages']) / turns:.2f} (target: at most 1.2)")


if __name__ == "__main__":
    asyncio.run(main())
