"""Whatever the game master does by hand is written down here."""

from typing import Any

from rules.campaign.interventions import Act, Intervention
from services.campaign.war import War
from services.transaction import Transaction
from storage import interventions


async def log(tx: Transaction, war: War, by: int, act: Act, **details: Any) -> Intervention:
    """It belongs to the turn in which it was asked for, so call this before settling."""
    entry = Intervention(act=act, at=tx.now, turn=war.stored.turn, by=by, **details)
    await interventions.add(tx.sql, war.game.id, entry)
    return entry
