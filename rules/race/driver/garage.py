"""What a computer driver decides while standing still: set-up, tyres and repairs."""

from rules.race.car import RECOMMENDED, Car, Part, Strength, Tyre, Wear
from rules.race.driver.ace_garage import ace_setup, ace_tyres
from rules.race.pits import lap_of_new_tyres, pit_points, repairable, team_mate
from rules.race.state import Phase, Race, Weather
from rules.race.track import Forecast, Track
from rules.race.tyres import suited

_REPAIR_URGENCY = {Part.CHASSIS: 0.0, Part.ENGINE: 0.5, Part.SUSPENSION: 0.6, Part.BRAKES: 1.2, Part.GEARBOX: 1.8}
"""Added to the points left in a part; the lowest sum is repaired first."""


def choose_setup(race: Race, track: Track, strength: Strength) -> Wear:
    return ace_setup(race, track) if strength is Strength.ACE else RECOMMENDED.copy()


def choose_tyres(race: Race, track: Track, car: Car) -> Tyre:
    if car.computer is None and car.lobby_tyres and race.phase is not Phase.RACING:
        return car.lobby_tyres
    laps_left = race.settings.laps + 1 - (lap_of_new_tyres(track, car) if race.phase is Phase.RACING else 1)
    if car.computer is Strength.ACE and race.phase is not Phase.QUALIFYING:
        return ace_tyres(race, track, car, max(1, laps_left))
    if car.computer in (None, Strength.ROOKIE) or race.weather.wet:
        return suited(race.weather)
    if race.phase is Phase.QUALIFYING:
        return Tyre.SOFT
    if race.weather is Weather.VARIABLE:
        return Tyre.WET if track.weather.count(Forecast.RAIN) > track.weather.count(Forecast.FINE) else Tyre.HARD
    # Softs gain a space a turn for one lap, and are at their worst on a third.
    return Tyre.SOFT if laps_left <= 2 else Tyre.HARD


def own_pit_points(race: Race, car: Car) -> int:
    """A running team-mate is left their half."""
    mate = team_mate(race, car)
    return max(0, pit_points(race, car) - (max(0, 2 - mate.pit_points_spent) if mate and mate.running else 0))


def choose_repairs(race: Race, car: Car) -> Wear:
    """The weakest parts first."""
    lost = repairable(car)
    repairs: Wear = {}
    for _ in range(min(own_pit_points(race, car), sum(lost.values()))):
        worn = [part for part in lost if repairs.get(part, 0) < lost[part]]
        part = min(worn, key=lambda part: car.wear[part] + repairs.get(part, 0) + _REPAIR_URGENCY[part])
        repairs[part] = repairs.get(part, 0) + 1
    return repairs
