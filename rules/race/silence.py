"""Drivers who let the clock run out: when the autopilot takes over, and when the race waits for them instead."""

from collections.abc import Mapping

from rules.race.state import Phase, Race

MISSES_BEFORE_AUTOPILOT = 2


def is_away(misses: int) -> bool:
    return misses >= MISSES_BEFORE_AUTOPILOT


def pauses_for_silence(race: Race, misses: Mapping[int, int]) -> bool:
    """`misses` are turns in a row, by car. Noticed on a person's turn. After the bell there is no time to wait."""
    if race.phase is not Phase.RACING or race.last_round or race.waiting[0].computer:
        return False
    return all(is_away(misses.get(car.number, 0)) for car in race.running if car.user is not None)
