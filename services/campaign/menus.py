"""Orders, a council's answers and the starting fleet, given by tapping. Each is saved as a typed one is."""

from collections.abc import Sequence
from typing import Any

from presentation.campaign import actions
from presentation.campaign.menus import pages
from presentation.campaign.menus.asking import MENU_SIZE
from presentation.campaign.menus.position import Position
from presentation.campaign.menus.trees import CouncilTree, FleetTree, MenuTree, OrdersTree
from presentation.campaign.prompts import council as council_prompts
from presentation.campaign.prompts import fleet as fleet_prompts
from presentation.campaign.prompts import orders as order_prompts
from presentation.messages import Message, Update
from presentation.text import Markup, join
from rules.campaign import Phase
from rules.campaign.commands import Answer
from rules.campaign.language.entries import Entries
from rules.campaign.language.orders import edit_orders
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import councils, fleets, orders, saving, teammates
from services.campaign.loading import Captain, tapped_captain
from services.transaction import Transaction


async def go_home(tx: Transaction, caller: Caller, tap: Tap[actions.Page]) -> Update:
    return Update(home(await tapped_captain(tx, caller, tap), tap.action.about))


async def step(tx: Transaction, caller: Caller, tap: Tap[actions.Step]) -> Update:
    captain, action = await tapped_captain(tx, caller, tap), tap.action
    part = 0 if tap.chosen else action.part
    return Update(await follow(tx, captain, action.about, (*action.picks, *tap.chosen), part))


async def tick(tx: Transaction, caller: Caller, tap: Tap[actions.Tick]) -> Update:
    captain, action = await tapped_captain(tx, caller, tap), tap.action
    return Update(await follow(tx, captain, action.about, action.picks, action.part, tap.chosen))


def home(captain: Captain, about: str = "", note: str = "") -> Message:
    """The message that the questions start from, and come back to."""
    tree = _tree(captain, about)
    if isinstance(tree, OrdersTree):
        return pages.orders_page(tree, note)
    brief = tree.at.brief
    message = council_prompts.council(brief, tree.at.council) if tree.at.council else fleet_prompts.offer(brief)
    return message.model_copy(update={"text": join([Markup(message.text), note], "\n\n")})


async def follow(
    tx: Transaction,
    captain: Captain,
    about: str,
    picks: Sequence[str],
    part: int = 0,
    ticks: Sequence[str] | None = None,
) -> Message:
    """The next question, or the end of them. A list that breaks a rule stays ticked, unsaved, to be put right."""
    tree, t = _tree(captain, about), captain.t
    if not picks and not isinstance(tree, CouncilTree):
        return home(captain)
    ask, made = tree.run(picks, None if ticks is None else (part, ticks))
    if made is None:
        return pages.question_page(tree, ask, part) if ask.question else home(captain, about, t("menu-gone"))
    try:
        tree.price(made)
    except Refusal as refusal:
        note = t("menu-not-saved", reason=t.refusal(refusal))
        return pages.question_page(tree, ask, part, note) if ask.question else home(captain, about, note)
    note = await _save(tx, captain, tree, made)
    reply = None
    if ask.question and len(ask.question.options) > MENU_SIZE:  # its other menus may be wanted too
        tree = _tree(captain, about)
        again, _ = tree.run(picks)
        reply = pages.question_page(tree, again, part, t("menu-saved")) if again.question else None
    reply = reply or home(captain, about, note)
    await saving.save_changes(tx, captain.campaign)
    return reply


async def edit(tx: Transaction, captain: Captain, at: Position, changes: Entries) -> Markup:
    """Says what was changed, or why nothing was."""
    brief, t = at.brief, captain.t
    reading = edit_orders([changes], brief.view, brief.catalogue, at.orders)
    if not reading.save:
        return t("menu-not-saved", reason=t.refusal(reading.problems[0].reason))
    await orders.save(tx, captain, reading.orders)
    await teammates.tell_changes(tx, captain, quietly=True)
    return join([order_prompts.changed(brief, at.orders, reading), *map(t.problem, reading.notes)])


async def _save(tx: Transaction, captain: Captain, tree: MenuTree[Any], made: Any) -> Markup:
    if isinstance(tree, OrdersTree):
        return await edit(tx, captain, tree.at, made)
    if isinstance(tree, CouncilTree):
        captain.campaign.step(Answer(captain.nation, captain.view.decision, tree.council.encounter, made))
        await teammates.tell_changes(tx, captain, quietly=True)
    else:
        await fleets.save(tx, captain, made, quietly=True)
    return Markup()


def _tree(captain: Captain, about: str) -> MenuTree[Any]:
    brief = captain.brief
    if brief.view.phase is Phase.SETUP:
        return FleetTree(Position(brief))
    if brief.view.phase is Phase.ORDERS:
        return OrdersTree(Position(brief))
    council = councils.sitting(captain, about)
    return CouncilTree(Position(brief, council), council)
