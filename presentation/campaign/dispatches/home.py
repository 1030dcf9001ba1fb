"""From the metropolis: orders, the dockyard, wear and the ledger."""

from collections.abc import Sequence

from presentation.campaign.dockyard import jobs
from presentation.campaign.layout import Passage, captioned, dotted, when
from presentation.campaign.names import country, labels, numbered, pieces, points
from presentation.text import Markup, Text, join
from rules.campaign.nations import Entry
from rules.campaign.news import home
from rules.campaign.ships import Decay, Ship, Worn

MOST_NAMED = 5
"""Most turns foul most of a navy, and then a count says as much as the names."""


def fleet_bought(t: Text, event: home.FleetBought) -> Passage:
    """The captain has just seen the list."""
    left = t("report-points-left", points=points(t, event.treasury))
    return Passage(t("report-fleet-bought", count=len(event.ships)), [left])


def default_orders_used(t: Text, _: home.DefaultOrdersUsed) -> Passage:
    return Passage(t("report-orders"), [t("report-default-orders")])


def order_dropped(t: Text, event: home.OrderDropped) -> Passage:
    return Passage(t("report-orders"), [t("report-order-dropped", reason=t.refusal(event.refusal))])


def works_begun(t: Text, event: home.WorksBegun) -> Passage:
    return Passage(t("report-dockyard"), jobs(t, event.jobs))


def works_finished(t: Text, event: home.WorksFinished) -> Passage:
    guns = join((pieces(t, lot.count, lot.calibre, lot.piece) for lot in event.delivered), ", ")
    launched = join((numbered(t, ship) for ship in event.launched), ", ")
    lines = [
        captioned(t("yard-launched", count=len(event.launched)), launched),
        captioned(t("yard-repaired", count=len(event.repaired)), labels(t, event.repaired)),
        captioned(t("yard-delivered"), guns),
    ]
    return Passage(t("report-dockyard"), lines)


def ships_wore(t: Text, event: home.ShipsWore) -> Passage:
    slower = _with(event.worn, Decay.SLOWER)
    lines = [t("yard-many-slower", count=len(slower))] if len(slower) > MOST_NAMED else []
    for decay in (Decay.USELESS, Decay.DESTROYED) if lines else Decay:
        if ships := _with(event.worn, decay):
            lines.append(captioned(t(f"yard-worn-{decay}", count=len(ships)), labels(t, ships)))
    if event.troops_lost:
        lines.append(t("sea-troops-lost", count=event.troops_lost))
    for decay in (Decay.USELESS, Decay.DESTROYED):
        if ships := _with(event.at_risk, decay):
            lines.append(captioned(t(f"yard-at-risk-{decay}", count=len(ships)), labels(t, ships)))
    return Passage(t("report-wear"), lines)


def _with(worn: Sequence[Worn], decay: Decay) -> list[Ship]:
    return [each.ship for each in worn if each.decay is decay]


def ledger_heading(t: Text, event: home.AccountsClosed) -> Markup:
    return t("ledger-heading", opening=points(t, event.opening), closing=points(t, event.closing))


def accounts_closed(t: Text, event: home.AccountsClosed) -> Passage:
    standing = dotted([t("word-capacity", capacity=event.capacity), t("word-bases", count=event.bases)])
    return Passage(ledger_heading(t, event), [*(_entry(t, entry, event.rank) for entry in event.entries), standing])


def _entry(t: Text, entry: Entry, rank: int) -> Markup:
    item = t(f"ledger-{entry.item}", nation=country(t, entry.about or ""), rank=rank)
    cut = entry.gross is not None and entry.gross != entry.amount
    gross = when(cut, t("ledger-gross", gross=points(t, entry.gross or entry.amount)))
    return join([t("ledger-entry", amount=points(t, entry.amount, signed=True), item=item), gross], " ")
