"""Step 7: points for victories, plunder, rank and bases, all at the nation's merchant capacity."""

from collections.abc import Mapping
from fractions import Fraction

from rules.campaign.money import Amount, points
from rules.campaign.nations import FULL_CAPACITY, Item, Nation
from rules.campaign.news import home
from rules.campaign.turn.context import TurnContext

PLUNDER = 1
FOR_EACH_EXTRA_BASE = 2


def ranking(scores: Mapping[str, tuple[Amount, ...]]) -> dict[str, int]:
    """The highest is first, and equals share a place: 1, 2, 2, 4."""
    return {name: 1 + sum(other > score for other in scores.values()) for name, score in scores.items()}


def pay_income(turn: TurnContext) -> None:
    ranks = ranking({name: (len(nation.navy.ships),) for name, nation in turn.nations.items()})
    for name, nation in turn.nations.items():
        for victory in turn.victories:
            if victory.winner == name:
                _earn(nation, Item.VICTORY, victory.points, victory.loser)
        if nation.blockade:
            _earn(nation, Item.PLUNDER, PLUNDER, nation.blockade.base)
        _earn(nation, Item.RANK, ranks[name] * turn.state.settings.income)
        _earn(nation, Item.BASES, FOR_EACH_EXTRA_BASE * nation.reserve_bases)
        turn.tell(
            name,
            home.AccountsClosed,
            opening=nation.treasury - sum(entry.amount for entry in nation.ledger),
            entries=nation.ledger,
            closing=nation.treasury,
            rank=ranks[name],
            capacity=nation.capacity,
            bases=nation.bases,
        )


def _earn(nation: Nation, item: Item, gross: Amount, about: str | None = None) -> None:
    nation.book(item, points(Fraction(gross) * nation.capacity / FULL_CAPACITY), about, gross=points(gross))
