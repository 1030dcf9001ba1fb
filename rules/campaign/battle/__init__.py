"""Deployment, the built-in battle and the battle report."""

from rules.campaign.battle.deployment import DEFAULT_GAP, DISTANCE, MAX_GAP, MIN_GAP, Attitude, Battle, Line, form_line
from rules.campaign.battle.engine import fight
from rules.campaign.battle.report import BattleReport, Fate, Outcome, ShipReport, apply_report, check_report

__all__ = [
    "DEFAULT_GAP",
    "DISTANCE",
    "MAX_GAP",
    "MIN_GAP",
    "Attitude",
    "Battle",
    "BattleReport",
    "Fate",
    "Line",
    "Outcome",
    "ShipReport",
    "apply_report",
    "check_report",
    "fight",
    "form_line",
]
