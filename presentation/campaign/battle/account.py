"""How a battle ended and why it was won."""

from collections.abc import Sequence

from presentation.campaign.names import nation
from presentation.text import Markup, Text, join
from rules.campaign.battle.state import Account


def account(t: Text, told: Account, winner: str | None, nations: Sequence[str]) -> Markup:
    loser = nations[winner == nations[0]]

    lines = [t("battle-ended", ending=told.ending, signals=told.signals, won=bool(winner), loser=nation(loser))]
    if winner and told.reasons:
        lines.append(
            t("battle-why", winner=nation(winner), reasons=[t(f"battle-reason-{why}") for why in told.reasons])
        )
    return join(lines, " ")
