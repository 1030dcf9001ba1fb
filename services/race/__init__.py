"""Running a race. What is named here is all that another game needs in order to hold one."""

from services.race.circuits import circuit_names, find_circuit, suggest_circuits
from services.race.clock import REFEREE
from services.race.flag import RACE_ENDED
from services.race.grand_prix import Entrant, Placing, call_last_round, call_off, hold_race, placings, race_in_the_way

__all__ = [
    "RACE_ENDED",
    "REFEREE",
    "Entrant",
    "Placing",
    "call_last_round",
    "call_off",
    "circuit_names",
    "find_circuit",
    "hold_race",
    "placings",
    "race_in_the_way",
    "suggest_circuits",
]
