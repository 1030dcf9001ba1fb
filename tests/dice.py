"""Dice that show what a test tells them to."""

from contextlib import contextmanager

from rules.dice import Dice


class ScriptedDice(Dice):
    def __init__(self, *values):
        super().__init__("scripted")
        self.left = list(values)

    def _face(self, die, key):
        assert self.left, f"no die was scripted for {key}"
        assert key not in [roll.key for roll in self.rolls], f"{key} was rolled twice"
        value = self.left.pop(0)
        assert 1 <= value <= die if isinstance(die, int) else value in die, f"{key} cannot show {value}"
        return value


@contextmanager
def rolling(*values):
    """`with rolling(7, 1) as dice:` fails if a die is missing or left over."""
    dice = ScriptedDice(*values)
    yield dice
    assert not dice.left, f"dice left over: {dice.left}"
