"""What the whole bot shares: settings, the clock, the database and the workers. Every transaction starts here."""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pydantic import SecretStr

from rules.pauses import Stoppage
from services import steps
from services.config import Config
from services.queues import FairSlots, Queues
from services.steps import Computed, Step
from services.transaction import Effects, Transaction
from services.workers import ProcessWorker, ThreadWorker, Worker
from storage import deadlines, deferred
from storage.database import Database, Sql, run_to_end
from storage.deadlines import Deadline
from storage.deferred import Conflict
from storage.games import Game, Kind

T = TypeVar("T")
Clock = Callable[[], datetime]

STEP_MODULES = ["services.requests", "services.race", "services.championship", "services.campaign.dms"]
DRAWING_MODULES = ["services.drawing", "presentation.race"]
_SLOTS_FOR_PEOPLE = 4
_TRIES_BEFORE_LOCKING = 3


def wall_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class DeadlineHandlers:
    """What one kind of game does when nobody has asked it to."""

    on_deadline: Callable[[Transaction, Game, Deadline], Awaitable[None]]
    """The deadline has fallen due, and its row is already gone."""
    after_downtime: Callable[[Transaction, Game, Stoppage], Awaitable[None]]
    """Its players could not play until now: give the time back."""


class Ticket(NamedTuple):
    """Where a step queues."""

    game: Hashable
    """Its id or, for a step with no one game, anything that keeps such steps in order."""
    server: int | None
    unasked: Kind | None = None
    """For a deadline. Those of one kind of game run one at a time, beside what people ask for."""


@dataclass(frozen=True)
class Done(Generic[T]):
    value: T
    effects: Effects
    cpu_seconds: float


class App:
    def __init__(self, config: Config, deadline_handlers: Mapping[Kind, DeadlineHandlers], clock: Clock = wall_clock):
        self.config = config
        self.deadline_handlers = deadline_handlers
        self.clock = clock
        self.database = Database(config.database)
        self.after_commit: list[Callable[[Effects], None]] = []
        self.open_for_play = False
        """False while the bot is down or catching up, when the heartbeat must keep the time that it went down."""
        self.silence: Callable[[], timedelta] = timedelta
        """How long it is since Discord was last heard. Only up to then is it known that players could play."""
        self.step_worker, self.drawing_worker = self._worker(STEP_MODULES), self._worker(DRAWING_MODULES)
        self._config_for_steps = config.model_copy(update={"token": SecretStr("")})
        self._queues = Queues()
        self._slots: dict[Kind | None, FairSlots] = defaultdict(lambda: FairSlots(1))
        self._slots[None] = FairSlots(_SLOTS_FOR_PEOPLE)
        self._alone = asyncio.Lock()
        self._is_open = False
        self._log_holds_erased = True
        """At first it may, if the bot was killed just after an erasure."""

    async def open(self) -> None:
        if not self._is_open:
            await self.database.open()
            self._is_open = True
            await asyncio.gather(self.step_worker.start(), self.drawing_worker.start())

    async def close(self) -> None:
        """The database last, since only its last connection can fold the write-ahead log into it."""
        if self._is_open:
            self._is_open = False
            await asyncio.gather(self.step_worker.stop(), self.drawing_worker.stop())
        steps.close_connections(self.config.database)
        await self.database.close()

    async def run(
        self, step: Step[T], ticket: Ticket, may_commit: Callable[[Computed[T]], Awaitable[bool]] | None = None
    ) -> Done[T] | None:
        """Wait for the game's turn, compute in a worker with no lock, and commit. None if `may_commit` says no."""
        async with self._queues[ticket.game]:
            overtaken = None
            for _ in range(_TRIES_BEFORE_LOCKING):
                with suppress(Conflict):
                    async with self._slots[ticket.unasked].slot(ticket.server):
                        computed, seconds = await self._compute(step)
                    if computed.statements:
                        overtaken = computed
                        if may_commit and not await may_commit(computed):
                            return None
                        await self._let_in()
                        await self._commit(computed)
                    return self._finish(computed, seconds)
            if may_commit and overtaken and not await may_commit(overtaken):  # it may wait for Discord, so not below
                return None
            async with self._writing_alone():  # so that a step that keeps being overtaken ends all the same
                computed, seconds = await self._compute(step)
                await self._commit(computed)
            return self._finish(computed, seconds)

    async def run_brief(self, step: Step[T], *, durable: bool = True) -> T:
        """For bookkeeping of a few statements and no rules, which runs beside the commits and need not pickle."""

        def work(connection: sqlite3.Connection) -> tuple[T, Effects]:
            tx = Transaction(Sql(connection), self.clock(), self.config)
            value = run_to_end(step(tx))
            run_to_end(tx.flush())
            return value, tx.effects

        await self._let_in()
        value, effects = await self.database.transact(work, durable=durable)
        self._announce(effects)
        return value

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """For scripts and tests: on the event loop, with every other commit waiting."""
        async with self._writing_alone():
            with steps.reading(self.config.database) as sql:
                tx = Transaction(sql, self.clock(), self.config)
                yield tx
                await tx.flush()
            if sql.writes:
                await self._commit(Computed(None, tx.effects, sql.statements))
        self._announce(tx.effects)

    async def empty_log(self) -> None:
        """After an erasure, and then at every commit and tick until no reader is in the way."""
        if self._log_holds_erased:
            self._log_holds_erased = not await self.database.empty_log()

    async def _let_in(self) -> None:
        """Transactions queue on the database's thread. A lock would leave it idle while each awaited the event loop."""
        async with self._alone:
            pass

    @asynccontextmanager
    async def _writing_alone(self) -> AsyncIterator[None]:
        async with self._alone:
            await self.database.transact(lambda _: None)  # behind those that were let in already
            yield

    def _worker(self, modules: list[str]) -> Worker:
        return ProcessWorker(modules) if self.config.worker_processes else ThreadWorker()

    async def _compute(self, step: Step[T]) -> tuple[Computed[T], float]:
        return await self.step_worker.call(partial(steps.compute, self._config_for_steps, self.clock(), step))

    async def _commit(self, computed: Computed[T]) -> None:
        playable_at = self.clock() - self.silence() if computed.effects.wake_at and self.open_for_play else None

        def write(connection: sqlite3.Connection) -> None:
            connection.execute("BEGIN IMMEDIATE")
            deferred.replay(connection, computed.statements)
            if playable_at:
                run_to_end(deadlines.beat(Sql(connection), playable_at))

        await self.database.transact(write)
        self._log_holds_erased |= computed.effects.erased
        await self.empty_log()

    def _finish(self, computed: Computed[T], seconds: float) -> Done[T]:
        self._announce(computed.effects)
        return Done(computed.value, computed.effects, seconds)

    def _announce(self, effects: Effects) -> None:
        for listener in self.after_commit:
            listener(effects)
