"""The players of the `load` benchmark, and the database of games under way that it starts from."""

import asyncio
import json
import random
import shutil
import tempfile
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle, islice, product
from pathlib import Path

from demo.stand_in import DM
from demo.stand_in.records import Message
from rules.race.circuits import bundled_names
from tests.process import players
from tests.process.host import Host, answered, hosting

RACES, CAMPAIGNS = 200, 50
PREPARED = Path(__file__).parents[1] / "build" / "load"
TAPS_A_RACE, COMMANDS_A_TURN = 120, 16

Game = AsyncIterator[float | None]
"""Each step is one command, and gives the seconds that its reply took."""


class Crowd:
    def __init__(self, host: Host) -> None:
        self.host, self.discord = host, host.discord
        self.chance = random.Random(1)
        self.races = deque(self._race(number) for number in range(RACES))
        self.campaigns = deque(self._campaign(number) for number in range(CAMPAIGNS))
        self.waits: list[float] = []
        self._mail: dict[int, asyncio.Event] = {}
        self.discord.chat.listeners.append(self._notice)

    async def spread_out(self) -> None:
        """Start every game and play part of it, so that races end and turns close all through a run."""
        waiting = [(game, self.chance.randrange(TAPS_A_RACE)) for game in self.races]
        waiting += [(game, self.chance.randrange(COMMANDS_A_TURN)) for game in self.campaigns]

        async def play_some() -> None:
            while waiting:
                game, steps = waiting.pop()
                if len(waiting) % 25 == 0:
                    print(f"{len(waiting)} to go", flush=True)
                for _ in range(1 + steps):
                    await anext(game)

        await asyncio.gather(*(play_some() for _ in range(10)))

    async def play(self, rate: float, seconds: float) -> None:
        began, due, commands = time.perf_counter(), 0.0, []
        while (due := due + self.chance.expovariate(rate)) < seconds:
            await asyncio.sleep(began + due - time.perf_counter())
            games = self.races if self.chance.random() < RACES / (RACES + CAMPAIGNS) else self.campaigns
            if games:
                games.rotate(self.chance.randrange(len(games)))
                commands.append(asyncio.create_task(self._command(games, games.popleft())))
        await asyncio.gather(*commands)

    async def _command(self, games: deque[Game], game: Game) -> None:
        if (wait := await anext(game)) is not None:
            self.waits.append(wait)
        games.append(game)

    async def _race(self, number: int) -> Game:
        channel, drivers = 1000 + number, (2000 + number, 3000 + number)
        circuit = bundled_names()[number % len(bundled_names())]
        while True:
            if not self._under_way(channel):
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
        if not self._under_way(channel):
            await players.open_campaign(self.host, channel, 7000 + number, captains, ["France", "Netherlands"])
            yield None
        sides = zip(captains.values(), reversed(captains), strict=True)
        habits = list(product(sides, ("/fleet", "orders", "counterspy 0.1", "ready")))
        # Each from a point of its own, or every turn would close in the same few seconds.
        for (user, rival), habit in islice(cycle(habits), self.chance.randrange(len(habits)), None):
            if habit == "/fleet":
                yield (await answered(await self.discord.slash(user, channel, "fleet"))).seconds
            else:
                ((turn,),) = self.host.query(
                    "SELECT turn FROM campaigns JOIN games ON id = game_id WHERE channel_id = ?", channel
                )
                yield await self._write(user, players.orders(turn, rival) if habit == "orders" else habit)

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


async def prepare() -> None:
    """Play every game up to a random point, and keep the database with each channel's last messages."""
    with tempfile.TemporaryDirectory() as folder:
        async with hosting(Path(folder)) as host:
            await host.start(pictures=False)
            await Crowd(host).spread_out()
            await host.delivered()
            host.process.terminate()
            await host.ended()
            channels = host.discord.chat.channels
            shown = [(c, m.id, m.content, m.components) for c in channels for m in host.discord.history(c)[-3:]]
        PREPARED.mkdir(parents=True, exist_ok=True)
        shutil.copy(host.database, PREPARED)
    (PREPARED / "messages.json").write_text(json.dumps(shown), encoding="utf-8")


@asynccontextmanager
async def crowded() -> AsyncIterator[Crowd]:
    """The bot, with every game under way and every circuit already painted and planned."""
    if not (PREPARED / "messages.json").exists():
        print(f"Preparing the games, once. Delete {PREPARED} to do it again.", flush=True)
        await prepare()
    with tempfile.TemporaryDirectory() as folder:
        async with hosting(Path(folder)) as host:
            shutil.copy(PREPARED / host.database.name, folder)
            chat = host.discord.chat
            for channel, number, content, components in json.loads((PREPARED / "messages.json").read_bytes()):
                if channel > DM:
                    chat.dms_of(channel - DM)
                chat.write(
                    Message(number, chat.channel(channel), chat.bot), {"content": content, "components": components}
                )
            await host.start()
            crowd = Crowd(host)
            for game in [*list(crowd.races)[: len(bundled_names())], crowd.campaigns[0]]:
                for _ in range(9):
                    await anext(game)
            await host.delivered()
            yield crowd
            assert not [line for line in host.log if "Incident" in line], "\n".join(host.log)
