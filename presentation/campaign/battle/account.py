"""How a battle ended and why it was won."""

from collections.abc import Sequence

from presentation.campaign.layout import sentence
from presentation.campaign.names import country
from presentation.text import Markup, Text, join
from rules.campaign.battle.state import Account


def account(t: Text, told: Account, winner: str | None, nations: Sequence[str]) -> Markup:
    loser = sentence(country(t, nations[winner == nations[0]]))
    lines = [t("battle-ended", ending=told.ending, signals=told.signals, won=bool(winner), loser=loser)]
    if winner and told.reasons:
        lines.append(
            t(
                "battle-why",
                winner=sentence(country(t, winner)),
                reasons=[t(f"battle-reason-{why}") for why in told.reasons],
            )
        )
    return join(lines, " ")
