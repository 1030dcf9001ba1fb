"""Taking turns: one thing at a time for each game and each member, and a worker's threads shared between servers."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class Queues:
    """`async with queues[key]` goes in order of arrival. A queue that nobody is in takes no memory."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class FairSlots:
    """Servers that are waiting take slots in rotation, and where there are several, none ever holds them all."""

    def __init__(self, slots: int) -> None:
        self._slots, self._most_each = slots, max(1, slots - 1)
        self._held: Counter[Hashable] = Counter()
        self._waiting: dict[Hashable, list[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def slot(self, server: Hashable) -> AsyncIterator[None]:
        granted = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(server, []).append(granted)
        self._grant()
        try:
            await granted
            yield
        finally:
            if not granted.cancelled():
                self._held -= Counter([server])
                self._grant()

    def _grant(self) -> None:
        while self._held.total() < self._slots:
            ready = [server for server in self._waiting if self._held[server] < self._most_each]
            if not ready:
                return
            granted, *others = self._waiting.pop(ready[0])
            if others:
                self._waiting[ready[0]] = others
            if not granted.cancelled():
                self._held[ready[0]] += 1
                granted.set_result(None)
