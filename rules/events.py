"""What happened, and who may know."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NewType, Self

from pydantic import BaseModel

Audience = NewType("Audience", str)

PUBLIC = Audience("public")
REFEREE = Audience("referee")
"""Kept in the journal for the game master and the final chronicle; sent to no player."""


def only(side: str | int) -> Audience:
    """One nation or one driver."""
    return Audience(f"side:{side}")


class Event(BaseModel, frozen=True, extra="forbid"):
    """The audience has no default, so nothing is published by oversight."""

    audience: Audience

    @property
    def kind(self) -> str:
        """`SpunOut` is `spun-out`, in the journal and in the catalogues."""
        return kind_of(type(self))

    @classmethod
    def revive(cls, kind: str, body: str) -> Self:
        """Read back from the journal an event of this game."""
        return next(event for event in cls.family() if kind_of(event) == kind).model_validate_json(body)

    @classmethod
    def family(cls) -> Iterator[type[Self]]:
        """Every class of event that descends from this one."""
        for child in cls.__subclasses__():
            yield child
            yield from child.family()


@cache
def kind_of(event: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", event.__name__).lower()
