"""The one connection that commits, and the statements that the rest of `storage` is written in."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite

from storage.upkeep import migrate

Value = str | int | float | bytes | None
T = TypeVar("T")

SETTINGS = "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"

# At DEBUG, aiosqlite logs every statement with its values, secret orders included.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class Sql:
    """Statements inside a transaction. They run on the caller's thread, which is never the event loop's."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def rows(self, statement: str, *values: Value) -> list[sqlite3.Row]:
        return self._connection.execute(statement, values).fetchall()

    async def row(self, statement: str, *values: Value) -> sqlite3.Row | None:
        return next(iter(await self.rows(statement, *values)), None)

    async def run(self, statement: str, *values: Value) -> None:
        await self.run_many(statement, [values])

    async def run_many(self, statement: str, rows: Iterable[Sequence[Value]]) -> None:
        self._connection.executemany(statement, rows)


def run_to_end(work: Awaitable[T]) -> T:
    """With no event loop. Work that awaits nothing but `Sql` never has to wait."""
    steps = work.__await__()
    try:
        next(steps)
    except StopIteration as finished:
        return cast(T, finished.value)
    steps.close()
    raise RuntimeError("a transaction may await only its own statements")


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: aiosqlite.Connection | None = None

    async def open(self) -> None:
        if self._connection is not None:
            return
        await asyncio.to_thread(migrate, self.path)
        connection = aiosqlite.connect(self.path, isolation_level="IMMEDIATE")  # the first write begins it
        connection._thread.daemon = True  # or a program that never closes the bot could not exit
        self._connection = await connection
        connection.row_factory = sqlite3.Row
        await connection.executescript(SETTINGS)

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.close()

    async def transact(self, work: Callable[[sqlite3.Connection], T], *, durable: bool = True) -> T:
        """A whole transaction in one trip to aiosqlite's thread, so that no two can interleave.

        One that is not `durable` outlives a kill but perhaps not a power cut, and does not wait for the disk.
        """
        if self._connection is None:
            raise asyncio.CancelledError  # the bot is stopping
        connection = self._connection._conn

        def whole() -> T:
            connection.execute("PRAGMA synchronous = FULL" if durable else "PRAGMA synchronous = NORMAL")
            with connection:
                return work(connection)

        return cast(T, await self._connection._execute(whole))  # type: ignore[no-untyped-call]

    async def empty_log(self) -> bool:
        """Deleted rows are zeroed in the database, but linger in its write-ahead log. False if it is being read."""

        def checkpoint(connection: sqlite3.Connection) -> bool:
            connection.execute("PRAGMA busy_timeout = 50")
            try:
                return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            finally:
                connection.execute("PRAGMA busy_timeout = 5000")

        return await self.transact(checkpoint)


def stamp(moment: datetime) -> str:
    """A time as the tables hold it."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")
