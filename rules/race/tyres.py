"""The three tyres, in the dry and in the rain, lap by lap."""

from typing import NamedTuple

from rules.race.car import Car, Tyre
from rules.race.state import Race, Weather
from rules.race.track import Track


class Grip(NamedTuple):
    bonus: int
    """An optional extra space on a gear roll."""
    multiplier: int
    """Of the penalty for overshooting."""
    slide: int
    """Forced extra spaces on a move that enters any space of a corner."""


# A set's first, second and third lap.
DRY = {
    Tyre.HARD: (Grip(0, 1, 0), Grip(0, 1, 0), Grip(0, 1, 0)),
    Tyre.SOFT: (Grip(1, 2, 0), Grip(0, 2, 0), Grip(0, 3, 0)),
    Tyre.WET: (Grip(0, 2, 0), Grip(0, 2, 0), Grip(0, 3, 0)),
}
RAIN = {
    Tyre.HARD: (Grip(0, 1, 3), Grip(0, 1, 3), Grip(0, 1, 3)),
    Tyre.SOFT: (Grip(0, 1, 3), Grip(0, 1, 3), Grip(0, 3, 0)),
    Tyre.WET: (Grip(0, 1, 1), Grip(0, 1, 1), Grip(0, 1, 1)),
}


def grip(race: Race, car: Car) -> Grip:
    return grip_on_lap(race.weather, car.tyres, car.lap - car.tyres_from_lap)


def multipliers(race: Race, track: Track, car: Car) -> tuple[int, ...]:
    """What overshooting each corner would cost a space. One beyond the line belongs to the tyres' next lap."""
    laps_done = car.lap - car.tyres_from_lap
    now, later = (grip_on_lap(race.weather, car.tyres, laps).multiplier for laps in (laps_done, laps_done + 1))
    if now == later:
        return (now,) * len(track.corners)
    progress = track.spaces[car.at].progress
    to_come = {space.corner for space in track.spaces if space.progress >= progress}
    return tuple(now if corner in to_come else later for corner in range(len(track.corners)))


def grip_on_lap(weather: Weather, tyres: Tyre, laps_done: int) -> Grip:
    return (RAIN if weather.wet else DRY)[tyres][min(max(laps_done, 0), 2)]


def suited(weather: Weather) -> Tyre:
    return Tyre.WET if weather.wet else Tyre.HARD
