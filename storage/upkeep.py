"""The database as a file: migrating it, copying it, and keeping a second bot off it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rules.refusals import Refusal

MIGRATIONS = Path(__file__).parent / "migrations"


def migrate(path: Path, migrations: Path = MIGRATIONS) -> None:
    """Run each numbered script that the database has not seen, whole or not at all, after a backup."""
    scripts = {int(script.name.partition("_")[0]): script for script in sorted(migrations.glob("*.sql"))}
    with _opening(path), closing(sqlite3.connect(path, isolation_level=None)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > max(scripts):
            raise Refusal("database-too-new", path=str(path))
        if 0 < version < max(scripts):
            back_up(path, path.with_name(f"{path.stem}-format-{version}{path.suffix}"))
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in scripts.items():
            if number > version:
                statements = script.read_text(encoding="utf-8")
                connection.executescript(f"BEGIN; {statements}\nPRAGMA user_version = {number}; COMMIT")


def back_up(path: Path, copy: Path) -> None:
    """Safe while the bot runs, which copying the file is not. The copy appears only once it is whole."""
    if not path.is_file():
        raise Refusal("database-missing", path=str(path))
    if copy.resolve() == path.resolve():
        raise Refusal("backup-onto-itself")
    partial = copy.with_name(f"{copy.name}.partial")
    with _opening(copy):
        try:
            with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as target:
                source.backup(target)
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Hold a lock that the operating system drops however the process ends. SQLite's works on every system."""
    with _opening(path):
        lock = sqlite3.connect(path.with_name(f"{path.name}.lock"), timeout=0, isolation_level=None)
    with closing(lock):
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise Refusal("database-in-use", path=str(path)) from None
        yield


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        raise Refusal("database-unusable", path=str(path), cause=str(error)) from None
