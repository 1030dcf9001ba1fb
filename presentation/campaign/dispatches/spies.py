"""What spies found out, and who was caught."""

from collections.abc import Sequence

from presentation.campaign.layout import Passage, captioned, dotted, sentence, when
from presentation.campaign.names import country, flagged, fleet_name, labels, points
from presentation.text import Markup, Text
from rules.campaign.battle import Fate
from rules.campaign.nations import ShipName
from rules.campaign.news import home
from rules.campaign.orders import Role


def spies_reported(t: Text, event: home.SpiesReported) -> Passage:
    treasury = t("word-treasury", points=points(t, event.treasury))
    lines = [
        dotted([treasury, t("word-capacity", capacity=event.capacity), t("word-bases", count=event.bases)]),
        _fleet(t, "attack", event.attack),
        when(event.relief, _fleet(t, "relief", event.relief)),
        _fleet(t, "defence", event.defence),
    ]
    for fate in Fate:
        if lost := [loss.ship for loss in event.lost if loss.fate is fate]:
            lines.append(captioned(t(f"spy-lost-{fate}"), labels(t, lost)))
    lines += [
        captioned(t("spy-prizes"), labels(t, event.prizes)),
        captioned(t("spy-damaged"), labels(t, event.damaged)),
        t("spy-navy", count=len(event.ships)) if event.ships else t("spy-no-navy"),
        *(_listed(t, event.ships, status) for status in ("afloat", "repairing", "building")),
    ]
    return Passage(t("spy-heading", nation=flagged(t, event.target)), lines)


def _fleet(t: Text, role: Role, ships: tuple[ShipName, ...]) -> Markup:
    name = sentence(fleet_name(t, role))
    if not ships:
        return t("spy-no-fleet", fleet=name)
    return captioned(t("sea-fleet", fleet=name, count=len(ships)), labels(t, ships))


def _listed(t: Text, navy: Sequence[home.ListedShip], status: str) -> Markup:
    ships = [ShipName(name=ship.name, guns=ship.guns) for ship in navy if ship.status == status]
    return captioned(t(f"spy-{status}"), labels(t, ships))


def spies_lost(t: Text, event: home.SpiesLost) -> Passage:
    return Passage(t("report-spies"), [t("spy-ours-caught", nation=country(t, event.target))])


def spies_caught(t: Text, event: home.SpiesCaught) -> Passage:
    senders = [country(t, sender) for sender in event.senders]
    return Passage(t("report-spies"), [t("spy-theirs-caught", nations=senders) if senders else t("spy-none-caught")])
