"""One signal: every division moves, then fires, then boards, and beaten ships strike."""

from collections.abc import Iterator, Mapping
from itertools import accumulate, cycle
from math import ceil
from random import Random

from rules.campaign.battle.combatant import DAMAGE, Combatant
from rules.campaign.battle.deployment import DEFAULT_GAP, Line
from rules.campaign.battle.report import Fate
from rules.campaign.battle.signals import ALONGSIDE, RAKING_RANGE, STEP, Fire, Helm, Order, advance, fire_share, rakes
from rules.campaign.battle.state import Engagement, Position, Station
from rules.campaign.ships.ship import MASTS

COMING_UP = 1300
"""Metres of a line, counted from its head, that come into action at each signal."""
SUPPORT = 200
"""A division further than this behind its side's foremost is not fired on: the foremost takes it all."""
CONCENTRATION = 2
"""Concentrated fire passes to the next ship once this many pounds are aimed at each point of hull."""
WIND_FIRE = 1.06
SURPRISED_FIRE = 0.5
"""At the first signal."""
FORTUNE = 0.2
"""How far a side's shooting may be above or below par at a signal."""
OPEN_LINE = (0.8, 1.25)
"""Breaking a line hurts a ship by its gap, against the usual one, within these bounds."""
OVERTAKEN = {0: 1.0, 1: 0.5, 2: 0.1, 3: 0.0}
"""The chance that a ship which leaves the battle from raking range is taken, by the masts that it has standing."""
LEEWARD_ESCAPE = 0.5


def arrivals(line: Line) -> list[int]:
    """The signal at which each ship comes into action. Scouts that escaped a chase miss the first."""
    return [max(1, ceil(astern / COMING_UP)) for astern in accumulate(line.gaps)] + [2] * len(line.detached)


def advances(engagement: Engagement, number: int) -> dict[Helm, int]:
    """The metres towards the enemy that each helm order would take a division."""
    division, now = engagement.divisions[number], engagement.now.ships
    own = [place for place in division.ships if now[place].fate is Fate.KEPT]
    edge = division.speed - min(engagement.divisions[enemy].speed for enemy in engagement.in_action(1 - division.side))
    masts = sum(now[place].masts for place in own) / (MASTS * len(own))
    return {
        helm: advance(helm, windward=engagement.has_wind(division.side), speed_edge=edge, masts=masts) for helm in Helm
    }


def carry_out(engagement: Engagement, orders: Mapping[int, Order], luck: Random) -> Position:
    """`orders` has one for each division in action."""
    stations = _manoeuvre(engagement, orders)
    ships = combatants(engagement)
    sides = [
        [
            ships[place]
            for place, arrival in zip(engagement.places(side), arrivals(engagement.line(side)), strict=True)
            if ships[place].fate is Fate.KEPT and ships[place].division in orders and arrival <= engagement.signal
        ]
        for side in (0, 1)
    ]
    # Both sides aim before either is hit.
    shots, boardings = [], []
    for side in (0, 1):
        form = _form(engagement, side, luck)
        for firer, target in _pair_off(sides[side], sides[1 - side], stations):
            ours, theirs = stations[firer.division], stations[target.division]
            shots.append((firer, target, _shot(firer, target, ours, theirs, form, luck)))
            if rakes(ours.helm, theirs.helm, ours.range_to(theirs)):
                stations[firer.division] = ours._replace(raked_enemy=True)
            if _grapples(ours, theirs):
                boardings.append((firer, target))
    for firer, target, (hull, rigging) in shots:
        target.take(hull, rigging, firer, luck)
    luck.shuffle(boardings)
    for firer, target in boardings:
        if firer.fate is target.fate is Fate.KEPT:
            firer.board(target, luck)
    for side in (0, 1):
        enemy = [stations[ship.division] for ship in sides[1 - side]]
        for ship in sides[side]:
            station = stations[ship.division]
            if enemy and station.range_to(min(enemy)) <= RAKING_RANGE:
                ship.waver(luck)
                if station.helm is Helm.WITHDRAW and any(other.helm is not Helm.WITHDRAW for other in enemy):
                    pursue(ship, luck, leeward=engagement.has_wind(1 - side))
    return Position(tuple(ship.condition for ship in ships), tuple(stations))


