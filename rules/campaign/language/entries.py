"""A set of orders as a flat table, with a path for each subject, so that a later line can replace an earlier."""

from typing import Any

from pydantic import BaseModel

from rules.campaign.dockyard import Clean, PayOff, Repair, Work, subject
from rules.campaign.orders import ROLES, Orders, Role

Path = tuple[Any, ...]
"""Such as `("spies", "France")`, `("attack", "scouts")` or `("works", "repair", 3)`."""
Entries = dict[Path, Any]
"""Among changes, None takes an entry out."""

COUNCILS: dict[Role, str] = {"attack": "abroad", "relief": "home", "defence": "home"}
MEMBERS = ("ships", "rest", "without")
"""The fields of `Fleet` that say who sails in it."""
_BRANCHES = (*ROLES, "abroad", "home")


def subject_of(path: Path, value: Any) -> str:
    """What kind of entry this is, whichever ship, fleet or nation it is for."""
    match path:
        case (role, name) if role in ROLES and name in MEMBERS:
            return f"{role}.ships"
        case (role, name, *_) if role in ROLES:
            return f"fleet.{name}"
        case (side, "plan"):
            return f"{side}.plan"
        case ("abroad" | "home", name, *_):
            return f"council.{name}"
        case ("invasions", _, name):
            return f"invasion.{name}"
        case ("works", *_) if isinstance(value, PayOff) and value.scuttle:
            return "works.scuttle"
        case ("works", kind, *_):
            return "works.copper" if isinstance(value, Clean) and value.copper else f"works.{kind}"
    return str(path[0])


def work_path(work: Work) -> Path:
    return ("works", *subject(work))


def recruits_path(ship: int) -> Path:
    """Recruits are part of a repair, but have an order of their own too."""
    return ("works", "enlist", ship)


def flatten(orders: Orders) -> Entries:
    """Only what differs from doing nothing."""
    entries = _fields((), orders)
    for place in entries.pop(("convert",), ()):
        entries["convert", place] = True
    for work in entries.pop(("works",), ()):
        entries |= work_entries(work)
    return {path: value for path, value in entries.items() if value is not None}


def work_entries(work: Work) -> Entries:
    if not isinstance(work, Repair):
        return {work_path(work): work}
    mending = work.model_copy(update={"enlist": 0}) if work.hull or work.rigging or work.guns else None
    return {work_path(work): mending, recruits_path(work.ship): work.enlist or None}


def _fields(path: Path, model: BaseModel) -> Entries:
    entries: Entries = {}
    for name, field in type(model).model_fields.items():
        value = getattr(model, name)
        if not path and name in _BRANCHES:
            entries |= _fields((name,), value)
        elif name == "invasions":
            for base, invasion in value.items():
                entries |= _fields((name, base), invasion)
        elif isinstance(value, dict) and name != "storm":
            entries |= {(*path, name, key): item for key, item in value.items()}
        elif value != field.default:
            entries[*path, name] = value
    return entries


def assemble(entries: Entries) -> Orders:
    tree: dict[Any, Any] = {"convert": []}
    works: dict[Path, Work] = {}
    for path, value in entries.items():
        match path:
            case ("convert", place):
                tree["convert"].append(place)
            case ("works", "repair" | "enlist", ship):
                repair = entries.get(("works", "repair", ship), Repair(ship=ship))
                works[work_path(repair)] = repair.model_copy(update={"enlist": entries.get(recruits_path(ship), 0)})
            case ("works", *_):
                works[path] = value
            case (*branches, leaf):
                node = tree
                for branch in branches:
                    node = node.setdefault(branch, {})
                node[leaf] = value
    return Orders(**tree, works=tuple(works.values()))


def changed(entries: Entries, changes: Entries) -> Entries:
    return {path: value for path, value in (entries | changes).items() if value is not None}


def cleared(entries: Entries, *prefix: Any) -> Entries:
    """The changes that take out everything under a path."""
    return dict.fromkeys(path for path in entries if path[: len(prefix)] == prefix)
