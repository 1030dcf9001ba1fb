"""The common orders, given by tapping. Each choice changes one part of the saved set."""

from collections.abc import Sequence
from decimal import Decimal

from presentation.campaign import actions
from presentation.campaign.prompts import menus as prompts
from presentation.campaign.prompts.brief import key
from presentation.messages import Update
from rules.campaign import NationView, Orders, options
from rules.campaign.dockyard.works import Work, subject
from rules.campaign.orders import Fleet
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import orders, saving
from services.campaign.loading import Captain, tapped_captain
from services.transaction import Transaction


async def turn_page(tx: Transaction, caller: Caller, tap: Tap[actions.Page]) -> Update:
    captain = await tapped_captain(tx, caller, tap)
    return Update(prompts.page(captain.brief, tap.action.page))


async def choose(tx: Transaction, caller: Caller, tap: Tap[actions.Choose]) -> Update:
    """A choice that breaks a rule is not saved, but stays ticked so that it can be put right."""
    captain = await tapped_captain(tx, caller, tap)
    page = tap.action.page
    wanted = _changed(captain, tap.action, tap.chosen)
    if wanted.target and not wanted.attack.ships and not wanted.attack.rest:
        return Update(prompts.page(captain.brief, page, wanted, captain.t("play-menu-now-ships")))
    try:
        orders.submit(captain, wanted)
    except Refusal as fault:
        note = captain.t("play-menu-not-saved", reason=captain.t.refusal(fault))
        return Update(prompts.page(captain.brief, page, wanted, note))
    await orders.tell_co_captains(tx, captain, captain.campaign.state.decision, quietly=True)
    reply = Update(prompts.page(captain.brief, page))
    await saving.save_changes(tx, captain.campaign)
    return reply


def _changed(captain: Captain, action: actions.Choose, chosen: Sequence[str]) -> Orders:
    brief = captain.brief
    view, saved = brief.view, prompts.starting_point(brief)
    change: dict[str, object]
    match action.menu:
        case "target" if chosen[0] == prompts.NONE:
            change = {"target": None, "attack": Fleet()}
        case "target":
            change = {"target": view.rivals[int(chosen[0])]}
        case "ships":
            assert action.target is not None
            assert action.part is not None
            offered = prompts.ships_offered(brief)[action.part]
            ships = [ship for ship in prompts.attacking(brief, saved) if ship not in offered or str(ship) in chosen]
            ships += sorted(set(map(int, chosen)) - set(ships))
            change = {"target": view.rivals[action.target]} | _attack_with(saved, ships)
        case "scouts":
            change = {"attack": saved.attack.model_copy(update={"scouts": tuple(map(int, chosen))})}
        case "works":
            change = {"works": _works(captain, view, saved, chosen)}
        case _:
            change = _spying(view, saved, action.menu, chosen)
    return saved.model_copy(update=change)


def _attack_with(saved: Orders, ships: Sequence[int]) -> dict[str, object]:
    others = {ship for role in ("relief", "defence") for ship in getattr(saved, role).ships} - set(ships)
    return {
        "attack": _only(saved.attack, set(ships)).model_copy(update={"ships": tuple(ships), "rest": False}),
        "relief": _only(saved.relief, others),
        "defence": _only(saved.defence, others) if set(saved.defence.ships) & set(ships) else saved.defence,
    }


def _only(fleet: Fleet, kept: set[int]) -> Fleet:
    """Without the other ships, and without what was ordered for them."""
    return fleet.model_copy(
        update={
            "ships": tuple(ship for ship in fleet.ships if ship in kept),
            "scouts": tuple(ship for ship in fleet.scouts if ship in kept),
            "troops": {ship: men for ship, men in fleet.troops.items() if ship in kept},
            "divisions": {name: ships for name, ships in fleet.divisions.items() if kept.issuperset(ships)},
        }
    )


def _spying(view: NationView, saved: Orders, menu: str, chosen: Sequence[str]) -> dict[str, object]:
    if menu == "counterspy":
        return {"counterspy": Decimal(chosen[0])}
    if menu == "funds":
        return {"spies": dict.fromkeys(saved.spies, Decimal(chosen[0]))}
    targets = [view.rivals[int(index)] for index in chosen]
    usual = max(saved.spies.values(), default=prompts.FUNDS[0])
    return {"spies": {target: saved.spies.get(target, usual) for target in targets}}


def _works(captain: Captain, view: NationView, saved: Orders, chosen: Sequence[str]) -> tuple[Work, ...]:
    """Works that were typed stay, unless a ticked suggestion is about the same thing."""
    suggested = options(view, captain.campaign.catalogue).suggested_works
    ticked = [work for work in suggested if key(work) in chosen]
    taken = set(map(subject, ticked))
    return (*(work for work in saved.works if work not in suggested and subject(work) not in taken), *ticked)
