"""Adding edits to the saved orders, and leaving out those that the rules refuse. Text and taps both end here."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from rules.campaign.language.edits import Edit, Move, applied
from rules.campaign.language.entries import MEMBERS, Entries, Path, assemble, flatten, work_entries
from rules.campaign.orders import ROLES, Orders, Role
from rules.campaign.review import review
from rules.campaign.ships import Catalogue
from rules.campaign.turn.draft import Fault
from rules.campaign.views import NationView
from rules.refusals import Problem, Refusal

ONE_BY_ONE = 12
"""Leaving one line out may cure the next, so lines go one at a time, unless more than this many are at fault."""
_FOR_WANT_OF_A_FLEET = ("fleet-ship-elsewhere", "troops-no-fleet", "troops-no-invasion", "council-ship-absent")


class Merger:
    def __init__(self, view: NationView, catalogue: Catalogue, saved: Entries, edits: Sequence[Edit]) -> None:
        self.view = view
        self.catalogue = catalogue
        self.saved = saved
        self.edits = list(edits)
        self.refused: list[tuple[Edit, Fault]] = []
        self.tied: list[Problem] = []

    def settle(self) -> Orders:
        """Orders with no fault. The edits that are left are those that went into them."""
        while True:
            orders = assemble(self.entries(self.edits))
            faults = review(self.view, orders, self.catalogue).faults
            if not faults:
                return orders
            blamed = [(edit, fault) for fault in faults if (edit := self._author(_paths(fault, orders)))]
            blamed = blamed or [(self._last_straw(faults[0]), faults[0])]
            culprits = dict.fromkeys(edit for edit, _ in blamed)
            for culprit in list(culprits)[: 1 if len(culprits) <= ONE_BY_ONE else None]:
                self._leave_out(culprit)
                own = [fault for edit, fault in blamed if edit is culprit]
                # A fleet whose ships are all refused is empty too, but that is not the reason.
                self.refused += [(culprit, one) for one in own if one.reason.rule != "fleet-empty" or len(own) == 1]

    def _leave_out(self, culprit: Edit) -> None:
        """What one line does with the fleets stands or falls whole: `call off the attack, and send A to France`."""
        tied = [edit for edit in self.edits if edit.line and edit.line == culprit.line and edit.moves_ships]
        tied = tied if culprit in tied else []
        self.edits = [edit for edit in self.edits if edit is not culprit and edit not in tied]
        if len(tied) > 1:
            self.tied.append(Problem(Refusal("order-line-left-out"), culprit.line))

    def left_out(self, unread: Mapping[Role, int]) -> tuple[list[Problem], list[Problem]]:
        """The problems; and for each fleet that was refused, a note of the lines whose only fault was to need it.

        `unread` has the line of each fleet that was not understood, and so never became an edit.
        """
        fleets = {**unread, **{role: edit.line for edit, _ in self.refused for role in _forms(edit) if edit.line}}
        formed = {role for edit in self.edits for role in _forms(edit)}
        problems, orphans = [], dict[int, set[int]]()
        for edit, fault in self.refused:
            if lines := [fleets[role] for role in _fleets_missed(fault) if role in fleets and role not in formed]:
                orphans.setdefault(lines[0], set()).add(edit.line or 0)
            else:
                problems.append(Problem(fault.reason, edit.line))
        notes = [
            Problem(Refusal("order-needs-refused-fleet", lines=sorted(lines), count=len(lines)), fleet)
            for fleet, lines in sorted(orphans.items())
        ]
        return problems, notes + self.tied

    def entries(self, edits: Sequence[Edit]) -> Entries:
        return applied(self.view, self.saved, edits)

    def notes(self) -> list[Problem]:
        """Where a line undid another of the same message, or a saved order on another subject."""
        notes, said, changes = [], dict[Path, int](), dict[Path, object]()
        for edit in self.edits:
            given = {path: value for path, value in edit.changes.items() if not isinstance(value, Move)}
            undone = {said[path] for path, value in given.items() if changes.get(path) not in (None, value)}
            lines = sorted(undone - {edit.line, 0})
            notes += [Problem(Refusal("order-replaces", line=line), edit.line) for line in lines]
            said |= dict.fromkeys(edit.changes, edit.line or 0)
            changes |= given
        kept, moved = self.entries(self.edits), {path[0] for path in said.keys() - changes.keys()}
        unsaid = [path for path in self.saved if path not in said and not (moved and path[-1] in MEMBERS)]
        if any(kept.get(path) != self.saved[path] for path in unsaid):
            notes.append(Problem(Refusal("order-made-way")))
        return notes

    def _author(self, paths: Sequence[Path]) -> Edit | None:
        for edit in reversed(self.edits):
            if any(path[: len(at)] == at for path, value in edit.changes.items() if value is not None for at in paths):
                return edit
        return None

    def _last_straw(self, fault: Fault) -> Edit:
        """The line that spoilt an order saved earlier, as by spending its money."""

        def spoilt(count: int) -> bool:
            faults = review(self.view, assemble(self.entries(self.edits[:count])), self.catalogue).faults
            return any(other.reason.rule == fault.reason.rule for other in faults)

        return self.edits[bisect_left(range(1, len(self.edits)), True, key=spoilt)]


def still_legal(view: NationView, catalogue: Catalogue, start: Orders | None = None) -> tuple[Entries, list[Problem]]:
    """The saved orders, less any that the game master has since made impossible. With none saved, `start`."""
    if view.nation.orders is None:
        return flatten(start or Orders()), []
    reviewed = review(view, view.nation.orders, catalogue)
    kept = reviewed.accepted if reviewed.faults else view.nation.orders
    return flatten(kept), [Problem(fault.reason) for fault in reviewed.faults]


def _paths(fault: Fault, orders: Orders) -> list[Path]:
    match fault.about:
        case ("works", int(index)):
            return list(work_entries(orders.works[index]))
        case (role,) | (role, "ships", *_) if role in ROLES:
            return [(role, "ships"), (role, "rest")]
    return [fault.about]


def _forms(edit: Edit) -> list[Role]:
    return [role for role in ROLES if (role, "ships") in edit.changes]


def _fleets_missed(fault: Fault) -> list[Role]:
    """The fleets whose absence would account for this fault."""
    if fault.reason.rule not in _FOR_WANT_OF_A_FLEET:
        return []
    match fault.about:
        case ("abroad", *_) | ("invasions", _, "assault"):
            return ["attack"]
        case ("home", *_):
            return ["defence", "relief"]
    return [role for role in ROLES if role == fault.about[0]]
