"""What tells one strength of driver from another."""

from typing import NamedTuple

from rules.race.car import Car, Strength


class Style(NamedTuple):
    daring: bool
    """Plans to spend brake and gearbox points, where others keep them for trouble."""
    thorough: bool
    """Has a plan for every point of wear, and tries every face of a die against the traffic, not just the highest."""
    thrift: float
    """Multiplies what a point of tyres, brakes or gearbox is worth to it, beyond what its plan says."""
    doubt: float
    """A gear that looks this many turns worse on an empty track is still tried against the traffic."""
    caution: float = 1.0
    """Multiplies what a point of chassis, engine or suspension is worth to it."""


CAREFUL = Style(daring=False, thorough=False, thrift=2.0, doubt=0.0)
STYLES = {
    Strength.ROOKIE: CAREFUL,
    Strength.REGULAR: Style(daring=True, thorough=False, thrift=1.5, doubt=0.0),
    Strength.ACE: Style(daring=True, thorough=True, thrift=0.0, doubt=0.2, caution=0.7),
}


def style_of(car: Car) -> Style:
    """The autopilot is careful, because the points that it would spend are somebody else's."""
    return STYLES[car.computer] if car.computer else CAREFUL
