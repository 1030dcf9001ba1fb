"""One run of the demo: the bot connected to the stand-in, the club's members, and a clock that can skip ahead."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from typing import get_args

import discord

from cogs.client import Comisario
from demo.stand_in import TOKEN, StandIn, stand_in
from demo.stand_in.loopback import use_stand_in
from demo.stand_in.records import SERVER, Channel, Member
from presentation.text import Text
from rules.languages import language_for
from rules.refusals import Refusal
from storage import deadlines, games, journal, outbox

ANA, BEN, CLEO, MARTA = range(10**17, 10**17 + 4)
_NAMES = {ANA: "Ana", BEN: "Ben", CLEO: "Cleo", MARTA: "Marta"}
_SECONDS_TO_WAIT = 60


class Clock:
    def __init__(self) -> None:
        self.ahead = timedelta()

    def __call__(self) -> datetime:
        return datetime.now(UTC) + self.ahead


class Session:
    def __init__(self, bot: Comisario, discord_api: StandIn, clock: Clock, t: Text) -> None:
        self.bot, self.discord, self.chat, self.clock, self.t = bot, discord_api, discord_api.chat, clock, t
        self.one_step_at_a_time = asyncio.Lock()
        """Held while a game is set up or the clock moves."""
        # For a language that Discord lacks, take a locale that we lack: it gets the config's language.
        locale = next(
            one.value for ours in (t.language, None) for one in discord.Locale if language_for(one.value) == ours
        )
        for member_id, name in _NAMES.items():
            self.chat.members[member_id] = Member(member_id, name, is_admin=member_id == MARTA, locale=locale)
            self.chat.dms_of(member_id)

    async def skip_to_next_deadline(self, channel: Channel) -> timedelta:
        """Past a reminder, after which nothing has happened and nothing new is asked. Returns how far it went."""
        async with self.one_step_at_a_time:
            await self.delivered()  # or the skip would count as time lost in delivering a question
            began, revision = self.clock.ahead, self.chat.revision
            due, events = await self._look_at_games(channel)
            if due is None:
                raise Refusal("demo-no-deadline")
            await self.skip_to(due)
            due, events_now = await self._look_at_games(channel)
            asked = any(message.controls and message.revision > revision for message in channel.messages.values())
            if due and events_now == events and not asked:
                await self.skip_to(due)
            return self.clock.ahead - began

    async def skip_to(self, moment: datetime) -> None:
        """Stopping at every deadline on the way, so that each game gets its time in order."""
        while True:
            async with self.bot.app.transaction() as tx:
                first = await deadlines.next_after(tx.sql, self.clock())
            stop = min(moment, first or moment)
            self.clock.ahead += max(stop - self.clock(), timedelta())
            await self.bot.scheduler.tick()
            await self.delivered()
            if stop == moment:
                return

    async def delivered(self) -> None:
        async with asyncio.timeout(_SECONDS_TO_WAIT):
            while True:
                async with self.bot.app.transaction() as tx:
                    if not await outbox.waiting(tx.sql):
                        return
                await asyncio.sleep(0.01)

    async def _look_at_games(self, channel: Channel) -> tuple[datetime | None, int]:
        """The next deadline of the game in view, or else of any, and how many events those games have had."""
        async with self.bot.app.transaction() as tx:
            running = [game for kind in get_args(games.Kind) for game in await games.in_progress(tx.sql, SERVER, kind)]
            in_view = [
                game
                for game in running
                if game.channel_id == channel.id or (channel.recipient and game.kind in ("campaign", "battle"))
            ] or running
            dues = [one.due for game in in_view for one in await deadlines.of_game(tx.sql, game.id)]
            return min(dues, default=None), sum([len(await journal.read_raw(tx.sql, game.id)) for game in in_view])


@asynccontextmanager
async def running(bot: Comisario, t: Text) -> AsyncIterator[Session]:
    clock = bot.app.clock = Clock()
    async with stand_in(clock) as discord_api, bot:
        use_stand_in(discord_api.chat.url)
        session = Session(bot, discord_api, clock, t)
        await bot.login(TOKEN)
        connection = asyncio.create_task(bot.connect())
        try:
            await asyncio.wait_for(bot.wait_until_ready(), _SECONDS_TO_WAIT)
            yield session
        finally:
            await bot.close()
            await connection
