"""The menus that release 1.0 posted. A choice in one still counts, and today's menus then take its place."""

from collections.abc import Sequence
from decimal import Decimal

from presentation.campaign import actions
from presentation.campaign.menus.asking import MENU_SIZE, token
from presentation.campaign.menus.position import Position
from presentation.campaign.prompts.brief import key
from presentation.messages import Update
from rules.campaign import options
from rules.campaign.language.edits import formed, stand_down
from rules.campaign.language.entries import Entries, work_entries
from rules.campaign.language.spy_orders import USUAL_FUNDS
from services.callers import Caller, Tap
from services.campaign import menus, saving
from services.campaign.loading import tapped_captain
from services.transaction import Transaction

_NO_ATTACK = "none"


async def choose(tx: Transaction, caller: Caller, tap: Tap[actions.Choose]) -> Update:
    captain = await tapped_captain(tx, caller, tap)
    at = Position(captain.brief)
    changes = _changes(at, tap.action, tap.chosen)
    if tap.action.menu == "target" and changes["target",] and not at.orders.target:
        return Update(await menus.follow(tx, captain, "", ("attack", token(changes["target",]))))
    reply = menus.home(captain, note=await menus.edit(tx, captain, at, changes))
    await saving.save_changes(tx, captain.campaign)
    return Update(reply)


def _changes(at: Position, action: actions.Choose, chosen: Sequence[str]) -> Entries:
    rivals, saved, offered = at.brief.view.rivals, at.orders, options(at.brief.view, at.brief.catalogue)
    match action.menu:
        case "target":
            return (
                stand_down(at.entries, "attack") if chosen[0] == _NO_ATTACK else {("target",): rivals[int(chosen[0])]}
            )
        case "ships":
            listed = offered.can_attack[(action.part or 0) * MENU_SIZE :][:MENU_SIZE]
            ships = [ship for ship in at.reviewed.orders.attack.ships if ship not in listed or str(ship) in chosen]
            ships += sorted(set(map(int, chosen)) - set(ships))
            return formed("attack", ships) | {("target",): rivals[action.target or 0]}
        case "scouts":
            return {("attack", "scouts"): tuple(map(int, chosen)) or None}
        case "works":
            due = offered.suggested_works
            dropped = {path: None for work in due if work in saved.works for path in work_entries(work)}
            return dropped | dict(entry for work in due if key(work) in chosen for entry in work_entries(work).items())
        case "counterspy":
            return {("counterspy",): Decimal(chosen[0]) or None}
        case "funds":
            return {("spies", nation): Decimal(chosen[0]) for nation in saved.spies}
    usual = max(saved.spies.values(), default=USUAL_FUNDS[0])
    ticked = [rivals[int(index)] for index in chosen]
    return {("spies", rival): saved.spies.get(rival, usual) if rival in ticked else None for rival in rivals}
