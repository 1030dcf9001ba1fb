"""What is said and logged when something fails."""

import logging
import secrets
import traceback

from presentation.text import Markup, Text
from rules.refusals import Refusal
from storage.database import is_disk_trouble

log = logging.getLogger("comisario")


def report(error: BaseException) -> str:
    """Log where it broke, and return an id to quote. An exception's own text may hold orders, so it is left out."""
    incident = secrets.token_hex(4)
    if is_disk_trouble(error):
        log.error("Incident %s: the database cannot be written (%s). Is the disk full?", incident, error)
    else:
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("Incident %s: %s\n%s", incident, type(error).__name__, frames)
    return incident


def explain(t: Text, error: BaseException) -> Markup:
    """The one answer to every failed request."""
    if isinstance(error, Refusal):
        try:
            return t.refusal(error)
        except LookupError as unworded:
            error = unworded
    if is_disk_trouble(error):
        return t("incident-disk", incident=report(error))
    return t("incident", incident=report(error))
