"""What spies found out, and who was caught."""

from collections import Counter
from collections.abc import Iterable, Iterator

from presentation.campaign.layout import Passage, bold, captioned, dotted, sentence
from presentation.campaign.names import country, flagged, fleet_name, labels, points
from presentation.text import Markup, Text, join
from rules.campaign.nations import ShipName
from rules.campaign.news import home
from rules.campaign.orders import ROLES


def spies_reported(t: Text, event: home.SpiesReported) -> Passage:
    standing = [
        t("word-ships", count=len(event.ships)),
        t("word-treasury", points=points(t, event.treasury)),
        t("word-capacity", capacity=event.capacity),
        t("word-bases", count=event.bases),
    ]
    return Passage(t("spy-heading", nation=flagged(t, event.target)), [dotted(standing), *_navy(t, event)])


def _navy(t: Text, event: home.SpiesReported) -> Iterator[Markup]:
    """Each ship once: with the fleet in which it sailed, beside those that fared as it did."""
    listed = {ShipName(name=ship.name, guns=ship.guns): ship.status for ship in event.ships}
    fates, damaged = {loss.ship: loss.fate.value for loss in event.lost}, set(event.damaged)

    def state(ship: ShipName) -> tuple[str, ...]:
        if ship in fates:
            return (fates[ship],)
        status = listed.get(ship, "afloat")
        return (*["damaged"] * (ship in damaged), *[status] * (status != "afloat"))

    def by_state(ships: Iterable[ShipName]) -> Markup:
        alike: dict[tuple[str, ...], list[ShipName]] = {}
        for ship in ships:
            alike.setdefault(state(ship), []).append(ship)
        return join((_alike(t, states, alike[states]) for states in sorted(alike)), ". ")

    others = Counter(listed.keys()) + Counter(fates.keys()) - Counter(event.prizes)
    for role in ROLES:
        name, ships = sentence(fleet_name(t, role)), getattr(event, role)
        others -= Counter(ships)
        if ships:
            yield join([bold(t, t("sea-fleet", fleet=name, count=len(ships))), by_state(ships)], ". ")
        elif role != "relief":
            yield t("spy-no-fleet", fleet=name)
    if others:
        yield join([bold(t, t("spy-in-no-fleet")), by_state(others)], ". ")
    yield captioned(bold(t, t("spy-prizes")), labels(t, event.prizes))


def _alike(t: Text, states: tuple[str, ...], ships: list[ShipName]) -> Markup:
    caption = t.listed([t(f"spy-{state}", count=len(ships)) for state in states])
    return join([sentence(caption), labels(t, ships)], ": ")


def spies_lost(t: Text, event: home.SpiesLost) -> Passage:
    return Passage(t("report-spies"), [t("spy-ours-caught", nation=country(t, event.target))])


def spies_caught(t: Text, event: home.SpiesCaught) -> Passage:
    senders = [country(t, sender) for sender in event.senders]
    return Passage(t("report-spies"), [t("spy-theirs-caught", nations=senders) if senders else t("spy-none-caught")])
