"""The file that lets anyone check a finished game's dice."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field, PositiveInt, ValidationError

from rules.dice import Dice, fingerprint
from rules.reading import decode
from rules.refusals import Refusal

MAX_BYTES = 10_000_000

_Die = PositiveInt | Annotated[tuple[int, ...], Field(min_length=1)]


class DiceRecord(BaseModel, frozen=True):
    fingerprint: str
    seed: str
    rolls: Sequence[tuple[str, _Die, int]]
    """Key, die and value."""

    @classmethod
    def read(cls, data: bytes) -> "DiceRecord":
        try:
            return cls.model_validate_json(decode(data, MAX_BYTES))
        except ValidationError:
            raise Refusal("dice-file-unreadable") from None

    def check(self) -> None:
        if fingerprint(self.seed) != self.fingerprint:
            raise Refusal("dice-wrong-seed")
        dice = Dice(self.seed)
        for key, die, value in self.rolls:
            if (expected := dice.roll(die, key)) != value:
                raise Refusal("dice-wrong-roll", key=key, value=value, expected=expected)
