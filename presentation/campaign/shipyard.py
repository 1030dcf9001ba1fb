"""A nation's catalogue and the dockyard's prices, as /shipyard shows them."""

from collections import Counter
from itertools import groupby

from presentation.campaign.layout import bold, dotted, paragraphs, small, title, when
from presentation.campaign.names import flagged, number, points
from presentation.campaign.ships import armament
from presentation.text import Markup, Text, join
from rules.campaign.dockyard import MINOR_SLOTS, SERIOUS_SLOTS
from rules.campaign.ships import Catalogue, Design, Navy


def shipyard(t: Text, catalogue: Catalogue, nation: str, navy: Navy | None = None) -> Markup:
    """With a navy, each design also says how many of it count towards the limit."""
    held = Counter(ship.design.code for ship in (navy.ships.values() if navy else ()) if not ship.prize)
    designs = sorted((design for design in catalogue.of(nation) if design.limit != 0), key=lambda design: design.rate)
    rates = [
        join([bold(t, t("shipyard-rate", rate=rate)), *(_design(t, design, held[design.code]) for design in group)])
        for rate, group in groupby(designs, key=lambda design: design.rate)
    ]
    heading = join([title(t, t("shipyard-title", nation=flagged(t, nation))), t("shipyard-terms")])
    repairs = join([bold(t, t("shipyard-repairs")), t("shipyard-prices", serious=SERIOUS_SLOTS, minor=MINOR_SLOTS)])
    return paragraphs([heading, *rates, repairs])


def _design(t: Text, design: Design, held: int) -> Markup:
    offer = [
        bold(t, t.name(design.code)),
        t("word-price", points=points(t, design.price)),
        when(design.three_decker, t("shipyard-decks", decks=design.decks)),
        when(design.limit, t("shipyard-limit", limit=design.limit or 0)),
        when(design.family != design.code, t("shipyard-family", code=design.family)),
        when(held, t("shipyard-held", count=held)),
    ]
    details = [
        t("word-hull", hull=number(t, design.hull)),
        t("shipyard-firepower", firepower=design.firepower, guns=armament(design.batteries)),
        t("word-men", count=design.crew),
        t("word-navigability", speed=design.speed, turning=design.turning),
    ]
    return join([dotted(offer), small(t, dotted(details))])
