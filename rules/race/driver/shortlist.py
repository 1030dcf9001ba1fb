"""A roll's destinations in order of merit, and the few of them that really differ."""

from typing import NamedTuple

from rules.race.car import Car, Part, Pit, Strength
from rules.race.destinations import Destination, destinations
from rules.race.driver.ace import judge_for
from rules.race.driver.judgement import Landing
from rules.race.driver.styles import STYLES, Style
from rules.race.state import Race
from rules.race.track import Track

MOST_OFFERED = 4
_ENOUGH = 3


class Shortlist(NamedTuple):
    best: list[Destination]
    others: list[Destination]


def worths(race: Race, track: Track, car: Car, style: Style) -> list[tuple[Destination, float]]:
    """A fatal destination has none."""
    judge = judge_for(race, track, car, style, car.gear, car.wear)
    return [
        (end, 0 if end.out else judge.worth(_landing(car, end, style))) for end in destinations(race, track, car.number)
    ]


def ranked(race: Race, track: Track, car: Car, style: Style) -> list[Destination]:
    def merit(rated: tuple[Destination, float]) -> tuple[bool, float, int]:
        option, worth = rated
        return option.out is not None, round(worth, 3), -len(option.path)

    return [option for option, _ in sorted(worths(race, track, car, style), key=merit)]


def shortlist(race: Race, track: Track, number: int) -> Shortlist:
    """A destination earns a button by offering something that no better one does, if only another lane."""
    options = ranked(race, track, race.cars[number], STYLES[Strength.REGULAR])
    best = options[:1]
    for option in options[1:]:
        if not option.out and all(_offers_more(option, better) for better in best):
            best.append(option)
    # Whether to pit is the driver's call, so a way in and a way past both keep their button.
    if len(best) > MOST_OFFERED:
        contrary = [option for option in best[MOST_OFFERED - 1 :] if option.pit_entry != best[0].pit_entry]
        best[MOST_OFFERED - 1 :] = contrary[:1] or [best[MOST_OFFERED - 1]]
    for option in options:
        lanes = {track.spaces[better.space].lane for better in best}
        if len(best) < _ENOUGH and track.spaces[option.space].lane not in lanes and _no_dearer(option, best[0]):
            best.append(option)
    best.sort(key=options.index)
    offered = {option.id for option in best}
    return Shortlist(best, [option for option in options if option.id not in offered])


def _offers_more(option: Destination, better: Destination) -> bool:
    return (
        option.pit_entry != better.pit_entry
        or option.cost(Part.BRAKES) < better.cost(Part.BRAKES)
        or option.cost(Part.TYRES) < better.cost(Part.TYRES)
        or option.penalty < better.penalty
        or option.spin < better.spin
        or len(option.debris) < len(better.debris)
        or option.slipstream_gains > better.slipstream_gains
        or (option.stop is not None and better.stop is None)
        or (len(option.neighbours) < len(better.neighbours) and option.braked <= better.braked + 1)
    )


def _no_dearer(option: Destination, best: Destination) -> bool:
    same_bill = (option.charges, option.penalty, option.spin) == (best.charges, best.penalty, best.spin)
    return same_bill and not option.out and option.stop == best.stop and len(option.debris) <= len(best.debris)


def _landing(car: Car, option: Destination, style: Style) -> Landing:
    return Landing(
        option.space,
        option.stops_owed,
        option.cost(Part.BRAKES),
        option.cost(Part.TYRES) + option.penalty,
        option.spin,
        len(option.debris),
        len(option.neighbours),
        option.slipstream if style.thorough else option.slipstream_gains,
        option.pit_entry or car.pit is Pit.INBOUND,
        option.finish,
    )
