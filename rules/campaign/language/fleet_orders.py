"""Orders that form a fleet and say how it sails."""

from rules.campaign.language.desk import Desk
from rules.campaign.language.entries import Entries, cleared
from rules.campaign.language.names import Roster, leading_nation
from rules.campaign.language.numbers import items, men_at, read_men, read_men_or_all, read_yes
from rules.campaign.language.statements import Statement
from rules.campaign.language.verbs import FORMS_A_FLEET
from rules.campaign.language.vocabulary import PUNCTUATION, tokens
from rules.campaign.language.words import AND, ATTITUDES, NOBODY, NONE, REST, WITH
from rules.campaign.orders import Role
from rules.refusals import Refusal


def attack(desk: Desk, said: Statement) -> Entries:
    target, ships = _target_and_ships(desk, said)
    if NONE.whole(ships):
        return stand_down(desk.entries, "attack")
    if not target and ("target",) not in desk.planned:
        raise Refusal("order-target-missing")
    changes: Entries = {("target",): target} if target else {}
    if ships:
        return changes | _formed(desk, said, "attack", ships)
    if "attack" not in desk.sailing:
        raise said.misshapen
    return changes


def _target_and_ships(desk: Desk, said: Statement) -> tuple[str | None, str]:
    head, colon, ships = said.text.partition(":")
    if colon and NOBODY.whole(head):
        if not NONE.whole(ships):
            raise Refusal("order-target-missing")
        return None, ships
    if colon:
        return desk.nation(WITH.pluck(head)[1]), ships.strip(PUNCTUATION)
    target, ships = leading_nation(head, desk.view.rivals)
    if target:
        return target, ships
    first, _, ships = WITH.after(head).partition(",")
    if NONE.whole(head) or REST.whole(first) or desk.roster.candidates(next(AND.splits(first), (first,))[0]):
        return None, head
    for name, _, listed in WITH.splits(head):
        return desk.nation(name), listed
    return desk.nation(first), ships


def target(desk: Desk, said: Statement) -> Entries:
    return stand_down(desk.entries, "attack") if NONE.whole(said.text) else {("target",): desk.nation(said.text)}


def home_fleet(desk: Desk, said: Statement) -> Entries:
    role = FORMS_A_FLEET[said.verb]
    head, colon, ships = said.text.partition(":")
    if colon and leading_nation(head, [desk.view.nation.name])[0] is None and "base" not in tokens(head):
        raise said.misshapen
    ships = ships if colon else head
    return stand_down(desk.entries, role) if NONE.whole(ships) else _formed(desk, said, role, ships)


def stand_down(entries: Entries, role: Role) -> Entries:
    """No such fleet, nor anything that was said of it."""
    changes = cleared(entries, role) | {(role, "ships"): None, (role, "rest"): None}
    return changes | {("target",): None} | cleared(entries, "abroad") if role == "attack" else changes


def _formed(desk: Desk, said: Statement, role: Role, text: str) -> Entries:
    ships: list[int] = []
    rest = False
    for part in items(text if desk.roster.called(text.partition(",")[0]) else WITH.after(text)):
        before, _, after = [(part, True, ""), *AND.splits(part)][-1]
        if REST.whole(part) or (REST.whole(after) and not desk.roster.called(part)):
            rest, part = True, before if after else ""
        ships += desk.roster.find_all(part)
    if not (ships or rest):
        raise said.misshapen
    return {(role, "ships"): distinct(desk.roster, ships) or None, (role, "rest"): rest or None}


def distinct(roster: Roster, ships: list[int]) -> tuple[int, ...]:
    for ship in ships:
        if ships.count(ship) > 1:
            raise Refusal("order-ship-twice", ship=roster.label(ship))
    return tuple(ships)


def scouts(desk: Desk, said: Statement) -> Entries:
    if NONE.whole(said.text):
        return {(role, "scouts"): None for role in desk.fleets_meant(said)}
    changes: Entries = {}
    for ship in distinct(desk.roster, desk.roster.find_all(said.text)):
        path = (desk.fleet_of(said, ship), "scouts")
        changes[path] = (*changes.get(path, ()), ship)
    return changes


def division(desk: Desk, said: Statement) -> Entries:
    name, _, listed = (part.strip() for part in said.text.partition(":"))
    ships = distinct(desk.roster, desk.roster.find_all(listed))
    if not (name and ships):
        raise said.misshapen
    role = desk.fleet_of(said, ships[0])
    namesakes = [path for path in cleared(desk.entries, role, "divisions") if tokens(path[2]) == tokens(name)]
    return dict.fromkeys(namesakes) | {(role, "divisions", name): ships}


def attitude(desk: Desk, said: Statement) -> Entries:
    chosen = ATTITUDES.whole(said.text)
    if chosen is None:
        raise Refusal("order-attitude", typed=said.text[:20])
    return {(role, said.verb.value): chosen for role in desk.fleets_meant(said)}


def sail_short(desk: Desk, said: Statement) -> Entries:
    return {(role, "sail_short"): read_yes(said.text) for role in desk.fleets_meant(said)}


def embark(desk: Desk, said: Statement) -> Entries:
    """`embark 1000` anywhere in the fleet, or `embark Bahama 200, Monarca 150`, or `embark 200 on Bahama`."""
    changes: Entries = {}
    for item in items(said.text):
        name, men = men_at(item)
        if not name or NONE.whole(name):
            changes[_transport(desk, said), "carry"] = read_men_or_all(men or name) or None
        elif not men:
            raise said.misshapen
        else:
            ship = desk.roster.find(name)
            changes[desk.fleet_of(said, ship), "troops", ship] = read_men(men) or None
    return changes


def _transport(desk: Desk, said: Statement) -> Role:
    """Troops put the defence fleet to sea, so they go in it only when no other fleet could be meant."""
    if said.role:
        return said.role
    if desk.fleet_above in ("attack", "relief"):
        return desk.fleet_above
    if len(desk.sailing) != 1:
        raise Refusal("order-which-transport")
    return desk.sailing[0]


def players(roster: Roster, said: Statement) -> dict[int, str]:
    ships, _, player = said.text.partition(":")
    if not (tokens(ships) and player.strip()):
        raise said.misshapen
    return dict.fromkeys(roster.find_all(ships), player.strip())
