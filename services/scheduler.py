"""Fires deadlines. APScheduler holds one job, for the next moment that matters, and only wakes `tick`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from services import halts, incidents, waits
from services.app import App, Ticket
from services.transaction import Effects
from services.waits import DueGame

SWEEP = timedelta(minutes=10)
"""The longest sleep: a safety net."""
RETRY = timedelta(minutes=1)
_ASK_AGAIN = timedelta(seconds=5)


class Scheduler:
    def __init__(self, app: App, is_connected: Callable[[], Awaitable[bool]]) -> None:
        """`is_connected` is asked before any deadline falls."""
        self.after_tick: list[Callable[[], Awaitable[None]]] = []
        self.before_firing: list[Callable[[DueGame], Awaitable[None]]] = []
        self.holds: list[Callable[[DueGame], bool]] = []
        """Each may say that a game's players cannot play just now."""
        self._app = app
        self._is_connected = is_connected
        self._scheduler = AsyncIOScheduler(timezone=UTC)
        self._armed: datetime | None = None
        self._firing: dict[int, asyncio.Task[None]] = {}
        self._due_by: dict[int, datetime] = {}
        """The games to look at, or look at again, and how far their clocks are known to have run."""
        app.after_commit.append(self._after_commit)

    async def start(self) -> None:
        """Note the time lost since the last heartbeat, then let deadlines fall."""
        try:
            await self._app.run_brief(waits.note_downtime)
        except Exception as error:
            incidents.report(error)
        self._app.open_for_play = True
        self._armed = None  # if the host has slept, that timer did not run meanwhile
        if not self._scheduler.running:
            self._scheduler.start()
        self.wake(self._app.clock())

    async def hold(self) -> None:
        """Players cannot reach the bot, so no deadline may fall."""
        if self._app.open_for_play:
            self._app.open_for_play = False
            with suppress(Exception):  # an older heartbeat only gives players more time back
                await self._app.run_brief(partial(waits.beat, self._app.silence()))

    async def stop(self) -> None:
        """A deadline that is being acted on is left for the next start."""
        await self.hold()
        if self._scheduler.running:
            self._scheduler.shutdown()
        for task in list(self._firing.values()):
            task.cancel()

    async def beat(self) -> None:
        if self._app.open_for_play:
            await self._app.run_brief(partial(waits.beat, self._app.silence()), durable=False)

    async def tick(self) -> None:
        """Safe to call at any time, any number of times. Returns when what was due has been acted on."""
        self._armed = None
        if not self._app.open_for_play:
            return
        try:
            await self._start_what_is_due()
        except Exception as error:
            incidents.report(error)
            self.wake(self._app.clock() + RETRY)
        for task in self.after_tick:
            try:
                await task()
            except Exception as error:
                incidents.report(error)
        if self._firing:
            await asyncio.wait(self._firing.values())

    def wake(self, at: datetime) -> None:
        if self._app.open_for_play and (self._armed is None or at < self._armed):
            self._armed = at
            self._scheduler.add_job(
                self.tick,
                "date",
                run_date=datetime.now(UTC) + (at - self._app.clock()),
                id="tick",
                replace_existing=True,
                misfire_grace_time=None,  # by default a job more than a second late is dropped
                max_instances=10**6,  # and so is one that falls due during a tick
            )

    async def _start_what_is_due(self) -> None:
        now = self._app.clock()
        due, upcoming = await self._app.run_brief(partial(waits.due, now))
        self.wake(min(upcoming or now + SWEEP, now + SWEEP))
        if not await self._is_connected():
            self.wake(self._app.clock() + _ASK_AGAIN)
            return
        await self.beat()
        for game in filter(self._may_fire, due):
            self._due_by[game.id] = now
            if game.id not in self._firing:
                self._firing[game.id] = asyncio.create_task(self._fire(game))

    def _may_fire(self, game: DueGame) -> bool:
        return self._app.open_for_play and not any(holds(game) for holds in self.holds)

    async def _fire(self, game: DueGame) -> None:
        """Each deadline is a step of its own that also deletes it, so it fires once."""
        ticket, handlers = Ticket(game.id, game.server_id, game.kind), self._app.deadline_handlers[game.kind]

        async def still_may(_: object) -> bool:
            return self._may_fire(game)

        try:
            for wait in self.before_firing:
                await wait(game)
            while by := self._due_by.pop(game.id, None):
                done = await self._app.run(partial(waits.fire_next, game.id, by, handlers), ticket, still_may)
                if done and done.value:
                    self._due_by.setdefault(game.id, by)
        except Exception as error:
            await self._halt(game, error)
        finally:
            del self._firing[game.id]

    async def _halt(self, game: DueGame, error: Exception) -> None:
        incident = incidents.report(error)
        self.wake(self._app.clock() + RETRY)
        if incidents.storage_fault(error) is None:  # or it is the host's fault, and the same step may work later
            with suppress(Exception):
                await self._app.run_brief(partial(halts.halt_after_crash, game.id, incident))

    def _after_commit(self, effects: Effects) -> None:
        if effects.wake_at is not None:
            self.wake(effects.wake_at)
