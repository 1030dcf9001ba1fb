"""A roll's destinations in order of merit, and the few of them that really differ."""

from typing import NamedTuple

from rules.race.car import Car
from rules.race.destinations import Destination, destinations
from rules.race.state import Race
from rules.race.track import Track


class Shortlist(NamedTuple):
    best: list[Destination]
    others: list[Destination]


def ranked(race: Race, track: Track, car: Car) -> list[Destination]:
    options = destinations(race, track, car.number)
    return sorted(options, key=lambda d: (d.out is not None, sum(c.points for c in d.charges), d.pit_entry))


def shortlist(race: Race, track: Track, number: int) -> Shortlist:
    options = ranked(race, track, race.cars[number])
    return Shortlist(options[:3], options[3:])
