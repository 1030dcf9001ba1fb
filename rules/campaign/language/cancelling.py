"""`cancel`, followed by as much of an order as it takes to tell which."""

from collections.abc import Callable
from contextlib import suppress

from rules.campaign.dockyard import Build, ships_of
from rules.campaign.language.desk import Desk
from rules.campaign.language.entries import Entries, Path, cleared
from rules.campaign.language.fleet_orders import stand_down
from rules.campaign.language.lines import Line
from rules.campaign.language.statements import Statement, parse
from rules.campaign.language.troop_orders import read_place
from rules.campaign.language.verbs import FORMS_A_FLEET, Verb
from rules.campaign.language.vocabulary import tokens
from rules.campaign.language.words import ALL, ARTICLE, AT
from rules.campaign.language.writing import verb_of
from rules.refusals import Refusal

_ALIKE = {
    Verb.STAY: (Verb.FIGHT, Verb.RUN),
    Verb.TURN_BACK: (Verb.FIGHT_THROUGH,),
}
_COUNCILS = {"attack": "abroad", "relief": "home", "defence": "home"}


def cancel(desk: Desk, said: Statement, understand: Callable[[Desk, Statement], Entries]) -> Entries:
    if ALL.whole(said.text):
        return cleared(desk.entries)
    order = parse(Line(said.line, ARTICLE.after(said.text)), desk.roster)
    if order is None:
        ships = desk.roster.find_all(said.text)
        paths = [path for path in cleared(desk.entries, "works") if _about(desk.entries, path) & set(ships)]
    elif order.verb in FORMS_A_FLEET or order.verb is Verb.TARGET:
        paths = _fleet(desk, order)
    else:
        paths = _matching(desk, order, understand)
    if not (paths := [path for path in paths if path in desk.entries]):
        raise Refusal("order-nothing-to-cancel")
    return dict.fromkeys(paths)


def _fleet(desk: Desk, order: Statement) -> list[Path]:
    """`cancel attack Diana` must not call off the whole attack."""
    role = FORMS_A_FLEET.get(order.verb, "attack")
    if named := order.text.partition(":")[0]:
        if role != "attack" or desk.roster.called(named):
            raise Refusal("order-cancel-whole-fleet")
        if desk.nation(named) != desk.entries.get(("target",)):
            return []
    return list(stand_down(desk.entries, role))


def _matching(desk: Desk, order: Statement, understand: Callable[[Desk, Statement], Entries]) -> list[Path]:
    verbs = {order.verb, *_ALIKE.get(order.verb, ())}
    paths = [
        path
        for path, value in desk.entries.items()
        if verb_of(path, value) in verbs or (order.verb is Verb.REPAIR and path[:2] == ("works", "enlist"))
        if not order.role or path[0] in (order.role, _COUNCILS[order.role])
    ]
    if not order.text:
        return paths
    with suppress(Refusal):
        return [path for path in understand(desk, order) if path in paths]
    name = AT.after(order.text.partition(":")[0])
    named: set[object] = {tokens(name)}
    with suppress(Refusal):
        named.add(tokens(read_place(desk, name)))
    with suppress(Refusal):
        named.update(desk.roster.find_all(name))
    return [path for path in paths if _about(desk.entries, path) & named]


def _about(entries: Entries, path: Path) -> set[object]:
    """The ships and the names that an entry concerns."""
    value = entries[path]
    if isinstance(value, Build):
        return {tokens(value.name)}
    if path[0] == "works" and not isinstance(value, int):
        return set(ships_of(value))
    return {tokens(part) if isinstance(part, str) else part for part in path[1:]}
