"""A track as a few kilobytes, to be stored with a race or to wait with a picture that is yet to be drawn."""

import zlib
from functools import lru_cache

from pydantic import TypeAdapter

from rules.race.track import Track

_TRACKS_IN_MEMORY = 24
_JSON = TypeAdapter(Track)


@lru_cache(maxsize=_TRACKS_IN_MEMORY)
def pack(track: Track) -> bytes:
    return zlib.compress(_JSON.dump_json(track))


@lru_cache(maxsize=_TRACKS_IN_MEMORY)
def unpack(packed: bytes) -> Track:
    """Races on one circuit get the same object, and so share what the driver and the painter work out for it."""
    return _JSON.validate_json(zlib.decompress(packed))
