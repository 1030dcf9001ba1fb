"""A nation's own navy, army and stores, as /fleet shows them."""

from collections.abc import Iterator

from presentation.campaign.dispatches.armies import army
from presentation.campaign.layout import bold, captioned, dotted, paragraphs, section, sentence, small, title, when
from presentation.campaign.names import adjective, flagged, number, numbered, pieces, place, points
from presentation.campaign.ships import damage, particulars
from presentation.text import Markup, Text, join
from rules.campaign.nations import Nation
from rules.campaign.ships import Decay, Ship, Stores, wear_warnings
from rules.campaign.views import NationView


def fleet(t: Text, view: NationView) -> Markup:
    nation = view.nation
    heading = title(t, t("fleet-view-title", nation=flagged(t, nation.name), turn=view.turn))
    if not view.turn and not nation.navy.ships:
        return join([heading, t("fleet-view-unbought")])
    summary = [
        t("word-ships", count=len(nation.navy.ships)),
        t("word-treasury", points=points(t, nation.treasury)),
        t("word-capacity", capacity=nation.capacity),
        t("word-bases", count=nation.bases),
    ]
    at_risk = {worn.ship.id: worn.decay for worn in wear_warnings(nation.navy, view.settings.wear, nation.locked_in)}
    stations = [
        join([bold(t, station), *(_ship(t, nation, ship, at_risk.get(ship.id)) for ship in ships)])
        for station, ships in _stations(t, nation).items()
    ]
    troops = (captioned(sentence(place(t, name)), army(t, men)) for name, men in nation.troops.items())
    return paragraphs(
        [
            join([heading, dotted(summary), *_threats(t, view)]),
            *stations,
            section(t, t("report-troops"), troops),
            section(t, t("fleet-view-stores"), _stores(t, nation.navy.stores)),
            when(stations, small(t, t("fleet-view-key"))),
        ]
    )


def _threats(t: Text, view: NationView) -> Iterator[Markup]:
    if blockader := view.blockades.get(view.nation.name):
        yield t("fleet-view-blockaded", enemy=adjective(t, blockader))
    for besieger in view.besiegers:
        yield t("fleet-view-besieged", enemy=adjective(t, besieger))


def _stations(t: Text, nation: Nation) -> dict[Markup, list[Ship]]:
    """Only a blockade binds a ship to a place: any other goes wherever this turn's orders send it."""
    blockade = t("fleet-view-blockading", base=adjective(t, nation.blockade.base)) if nation.blockade else Markup()
    locked, free, stocks = t("fleet-view-locked-in"), t("fleet-view-free"), t("fleet-view-building")
    stations: dict[Markup, list[Ship]] = {blockade: [], locked: [], free: [], stocks: []}
    for ship in nation.navy.ships.values():
        bound = blockade if ship.id in nation.on_blockade else locked if ship.id in nation.locked_in else None
        stations[bound or (stocks if ship.building else free)].append(ship)
    return {station: ships for station, ships in stations.items() if ships}


def _ship(t: Text, nation: Nation, ship: Ship, decay: Decay | None) -> Markup:
    if ship.building:
        ready = t("fleet-view-ready-in", turns=ship.building)
        return dotted([Markup(f"🔨 {numbered(t, ship)}"), t.name(ship.design.code), ready])
    light = "🟢" if ship.can_attack else "🟡" if ship.can_defend else "🔴"
    aboard = nation.aboard[ship.id].men if ship.id in nation.aboard else 0
    news = [
        Markup(f"{light} {bold(t, numbered(t, ship))}"),
        t(f"unfit-{ship.unfit_to_defend}") if ship.unfit_to_defend else Markup(),
        damage(t, ship),
        when(aboard, t("sea-troops-aboard", count=aboard)),
        t(f"fleet-view-at-risk-{decay}") if decay else Markup(),
    ]
    worn = ship.speed_lost + ship.turning_lost
    details = [
        particulars(t, ship),
        when(worn, t("fleet-view-worn", points=worn)),
        when(ship.coppered, t("fleet-view-coppered")),
        t("fleet-view-berths", count=max(0, ship.free_berths - aboard)),
        when(ship.prize, t("fleet-view-prize")),
    ]
    return join([dotted(news), small(t, dotted(details))])


def _stores(t: Text, stores: Stores) -> Iterator[Markup]:
    if stores.men:
        yield t("fleet-view-pool", count=stores.men, value=number(t, stores.experience, 2))
    yield join((pieces(t, lot.count, lot.calibre, lot.piece) for lot in stores.guns), ", ")
    ordered = join((pieces(t, lot.count, lot.calibre, lot.piece) for lot in stores.on_order), ", ")
    yield captioned(t("fleet-view-on-order"), ordered)
