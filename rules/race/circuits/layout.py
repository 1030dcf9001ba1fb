"""What a circuit file says, and the limits on it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictInt

from rules.race.track import Forecast, Scenery

MAX_BYTES = 20_000
MAX_LINE = 500
MAX_SIDE = 80
"""Of the rectangle round the loop, in spaces. It bounds the memory that the drawn board takes."""
MAX_LAP = 400


def _tidy(name: str) -> str:
    name = " ".join(name.split())
    if not 1 <= len(name) <= 24 or not name.isprintable():
        raise ValueError(name)
    return name


Name = Annotated[str, AfterValidator(_tidy)]
Measure = Annotated[float, Field(strict=True, ge=-1000, le=1000, allow_inf_nan=False)]
Count = Annotated[StrictInt, Field(ge=2, le=99)]
Face = Annotated[StrictInt, Field(ge=1, le=20)]


class _Table(BaseModel, frozen=True, extra="forbid"):
    pass


class CornerLayout(_Table, frozen=True):
    """One or more bends. With no stops they are taken flat out, as part of a straight."""

    name: Name | None = None
    stops: Annotated[StrictInt, Field(ge=0, le=3)]
    points: Annotated[list[tuple[Measure, Measure, Measure]], Field(min_length=1, max_length=8)]
    """Each is x, y and the radius that rounds it."""
    spaces: list[Count] | None = None
    """In each lane, from the driver's left."""
    straight: Count | None = None
    """The spaces in the straight that leads to it."""


class PitsLayout(_Table, frozen=True):
    side: Literal["left", "right"] | None = None
    length: Annotated[StrictInt, Field(ge=12, le=20)] = 14


class WeatherLayout(_Table, frozen=True):
    """The first and last face of the black die that give each forecast."""

    rain: tuple[Face, Face] | None = None
    variable: tuple[Face, Face] | None = None
    fine: tuple[Face, Face] | None = None

    def forecasts(self, face: int) -> list[Forecast]:
        rows = {Forecast.RAIN: self.rain, Forecast.VARIABLE: self.variable, Forecast.FINE: self.fine}
        return [forecast for forecast, faces in rows.items() if faces and faces[0] <= face <= faces[1]]


class Layout(_Table, frozen=True):
    name: Name
    lanes: Annotated[StrictInt, Field(ge=2, le=4)] = 3
    scenery: Scenery = "meadow"
    line: Annotated[StrictInt, Field(ge=15, le=99)] | None = None
    """The spaces from the last corner to the finish line; the grid takes 15."""
    pits: PitsLayout = PitsLayout()
    weather: WeatherLayout = WeatherLayout(rain=(1, 4), variable=(5, 10), fine=(11, 20))
    corner: Annotated[list[CornerLayout], Field(max_length=30)]
