"""Empties the outbox: in order for each address, at least once, and with no address holding up another."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Final

import discord

from cogs.failures import HAS_A_THREAD, THREAD_ARCHIVED, UNKNOWN_MESSAGE, is_passing, is_shut_out
from cogs.open_interaction import OpenInteraction
from cogs.rendering import Rendered
from presentation.messages import Message
from services import delivery, incidents
from services.delivery import Address, Queued
from services.transaction import Effects, Transaction

if TYPE_CHECKING:
    from cogs.client import Comisario

_A_WEEK: Final = 10080
"""Minutes."""


@dataclass(frozen=True)
class _Tapped:
    pending: OpenInteraction
    answered: asyncio.Future[None]
    sender: asyncio.Task[None]


class OutboxSender:
    def __init__(self, client: "Comisario") -> None:
        self._client, self._app = client, client.app
        self._senders: dict[Address, asyncio.Task[None]] = {}
        self._more: set[Address] = set()
        self._stopped = False
        self._tapped: dict[int, _Tapped] = {}
        self._arrived: dict[int, int | None] = {}
        """Delivered but not yet struck off, so that a full disk does not repeat a message at every tick."""
        client.app.after_commit.append(self._after_commit)

    async def sweep(self) -> None:
        """Pick up what a restart or a failed attempt left behind."""
        for address in await self._app.run_brief(delivery.waiting):
            self._start_sending(address)

    async def stop(self, patience: float) -> None:
        """Whatever is not out by then stays in the outbox for the next start."""
        if senders := list(self._senders.values()):
            await asyncio.wait(senders, timeout=patience)
        self._stopped = True
        for task in list(self._senders.values()):
            task.cancel()

    def offer_tap(self, pending: OpenInteraction, effects: Effects) -> None:
        """If the step edits the tapped message, that goes out as the tap's response.

        A tap is offered no sooner, or someone else's edit could spend the one response that a form needs.
        """
        interaction = pending.interaction
        message = interaction.message
        if message is None or message.id in self._tapped or interaction.channel_id is None:
            return
        private = interaction.guild_id is None
        address = Address(private, interaction.user.id if private else interaction.channel_id)
        edits = any(outgoing.address == address and outgoing.operation == "edit" for outgoing in effects.outgoing)
        if edits and address in self._senders:
            answered = asyncio.get_running_loop().create_future()
            self._tapped[message.id] = _Tapped(pending, answered, self._senders[address])

    async def wait_for_tap(self, pending: OpenInteraction) -> None:
        """Until the tap has been used, or will not be."""
        message = pending.interaction.message
        if message and (tapped := self._tapped.get(message.id)) and tapped.pending is pending:
            try:
                await asyncio.wait([tapped.answered, tapped.sender], return_when=asyncio.FIRST_COMPLETED)
            finally:
                del self._tapped[message.id]

    async def dm_channel(self, user_id: int, known: int | None) -> discord.PartialMessageable:
        if known is None:
            known = (await self._client.create_dm(discord.Object(user_id))).id
            await self._app.run_brief(partial(delivery.keep_dm_channel, user_id, known), durable=False)
        return self._client.get_partial_messageable(known)

    def _after_commit(self, effects: Effects) -> None:
        for address in dict.fromkeys(outgoing.address for outgoing in effects.outgoing):
            self._start_sending(address)

    def _start_sending(self, address: Address) -> None:
        self._more.add(address)
        if address not in self._senders and not self._stopped:
            self._senders[address] = asyncio.create_task(self._send_all(address))

    async def _send_all(self, address: Address) -> None:
        try:
            while address in self._more:
                self._more.discard(address)
                queued = await self._app.run_brief(partial(delivery.first, address))
                while queued is not None:
                    queued = await self._attempt(queued)
        except Exception as error:
            incidents.report(error)
        finally:
            del self._senders[address]

    async def _attempt(self, queued: Queued) -> Queued | None:
        """Returns the next message for the same address, if it may go now."""
        failure = None
        if queued.id not in self._arrived:
            try:
                self._arrived[queued.id] = await self._deliver(queued)
            except Exception as error:
                failure = error

        async def settle(tx: Transaction) -> Queued | None:
            if failure is None:
                await delivery.delivered(tx, queued, self._arrived[queued.id])
            elif is_passing(failure) or incidents.storage_fault(failure):
                await delivery.retry_later(tx, queued)
            elif is_shut_out(failure):
                await delivery.turned_away(tx, queued)
            else:
                await delivery.rejected(tx, queued, incidents.report(failure))
            return await delivery.first(queued.outgoing.address, tx)

        following = await self._app.run_brief(settle, durable=False)  # at worst, a power cut repeats the message
        self._arrived.pop(queued.id, None)
        return following

    async def _deliver(self, queued: Queued) -> int | None:
        """Returns the id of the Discord message that now holds it."""
        outgoing, address = queued.outgoing, queued.outgoing.address
        if address.private and await self._client.members.has_left(queued.server_id, address.id):
            return None
        if address.private:
            channel = await self.dm_channel(address.id, queued.channel_id)
        else:
            channel = self._client.get_partial_messageable(address.id)
        if outgoing.operation == "disarm":
            if queued.message_id:
                old, text = channel.get_partial_message(queued.message_id), Message.from_outbox(outgoing.message).text
                with suppress(discord.HTTPException):  # a button left behind only answers that it is stale
                    await (old.edit(view=None, content=text, attachments=[]) if text else old.edit(view=None))
            return None
        if outgoing.operation == "thread":
            return await self._open_thread(queued)
        renderer = self._client.renderer
        rendered = await renderer.render(Message.from_outbox(outgoing.message), queued.server_id)
        return await rendered.send(partial(self._show, queued, channel), partial(renderer.text, queued.server_id))

    async def _open_thread(self, queued: Queued) -> int | None:
        """A thread has the id of the message above it, so a second attempt opens no second thread."""
        if queued.message_id is None:
            return None
        name = Message.from_outbox(queued.outgoing.message).text
        try:
            await self._client.http.start_thread_with_message(
                queued.outgoing.address.id, queued.message_id, name=name, auto_archive_duration=_A_WEEK
            )
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            if error.code != HAS_A_THREAD:
                return None
        return queued.message_id

    async def _show(self, queued: Queued, channel: discord.PartialMessageable, rendered: Rendered) -> int:
        if queued.outgoing.operation == "edit" and queued.message_id:
            tapped = self._tapped.get(queued.message_id)
            if tapped and await tapped.pending.edit_tapped(rendered):
                tapped.answered.set_result(None)
                return queued.message_id
            try:
                return (await channel.get_partial_message(queued.message_id).edit(**rendered.to_edit())).id
            except discord.HTTPException as error:
                if error.code not in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):
                    raise
        message: discord.Message = await channel.send(**rendered.to_send(), nonce=queued.nonce)
        return message.id
