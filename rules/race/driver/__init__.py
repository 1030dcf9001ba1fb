"""The computer driver. It sees what a person at the table sees, and never the dice."""

from rules.race.driver.answers import decide, prepare
from rules.race.driver.shortlist import Shortlist, shortlist

__all__ = ["Shortlist", "decide", "prepare", "shortlist"]
