"""The bot itself: its connection, its start and stop, and the routing of taps."""

import asyncio
import logging
import sys
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import Cog
from cogs.connection import Connection
from cogs.descriptions import TranslatedDescriptions, describe_commands
from cogs.failures import NETWORK_ERRORS
from cogs.members import Members
from cogs.outbox_sender import OutboxSender
from cogs.rendering import Renderer
from cogs.responder import Call, Responder
from presentation.actions import GameAction, read_action
from services import incidents, waits
from services.app import App
from services.backups import DailyBackups, halt_if_restored
from services.callers import Handler, Tap
from services.scheduler import Scheduler

log = logging.getLogger("comisario")

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,  # to start a heat's thread under a message
    create_public_threads=True,
    send_messages_in_threads=True,
)
SYNC_AGAIN_AFTER = timedelta(minutes=10)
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
        self._servers_down: set[int] = set()
        self._sync_at: datetime | None = None
        self._closing = False
        self._opening = asyncio.Lock()
        """A new session is announced twice, by its shard and by the bot, and lost time is owed only once."""
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        await self.app.open()
        self.app.after_commit.clear()
        self.app.open_for_play = False
        await self.app.run_brief(partial(halt_if_restored, discord.utils.time_snowflake(self.app.clock())))
        self.connection = Connection(self, self._after_silence)
        self.app.silence = self.connection.silence
        self.members = Members(self, lambda: self.app.clock())
        self.renderer = Renderer(self.app)
        self.outbox_sender = OutboxSender(self)
        self.responder = Responder(self)
        self.scheduler = Scheduler(self.app, self.connection.is_alive)
        self.scheduler.holds.append(lambda game: game.server_id in self._servers_down)
        self.scheduler.after_tick += [self.outbox_sender.sweep, self._sync_commands, self.app.empty_log]
        self.scheduler.after_tick.append(DailyBackups(self.app).make)
        for cog in self._cog_types:
            await self.add_cog(cog(self), override=True)
        for command in self.tree.get_commands():  # Discord no longer goes by the field that `guild_only` sets
            command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=not command.guild_only)
        describe_commands(cast("app_commands.CommandTree[discord.Client]", self.tree))
        await self.tree.set_translator(TranslatedDescriptions(self.app.config.language))
        self._sync_at = self.app.clock()
        await self._sync_commands()

    async def _sync_commands(self) -> None:
        """The commands that Discord has already go on working, so games need not wait for this."""
        if self._sync_at is not None and self._sync_at <= self.app.clock():
            self._sync_at = self.app.clock() + SYNC_AGAIN_AFTER
            try:
                await self.tree.sync()
            except NETWORK_ERRORS as error:
                log.warning("Discord did not take the list of commands (%s). Trying again in ten minutes.", error)
            else:
                self._sync_at = None

    async def connect(self, *, reconnect: bool = True) -> None:
        watching = asyncio.create_task(self.connection.watch(self.scheduler.beat))
        try:
            await super().connect(reconnect=reconnect)
        finally:
            watching.cancel()

    async def close(self) -> None:
        if hasattr(self, "scheduler"):
            self._closing = True
            await self.scheduler.stop()
            await self.responder.stop(_SECONDS_TO_FINISH_SENDING)
            await self.outbox_sender.stop(_SECONDS_TO_FINISH_SENDING)
        await super().close()
        await self.app.close()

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

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._servers_down.add(guild.id)
        await self.app.run_brief(partial(waits.stop_server, guild.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.id in self._servers_down:
            self._servers_down.remove(guild.id)
            self.scheduler.wake(self.app.clock())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)

    async def _after_silence(self) -> None:
        """The host slept, or the gateway went quiet without closing. To the players that was downtime."""
        await self._open_for_play()

    async def _open_for_play(self) -> None:
        async with self._opening:
            if self.connection.silence() >= waits.IGNORED_GAP:
                await self.scheduler.hold()
            for guild in self.guilds:
                if guild.unavailable:
                    await self.on_guild_unavailable(guild)
            for cog in list(self.cogs.values()):
                try:
                    await cast(Cog, cog).catch_up()
                except Exception as error:
                    incidents.report(error)
            if not (self._shards_down or self.app.open_for_play or self._closing):
                self.connection.heard()
                await self.scheduler.start()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands; the campaign's cog listens to DMs for itself."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data = cast(dict[str, Any], interaction.data)

        async def prepare() -> Call:
            action = read_action(data["custom_id"])
            tap = Tap(action, tuple(data.get("values", ())), dict(_filled(data.get("components", ()))))
            return Call(self.actions[action.name], (tap,), game=action.game if isinstance(action, GameAction) else None)

        await self.responder.answer(interaction, prepare)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Only what fails before a command runs arrives here, such as an option that a newer release has renamed."""

        async def prepare() -> Call:
            raise error

        await self.responder.answer(interaction, prepare)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            incidents.report(error)


def _filled(components: Sequence[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for wrapper in components:
        for field in wrapper.get("components") or [wrapper["component"]]:
            yield field["custom_id"], field.get("value") or ""
