"""A transaction that holds no lock while it computes.

It reads a snapshot and only notes its writes. `replay` later runs every statement again, in order, in one short write.
If a read then gives anything else, another transaction got in between, and this one must be started again.
"""

import hashlib
import marshal
import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from storage.database import SETTINGS, Sql, Value

_WRITING = (sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE)


class Conflict(BaseException):
    """What was read has changed. Not an `Exception`, so that no error handler takes it for a failure."""


class Statement(NamedTuple):
    text: str
    batch: list[Sequence[Value]]
    digest: bytes | None = None
    """Of the rows that it gave, if they were looked at."""


class _Tables(NamedTuple):
    used: set[str]
    written: set[str]


_tables: dict[str, _Tables] = {}


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    connection.executescript(f"{SETTINGS}; PRAGMA cache_size = -500")  # each commit elsewhere empties the cache anyway
    return connection


def replay(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    for text, batch, digest in statements:
        if digest is None:
            connection.executemany(text, batch)
        elif _digest(connection.execute(text, batch[0]).fetchall()) != digest:
            raise Conflict


class DeferredSql(Sql):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.statements: list[Statement] = []
        self.writes: list[Statement] = []
        self._left_the_snapshot = False
        connection.execute("BEGIN")

    async def rows(self, statement: str, *values: Value) -> list[sqlite3.Row]:
        tables = self._tables_of(statement, values)
        earlier = self._writes_to(tables.used)
        if earlier or tables.written:
            found = self._try_out(earlier, statement, values)
        else:
            found = self._connection.execute(statement, values).fetchall()
        self.statements.append(Statement(statement, [values], _digest(found)))
        if tables.written:
            self.writes.append(self.statements[-1])
        return found

    async def run_many(self, statement: str, rows: Iterable[Sequence[Value]]) -> None:
        if batch := list(rows):
            self.statements.append(Statement(statement, batch))
            self.writes.append(self.statements[-1])

    def check(self) -> None:
        """Before a result that will not be replayed is believed: it may rest on reads from different moments."""
        if self._left_the_snapshot:
            self._try_out(self.statements, "SELECT 1", ())

    def _try_out(self, earlier: list[Statement], statement: str, values: Sequence[Value]) -> list[sqlite3.Row]:
        """A read sees the transaction's own writes because they are made for it, and taken back at once."""
        connection, self._left_the_snapshot = self._connection, True
        connection.rollback()
        try:
            connection.execute("BEGIN IMMEDIATE")
            replay(connection, earlier)
            return connection.execute(statement, values).fetchall()
        finally:
            connection.rollback()
            connection.execute("BEGIN")

    def _writes_to(self, tables: set[str]) -> list[Statement]:
        """Those that bear on these tables, with those that they need in turn. Most reads need none."""
        needed, found = set(tables), []
        for write in reversed(self.writes):
            used, written = self._tables_of(write.text, write.batch[0])
            if written & needed:
                needed |= used
                found.append(write)
        return found[::-1]

    def _tables_of(self, statement: str, values: Sequence[Value]) -> _Tables:
        """SQLite names them as it compiles a statement, foreign keys and cascades included."""
        if statement not in _tables:
            tables = _Tables(set(), set())

            def note(action: int, table: str | None, *_: object) -> int:
                if table and table != "sqlite_master" and action in (sqlite3.SQLITE_READ, *_WRITING):
                    tables.used.add(table)
                    if action in _WRITING:
                        tables.written.add(table)
                return sqlite3.SQLITE_OK

            self._connection.set_authorizer(note)
            try:
                self._connection.execute(f"EXPLAIN {statement}", values).close()
            finally:
                self._connection.set_authorizer(None)
            _tables[statement] = tables
        return _tables[statement]


def _digest(rows: list[sqlite3.Row]) -> bytes:
    # Later versions of marshal write equal values differently, according to who else refers to them.
    return hashlib.sha1(marshal.dumps(list(map(tuple, rows)), 2), usedforsecurity=False).digest()
