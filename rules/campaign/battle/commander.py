"""The computer as a commander. It goes by its own ships and by what the chart shows, never by the enemy's choices."""

from itertools import pairwise
from math import exp
from random import Random
from statistics import fmean

from rules.campaign.battle.action import advances
from rules.campaign.battle.combatant import boarding_chance
from rules.campaign.battle.deployment import Attitude
from rules.campaign.battle.options import fire_orders, helm_orders
from rules.campaign.battle.signals import (
    ADVANCE,
    ALONGSIDE,
    ANSWER,
    RAKES,
    RAKING_RANGE,
    SIGNALS,
    Fire,
    Helm,
    Order,
    fire_share,
    reach,
)
from rules.campaign.battle.state import Engagement

HABIT = 5
"""How many times likelier a way of choosing becomes each time that it foretells the enemy's helm."""
RESOLVE = 7
"""How strongly it prefers the best helm order. It mixes them, or it would be as easily read as it reads."""
EAGERNESS = 0.5
"""What shortening the range is worth, against a broadside, so that battles get fought."""
HOPELESS = 0.15
SHAKEN = 0.66
"""It withdraws when it is that far behind in strength, and has less than this left."""
FINISHING = 0.55
"""The soundness at which the enemy's weakest third is worth concentrating on."""
WORTH_BOARDING = 0.36
RIGGING_BEYOND = 650


def command(engagement: Engagement, side: int, luck: Random, *, may_withdraw: bool = True) -> dict[int, Order]:
    """Orders for all of a side's divisions. They keep together, since one that goes in alone takes all the fire."""
    own, distance = engagement.in_action(side), engagement.distance()
    assert distance
    moves, expected = advances(engagement, own[0]), _expected_helm(engagement, 1 - side)
    allowed = helm_orders(engagement, side)
    if may_withdraw and Helm.WITHDRAW in allowed and _beaten(engagement, side):
        helm = Helm.WITHDRAW
    elif engagement.line(side).attitude is Attitude.AWAY and distance > RAKING_RANGE:
        helm = Helm.AWAY
    elif engagement.signal == 1 and not engagement.line(1 - side).surprised:
        helm = Helm(engagement.line(side).attitude)
    else:
        helms = [helm for helm in allowed if helm in RAKES]
        worth = [_worth(helm, distance - moves[helm], expected) for helm in helms]
        (helm,) = luck.choices(helms, [exp(RESOLVE * value) for value in worth])
    likely = sum(chance * _range(distance - moves[helm], theirs) for theirs, chance in expected.items())
    return dict.fromkeys(own, Order(helm, _fire(engagement, side, helm, likely)))


def _beaten(engagement: Engagement, side: int) -> bool:
    ours, theirs = engagement.strength(side), engagement.strength(1 - side)
    behind = HOPELESS * (0.7 if engagement.signal == SIGNALS else 1)
    return ours < SHAKEN and theirs - ours > behind


def _expected_helm(engagement: Engagement, enemy: int) -> dict[Helm, float]:
    """It tries three readings of the enemy: it repeats itself, it answers our last, or it answers our answer."""
    theirs, ours = _helms(engagement, enemy), _helms(engagement, 1 - enemy)
    if engagement.signal == 1 and engagement.line(enemy).surprised:
        return {theirs[0]: 1}
    guesses = [(last, ANSWER[own], ANSWER[ANSWER[last]]) for last, own in zip(theirs, ours, strict=True)]
    trust = [0.5, 0.2, 0.2]
    for (guessed, _), (_, done) in pairwise(list(zip(guesses, theirs, strict=True))[1:]):
        trust = [was * (HABIT / 2 if guess is done else 2 / HABIT) for was, guess in zip(trust, guessed, strict=True)]
    weights = dict.fromkeys(RAKES, 0.25)
    for guess, weight in zip(guesses[-1], trust, strict=True):
        weights[guess] += weight
    return {helm: weight / sum(weights.values()) for helm, weight in weights.items()}


def _helms(engagement: Engagement, side: int) -> list[Helm]:
    """Those of the side's foremost division, from the deployment on."""
    foremost = min(engagement.in_action(side), key=lambda number: engagement.now.stations[number].offing)
    return [position.stations[foremost].helm for position in engagement.positions]


def _range(after_our_move: int, theirs: Helm) -> int:
    return max(ALONGSIDE, after_our_move - ADVANCE[theirs])


def _worth(helm: Helm, after_our_move: int, expected: dict[Helm, float]) -> float:
    total = 0.0
    for theirs, chance in expected.items():
        distance = _range(after_our_move, theirs)
        exchange = fire_share(helm, theirs, distance) - fire_share(theirs, helm, distance)
        total += chance * (exchange * reach(distance) ** 2 - EAGERNESS * max(0, distance - RAKING_RANGE) / 500)
    return total


def _fire(engagement: Engagement, side: int, helm: Helm, distance: float) -> Fire:
    if distance > RIGGING_BEYOND:
        return Fire.RIGGING
    ships, now = engagement.ships, engagement.now.ships
    ours, theirs = list(engagement.fighting(side)), list(engagement.fighting(1 - side))
    soundness = [round(now[place].hull / ships[place].design.hull, 1) for place in theirs]
    # The enemy's crews are not seen, so they are judged by their ships' size and damage.
    defenders = fmean(ships[place].design.crew for place in theirs) * (1 + fmean(soundness)) / 2
    odds = fmean(now[place].crew for place in ours) / max(1, defenders)
    grappling = helm is not Helm.AWAY and distance < 2 * ALONGSIDE and Fire.BOARD in fire_orders(engagement)
    if grappling and fmean(boarding_chance(odds, sound) for sound in soundness) > WORTH_BOARDING:
        return Fire.BOARD
    return Fire.CONCENTRATE if fmean(sorted(soundness)[: 1 + len(soundness) // 3]) <= FINISHING else Fire.HULL
