"""Every command, tap and suggestion passes through here: its place in the queues, its step and its reply."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from cogs.failures import NETWORK_ERRORS, UNKNOWN_INTERACTION, is_passing
from cogs.open_interaction import OpenInteraction
from presentation.messages import Form, Message
from presentation.text import Text
from rules.languages import DEFAULT_LANGUAGE, language_for
from rules.refusals import Refusal
from services import incidents, requests
from services.app import Ticket
from services.callers import NOT_IN_THREAD, Kind, Throttle
from services.queues import Queues
from services.requests import Answer, Request
from services.steps import Computed

if TYPE_CHECKING:
    from cogs.client import Comisario

DEFER_AFTER = 1.5
"""Seconds before an unanswered interaction is deferred; Discord allows three."""


@dataclass(frozen=True)
class Call:
    """A service, with what follows `tx` and `caller` in its arguments."""

    service: Callable[..., Awaitable[Any]]
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = field(default_factory=dict)
    game: int | Kind | None = None
    """Whose queue it joins: a game's id, or the kind of game to look for where it was typed."""


class Responder:
    def __init__(self, client: "Comisario") -> None:
        self._client, self._app = client, client.app
        self.throttle = Throttle(client.app.config.requests_per_minute)
        self._suggestion_throttle = Throttle(client.app.config.requests_per_minute)
        self._members = Queues()
        """One request at a time each, so that a flood queues behind its own author."""
        self._serving: set[asyncio.Future[None]] = set()
        self._lags: deque[float] = deque([0], maxlen=20)

    async def answer(self, interaction: discord.Interaction, prepare: Callable[[], Awaitable[Call]]) -> None:
        """`prepare` does what needs the network, such as a download."""
        pending = OpenInteraction(interaction, self._client.renderer, time.perf_counter() - self._age(interaction))
        serving = asyncio.ensure_future(self._serve(pending, prepare))
        self._serving.add(serving)
        serving.add_done_callback(self._serving.discard)
        if (await asyncio.wait([serving], timeout=DEFER_AFTER))[1]:
            await pending.acknowledge()
        await serving

    async def stop(self, patience: float) -> None:
        if self._serving:
            await asyncio.wait(self._serving, timeout=patience)

    async def suggest(self, interaction: discord.Interaction, call: Call) -> list[app_commands.Choice[str]]:
        """Autocomplete cannot show a refusal, so it offers nothing instead. It waits for no game, as it only reads."""
        user = interaction.user.id
        try:
            self._suggestion_throttle.admit(user, self._app.clock())
            left = frozenset[int]() if interaction.guild_id else (await self.place_in_dm(user))[1]
            step = partial(requests.suggest, await self._request(interaction, call, left))
            done = await self._app.run(step, Ticket(("suggestions", user), interaction.guild_id))
        except Exception as error:
            incidents.explain(Text(DEFAULT_LANGUAGE), error)
            return []
        assert done is not None
        self._suggestion_throttle.charge(user, done.cpu_seconds)
        return [app_commands.Choice(name=option.label, value=option.value) for option in done.value]

    async def place_in_dm(
        self, user_id: int, game_id: int | None = None, *, answered_at_once: bool = True
    ) -> tuple[Ticket, frozenset[int]]:
        """The queue for something sent by DM, and the servers whose games its author has no more right to."""
        servers, left = await self._app.run_brief(partial(requests.games_in_dm, user_id, game_id)), set()
        for server in set(servers.values()):
            try:
                if await self._client.members.has_left(server, user_id):
                    left.add(server)
            except NETWORK_ERRORS:
                if answered_at_once:  # written orders are taken in doubt, since the outbox holds back their receipt
                    raise Refusal("membership-unknown") from None
        if game_id is None and len(servers) == 1:
            (game_id,) = servers
        return Ticket(game_id or ("dm", user_id), servers.get(game_id or 0)), frozenset(left)

    async def _serve(self, pending: OpenInteraction, prepare: Callable[[], Awaitable[Call]]) -> None:
        interaction, user = pending.interaction, pending.interaction.user.id
        language = language_for(interaction.locale.value) or self._app.config.language
        try:
            self.throttle.admit(user, self._app.clock())
            async with self._members[user]:
                self.throttle.check(user)
                answer = await self._run(pending, await prepare())
        except Exception as error:
            answer = Answer(Message(text=incidents.explain(Text(language), error)))
        if answer is not None:
            await self._reply(pending, answer, Text(answer.language or language))
            self.throttle.charge(user, pending.drawing_seconds)

    async def _run(self, pending: OpenInteraction, call: Call) -> Answer | None:
        """None if its user has been shown that it failed, and so will send it again."""

        async def may_commit(computed: Computed[Answer]) -> bool:
            if not computed.value.changed or isinstance(computed.value.reply, Form) or pending.age < DEFER_AFTER:
                return True
            return await pending.acknowledge()

        ticket, left = await self._place(pending.interaction, call)
        step = partial(requests.answer, await self._request(pending.interaction, call, left))
        done = await self._app.run(step, ticket, may_commit)
        if done is None:
            return None
        self.throttle.charge(pending.interaction.user.id, done.cpu_seconds)
        if not isinstance(done.value.reply, Form):
            self._client.outbox_sender.offer_tap(pending, done.effects)
        return done.value

    async def _reply(self, pending: OpenInteraction, answer: Answer, t: Text) -> None:
        reply = answer.reply
        if reply is None and pending.interaction.message is None:
            reply = Message(text=t("done"))
        try:
            await self._client.outbox_sender.wait_for_tap(pending)
            await pending.reply(reply)
            if answer.notice and not isinstance(reply, Form):
                await pending.reply(answer.notice)
        except discord.InteractionResponded:  # a form can only be a first response, and that went on buying time
            with suppress(*NETWORK_ERRORS):
                await pending.reply(Message(text=t("form-too-late")))
        except Exception as error:
            with suppress(*NETWORK_ERRORS):
                if not (isinstance(error, discord.HTTPException) and error.code == UNKNOWN_INTERACTION):
                    await pending.reply(Message(text=t("incident-reply", incident=incidents.report(error))))
                elif answer.changed:  # it expired between the commit and the reply
                    await pending.interaction.user.send(t("saved-after-all"))

    async def _place(self, interaction: discord.Interaction, call: Call) -> tuple[Ticket, frozenset[int]]:
        server, channel, game = interaction.guild_id, interaction.channel_id, call.game
        assert channel is not None
        if server is None:
            return await self.place_in_dm(interaction.user.id, game if isinstance(game, int) else None)
        self._client.members.saw(server, interaction.user.id)
        if isinstance(game, str):
            game = await self._app.run_brief(partial(requests.game_meant, game, server, channel))
        return Ticket(game or ("channel", channel), server), frozenset()

    async def _request(self, interaction: discord.Interaction, call: Call, left: frozenset[int]) -> Request:
        in_thread = isinstance(interaction.channel, discord.Thread)
        needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages", "attach_files")
        lacking = tuple(name for name in needed if not getattr(interaction.app_permissions, name))
        caller = {
            "id": interaction.user.id,
            "name": interaction.user.display_name,
            "server_id": interaction.guild_id,
            "channel_id": interaction.channel_id,
            "is_admin": interaction.permissions.manage_guild or interaction.permissions.administrator,
            "bot_lacks": lacking or ((NOT_IN_THREAD,) if await self._is_outside_thread(interaction) else ()),
        }
        return Request(call.service, call.args, call.kwargs, caller, language_for(interaction.locale.value), left)

    async def _is_outside_thread(self, interaction: discord.Interaction) -> bool:
        """A private thread sends its commands, with every permission, to a bot that cannot post there."""
        thread = interaction.channel
        is_command = interaction.type is discord.InteractionType.application_command
        if is_command and isinstance(thread, discord.Thread) and thread.is_private() and thread.me is None:
            try:
                await self._client.http.get_channel(thread.id)
            except NETWORK_ERRORS as error:
                return not is_passing(error)
        return False

    def _age(self, interaction: discord.Interaction) -> float:
        """Seconds since Discord made it. If the host's clock is slow, the quickest of the latest shows by how much."""
        self._lags.append((self._app.clock() - interaction.created_at).total_seconds())
        return self._lags[-1] - min(0, *self._lags)
