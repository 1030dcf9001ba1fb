"""One interaction, from its arrival to its answer. Discord takes a single first response, within three seconds."""

import asyncio
import time
from contextlib import suppress

import discord

from cogs.failures import NETWORK_ERRORS
from cogs.rendering import Rendered, Renderer, modal
from presentation.messages import Form, Message, Reply, Update
from presentation.text import Text

_QUICK_UPLOAD = 250_000
"""Bytes that a home connection sends well within the three seconds, which run until the last of them arrives."""


class OpenInteraction:
    def __init__(self, interaction: discord.Interaction, renderer: Renderer, made_at: float) -> None:
        """`made_at` is by `time.perf_counter`."""
        self.interaction = interaction
        self.drawing_seconds = 0.0
        self._renderer, self._made_at = renderer, made_at
        self._ephemeral = interaction.guild_id is not None  # a DM is private already, and is worth keeping
        self._responding = asyncio.Lock()

    @property
    def age(self) -> float:
        return time.perf_counter() - self._made_at

    async def acknowledge(self) -> bool:
        """Buy time, or end a tap that needs no reply. False if Discord would not take it."""
        async with self._responding:
            if not self.interaction.response.is_done():
                with suppress(*NETWORK_ERRORS):
                    thinking = self.interaction.message is None
                    # The first follow-up inherits the privacy that is given here.
                    await self.interaction.response.defer(ephemeral=self._ephemeral, thinking=thinking)
            return self.interaction.response.is_done()

    async def edit_tapped(self, rendered: Rendered) -> bool:
        """Edit the message that was tapped as the response itself: quicker, and outside the channel's rate limit."""
        await self._make_time_for(rendered)
        async with self._responding:
            if self.interaction.response.is_done():
                return False
            try:
                await self.interaction.response.edit_message(**rendered.to_edit())
            except NETWORK_ERRORS:
                return False
            return True

    async def reply(self, reply: Reply) -> None:
        match reply:
            case None:
                await self.acknowledge()
            case Form():
                async with self._responding:
                    await self.interaction.response.send_modal(modal(reply, self.interaction.id))
            case Update(message):
                await self._update(message)
            case Message():
                await self._send(reply)
            case _:
                for message in reply:
                    await self._send(message)

    async def _update(self, message: Message) -> None:
        tapped = self.interaction.message
        if tapped is None or not (tapped.flags.ephemeral or self.interaction.guild_id is None):
            await self._send(message)  # never write a private reply over a public message
            return
        first, *rest = message.pages()
        rendered = await self._render(first)
        if not await self.edit_tapped(rendered):
            await rendered.send(lambda page: self.interaction.edit_original_response(**page.to_edit()), self._text)
        await self.reply(rest)

    async def _send(self, message: Message) -> None:
        for page in message.pages():
            rendered = await self._render(page)
            await self._make_time_for(rendered)
            await rendered.send(self._send_page, self._text)

    async def _send_page(self, rendered: Rendered) -> None:
        async with self._responding:
            if self.interaction.response.is_done():
                await self.interaction.followup.send(**rendered.to_send(), ephemeral=self._ephemeral)
            else:
                await self.interaction.response.send_message(**rendered.to_send(), ephemeral=self._ephemeral)

    async def _render(self, message: Message) -> Rendered:
        rendered = await self._renderer.render(message, self.interaction.guild_id)
        self.drawing_seconds += rendered.cpu_seconds
        return rendered

    async def _text(self) -> Text:
        return await self._renderer.text(self.interaction.guild_id)

    async def _make_time_for(self, rendered: Rendered) -> None:
        if sum(len(data) for _, data in rendered.files) > _QUICK_UPLOAD:
            await self.acknowledge()
