"""200 races and 50 campaigns at once, in the real process: `python -m benchmarks.load [RATE ...]`.

Commands arrive at random, whether or not the bot is keeping up. Four in five are taps in a race of two people and two
computer drivers; the rest are captains' orders, `ready` and `/fleet`, in wars of two captains and two computer nations.
A race that ends is replaced. The time runs from the gateway event to the reply, with its picture, reaching the
stand-in for Discord, which shares the machine. Memory is read from /proc, so this needs Linux.
"""

import asyncio
import random
import re
import statistics
import sys
import tempfile
import time
from collections import deque
from collections.abc import AsyncIterator
from pathlib import Path

from demo.stand_in import DM
from demo.stand_in.records import Message
from rules.race.circuits import bundled_names
from tests.process import players
from tests.process.host import Host, answered, hosting

RACES, CAMPAIGNS = 200, 50
SECONDS_A_RATE = 120
RATES = (5, 10, 10, 15, 20, 25, 30, 35, 50)
"""The first four show whether memory stays flat."""
TAPS_A_RACE, COMMANDS_A_TURN = 120, 16

Game = AsyncIterator[float | None]
"""Each step is one command, and gives the seconds that its reply took."""


class Crowd:
    def __init__(self, host: Host) -> None:
        self.host, self.discord = host, host.discord
        self.chance = random.Random(1)
        self.races = deque(self._race(number) for number in range(RACES))
        self.campaigns = deque(self._campaign(number) for number in range(CAMPAIGNS))
        self._mail: dict[int, asyncio.Event] = {}
        self.discord.chat.listeners.append(self._notice)

    async def gather(self) -> None:
        """Start every game, and spread them out, so that races end and turns close all through the run."""
        for game in (*self.races, *self.campaigns):
            await anext(game)
        for games, steps in ((self.races, TAPS_A_RACE), (self.campaigns, COMMANDS_A_TURN)):
            for game in games:
                for _ in range(self.chance.randrange(steps)):
                    await anext(game)

    async def play(self, rate: int, seconds: int) -> list[float]:
        began, due, commands = time.perf_counter(), 0.0, []
        while (due := due + self.chance.expovariate(rate)) < seconds:
            await asyncio.sleep(began + due - time.perf_counter())
            games = self.races if self.chance.random() < RACES / (RACES + CAMPAIGNS) else self.campaigns
            if games:
                commands.append(asyncio.create_task(self._command(games, games.popleft())))
        return sorted(wait for wait in await asyncio.gather(*commands) if wait is not None)

    async def _command(self, games: deque[Game], game: Game) -> float | None:
        wait = await anext(game)
        games.append(game)
        return wait

    async def _race(self, number: int) -> Game:
        channel, drivers = 1000 + number, (2000 + number, 3000 + number)
        circuit = bundled_names()[number % len(bundled_names())]
        while True:
            await players.open_race(self.host, channel, drivers, circuit=circuit, bots=2)
            yield None
            while (question := players.race_question(self.discord, channel)) or self._under_way(channel):
                if question is None:
                    await asyncio.sleep(0.1)
                    continue
                message, driver, answer = question
                yield (await answered(await self.discord.tap(driver, message, answer))).seconds

    def _under_way(self, channel: int) -> bool:
        return bool(self.host.query("SELECT 1 FROM games WHERE channel_id = ? AND finished_at IS NULL", channel))

    async def _campaign(self, number: int) -> Game:
        channel, captains = 4000 + number, {"Spain": 5000 + number, "Britain": 6000 + number}
        await players.open_campaign(self.host, channel, 7000 + number, captains, ["France", "Netherlands"])
        yield None
        while True:
            for user, rival in zip(captains.values(), reversed(captains), strict=True):
                ((turn,),) = self.host.query(
                    "SELECT turn FROM campaigns JOIN games ON id = game_id WHERE channel_id = ?", channel
                )
                yield (await answered(await self.discord.slash(user, channel, "fleet"))).seconds
                yield await self._write(user, players.orders(turn, rival))
                yield await self._write(user, "counterspy 0.1")
                yield await self._write(user, "ready")

    async def _write(self, user: int, text: str) -> float:
        began = time.perf_counter()
        arrived = self._mail[user + DM] = asyncio.Event()
        await self.discord.dm(user, text)
        await arrived.wait()
        return time.perf_counter() - began

    def _notice(self, message: Message) -> None:
        self.discord.chat.files.clear()  # nobody here looks at the pictures, which would fill the memory
        message.files = []
        if message.author is self.discord.chat.bot and (arrived := self._mail.pop(message.channel.id, None)):
            arrived.set()


def megabytes(host: Host, field: str) -> int:
    status = Path(f"/proc/{host.process.pid}/status").read_text()
    return int(re.findall(rf"{field}:\s+(\d+)", status)[0]) // 1024


def cpu_seconds(host: Host) -> float:
    return sum(map(int, Path(f"/proc/{host.process.pid}/stat").read_text().split()[13:15])) / 100


def progress(host: Host) -> tuple[int, int]:
    """Races ended and turns closed."""
    return host.query("SELECT count(finished_at), (SELECT sum(turn) FROM campaigns) FROM games")[0]


async def main(rates: list[int]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with hosting(Path(folder)) as host:
            await host.start()
            crowd = Crowd(host)
            await crowd.gather()
            print(f"{RACES} races and {CAMPAIGNS} campaigns under way: {megabytes(host, 'VmRSS')} MB")
            print("Targets at 50 a second: p99 under 250 ms, none over 1,000 ms, under 300 MB")
            for rate in rates:
                await host.delivered()
                cpu, (ended, closed) = cpu_seconds(host), progress(host)
                waits = [1000 * wait for wait in await crowd.play(rate, SECONDS_A_RATE)]
                print(
                    f"{len(waits) / SECONDS_A_RATE:.1f} a second: median {statistics.median(waits):.0f} ms,"
                    f" p99 {waits[len(waits) * 99 // 100]:.0f} ms, worst {waits[-1]:.0f} ms;"
                    f" {1000 * (cpu_seconds(host) - cpu) / len(waits):.0f} ms of CPU each;"
                    f" {megabytes(host, 'VmRSS')} MB, at most {megabytes(host, 'VmHWM')};"
                    f" {progress(host)[0] - ended} races ended, {progress(host)[1] - closed} turns closed"
                )
            assert not [line for line in host.log if "Incident" in line], "\n".join(host.log)


if __name__ == "__main__":
    asyncio.run(main([int(rate) for rate in sys.argv[1:]] or list(RATES)))
