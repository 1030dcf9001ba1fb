"""When the fog lifts: what really happened each turn, beside what the gazette printed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from presentation.campaign.dispatches import armies, deals, edits
from presentation.campaign.dockyard import jobs
from presentation.campaign.gazette import gazette
from presentation.campaign.layout import captioned, dotted, paragraphs, section, sentence, when
from presentation.campaign.names import adjective, country, flagged, fleet_name, labels, points, where
from presentation.campaign.notices import notice
from presentation.messages import TextFile
from presentation.text import Markup, Text, join
from rules.campaign.battle import Fate
from rules.campaign.encounters import Action
from rules.campaign.events import CampaignEvent
from rules.campaign.nations import Loss, ShipName
from rules.campaign.news import ashore, bulletin, home, record, sea
from rules.campaign.orders import ROLES
from rules.campaign.ships import Decay

E = TypeVar("E", bound=CampaignEvent)

_RULE = "═" * 32


def chronicle(t: Text, events: Iterable[CampaignEvent]) -> TextFile:
    t = t.plain
    turns: dict[int, list[CampaignEvent]] = {}
    for event in events:
        turns.setdefault(event.turn, []).append(event)
    everything = [event for turn in turns.values() for event in turn]
    opening = [
        t("chronicle-title"),
        *(notice(t, event) for event in _of(everything, bulletin.CampaignStarted)),
        *(_strength(t, event) for event in _of(turns.get(0, ()), record.StrengthRecorded)),
    ]
    ending = [_banner(notice(t, event)) for event in _of(everything, bulletin.CampaignEnded)]
    text = paragraphs([*opening, *(_turn(t, turn, told) for turn, told in turns.items() if turn), *ending])
    return TextFile(filename=f"{t('chronicle-file')}.txt", content=f"{text}\n")


def truth(t: Text, events: Sequence[CampaignEvent]) -> Markup:
    """One turn, with nothing hidden."""
    return paragraphs(
        [
            *(_encounter(t, event) for event in _of(events, record.EncounterRecorded)),
            *(_land_battle(t, event) for event in _of(events, record.LandBattleRecorded)),
            section(t, t("chronicle-fortunes"), _fortunes(t, events)),
            section(t, t("report-spies"), (_spying(t, event) for event in _of(events, record.SpyingRecorded))),
            section(t, t("report-edits"), (_edit(t, event) for event in _of(events, home.Edited))),
            *(_orders(t, event, events) for event in _of(events, record.OrdersRecorded)),
            *(_strength(t, event) for event in _of(events, record.StrengthRecorded)),
        ]
    )


def _of(events: Iterable[CampaignEvent], kind: type[E]) -> list[E]:
    return [event for event in events if type(event) is kind]


def _banner(words: Markup) -> Markup:
    return Markup(f"{_RULE}\n{words}")


def _turn(t: Text, turn: int, events: Sequence[CampaignEvent]) -> Markup:
    changes = [notice(t, event) for event in _of(events, bulletin.SettingsChanged)]
    published = paragraphs([*changes, *(gazette(t, event) for event in _of(events, bulletin.Bulletin))])
    halves = ((t("chronicle-published"), published), (t("chronicle-truth"), truth(t, events)))
    body = paragraphs(paragraphs([heading, words]) for heading, words in halves if words)
    return when(body, paragraphs([_banner(t("chronicle-turn", turn=turn)), body]))


def _encounter(t: Text, event: record.EncounterRecorded) -> Markup:
    kind = "skirmish" if event.action is Action.BATTLE and event.skirmish else event.action
    heading = t(f"chronicle-{kind}", where=where(t, event.base))
    lines = [t("sheet-winner", nation=flagged(t, event.winner))] if event.winner else []
    for name, ships in event.ships.items():
        fleet = t("sea-fleet", fleet=flagged(t, name), count=len(ships))
        losses = event.losses.get(name, ())
        lost = (captioned(t(f"chronicle-lost-{fate}"), labels(t, ships)) for fate, ships in _by_fate(losses).items())
        lines.append(join([captioned(fleet, labels(t, ships)) or fleet, *lost], ". "))
    return section(t, heading, lines)


def _by_fate(losses: Sequence[Loss]) -> dict[Fate, list[ShipName]]:
    return {fate: ships for fate in Fate if (ships := [loss.ship for loss in losses if loss.fate is fate])}


def _land_battle(t: Text, event: record.LandBattleRecorded) -> Markup:
    battle, base, invader = event.battle, adjective(t, event.base), adjective(t, event.invader)
    sides = {
        event.invader: (battle.invader_killed, battle.invader_captured),
        event.base: (battle.garrison_killed, battle.garrison_captured),
    }
    lines = [
        t(f"land-outcome-{battle.outcome}", base=base, invader=invader),
        *armies.assaults(t, battle.assaults, base, invader),
        *(t("chronicle-losses", nation=country(t, name), losses=armies.losses(t, *men)) for name, men in sides.items()),
    ]
    return section(t, t("land-battle", ground=battle.ground, base=base, invading=True), lines)


def _fortunes(t: Text, events: Sequence[CampaignEvent]) -> Iterator[Markup]:
    """What the gazette left vague, or never heard of."""
    for event in events:
        match event:
            case sea.AttackTurnedAway():
                line = t(f"chronicle-{event.why}", base=adjective(t, event.target))
            case sea.ScoutChased() if event.end != "escaped":
                line = t("chronicle-scout-lost", ship=labels(t, [event.scout]), end=event.end)
            case ashore.BaseLost():
                fall = [t("chronicle-base-lost", nation=country(t, event.to)), t("land-fell", how=event.how)]
                line = join([*fall, captioned(t("chronicle-taken-in-port"), labels(t, event.ships))], " ")
            case ashore.WagesPaid() if event.pay.lost:
                line = t("chronicle-troops-lost", count=event.pay.lost, fate=event.pay.fate)
            case home.DealClosed() if event.nation == event.deal.by:
                line = join(deals.deal_closed(t, event).lines)
            case home.ShipsWore():
                rotten = (worn.ship for worn in event.worn if worn.decay is Decay.DESTROYED)
                line = captioned(t("chronicle-rotted"), labels(t, rotten))
            case _:
                continue
        yield captioned(flagged(t, event.nation), line)


def _spying(t: Text, event: record.SpyingRecorded) -> Markup:
    spied = t("chronicle-spied", target=country(t, event.target), funds=points(t, event.funds), caught=event.caught)
    return captioned(flagged(t, event.sender), spied)


def _edit(t: Text, event: home.Edited) -> Markup:
    return captioned(flagged(t, event.nation), join(edits.edited(t, event).lines))


def _orders(t: Text, event: record.OrdersRecorded, events: Sequence[CampaignEvent]) -> Markup:
    orders = event.orders
    lines = [when(not event.sent, t("chronicle-no-orders"))]
    for role in ROLES:
        name, ships = sentence(fleet_name(t, role)), getattr(event, role)
        if role == "attack" and orders.target:
            name = t("sea-bound-for", fleet=name, base=adjective(t, orders.target))
        lines.append(captioned(t("sea-fleet", fleet=name, count=len(ships)), labels(t, ships)))
    begun = (works for works in _of(events, home.WorksBegun) if works.nation == event.nation)
    lines += [
        *jobs(t, [job for works in begun for job in works.jobs]),
        when(orders.recruit, t("chronicle-recruits", count=orders.recruit)),
        when(orders.counterspy, t("chronicle-counterspy", funds=points(t, orders.counterspy))),
    ]
    heading = t("chronicle-orders", nation=country(t, event.nation))
    return section(t, heading, lines) or section(t, heading, [t("chronicle-idle")])


def _strength(t: Text, event: record.StrengthRecorded) -> Markup:
    lines = []
    for name, navy in sorted(event.navies.items(), key=lambda item: (-item[1].ships, item[0])):
        figures = [
            t("word-ships", count=navy.ships),
            t("chronicle-firepower", firepower=navy.firepower),
            t("word-sailors", count=navy.sailors),
            when(navy.soldiers, t("word-soldiers", count=navy.soldiers)),
            t("word-price", points=points(t, navy.treasury)),
            t("chronicle-capacity", capacity=navy.capacity),
            t("word-bases", count=navy.bases),
        ]
        lines.append(captioned(flagged(t, name), dotted(figures)))
    return section(t, t("chronicle-strength", turn=event.turn), lines)
