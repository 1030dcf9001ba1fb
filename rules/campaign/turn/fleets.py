"""Forming the fleets: who may sail in which, the rules of composition, scouts and divisions."""

from collections.abc import Collection, Sequence, Sized

from rules.campaign.nations import Nation
from rules.campaign.orders import ROLES, Fleet, Orders, Role
from rules.campaign.ships import Ship
from rules.campaign.turn.draft import Draft, Fault
from rules.refusals import Refusal, Term

ESCORTS = {1: 3, 2: 1}
"""The third or fourth rates that each first or second rate needs."""
SHIPS_PER_SCOUT = 3
SMALLEST_DIVISION = 4
LONGEST_NOTE = 100
"""Characters in a player's name, a division's name or a proposed time."""


def outnumbered(ships: Sized, enemy: Sized) -> bool:
    """With half the enemy's ships or fewer, there is no battle."""
    return 2 * len(ships) <= len(enemy)


def most_scouts(ships: int) -> int:
    return ships // SHIPS_PER_SCOUT


def composition_fault(ships: Sequence[Ship]) -> Refusal | None:
    needed, escorts = _escorts_needed(ships), sum(ship.design.rate in (3, 4) for ship in ships)
    if needed > escorts:
        return Refusal("fleet-escorts", needed=needed, escorts=escorts)
    line = sum(ship.design.of_the_line for ship in ships)
    if len(ships) - line > line:
        return Refusal("fleet-auxiliaries", auxiliaries=len(ships) - line, line=line)
    return None


def legal_part(ships: Sequence[Ship]) -> list[Ship]:
    """Without the great ships and auxiliaries that break the rules of composition, the last listed going first."""
    escorts = sum(ship.design.rate in (3, 4) for ship in ships)
    kept = []
    for ship in ships:
        if (needed := ESCORTS.get(ship.design.rate, 0)) <= escorts:
            escorts -= needed
            kept.append(ship)
    auxiliaries = [ship.id for ship in kept if not ship.design.of_the_line]
    surplus = set(auxiliaries[len(kept) - len(auxiliaries) :])
    return [ship for ship in kept if ship.id not in surplus]


def _escorts_needed(ships: Sequence[Ship]) -> int:
    return sum(ESCORTS.get(ship.design.rate, 0) for ship in ships)


def staying_on_blockade(nation: Nation, orders: Orders) -> list[int]:
    """The ships that these orders leave off the enemy's base, out of the dockyard's reach."""
    if not nation.blockades(orders.target):
        return []
    attack, elsewhere = orders.attack, {*orders.relief.ships, *orders.defence.ships, *orders.attack.without}
    fit = [ship.id for ship in nation.ships(nation.on_blockade) if ship.can_attack]
    return [ship for ship in fit if ship in attack.ships or (attack.rest and ship not in elsewhere)]


def form_fleets(draft: Draft) -> None:
    """The attack fleet has first call on "the rest", and the defence takes what is left."""
    _check_destinations(draft)
    for role in ROLES:
        ships = _muster(draft, role)
        if not ships and role != "defence":
            _stay_at_home(draft, role)
        _check_scouts(draft, role, ships)
        _check_divisions(draft, role, ships)
        draft.fleets[role] = draft.orders.fleet(role).model_copy(update={"ships": ships, "rest": False, "without": ()})
    if draft.orders.sortie and not (draft.nation.blockaded and draft.fleets["defence"].ships):
        draft.refuse(Refusal("fleet-no-sortie"), "sortie")


def _check_destinations(draft: Draft) -> None:
    orders = draft.orders
    if orders.target == draft.nation.name:
        draft.refuse(Refusal("fleet-target-self"), "target")
    elif orders.target is not None and orders.target not in draft.rivals:
        draft.refuse(Refusal("campaign-nation-absent", nation=Term("nation", orders.target)), "target")
    elif orders.target is None and _manned(orders.attack):
        draft.faults.append(Fault(("attack",), Refusal("fleet-no-target")))
    if draft.orders.target is None and _manned(orders.attack):
        draft.drop("attack")
    if _manned(orders.relief) and not draft.nation.blockaded:
        draft.refuse(Refusal("fleet-no-relief"), "relief")


def _manned(fleet: Fleet) -> bool:
    return bool(fleet.ships or fleet.rest)


