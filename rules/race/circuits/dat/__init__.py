"""The community's `.dat` files, which list every space and arrow of a printed board."""

from rules.race.circuits.dat.parsing import is_dat
from rules.race.circuits.dat.reader import read_dat

__all__ = ["is_dat", "read_dat"]
