"""Attachments become files in the drawing worker, as they are about to be sent."""

import gzip
import sqlite3
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from presentation.messages import Packed
from presentation.race.pictures import BoardPicture
from storage import tracks
from storage.database import Sql, run_to_end

MAX_FILE = 10 * 2**20


def draw(packed: Packed, database: Path) -> tuple[str, bytes]:
    """Compressed if it must be, because Discord refuses the whole message for one file that is too large."""
    attachment = packed.unpacked()
    if isinstance(attachment, BoardPicture) and attachment.stored_as:
        attachment = attachment.model_copy(update={"track": _stored_track(database, attachment.stored_as)})
    name, data = attachment.filename, attachment.render()
    if len(data) > MAX_FILE:
        name, data = f"{name}.gz", gzip.compress(data)
    if len(data) > MAX_FILE:
        raise OverflowError(name)
    return name, data


@lru_cache(maxsize=24)
def _stored_track(database: Path, digest: str) -> bytes:
    with closing(sqlite3.connect(database)) as connection:
        return run_to_end(tracks.packed(Sql(connection), digest))
