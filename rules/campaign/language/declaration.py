"""What has to be said of an order, in one place, and what it is read against."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Flag, StrEnum, auto
from typing import Any

from rules.campaign.language.entries import Entries, Path, assemble
from rules.campaign.language.statement import Statement
from rules.campaign.language.writing import Writer
from rules.campaign.orders import ROLES, Role
from rules.campaign.review import review
from rules.campaign.ships import Catalogue
from rules.campaign.views import NationView
from rules.refusals import Refusal


@dataclass
class Context:
    """The nation's position, and its orders so far."""

    view: NationView
    catalogue: Catalogue
    saved: Entries
    entries: Entries
    """The saved orders, with the lines above this one."""
    planned: Entries
    """The saved orders, with the whole message: scouts may be named before their fleet."""
    given: set[Path] = field(default_factory=set)
    """What the lines above have set."""
    fleet_above: Role | None = None
    remarks: list[Refusal] = field(default_factory=list)
    """What to tell the captain about the present line, if it is accepted."""
    passed_over: list[str] = field(default_factory=list)
    """Likewise, its words that were not needed."""

    @property
    def sailing(self) -> list[Role]:
        return [role for role in ROLES if (role, "ships") in self.planned or (role, "rest") in self.planned]

    def listed(self, role: Role) -> tuple[int, ...]:
        return tuple(self.entries.get((role, "ships"), ()))

    def members(self, role: Role) -> tuple[int, ...]:
        """With "the rest" spelled out."""
        if (role, "rest") not in self.entries:
            return self.listed(role)
        return review(self.view, assemble(self.entries), self.catalogue).orders.fleet(role).ships

    def fleet_of(self, ship: int) -> Role:
        """The one that it will sail in."""
        for role in ROLES:
            if ship in self.planned.get((role, "ships"), ()):
                return role
        if ship in self.view.nation.locked_in:
            return "defence"
        resting = [role for role in ROLES if (role, "rest") in self.planned]
        above = self.fleet_above
        return above if above and (above in resting or not resting) else next(iter(resting), "attack")

    def fleets_meant(self, named: Role | None) -> list[Role]:
        """The fleet that was named, else the one written above, else all of them."""
        role = named or self.fleet_above
        return [role] if role else self.sailing or ["attack", "defence"]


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
    blank: str = ""
    """A line that does nothing, for a template that lacks the order."""
    unknown: str | None = None
    """The refusal for a word that it does not know, if it has a better one than the usual."""
