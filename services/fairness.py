"""A game's promise about its dice, and the proof that it was kept."""

from presentation.messages import TextFile
from presentation.text import Markup, Text
from rules.dice import fingerprint
from rules.fairness import DiceRecord
from services.transaction import Transaction
from storage import journal
from storage.games import Game


def promise(t: Text, game: Game) -> Markup:
    """A line for the message that starts the game."""
    return t("dice-promise", fingerprint=fingerprint(game.seed))


async def proof(tx: Transaction, t: Text, game: Game) -> tuple[Markup, TextFile]:
    """A line and a file for the message that ends it."""
    await tx.store_rolls()
    rolls = [(roll.key, roll.die, roll.value) for roll in await journal.rolls(tx.sql, game.id)]
    record = DiceRecord(fingerprint=fingerprint(game.seed), seed=game.seed, rolls=rolls)
    file = TextFile(filename=f"{game.kind}-{game.id}-dice.json", content=record.model_dump_json())
    return t("dice-proof", seed=game.seed, file=file.filename), file
