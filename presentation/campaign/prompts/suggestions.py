"""What is offered while an option of a command is being typed."""

from collections.abc import Iterable

from presentation.campaign.names import nation
from presentation.messages import Option
from presentation.text import Text
from rules.reading import fold


def matching(typed: str, options: Iterable[Option]) -> list[Option]:
    return [option for option in options if fold(typed) in fold(f"{option.label} {option.value}")]


def matching_nations(t: Text, nations: Iterable[str], typed: str) -> list[Option]:
    return matching(typed, (Option(label=t.plain.term(nation(name)), value=name) for name in nations))
