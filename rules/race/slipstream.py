"""Slipstream: three more spaces for a car that stops right behind another at speed."""

from rules.race.car import Car

SLIPSTREAM_SPACES = 3
SLIPSTREAM_GEAR = 4


def tows(leader: Car, follower: Car) -> bool:
    return leader.pit is None and SLIPSTREAM_GEAR <= leader.gear <= follower.gear
