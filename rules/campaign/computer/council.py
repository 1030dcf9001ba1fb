"""The computer at a council of war. What it leaves unanswered takes the default."""

from statistics import fmean

from rules.campaign.battle import Attitude
from rules.campaign.computer import odds, rivals
from rules.campaign.computer.fleets import worth
from rules.campaign.computer.odds import Force
from rules.campaign.computer.targets import BLOCKADE, DEFEAT, force
from rules.campaign.computer.troops import ALL_OUT
from rules.campaign.encounters import Question
from rules.campaign.orders import GARRISON, Answers
from rules.campaign.views import Council, NationView

CLOSE_ORDER = 160
"""Metres: the rear comes up soon, and few ships mask each other's fire."""
UNDERCOUNT = 1.5
"""Scouts see about so many ships fewer than there are."""
HOPELESS = 1.6
"""Enemy ships for each of its own."""
SHIP = 0.04
"""What one is worth, in bases."""


def answer_council(view: NationView, council: Council) -> Answers:
    ships, enemy = view.nation.ships(tuple(council.ships)), _enemy_ships(view, council)
    hopeless = enemy >= HOPELESS * len(ships)
    line = [ship.id for ship in sorted(ships, key=worth, reverse=True) if ship.id not in council.escaped]
    answers: dict[str, object] = {
        Question.LINE: tuple(line),
        Question.GAP: CLOSE_ORDER,
        Question.HEADING: Attitude.AWAY if hopeless else Attitude.CLOSE if enemy < len(ships) else None,
    }
    if council.home:
        answers |= _at_home(view, council, Force.of(enemy))
    elif council.base:
        answers |= {Question.LAND: True, Question.SAILORS: "all", Question.PLAN: ALL_OUT}
    return Answers.model_validate({str(question): answers.get(question) for question in council.questions})


def _enemy_ships(view: NationView, council: Council) -> float:
    """By its scouts, or else its spies. Being asked whether to fight or to run tells it something too."""
    if council.enemy is None:
        return 0
    seen: float = len(council.ships)
    if council.sighted:
        seen = fmean(council.sighted) + UNDERCOUNT
    elif council.home or not council.base:
        seen = rivals.expected_attack(view, council.enemy)
    in_port = len(council.ships) - len(council.outside)
    if Question.RUN in council.questions:
        return max(seen, 2 * in_port)
    return min(seen, 2 * in_port - 1) if Question.FIGHT in council.questions else seen


def _at_home(view: NationView, council: Council, enemy: Force) -> dict[str, object]:
    """Ships that stay in man the walls, but are lost if the base falls all the same."""
    nation = view.nation
    ships = nation.ships(tuple(council.ships))
    port = force([ship for ship in ships if ship.id not in council.outside])
    garrison, ashore = float(nation.army(GARRISON).strength), view.turn > view.settings.truce
    manned = {ship.id: min(1, 0.3 + 0.7 * ship.crew / ship.design.crew) for ship in ships}
    staying = 2 * BLOCKADE + ashore * odds.falls_if_it_stays(enemy, port, garrison) * (1 + SHIP * port.ships)

    def coming_out(afloat: float) -> float:
        lost = odds.wins(enemy.ships, afloat)
        falls = ashore * odds.falls_if_it_fights(enemy, Force(afloat, 0), garrison)
        return falls + lost * (BLOCKADE + SHIP * afloat / 2) - (1 - lost) * DEFEAT

    alone = coming_out(sum(strength for ship, strength in manned.items() if ship not in council.outside))
    return {
        Question.FIGHT: alone < staying,
        Question.RUN: alone < staying,
        Question.FIGHT_THROUGH: coming_out(sum(manned.values())) < staying,
        Question.SAILORS: "all",
        Question.PLAN: ALL_OUT,
    }
