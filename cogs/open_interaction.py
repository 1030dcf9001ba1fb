"""One interaction, from its arrival to its answer. Discord takes a single first response, within three seconds."""

import asyncio
from contextlib import suppress

import aiohttp
import discord

from cogs.rendering import Rendered, modal, render
from presentation.messages import Form, Message, Reply, Update

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
_QUICK_UPLOAD = 250_000
"""Bytes that a home connection sends well within the three seconds, which run until the last of them arrives."""


class OpenInteraction:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self._ephemeral = interaction.guild_id is not None  # a DM is private already, and is worth keeping
        self._responding = asyncio.Lock()

    async def acknowledge(self) -> None:
        """Buy time, or end a tap that needs no reply. The first follow-up inherits the privacy that is given here."""
        async with self._responding:
            if not self.interaction.response.is_done():
                with suppress(*NETWORK_ERRORS):
                    thinking = self.interaction.message is None
                    await self.interaction.response.defer(ephemeral=self._ephemeral, thinking=thinking)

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
                    await self.interaction.response.send_modal(modal(reply))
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
        rendered = await render(first)
        if not await self.edit_tapped(rendered):
            await self.interaction.edit_original_response(**rendered.to_edit())
        await self.reply(rest)

    async def _send(self, message: Message) -> None:
        for page in message.pages():
            rendered = await render(page)
            await self._make_time_for(rendered)
            async with self._responding:
                if self.interaction.response.is_done():
                    await self.interaction.followup.send(**rendered.to_send(), ephemeral=self._ephemeral)
                else:
                    await self.interaction.response.send_message(**rendered.to_send(), ephemeral=self._ephemeral)

    async def _make_time_for(self, rendered: Rendered) -> None:
        if sum(len(data) for _, data in rendered.files) > _QUICK_UPLOAD:
            await self.acknowledge()
