"""Changing a nation by hand, with a reason that the nation reads.

Each command first reads what was typed, which needs no secret, and only then looks at the nation. That is what lets
a blind game master be told of a slip of the thumb and yet learn nothing from a refusal.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from presentation.campaign.desk import log
from presentation.campaign.prompts import orders as prompts
from presentation.messages import Message
from rules.campaign import Phase, review
from rules.campaign.commands import AddShip, Edit, EditNation, EditShip, EditTroops, RemoveShip, Transfer
from rules.campaign.edits import check_between_turns, check_reason, rearmed
from rules.campaign.interventions import Act
from rules.campaign.language.names import Roster
from rules.campaign.money import NOTHING
from rules.campaign.nations import Nation
from rules.campaign.news.home import Edited
from rules.campaign.ships.purchase import check_name
from rules.refusals import Refusal, Term
from services.callers import Caller
from services.campaign import interventions, post, turns
from services.campaign.finding import started_war_to_run
from services.campaign.war import War, seats
from services.gm import access, typed
from services.transaction import Transaction

_FOR_THE_DESK = {
    "text-ship-unknown": "gm-ship-unknown",
    "text-ship-misspelt": "gm-ship-misspelt",
    "ship-name-taken": "gm-ship-name-taken",
    "troops-too-few": "gm-no-soldiers",
}
"""Refusals that are worded for a captain ("You have no ship…"), and what the game master reads instead."""


@dataclass(frozen=True)
class Consignment:
    """What was typed after `/gm transfer`."""

    ships: str | None = None
    points: str | None = None
    soldiers: int | None = None
    sailors: int | None = None
    guns: str | None = None


async def ship(
    tx: Transaction, caller: Caller, nation: str, which: str, reason: str, given: Mapping[str, str | int | None]
) -> Message:
    """`given` has fields of a ship, and `guns` for its batteries."""
    war = await started_war_to_run(tx, caller)
    changes: dict[str, object] = {field: value for field, value in given.items() if value is not None}
    _require_something(*changes.values())
    batteries = typed.batteries(str(changes.pop("guns"))) if "guns" in changes else []
    if "experience" in changes:
        changes["experience"] = typed.figure(str(changes["experience"]))
    if "name" in changes:
        changes["name"] = typed.line(str(changes["name"]))
        check_name(str(changes["name"]), taken=())

    def edit(own: Nation, reason: str) -> Edit:
        number = Roster(own.navy.ships).find(which)
        guns = {"batteries": rearmed(own.navy.ships[number], batteries)} if batteries else {}
        return EditShip(own.name, number, changes | guns, reason)

    return await _make(tx, caller, war, Act.SHIP, [nation], reason, edit)


async def add_ship(tx: Transaction, caller: Caller, nation: str, code: str, name: str, reason: str) -> Message:
    war = await started_war_to_run(tx, caller)
    design, name = war.catalogue.design(access.nation_named(war, nation), typed.code(code)), typed.line(name)
    check_name(name, taken=())

    def edit(own: Nation, reason: str) -> Edit:
        return AddShip(own.name, name, design.code, reason)

    return await _make(tx, caller, war, Act.ADD_SHIP, [nation], reason, edit)


async def remove_ship(tx: Transaction, caller: Caller, nation: str, which: str, reason: str) -> Message:
    war = await started_war_to_run(tx, caller)
    check_between_turns(war.state)

    def edit(own: Nation, reason: str) -> Edit:
        return RemoveShip(own.name, Roster(own.navy.ships).find(which), reason)

    return await _make(tx, caller, war, Act.REMOVE_SHIP, [nation], reason, edit)


async def troops(
    tx: Transaction,
    caller: Caller,
    nation: str,
    place: str,
    reason: str,
    men: int | None,
    quality: str | None,
    morale: int | None,
) -> Message:
    war = await started_war_to_run(tx, caller)
    _require_something(men, quality, morale)
    place = typed.place(caller.t, place, access.nation_named(war, nation), war.state)
    worth, spirit = (None if figure is None else typed.figure(str(figure)) for figure in (quality, morale))

    def edit(own: Nation, reason: str) -> Edit:
        return EditTroops(own.name, place, reason, men, worth, spirit)

    return await _make(tx, caller, war, Act.TROOPS, [nation], reason, edit)


async def treasury(
    tx: Transaction,
    caller: Caller,
    nation: str,
    reason: str,
    points: str | None,
    capacity_lost: int | None,
    reserve_bases: int | None,
) -> Message:
    war = await started_war_to_run(tx, caller)
    _require_something(points, capacity_lost, reserve_bases)
    amount, relative = (None, False) if points is None else typed.sum_of_points(points)

    def edit(own: Nation, reason: str) -> Edit:
        total = amount if amount is None or not relative else own.treasury + amount
        if total is not None and total < 0:
            raise Refusal("gm-treasury-short", treasury=own.treasury)
        return EditNation(own.name, reason, total, capacity_lost, reserve_bases)

    return await _make(tx, caller, war, Act.TREASURY, [nation], reason, edit)


async def transfer(tx: Transaction, caller: Caller, giver: str, taker: str, reason: str, goods: Consignment) -> Message:
    war = await started_war_to_run(tx, caller)
    _require_something(*vars(goods).values())
    to = access.nation_named(war, taker)
    if to == access.nation_named(war, giver):
        raise Refusal("edit-transfer-to-itself")
    if goods.ships:
        check_between_turns(war.state)
    guns = typed.guns(goods.guns) if goods.guns else ()
    points = typed.points(goods.points) if goods.points else NOTHING

    def edit(own: Nation, reason: str) -> Edit:
        ships = tuple(Roster(own.navy.ships).find_all(goods.ships or ""))
        return Transfer(own.name, to, reason, ships, guns, goods.sailors or 0, goods.soldiers or 0, points)

    return await _make(tx, caller, war, Act.TRANSFER, [giver, taker], reason, edit)


async def _make(
    tx: Transaction,
    caller: Caller,
    war: War,
    act: Act,
    named: list[str],
    reason: str,
    edit: Callable[[Nation, str], Edit],
) -> Message:
    """Whether an edit can be made depends only on the first nation, so only those who may see it are told."""
    nations, reason = [access.nation_named(war, name) for name in named], typed.line(reason)
    check_reason(reason)
    in_sight = access.sees(war, caller.id, nations[0])
    try:
        war.step(edit(war.state.nations[nations[0]], reason))
    except Refusal as refusal:
        rule = _FOR_THE_DESK.get(refusal.rule)
        fault = Refusal(rule, nation=Term("nation", nations[0]), **refusal.facts) if rule else refusal
        if in_sight:
            raise fault from None
        for seat in await seats(tx, war, nations[0]):
            note = seat.t("gm-edit-failed", reason=reason, fault=seat.t.refusal(fault))
            post.send_to(tx, seat, [Message(text=note)])
    edits = [event for event in war.news if isinstance(event, Edited)]
    details = {"nations": nations, "reason": reason, "edits": edits, "announced": war.blind}
    entry = await interventions.log(tx, war, caller.id, act, **details)
    if war.blind:
        await post.proclaim(tx, war, lambda t: log.announcement(t, entry))
    await turns.settle(tx, war)
    for event in edits:
        await _warn_of_spoilt_orders(tx, war, event.nation)
    if not in_sight:
        return Message(text=caller.t("gm-edit-sent-blind"))
    return log.edit_made(caller.t, edits[0], announced=war.blind)


async def _warn_of_spoilt_orders(tx: Transaction, war: War, nation: str) -> None:
    view = war.view(nation)
    if view.phase is Phase.ORDERS and view.nation.orders and review(view, view.nation.orders, war.catalogue).faults:
        for seat in await seats(tx, war, nation):
            post.send_to(tx, seat, [Message(text=seat.t("gm-orders-spoilt")), prompts.receipt(seat.brief)])


def _require_something(*values: object) -> None:
    if all(value is None for value in values):
        raise Refusal("gm-nothing-given")
