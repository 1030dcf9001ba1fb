"""An ace's set-up and tyres: whichever its plan makes quickest on this circuit, over the weather that it may meet."""

from functools import lru_cache

from rules.race.car import WEAR_POINTS, Car, Part, Tyre, Wear
from rules.race.driver.ace_plan import Outing, Points, ace_plan, pits_span_the_line
from rules.race.state import Race, Weather
from rules.race.track import Forecast, Track
from rules.race.tyres import DRY, RAIN
from rules.race.weather import next_weather

_WEATHER_ROLLS = 0.4  # for each car, in a lap
_UNLIKELY = 0.3  # a weather less likely than this does not change the set-up, and is not worth planning for


def points_of(wear: Wear) -> Points:
    return Points(wear[Part.BRAKES], wear[Part.GEARBOX], wear[Part.TYRES])


def outing_of(race: Race, track: Track, car: Car, *, wet: bool) -> Outing:
    return Outing(track, Points(*map(max, points_of(car.setup), points_of(car.wear))), wet, len(race.cars) > 1)


def ace_setup(race: Race, track: Track) -> Wear:
    """Before the weather is rolled. The more cars there are, the more must be kept for damage."""
    cars, laps = len(race.cars), race.settings.laps
    meetings = (cars - 1) * laps
    kept = {
        Part.CHASSIS: 1 + (cars > 1) + (meetings > 6),
        Part.ENGINE: 2 + (laps > 1 or meetings > 3),
        Part.SUSPENSION: 1 + (cars > 1) + (meetings > 10),
    }
    forecasts = [race.settings.weather] if race.settings.weather else track.weather
    rain = sum(_rain_chance(track, Weather(forecast), cars * laps) for forecast in forecasts) / len(forecasts)
    best = _best_points(track, WEAR_POINTS - sum(kept.values()), laps, rain, cars > 1)
    return {Part.TYRES: best.tyres, Part.BRAKES: best.brakes, Part.GEARBOX: best.gearbox, **kept}


@lru_cache(maxsize=64)
def _best_points(track: Track, points: int, laps: int, rain: float, crowded: bool) -> Points:
    """Fast circuits in the dry reward brakes; slow ones, and the rain, reward tyres."""
    brakes = min(7, points // 2)

    def turns(setup: Points) -> float:
        total = 0.0
        for wet, chance in ((True, rain), (False, 1 - rain)):
            if chance >= _UNLIKELY:
                outing = Outing(track, setup, wet, crowded)
                lap = ace_plan(outing, (outing.fresh[0], *outing.fresh[:laps]), True)
                total += chance * lap.rolling(track.grid[0], 0, 1, setup)
        return total

    return min(Points(brakes, 3, points - brakes - 3), Points(brakes - 2, 2, points - brakes), key=turns)


def ace_tyres(race: Race, track: Track, car: Car, laps_left: int) -> Tyre:
    """For one lap if it can then stop for others, and over one lap softs always beat hards."""
    stops = pits_span_the_line(track)
    laps = 1 if stops else laps_left
    rain = _rain_chance(track, race.weather, len(race.running) * laps)
    kinds = [Tyre.WET] * (rain > 0) + [Tyre.SOFT] * (rain < 1) + [Tyre.HARD] * (rain < 1 and laps > 1)
    if len(kinds) == 1:
        return kinds[0]
    turns = tyre_worths(race, track, car, laps, kinds)
    return min(turns, key=turns.__getitem__)


def tyre_worths(race: Race, track: Track, car: Car, laps: int, kinds: list[Tyre]) -> dict[Tyre, float]:
    """The turns that so many laps should take, beginning on each."""
    rain, turns = _rain_chance(track, race.weather, len(race.running) * laps), dict.fromkeys(kinds, 0.0)
    first = track.spaces[track.qualifying_start].exits[0]
    for wet, chance, grips in ((True, rain, RAIN), (False, 1 - rain, DRY)):
        outing = outing_of(race, track, car, wet=wet)
        for tyres in kinds if chance else ():
            turns[tyres] += chance * ace_plan(outing, grips[tyres][:laps], False).standing(first, 0, 3, outing.setup)
    return turns


@lru_cache(maxsize=64)
def _rain_chance(track: Track, weather: Weather, car_laps: int) -> float:
    """The share of that much racing which should be wet, as the weather moves along its ladder."""
    chances, wet, rolls = {weather: 1.0}, 0.0, 1 + round(car_laps * _WEATHER_ROLLS)
    for _ in range(rolls):
        wet += sum(chance for sky, chance in chances.items() if sky.wet) / rolls
        before, chances = chances, dict.fromkeys(Weather, 0.0)
        for sky, chance in before.items():
            for forecast in Forecast:
                chances[next_weather(sky, forecast)] += chance * track.weather.count(forecast) / len(track.weather)
    return round(wet, 3)
