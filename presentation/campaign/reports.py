"""A nation's private report: its dispatches, gathered under their headings."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from presentation.campaign.dispatches import armies, battles, deals, edits, fleets, sightings, spies
from presentation.campaign.dispatches import home as metropolis
from presentation.campaign.layout import Passage, paragraphs, section, title
from presentation.campaign.names import flagged
from presentation.text import Markup, Text, join
from rules.campaign.events import Dispatch
from rules.campaign.news import ashore, home, sea

STAND_ALONE = (sea.CouncilCalled, sea.BattleOrdered, sea.ReportEntered)
"""These ask for an answer, so each is a message of its own, with buttons."""

_CHAPTERS: tuple[dict[type[Dispatch], Callable[[Text, Any], Passage]], ...] = (
    {
        home.FleetBought: metropolis.fleet_bought,
        home.Edited: edits.edited,
        home.DealClosed: deals.deal_closed,
        home.DefaultOrdersUsed: metropolis.default_orders_used,
        home.OrderDropped: metropolis.order_dropped,
    },
    {
        sea.FleetSailed: fleets.fleet_sailed,
        sea.AttackTurnedAway: fleets.attack_turned_away,
        sea.RaceRun: fleets.race_run,
    },
    {
        sea.ScoutReported: sightings.scout_reported,
        sea.ScoutChased: sightings.scout_chased,
        sea.EnemyScoutChased: sightings.enemy_scout_chased,
        sea.ScoutsWentHome: sightings.scouts_went_home,
    },
    {
        sea.StormSuffered: fleets.storm_suffered,
        sea.BattleFought: battles.battle_fought,
        sea.PortFleetRan: fleets.port_fleet_ran,
    },
    {
        sea.ReportAnswered: battles.report_answered,
        sea.AttackerWithdrew: fleets.attacker_withdrew,
        sea.FleetTurnedBack: fleets.fleet_turned_back,
    },
    {sea.PrizeTaken: fleets.prize_taken},
    {
        sea.BlockadeHeld: fleets.blockade_held,
        sea.BlockadeEnded: fleets.blockade_ended,
        sea.CrewsChanged: fleets.crews_changed,
    },
    {
        ashore.TroopsLanded: armies.troops_landed,
        ashore.EnemyLanded: armies.enemy_landed,
        ashore.TroopsReembarked: armies.troops_reembarked,
        ashore.ArmySurrendered: armies.army_surrendered,
        ashore.AttackTooWeak: armies.attack_too_weak,
        ashore.TooFewToOccupy: armies.too_few_to_occupy,
        ashore.ArmyHarried: armies.army_harried,
        ashore.LandBattleFought: armies.land_battle_fought,
        ashore.BaseLost: armies.base_lost,
        ashore.BaseConquered: armies.base_conquered,
    },
    {
        ashore.ArmyCameHome: armies.army_came_home,
        ashore.TroopsEnlisted: armies.troops_enlisted,
        ashore.SailorsConverted: armies.sailors_converted,
        ashore.TroopsDisbanded: armies.troops_disbanded,
        ashore.WagesPaid: armies.wages_paid,
        ashore.TroopsRecruited: armies.troops_recruited,
    },
    {home.WorksBegun: metropolis.works_begun, home.WorksFinished: metropolis.works_finished},
    {home.ShipsWore: metropolis.ships_wore},
    {home.SpiesLost: spies.spies_lost, home.SpiesCaught: spies.spies_caught},
    {home.SpiesReported: spies.spies_reported},
    {home.AccountsClosed: metropolis.accounts_closed},
)
"""In the order in which a report tells them. Within a chapter, things are told as they happened."""

_WORDINGS = {kind: (index, word) for index, chapter in enumerate(_CHAPTERS) for kind, word in chapter.items()}


def report(t: Text, dispatches: Sequence[Dispatch]) -> Markup:
    """Any batch of one nation's dispatches; empty if none has anything to say."""
    told = [dispatch for dispatch in dispatches if not isinstance(dispatch, STAND_ALONE)]
    if len({dispatch.nation for dispatch in told}) > 1:
        raise ValueError("a report is for one nation")
    sections: dict[Markup, list[Markup]] = {}
    for dispatch in sorted(still_news(told), key=lambda dispatch: _WORDINGS[type(dispatch)][0]):
        passage = _WORDINGS[type(dispatch)][1](t, dispatch)
        sections.setdefault(passage.heading, []).extend(passage.lines)
    body = paragraphs(section(t, *each) for each in sections.items())
    return join([_title(t, told), body]) if body else body


def still_news(told: Sequence[Dispatch]) -> Iterator[Dispatch]:
    """The blockade of a base that has fallen is no news beside its fall."""
    fallen = {dispatch.nation for dispatch in told if isinstance(dispatch, ashore.BaseLost)}
    fallen |= {dispatch.base for dispatch in told if isinstance(dispatch, ashore.BaseConquered)}
    for dispatch in told:
        match dispatch:
            case sea.BlockadeHeld() | sea.BlockadeEnded(why="conquest") if dispatch.base in fallen:
                pass
            case sea.CrewsChanged(gained=False) if dispatch.nation in fallen:
                pass
            case _:
                yield dispatch


def _title(t: Text, told: Sequence[Dispatch]) -> Markup:
    closing = next((dispatch for dispatch in told if isinstance(dispatch, home.AccountsClosed)), None)
    about = closing or told[0]
    return heading(t, about.nation, about.turn, closed=bool(closing))


def heading(t: Text, nation: str, turn: int, *, closed: bool = False) -> Markup:
    return title(t, t("report-title" if closed else "report-interim", nation=flagged(t, nation), turn=turn))
