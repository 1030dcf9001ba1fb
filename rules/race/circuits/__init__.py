"""Circuit files, and the tracks that are derived from them."""

from rules.race.circuits.layout import MAX_BYTES
from rules.race.circuits.library import bundled, bundled_names
from rules.race.circuits.reader import CircuitReading, read_circuit
from rules.race.circuits.routes import corner_routes, lap_length

__all__ = ["MAX_BYTES", "CircuitReading", "bundled", "bundled_names", "corner_routes", "lap_length", "read_circuit"]
