"""What the questions are asked against: the nation's position, and what it has said so far."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from presentation.campaign import names
from presentation.campaign.layout import dotted, when
from presentation.campaign.menus.asking import Asker
from presentation.campaign.prompts.brief import Brief
from presentation.text import Text
from rules.campaign import Orders, Review, review
from rules.campaign.choices import standing_fleets
from rules.campaign.language.entries import Entries, assemble
from rules.campaign.language.merging import still_legal
from rules.campaign.nations import Nation
from rules.campaign.orders import ROLES, Role
from rules.campaign.ships import Design, Ship
from rules.campaign.views import Council
from rules.refusals import Term


@dataclass(frozen=True)
class Position:
    brief: Brief
    council: Council | None = None
    """The one that is sitting and being answered."""

    @cached_property
    def t(self) -> Text:
        return self.brief.t.plain

    @property
    def nation(self) -> Nation:
        """As the turn opened."""
        return self.brief.view.nation

    @cached_property
    def entries(self) -> Entries:
        """The saved orders, else the fleets that stand by default, so that one tap never leaves the base empty."""
        view, catalogue = self.brief.view, self.brief.catalogue
        return still_legal(view, catalogue, None if view.nation.orders else standing_fleets(view, catalogue))[0]

    @cached_property
    def orders(self) -> Orders:
        return assemble(self.entries)

    @cached_property
    def reviewed(self) -> Review:
        return review(self.brief.view, self.orders, self.brief.catalogue)

    @property
    def truce(self) -> bool:
        return self.brief.view.turn <= self.brief.view.settings.truce

    def fleet(self, role: Role) -> list[Ship]:
        return self.reviewed.nation.ships(self.reviewed.orders.fleet(role).ships)

    def spare_sailors(self, role: Role) -> int:
        return sum(ship.spare_crew for ship in self.fleet(role))

    def ask_fleet(self, ask: Asker, fewest: int = 1, among: Iterable[Role] = ROLES) -> Role:
        roles = [role for role in among if len(self.reviewed.orders.fleet(role).ships) >= fewest]
        return ask.which("ask-fleet", roles, lambda role: names.fleet_name(self.t, role))

    def ask_ship(self, ask: Asker, ships: Iterable[Ship], prompt: str = "ask-ship") -> Ship:
        return ask.one(prompt, ships, detail=self.state_of)

    def flagged(self, nation: str) -> str:
        return names.on_button(self.t, nation)

    def state_of(self, ship: Ship) -> str:
        hull = 100 * ship.hull // ship.design.hull
        state = self.t(
            "menu-ship",
            rate=ship.design.rate,
            men=ship.crew,
            quality=Term("quality", ship.quality),
            navigability=ship.modified_navigability,
        )
        return dotted([when(hull < 100, self.t("menu-hull", hull=hull)), state])

    def describe(self, design: Design) -> str:
        return self.t("menu-design", rate=design.rate, hull=design.hull, firepower=design.firepower, speed=design.speed)


Script = Callable[[Asker, Position], Entries]
"""Asks for one order."""


def ids(ships: Iterable[Ship]) -> tuple[int, ...]:
    return tuple(ship.id for ship in ships)


def switch(name: str) -> Script:
    return lambda ask, at: {(name,): ask.yes("ask-switch", now=(name,) in at.entries) or None}
