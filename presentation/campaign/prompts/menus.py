"""Menus for the common orders, under the receipt of the saved set."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from presentation.campaign import actions
from presentation.campaign.names import flag, label, nation, points
from presentation.campaign.prompts.brief import Brief, key
from presentation.campaign.receipt import orders_receipt
from presentation.messages import Menu, Message, Option
from presentation.text import join
from rules.campaign import Orders, options, review
from rules.campaign.choices import standing_fleets
from rules.campaign.dockyard import Work
from rules.campaign.language.entries import work_path
from rules.campaign.language.spy_orders import USUAL_FUNDS
from rules.campaign.language.template import write_entry
from rules.campaign.language.writing import Writer
from rules.campaign.turn.fleets import most_scouts
from rules.refusals import Term

NONE = "none"
_MENU_SIZE = 25
_SHIP_MENUS = 2


def page(brief: Brief, name: str, ticked: Orders | None = None, note: str = "") -> Message:
    """`ticked` is a choice that is not saved yet, and `note` says why."""
    t, ready = brief.t, brief.view.nation.ready
    menus = list(_PAGES[name](brief, ticked or starting_point(brief)))
    tabs = [
        brief.button(
            f"play-button-page-{other}",
            actions.Page(*brief.wait, other),
            style="primary" if other == name else "secondary",
        )
        for other in _PAGES
    ]
    hint = note or (t(f"play-menu-hint-{name}") if menus else t("play-menu-no-works"))
    text = join([orders_receipt(brief.view, brief.catalogue, t), join([brief.clock(ready), hint])], "\n\n")
    # Beside a choice that is not saved, Ready would seem to send it.
    finish = brief.ready_button(actions.Ready(*brief.wait, not ready)).model_copy(
        update={"disabled": bool(note) and not ready}
    )
    return Message(text=text, rows=[*menus, [*tabs, finish]])


def starting_point(brief: Brief) -> Orders:
    """The saved orders, else the fleets that stand by default, so that one tap never leaves the base empty."""
    return brief.view.nation.orders or standing_fleets(brief.view, brief.catalogue)


def attacking(brief: Brief, orders: Orders) -> tuple[int, ...]:
    return (
        review(brief.view, orders, brief.catalogue).orders.attack.ships if orders.attack.rest else orders.attack.ships
    )


def ships_offered(brief: Brief) -> list[Sequence[int]]:
    """The ships that are fit to attack, a menu at a time."""
    fit = options(brief.view, brief.catalogue).can_attack[: _MENU_SIZE * _SHIP_MENUS]
    return [fit[start : start + _MENU_SIZE] for start in range(0, len(fit), _MENU_SIZE)]


def _attack(brief: Brief, orders: Orders) -> Iterator[Menu]:
    t, rivals = brief.t.plain, brief.view.rivals
    stay = Option(label=t("play-menu-no-attack"), value=NONE)
    targets = [stay, *_rivals(brief, [orders.target])]
    yield Menu(placeholder=t("play-menu-target"), action=_action(brief, "attack", "target"), options=targets)
    if orders.target is None:
        return
    fleet = attacking(brief, orders)
    for index, offered in enumerate(ships_offered(brief)):
        yield Menu(
            placeholder=t("play-menu-ships"),
            action=_action(brief, "attack", "ships", rivals.index(orders.target), index),
            options=_ships(brief, offered, fleet),
            fewest=0,
            most=len(offered),
        )
    saved = orders.attack.ships == starting_point(brief).attack.ships
    if saved and (most := most_scouts(len(fleet))):
        swiftest = sorted(brief.view.nation.ships(fleet), key=lambda ship: -ship.modified_navigability)
        yield Menu(
            placeholder=t("play-menu-scouts", most=most),
            action=_action(brief, "attack", "scouts"),
            options=_ships(brief, [ship.id for ship in swiftest[:_MENU_SIZE]], orders.attack.scouts),
            fewest=0,
            most=max(most, len(orders.attack.scouts)),
        )


def _spies(brief: Brief, orders: Orders) -> Iterator[Menu]:
    t, targets = brief.t.plain, _rivals(brief, list(orders.spies))
    spies = _action(brief, "spies", "spies")
    yield Menu(placeholder=t("play-menu-spies"), action=spies, options=targets, fewest=0, most=len(targets))
    if orders.spies:
        funds = _amounts(brief, "play-menu-funds-option", USUAL_FUNDS, set(orders.spies.values()))
        yield Menu(placeholder=t("play-menu-funds"), action=_action(brief, "spies", "funds"), options=funds)
    guard = _amounts(brief, "play-menu-counterspy-option", (Decimal(0), *USUAL_FUNDS), {orders.counterspy})
    yield Menu(placeholder=t("play-menu-counterspy"), action=_action(brief, "spies", "counterspy"), options=guard)


def _repairs(brief: Brief, orders: Orders) -> Iterator[Menu]:
    suggested = options(brief.view, brief.catalogue).suggested_works[:_MENU_SIZE]
    if suggested:
        yield Menu(
            placeholder=brief.t.plain("play-menu-works"),
            action=_action(brief, "repairs", "works"),
            options=[Option(label=_as_typed(brief, w), value=key(w), selected=w in orders.works) for w in suggested],
            fewest=0,
            most=len(suggested),
        )


_PAGES = {"attack": _attack, "spies": _spies, "repairs": _repairs}


def _action(brief: Brief, page: str, menu: str, target: int | None = None, part: int | None = None) -> str:
    return actions.Choose(*brief.wait, page, menu, target, part).id


def _rivals(brief: Brief, ticked: Sequence[str | None]) -> list[Option]:
    return [
        Option(label=f"{flag(rival)} {brief.t.plain.term(nation(rival))}", value=str(index), selected=rival in ticked)
        for index, rival in enumerate(brief.view.rivals)
    ]


def _ships(brief: Brief, offered: Sequence[int], ticked: Sequence[int]) -> list[Option]:
    t = brief.t.plain
    return [
        Option(
            label=label(t, ship),
            value=str(ship.id),
            description=t(
                "play-menu-ship",
                rate=ship.design.rate,
                hull=100 * ship.hull // ship.design.hull,
                quality=Term("quality", ship.quality),
                navigability=ship.modified_navigability,
            ),
            selected=ship.id in ticked,
        )
        for ship in brief.view.nation.ships(tuple(offered))
    ]


def _amounts(brief: Brief, message: str, amounts: Sequence[Decimal], present: set[Decimal]) -> list[Option]:
    t = brief.t.plain
    return [Option(label=t(message, points=points(t, a)), value=str(a), selected={a} == present) for a in amounts]


def _as_typed(brief: Brief, work: Work) -> str:
    """As the order is written, which teaches the language to those who tap."""
    return write_entry(Writer(brief.view, brief.t.language), work_path(work), work)
