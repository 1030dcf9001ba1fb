"""One step of one game, as a worker runs it: everything but the commit."""

import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Generic, TypeVar

from services.config import Config
from services.transaction import Effects, Transaction
from storage import deferred
from storage.database import run_to_end
from storage.deferred import DeferredSql, Statement

T = TypeVar("T")
Step = Callable[[Transaction], Awaitable[T]]
"""It must pickle, as a module's function or a `partial` of one does, and it may be run more than once."""

_idle: dict[Path, list[sqlite3.Connection]] = {}


@dataclass(frozen=True)
class Computed(Generic[T]):
    value: T
    effects: Effects
    statements: list[Statement]
    """Empty if it changes nothing."""


def compute(config: Config, now: datetime, step: Step[T]) -> Computed[T]:
    with reading(config.database) as sql:
        tx = Transaction(sql, now, config)
        try:
            value = run_to_end(step(tx))
            run_to_end(tx.flush())
        except Exception:
            sql.check()
            raise
    return Computed(value, tx.effects, sql.statements if sql.writes else [])


@contextmanager
def reading(database: Path) -> Iterator[DeferredSql]:
    idle = _idle.setdefault(database, [])
    try:
        connection = idle.pop()
    except IndexError:
        connection = deferred.connect(database)
    try:
        yield DeferredSql(connection)
    finally:
        connection.rollback()
        idle.append(connection)


def close_connections(database: Path) -> None:
    for connection in _idle.pop(database, ()):
        connection.close()
