"""Changing a nation by hand, with a reason that the nation reads.

Each command first reads what was typed, which needs no secret, and only then looks at the nation. That is what lets
a blind game master be told of a slip of the thumb and yet learn nothing from a refusal.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from presentation.campaign.gm import log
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
from services.campaign import announcing, saving
from services.campaign.loading import LoadedCampaign, all_captains, started_campaign_to_run
from services.gm import access, typed
from services.transaction import Transaction

_FOR_THE_GAME_MASTER = {
    "text-ship-unknown": "gm-ship-unknown",
    "text-ship-misspelt": "gm-ship-misspelt",
    "ship-name-taken": "gm-ship-name-taken",
    "troops-too-few": "gm-no-soldiers",
}
"""Refusals that are worded for a captain ("You have no ship…"), and what the game master reads instead."""


@dataclass(frozen=True)
class TransferOptions:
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
    campaign = await started_campaign_to_run(tx, caller)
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

    return await _make(tx, caller, campaign, Act.SHIP, [nation], reason, edit)


async def add_ship(tx: Transaction, caller: Caller, nation: str, code: str, name: str, reason: str) -> Message:
    campaign = await started_campaign_to_run(tx, caller)
    design, name = campaign.catalogue.design(access.nation_named(campaign, nation), typed.code(code)), typed.line(name)
    check_name(name, taken=())

    def edit(own: Nation, reason: str) -> Edit:
        return AddShip(own.name, name, design.code, reason)

    return await _make(tx, caller, campaign, Act.ADD_SHIP, [nation], reason, edit)


async def remove_ship(tx: Transaction, caller: Caller, nation: str, which: str, reason: str) -> Message:
    campaign = await started_campaign_to_run(tx, caller)
    check_between_turns(campaign.state)

    def edit(own: Nation, reason: str) -> Edit:
        return RemoveShip(own.name, Roster(own.navy.ships).find(which), reason)

    return await _make(tx, caller, campaign, Act.REMOVE_SHIP, [nation], reason, edit)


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
    campaign = await started_campaign_to_run(tx, caller)
    _require_something(men, quality, morale)
    place = typed.place(caller.t, place, access.nation_named(campaign, nation), campaign.state)
    worth, spirit = (None if figure is None else typed.figure(str(figure)) for figure in (quality, morale))

    def edit(own: Nation, reason: str) -> Edit:
        return EditTroops(own.name, place, reason, men, worth, spirit)

    return await _make(tx, caller, campaign, Act.TROOPS, [nation], reason, edit)


async def treasury(
    tx: Transaction,
    caller: Caller,
    nation: str,
    reason: str,
    points: str | None,
    capacity_lost: int | None,
    reserve_bases: int | None,
) -> Message:
    campaign = await started_campaign_to_run(tx, caller)
    _require_something(points, capacity_lost, reserve_bases)
    amount, relative = (None, False) if points is None else typed.sum_of_points(points)

    def edit(own: Nation, reason: str) -> Edit:
        total = amount if amount is None or not relative else own.treasury + amount
        if total is not None and total < 0:
            raise Refusal("gm-treasury-short", treasury=own.treasury)
        return EditNation(own.name, reason, total, capacity_lost, reserve_bases)

    return await _make(tx, caller, campaign, Act.TREASURY, [nation], reason, edit)


async def transfer(
    tx: Transaction, caller: Caller, giver: str, taker: str, reason: str, goods: TransferOptions
) -> Message:
    campaign = await started_campaign_to_run(tx, caller)
    _require_something(*vars(goods).values())
    to = access.nation_named(campaign, taker)
    if to == access.nation_named(campaign, giver):
        raise Refusal("edit-transfer-to-itself")
    if goods.ships:
        check_between_turns(campaign.state)
    guns = typed.guns(goods.guns) if goods.guns else ()
    points = typed.points(goods.points) if goods.points else NOTHING

    def edit(own: Nation, reason: str) -> Edit:
        ships = tuple(Roster(own.navy.ships).find_all(goods.ships or ""))
        return Transfer(own.name, to, reason, ships, guns, goods.sailors or 0, goods.soldiers or 0, points)

    return await _make(tx, caller, campaign, Act.TRANSFER, [giver, taker], reason, edit)


async def _make(
    tx: Transaction,
    caller: Caller,
    campaign: LoadedCampaign,
    act: Act,
    named: list[str],
    reason: str,
    edit: Callable[[Nation, str], Edit],
) -> Message:
    """Whether an edit can be made depends only on the first nation, so only those who may see it are told."""
    nations, reason = [access.nation_named(campaign, name) for name in named], typed.line(reason)
    check_reason(reason)
    in_sight = access.sees(campaign, caller.id, nations[0])
    try:
        campaign.step(edit(campaign.state.nations[nations[0]], reason))
    except Refusal as refusal:
        rule = _FOR_THE_GAME_MASTER.get(refusal.rule)
        fault = Refusal(rule, nation=Term("nation", nations[0]), **refusal.facts) if rule else refusal
        if in_sight:
            raise fault from None
        for captain in await all_captains(tx, campaign, nations[0]):
            note = captain.t("gm-edit-failed", reason=reason, fault=captain.t.refusal(fault))
            announcing.send_to(tx, captain, [Message(text=note)])
    edits = [event for event in campaign.news if isinstance(event, Edited)]
    details = {"nations": nations, "reason": reason, "edits": edits, "announced": campaign.blind}
    entry = await saving.log_intervention(tx, campaign, caller.id, act, **details)
    if campaign.blind:
        await announcing.tell_everyone(tx, campaign, lambda t: log.announcement(t, entry))
    await saving.save_changes(tx, campaign)
    for event in edits:
        await _warn_of_spoilt_orders(tx, campaign, event.nation)
    if not in_sight:
        return Message(text=caller.t("gm-edit-sent-blind"))
    return log.edit_made(caller.t, edits[0], announced=campaign.blind)


async def _warn_of_spoilt_orders(tx: Transaction, campaign: LoadedCampaign, nation: str) -> None:
    view = campaign.view(nation)
    if (
        view.phase is Phase.ORDERS
        and view.nation.orders
        and review(view, view.nation.orders, campaign.catalogue).faults
    ):
        for captain in await all_captains(tx, campaign, nation):
            announcing.send_to(
                tx, captain, [Message(text=captain.t("gm-orders-spoilt")), prompts.receipt(captain.brief)]
            )


def _require_something(*values: object) -> None:
    if all(value is None for value in values):
        raise Refusal("gm-nothing-given")
