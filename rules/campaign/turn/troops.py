"""Orders to the troops that are carried out before the fleets sail."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rules.campaign.land import Army, enlisting_cost
from rules.campaign.nations import Item, ShipName
from rules.campaign.news import ashore
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, ROLES, Place, Role
from rules.campaign.turn import transport
from rules.campaign.turn.draft import Draft
from rules.campaign.turn.fleets import not_in_fleet
from rules.refusals import Refusal, Term

_Key = TypeVar("_Key", str, int)


def place_name(place: Place) -> dict[str, str | Term]:
    """A place as the facts of a refusal."""
    own = place in (METROPOLIS, GARRISON, AFLOAT)
    return {"place": place if own else "abroad", "base": Term("adjective", place)}


def move_armies(draft: Draft) -> None:
    """Surrendering, going back aboard, making soldiers of sailors, and disbanding."""
    for base, invasion in draft.orders.invasions.items():
        for order, carry_out in (("surrender", _surrender), ("recall_sailors", _recall), ("reembark", _reembark)):
            try:
                if getattr(invasion, order):
                    carry_out(draft, base)
            except Refusal as refusal:
                draft.refuse(refusal, "invasions", base, order)
    if draft.orders.recall_sailors:
        if sailors := transport.recall_sailors(draft.nation, GARRISON, draft.nation.port):
            draft.tell(draft.nation.name, ashore.TroopsReembarked, place=GARRISON, soldiers=0, sailors=sailors)
        else:
            draft.refuse(Refusal("troops-no-sailors-to-recall"), "recall_sailors")
    _each(draft, ("convert",), dict.fromkeys(draft.orders.convert), lambda place: _convert(draft, place))
    _each(draft, ("disband",), draft.orders.disband, lambda place: _disband(draft, place))


def _each(draft: Draft, about: tuple[str, ...], keys: Iterable[_Key], carry_out: Callable[[_Key], None]) -> None:
    for key in keys:
        try:
            carry_out(key)
        except Refusal as refusal:
            draft.refuse(refusal, *about, key)


def _invaders(draft: Draft, base: str, *, with_fleet: bool) -> Army:
    if base not in draft.nation.invaded:
        raise Refusal("troops-no-invasion", base=Term("adjective", base))
    if with_fleet and not draft.nation.blockades(base):
        raise Refusal("troops-abandoned", base=Term("adjective", base))
    return draft.nation.army(base)


def _surrender(draft: Draft, base: str) -> None:
    name, army = draft.nation.name, _invaders(draft, base, with_fleet=False)
    draft.nation.station(base, Army())
    for side in (name, base):
        draft.tell(side, ashore.ArmySurrendered, base=base, invader=name, men=army.men)


def _recall(draft: Draft, base: str) -> None:
    _invaders(draft, base, with_fleet=True)
    if not (sailors := transport.recall_sailors(draft.nation, base, draft.nation.on_blockade)):
        raise Refusal("troops-no-sailors-to-recall")
    draft.tell(draft.nation.name, ashore.TroopsReembarked, place=base, soldiers=0, sailors=sailors)


def _reembark(draft: Draft, base: str) -> None:
    asked = draft.orders.invasions[base].reembark
    if asked == "all" and draft.orders.invasions[base].recall_sailors and base not in draft.nation.invaded:
        return  # they were all sailors, and are aboard already
    soldiers = _invaders(draft, base, with_fleet=True).soldiers.men
    men = soldiers if asked == "all" else asked
    _check_soldiers(draft, base, men)
    aboard = transport.fill_berths(draft.nation, base, draft.nation.on_blockade, men)
    if aboard < men:
        draft.warnings.append(Refusal("warning-too-few-berths", men=men, berths=aboard, left=men - aboard))
    if aboard:
        draft.tell(draft.nation.name, ashore.TroopsReembarked, place=base, soldiers=aboard, sailors=0)


def _convert(draft: Draft, place: Place) -> None:
    army = draft.nation.army(place)
    if not army.sailors:
        raise Refusal("troops-no-sailors", **place_name(place))
    draft.nation.station(place, army.converted())
    draft.tell(draft.nation.name, ashore.SailorsConverted, place=place, men=army.men - army.soldiers.men)


def _disband(draft: Draft, place: Place) -> None:
    """Soldiers go first, since it is they who draw wages."""
    army, asked = draft.nation.army(place), draft.orders.disband[place]
    men = army.men if asked == "all" else asked
    if men > army.men or not army.men:
        raise Refusal("troops-too-few", men=army.men, **place_name(place))
    if men:
        draft.nation.station(place, army.less_soldiers_first(men))
        draft.tell(draft.nation.name, ashore.TroopsDisbanded, place=place, men=men)


def _check_soldiers(draft: Draft, place: Place, men: int) -> None:
    if men > (soldiers := draft.nation.army(place).soldiers.men):
        raise Refusal("troops-too-few", men=soldiers, **place_name(place))


def enlist_soldiers(draft: Draft, blockading: Sequence[int]) -> None:
    """They become crew at once and take no dockyard slot, but must be where the ship is."""
    _each(draft, ("enlist",), draft.orders.enlist, lambda ship: _enlist(draft, ship, ship in blockading))


def _enlist(draft: Draft, number: int, blockading: bool) -> None:
    nation, ship, men = draft.nation, draft.ship(number), draft.orders.enlist[number]
    if ship.building:
        raise Refusal("dockyard-still-building", ship=ship.name)
    if blockading and nation.blockade:
        places = [AFLOAT] if 0 < men <= nation.carried([number]) else [nation.blockade.base, AFLOAT]
    elif number in nation.locked_in:
        places = [GARRISON]
    else:
        places = [METROPOLIS, GARRISON] if number in nation.port else [METROPOLIS]
    place = next((place for place in places if nation.army(place).soldiers.men >= men), places[0])
    _check_soldiers(draft, place, men)
    if men > (berths := nation.berths(number) if place in nation.invaded else ship.free_berths):
        raise Refusal("dockyard-no-berths", ship=ship.name, men=men, berths=berths)
    if men:
        draft.spend(Item.ENLISTING, cost := enlisting_cost(men))
        recruits = transport.draw_soldiers(nation, place, number, men)
        ship.take_aboard(men, recruits.experience)
        draft.tell(nation.name, ashore.TroopsEnlisted, ship=ShipName.of(ship), place=place, men=men, cost=cost)


def embark_troops(draft: Draft, continuing: Sequence[int]) -> None:
    """From the metropolis: first those given a ship, then the others wherever there are berths."""
    transport.bring_troops_home(draft.nation, staying=continuing)
    for role in ROLES:
        for ship, men in draft.orders.fleet(role).troops.items():
            try:
                _embark_in(draft, role, ship, men, continuing)
            except Refusal as refusal:
                draft.refuse(refusal, role, "troops", ship)
    # A fleet that takes "all" takes what the others leave.
    for role in sorted(ROLES, key=lambda role: draft.orders.fleet(role).carry == "all"):
        try:
            _carry(draft, role, continuing)
        except Refusal as refusal:
            draft.refuse(refusal, role, "carry")
    for role, fleet in draft.fleets.items():
        troops = {ship: men for ship in fleet.ships if ship not in continuing and (men := draft.nation.carried([ship]))}
        draft.fleets[role] = fleet.model_copy(update={"troops": troops, "carry": 0})


def _check_way_in(draft: Draft, role: Role) -> None:
    if role == "defence" and draft.nation.blockaded:
        raise Refusal("troops-blockaded")


def _embark_in(draft: Draft, role: Role, number: int, men: int, continuing: Sequence[int]) -> None:
    _check_way_in(draft, role)
    if number not in draft.fleets[role].ships:
        raise not_in_fleet(draft, number, role)
    if number in continuing:
        raise Refusal("troops-ship-blockading", ship=draft.ship(number).name)
    if men > (berths := draft.nation.berths(number)):
        raise Refusal("dockyard-no-berths", ship=draft.ship(number).name, men=men, berths=berths)
    _check_soldiers(draft, METROPOLIS, men)
    transport.embark(draft.nation, METROPOLIS, number, men)


def _carry(draft: Draft, role: Role, continuing: Sequence[int]) -> None:
    fleet = draft.fleets[role]
    if not fleet.carry:
        return
    _check_way_in(draft, role)
    if not fleet.ships:
        raise Refusal("troops-no-fleet", role=role)
    men = draft.nation.army(METROPOLIS).soldiers.men if fleet.carry == "all" else fleet.carry
    _check_soldiers(draft, METROPOLIS, max(men, 1))
    transports = [ship for ship in fleet.ships if ship not in continuing]
    if not transports:
        raise Refusal("troops-no-reinforcements")
    # Scouts are filled last, because they may be lost or miss the landing.
    transports.sort(key=lambda ship: ship in fleet.scouts)
    if (aboard := transport.fill_berths(draft.nation, METROPOLIS, transports, men)) < men:
        draft.warnings.append(Refusal("warning-too-few-berths", men=men, berths=aboard, left=men - aboard))
