"""Positions, and the order of play."""

from rules.race.car import Car
from rules.race.corners import corner_ahead
from rules.race.pits import alongside_pits
from rules.race.state import Race
from rules.race.track import PIT_LANE, Track


def distance(track: Track, car: Car) -> tuple[int, float]:
    return (-1, 0) if car.space is None else (car.lap, track.spaces[car.space].progress)


def positions(race: Race, track: Track) -> list[Car]:
    """Leader first: the finishers, the cars still running, and then those that are out, by distance."""

    def standing(car: Car) -> tuple[float, ...]:
        lap, progress = distance(track, car)
        group = 0 if car.place else 2 if car.out else 1
        return (group, car.place or 0, -lap, -progress, -car.gear, _lanes_from_inside(track, car), car.number)

    return sorted(race.cars.values(), key=standing)


def order_of_play(race: Race, track: Track) -> list[Car]:
    """By position, except that a car in the pit lane waits for those on the track alongside it."""
    order = [car for car in positions(race, track) if car.running]
    if not any(car.pit for car in order):
        return order
    passing = [index for index, car in enumerate(order) if car.pit is None and alongside_pits(track, car.at)]
    cut = passing[-1] if passing else 0
    return sorted(order[: cut + 1], key=lambda car: car.pit is not None) + order[cut + 1 :]


def _lanes_from_inside(track: Track, car: Car) -> int:
    if car.space is None or (lane := track.spaces[car.space].lane) == PIT_LANE:
        return track.lanes
    return lane if track.corners[corner_ahead(track, car.space)].inside == "left" else track.lanes - 1 - lane
