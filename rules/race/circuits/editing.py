"""What can be given to a circuit after it is read: its name, its corners' names and its weather table."""

import re
from dataclasses import replace

from rules.race.circuits.layout import MAX_NAME, tidy_name
from rules.race.track import Forecast, Track
from rules.reading import fold
from rules.refusals import Refusal

_NUMBERED = re.compile(r"(?:T(?=[0-9]+ )|T?(?=[0-9]+ ?[=:.]))([0-9]{1,3}) ?[=:.]? ?(.+)", re.IGNORECASE)
_FACES = re.compile(r"([0-9]{1,2})(?: ?[-–—] ?([0-9]{1,2}))?")


def renamed(track: Track, name: str) -> Track:
    return replace(track, name=_name(name))


def with_corner_names(track: Track, typed: str) -> Track:
    """Every name in driving order, or only some, each after its number: `2=Ferry, 5=The Mill`."""
    parts = [" ".join(part.split()) for part in re.split(r"[,;\n]", typed) if part.strip()]
    numbered = [found for part in parts if (found := _NUMBERED.fullmatch(part))]
    names = dict(enumerate((corner.name for corner in track.corners), 1))
    given = {int(found[1]): found[2] for found in numbered} or dict(enumerate(parts, 1))
    if len(given) != len(parts) or not given.keys() <= names.keys() or (not numbered and len(parts) != len(names)):
        raise Refusal("circuit-corner-names", corners=len(names))
    names |= {number: _name(name) for number, name in given.items()}
    folded = [fold(name) for name in names.values()]
    if twice := [name for name in names.values() if folded.count(fold(name)) > 1]:
        raise Refusal("circuit-same-name", corner=twice[0])
    corners = (replace(corner, name=name) for corner, name in zip(track.corners, names.values(), strict=True))
    return replace(track, corners=tuple(corners))


def with_weather(track: Track, typed: dict[Forecast, str]) -> Track:
    """Each forecast given gets exactly those faces. The faces that it gives up go to the best forecast not given."""
    faces = {forecast: _faces(text) for forecast, text in typed.items()}
    rest = [forecast for forecast in Forecast if forecast not in faces][:1]
    table = [
        [forecast for forecast in faces if face in faces[forecast]] or (rest if before in faces else [before])
        for face, before in enumerate(track.weather, 1)
    ]
    if unclear := [face for face, forecasts in enumerate(table, 1) if len(forecasts) != 1]:
        raise Refusal("circuit-weather", faces=unclear)
    return replace(track, weather=tuple(forecast for (forecast,) in table))


def _faces(typed: str) -> range:
    if found := _FACES.fullmatch(" ".join(typed.split())):
        first, last = int(found[1]), int(found[2] or found[1])
        if 1 <= first <= last <= 20 or first == last == 0:
            return range(first, last + 1)
    raise Refusal("circuit-faces", typed=typed[:20])


def _name(typed: str) -> str:
    try:
        return tidy_name(typed)
    except ValueError:
        raise Refusal("circuit-bad-name", name=typed[:40], limit=MAX_NAME) from None
