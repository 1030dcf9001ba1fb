"""What an order is read against: the nation's position, and its orders so far."""

from dataclasses import dataclass, field

from rules.campaign.language.entries import Entries, Path, assemble
from rules.campaign.orders import ROLES, Role
from rules.campaign.review import review
from rules.campaign.ships import Catalogue
from rules.campaign.views import NationView
from rules.refusals import Refusal


@dataclass
class Context:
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
