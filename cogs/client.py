"""The bot itself: its connection, its start and stop, and the routing of taps."""

import asyncio
import logging
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import Cog
from cogs.descriptions import TranslatedDescriptions, describe_commands
from cogs.outbox_sender import OutboxSender
from cogs.responder import Responder, Work
from presentation.actions import read_action
from presentation.messages import Reply
from services import incidents
from services.app import App
from services.backups import back_up_daily
from services.callers import Caller, Handler, Tap
from services.scheduler import Scheduler
from services.transaction import Transaction

log = logging.getLogger("comisario")

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
_SECONDS_TO_FINISH_SENDING = 5

# The bot has no voice, so discord.py need not warn that the libraries for it are missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Comisario(commands.AutoShardedBot):
    def __init__(self, app: App, cogs: Sequence[type[Cog]]) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            guild_ready_timeout=0.2,  # no game needs a server's details, so play need not wait for them
        )
        self.app = app
        self.actions: dict[str, Handler] = {kind.name: service for cog in cogs for kind, service in cog.actions.items()}
        self._cog_types = cogs
        self._shards_down: set[int] = set()
        self._opening = asyncio.Lock()
        """A new session is announced twice, by its shard and by the bot, and lost time is owed only once."""
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        await self.app.database.open()
        self.app.after_commit.clear()
        self.app.open_for_play = False
        self.outbox_sender = OutboxSender(self, self.app)
        self.responder = Responder(self.app, self.outbox_sender)
        self.scheduler = Scheduler(self.app, self.outbox_sender.sweep, partial(back_up_daily, self.app))
        for cog in self._cog_types:
            await self.add_cog(cog(self, self.app, self.responder), override=True)
        for command in self.tree.get_commands():  # Discord no longer goes by the field that `guild_only` sets
            command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=not command.guild_only)
        describe_commands(cast("app_commands.CommandTree[discord.Client]", self.tree))
        await self.tree.set_translator(TranslatedDescriptions())
        await self.tree.sync()

    async def close(self) -> None:
        if hasattr(self, "scheduler"):
            await self.scheduler.stop()
            await self.outbox_sender.stop(_SECONDS_TO_FINISH_SENDING)
        await super().close()
        await self.app.database.close()

    async def on_ready(self) -> None:
        assert self.application_id is not None
        log.info("Ready. Invite me with %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS))
        await self._open_for_play()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        await self.scheduler.hold()

    async def on_shard_ready(self, shard_id: int) -> None:
        if shard_id in self._shards_down:
            self._shards_down.remove(shard_id)
            await self._open_for_play()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_ready(shard_id)

    async def _open_for_play(self) -> None:
        async with self._opening:
            for cog in self.cogs.values():
                try:
                    await cast(Cog, cog).catch_up()
                except Exception as error:
                    incidents.report(error)
            if not self._shards_down and not self.app.open_for_play:
                await self.scheduler.start()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands; the campaign's cog listens to DMs for itself."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data = cast(dict[str, Any], interaction.data)

        async def work(tx: Transaction, caller: Caller) -> Reply:
            action = read_action(data["custom_id"])
            tap = Tap(action, tuple(data.get("values", ())), dict(_filled(data.get("components", ()))))
            return await self.actions[action.name](tx, caller, tap)

        async def prepare() -> Work[Reply]:
            return work

        await self.responder.answer(interaction, prepare)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Only what fails before a command runs arrives here, such as an option that a newer release has renamed."""

        async def prepare() -> Work[Reply]:
            raise error

        await self.responder.answer(interaction, prepare)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            incidents.report(error)


def _filled(components: Sequence[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for wrapper in components:
        for field in wrapper.get("components") or [wrapper["component"]]:
            yield field["custom_id"], field.get("value") or ""
