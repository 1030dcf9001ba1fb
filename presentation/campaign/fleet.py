"""A nation's own navy, army and stores, as /fleet shows them."""

from collections.abc import Iterator
from typing import Literal

from presentation.campaign.dispatches.armies import army
from presentation.campaign.layout import bold, captioned, dotted, paragraphs, section, sentence, small, title, when
from presentation.campaign.names import adjective, flagged, number, numbered, pieces, place, points
from presentation.campaign.ships import damage, particulars
from presentation.messages import fits
from presentation.text import Markup, Text, join
from rules.campaign.nations import Nation
from rules.campaign.ships import Decay, Ship, Stores, wear_warnings
from rules.campaign.views import NationView

Fitness = Literal["attack", "defend", "unfit", "building"]

_LIGHTS: dict[Fitness, str] = {"attack": "🟢", "defend": "🟡", "unfit": "🔴", "building": "🔨"}
_MOST_CALLED = 60


def fleet(t: Text, view: NationView) -> Markup:
    nation, risks = view.nation, at_risk(view)
    if not view.turn and not nation.navy.ships:
        return join([_title(t, view), t("fleet-view-unbought")])
    listed = [
        join([bold(t, station), *(_ship(t, nation, ship, risks.get(ship.id)) for ship in ships)])
        for station, ships in stations(t, nation).items()
    ]
    return paragraphs(
        [
            _standing(t, view),
            *listed,
            _troops(t, nation),
            section(t, t("fleet-view-stores"), _stores(t, nation.navy.stores)),
            when(listed, small(t, t("fleet-view-key"))),
        ]
    )


def caption(t: Text, view: NationView) -> Markup:
    """What the picture of the ships leaves out."""
    return join([_standing(t, view), _troops(t, view.nation)])


def roll_call(t: Text, view: NationView) -> Markup:
    """In place of the picture: a line a ship, for as many as one message holds."""
    risks = at_risk(view)
    lines = [
        dotted([_lit(t, ship), *_troubles(t, ship)[:1], _risk(t, risks.get(ship.id))])
        for ship in view.nation.navy.ships.values()
    ]
    opening, key = caption(t, view), small(t, t("fleet-view-key"))
    texts = (
        join([opening, *lines[:shown], when(left := len(lines) - shown, t("fleet-view-more", count=left)), key])
        for shown in range(min(len(lines), _MOST_CALLED), 0, -1)
    )
    return next(filter(fits, texts), opening)


def fitness(ship: Ship) -> Fitness:
    return "building" if ship.building else "attack" if ship.can_attack else "defend" if ship.can_defend else "unfit"


def _troubles(t: Text, ship: Ship) -> list[Markup]:
    """Why she cannot sail, and her damage."""
    unfit = t(f"unfit-{ship.unfit_to_defend}") if ship.unfit_to_defend else Markup()
    return [words for words in (unfit, damage(t, ship)) if words]


def at_risk(view: NationView) -> dict[int, Decay]:
    warnings = wear_warnings(view.nation.navy, view.settings.wear, view.nation.locked_in)
    return {worn.ship.id: worn.decay for worn in warnings}


def aboard(t: Text, nation: Nation, ship: Ship) -> Markup:
    return when(men := nation.carried([ship.id]), t("sea-troops-aboard", count=men))


def _title(t: Text, view: NationView) -> Markup:
    return title(t, t("fleet-view-title", nation=flagged(t, view.nation.name), turn=view.turn))


def _standing(t: Text, view: NationView) -> Markup:
    nation = view.nation
    figures = [
        t("word-ships", count=len(nation.navy.ships)),
        t("word-treasury", points=points(t, nation.treasury)),
        t("word-capacity", capacity=nation.capacity),
        t("word-bases", count=nation.bases),
    ]
    return join([_title(t, view), dotted(figures), *_threats(t, view)])


def _troops(t: Text, nation: Nation) -> Markup:
    troops = (captioned(sentence(place(t, name)), army(t, men)) for name, men in nation.troops.items())
    return section(t, t("report-troops"), troops)


def _threats(t: Text, view: NationView) -> Iterator[Markup]:
    if blockader := view.blockades.get(view.nation.name):
        yield t("fleet-view-blockaded", enemy=adjective(t, blockader))
    for besieger in view.besiegers:
        yield t("fleet-view-besieged", enemy=adjective(t, besieger))


def stations(t: Text, nation: Nation) -> dict[Markup, list[Ship]]:
    """Only a blockade binds a ship to a place: any other goes wherever this turn's orders send it."""
    blockade = t("fleet-view-blockading", base=adjective(t, nation.blockade.base)) if nation.blockade else Markup()
    locked, free, stocks = t("fleet-view-locked-in"), t("fleet-view-free"), t("fleet-view-building")
    placed: dict[Markup, list[Ship]] = {blockade: [], locked: [], free: [], stocks: []}
    for ship in nation.navy.ships.values():
        bound = blockade if ship.id in nation.on_blockade else locked if ship.id in nation.locked_in else None
        placed[bound or (stocks if ship.building else free)].append(ship)
    return {station: ships for station, ships in placed.items() if ships}


def _lit(t: Text, ship: Ship) -> Markup:
    return Markup(f"{_LIGHTS[fitness(ship)]} {numbered(t, ship) if ship.building else bold(t, numbered(t, ship))}")


def _risk(t: Text, decay: Decay | None) -> Markup:
    return t(f"fleet-view-at-risk-{decay}") if decay else Markup()


def _ship(t: Text, nation: Nation, ship: Ship, decay: Decay | None) -> Markup:
    if ship.building:
        return dotted([_lit(t, ship), t.name(ship.design.code), t("fleet-view-ready-in", turns=ship.building)])
    news = [_lit(t, ship), *_troubles(t, ship), aboard(t, nation, ship), _risk(t, decay)]
    worn = ship.speed_lost + ship.turning_lost
    details = [
        particulars(t, ship),
        when(worn, t("fleet-view-worn", points=worn)),
        when(ship.coppered, t("fleet-view-coppered")),
        t("fleet-view-berths", count=max(0, ship.free_berths - nation.carried([ship.id]))),
        when(ship.prize, t("fleet-view-prize")),
    ]
    return join([dotted(news), small(t, dotted(details))])


def _stores(t: Text, stores: Stores) -> Iterator[Markup]:
    if stores.men:
        yield t("fleet-view-pool", count=stores.men, value=number(t, stores.experience, 2))
    yield join((pieces(t, lot.count, lot.calibre, lot.piece) for lot in stores.guns), ", ")
    ordered = join((pieces(t, lot.count, lot.calibre, lot.piece) for lot in stores.on_order), ", ")
    yield captioned(t("fleet-view-on-order"), ordered)
