"""What a circuit file says, and the limits on it."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, StrictInt

from rules.race.track import Forecast, Scenery

MAX_BYTES = 64_000
MAX_NAME = 24
MAX_LINE = 500
MAX_SIDE = 80
"""Of the rectangle round the loop, in spaces. It bounds the memory that the drawn board takes."""
MAX_AREA = 9000
"""The same bound, in square spaces, for a board whose shape its author cannot choose."""
MAX_LAP = 400
MAX_CORNERS = 30
PAST_CORNER = 2
"""How many spaces beyond its corner an arrow may lead."""

Place = tuple[int, int]
"""A lane from the driver's left, and a space in it: 1 is the corner's first, and 0 the last before it."""
Arrow = tuple[Place, Place]

_LANES = "ABCD"
_ARROW = re.compile(r"([A-D])([0-9]{1,2}) ?(?:->|[-–>→]) ?([A-D])([0-9]{1,3})")


def numbered(corner: int) -> str:
    """What a corner without a name is called, as on any circuit's map."""
    return f"T{corner}"


def written(arrow: Arrow) -> str:
    return "-".join(f"{_LANES[lane]}{space}" for lane, space in arrow)


def _read_arrows(stated: object) -> list[Arrow]:
    text = " ".join(" ".join(map(str, stated if isinstance(stated, list) else [stated])).upper().split())
    if _ARROW.sub("", text).strip(" ,;"):
        raise ValueError(text)
    arrows = (((_LANES.index(a), int(m)), (_LANES.index(b), int(n))) for a, m, b, n in _ARROW.findall(text))
    return list(dict.fromkeys(arrows))


def _read_direction(stated: str) -> str:
    """Its kind first, whichever way round it was written."""
    direction = " ".join(
        sorted(re.split(r"[ ,-]+", stated.lower().strip()), key=lambda word: word in ("left", "right"))
    )
    if not re.fullmatch(r"left|right|(hairpin|s)( left| right)?", direction):
        raise ValueError(stated)
    return direction


def tidy_name(name: str) -> str:
    name = " ".join(name.split())
    if not 1 <= len(name) <= MAX_NAME or not name.isprintable():
        raise ValueError(name)
    return name


Name = Annotated[str, AfterValidator(tidy_name)]
Measure = Annotated[float, Field(strict=True, ge=-1000, le=1000, allow_inf_nan=False)]
Count = Annotated[StrictInt, Field(ge=1, le=99)]
Face = Annotated[StrictInt, Field(ge=1, le=20)]


class _Table(BaseModel, frozen=True, extra="forbid"):
    pass


class CornerLayout(_Table, frozen=True):
    """One or more bends. With no stops they are taken flat out, as part of a straight."""

    name: Name | None = None
    stops: Annotated[StrictInt, Field(ge=0, le=3)]
    points: Annotated[list[tuple[Measure, Measure, Measure]], Field(min_length=1, max_length=8)] = []
    """Each is x, y and the radius that rounds it."""
    direction: Annotated[str, AfterValidator(_read_direction)] | None = None
    """In place of points."""
    spaces: list[Count] | None = None
    """In each lane, from the driver's left."""
    straight: Count | None = None
    """The spaces in the straight that leads to it."""
    arrows: Annotated[list[Arrow], BeforeValidator(_read_arrows)] | None = None
    """Those that change lane."""
    routes: tuple[Count, Count] | None = None

    def sides(self) -> tuple[int, int]:
        """The way that it turns first and last, 1 for right. Unless it is stated, the inside has fewer spaces."""
        words, spaces = (self.direction or "").split(), self.spaces or [0]
        first = 1 if "right" in words or ("left" not in words and spaces[0] > spaces[-1]) else -1
        return first, -first if "s" in words else first


class PitsLayout(_Table, frozen=True):
    side: Literal["left", "right"] | None = None
    length: Annotated[StrictInt, Field(ge=10, le=30)] | None = None


class WeatherLayout(_Table, frozen=True):
    """The first and last face of the black die that give each forecast."""

    rain: tuple[Face, Face] | None = None
    variable: tuple[Face, Face] | None = None
    fine: tuple[Face, Face] | None = None

    def forecasts(self, face: int) -> list[Forecast]:
        rows = {Forecast.RAIN: self.rain, Forecast.VARIABLE: self.variable, Forecast.FINE: self.fine}
        return [forecast for forecast, faces in rows.items() if faces and faces[0] <= face <= faces[1]]

    def unclear_faces(self) -> list[int]:
        return [face for face in range(1, 21) if len(self.forecasts(face)) != 1]

    def table(self) -> tuple[Forecast, ...]:
        return tuple(self.forecasts(face)[0] for face in range(1, 21))


USUAL_WEATHER = WeatherLayout(rain=(1, 4), variable=(5, 10), fine=(11, 20))


def weather_for_rain(percent: int | None) -> tuple[Forecast, ...]:
    """A table with that chance of rain and, as the usual one has, half as much again of variable weather."""
    if percent is None:
        return USUAL_WEATHER.table()
    rain = round(percent / 5)
    return (*[Forecast.RAIN] * rain, *[Forecast.VARIABLE] * min(6, rain * 3 // 2), *[Forecast.FINE] * 20)[:20]


class Layout(_Table, frozen=True):
    name: Name
    lanes: Annotated[StrictInt, Field(ge=2, le=4)] = 3
    scenery: Annotated[Scenery, BeforeValidator(lambda stated: str(stated).lower())] = "meadow"
    line: Annotated[StrictInt, Field(ge=5, le=99)] | None = None
    """The spaces from the last corner to the finish line."""
    pits: PitsLayout = PitsLayout()
    weather: WeatherLayout = USUAL_WEATHER
    corner: Annotated[list[CornerLayout], Field(max_length=MAX_CORNERS)]

    @property
    def counted(self) -> bool:
        """Copied from a printed board by counting, not drawn with points."""
        return not any(corner.points for corner in self.corner)

    def corner_name(self, entry: int) -> str:
        return self.corner[entry].name or numbered(sum(corner.stops > 0 for corner in self.corner[: entry + 1]))
