"""Every command, tap and suggestion passes through here: one reply and one error handler."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import discord
from discord import app_commands

from cogs.open_interaction import NETWORK_ERRORS, OpenInteraction
from cogs.outbox_sender import OutboxSender
from presentation.messages import Form, Message, Option, Reply
from presentation.text import Text
from rules.languages import DEFAULT_LANGUAGE, Language, language_for
from services import incidents
from services.app import App
from services.callers import Caller, Throttle, remember_user
from services.transaction import Transaction

DEFER_AFTER = 1.5
"""Seconds before an unanswered interaction is deferred; Discord allows three."""

T = TypeVar("T")
Work = Callable[[Transaction, Caller], Awaitable[T]]


class Responder:
    def __init__(self, app: App, outbox_sender: OutboxSender) -> None:
        self._app = app
        self._outbox_sender = outbox_sender
        self.throttle = Throttle(app.config.requests_per_minute)

    async def answer(self, interaction: discord.Interaction, prepare: Callable[[], Awaitable[Work[Reply]]]) -> None:
        """`prepare` does what must not hold the database, such as a download, and returns the work that must."""
        pending = OpenInteraction(interaction)
        serving = asyncio.ensure_future(self._serve(pending, prepare))
        if (await asyncio.wait([serving], timeout=DEFER_AFTER))[1]:
            await pending.acknowledge()
        await serving

    async def suggest(
        self, interaction: discord.Interaction, work: Work[Sequence[Option]]
    ) -> list[app_commands.Choice[str]]:
        """Autocomplete cannot show a refusal, so it offers nothing instead."""
        try:
            async with self._app.transaction() as tx:
                options = await work(tx, _caller(interaction, await self._text(tx, interaction)))
        except Exception as error:
            incidents.explain(Text(DEFAULT_LANGUAGE), error)
            return []
        return [app_commands.Choice(name=option.label, value=option.value) for option in options[:25]]

    async def _serve(self, pending: OpenInteraction, prepare: Callable[[], Awaitable[Work[Reply]]]) -> None:
        interaction = pending.interaction
        t = Text(_language(interaction) or self._app.config.language)
        bounced = False
        try:
            self.throttle.admit(interaction.user.id, self._app.clock())
            async with self._app.transaction() as tx:
                bounced = await remember_user(tx, interaction.user.id, _language(interaction))
                t = await self._text(tx, interaction)
            work = await prepare()
            async with self._app.transaction() as tx:
                reply = await work(tx, _caller(interaction, t))
            if not isinstance(reply, Form):
                await self._outbox_sender.answer_with_edit(pending, tx)
        except Exception as error:
            reply = Message(text=incidents.explain(t, error))
        if reply is None and interaction.message is None:
            reply = Message(text=t("done"))
        try:
            await pending.reply(reply)
            if bounced and not isinstance(reply, Form):
                await pending.reply(Message(text=t("dms-closed")))
        except discord.InteractionResponded:  # a form can only be a first response, and that went on buying time
            with suppress(*NETWORK_ERRORS):
                await pending.reply(Message(text=t("form-too-late")))
        except Exception as error:
            with suppress(*NETWORK_ERRORS):
                await pending.reply(Message(text=t("incident-reply", incident=incidents.report(error))))

    async def _text(self, tx: Transaction, interaction: discord.Interaction) -> Text:
        return await tx.private_text(interaction.user.id, interaction.guild_id, _language(interaction))


def _language(interaction: discord.Interaction) -> Language | None:
    return language_for(interaction.locale.value)


def _caller(interaction: discord.Interaction, t: Text) -> Caller:
    assert interaction.channel_id is not None
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages", "attach_files")
    return Caller(
        id=interaction.user.id,
        name=interaction.user.display_name,
        server_id=interaction.guild_id,
        channel_id=interaction.channel_id,
        t=t,
        is_admin=interaction.permissions.manage_guild or interaction.permissions.administrator,
        bot_lacks=tuple(name for name in needed if not getattr(interaction.app_permissions, name)),
    )
