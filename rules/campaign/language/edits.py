"""An edit of a nation's orders, and what it does to those that it does not mention."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rules.campaign.language.entries import COUNCILS, MEMBERS, Entries, Path, changed, cleared, flatten, work_entries
from rules.campaign.orders import ROLES, Orders, Role
from rules.campaign.turn.fleets import SMALLEST_DIVISION
from rules.campaign.views import NationView


@dataclass(frozen=True, eq=False)
class Edit:
    """What one order, one menu or one button changes."""

    line: int | None
    changes: Entries

    @property
    def moves_ships(self) -> bool:
        return any(path == ("target",) or (path[0] in ROLES and path[1] in MEMBERS) for path in self.changes)


@dataclass(frozen=True)
class Move:
    """In place of a fleet's whole list: who joins and who leaves. The newcomers take the leavers' place."""

    joining: tuple[int, ...] = ()
    leaving: tuple[int, ...] = ()


def moved(role: Role, joining: Sequence[int] = (), leaving: Sequence[int] = ()) -> Entries:
    return {(role, "ships"): Move(tuple(joining), tuple(leaving))}


def formed(role: Role, ships: Sequence[int], *, rest: bool = False, without: Sequence[int] = ()) -> Entries:
    members = (tuple(ships), rest, tuple(without))
    return {(role, name): value or None for name, value in zip(MEMBERS, members, strict=True)}


def combined(earlier: Entries, later: Entries) -> Entries:
    """Two sets of changes as one."""
    both = earlier | later
    for path, move in later.items():
        if isinstance(move, Move) and isinstance(first := earlier.get(path), Move):
            both[path] = Move(tuple(dict.fromkeys((*first.joining, *move.joining))), (*first.leaving, *move.leaving))
        elif isinstance(move, Move) and isinstance(first, tuple):
            both[path] = tuple(ship for ship in (*first, *move.joining) if ship not in move.leaving)
    return both


def stand_down(entries: Entries, role: Role) -> Entries:
    """No such fleet, nor anything that was said of it."""
    changes = cleared(entries, role) | formed(role, ())
    return changes | {("target",): None} | cleared(entries, "abroad") if role == "attack" else changes


def lacking(saved: Orders, proposal: Orders) -> list[Entries]:
    """Each order of a proposal on which the saved ones say nothing. Their fleets are left as they are."""
    present = flatten(saved)
    others = [{path: value} for path, value in flatten(proposal).items() if path[0] not in ("works", "target")]
    proposed = [*map(work_entries, proposal.works), *others]
    return [one for one in proposed if not any(path in present or path[-1] in MEMBERS for path in one)]


def applied(view: NationView, saved: Entries, edits: Sequence[Edit]) -> Entries:
    """Whole lists count together, so that a ship in two of them is seen to be. A move starts from all before it."""
    changes: Entries = {}
    for edit in edits:
        for path, value in edit.changes.items():
            if isinstance(value, Move):
                saved, changes = _making_way(view, saved, changes), {}
                saved = _making_way(view, saved, _spelled_out(saved, path[0], value))
            else:
                changes[path] = value
    return _making_way(view, saved, changes)


def _spelled_out(entries: Entries, role: Role, move: Move) -> Entries:
    ships, rest = entries.get((role, "ships"), ()), (role, "rest") in entries
    place = next((index for index, ship in enumerate(ships) if ship in move.leaving), len(ships))
    joining = [ship for ship in move.joining if ship not in ships]
    listed = [ship for ship in (*ships[:place], *joining, *ships[place:]) if ship not in move.leaving]
    without = [ship for ship in (*entries.get((role, "without"), ()), *move.leaving) if ship not in listed]
    if not (listed or rest):
        return stand_down(entries, role)
    return formed(role, listed, rest=rest, without=list(dict.fromkeys(without)) if rest else ())


def _making_way(view: NationView, saved: Entries, changes: Entries) -> Entries:
    """A ship given to one fleet leaves the other, and what was said of it there goes too."""
    entries = dict(saved)
    given = {role: changes.get((role, "ships")) or () for role in ROLES}
    for role in ROLES:
        gone = {ship for other in ROLES if other != role for ship in given[other]}
        gone.update(changes.get((role, "without")) or ())
        if (role, "ships") in changes and not (saved | changes).get((role, "rest")):
            gone |= view.nation.navy.ships.keys() - given[role]
        if role != "attack":
            gone -= set(view.nation.locked_in)
        for path in saved if gone else ():
            if (path[0] == role and path[1] != "without") or path[:2] == (COUNCILS[role], "line"):
                entries[path] = _without(path, entries[path], gone)
        if (role, "ships") in saved and not any((entries | changes).get((role, name)) for name in ("ships", "rest")):
            entries |= stand_down(entries, role)
    if (target := (entries | changes).get(("target",))) != saved.get(("target",)):
        fronts = (target, *view.nation.invaded)
        entries |= {path: None for path in entries if path[0] == "invasions" and path[1] not in fronts}
    return changed(entries, changes)


def _without(path: Path, value: object, gone: Collection[int]) -> object:
    if path[1] == "troops" and path[2] in gone:
        return None
    if not isinstance(value, tuple):
        return value
    kept = tuple(ship for ship in value if ship not in gone)
    return kept if len(kept) >= (SMALLEST_DIVISION if path[1] == "divisions" else 1) else None
