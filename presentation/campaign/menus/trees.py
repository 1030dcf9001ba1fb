"""The three trees of menus: for a turn's orders, a sitting council's answers and a starting fleet."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import partial
from typing import Generic, TypeVar

from presentation.campaign import council as council_words
from presentation.campaign.menus import council, dockyard, fleets, troops
from presentation.campaign.menus.asking import Asker, Pause, token
from presentation.campaign.menus.position import Position, Script
from presentation.campaign.prompts.fleet import purchases
from rules.campaign import Review, review
from rules.campaign.encounters import Question
from rules.campaign.language.edits import Edit, applied, stand_down
from rules.campaign.language.entries import MEMBERS, Entries, Path, assemble
from rules.campaign.language.fleet_orders import write_fleet
from rules.campaign.language.template import write_entry
from rules.campaign.language.writing import Writer
from rules.campaign.money import NOTHING
from rules.campaign.orders import ROLES, Answers
from rules.campaign.ships import Purchase, fleet_cost
from rules.campaign.ships.purchase import SHIPS_PER_VETERAN_CREW, check_fleet
from rules.campaign.turn.council import faults
from rules.campaign.views import Council

GROUPS: dict[str, dict[str, Script]] = {
    "fleets": fleets.SCRIPTS,
    "dockyard": dockyard.SCRIPTS,
    "troops": troops.SCRIPTS,
    "council": council.SCRIPTS,
}
CANCEL = "cancel"

Made = TypeVar("Made")


class MenuTree(ABC, Generic[Made]):
    """Its first question is which of its scripts to follow."""

    def __init__(self, at: Position, scripts: Mapping[str, Callable[[Asker, Position], Made]]) -> None:
        self.at, self.scripts = at, scripts

    def run(self, picks: Sequence[str], ticks: tuple[int, Sequence[str]] | None = None) -> tuple[Asker, Made | None]:
        """With None while there is more to ask, or if the answers lead nowhere."""
        ask = Asker(self.at.t, picks, ticks)
        with suppress(Pause):
            return ask, self.scripts[ask.one("ask-what", self.scripts, self.title)](ask, self.at)
        return ask, None

    def leads_somewhere(self, picks: Sequence[str]) -> bool:
        """Whether an order lies this way. Trying them all for slots and money would be too slow."""
        ask, made = self.run(picks)
        if made is not None or ask.question is None:
            return made is not None
        return bool(ask.question.most) or any(self.leads_somewhere((*ask.picks, one)) for one in ask.question.options)

    def offered(self, names: Sequence[str]) -> list[str]:
        return [name for name in names if self.leads_somewhere([token(name)])]

    def title(self, name: str) -> str:
        return self.at.t(f"menu-{name}")

    def hint(self, name: str) -> str:
        return self.at.t(f"menu-{name}-hint") if self.at.t.has(f"menu-{name}-hint") else ""

    @abstractmethod
    def price(self, made: Made) -> Decimal:
        """Raises the refusal, if the rules have one."""


class OrdersTree(MenuTree[Entries]):
    def __init__(self, at: Position) -> None:
        super().__init__(
            at, {name: one for group in GROUPS.values() for name, one in group.items()} | {CANCEL: _cancel}
        )

    def price(self, made: Entries) -> Decimal:
        after = self._with(made)
        for fault in after.faults:
            raise fault.reason
        replaced = dict.fromkeys(made.keys() & self.at.entries.keys())
        return after.cost - (self._with(replaced) if replaced and after.cost else self.at.reviewed).cost

    def _with(self, changes: Entries) -> Review:
        brief = self.at.brief
        return review(
            brief.view, assemble(applied(brief.view, self.at.entries, [Edit(None, changes)])), brief.catalogue
        )


def _cancel(ask: Asker, at: Position) -> Entries:
    """Each order is shown as it is typed, which teaches the language to those who tap."""
    writer, orders = Writer(at.brief.view, at.t.language), at.orders
    formed = {(role, "ships"): role for role in ROLES if orders.fleet(role).ships or orders.fleet(role).rest}
    others = [path for path in at.entries if path != ("target",) and not (path[0] in ROLES and path[1] in MEMBERS)]

    def written(path: Path) -> str:
        if role := formed.get(path):
            return write_fleet(writer, role, orders.fleet(role), orders.target)
        return write_entry(writer, path, at.entries[path])

    changes: Entries = {}
    for path in ask.several("ask-cancel", [*formed, *others], label=written):
        changes |= stand_down(at.entries, formed[path]) if path in formed else {path: None}
    return changes


class CouncilTree(MenuTree[Answers]):
    def __init__(self, at: Position, sitting: Council) -> None:
        super().__init__(at, {one.value: partial(self._answer, one) for one in sitting.open_questions})
        self.council = sitting

    def title(self, name: str) -> str:
        return council_words.question(self.at.t, self.council, Question(name))

    def hint(self, name: str) -> str:
        """The answer that stands."""
        return council_words.answer(self.at.t, self.council, Question(name))

    def price(self, made: Answers) -> Decimal:
        for _, fault in faults(made, self.at.nation.ships(self.council.ships)):
            raise fault
        return NOTHING

    def _answer(self, question: Question, ask: Asker, at: Position) -> Answers:
        return Answers(**{name: value for (_, name), value in council.while_sitting(question, ask, at).items()})


class FleetTree(MenuTree[list[Purchase]]):
    def __init__(self, at: Position) -> None:
        super().__init__(at, {"add": self._add, "remove": self._remove, "veterans": self._veterans})
        self.fleet = purchases(at.brief)

    def price(self, made: list[Purchase]) -> Decimal:
        catalogue, nation = self.at.brief.catalogue, self.at.nation.name
        for _, fault in check_fleet(catalogue, nation, made):
            raise fault
        return fleet_cost(catalogue, nation, made[len(self.fleet) :])

    def _add(self, ask: Asker, at: Position) -> list[Purchase]:
        name, code = dockyard.ask_design(ask, at, (ship.name for ship in self.fleet))
        return [*self.fleet, Purchase(name=name, code=code)]

    def _remove(self, ask: Asker, at: Position) -> list[Purchase]:
        """A smaller fleet may have fewer veteran crews, and the last listed go."""
        gone = self._tick(ask, "ask-remove", [])
        kept = [ship for ship in self.fleet if ship not in gone]
        return _with_veterans(kept, [ship for ship in kept if ship.veteran][: len(kept) // SHIPS_PER_VETERAN_CREW])

    def _veterans(self, ask: Asker, at: Position) -> list[Purchase]:
        ask.require(most := len(self.fleet) // SHIPS_PER_VETERAN_CREW)
        now = [ship for ship in self.fleet if ship.veteran]
        return _with_veterans(self.fleet, self._tick(ask, "ask-veterans", now, most))

    def _tick(self, ask: Asker, prompt: str, now: Sequence[Purchase], most: int | None = None) -> list[Purchase]:
        at = self.at
        return ask.several(
            prompt,
            self.fleet,
            now,
            lambda ship: f"{ship.name} ({ship.code})",
            lambda ship: at.describe(at.brief.catalogue.design(at.nation.name, ship.code)),
            most,
        )


def _with_veterans(fleet: Sequence[Purchase], veterans: Sequence[Purchase]) -> list[Purchase]:
    return [ship.model_copy(update={"veteran": ship in veterans}) for ship in fleet]
