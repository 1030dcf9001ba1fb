"""Whether players can reach the bot. Being connected is no proof: a host can sleep, and a socket can die unnoticed."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta

import discord
from discord.gateway import DiscordWebSocket

from cogs.failures import NETWORK_ERRORS
from services import incidents
from services.waits import IGNORED_GAP

SECONDS_BETWEEN_CHECKS = 10
_SECONDS_FRESH = 2
"""Discord allows 120 frames a minute."""
_SECONDS_TO_ANSWER = 5


class Connection:
    def __init__(self, client: discord.AutoShardedClient, on_gap: Callable[[], Awaitable[None]]) -> None:
        """`on_gap` is awaited when Discord is heard again after a silence, while `silence` still measures it."""
        self._client, self._on_gap = client, on_gap
        # The system's clock, because the monotonic one stops while the host sleeps, and the app's may be skipped ahead.
        self._heard_at: float | None = None
        self._watching = False
        self._checking = asyncio.Lock()

    def silence(self) -> timedelta:
        return timedelta(seconds=0 if self._heard_at is None else max(0, time.time() - self._heard_at))

    def heard(self) -> None:
        if self._watching:
            self._heard_at = time.time()

    async def watch(self, after_check: Callable[[], Awaitable[None]]) -> None:
        """For as long as there is a gateway."""
        self._watching = True
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_CHECKS)
            try:
                if await self.is_alive():
                    await after_check()
            except Exception as error:
                incidents.report(error)

    async def is_alive(self) -> bool:
        """A heartbeat's answer follows all that was sent before it, so nothing typed in time is still on its way."""
        async with self._checking:
            if self.silence().total_seconds() < _SECONDS_FRESH:
                return True
            if not all(await asyncio.gather(*(_answers(shard._parent.ws) for shard in self._client.shards.values()))):
                return False
            if self.silence() >= IGNORED_GAP:
                await self._on_gap()
                return False
            self.heard()
            return True


async def _answers(socket: DiscordWebSocket) -> bool:
    heart, asked_at = socket._keep_alive, time.perf_counter()
    if heart is None or not socket.open:
        return False
    try:
        async with asyncio.timeout(_SECONDS_TO_ANSWER):
            await socket.send_heartbeat(heart.beat())
            while heart._last_ack < asked_at:  # noqa: ASYNC110 - discord.py has no event for it
                await asyncio.sleep(0.02)
    except (*NETWORK_ERRORS, discord.ConnectionClosed, RuntimeError):
        return False
    return True
