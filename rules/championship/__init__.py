"""A season of Grands Prix, by the rulebook's championship section and a club's sporting regulations."""

from rules.championship.running import Step, apply, next_deadline
from rules.championship.season import CLUB, Regulations, Season
from rules.championship.sheet import read_results
from rules.championship.standings import driver_standings, team_standings

__all__ = [
    "CLUB",
    "Regulations",
    "Season",
    "Step",
    "apply",
    "driver_standings",
    "next_deadline",
    "read_results",
    "team_standings",
]
