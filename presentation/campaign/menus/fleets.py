"""Forming the fleets, and how they sail."""

from functools import partial
from itertools import count

from presentation.campaign.menus.asking import Asker, amounts
from presentation.campaign.menus.position import Position, Script, ids, switch
from rules.campaign.battle import Attitude
from rules.campaign.language.edits import formed, stand_down
from rules.campaign.language.entries import Entries
from rules.campaign.orders import METROPOLIS, ROLES, Role
from rules.campaign.posts import divisions_of
from rules.campaign.ships import Ship
from rules.campaign.turn.fleets import SHIPS_PER_SCOUT, SMALLEST_DIVISION, barred, most_scouts


def _attack(ask: Asker, at: Position) -> Entries:
    target = ask.which("ask-target", [at.orders.target] if at.orders.target else at.brief.view.rivals, at.flagged)
    ships = _muster(ask, at, "attack")
    return formed("attack", ships) | {("target",): target} if ships else stand_down(at.entries, "attack")


def _target(ask: Asker, at: Position) -> Entries:
    ask.require(at.orders.target and len(at.brief.view.rivals) > 1)
    return {("target",): ask.one("ask-target", at.brief.view.rivals, at.flagged, now=at.orders.target)}


def _relief(ask: Asker, at: Position) -> Entries:
    ask.require(at.nation.blockaded)
    ships = _muster(ask, at, "relief")
    return formed("relief", ships) if ships else stand_down(at.entries, "relief")


def _defence(ask: Asker, at: Position) -> Entries:
    """It is "the rest, except…", so that a ship taken out of the attack later is not left idle."""
    ask.require(not at.nation.blockaded)
    free = [ship for ship in _fit(at, "defence") if ship.id not in at.reviewed.orders.attack.ships]
    ships = ids(ask.several("ask-ships", free, at.fleet("defence"), detail=at.state_of))
    if not ships:
        return stand_down(at.entries, "defence")
    listed = [ship for ship in at.orders.defence.ships if ship in ships]
    return formed("defence", listed, rest=True, without=[ship for ship in ids(free) if ship not in ships])


def _fit(at: Position, role: Role) -> list[Ship]:
    nation = at.reviewed.nation
    return [ship for ship in nation.navy.ships.values() if not barred(nation, role, ship)]


def _muster(ask: Asker, at: Position, role: Role) -> tuple[int, ...]:
    return ids(ask.several("ask-ships", _fit(at, role), at.fleet(role), detail=at.state_of))


def _scouts(ask: Asker, at: Position) -> Entries:
    role = at.ask_fleet(ask, SHIPS_PER_SCOUT)
    swiftest = sorted(at.fleet(role), key=lambda ship: -ship.modified_navigability)
    now, most = at.orders.fleet(role).scouts, most_scouts(len(swiftest))
    return {(role, "scouts"): ids(ask.several("ask-scouts", swiftest, now, detail=at.state_of, most=most)) or None}


def _division(ask: Asker, at: Position) -> Entries:
    role = at.ask_fleet(ask, SMALLEST_DIVISION)
    divisions = at.orders.fleet(role).divisions
    placed = {ship for ships in divisions.values() for ship in ships}
    proposed = (at.t("menu-division-name", number=number) for number in count(1))
    fresh = next(name for name in proposed if name not in divisions_of(at.orders))
    room = len(at.fleet(role)) - len(placed) >= SMALLEST_DIVISION
    name = str(ask.which("ask-division", [*divisions, *[fresh] * room]))
    own = divisions.get(name, ())
    free = [ship for ship in at.fleet(role) if ship.id in own or ship.id not in placed]
    return {(role, "divisions", name): ids(ask.several("ask-division-ships", free, own, detail=at.state_of)) or None}


def _attitude(wind: str, ask: Asker, at: Position) -> Entries:
    role = at.ask_fleet(ask)
    now = getattr(at.orders.fleet(role), wind)
    return {(role, wind): ask.one("ask-attitude", Attitude, lambda one: at.t(f"play-answer-heading-{one}"), now=now)}


def _sail_short(ask: Asker, at: Position) -> Entries:
    role = at.ask_fleet(ask, among=("attack", "relief"))
    return {(role, "sail_short"): ask.yes("ask-sail-short", now=at.orders.fleet(role).sail_short)}


def _sortie(ask: Asker, at: Position) -> Entries:
    ask.require(at.nation.blockaded and at.fleet("defence"))
    return switch("sortie")(ask, at)


def _transports(ask: Asker, at: Position) -> tuple[Role, dict[int, int]]:
    """A fleet that can take soldiers on, with the berths in each of its ships."""
    ask.require(at.nation.army(METROPOLIS).soldiers.men)
    leaving = [
        role for role in ROLES if set(ids(at.fleet(role))) - {*at.reviewed.nation.continuing, *at.nation.locked_in}
    ]
    role = at.ask_fleet(ask, among=leaving)
    ships = [ship for ship in at.fleet(role) if ship.id not in at.reviewed.nation.continuing]
    return role, {ship.id: ship.free_berths for ship in ships if ship.free_berths}


def _embark(ask: Asker, at: Position) -> Entries:
    role, berths = _transports(ask, at)
    soldiers, room = at.nation.army(METROPOLIS).soldiers.men, sum(berths.values())
    # Other orders may use some of them, and "all" is whatever those leave.
    men = amounts(room) if room < soldiers else [*amounts(soldiers)[:-1], "all"]
    return {(role, "carry"): ask.one("ask-soldiers", men, now=at.orders.fleet(role).carry)}


def _embark_in(ask: Asker, at: Position) -> Entries:
    role, berths = _transports(ask, at)
    ship = at.ask_ship(ask, at.nation.ships(berths)).id
    most, path = min(at.nation.army(METROPOLIS).soldiers.men, berths[ship]), (role, "troops", ship)
    return {path: ask.one("ask-soldiers", amounts(most), now=at.entries.get(path))}


SCRIPTS: dict[str, Script] = {
    "attack": _attack,
    "target": _target,
    "defence": _defence,
    "relief": _relief,
    "sortie": _sortie,
    "scouts": _scouts,
    "embark": _embark,
    "embark-in": _embark_in,
    "division": _division,
    "windward": partial(_attitude, "windward"),
    "leeward": partial(_attitude, "leeward"),
    "sail-short": _sail_short,
}
