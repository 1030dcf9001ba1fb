"""How the rules say no, without a word of any language."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Term:
    """A name that the catalogues may translate: `Term("nation", "Spain")` is the message `nation-spain`, if any."""

    group: str
    name: str


Fact = str | int | float | Decimal | datetime | Term | Sequence[str | int | Term]
"""What a message may mention. A sequence is read out as "a, b and c"."""


class Refusal(Exception):
    """A request that breaks `rule`. The catalogues word it as `refusal-<rule>`, filled in with `facts`."""

    def __init__(self, rule: str, /, **facts: Fact) -> None:
        # The facts may be secret orders, so they stay out of the text that a traceback would print.
        super().__init__(rule)
        self.rule = rule
        self.facts = facts


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault in a text or a sheet. Readers report them all, not just the first."""

    reason: Refusal
    line: int | None = None
    column: str | None = None
