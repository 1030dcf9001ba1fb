"""The buttons and menus of a played battle, in a campaign or for practice."""

from typing import Literal

from presentation.actions import GameAction
from rules.campaign.battle.signals import Fire, Helm

Step = Literal["again", "ask-to-withdraw", "ask-computer", "back", "computer", "division", "show"]


class Command(GameAction):
    battle: str
    """Which of a campaign's battles; empty for practice."""
    signal: int
    order: Helm | Fire | Step
    division: int | None = None
    """None for all that the commander has."""


class PracticeCommand(Command, name="battle-practice"): ...


class CampaignCommand(Command, name="battle-command"): ...


class TakeSide(GameAction, name="battle-side"):
    side: int


class Begin(GameAction, name="battle-begin"): ...


class OwnOrders(GameAction, name="battle-own-orders"): ...


class Rematch(GameAction, name="battle-rematch"): ...


class Watch(GameAction, name="battle-watch"):
    """A menu of a finished campaign's battles."""

    part: int
