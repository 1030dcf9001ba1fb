"""What a button, a menu or a form asks for. It travels as the component's id: a name, then each field, with colons.

Ids stay in channels for years. So a name never changes, fields are never reordered, and a new one goes last and has
a default.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, dataclass_transform, get_origin

from pydantic import TypeAdapter, ValidationError

from rules.refusals import Refusal

OPENING = "~"
"""What follows this in a form's id only tells one opening of it from another."""


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Action:
    """The last field may be None, which is left out of the id, or a tuple, which takes all the rest of it."""

    kinds: ClassVar[dict[str, type["Action"]]] = {}
    name: ClassVar[str]

    def __init_subclass__(cls, name: str | None = None) -> None:
        """With no name, it only lends its fields to others."""
        dataclass(frozen=True)(cls)
        if name:
            cls.name = name
            assert Action.kinds.setdefault(name, cls) is cls, "two actions have one name"

    @property
    def id(self) -> str:
        return ":".join([self.name, *(part for value in vars(self).values() for part in _written(value))])


class GameAction(Action):
    game: int


class HelpPage(Action, name="help"):
    page: str


class RuleTopic(Action, name="rules"):
    shelf: str


class Forget(Action, name="forget"):
    server: int


class Erase(Action, name="privacy-erase"):
    sure: bool


def read_action(component_id: str) -> Action:
    name, *parts = component_id.partition(OPENING)[0].split(":")
    if name not in Action.kinds:
        raise Refusal("game-gone")
    kind, values = Action.kinds[name], dict[str, Any]()
    for index, field in enumerate(fields(kind)[: len(parts)]):
        values[field.name] = parts[index:] if get_origin(field.type) is tuple else parts[index]
    try:
        return _reader(name).validate_python(values)
    except ValidationError:
        raise Refusal("game-gone") from None


@cache
def _reader(name: str) -> TypeAdapter[Action]:
    return TypeAdapter(Action.kinds[name])


def _written(value: object) -> Iterator[str]:
    if isinstance(value, tuple):
        yield from map(str, value)
    elif isinstance(value, bool):
        yield "yes" if value else "no"
    elif value is not None:
        yield str(value)
