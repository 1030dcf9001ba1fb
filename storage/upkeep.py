"""The database as a file: checking it, migrating it, copying it, and keeping a second bot off it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rules.refusals import Refusal

MIGRATIONS = Path(__file__).parent / "migrations"
OLDEST_SQLITE = (3, 37)
BACKUP_MARK = 0x4241434B
"""The `application_id` of a backup, by which the bot knows that it has been started on one."""

_FAULTS = {
    sqlite3.SQLITE_CORRUPT: "database-damaged",
    sqlite3.SQLITE_NOTADB: "database-not-one",
    sqlite3.SQLITE_READONLY: "database-read-only",
    sqlite3.SQLITE_BUSY: "database-locked",
}


def check(path: Path) -> None:
    """Reads every page. SQLite would otherwise go on working round a damaged one, and copy it into every backup."""
    with _opening(path), closing(sqlite3.connect(path)) as connection:
        _require_sound(connection, path)


def migrate(path: Path, migrations: Path = MIGRATIONS) -> None:
    """Run each numbered script that the database has not seen, whole or not at all, after a backup."""
    scripts = {int(script.name.partition("_")[0]): script for script in sorted(migrations.glob("*.sql"))}
    with _opening(path), closing(sqlite3.connect(path, isolation_level=None)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > max(scripts):
            raise Refusal("database-too-new", path=str(path))
        connection.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {version}; ROLLBACK")  # can it be written?
        if 0 < version < max(scripts):
            back_up(path, path.with_name(f"{path.stem}-format-{version}{path.suffix}"))
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in scripts.items():
            if number > version:
                statements = script.read_text(encoding="utf-8")
                connection.executescript(f"BEGIN; {statements}\nPRAGMA user_version = {number}; COMMIT")


def back_up(path: Path, copy: Path) -> None:
    """Safe while the bot runs, which copying the file is not. The copy appears only once it is whole and sound."""
    if not path.is_file():
        raise Refusal("database-missing", path=str(path))
    if copy.resolve() == path.resolve():
        raise Refusal("backup-onto-itself")
    partial = copy.with_name(f"{copy.name}.partial")
    with _opening(copy, source=path):
        try:
            with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as target:
                source.backup(target)
                _require_sound(target, path)
                target.execute(f"PRAGMA application_id = {BACKUP_MARK}")
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Hold a lock that the operating system drops however the process ends. SQLite's works on every system."""
    file = path.with_name(f"{path.name}.lock")
    with _opening(file):
        lock = sqlite3.connect(file, timeout=0, isolation_level=None)
    with closing(lock):
        with _opening(file):
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise Refusal("database-in-use", path=str(path)) from None
        yield


def _require_sound(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise Refusal("database-damaged", path=str(path))


@contextmanager
def _opening(path: Path, source: Path | None = None) -> Iterator[None]:
    """Damage met while making a copy is the `source`'s."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:  # which would call a sound database's schema damaged
        raise Refusal("sqlite-too-old", found=sqlite3.sqlite_version, needed=".".join(map(str, OLDEST_SQLITE)))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        rule = _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "database-unusable")
        at_fault = source if source and rule in ("database-damaged", "database-not-one") else path
        raise Refusal(rule, path=str(at_fault), cause=str(error)) from None
