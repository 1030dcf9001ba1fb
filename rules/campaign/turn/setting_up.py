"""Before the first turn: the nations, their fleets and their garrisons."""

from collections.abc import Sequence

from rules.campaign.commands import ChooseFleet, EnterNation, SetUp, Start, WithdrawNation
from rules.campaign.land import Unit
from rules.campaign.money import points
from rules.campaign.nations import Nation
from rules.campaign.news import home
from rules.campaign.news.bulletin import CampaignStarted
from rules.campaign.orders import GARRISON
from rules.campaign.ships import Navy, Purchase, buy_fleet, find_nation, propose_fleet
from rules.campaign.turn import bulletin, steps
from rules.campaign.turn.context import TurnContext
from rules.refusals import Refusal, Term

FEWEST_NATIONS = 2


def handle(turn: TurnContext, command: SetUp) -> None:
    match command:
        case EnterNation():
            name = find_nation(command.nation, turn.catalogue.nations)
            if name in turn.nations:
                raise Refusal("campaign-nation-entered", nation=Term("nation", name))
            turn.nations[name] = Nation(name=name, navy=Navy(nation=name))
        case WithdrawNation():
            del turn.nations[turn.state.nation(command.nation).name]
        case ChooseFleet():
            _buy(turn, turn.state.nation(command.nation), command.purchases)
        case Start():
            _start(turn)


def _buy(turn: TurnContext, nation: Nation, purchases: Sequence[Purchase]) -> None:
    """Until the campaign starts, a new list replaces the last."""
    nation.navy, left = buy_fleet(turn.catalogue, nation.name, purchases)
    nation.treasury = points(left)
    ships = [ship.model_copy() for ship in nation.navy.ships.values()]
    turn.tell(nation.name, home.FleetBought, ships=ships, treasury=nation.treasury)


def _start(turn: TurnContext) -> None:
    if len(turn.nations) < FEWEST_NATIONS:
        raise Refusal("campaign-too-few-nations", least=FEWEST_NATIONS)
    for name, nation in turn.nations.items():
        if not nation.navy.ships:
            _buy(turn, nation, propose_fleet(turn.catalogue, name))
        nation.reinforce(GARRISON, Unit(men=turn.state.settings.garrison))
    turn.publish(CampaignStarted, nations=list(turn.nations), settings=turn.state.settings)
    bulletin.record_strengths(turn)
    steps.open_turn(turn)
