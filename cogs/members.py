"""Whether someone still belongs to a server. Without a privileged intent Discord does not say when they leave it."""

from collections.abc import Callable
from datetime import datetime, timedelta

import discord

from cogs.failures import UNKNOWN_MEMBER, is_passing

TRUSTED_FOR = timedelta(seconds=60)


class Members:
    def __init__(self, client: discord.Client, clock: Callable[[], datetime]) -> None:
        self._client, self._clock = client, clock
        self._seen: dict[tuple[int, int], datetime] = {}
        """Oldest first."""

    def saw(self, server_id: int, user_id: int) -> None:
        now = self._clock()
        self._seen.pop((server_id, user_id), None)
        self._seen[server_id, user_id] = now
        while self._seen[oldest := next(iter(self._seen))] < now - TRUSTED_FOR:
            del self._seen[oldest]

    async def has_left(self, server_id: int, user_id: int) -> bool:
        """Raises if Discord cannot say just now."""
        seen = self._seen.get((server_id, user_id))
        if seen is None or seen < self._clock() - TRUSTED_FOR:
            try:
                await self._client.http.get_member(server_id, user_id)
            except discord.HTTPException as error:
                if is_passing(error):
                    raise
                return error.code == UNKNOWN_MEMBER
            self.saw(server_id, user_id)
        return False
