"""What a cog is made of: commands that hand over to a service, and the buttons that it answers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Concatenate, ParamSpec

import discord
from discord import app_commands
from discord.ext import commands

from cogs.responder import Call
from presentation.actions import Action
from presentation.messages import Option, Reply
from rules.reading import check_size
from services.callers import Caller, Handler, Kind
from services.transaction import Transaction

if TYPE_CHECKING:
    from cogs.client import Comisario

P = ParamSpec("P")
Actions = Mapping[type[Action], Handler]


class Cog(commands.Cog):
    actions: ClassVar[Actions] = {}
    """The service that answers each button, menu and form."""

    kind: ClassVar[Kind | None] = None
    """The kind of game whose queue its commands join."""

    def __init__(self, client: "Comisario") -> None:
        self.client = client
        self.app = client.app
        self.responder = client.responder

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
        """Run `service` as a step, in a worker, and send what it returns or why it refused to the caller alone."""

        async def prepare() -> Call:
            return Call(service, args, kwargs, self.kind)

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

        async def prepare() -> Call:
            check_size(file.size, limit)
            data = await file.read()
            return Call(service, (data, *args), kwargs, self.kind)

        await self.responder.answer(interaction, prepare)

    async def suggest(
        self,
        interaction: discord.Interaction,
        service: Callable[Concatenate[Transaction, Caller, P], Awaitable[Sequence[Option]]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> list[app_commands.Choice[str]]:
        return await self.responder.suggest(interaction, Call(service, args, kwargs))
