"""What a cog is made of: commands that hand over to a service, and the buttons that it answers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import ClassVar, Concatenate, ParamSpec

import discord
from discord import app_commands
from discord.ext import commands

from cogs.responder import Responder, Work
from presentation.actions import Action
from presentation.messages import Option, Reply
from rules.reading import check_size
from services.app import App
from services.callers import Caller, Handler
from services.transaction import Transaction

P = ParamSpec("P")
Actions = Mapping[type[Action], Handler]


class Cog(commands.Cog):
    actions: ClassVar[Actions] = {}
    """The service that answers each button, menu and form."""

    def __init__(self, client: discord.Client, app: App, responder: Responder) -> None:
        self.client = client
        self.app = app
        self.responder = responder

    async def catch_up(self) -> None:
        """Called on connecting, before any deadline may fall."""

    async def answer(
        self,
        interaction: discord.Interaction,
        service: Callable[Concatenate[Transaction, Caller, P], Awaitable[Reply]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run `service` in a transaction and send what it returns, or why it refused, to the caller alone."""

        async def prepare() -> Work[Reply]:
            return lambda tx, caller: service(tx, caller, *args, **kwargs)

        await self.responder.answer(interaction, prepare)

    async def answer_upload(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        limit: int,
        service: Callable[Concatenate[Transaction, Caller, bytes, P], Awaitable[Reply]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """The same, given the bytes of a file, which is not even fetched if it is over `limit`."""

        async def prepare() -> Work[Reply]:
            check_size(file.size, limit)
            data = await file.read()
            return lambda tx, caller: service(tx, caller, data, *args, **kwargs)

        await self.responder.answer(interaction, prepare)

    async def suggest(
        self,
        interaction: discord.Interaction,
        service: Callable[Concatenate[Transaction, Caller, P], Awaitable[Sequence[Option]]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> list[app_commands.Choice[str]]:
        return await self.responder.suggest(interaction, lambda tx, caller: service(tx, caller, *args, **kwargs))
