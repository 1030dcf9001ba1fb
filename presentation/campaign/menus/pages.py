"""The message that the menus turn: the orders with all that can be added to them, or one question."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from presentation.campaign import actions
from presentation.campaign.layout import bold, dotted, paragraphs, sentence, small, when
from presentation.campaign.menus.asking import MENU_SIZE, Asker, Question, token
from presentation.campaign.menus.trees import CANCEL, GROUPS, CouncilTree, FleetTree, MenuTree, OrdersTree
from presentation.campaign.names import points
from presentation.campaign.prompts.brief import key
from presentation.campaign.receipt import orders_receipt
from presentation.messages import Button, Menu, Message, Option, Row, fits, in_rows
from presentation.text import DOT, Markup, join
from rules.campaign.money import NOTHING
from rules.campaign.ships import STARTING_POINTS, fleet_cost
from rules.refusals import Refusal

MENUS_A_PAGE = 4
_FITS_A_BUTTON = 24
_BUTTONS_A_ROW = 4


def orders_page(tree: OrdersTree, note: str = "") -> Message:
    """The note is at the foot, where the eye is."""
    brief, rows = tree.at.brief, list[Row]()
    t, ready = brief.t, brief.view.nation.ready
    for part, (group, scripts) in enumerate(GROUPS.items()):
        options = [_script_option(tree, name) for name in tree.offered(list(scripts))]
        rows += [Menu(placeholder=t.plain(f"menu-group-{group}"), action=_step(tree, (), part).id, options=options)]
    last = [brief.ready_button(actions.Ready(*brief.wait, not ready))]
    last += [brief.undo_button()] if brief.view.nation.orders else []
    last += (
        [brief.button("menu-cancel", _step(tree, [token(CANCEL)]))]
        if brief.view.nation.orders and tree.offered([CANCEL])
        else []
    )
    foot = join([brief.clock(ready), note or t("menu-hint")])
    parts = [Markup(part) for part in orders_receipt(brief.view, brief.catalogue, t).split("\n\n")]
    if not fits(paragraphs([*parts, foot])):  # or each order would leave a page of the receipt behind in the chat
        last.append(brief.opener("menu-whole", "receipt"))
        parts[0] = join([parts[0], "…"])
        while parts[1:] and not fits(paragraphs([*parts, foot])):
            del parts[1]
    return Message(text=paragraphs([*parts, foot]), rows=[*rows, last])


def question_page(tree: MenuTree[Any], ask: Asker, part: int = 0, note: str = "") -> Message:
    """It has the menu numbered `part`, if there are more than a page holds."""
    brief, question, first = tree.at.brief, ask.question, part - part % MENUS_A_PAGE
    assert question
    shown = list(question.options)[first * MENU_SIZE :][: MENUS_A_PAGE * MENU_SIZE]
    if question.most:
        rows = _menus(tree, ask, [_option(question, one) for one in shown], first)
    else:
        options, refusal = _possible(tree, ask, shown)
        rows = _buttons(tree, ask, options) or _menus(tree, ask, options, first)
        if refusal:
            reason = brief.t.refusal(refusal)
            note = brief.t("menu-only-possible") if options else brief.t("menu-impossible", reason=reason)
    last = [brief.button("menu-back", _back(tree, ask))]
    if len(shown) < len(question.options):
        more = len(question.options) > (first + MENUS_A_PAGE) * MENU_SIZE
        last.append(brief.button("menu-more", _step(tree, ask.picks, first + MENUS_A_PAGE if more else 0)))
    if isinstance(tree, CouncilTree) and not ask.answered:
        last.append(brief.button("menu-type", actions.CouncilForm(*brief.wait, key(tree.council.encounter))))
    prompt = when(rows, brief.t(question.prompt, most=question.most or 1))
    return Message(text=paragraphs([_heading(tree, ask), join([prompt, note])]), rows=[*rows, last])


def _step(tree: MenuTree[Any], picks: Sequence[str], part: int = 0) -> actions.Step:
    about = key(tree.council.encounter) if isinstance(tree, CouncilTree) else ""
    return actions.Step(*tree.at.brief.wait, about, part, tuple(picks))


def _back(tree: MenuTree[Any], ask: Asker) -> actions.WaitAction:
    step = _step(tree, ask.picks[: ask.back])
    return actions.Page(step.game, step.decision, step.about) if ask.back is None else step


def _heading(tree: MenuTree[Any], ask: Asker) -> Markup:
    """The order, the answers so far, and the money."""
    t, at = tree.at.brief.t, tree.at
    if not ask.answered:
        return Markup()
    name, *said = (question.label(question.options[pick]) for question, pick in ask.answered)
    hint = tree.hint(script := ask.answered[0][0].options[ask.picks[0]])
    lines = [dotted([bold(t, t.name(str(name))), *(t.name(str(one)) for one in said)]), small(t, t.name(str(hint)))]
    if isinstance(tree, OrdersTree) and script in GROUPS["dockyard"] | GROUPS["troops"]:
        lines.append(small(t, t("receipt-left", points=points(t, at.reviewed.treasury_left))))
    elif isinstance(tree, FleetTree):
        left = STARTING_POINTS - fleet_cost(at.brief.catalogue, at.nation.name, tree.fleet)
        lines.append(small(t, t("receipt-left", points=points(t, left))))
    return join(lines)


def _script_option(tree: MenuTree[Any], name: str) -> Option:
    return Option(label=tree.title(name), value=token(name), description=sentence(Markup(tree.hint(name))) or None)


def _option(question: Question, pick: str, price: str = "") -> Option:
    """A menu with one answer shows none as chosen, since Discord says nothing when that one is chosen again."""
    value, ticked = question.options[pick], pick in question.ticked
    label = DOT.join(filter(None, [sentence(Markup(question.label(value))), price]))
    return Option(
        label=f"✓ {label}" if ticked and not question.most else label,
        value=pick,
        description=(question.detail(value) if question.detail else None) or None,
        selected=ticked and bool(question.most),
    )


def _possible(tree: MenuTree[Any], ask: Asker, picks: Sequence[str]) -> tuple[list[Option], Refusal | None]:
    """An answer that completes the order is tried by the rules, which price it or leave it out."""
    t, question, options, refusals = tree.at.t, ask.question, [], []
    assert question
    if not ask.answered:
        return [_script_option(tree, name) for name in tree.offered(list(tree.scripts))], None
    for pick in picks:
        _, made = tree.run((*ask.picks, pick))
        try:
            price = NOTHING if made is None else tree.price(made)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        if made is not None or tree.leads_somewhere((*ask.picks, pick)):
            options.append(_option(question, pick, t("word-price", points=points(t, price)) if price > 0 else ""))
    return options, min(refusals, key=_how_far, default=None)


def _how_far(refusal: Refusal) -> Decimal:
    """The cheapest answer is the one whose refusal says most."""
    cost = refusal.facts.get("cost")
    return cost if isinstance(cost, Decimal) else Decimal("Infinity")


def _buttons(tree: MenuTree[Any], ask: Asker, options: Sequence[Option]) -> list[Row]:
    """A tap fewer than a menu, where the answers are few and short."""
    if len(options) > MENUS_A_PAGE * 3 or any(one.description or len(one.label) > _FITS_A_BUTTON for one in options):
        return []
    buttons = [Button(label=one.label, action=_step(tree, (*ask.picks, one.value)).id) for one in options]
    return in_rows(buttons, _BUTTONS_A_ROW if all(len(one.label) < 7 for one in options) else 3)


def _menus(tree: MenuTree[Any], ask: Asker, options: Sequence[Option], first: int) -> list[Row]:
    question, menus = ask.question, list[Row]()
    assert question
    for part, start in enumerate(range(0, len(options), MENU_SIZE), first):
        some, step = options[start : start + MENU_SIZE], _step(tree, ask.picks, part)
        span = f"{some[0].label} … {some[-1].label}" if len(options) > MENU_SIZE else ""
        menu = Menu(placeholder=span or tree.at.t("menu-choose"), action=step.id, options=some)
        if question.most:
            most = min(len(some), max(question.most, sum(one.selected for one in some)))
            menu = menu.model_copy(update={"action": actions.Tick(**vars(step)).id, "fewest": 0, "most": most})
        menus.append(menu)
    return menus
