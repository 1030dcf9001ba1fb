"""Games played twice, once in peace and once while the bot or a worker is sent SIGKILL, must come out the same.

The dice and the players are the same both times, so a lost move, a turn resolved twice, a die rolled again, or a
message lost or doubled would each make the journals, the rolls or the channels differ.
"""

import asyncio
import random
import re
import time
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import cycle

from storage.database import stamp
from tests.process import players
from tests.process.host import hosting, until

RACE, BULLETINS = 100, 101
DRIVERS, MASTER, CAPTAINS = (11, 12), 20, {"Spain": 21, "Britain": 22}
VICTIMS = ("bot", "steps", "bot", "drawing", "bot")
_GAMES = (
    "SELECT state FROM races WHERE game_id = (SELECT max(game_id) FROM races)"
    " UNION ALL SELECT group_concat(user_id || message_id) FROM dm_bookmarks"
)


class Run:
    def __init__(self, host, kills):
        """`kills` says, by the number of an action, how many seconds into it which process dies."""
        self.host, self.kills = host, kills
        self.actions = []
        """The kind of each, and how long it took."""
        self.found = Counter()
        """How far the action had got at each kill."""
        self._shown = 0
        host.discord.chat.listeners.append(self._count)

    async def race(self, moves):
        await players.open_race(self.host, RACE, DRIVERS, bots=3, laps=3)
        await self._at_rest()
        for _ in range(moves):
            if question := players.race_question(self.host.discord, RACE):
                message, driver, answer = question
                await self._act("move", partial(self.host.discord.tap, driver, message, answer))

    async def campaign(self, turns):
        await players.open_campaign(self.host, BULLETINS, MASTER, CAPTAINS, ["France", "Netherlands"])
        await self._at_rest()
        while (wait := self._wait())[0] <= turns:
            for user, rival in zip(CAPTAINS.values(), reversed(CAPTAINS), strict=True):
                if wait[1] == "orders":
                    await self._act("orders", partial(self.host.discord.dm, user, players.orders(wait[0], rival)))
                if self._wait() == wait:
                    await self._act("ready", partial(self.host.discord.dm, user, "ready"))
                if self._wait() != wait and self.actions[-1][0] == "ready":
                    self.actions[-1] = ("closing", self.actions[-1][1])

    def outcome(self):
        channels = {
            channel: [(re.sub(r"<t:\d+", "<t", m.content), m.buttons) for m in self.host.discord.history(channel)]
            for channel in list(self.host.discord.chat.channels)
        }
        journal = self.host.query("SELECT game_id, turn, kind, audience, body FROM journal")
        return {"journal": journal, "rolls": self.host.query("SELECT * FROM rolls"), **channels}

    async def _act(self, kind, send):
        host, began = self.host, time.perf_counter()
        before, shown = host.query(_GAMES), self._shown
        await send()
        delay, victim = self.kills.get(len(self.actions), (0, None))
        await asyncio.sleep(delay)
        if victim in ("steps", "drawing"):
            await host.kill_worker(victim)
            self.found[f"the {victim} worker"] += 1
        elif victim:
            await host.kill()
            saved, queued = host.query(_GAMES) != before, host.query("SELECT 1 FROM outbox")
            assert saved or self._shown == shown, "something was shown that had not been saved"
            self.found["before the commit" if not saved else "with messages unsent" if queued else "afterwards"] += 1
            await host.start()
            if kind == "move" and not saved:  # the driver taps again; a DM must be found without being sent again
                await send()
        await until(lambda: host.query(_GAMES) != before)
        await self._at_rest()
        self.actions.append((kind, time.perf_counter() - began))

    async def _at_rest(self):
        soon = stamp(datetime.now(UTC) + timedelta(minutes=1))
        await until(
            lambda: not self.host.query("SELECT 1 FROM outbox UNION SELECT 1 FROM deadlines WHERE due < ?", soon)
        )

    def _wait(self):
        return self.host.query("SELECT turn, phase FROM campaigns ORDER BY game_id DESC LIMIT 1")[0]

    def _count(self, message):
        self._shown += message.author is self.host.discord.chat.bot and not message.loading


async def play(folder, moves, turns, kills):
    folder.mkdir()
    async with hosting(folder) as host:
        await host.fork_from_now_on()
        await host.start()
        run = Run(host, kills)
        await run.race(moves)
        await run.campaign(turns)
        assert not [line for line in host.log if "Incident" in line], "\n".join(host.log)
        assert host.query("PRAGMA integrity_check") == [("ok",)]
        return run


async def compare(folder, moves, turns, kills, rounds=1):
    """`kills` is how many fall on each kind of action in a round: move, orders or closing. Yields each round's run."""
    calm = await play(folder / "calm", moves, turns, {})
    chance, victims = random.Random(1), cycle(VICTIMS)
    for round_ in range(rounds):
        moments = {}
        for kind, count in kills.items():
            of_kind = [(number, seconds) for number, (action, seconds) in enumerate(calm.actions) if action == kind]
            for number, seconds in chance.sample(of_kind, count):
                moments[number] = chance.uniform(0, 0.8 * seconds), next(victims)
        killed = await play(folder / f"killed-{round_}", moves, turns, moments)
        assert killed.found.total() == sum(kills.values())
        expected = calm.outcome()
        for part, found in killed.outcome().items():
            assert found == expected.pop(part), f"{part} differs"
        assert not expected
        yield killed
