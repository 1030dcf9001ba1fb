"""Captains' DMs: each is read once and in order, including those sent while the bot was down."""

import asyncio
from contextlib import suppress
from datetime import datetime
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from cogs.base import Cog
from cogs.open_interaction import NETWORK_ERRORS
from cogs.rendering import render
from cogs.responder import Responder
from presentation.messages import Message
from presentation.text import Text
from rules.campaign.language import MAX_BYTES
from rules.reading import check_size, decode
from rules.refusals import Refusal
from services import incidents
from services.app import App
from services.campaign import incoming
from services.campaign.incoming import IncomingDm, Waits

BACKLOG = 100
"""How many of each captain's latest DMs are looked at after downtime."""
_READ_AT_ONCE = 5
_WRITTEN = (discord.MessageType.default, discord.MessageType.reply)


class DirectMessages(Cog):
    def __init__(self, client: discord.Client, app: App, responder: Responder) -> None:
        super().__init__(client, app, responder)
        self._behind = True
        self._catching_up = asyncio.Lock()
        self._author_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """One a writer, so that a file being fetched is not overtaken by the line that follows it."""
        self._told_to_slow_down: dict[int, datetime] = {}

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """A new session, unlike a resumed one, is not told what it missed. DMs come on the first shard."""
        self._behind |= shard_id == 0

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if _is_written_dm(message):
            async with self._author_locks.setdefault(message.author.id, asyncio.Lock()):
                await self.catch_up()
                if await self._admit(message):
                    await self._read(message)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        """A link's preview arriving is also an update, but not an edit."""
        if event.guild_id is None and _is_written_dm(event.message) and event.message.edited_at:
            async with self._author_locks.setdefault(event.message.author.id, asyncio.Lock()):
                await self.catch_up()
                if await self._admit(event.message):
                    await self._refuse(event.message, Refusal("play-letter-edited"))

    async def catch_up(self) -> None:
        """In the order in which they were sent, by whomever, because who sent first settles ties."""
        async with self._catching_up:
            if not self._behind:
                return
            async with self.app.transaction() as tx:
                serving, waits, down_since = await incoming.backlog(tx)
            self._behind = False
            gate = asyncio.Semaphore(_READ_AT_ONCE)
            histories = await asyncio.gather(*(self._history(user, since, gate) for user, since in serving.items()))
            for message in sorted((message for history in histories for message in history), key=lambda m: m.id):
                fresh = await self._read(message, waits)
                if not fresh and message.edited_at and down_since and message.edited_at > down_since:
                    await self._refuse(message, Refusal("play-letter-edited"))

    async def _history(self, user_id: int, since: datetime, gate: asyncio.Semaphore) -> list[discord.Message]:
        async with self.app.transaction() as tx:
            bookmark = await incoming.last_read(tx, user_id)
        try:
            async with gate:
                channel = await self.client.create_dm(discord.Object(user_id))
                latest = [message async for message in channel.history(limit=BACKLOG)]
        except discord.Forbidden:
            return []
        except NETWORK_ERRORS:
            async with self.app.transaction() as tx:
                notice = Message(text=(await incoming.language(tx, user_id))("play-backlog-unread"))
                await incoming.answer(tx, IncomingDm(bookmark, user_id), notice)
            return []
        written = [message for message in latest if _is_written_dm(message) and message.created_at >= since]
        return [message for message in written if message.id > bookmark or message.edited_at]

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

    async def _read(self, message: discord.Message, written_during: Waits | None = None) -> bool:
        """False if it had been read before."""
        try:
            async with self.app.transaction() as tx:
                if message.id <= await incoming.last_read(tx, message.author.id):
                    return False
            dm = IncomingDm(message.id, message.author.id, await _text(message), written_during)
            async with self.app.transaction() as tx:
                reply = await incoming.receive(tx, dm)
        except Exception as error:
            await self._refuse(message, error)
        else:
            await _send(message, reply)
        return True

    async def _refuse(self, message: discord.Message, error: Exception | None) -> None:
        """With no error, in silence. If even the answer cannot be saved, it is sent as it is."""
        t, reply = Text(self.app.config.language), None
        try:
            async with self.app.transaction() as tx:
                t = await incoming.language(tx, message.author.id)
                reply = Message(text=incidents.explain(t, error)) if error else None
                unsent = await incoming.answer(tx, IncomingDm(message.id, message.author.id), reply)
        except Exception as failure:
            unsent = reply or Message(text=incidents.explain(t, failure))
        await _send(message, unsent)


def _is_written_dm(message: discord.Message) -> bool:
    return message.guild is None and not message.author.bot and message.type in _WRITTEN


async def _text(message: discord.Message) -> str:
    """The message, and then its files."""
    check_size(sum(file.size for file in message.attachments), MAX_BYTES)
    files = [decode(await file.read(), MAX_BYTES) for file in message.attachments]
    return "\n".join(filter(None, [message.content, *files]))


async def _send(to: discord.Message, reply: Message | None) -> None:
    for page in reply.pages() if reply else ():
        with suppress(*NETWORK_ERRORS):
            await to.channel.send(**(await render(page)).to_send())
