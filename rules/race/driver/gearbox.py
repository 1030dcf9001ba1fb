"""Which gear to take."""

from rules.race.car import Car
from rules.race.odds import odds
from rules.race.state import Race
from rules.race.track import Track


def choose_gear(race: Race, track: Track, car: Car) -> int:
    chances = odds(race, track, car.number)
    return max(chances, key=lambda gear: (-chances[gear].out, chances[gear].clean, gear))
