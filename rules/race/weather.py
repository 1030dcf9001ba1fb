"""The weather for each session, and how it changes in a race."""

from rules.events import PUBLIC
from rules.race.car import Car
from rules.race.context import BLACK_DIE, RaceContext
from rules.race.events import WeatherRolled, WeatherSet
from rules.race.state import Weather
from rules.race.track import Forecast

_LADDER = tuple(Weather)
_SETTLED = (Weather.FINE, Weather.RAIN)
_ROWS_DOWN = {Forecast.FINE: -1, Forecast.VARIABLE: 0, Forecast.RAIN: 1}


def set_weather(ctx: RaceContext, *, qualifying: bool) -> None:
    forecast, roll = ctx.race.settings.weather, None
    if forecast is None:
        roll = ctx.dice.roll(BLACK_DIE, "weather", "qualifying" if qualifying else "race")
        forecast = ctx.track.weather[roll - 1]
    ctx.race.weather = Weather(forecast.value)
    ctx.tell(WeatherSet(audience=PUBLIC, qualifying=qualifying, weather=ctx.race.weather, roll=roll))


def next_weather(before: Weather, forecast: Forecast) -> Weather:
    """The top and bottom rows are for good."""
    return before if before in _SETTLED else _LADDER[_LADDER.index(before) + _ROWS_DOWN[forecast]]


def change_weather(ctx: RaceContext, mover: Car) -> None:
    """After a 20 in 5th or a 30 in 6th."""
    before = ctx.race.weather
    if before in _SETTLED:
        return
    roll = ctx.black_die(mover, "weather")
    ctx.race.weather = next_weather(before, ctx.track.weather[roll - 1])
    ctx.tell(WeatherRolled(audience=PUBLIC, roll=roll, before=before, weather=ctx.race.weather))
