"""The call for orders, their form, and the buttons under a receipt."""

from collections.abc import Iterator, Mapping, Sequence

from presentation.campaign import actions
from presentation.campaign.layout import sentence, when
from presentation.campaign.names import nation, with_mentions
from presentation.campaign.prompts.brief import Brief, blanks, key
from presentation.campaign.receipt import copyable, orders_receipt
from presentation.messages import Button, Form, Message
from presentation.text import Markup, join
from rules.campaign.language import OrdersReading, template
from rules.campaign.language.template import write_changes
from rules.campaign.orders import GARRISON, Orders

_FITS_A_BUTTON = 40
_MOST_CHANGES = 5


def call(brief: Brief) -> list[Message]:
    """The template has a message to itself, because a phone copies whole messages."""
    return [receipt(brief) if brief.view.nation.orders else _call(brief, "play-orders-call"), proposal(brief)]


def short_call(brief: Brief) -> Message:
    """For the foot of a turn's news. The template is a tap away."""
    return _call(brief, "summary-orders-call", brief.opener("summary-button-proposal", "proposal"))


def proposal(brief: Brief) -> Message:
    return Message(text=copyable(template(brief.view, brief.catalogue, brief.t.language)))


def _call(brief: Brief, words: str, *first: Button) -> Message:
    use = brief.button("play-button-use-orders", actions.UseOrders(*brief.wait), style="primary")
    text = join([brief.t(words, turn=brief.view.turn), *_sieges(brief), brief.clock(brief.view.nation.ready)])
    return Message(text=text, rows=[[*first, use, *_tools(brief), brief.opener("play-button-fleet", "fleet")]])


def receipt(
    brief: Brief,
    reading: OrdersReading | None = None,
    *,
    ready: bool | None = None,
    offers: Sequence[Sequence[str]] = (),
    lead: str = "",
) -> Message:
    """`ready` is what the nation has just declared, if the brief is from before. `offers` are orders to tap."""
    ready = brief.view.nation.ready if ready is None else ready
    question, rows = offered(brief, offers)
    body = orders_receipt(brief.view, brief.catalogue, brief.t, reading, offering=bool(offers))
    last = [brief.ready_button(actions.Ready(*brief.wait, not ready))]
    last += [brief.undo_button()] if brief.view.nation.orders else []
    return Message(text=join([lead, body, brief.clock(ready), question], "\n\n"), rows=[*rows, last + _tools(brief)])


def changed(brief: Brief, before: Orders | None, reading: OrdersReading) -> Markup:
    """What a short message did to orders that stood, since one word is easily missed in a whole receipt."""
    if before is None or reading.replaced or reading.orders == before:
        return Markup()
    texts = [write_changes(edit.changes, before, brief.view, brief.t.language) for edit in reading.accepted]
    lines = [line for text in texts for line in text.splitlines()]
    return when(
        0 < len(lines) <= _MOST_CHANGES, brief.t("play-just-changed", orders=with_mentions(brief.t, "; ".join(lines)))
    )


def offered(
    brief: Brief, offers: Sequence[Sequence[str]], shown: Mapping[str, str] | None = None
) -> tuple[Markup, list[list[Button]]]:
    """Orders too long for a phone's button are numbered, and written out above the buttons.

    `shown` has the part of a long text that stands for it.
    """
    t, texts = brief.t, [text for row in offers for text in row]
    labels = {text: sentence(t.plain.name((shown or {}).get(text, text).replace("\n", "; "))) for text in texts}
    lines = []
    if any(len(label) > _FITS_A_BUTTON for label in labels.values()):
        labels = {text: Markup(f"{place}. {label}") for place, (text, label) in enumerate(labels.items(), 1)}
        lines = [with_mentions(t, f"{label} ") for label in labels.values()]
    rows = [
        [
            Button(
                label=labels[text],
                action=actions.TakeOffer(*brief.wait, key(text), len(offers) == 1).id,
                style="primary",
            )
            for text in row
        ]
        for row in offers
    ]
    return join([when(texts, t("play-offers", count=len(texts))), *lines]), rows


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
