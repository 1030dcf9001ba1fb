"""The weather for each session, and how it changes in a race."""

from rules.events import PUBLIC
from rules.race.car import Car
from rules.race.events import WeatherRolled, WeatherSet
from rules.race.referee import BLACK_DIE, Referee
from rules.race.state import Weather
from rules.race.track import Forecast

_LADDER = tuple(Weather)
_ROWS_DOWN = {Forecast.FINE: -1, Forecast.VARIABLE: 0, Forecast.RAIN: 1}


def set_weather(ref: Referee, *, qualifying: bool) -> None:
    forecast, roll = ref.race.settings.weather, None
    if forecast is None:
        roll = ref.dice.roll(BLACK_DIE, "weather", "qualifying" if qualifying else "race")
        forecast = ref.track.weather[roll - 1]
    ref.race.weather = Weather(forecast.value)
    ref.tell(WeatherSet(audience=PUBLIC, qualifying=qualifying, weather=ref.race.weather, roll=roll))


def change_weather(ref: Referee, mover: Car) -> None:
    """After a 20 in 5th or a 30 in 6th. The top and bottom rows are for good."""
    before = ref.race.weather
    if before in (Weather.FINE, Weather.RAIN):
        return
    roll = ref.black_die(mover, "weather")
    ref.race.weather = _LADDER[_LADDER.index(before) + _ROWS_DOWN[ref.track.weather[roll - 1]]]
    ref.tell(WeatherRolled(audience=PUBLIC, roll=roll, before=before, weather=ref.race.weather))
