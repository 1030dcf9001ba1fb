"""What is said and logged when something fails."""

import logging
import secrets
import sqlite3
import traceback

from presentation.text import Markup, Text
from rules.refusals import Refusal
from storage.deferred import Conflict

log = logging.getLogger("comisario")


_STORAGE_FAULTS = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk fails, or is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only for the bot's user",
    sqlite3.SQLITE_CANTOPEN: "the bot's user cannot open the file or its folder",
    sqlite3.SQLITE_BUSY: "another program has it locked",
    sqlite3.SQLITE_CORRUPT: "the file is damaged: stop the bot and restore a backup",
    sqlite3.SQLITE_NOTADB: "the file is damaged: stop the bot and restore a backup",
}


class Crash(Exception):
    """A failure in a worker process, told as `report` would tell it."""


def storage_fault(error: BaseException) -> str | None:
    """Its cause, for the log, if it is the host's fault and not the game's."""
    return _STORAGE_FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def portable(error: BaseException) -> BaseException:
    """One that can be sent to another process, which a traceback cannot."""
    return error if isinstance(error, Refusal | Conflict) or storage_fault(error) else Crash(_where(error))


def report(error: BaseException) -> str:
    """Log where it broke, and return an id to quote."""
    incident = secrets.token_hex(4)
    if cause := storage_fault(error):
        log.error("Incident %s: the database cannot be used, because %s (%s).", incident, cause, error)
    else:
        log.error("Incident %s: %s", incident, error if isinstance(error, Crash) else _where(error))
    return incident


def explain(t: Text, error: BaseException) -> Markup:
    """The one answer to every failed request."""
    if isinstance(error, Refusal):
        try:
            return t.refusal(error)
        except LookupError as unworded:
            error = unworded
    if storage_fault(error):
        return t("incident-disk", incident=report(error))
    return t("incident", incident=report(error))


def _where(error: BaseException) -> str:
    """An exception's own text may hold orders, so it is left out."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
