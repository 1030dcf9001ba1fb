"""Empties the outbox: in order for each address, at least once, and with no address holding up another."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import discord

from cogs.open_interaction import NETWORK_ERRORS, OpenInteraction
from cogs.rendering import render
from presentation.messages import Message
from services import delivery, incidents
from services.app import App
from services.delivery import Address, Queued
from services.transaction import Transaction

_UNKNOWN_MESSAGE = 10008
_OPENING_DMS_TOO_FAST = 40003
_THREAD_ARCHIVED = 50083
_THREAD_LOCKED = 160005
_CANNOT_DM = (50007, 50278)


@dataclass(frozen=True)
class _Tapped:
    pending: OpenInteraction
    answered: asyncio.Future[None]


class OutboxSender:
    def __init__(self, client: discord.Client, app: App) -> None:
        self._client = client
        self._app = app
        self._senders: dict[Address, asyncio.Task[None]] = {}
        self._more: set[Address] = set()
        self._tapped: dict[int, _Tapped] = {}
        self._arrived: dict[int, int | None] = {}
        """Delivered but not yet struck off, so that a full disk does not repeat a message at every tick."""
        app.after_commit.append(self._after_commit)

    async def sweep(self) -> None:
        """Pick up what a restart or a failed attempt left behind."""
        async with self._app.transaction() as tx:
            addresses = await delivery.waiting(tx)
        for address in addresses:
            self._start_sending(address)

    async def stop(self, patience: float) -> None:
        """Whatever is not out by then stays in the outbox for the next start."""
        if senders := list(self._senders.values()):
            await asyncio.wait(senders, timeout=patience)
        for task in list(self._senders.values()):
            task.cancel()

    async def answer_with_edit(self, pending: OpenInteraction, tx: Transaction) -> None:
        """If the transaction edits the tapped message, that goes out as the tap's response. Returns when it is out.

        A tap is offered no sooner, or someone else's edit could spend the one response that a form needs.
        """
        interaction = pending.interaction
        message = interaction.message
        if message is None or message.id in self._tapped or interaction.channel_id is None:
            return
        private = interaction.guild_id is None
        address = Address(private, interaction.user.id if private else interaction.channel_id)
        edits = any(outgoing.address == address and outgoing.operation == "edit" for outgoing in tx.outgoing)
        if edits and address in self._senders:
            tapped = self._tapped[message.id] = _Tapped(pending, asyncio.get_running_loop().create_future())
            try:
                await asyncio.wait([tapped.answered, self._senders[address]], return_when=asyncio.FIRST_COMPLETED)
            finally:
                del self._tapped[message.id]

    def _after_commit(self, tx: Transaction) -> None:
        for address in dict.fromkeys(outgoing.address for outgoing in tx.outgoing):
            self._start_sending(address)

    def _start_sending(self, address: Address) -> None:
        self._more.add(address)
        if address not in self._senders:
            self._senders[address] = asyncio.create_task(self._send_all(address))

    async def _send_all(self, address: Address) -> None:
        try:
            while address in self._more:
                self._more.discard(address)
                async with self._app.transaction() as tx:
                    queued = await delivery.first(tx, address)
                while queued is not None:
                    queued = await self._attempt(queued)
        except Exception as error:
            incidents.report(error)
        finally:
            del self._senders[address]

    async def _attempt(self, queued: Queued) -> Queued | None:
        """Returns the next message for the same address, if it may go now."""
        if queued.retry_at is not None and queued.retry_at > self._app.clock():
            async with self._app.transaction() as tx:
                tx.wake(queued.retry_at)
            return None
        failure = None
        if queued.id not in self._arrived:
            try:
                self._arrived[queued.id] = await self._deliver(queued)
            except Exception as error:
                failure = error
        async with self._app.transaction() as tx:
            if failure is None:
                await delivery.delivered(tx, queued, self._arrived[queued.id])
            else:
                await _settle_failure(tx, queued, failure)
            following = await delivery.first(tx, queued.outgoing.address)
        self._arrived.pop(queued.id, None)
        return following

    async def _deliver(self, queued: Queued) -> int | None:
        """Returns the id of the Discord message that now holds it."""
        outgoing = queued.outgoing
        channel = await self._channel(outgoing.address)
        previous = channel.get_partial_message(queued.message_id) if queued.message_id else None
        if outgoing.operation == "disarm":
            if previous:
                with suppress(discord.HTTPException):  # a button left behind only answers that it is stale
                    await previous.edit(view=None)
            return None
        rendered = await render(Message.model_validate_json(outgoing.message))
        if outgoing.operation == "edit" and previous:
            tapped = self._tapped.get(previous.id)
            if tapped and await tapped.pending.edit_tapped(rendered):
                tapped.answered.set_result(None)
                return previous.id
            try:
                return (await previous.edit(**rendered.to_edit())).id
            except discord.HTTPException as error:
                if error.code not in (_UNKNOWN_MESSAGE, _THREAD_ARCHIVED):
                    raise
        message: discord.Message = await channel.send(**rendered.to_send(), nonce=queued.nonce)
        return message.id

    async def _channel(self, address: Address) -> discord.PartialMessageable:
        channel_id = (await self._client.create_dm(discord.Object(address.id))).id if address.private else address.id
        return self._client.get_partial_messageable(channel_id)


async def _settle_failure(tx: Transaction, queued: Queued, error: Exception) -> None:
    if isinstance(error, discord.HTTPException):
        if error.status in (401, 429) or error.status >= 500 or error.code == _OPENING_DMS_TOO_FAST:
            await delivery.retry_later(tx, queued)
        elif error.status in (403, 404) or error.code in (*_CANNOT_DM, _THREAD_ARCHIVED, _THREAD_LOCKED):
            await delivery.turned_away(tx, queued)
        else:
            await delivery.rejected(tx, queued, incidents.report(error))
    elif isinstance(error, NETWORK_ERRORS):
        await delivery.retry_later(tx, queued)
    else:
        await delivery.rejected(tx, queued, incidents.report(error))
