"""Fires deadlines. APScheduler holds one job, for the next moment that matters, and only wakes `tick`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from rules.pauses import Stoppage
from services import halts, incidents
from services.app import App
from services.transaction import Transaction
from storage import deadlines, games
from storage.database import is_disk_trouble

SWEEP = timedelta(minutes=10)
"""The longest sleep: a safety net, and how exactly the heartbeat knows when the bot went down."""
RETRY = timedelta(minutes=1)
GRACE = timedelta(seconds=30)
"""A deadline this soon after coming back was missed as surely as one that has passed."""
IGNORED_GAP = timedelta(seconds=20)
"""Discord drops and resumes connections all day; nobody is owed time for that."""


class Scheduler:
    def __init__(self, app: App, *after_tick: Callable[[], Awaitable[None]]) -> None:
        """`after_tick` run at the end of every tick."""
        self._app = app
        self._after_tick = after_tick
        self._scheduler = AsyncIOScheduler(timezone=UTC)
        self._ticking = asyncio.Lock()
        self._armed: datetime | None = None
        app.after_commit.append(self._after_commit)

    async def start(self) -> None:
        """Give back the time lost since the last heartbeat, then let deadlines fall."""
        async with self._ticking:
            try:
                await self._make_up_for_downtime()
            except Exception as error:
                incidents.report(error)
            self._app.open_for_play = True
        if not self._scheduler.running:
            self._scheduler.start()
        await self.tick()

    async def hold(self) -> None:
        """Players cannot reach the bot, so no deadline may fall. A step under way ends first."""
        if self._app.open_for_play:
            self._app.open_for_play = False
            async with self._ticking:
                with suppress(Exception):  # an older heartbeat only gives players more time back
                    await self._beat()

    async def stop(self) -> None:
        await self.hold()
        if self._scheduler.running:
            self._scheduler.shutdown()

    async def tick(self) -> None:
        """Safe to call at any time, any number of times."""
        async with self._ticking:
            if not self._app.open_for_play:
                return
            self._armed = None
            try:
                await self._beat()
                upcoming = await self._fire_all_due()
            except Exception as error:
                incidents.report(error)
                upcoming = self._app.clock() + RETRY
            self._arm(min(upcoming, self._app.clock() + SWEEP))
        for task in self._after_tick:
            try:
                await task()
            except Exception as error:
                incidents.report(error)

    async def _fire_all_due(self) -> datetime:
        """Each in a transaction of its own that also deletes it, so it fires once. Returns when the next is due."""
        while self._app.open_for_play:
            deadline = None
            try:
                async with self._app.transaction() as tx:
                    deadline = await deadlines.first(tx.sql)
                    if deadline is None or deadline.due > tx.now:
                        return deadline.due if deadline else tx.now + SWEEP
                    await deadlines.clear(tx.sql, deadline.game_id, deadline.kind, deadline.subject)
                    game = await games.find(tx.sql, deadline.game_id)
                    assert game is not None
                    await self._app.deadline_handlers[game.kind].on_deadline(tx, game, deadline)
            except Exception as error:
                if deadline is None:
                    raise
                await self._halt(deadline.game_id, error)
        return self._app.clock()

    async def _make_up_for_downtime(self) -> None:
        async with self._app.transaction() as tx:
            since = await deadlines.last_beat(tx.sql)
            if since is None or tx.now - since < IGNORED_GAP:
                return
            affected = await deadlines.games_due(tx.sql, tx.now + GRACE)
        for game_id in affected:
            try:
                async with self._app.transaction() as tx:
                    if game := await games.find(tx.sql, game_id):
                        await self._app.deadline_handlers[game.kind].after_downtime(tx, game, Stoppage(since, tx.now))
            except Exception as error:
                await self._halt(game_id, error)

    async def _halt(self, game_id: int, error: Exception) -> None:
        if is_disk_trouble(error):
            raise error
        async with self._app.transaction() as tx:
            if game := await games.find(tx.sql, game_id):
                await halts.halt_after_crash(tx, game, incidents.report(error))

    async def _beat(self) -> None:
        async with self._app.transaction() as tx:
            await deadlines.beat(tx.sql, tx.now)

    def _after_commit(self, tx: Transaction) -> None:
        if tx.wake_at is not None and self._app.open_for_play:
            self._arm(tx.wake_at)

    def _arm(self, at: datetime) -> None:
        if self._armed is None or at < self._armed:
            self._armed = at
            self._scheduler.add_job(
                self.tick,
                "date",
                run_date=datetime.now(UTC) + (at - self._app.clock()),
                id="tick",
                replace_existing=True,
                misfire_grace_time=None,  # by default a job more than a second late is dropped
                max_instances=1000,  # and so is one that falls due during a tick; the lock makes it wait instead
            )
