"""What has to be said of an order, in one place."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, StrEnum, auto
from typing import Any

from rules.campaign.language.context import Context
from rules.campaign.language.entries import Entries, Path
from rules.campaign.language.statement import Statement
from rules.campaign.language.writing import Writer

Reader = Callable[[Context, Statement], Entries]


class Group(StrEnum):
    """The part of the receipt that shows an order."""

    FLEETS = auto()
    DOCKYARD = auto()
    TROOPS = auto()
    SPIES = auto()
    IN_ADVANCE = auto()


class Form(Flag):
    """How an order lies on the page."""

    PLAIN = 0
    ALONE = auto()
    """Its verb is a whole order. Any other verb alone on a line is a heading for the lines below."""
    YES_OR_NO = auto()
    """With a negation it is answered no, where another order is cancelled."""
    LIST = auto()
    """Its ships may follow, one a line."""
    ROWS = auto()
    """Its figures may follow, a few a line."""
    FREE_TEXT = auto()
    """What follows its colon is the captain's own words."""
    NAMES = auto()
    """It gives a name, so an unknown word in it is no fault."""


@dataclass(frozen=True)
class Order:
    name: str
    """Its key in `campaign.verbs` of the word files, and in the catalogues' `order-example-…`."""
    group: Group
    sets: tuple[str, ...]
    """The subjects that it writes and that cancelling it clears, as `entries.subject_of` names them."""
    read: Reader
    write: Callable[[Writer, str, Path, Any], str] = Writer.line
    form: Form = Form.PLAIN
    rank: int = 0
    """Of two orders that a sentence could be, the lower is tried first."""
    implied: Callable[[Statement], bool] | None = None
    """Whether a sentence without its verb could be this order."""
    cancel: Reader | None = None
    """For one that is not simply cleared."""
    answer: Callable[[Statement], dict[str, Any]] | None = None
    """The fields of `Answers` that it sets, if a sitting council may give it."""
    blank: Callable[[Writer], str] | None = None
    """A line that does nothing, for a template that lacks the order."""
    unknown: str | None = None
    """The refusal for a word that it does not know, if it has a better one than the usual."""
