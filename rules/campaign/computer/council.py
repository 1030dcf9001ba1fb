"""The computer at a council of war. What it leaves unanswered takes the default."""

from statistics import fmean

from rules.campaign.battle import Attitude
from rules.campaign.computer.fleets import worth
from rules.campaign.computer.troops import ALL_OUT, SALLY_FROM
from rules.campaign.encounters import Question
from rules.campaign.orders import GARRISON, Answers
from rules.campaign.views import Council, NationView

CLOSE_ORDER = 160
"""Metres: the rear comes up soon, and few ships mask each other's fire."""
UNDERCOUNT = 1
"""Scouts see about one ship fewer than there are."""
HOPELESS = 1.6
"""Enemy ships for each of its own."""


def answer_council(view: NationView, council: Council) -> Answers:
    ships = view.nation.ships(tuple(council.ships))
    enemy = fmean(council.sighted) + UNDERCOUNT if council.sighted else len(ships)
    hopeless = enemy >= HOPELESS * len(ships)
    line = [ship.id for ship in sorted(ships, key=worth, reverse=True) if ship.id not in council.escaped]
    answers: dict[str, object] = {
        Question.LINE: tuple(line),
        Question.GAP: CLOSE_ORDER,
        Question.HEADING: Attitude.AWAY if hopeless else Attitude.CLOSE if enemy < len(ships) else None,
    }
    if council.base:
        answers |= _at_home(view, council, hopeless) if council.home else _abroad(view, council)
    return Answers.model_validate({str(question): answers.get(question) for question in council.questions})


def _at_home(view: NationView, council: Council, hopeless: bool) -> dict[str, object]:
    """Ships in port are lost with the base, so they stay in only when their sailors can hold it."""
    garrison = view.nation.army(GARRISON)
    holds_out = garrison.men + council.spare_sailors >= SALLY_FROM
    stays_in = hopeless and holds_out and not view.nation.blockaded
    return {
        Question.FIGHT: not stays_in,
        Question.RUN: not holds_out or view.nation.blockaded,
        Question.FIGHT_THROUGH: not hopeless,
        Question.PLAN: ALL_OUT if view.besiegers and garrison.men >= SALLY_FROM else None,
    }


def _abroad(view: NationView, council: Council) -> dict[str, object]:
    """Soldiers storm the base. Sailors do only when there are none, and the blockade has stood for a turn."""
    assert council.base
    army = view.nation.army(council.base)
    soldiers = council.troops + army.soldiers.men
    by_sailors = not soldiers and not army.men and view.nation.blockades(council.base)
    return {
        Question.LAND: True,
        Question.SAILORS: council.spare_sailors // 3 if by_sailors else 0,
        Question.PLAN: ALL_OUT if soldiers or army.men or by_sailors else None,
    }
