"""Time zones as people name them."""

import re
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from rules.languages import LANGUAGES, conventions, word_file
from rules.reading import fold, nearest
from rules.refusals import Refusal

_EXAMPLE = "Europe/Madrid"
_OFFSET = re.compile(r"(?:gmt|utc)? ?([-+−–]) ?(\d\d?)(?::?(\d\d))?")
_FIXED = re.compile(r"Etc/GMT([-+]\d+)")
"""The zone database's names for them have the sign the other way round: Etc/GMT-2 is UTC+2."""


def read_zone(typed: str, now: datetime) -> str:
    """The database's name for a full name, a place in any language, or an offset such as "GMT+2"."""
    zones, key = _zones(), _key(typed)
    if offset := _OFFSET.fullmatch(key):
        sign = 1 if offset[1] == "+" else -1
        return _with_offset(typed, sign * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)), now)
    matches = [zones[key]] if key in zones else [zone for name, zone in zones.items() if name.endswith(f"/{key}")]
    if not matches and key in _other_names():
        return _other_names()[key]
    if len(matches) != 1:
        raise Refusal("unknown-zone", typed=typed, example=nearest(typed, _places()) or _EXAMPLE)
    return matches[0]


def zones_like(typed: str) -> list[str]:
    """Names to offer while someone types, all of which `read_zone` takes."""
    offsets = [zone_name(f"Etc/GMT{-hours:+}") for hours in (*range(1, 15), *range(-1, -13, -1))]
    key = _key(typed or "europe/").replace("gmt", "utc").replace("-", "−")
    named = [name for name in (*_places(), *offsets) if key in _key(name).replace("-", "−")]
    return list(dict.fromkeys([*named, *(zone for place, zone in _other_names().items() if place.startswith(key))]))


def zone_name(zone: str) -> str:
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{-int(fixed[1]):+}".replace("-", "−") if fixed else zone


def is_an_offset(zone: str) -> bool:
    """Which never changes for summer time."""
    return bool(_FIXED.fullmatch(zone))


def _with_offset(typed: str, offset: timedelta, now: datetime) -> str:
    hours, minutes = divmod(offset, timedelta(hours=1))
    zone = f"Etc/GMT{-hours:+}" if hours else "UTC"
    if minutes or _key(zone) not in _zones():
        alike = (place for place in _places() if now.astimezone(ZoneInfo(place)).utcoffset() == offset)
        raise Refusal("unknown-zone", typed=typed, example=next(alike, _EXAMPLE))
    return zone


@cache
def _places() -> list[str]:
    return [zone for zone in _zones().values() if "GMT" not in zone]


@cache
def _other_names() -> dict[str, str]:
    """Such as Londres and Barcelona."""
    translated = (entry for language in LANGUAGES for entry in conventions(language).time_zones.items())
    cities = {_key(names["city"]): zone for zone, names in translated if "city" in names and _key(zone) in _zones()}
    listed = (entry for language in LANGUAGES for entry in word_file(language)["language"]["places"])
    return cities | {_key(place): zone for zone, *places in listed for place in places}


@cache
def _zones() -> dict[str, str]:
    return {_key(zone): zone for zone in sorted(available_timezones())}


def _key(zone: str) -> str:
    return fold(zone.replace("_", " "))
