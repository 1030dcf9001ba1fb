"""Running a race. What is named here is all that another game needs in order to hold one."""

from services.circuits import circuit_names, find_circuit, suggest_circuits
from services.race.clock import LEAST_SECONDS, MOST_SECONDS
from services.race.deadlines import DEADLINE_HANDLERS
from services.race.grand_prix import (
    Entrant,
    Placing,
    call_last_round,
    call_off,
    computer_placings,
    hold_race,
    placings,
    race_in_the_way,
    remove_driver,
)
from services.race.saving import RACE_ENDED
from storage.races import Aid, Pace

__all__ = [
    "DEADLINE_HANDLERS",
    "LEAST_SECONDS",
    "MOST_SECONDS",
    "RACE_ENDED",
    "Aid",
    "Entrant",
    "Pace",
    "Placing",
    "call_last_round",
    "call_off",
    "circuit_names",
    "computer_placings",
    "find_circuit",
    "hold_race",
    "placings",
    "race_in_the_way",
    "remove_driver",
    "suggest_circuits",
]
