"""The quality and experience of crews."""

from enum import StrEnum
from fractions import Fraction
from math import floor

# Each mixing multiplies the denominator. Rounding this finely changes no level and keeps a long campaign small.
_FINEST = 10**12


class Quality(StrEnum):
    NOVICE = "novice"
    NORMAL = "normal"
    VETERAN = "veteran"
    ELITE = "elite"


_QUALITIES = tuple(Quality)


def level(experience: Fraction) -> int:
    """0 for novices to 3 for the élite."""
    return min(3, floor(experience))


def quality(experience: Fraction) -> Quality:
    return _QUALITIES[level(experience)]


def with_medals(experience: Fraction, medals: int) -> Fraction:
    """A medal is worth 1, ½, ⅓ or ¼, by the level that the crew has when its turn comes."""
    for _ in range(medals):
        experience += Fraction(1, level(experience) + 1)
    return experience


def mixed(men: int, experience: Fraction, newcomers: int, their_experience: Fraction) -> Fraction:
    if men + newcomers == 0:
        return Fraction(0)
    return Fraction(men * experience + newcomers * their_experience, men + newcomers).limit_denominator(_FINEST)