def _muster(draft: Draft, role: Role) -> tuple[int, ...]:
    nation, given = draft.nation, draft.orders.fleet(role)
    taken = {ship for fleet in draft.fleets.values() for ship in fleet.ships}
    listed = []
    for number in dict.fromkeys(given.ships):
        try:
            listed.append(_enrol(draft, role, number, taken))
        except Refusal as refusal:
            draft.refuse(refusal, role, "ships", number)
    if role != "defence" and not given.sail_short and len(listed) < len(set(given.ships)):
        draft.faults.append(Fault((role,), Refusal("fleet-kept-home", role=role)))
        draft.drop(role)
        draft.drop("target" if role == "attack" else role)
        return ()

    # A blockade freezes the defence fleet, whether or not the orders list it.
    if given.rest or (role == "defence" and nation.blockaded):
        taken |= {ship for other in ROLES for ship in draft.orders.fleet(other).ships}
        taken |= set(given.without) - set(nation.locked_in)
        listed += [
            ship for ship in nation.navy.ships.values() if ship.id not in taken and not barred(nation, role, ship)
        ]
    return tuple(ship.id for ship in (listed if role == "defence" else _composed(draft, role, listed)))


def _enrol(draft: Draft, role: Role, number: int, taken: Collection[int]) -> Ship:
    ship = draft.ship(number)
    if number in taken:
        raise Refusal("fleet-ship-twice", ship=ship.name)
    if refusal := barred(draft.nation, role, ship):
        raise refusal
    return ship


def barred(nation: Nation, role: Role, ship: Ship) -> Refusal | None:
    """What keeps a ship out of a fleet, if anything."""
    locked_in = ship.id in nation.locked_in
    if role != "defence" and locked_in:
        return Refusal("fleet-locked-in", ship=ship.name)
    if role == "defence" and nation.blockaded and not locked_in:
        return Refusal("fleet-frozen", ship=ship.name)
    if why := ship.unfit_to_defend if role == "defence" else ship.unfit_to_attack:
        return Refusal("fleet-ship-unfit", ship=ship.name, why=Term("unfit", why.value), role=role)
    return None


def _composed(draft: Draft, role: Role, ships: list[Ship]) -> list[Ship]:
    """It is a fault only if a ship named in the orders must stay behind; "the rest" takes just those that fit."""
    legal = legal_part(ships)
    sailing = {ship.id for ship in legal}
    if named := [ship for ship in draft.orders.fleet(role).ships if ship not in sailing]:
        fault = composition_fault(ships)
        assert fault
        draft.faults.append(Fault((role,), fault))
        for ship in named:
            draft.drop(role, "ships", ship)
    return legal


def _stay_at_home(draft: Draft, role: Role) -> None:
    if role == "attack" and draft.orders.target:
        draft.refuse(Refusal("fleet-empty", role=role), "attack")
        draft.drop("target")
    elif _manned(draft.orders.fleet(role)):
        draft.refuse(Refusal("fleet-empty", role=role), role)


def _check_scouts(draft: Draft, role: Role, ships: tuple[int, ...]) -> None:
    given = draft.orders.fleet(role).scouts
    scouts = [ship for ship in dict.fromkeys(given) if ship in ships]
    most = most_scouts(len(ships))
    if strangers := [ship for ship in given if ship not in ships]:
        draft.faults.append(Fault((role, "scouts"), not_in_fleet(draft, strangers[0], role)))
    elif len(scouts) > most:
        draft.faults.append(Fault((role, "scouts"), Refusal("fleet-too-many-scouts", ships=len(ships), most=most)))
    if (kept := tuple(scouts[:most])) != given:
        fleet = draft.orders.fleet(role).model_copy(update={"scouts": kept})
        draft.orders = draft.orders.model_copy(update={role: fleet})


def _check_divisions(draft: Draft, role: Role, ships: tuple[int, ...]) -> None:
    placed: set[int] = set()
    for name, division in draft.orders.fleet(role).divisions.items():
        about = role, "divisions", name
        if len(name) > LONGEST_NOTE:
            draft.refuse(Refusal("orders-note-too-long", limit=LONGEST_NOTE), *about)
        elif strangers := [ship for ship in division if ship not in ships]:
            draft.refuse(not_in_fleet(draft, strangers[0], role), *about)
        elif len(set(division)) < SMALLEST_DIVISION:
            draft.refuse(Refusal("fleet-division-small", name=name, least=SMALLEST_DIVISION), *about)
        elif shared := [ship for ship in division if ship in placed]:
            draft.refuse(Refusal("fleet-division-twice", ship=draft.ship(shared[0]).name), *about)
        else:
            placed.update(division)


def not_in_fleet(draft: Draft, number: int, role: Role) -> Refusal:
    if ship := draft.nation.navy.ships.get(number):
        return Refusal("fleet-ship-elsewhere", ship=ship.name, role=role)
    return Refusal("orders-ship-gone", ship=number)
