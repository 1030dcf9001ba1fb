"""One SQLite connection, used one whole transaction at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite

from storage.upkeep import migrate

Value = str | int | float | bytes | None
T = TypeVar("T")

# At DEBUG, aiosqlite logs every statement with its values, secret orders included.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class Sql:
    """Statements inside a transaction.

    A trip to the database's thread costs more than most statements, so writes travel with the next read or the commit.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._writes: list[tuple[str, list[Sequence[Value]]]] = []

    async def rows(self, statement: str, *values: Value) -> list[sqlite3.Row]:
        return await self._trip(lambda sqlite: sqlite.execute(statement, values).fetchall())

    async def row(self, statement: str, *values: Value) -> sqlite3.Row | None:
        return next(iter(await self.rows(statement, *values)), None)

    async def run(self, statement: str, *values: Value) -> None:
        await self.run_many(statement, [values])

    async def run_many(self, statement: str, rows: Iterable[Sequence[Value]]) -> None:
        if batch := list(rows):
            self._writes.append((statement, batch))

    async def commit(self) -> None:
        if self._writes or self._connection.in_transaction:
            await self._trip(sqlite3.Connection.commit)

    async def _trip(self, last: Callable[[sqlite3.Connection], T]) -> T:
        writes, self._writes = self._writes, []
        sqlite = self._connection._conn

        def work() -> T:
            for statement, batch in writes:
                sqlite.executemany(statement, batch)
            return last(sqlite)

        return cast(T, await self._connection._execute(work))  # type: ignore[no-untyped-call]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: aiosqlite.Connection | None = None
        self._lock = asyncio.Lock()

    async def open(self) -> None:
        if self._connection is not None:
            return
        await asyncio.to_thread(migrate, self.path)
        connection = aiosqlite.connect(self.path, isolation_level="IMMEDIATE")  # the first write begins it
        connection._thread.daemon = True  # or a program that never closes the bot could not exit
        self._connection = await connection
        connection.row_factory = sqlite3.Row
        await connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")

    async def close(self) -> None:
        async with self._lock:
            if self._connection is not None:
                await self._connection.close()
                self._connection = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        """The lock spans the whole transaction: on a shared connection, one task's commit would save another's half."""
        async with self._lock:
            connection = self._connection
            assert connection is not None, "the database is closed"
            try:
                yield (sql := Sql(connection))
                await sql.commit()
            except BaseException:
                await asyncio.shield(connection.rollback())
                raise


def is_disk_trouble(error: BaseException) -> bool:
    """The host's fault and not the game's: the same step may work later."""
    troubles = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_BUSY)
    return isinstance(error, sqlite3.OperationalError) and error.sqlite_errorcode & 0xFF in troubles


def stamp(moment: datetime) -> str:
    """A time as the tables hold it."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")
