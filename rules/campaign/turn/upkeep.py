"""Step 8, when the dockyard finishes its work; and the wear that comes between one turn and the next."""

from rules.campaign.dockyard import finish_works
from rules.campaign.news import home
from rules.campaign.ships import Decay, age_ships, wear_warnings
from rules.campaign.turn import bases
from rules.campaign.turn.context import TurnContext


def finish_dockyard_works(turn: TurnContext) -> None:
    for nation in turn.nations.values():
        done = finish_works(nation.navy)
        if done.launched or done.repaired or done.delivered:
            turn.tell(nation.name, home.WorksFinished, **dict(done))


def wear_ships(turn: TurnContext) -> None:
    wear = turn.state.settings.wear
    for nation in turn.nations.values():
        worn = age_ships(nation.navy, {*nation.moored, *nation.locked_in}, wear)
        troops_lost = sum(nation.strike_off(one.ship.id) for one in worn if one.decay is Decay.DESTROYED)
        nation.send_wrecks_home()
        at_risk = wear_warnings(nation.navy, wear, nation.locked_in)
        if worn or at_risk:
            turn.tell(nation.name, home.ShipsWore, worn=worn, at_risk=at_risk, troops_lost=troops_lost)
        if nation.blockade and not nation.blockade.ships:
            bases.end_blockade(turn, nation, "lapsed")
