"""What a deal gives and gets, and how it ended."""

from presentation.campaign.layout import Passage, captioned, dotted
from presentation.campaign.names import country, pieces, points
from presentation.text import Markup, Text, join
from rules.campaign.deals import Deal, Goods
from rules.campaign.news import home


def terms(t: Text, deal: Deal, own: str) -> list[Markup]:
    return [
        captioned(t("trade-we-give"), _goods(t, deal.owed_by(own))),
        captioned(t("trade-we-get"), _goods(t, deal.owed_by(deal.other(own)))),
    ]


def _goods(t: Text, goods: Goods) -> Markup:
    parts = [*map(t.name, goods.ships), *(pieces(t, lot.count, lot.calibre, lot.piece) for lot in goods.guns)]
    if goods.points:
        parts.append(t("word-price", points=points(t, goods.points)))
    if goods.prisoners:
        parts.append(
            t("trade-all-prisoners") if goods.prisoners == "all" else t("land-prisoners", count=goods.prisoners)
        )
    return join(parts, ", ") or t("trade-nothing")


def deal_closed(t: Text, event: home.DealClosed) -> Passage:
    other = country(t, event.deal.other(event.nation))
    fell_through = t("trade-fell-through", nation=other, ours=event.defaulter == event.nation)
    outcome = fell_through if event.defaulter else t("trade-done", nation=other)
    return Passage(t("report-trade"), [join([outcome, dotted(terms(t, event.deal, event.nation))], " ")])
