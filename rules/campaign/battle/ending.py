"""When a battle is over, who has won it and why, and its report."""

from math import log
from random import Random
from statistics import fmean

from rules.campaign.battle.action import arrivals, combatants, pursue
from rules.campaign.battle.combatant import GUN_LOSS, GUNNERY, MASKED_WITHIN
from rules.campaign.battle.report import BattleReport, Fate, ShipReport
from rules.campaign.battle.signals import LONG_GUN_RANGE, RAKING_RANGE, SIGNALS, Helm
from rules.campaign.battle.state import Account, Condition, Ending, Engagement, Reason, in_the_red
from rules.campaign.ships import Ship
from rules.campaign.ships.crews import level
from rules.campaign.ships.ship import MASTS

CLEAR_LEAD = 5
"""The lead in strength, in points of a hundred, that wins at nightfall."""
CRIPPLED = 0.25
"""The share of its original hull under which a ship that was hit is crippled."""
FOUNDERING = 0.2
"""The chance that a ship crippled in the battle goes down after it."""
MOST_MEDALS = 3
WORTH_TELLING = 0.04
MOST_REASONS = 2


def conclude(engagement: Engagement, luck: Random) -> Engagement:
    """With its report and account if the last signal ended it; otherwise as it is."""
    if not (ending := _ending(engagement)):
        return engagement
    winner = _winner(engagement)
    engagement = _aftermath(engagement, winner, luck)
    ships = tuple(
        _ship_report(engagement.line(side).nation, ship, engagement.now.ships[place])
        for side in (0, 1)
        for place, ship in zip(engagement.places(side), engagement.line(side).present, strict=True)
    )
    skirmish = not any(ship.in_the_red for ship in ships)
    winner = None if skirmish else winner
    nation = None if winner is None else engagement.line(winner).nation
    reasons = () if winner is None else _reasons(engagement, winner)
    account = Account(signals=engagement.signal - 1, ending=ending, reasons=reasons)
    return engagement.model_copy(
        update={"report": BattleReport(winner=nation, skirmish=skirmish, ships=ships), "account": account}
    )


def _ending(engagement: Engagement) -> Ending | None:
    if (distance := engagement.distance()) is None:
        gone = [place for side in (0, 1) if not engagement.in_action(side) for place in engagement.places(side)]
        survivors = any(engagement.now.ships[place].fate is Fate.KEPT for place in gone)
        return Ending.WITHDRAWAL if survivors else Ending.DESTRUCTION
    if distance >= LONG_GUN_RANGE:
        return Ending.OUT_OF_RANGE
    return Ending.NIGHTFALL if engagement.signal > SIGNALS else None


def _winner(engagement: Engagement) -> int | None:
    standing = [side for side in (0, 1) if engagement.in_action(side)]
    if len(standing) == 2:
        lead = round(100 * engagement.strength(0)) - round(100 * engagement.strength(1))
        if abs(lead) >= CLEAR_LEAD:
            return 0 if lead > 0 else 1
        # With little to choose between them, a fleet that kept away has left the day to one that did not.
        standing = [side for side in standing if not _kept_away(engagement, side)]
    return standing[0] if len(standing) == 1 else None


def _kept_away(engagement: Engagement, side: int) -> bool:
    """For most of the battle."""
    helms = [now.stations[number].helm for now in engagement.positions[1:] for number in engagement.in_action(side)]
    return helms.count(Helm.AWAY) > len(helms) / 2


def _aftermath(engagement: Engagement, winner: int | None, luck: Random) -> Engagement:
    """The loser's lame ships are overtaken, and crippled ones may founder, but never the winner's last."""
    ships, stations = combatants(engagement), engagement.now.stations
    if winner is not None:
        front = min(stations[number] for number in engagement.in_action(winner))
        for place in engagement.fighting(1 - winner):
            if stations[ships[place].division].range_to(front) <= RAKING_RANGE:
                pursue(ships[place], luck, leeward=engagement.has_wind(winner))
    spared = None if winner is None else max(engagement.fighting(winner), key=lambda place: ships[place].hull)
    for place, ship in enumerate(ships):
        if place != spared and _crippled(ship.ship, ship.condition) and luck.random() < FOUNDERING:
            ship.lose(Fate.SUNK)
    last = engagement.now._replace(ships=tuple(ship.condition for ship in ships))
    return engagement.model_copy(update={"positions": (*engagement.positions[:-1], last)})


def _crippled(ship: Ship, now: Condition) -> bool:
    return now.hull < ship.hull and now.hull < CRIPPLED * ship.design.hull


def _ship_report(nation: str, ship: Ship, now: Condition) -> ShipReport:
    afloat = now.fate in (Fate.KEPT, Fate.CAPTURED)
    return ShipReport(
        nation=nation,
        ship=ship.id,
        fate=now.fate,
        hull=now.hull if afloat else 0,
        crew=now.crew,
        red=in_the_red(ship, now),
        crippled=afloat and _crippled(ship, now),
        masts=MASTS - ship.masts_lost - now.masts,
        rigging=now.rigging_lost >= ship.design.mainmast / 4,
        guns_lost=int(ship.guns * GUN_LOSS * (ship.hull - now.hull) / ship.design.hull),
        medals=min(MOST_MEDALS, now.victories + (now.damage_dealt >= ship.design.hull / 2)),
    )


def _reasons(engagement: Engagement, winner: int) -> tuple[Reason, ...]:
    ours, theirs = _advantages(engagement, winner), _advantages(engagement, 1 - winner)
    edges = {reason: ours[reason] - theirs[reason] for reason in ours}
    telling = sorted((reason for reason in edges if edges[reason] >= WORTH_TELLING), key=lambda one: -edges[one])
    return tuple(telling[:MOST_REASONS]) or (Reason.GUNNERY,)


def _advantages(engagement: Engagement, side: int) -> dict[Reason, float]:
    """What each thing was roughly worth to a side, as a share of its fire over the whole battle."""
    line, enemy = engagement.line(side), engagement.line(1 - side)
    first, last = engagement.positions[0].ships, engagement.now.ships
    theirs = engagement.places(1 - side)
    own = [number for number, division in enumerate(engagement.divisions) if division.side == side]
    raking = sum(fmean(now.stations[number].raked_enemy for number in own) for now in engagement.positions)
    return {
        Reason.WEIGHT: log(max(1, sum(ship.firepower for ship in line.present) * sum(s.hull for s in line.present))),
        Reason.CREWS: fmean(GUNNERY[level(ship.experience)] for ship in line.present),
        Reason.RAKES: 0.15 * raking,
        Reason.BOARDING: 0.5 * fmean(last[place].boarded for place in theirs),
        Reason.MASTS: 0.05 * fmean(first[place].masts - last[place].masts for place in theirs),
        Reason.STRAGGLING: 0.15 * fmean(min(SIGNALS, arrival) for arrival in arrivals(enemy)),
        Reason.CROWDING: fmean(max(0, 1 - (gap or MASKED_WITHIN) / MASKED_WITHIN) for gap in (0, *enemy.gaps)),
        Reason.SURPRISE: 0.07 * enemy.surprised,
        Reason.WIND: 0.05 * engagement.has_wind(side),
        Reason.KEPT_AWAY: 0.2 * _kept_away(engagement, 1 - side),
    }
