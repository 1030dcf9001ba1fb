"""Verifiable dice.

A roll is an HMAC of the game's secret seed and a key that names the roll. No roll depends on how many came before it,
so a restart, an undo or a preview meets the same dice again, and anyone can check them once the seed is revealed.
"""

import hashlib
import hmac
import random
from dataclasses import dataclass

Die = int | tuple[int, ...]
"""A number of sides, marked from 1, or the faces themselves."""

_STREAM_DIE = 2**53  # the largest that survives any JSON reader


@dataclass(frozen=True, slots=True)
class Roll:
    key: str
    die: Die
    value: int


class Dice:
    """Rolls from one seed, and remembers the rolls so that they can be stored with the move."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self.rolls: list[Roll] = []

    def roll(self, die: Die, *key: str | int) -> int:
        """Roll `die`. The key names the turn, the car or nation, the purpose and, if it repeats, an index."""
        name = "/".join(map(str, key))
        value = self._face(die, name)
        self.rolls.append(Roll(name, die, value))
        return value

    def stream(self, *key: str | int) -> random.Random:
        """Many small chances from a single recorded roll, for a model such as the built-in battle."""
        return random.Random(self.roll(_STREAM_DIE, *key))

    def _face(self, die: Die, key: str) -> int:
        number = int.from_bytes(hmac.digest(self._seed.encode(), key.encode(), "sha256"))
        return number % die + 1 if isinstance(die, int) else die[number % len(die)]


def fingerprint(seed: str) -> str:
    """What is posted when a game starts: it binds the bot to the seed without revealing it."""
    return hashlib.sha256(seed.encode()).hexdigest()
