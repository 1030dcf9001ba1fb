"""What a line is read against: the nation's position, and the orders so far."""

from dataclasses import dataclass, field

from rules.campaign.language.entries import Entries, Path
from rules.campaign.language.names import Roster, read_nation
from rules.campaign.language.statements import Statement
from rules.campaign.orders import ROLES, Role
from rules.campaign.ships import Catalogue
from rules.campaign.views import NationView
from rules.refusals import Refusal


@dataclass
class Desk:
    view: NationView
    catalogue: Catalogue
    roster: Roster
    entries: Entries
    """The saved orders, with the lines above this one."""
    planned: Entries = field(default_factory=dict)
    """The saved orders, with the fleets of the whole message: scouts may be named before their fleet."""
    enlisted: set[Path] = field(default_factory=set)
    """What `enlist` lines of this message have set, which a `repair` below them leaves alone."""
    fleet_above: Role | None = None
    unread_fleets: dict[Role, int] = field(default_factory=dict)
    """The line of each fleet of this message that was not understood."""
    remarks: list[Refusal] = field(default_factory=list)
    """What to tell the captain about the present line, if it is accepted."""

    @property
    def sailing(self) -> list[Role]:
        return [role for role in ROLES if (role, "ships") in self.planned or (role, "rest") in self.planned]

    def nation(self, text: str) -> str:
        """Its own name is understood too, so that the rules can say why it will not do."""
        return read_nation(text, (*self.view.rivals, self.view.nation.name))

    def fleet_of(self, said: Statement, ship: int) -> Role:
        """The fleet that was named, else the one that the ship sails in."""
        if said.role:
            return said.role
        for role in ROLES:
            if ship in self.planned.get((role, "ships"), ()):
                return role
        if ship in self.view.nation.locked_in:
            return "defence"
        resting = [role for role in ROLES if (role, "rest") in self.planned]
        return self.fleet_above or next(iter(resting), "attack")

    def fleets_meant(self, said: Statement) -> list[Role]:
        """The fleet that was named, else the one written above, else all of them."""
        role = said.role or self.fleet_above
        return [role] if role else self.sailing or ["attack", "defence"]
