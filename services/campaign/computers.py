"""The nations that nobody captains. They send ordinary commands, and see what a captain would."""

from rules.campaign import Phase
from rules.campaign.commands import Answer, FightBattle, SubmitOrders
from rules.campaign.computer import answer_council, plan_orders
from services.campaign.war import War


def play(war: War) -> None:
    """Whatever is theirs to do now, through as many waits as concern no captain."""
    decision = None
    while decision != war.state.decision:
        decision = war.state.decision
        if war.state.phase is Phase.ORDERS and _captains_are_ready(war):
            send_orders(war)
        elif war.state.phase is Phase.COUNCIL:
            _answer_councils(war)
        elif war.state.phase is Phase.BATTLES:
            _fight_each_other(war)


def send_orders(war: War) -> None:
    """They wait until the turn is about to close, so that sending first never wins them a tie with a person."""
    for nation in filter(war.is_computer, war.state.awaited):
        view = war.view(nation)
        orders = plan_orders(view, war.catalogue, war.dice.stream(view.turn, nation, "computer"))
        war.step(SubmitOrders(nation, view.turn, orders, next_receipt(war), ready=True))


def next_receipt(war: War) -> int:
    return max(war.state.received.values(), default=0) + 1


def _captains_are_ready(war: War) -> bool:
    return bool(war.captains) and not war.paused and all(map(war.is_computer, war.state.awaited))


def _answer_councils(war: War) -> None:
    for view in [war.view(nation) for nation in war.state.awaited if war.is_computer(nation)]:
        for council in view.councils:
            if not council.ready:
                answers = answer_council(view, council)
                war.step(Answer(view.nation.name, view.decision, council.encounter, answers, ready=True))


def _fight_each_other(war: War) -> None:
    decision = war.state.decision
    for met in war.state.encounters:
        if met.awaited and all(war.is_computer(side.nation) for side in met.sides):
            war.step(FightBattle(decision, met.id))
