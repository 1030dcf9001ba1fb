"""The common orders, given by tapping. Each choice is an edit, merged as a typed order is."""

from collections.abc import Sequence
from decimal import Decimal

from presentation.campaign import actions
from presentation.campaign.prompts import menus as prompts
from presentation.campaign.prompts.brief import Brief, key
from presentation.messages import Update
from rules.campaign import Orders, options
from rules.campaign.language.edits import applied, formed, stand_down
from rules.campaign.language.entries import Entries, assemble, flatten, work_entries
from rules.campaign.language.orders import edit_orders
from rules.campaign.language.spy_orders import USUAL_FUNDS
from services.callers import Caller, Tap
from services.campaign import orders, saving, teammates
from services.campaign.loading import tapped_captain
from services.transaction import Transaction


async def turn_page(tx: Transaction, caller: Caller, tap: Tap[actions.Page]) -> Update:
    captain = await tapped_captain(tx, caller, tap)
    return Update(prompts.page(captain.brief, tap.action.page))


async def choose(tx: Transaction, caller: Caller, tap: Tap[actions.Choose]) -> Update:
    """A choice that breaks a rule is not saved, but stays ticked so that it can be put right."""
    captain = await tapped_captain(tx, caller, tap)
    brief, page = captain.brief, tap.action.page
    saved = prompts.starting_point(brief)
    reading = edit_orders([_changes(brief, saved, tap.action, tap.chosen)], brief.view, brief.catalogue, saved)
    if not reading.save:
        wanted = assemble(applied(brief.view, flatten(saved), reading.understood))
        if wanted.target and not wanted.attack.ships and not wanted.attack.rest:
            return Update(prompts.page(brief, page, wanted, captain.t("play-menu-now-ships")))
        note = captain.t("play-menu-not-saved", reason=captain.t.refusal(reading.problems[0].reason))
        return Update(prompts.page(brief, page, wanted, note))
    await orders.save(tx, captain, reading.orders)
    await teammates.tell_changes(tx, captain, quietly=True)
    reply = Update(prompts.page(captain.brief, page))
    await saving.save_changes(tx, captain.campaign)
    return reply


def _changes(brief: Brief, saved: Orders, action: actions.Choose, chosen: Sequence[str]) -> Entries:
    rivals = brief.view.rivals
    match action.menu:
        case "target" if chosen[0] == prompts.NONE:
            return stand_down(flatten(saved), "attack")
        case "target":
            return {("target",): rivals[int(chosen[0])]}
        case "ships":
            assert action.target is not None
            assert action.part is not None
            offered = prompts.ships_offered(brief)[action.part]
            ships = [ship for ship in prompts.attacking(brief, saved) if ship not in offered or str(ship) in chosen]
            ships += sorted(set(map(int, chosen)) - set(ships))
            return formed("attack", ships) | {("target",): rivals[action.target]}
        case "scouts":
            return {("attack", "scouts"): tuple(map(int, chosen)) or None}
        case "works":
            return _works(brief, saved, chosen)
        case "counterspy":
            return {("counterspy",): Decimal(chosen[0]) or None}
        case "funds":
            return {("spies", nation): Decimal(chosen[0]) for nation in saved.spies}
    usual = max(saved.spies.values(), default=USUAL_FUNDS[0])
    ticked = [rivals[int(index)] for index in chosen]
    return {("spies", rival): saved.spies.get(rival, usual) if rival in ticked else None for rival in rivals}


def _works(brief: Brief, saved: Orders, chosen: Sequence[str]) -> Entries:
    """Works that were typed stay, unless a ticked suggestion is about the same thing."""
    changes: Entries = {}
    for work in options(brief.view, brief.catalogue).suggested_works:
        if key(work) in chosen:
            changes |= work_entries(work)
        elif work in saved.works:
            changes |= dict.fromkeys(work_entries(work))
    return changes
