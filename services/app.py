"""What the whole bot shares: settings, the clock and the database. It opens every transaction."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from rules.pauses import Stoppage
from services.config import Config
from services.transaction import Transaction
from storage import deadlines
from storage.database import Database
from storage.deadlines import Deadline
from storage.games import Game, Kind

Clock = Callable[[], datetime]


def wall_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class DeadlineHandlers:
    """What one kind of game does when nobody has asked it to."""

    on_deadline: Callable[[Transaction, Game, Deadline], Awaitable[None]]
    """The deadline has fallen due, and its row is already gone."""
    after_downtime: Callable[[Transaction, Game, Stoppage], Awaitable[None]]
    """Nobody could play until now, and a deadline fell or is about to: give the time back."""


class App:
    def __init__(
        self, config: Config, deadline_handlers: Mapping[Kind, DeadlineHandlers], clock: Clock = wall_clock
    ) -> None:
        self.config = config
        self.deadline_handlers = deadline_handlers
        self.clock = clock
        self.database = Database(config.database)
        self.after_commit: list[Callable[[Transaction], None]] = []
        self.open_for_play = False
        """False while the bot is down or catching up, when the heartbeat must keep the time that it went down."""

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self.database.transaction() as sql:
            tx = Transaction(sql, self.clock(), self.config)
            yield tx
            await tx.flush()
            if tx.wake_at is not None and self.open_for_play:
                await deadlines.beat(sql, tx.now)
        for listener in self.after_commit:
            listener(tx)
