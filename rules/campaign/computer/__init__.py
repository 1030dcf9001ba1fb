"""Nations played by the computer. They see what a captain sees and send ordinary orders."""

from rules.campaign.computer.council import answer_council
from rules.campaign.computer.planning import plan_orders

__all__ = ["answer_council", "plan_orders"]