def pursue(ship: Combatant, luck: Random, *, leeward: bool) -> None:
    chance = OVERTAKEN[ship.masts] * (LEEWARD_ESCAPE if leeward and ship.masts else 1)
    if luck.random() < chance:
        ship.lose(Fate.CAPTURED)


def combatants(engagement: Engagement) -> list[Combatant]:
    division = {place: number for number, one in enumerate(engagement.divisions) for place in one.ships}
    gaps = [gap for line in engagement.battle.lines for gap in (*line.gaps, *(0 for _ in line.detached))]
    return [
        Combatant(ship, now, division[place], gaps[place] or DEFAULT_GAP)
        for place, (ship, now) in enumerate(zip(engagement.ships, engagement.now.ships, strict=True))
    ]


def _manoeuvre(engagement: Engagement, orders: Mapping[int, Order]) -> list[Station]:
    before = engagement.now.stations
    offings = {number: before[number].offing - advances(engagement, number)[orders[number].helm] for number in orders}
    sides = [engagement.in_action(side) for side in (0, 1)]
    fronts = [min(offings[number] for number in side) for side in sides]
    if (overshoot := ALONGSIDE - sum(fronts)) > 0:
        # The lines meet on the way, so each gives back its share of the ground that it made.
        made = [max(0, min(before[n].offing for n in side) - front) for side, front in zip(sides, fronts, strict=True)]
        fronts[0] += STEP * round(overshoot * made[0] / sum(made) / STEP)
        fronts[1] = ALONGSIDE - fronts[0]
    return [
        Station(max(offings[number], fronts[division.side]), *orders[number])
        if number in orders
        else before[number]._replace(raked_enemy=False)
        for number, division in enumerate(engagement.divisions)
    ]


def _form(engagement: Engagement, side: int, luck: Random) -> float:
    unready = engagement.signal == 1 and engagement.line(side).surprised
    wind = WIND_FIRE if engagement.has_wind(side) else 1
    return luck.uniform(1 - FORTUNE, 1 + FORTUNE) * wind * (SURPRISED_FIRE if unready else 1)


def _pair_off(
    firers: list[Combatant], enemy: list[Combatant], stations: list[Station]
) -> Iterator[tuple[Combatant, Combatant]]:
    """Each ship takes its opposite number, and the longer line doubles on the shorter."""
    if not enemy:
        return
    front = min(stations[ship.division].offing for ship in enemy)
    targets = [ship for ship in enemy if stations[ship.division].offing <= front + SUPPORT]
    weakest = cycle(sorted(targets, key=lambda ship: ship.soundness))
    marked, aimed = next(weakest), 0
    for place, firer in enumerate(firers):
        if stations[firer.division].fire is Fire.CONCENTRATE:
            yield firer, marked
            aimed += firer.ship.firepower
            if aimed >= CONCENTRATION * marked.hull:
                marked, aimed = next(weakest), 0
        else:
            yield firer, targets[place % len(targets)]


def _shot(
    firer: Combatant, target: Combatant, ours: Station, theirs: Station, form: float, luck: Random
) -> tuple[float, float]:
    """Points of hull and of rigging."""
    distance = ours.range_to(theirs)
    share = fire_share(ours.helm, theirs.helm, distance) * form
    if ours.helm is Helm.BREAK and rakes(ours.helm, theirs.helm, distance):
        share *= min(OPEN_LINE[1], max(OPEN_LINE[0], (target.gap / DEFAULT_GAP) ** 0.5))
    (low, high), (hull, rigging) = firer.broadside(distance), DAMAGE[ours.fire]
    return low * hull * share * luck.uniform(0.25, 1.75), high * rigging * share * luck.uniform(0.2, 1.8)


def _grapples(ours: Station, theirs: Station) -> bool:
    leaving = {ours.helm, theirs.helm} & {Helm.AWAY, Helm.WITHDRAW}
    return ours.fire is Fire.BOARD and ours.range_to(theirs) <= ALONGSIDE and not leaving
