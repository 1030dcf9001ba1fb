"""The nations that nobody captains. They send ordinary commands, and see what a captain would."""

from rules.campaign import Phase
from rules.campaign.commands import Answer, FightBattle, SubmitOrders
from rules.campaign.computer import answer_council, plan_orders
from services.campaign import signals
from services.campaign.loading import LoadedCampaign


def play(campaign: LoadedCampaign) -> None:
    """Whatever is theirs to do now, through as many waits as concern no captain. Nothing is, during a pause."""
    signals.wait_for_new_commanders(campaign)
    decision = None
    while decision != campaign.state.decision and not campaign.paused:
        decision = campaign.state.decision
        if campaign.state.phase is Phase.ORDERS and _captains_are_ready(campaign):
            send_orders(campaign)
        elif campaign.state.phase is Phase.COUNCIL:
            _answer_councils(campaign)
        elif campaign.state.phase is Phase.BATTLES:
            _fight_each_other(campaign)
            signals.leave_unmanned_to_the_computer(campaign)


def send_orders(campaign: LoadedCampaign) -> None:
    """They wait until the turn is about to close, so that sending first never wins them a tie with a person."""
    for nation in filter(campaign.is_computer, campaign.state.awaited):
        view = campaign.view(nation)
        orders = plan_orders(view, campaign.catalogue, campaign.dice.stream(view.turn, nation, "computer"))
        campaign.step(SubmitOrders(nation, view.turn, orders, next_receipt(campaign), ready=True))


def next_receipt(campaign: LoadedCampaign) -> int:
    return max(campaign.state.received.values(), default=0) + 1


def _captains_are_ready(campaign: LoadedCampaign) -> bool:
    return bool(campaign.captains) and all(map(campaign.is_computer, campaign.state.awaited))


def _answer_councils(campaign: LoadedCampaign) -> None:
    for view in [campaign.view(nation) for nation in campaign.state.awaited if campaign.is_computer(nation)]:
        for council in view.councils:
            if not council.ready:
                answers = answer_council(view, council)
                campaign.step(Answer(view.nation.name, view.decision, council.encounter, answers, ready=True))


def _fight_each_other(campaign: LoadedCampaign) -> None:
    decision = campaign.state.decision
    for met in campaign.state.encounters:
        if met.awaited and not met.engagement and all(campaign.is_computer(side.nation) for side in met.sides):
            campaign.step(FightBattle(decision, met.id))
