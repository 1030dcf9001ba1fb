"""The bot in the tests' own process, connected to the stand-in, with a clock that can be skipped."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import timedelta
from unittest.mock import patch

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

import bot
from demo.session import ANA, BEN, MARTA, Clock
from demo.stand_in import DM, TOKEN, Refused, stand_in
from tests.process import players
from tests.process.host import answered, until

__all__ = ["ANA", "BEN", "CHANNEL", "MARTA", "RACE_TURN", "Club"]

CHANNEL = 100
RACE_TURN = timedelta(minutes=2)


class Club:
    def __init__(self, discord_api, clock, config):
        self.discord, self.clock, self.config, self.database = discord_api, clock, config, config.database

    @classmethod
    @asynccontextmanager
    async def running(cls, database, **settings):
        clock, config = Clock(), bot.Config(database=database, backups_kept=0, worker_processes=False, **settings)
        async with stand_in(clock) as discord_api:
            with (
                patch.object(Route, "BASE", discord_api.chat.url),
                patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", URL(discord_api.gateway.url)),
                patch("services.transaction.new_seed", lambda: "stand-in"),
                patch("presentation.race.pictures.BoardPicture.render", lambda picture: b"board"),
            ):
                club = cls(discord_api, clock, config)
                await club.start()
                try:
                    yield club
                finally:
                    await club.stop()

    async def start(self):
        self.bot = bot.create_bot(self.config)
        self.bot.app.clock = self.clock
        await self.bot.login(TOKEN)
        self._connected = asyncio.create_task(self.bot.connect())
        await until(lambda: self.bot.app.open_for_play)

    async def stop(self):
        await self.bot.close()
        await self._connected

    async def skip(self, time):
        """In one jump. Returns when whatever can be acted on and delivered has been."""
        self.clock.ahead += time
        for _ in range(4):  # time given back, a reminder and a timeout can each wait for the messages of the last
            await self.bot.scheduler.tick()
            await self.delivered()

    async def delivered(self):
        """As far as Discord will take it."""
        await until(lambda: not self.bot.outbox_sender._senders)

    @contextmanager
    def failing(self, method, path_end, status, code=0, *, only_uploads=False):
        refused = []

        def check(request, body):
            uploads = request.content_type.startswith("multipart")
            if method in (None, request.method) and request.path.endswith(path_end) and uploads >= only_uploads:
                refused.append(request.path)
                raise Refused(status, code)

        self.discord.rest.checks.append(check)
        try:
            yield refused
        finally:
            self.discord.rest.checks.remove(check)

    def query(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(statement, values).fetchall()

    async def slash(self, user, command, channel=CHANNEL, /, **options):
        if channel == user + DM:
            self.discord.chat.dms_of(user)
        interaction = await answered(await self.discord.slash(user, channel, command, **options))
        await self.delivered()
        return interaction

    async def tap(self, user, message, label):
        (action,) = [action for words, action in message.buttons.items() if label in words]
        return await answered(await self.discord.tap(user, message, action))

    async def dm(self, user, text):
        """Returns the answer."""
        seen = len(self.discord.history(user + DM))
        await self.discord.dm(user, text)
        await until(lambda: self.discord.history(user + DM)[seen:])
        await self.delivered()
        return "\n".join(message.content for message in self.discord.history(user + DM)[seen:])

    async def open_race(self):
        await self.slash(ANA, "race new", weather="fine", bots=0)
        await self.slash(ANA, "race join")

    async def start_race(self):
        await self.open_race()
        await self.slash(ANA, "race start")

    async def start_campaign(self):
        await players.open_campaign(self, CHANNEL, MARTA, {"Spain": ANA, "Britain": BEN}, [])
        await self.delivered()

    @property
    def question(self):
        return players.race_question(self.discord, CHANNEL)

    @property
    def misses(self):
        return self.query("SELECT coalesce(json_extract(control, '$.seats.1.misses'), 0) FROM races")[0][0]

    @property
    def turn(self):
        return self.query("SELECT turn FROM campaigns")[0][0]
