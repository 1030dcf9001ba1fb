"""The six gears, their dice, and the cost of changing down."""

from dataclasses import dataclass

from rules.race.car import Car, Cause, Charge, Part
from rules.race.state import Phase, Race
from rules.refusals import Refusal, Term

GEAR_DICE: dict[int, tuple[int, ...]] = {
    1: (1, 1, 2, 2),
    2: (2, 3, 3, 4, 4, 4),
    3: (4, 5, 6, 6, 7, 7, 8, 8),
    4: tuple(range(7, 13)) * 2,
    5: tuple(range(11, 21)) * 2,
    6: tuple(range(21, 31)) * 3,
}

DOWNSHIFT: dict[int, tuple[Part, ...]] = {
    2: (Part.GEARBOX,),
    3: (Part.GEARBOX, Part.BRAKES),
    4: (Part.GEARBOX, Part.BRAKES, Part.ENGINE),
}
"""The parts that lose a point, by gears dropped."""


@dataclass(frozen=True, slots=True)
class GearOption:
    gear: int
    low: int
    high: int
    charges: tuple[Charge, ...]


def gears(race: Race, number: int) -> list[GearOption]:
    """The gears that this car may take now, lowest first."""
    car = race.cars[number]
    return [
        GearOption(gear, faces[0], faces[-1], _charges(race, car, gear))
        for gear, faces in GEAR_DICE.items()
        if _objection(race, car, gear) is None
    ]


def gear_option(race: Race, car: Car, gear: int) -> GearOption:
    """That gear, or a refusal that says why not."""
    if refusal := _objection(race, car, gear):
        raise refusal
    return GearOption(gear, GEAR_DICE[gear][0], GEAR_DICE[gear][-1], _charges(race, car, gear))


def _objection(race: Race, car: Car, gear: int) -> Refusal | None:
    if gear not in GEAR_DICE:
        return Refusal("race-no-such-gear")
    if car.gear_limit is not None and gear > car.gear_limit:
        return Refusal("race-gear-limit", highest=car.gear_limit)
    if gear > car.gear + 1:
        return Refusal("race-gear-too-high", highest=car.gear + 1)
    if car.gear - gear > max(DOWNSHIFT) and car.pit is None:
        return Refusal("race-gear-too-low", lowest=car.gear - max(DOWNSHIFT))
    for charge in _charges(race, car, gear):
        if car.wear[charge.part] == 0:
            return Refusal("race-downshift-unaffordable", dropped=charge.count, part=Term("part", charge.part))
        if charge.part is Part.ENGINE and car.wear[Part.ENGINE] == 1:
            return Refusal("race-downshift-last-engine-point")
    return None


def _charges(race: Race, car: Car, gear: int) -> tuple[Charge, ...]:
    if race.phase is Phase.QUALIFYING or car.pit is not None:
        return ()
    dropped = car.gear - gear
    return tuple(Charge(part, 1, Cause.DOWNSHIFT, dropped) for part in DOWNSHIFT.get(dropped, ()))


def strains_engine(gear: int, roll: int) -> bool:
    return gear >= 5 and roll == GEAR_DICE[gear][-1]
