"""Captains' DMs: each is read once and in order, including those sent while the bot was down."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import discord
from discord.ext import commands

from cogs.base import Cog
from cogs.failures import NETWORK_ERRORS, is_passing
from presentation.messages import Message
from presentation.text import Text
from rules.campaign.language import MAX_BYTES
from rules.reading import check_size, decode
from rules.refusals import Refusal
from services import incidents, waits
from services.campaign import dms
from services.campaign.dms import Backlog, Unread
from services.campaign.incoming import IncomingDm, Waits
from services.queues import Queues

if TYPE_CHECKING:
    from cogs.client import Comisario

BACKLOG = 100
"""How many of each captain's latest DMs are looked at after downtime."""
RETRY = timedelta(seconds=10)
GIVE_UP_AFTER = timedelta(hours=1)
_READ_AT_ONCE = 5
_SECONDS_TO_FINISH_READING = 60
_WRITTEN = (discord.MessageType.default, discord.MessageType.reply)


class _Behind(NamedTuple):
    """A captain whose DMs Discord has not shown yet."""

    unread: Unread
    backlog: Backlog
    since: datetime


class DirectMessages(Cog):
    def __init__(self, client: "Comisario") -> None:
        super().__init__(client)
        self._new_session = True
        self._behind: dict[int, _Behind] = {}
        self._retry_at = self.app.clock()
        self._catching_up = asyncio.Lock()
        self._authors = Queues()
        """So that a file being fetched is not overtaken by the line that follows it."""
        self._being_read: set[asyncio.Task[object]] = set()
        self._told_to_slow_down: dict[int, datetime] = {}
        client.scheduler.holds.append(lambda game: any(game.id in late.unread.games for late in self._behind.values()))
        client.scheduler.before_firing.append(self._finish_reading)
        client.scheduler.after_tick.append(self._try_again)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """A new session, unlike a resumed one, is not told what it missed. DMs come on the first shard."""
        self._new_session |= shard_id == 0

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if _is_written_dm(message):
            reading = asyncio.current_task()
            assert reading is not None
            self._being_read.add(reading)
            reading.add_done_callback(self._being_read.discard)
            async with self._authors[message.author.id]:
                if await self._is_up_to_date(message.author.id) and await self._admit(message):
                    await self._read(message)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        """A link's preview arriving is also an update, but not an edit."""
        if event.guild_id is None and _is_written_dm(event.message) and event.message.edited_at:
            async with self._authors[event.message.author.id]:
                if await self._is_up_to_date(event.message.author.id) and await self._admit(event.message):
                    await self._refuse(event.message, Refusal("play-dm-edited"))

    async def catch_up(self) -> None:
        async with self._catching_up:
            if self._new_session:
                backlog, now = await self.app.run_brief(dms.backlog), self.app.clock()
                self._new_session = False
                everyone = {user: _Behind(unread, backlog, now) for user, unread in backlog.captains.items()}
                self._behind = everyone | self._behind
                await self._read_backlog()

    async def _finish_reading(self, game: waits.DueGame) -> None:
        """A DM that came in time counts, however long its file takes to fetch."""
        if game.kind == "campaign" and self._being_read:
            await asyncio.wait(self._being_read, timeout=_SECONDS_TO_FINISH_READING)

    async def _is_up_to_date(self, user_id: int) -> bool:
        """If not, their new DM waits to be read with the earlier ones."""
        await self.catch_up()
        if user_id in self._behind:
            async with self._catching_up:
                await self._read_backlog(only=user_id)
        return user_id not in self._behind

    async def _try_again(self) -> None:
        if self._behind:
            async with self._catching_up:
                if self._behind and self.app.clock() >= self._retry_at:
                    await self._read_backlog()
        if self._behind:
            self.client.scheduler.wake(self._retry_at)

    async def _read_backlog(self, only: int | None = None) -> None:
        """In the order in which they were sent, by whomever, because who sent first settles ties."""
        behind = {user: late for user, late in self._behind.items() if only in (None, user)}
        gate = asyncio.Semaphore(_READ_AT_ONCE)
        histories = await asyncio.gather(*(self._history(user, late, gate) for user, late in behind.items()))
        for message in sorted((message for history in histories for message in history or ()), key=lambda m: m.id):
            unread, backlog, _ = behind[message.author.id]
            if message.id > unread.last_read:
                await self._read(message, backlog.waits)
            elif message.edited_at and backlog.down_since and message.edited_at > backlog.down_since:
                await self._refuse(message, Refusal("play-dm-edited"))
        for (user, late), history in zip(behind.items(), histories, strict=True):
            if history is None:
                await self.app.run_brief(partial(waits.owe_time, late.unread.games, late.since))
            else:
                del self._behind[user]
        self._retry_at = self.app.clock() + RETRY
        self.client.scheduler.wake(self.app.clock())

    async def _history(self, user_id: int, late: _Behind, gate: asyncio.Semaphore) -> list[discord.Message] | None:
        """None if it is worth asking again."""
        try:
            async with gate:
                channel = await self.client.outbox_sender.dm_channel(user_id, late.unread.channel_id)
                latest = [message async for message in channel.history(limit=BACKLOG)]
        except NETWORK_ERRORS as error:
            if is_passing(error) and self.app.clock() < late.since + GIVE_UP_AFTER:
                return None
            if is_passing(error) or not isinstance(error, discord.Forbidden):
                nothing_new = IncomingDm(late.unread.last_read, user_id)
                await self.app.run_brief(partial(dms.refuse, nothing_new, Refusal("play-backlog-unread"), frozenset()))
            return []
        return [m for m in latest if _is_written_dm(m) and m.created_at >= late.unread.captain_since]

    async def _admit(self, message: discord.Message) -> bool:
        """Someone who floods the bot is told once a minute, not once a message."""
        now = self.app.clock()
        try:
            self.responder.throttle.admit(message.author.id, now)
        except Refusal as refusal:
            minute = now.replace(second=0, microsecond=0)
            self._told_to_slow_down = {user: at for user, at in self._told_to_slow_down.items() if at == minute}
            told = message.author.id in self._told_to_slow_down
            self._told_to_slow_down[message.author.id] = minute
            await self._refuse(message, None if told else refusal)
            return False
        return True

    async def _read(self, message: discord.Message, written_during: Waits | None = None) -> None:
        author, servers_left = message.author.id, frozenset[int]()
        try:
            dm = IncomingDm(message.id, author, await _text(message), written_during)
            ticket, servers_left = await self.responder.place_in_dm(author, answered_at_once=False)
            done = await self.app.run(partial(dms.read, dm, servers_left), ticket)
        except Exception as error:
            await self._refuse(message, error, servers_left)
        else:
            assert done is not None
            self.responder.throttle.charge(author, done.cpu_seconds)
            await self._send(message, done.value)

    async def _refuse(
        self, message: discord.Message, error: Exception | None, servers_left: frozenset[int] = frozenset()
    ) -> None:
        """If even the answer cannot be saved, it is sent as it is."""
        try:
            unsent = await self.app.run_brief(
                partial(dms.refuse, IncomingDm(message.id, message.author.id), error, servers_left)
            )
        except Exception as failure:
            unsent = Message(text=incidents.explain(Text(self.app.config.language), failure))
        await self._send(message, unsent)

    async def _send(self, to: discord.Message, reply: Message | None) -> None:
        for page in reply.pages() if reply else ():
            with suppress(*NETWORK_ERRORS):
                await to.channel.send(**(await self.client.renderer.render(page, None)).to_send())


def _is_written_dm(message: discord.Message) -> bool:
    return message.guild is None and not message.author.bot and message.type in _WRITTEN


async def _text(message: discord.Message) -> str:
    """The message and any that it forwards, and then their files."""
    parts: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    attachments = [file for part in parts for file in part.attachments]
    check_size(sum(file.size for file in attachments), MAX_BYTES)
    files = [decode(await file.read(), MAX_BYTES) for file in attachments]
    return "\n".join(filter(None, [*(part.content for part in parts), *files]))
