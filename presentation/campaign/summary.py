"""A nation's dispatches in a few lines, gravest first. Whatever is left out here is in its report."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from presentation.campaign import reports
from presentation.campaign.dispatches import armies, battles, deals, edits, fleets, sightings, spies
from presentation.campaign.dispatches import home as metropolis
from presentation.campaign.layout import Passage, bold, captioned, dotted, small, when
from presentation.campaign.names import country, labels, place, where
from presentation.text import Markup, Text, join
from rules.campaign.battle import Fate
from rules.campaign.events import Dispatch
from rules.campaign.land import Situation
from rules.campaign.nations import ShipName
from rules.campaign.news import ashore, home, sea
from rules.campaign.ships import Decay, Ship

_MOST_NAMED = 3

Wording = Callable[[Text, Any], Markup]


def summary(t: Text, dispatches: Sequence[Dispatch], room: int) -> Markup:
    """As many lines as `room` characters hold, and a count of the rest. Empty if all is routine."""
    told = sorted(_worth_a_line(dispatches), key=lambda d: _RANKS[type(d)])
    lines = [line for line in dict.fromkeys(_LINES[type(one)](t, one) for one in told) if line]
    shown = lines[:1]
    for line in lines[1:]:
        if sum(map(len, shown)) + len(line) > room:
            break
        shown.append(line)
    more = len(lines) - len(shown)
    return join([*shown, when(more, small(t, t("summary-more", count=more)))])


def _worth_a_line(dispatches: Sequence[Dispatch]) -> Iterator[Dispatch]:
    """A landing is no news beside the battle or the conquest that followed it."""
    stormed = {one.base for one in dispatches if isinstance(one, ashore.LandBattleFought | ashore.BaseConquered)}
    stormed |= {one.nation for one in dispatches if isinstance(one, ashore.BaseLost)}
    for dispatch in reports.still_news(dispatches):
        match dispatch:
            case ashore.TroopsLanded(place=base) | ashore.EnemyLanded(nation=base) if base in stormed:
                pass
            case _ if type(dispatch) in _LINES:
                yield dispatch


def accounts(t: Text, event: home.AccountsClosed) -> Markup:
    return dotted(
        [
            metropolis.ledger_heading(t, event),
            when(event.capacity < 100, t("word-capacity", capacity=event.capacity)),
            when(event.bases > 1, t("word-bases", count=event.bases)),
        ]
    )


def _few(t: Text, ships: Sequence[Ship | ShipName]) -> Markup:
    return labels(t, ships) if len(ships) <= _MOST_NAMED else t("word-ships", count=len(ships))


def _ships(t: Text, phrase: str, ships: Sequence[Ship | ShipName]) -> Markup:
    return t(f"summary-{phrase}", ships=_few(t, ships)) if ships else Markup()


def _story(t: Text, heading: Markup, *parts: Markup) -> Markup:
    return join([Markup(f"{bold(t, heading)}."), *parts], " ")


def _lead(sign: str, word: Callable[[Text, Any], Passage]) -> Wording:
    """For a dispatch whose first line in the report says it all."""
    return lambda t, event: join([Markup(sign), word(t, event).lines[0]], " ")


def _base_conquered(t: Text, event: ashore.BaseConquered) -> Markup:
    return _story(t, armies.base_conquered(t, event).heading)


def _base_lost(t: Text, event: ashore.BaseLost) -> Markup:
    garrison = t("summary-new-base", count=event.garrison)
    return _story(t, armies.base_lost(t, event).heading, _ships(t, "lost", event.ships), garrison)


def _battle(t: Text, event: sea.BattleFought) -> Markup:
    def theirs(*fates: Fate) -> list[ShipName]:
        return [seen.ship for seen in event.enemy_ships if seen.fate in fates]

    damaged = sum(outcome.fate is Fate.KEPT and outcome.damaged for outcome in event.ships)
    men = sum(outcome.men_lost for outcome in event.ships) + event.troops_lost
    lost = [outcome.after for outcome in event.ships if outcome.fate is not Fate.KEPT]
    cost = [*[_few(t, lost)] * bool(lost), *[t("word-men", count=men)] * bool(men)]
    heading = battles.heading(t, event)
    return _story(
        t,
        heading if event.base == event.enemy else t("summary-against", battle=heading, enemy=country(t, event.enemy)),
        _ships(t, "took", theirs(Fate.CAPTURED)),
        _ships(t, "sank", theirs(Fate.SUNK, Fate.EXPLODED)),
        t("summary-lost", ships=cost) if cost else Markup(),
        when(damaged, t("summary-damaged", count=damaged)),
    )


def _port_fleet_ran(t: Text, event: sea.PortFleetRan) -> Markup:
    ours = event.attacker == event.nation
    heading = t("sea-automatic", ours=ours, where=where(t, event.base, event.nation))
    return _story(t, heading, _ships(t, "took" if ours else "lost", event.captured))


def _land_battle(t: Text, event: ashore.LandBattleFought) -> Markup:
    told = armies.land_battle_fought(t, event)
    men = event.killed + event.captured
    return join([captioned(told.heading, told.lines[0]), when(men, t("sea-men-lost", count=men))], " ")


def _wages(t: Text, event: ashore.WagesPaid) -> Markup:
    pay, at = event.pay, place(t, event.place)
    if pay.lost:
        return t("summary-troops-gone", place=at, fate=pay.fate, count=pay.lost)
    if pay.paid < pay.due:
        return t("summary-unpaid", place=at, cut_off=event.situation is Situation.CUT_OFF, count=pay.deserted)
    return Markup()


def _wear(t: Text, event: home.ShipsWore) -> Markup:
    def lines() -> Iterator[Markup]:
        for kind, worn in (("worn", event.worn), ("at-risk", event.at_risk)):
            for decay in (Decay.DESTROYED, Decay.USELESS):
                if ships := [each.ship for each in worn if each.decay is decay]:
                    line = captioned(t(f"yard-{kind}-{decay}", count=len(ships)), _few(t, ships))
                    yield Markup(f"🐚 {line}." if kind == "worn" else f"{line}.")

    return join(lines())


def _storm(t: Text, event: sea.StormSuffered) -> Markup:
    return _ships(t, "storm", [damage.ship for damage in event.damage if damage.masts or damage.topgallants])


def _scout_chased(t: Text, event: sea.ScoutChased) -> Markup:
    return when(event.end != "escaped", _lead("🔭", sightings.scout_chased)(t, event))


def _enemy_scout_chased(t: Text, event: sea.EnemyScoutChased) -> Markup:
    return when(event.end == "captured", _lead("🔭", sightings.enemy_scout_chased)(t, event))


def _spies_caught(t: Text, event: home.SpiesCaught) -> Markup:
    return when(event.senders, _lead("🕵️", spies.spies_caught)(t, event))


_LINES: dict[type[Dispatch], Wording] = {
    ashore.BaseLost: _base_lost,
    ashore.BaseConquered: _base_conquered,
    sea.BattleFought: _battle,
    sea.PortFleetRan: _port_fleet_ran,
    home.ShipsWore: _wear,
    ashore.LandBattleFought: _land_battle,
    ashore.ArmySurrendered: _lead("⛺", armies.army_surrendered),
    ashore.EnemyLanded: _lead("⛺", armies.enemy_landed),
    sea.BlockadeHeld: _lead("⚓", fleets.blockade_held),
    home.OrderDropped: _lead("❌", metropolis.order_dropped),
    home.DefaultOrdersUsed: lambda t, _: t("summary-default-orders"),
    ashore.WagesPaid: _wages,
    sea.AttackTurnedAway: _lead("⛵", fleets.attack_turned_away),
    sea.AttackerWithdrew: _lead("⛵", fleets.attacker_withdrew),
    sea.ScoutChased: _scout_chased,
    sea.EnemyScoutChased: _enemy_scout_chased,
    sea.StormSuffered: _storm,
    home.DealClosed: _lead("🤝", deals.deal_closed),
    home.Edited: lambda t, event: edits.edited(t, event).heading,
    sea.ReportAnswered: _lead("🌊", battles.report_answered),
    ashore.AttackTooWeak: _lead("⛺", armies.attack_too_weak),
    ashore.TooFewToOccupy: _lead("⛺", armies.too_few_to_occupy),
    ashore.ArmyHarried: _lead("⛺", armies.army_harried),
    ashore.TroopsLanded: _lead("⛺", armies.troops_landed),
    sea.BlockadeEnded: _lead("⚓", fleets.blockade_ended),
    home.WorksFinished: lambda t, event: _ships(t, "launched", event.launched),
    home.SpiesCaught: _spies_caught,
    home.SpiesLost: _lead("🕵️", spies.spies_lost),
}
"""In the order in which they are told. Any other kind is routine."""

_RANKS = {kind: rank for rank, kind in enumerate(_LINES)}
