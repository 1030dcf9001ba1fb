"""Whom the computer attacks, and with how many ships: the base that it may win, against the one that it may lose."""

from collections.abc import Sequence
from math import prod
from random import Random
from typing import NamedTuple

from rules.campaign.computer import odds, rivals
from rules.campaign.computer.odds import Force
from rules.campaign.computer.rivals import Rival
from rules.campaign.orders import GARRISON
from rules.campaign.ships import Ship
from rules.campaign.views import NationView

# Gains and losses are counted in bases.
BLOCKADE = 0.12
DEFEAT = 0.3
TURNED_AWAY = 0.08
SPITE = 1.6
"""A base taken from the leader counts for so much more."""
CAUTION = (0.5, 1.3)
"""What its own base counts for. It varies from turn to turn, so that rivals cannot count on it."""
UNINFORMED = 5
"""It risks little in the first turn, before any spy has reported or any garrison has been raised."""
DOUBT = 0.08
"""The most by which it misjudges a target."""
GARRISONS = ((0, 0.4), (600, 0.5), (2000, 0.1))
"""Spies learn nothing of troops, so it guesses these, on top of the campaign's starting garrison."""
STAYS_IN = 0.4
"""That an outnumbered rival keeps its ships in port."""
CROWDED = 0.3
"""That a smaller fleet gets to the base first, for one that is the whole navy."""
WORTH_SAILING = 0.03


class Attack(NamedTuple):
    target: str
    ships: int


def choose_attack(
    view: NationView, sailing: Sequence[Ship], home: Sequence[Ship], soldiers: int, luck: Random
) -> Attack | None:
    """The first so many of `sailing` go. Those of `home` that are not among them defend, unless it is blockaded."""
    seen, nation = rivals.all_seen(view), view.nation
    leader = rivals.leader(view)
    # A blockader keeps its place, and anyone else is left out at sea.
    targets = [rival for rival in seen if view.blockades.get(rival.name) in (None, nation.name)]
    doubts = {rival.name: luck.uniform(1 - DOUBT, 1 + DOUBT) * (SPITE if rival.name == leader else 1) for rival in seen}
    caution = 0 if nation.blockaded else luck.uniform(*CAUTION) * _stake(view, leader)
    best, most = None, WORTH_SAILING - caution * _danger(view, seen, force(home))
    for size in range(1, len(sailing) + 1):
        attack, away = force(sailing[:size], soldiers), {ship.id for ship in sailing[:size]}
        risk = caution * _danger(view, seen, force([ship for ship in home if ship.id not in away]))
        for rival in targets:
            first = 1 if nation.blockades(rival.name) else 1 - CROWDED * size / len(nation.navy.ships)
            gain = first * _prospects(view, attack, rival, doubts[rival.name]) - (1 - first) * TURNED_AWAY
            if gain - risk > most:
                best, most = Attack(rival.name, size), gain - risk
    return best


def force(ships: Sequence[Ship], soldiers: int = 0) -> Force:
    return Force(len(ships), soldiers + sum(ship.spare_crew * (1 + float(ship.experience) / 10) for ship in ships))


def _stake(view: NationView, leader: str | None) -> float:
    """A leader has more to lose, and in the last turn one with no base to spare has little."""
    if view.turn == 1 and not view.nation.intelligence:
        return UNINFORMED
    if leader == view.nation.name:
        return 1.5
    return 0.2 if view.turn == view.settings.turn_limit and not view.nation.reserve_bases else 1


def _prospects(view: NationView, attack: Force, rival: Rival, worth: float) -> float:
    def against(port: Force) -> float:
        if 2 * attack.ships <= port.ships:
            return -TURNED_AWAY
        stays, won = STAYS_IN * (0 < port.ships < attack.ships), odds.wins(attack.ships, port.ships)
        falls = sum(
            chance * stays * odds.falls_if_it_stays(attack, port, men + view.settings.garrison)
            + chance * (1 - stays) * odds.falls_if_it_fights(attack, port, men + view.settings.garrison)
            for men, chance in GARRISONS
        )
        conquest = 0 if view.turn <= view.settings.truce else worth * falls
        return conquest + stays * BLOCKADE + (1 - stays) * (won * BLOCKADE - (1 - won) * DEFEAT)

    return sum(chance * against(Force.of(ships)) for ships, chance in rival.defence)


def _danger(view: NationView, seen: Sequence[Rival], port: Force) -> float:
    """That some rival comes and takes its base, or at least blockades it."""
    garrison, ashore = float(view.nation.army(GARRISON).strength), view.turn > view.settings.truce

    def harm(attack: Force) -> float:
        if 2 * attack.ships <= port.ships or not attack.ships:
            return 0
        won = odds.wins(attack.ships, port.ships)
        fighting = won * DEFEAT + ashore * odds.falls_if_it_fights(attack, port, garrison)
        return min(1, fighting, 2 * BLOCKADE + ashore * odds.falls_if_it_stays(attack, port, garrison))

    free = [rival for rival in seen if rival.name not in view.blockades.values()]
    harms = [sum(chance * harm(Force.of(ships)) for ships, chance in rival.attack) / len(seen) for rival in free]
    return 1 - prod(1 - each for each in harms)
