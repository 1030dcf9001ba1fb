"""The call for orders, their form, and the buttons under a receipt."""

from collections.abc import Iterator

from presentation.campaign import actions
from presentation.campaign.names import nation
from presentation.campaign.prompts.brief import Brief, blanks
from presentation.campaign.receipt import copyable, orders_receipt
from presentation.messages import Button, Form, Message
from presentation.text import Markup, join
from rules.campaign.language import OrdersReading, template
from rules.campaign.orders import GARRISON


def call(brief: Brief) -> list[Message]:
    """The template has a message to itself, because a phone copies whole messages."""
    t, view = brief.t, brief.view
    if view.nation.orders:
        first = receipt(brief)
    else:
        use = brief.button("play-button-use-orders", actions.UseOrders(*brief.wait), style="primary")
        text = join([t("play-orders-call", turn=view.turn), *_sieges(brief), brief.clock(view.nation.ready)])
        first = Message(text=text, rows=[[use, *_tools(brief), brief.opener("play-button-fleet", "fleet")]])
    return [first, Message(text=copyable(template(view, brief.catalogue, t.language)))]


def receipt(brief: Brief, reading: OrdersReading | None = None, *, ready: bool | None = None) -> Message:
    """`ready` is what the nation has just declared, if the brief is from before."""
    ready = brief.view.nation.ready if ready is None else ready
    text = join([orders_receipt(brief.view, brief.catalogue, brief.t, reading), brief.clock(ready)], "\n\n")
    return Message(text=text, rows=[[brief.ready_button(actions.Ready(*brief.wait, not ready)), *_tools(brief)]])


def form(brief: Brief, text: str) -> Form:
    t = brief.t.plain
    title = t("play-orders-form", nation=nation(brief.nation), turn=brief.view.turn)
    return Form(
        title=title, action=actions.TextForm(*brief.wait).id, blanks=blanks(t, t("play-orders-form-label"), text)
    )


def _sieges(brief: Brief) -> Iterator[Markup]:
    """The orders that a blockade or a siege calls for. The template has no line for them."""
    t, view = brief.t, brief.view
    if view.nation.blockaded:
        yield t("play-orders-blockaded", locked_in=bool(view.nation.locked_in))
    if view.besiegers and view.nation.army(GARRISON).men:
        yield t("play-orders-besieged")
    for base in view.nation.invaded:
        yield t("play-orders-ashore", nation=nation(base))


def _tools(brief: Brief) -> list[Button]:
    return [brief.opener("play-button-menus", "menus"), brief.opener("play-button-edit", "orders")]
