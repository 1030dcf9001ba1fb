"""Circuit files, and the tracks that are derived from them."""

from rules.race.circuits.findings import CircuitReading
from rules.race.circuits.layout import MAX_BYTES
from rules.race.circuits.library import bundled, bundled_names, bundled_titles
from rules.race.circuits.packing import pack, unpack
from rules.race.circuits.reader import read_circuit
from rules.race.circuits.routes import corner_routes, lap_length

__all__ = [
    "MAX_BYTES",
    "CircuitReading",
    "bundled",
    "bundled_names",
    "bundled_titles",
    "corner_routes",
    "lap_length",
    "pack",
    "read_circuit",
    "unpack",
]
