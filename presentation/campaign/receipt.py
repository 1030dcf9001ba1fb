"""Receipts: what was understood of a captain's text, and what was not."""

from collections.abc import Iterator, Sequence

from presentation.campaign import names
from presentation.campaign.layout import captioned, dotted, paragraphs, section, small, when
from presentation.campaign.receipt_orders import understood
from presentation.text import Markup, Text, join
from rules.campaign import NationView
from rules.campaign.language import AnswersReading, FleetReading, OrdersReading, Reading, write_answers
from rules.campaign.ships import STARTING_POINTS, Catalogue, Purchase, fleet_cost
from rules.campaign.ships.purchase import SHIPS_PER_VETERAN_CREW
from rules.languages import DEFAULT_LANGUAGE
from rules.refusals import Problem

MOST_PROBLEMS = 20
"""In a chat, where a pasted novel must not bring thirty messages back. A terminal lists them all."""
MOST_SKIPPED = 6
MOST_LISTED = 100


def orders_receipt(
    view: NationView, catalogue: Catalogue, t: Text, reading: OrdersReading | None = None, *, offering: bool = False
) -> Markup:
    """The nation's whole set of orders. What went wrong comes first, where a phone shows it."""
    if reading is None and view.nation.orders is None:
        return t("receipt-no-orders", turn=view.turn)
    if reading and not reading.save:
        unchanged = when(not offering and (reading.problems or reading.ready is None), t("receipt-nothing-saved"))
        return paragraphs([problems_text(reading, t), when(reading.held_back, t("receipt-not-ready")), unchanged])
    heading = t("receipt-heading", nation=names.flagged(t, view.nation.name), turn=view.turn)
    if reading is None:
        return paragraphs([heading, understood(t, view, view.nation.acting, catalogue)])
    verdict = [
        when(reading.problems, t("receipt-rest-saved")),
        when(reading.held_back, t("receipt-not-ready")),
        when(reading.replaced and view.nation.orders not in (None, reading.orders), t("receipt-replaced")),
    ]
    body = understood(t, view, reading.orders, catalogue)
    return paragraphs([join([_problems(t, reading.problems), *verdict]), heading, body, _asides(t, reading)])


def fleet_receipt(reading: FleetReading, catalogue: Catalogue, t: Text) -> Markup:
    nation, purchases = reading.nation, reading.purchases
    summary = fleet_summary(nation, purchases, catalogue, t) if nation and purchases else Markup()
    return paragraphs([_problems(t, reading.problems), summary, _asides(t, reading)])


def fleet_summary(nation: str, purchases: Sequence[Purchase], catalogue: Catalogue, t: Text) -> Markup:
    cost = fleet_cost(catalogue, nation, purchases)
    veterans = sum(purchase.veteran for purchase in purchases)
    left = "receipt-left" if cost <= STARTING_POINTS else "receipt-over"
    totals = [
        t("word-ships", count=len(purchases)),
        t("receipt-veterans", count=veterans, allowed=len(purchases) // SHIPS_PER_VETERAN_CREW),
    ]
    money = [
        t("receipt-cost", points=names.points(t, cost)),
        t(left, points=names.points(t, abs(STARTING_POINTS - cost))),
    ]
    heading = t("receipt-fleet-heading", nation=names.flagged(t, nation))
    ships = section(t, heading, _purchases(t, nation, purchases, catalogue))
    return paragraphs([ships, join([dotted(totals), dotted(money)])])


def answers_receipt(reading: AnswersReading, view: NationView, t: Text) -> Markup:
    """The answers that were just given; the council's own message shows all that stand."""
    given = []
    for council in view.councils:
        if answers := reading.answers.get(council.encounter):
            asked = tuple(question for question in council.questions if question in answers.model_fields_set)
            typed = council.model_copy(update={"questions": asked, "answers": answers})
            lines = write_answers(typed, view, t.language).splitlines()
            where = names.where(t, council.base, view.nation.name)
            given.append(
                section(t, t("receipt-answers", where=where), (names.with_mentions(t, line) for line in lines))
            )
    problems = join([_problems(t, reading.problems), when(reading.held_back, t("receipt-not-ready"))])
    nothing = when(not reading.answers and reading.ready is None, t("receipt-no-answers"))
    return paragraphs([problems, *given, nothing, _asides(t, reading)])


def problems_text(reading: Reading, t: Text) -> Markup:
    return paragraphs([_problems(t, reading.problems), _asides(t, reading)])


def copyable(text: str) -> Markup:
    """A template as a plain message. The readers drop what escaping adds."""
    return names.with_mentions(Text(DEFAULT_LANGUAGE), text)


def _problems(t: Text, problems: Sequence[Problem]) -> Markup:
    shown = problems[:MOST_PROBLEMS] if t.markdown else problems
    lines = [*dict.fromkeys(map(t.problem, shown))]
    if hidden := len(problems) - len(shown):
        lines.append(t("receipt-more-problems", count=hidden))
    return section(t, Markup("❌ " * t.markdown + t("receipt-problems")), lines)


def _asides(t: Text, reading: Reading) -> Markup:
    skipped = [t("receipt-quoted", text=names.with_mentions(t, text)) for text in reading.skipped[:MOST_SKIPPED]]
    skipped.append(when(len(reading.skipped) > MOST_SKIPPED, Markup("…")))
    lines = [*map(t.problem, reading.notes[:MOST_PROBLEMS]), captioned(t("receipt-skipped"), join(skipped, ", "))]
    return join(small(t, line) if t.markdown else line for line in lines)


def _purchases(t: Text, nation: str, purchases: Sequence[Purchase], catalogue: Catalogue) -> Iterator[Markup]:
    for purchase in purchases[: MOST_LISTED if t.markdown else None]:
        price = fleet_cost(catalogue, nation, [purchase])
        what = [t.name(purchase.code), when(purchase.veteran, t("quality-veteran"))]
        yield dotted([captioned(t.name(purchase.name), join(what, ", ")), when(price, names.points(t, price))])
