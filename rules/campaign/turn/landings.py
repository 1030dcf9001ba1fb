"""Putting men ashore, at an enemy's base or at one's own."""

from collections.abc import Sequence

from rules.campaign.nations import Nation
from rules.campaign.news import ashore
from rules.campaign.orders import GARRISON, Men
from rules.campaign.turn import transport
from rules.campaign.turn.context import TurnContext


def enter_port(turn: TurnContext, nation: Nation, ships: Sequence[int]) -> None:
    """Ships reach their own base, and their troops join its garrison."""
    nation.port += ships
    if soldiers := nation.unload(ships, GARRISON):
        turn.tell(nation.name, ashore.TroopsLanded, place=GARRISON, soldiers=soldiers, sailors=0)


def invade(turn: TurnContext, nation: Nation, base: str, transports: Sequence[int], sailors: Men = 0) -> bool:
    """Land the troops in `transports`, and sailors from the blockade. Returns whether anyone went ashore."""
    soldiers = nation.unload(transports, base)
    seamen = transport.land_sailors(nation, base, nation.on_blockade, sailors) if sailors else 0
    if soldiers or seamen:
        turn.tell(nation.name, ashore.TroopsLanded, place=base, soldiers=soldiers, sailors=seamen)
        turn.tell(base, ashore.EnemyLanded, enemy=nation.name)
    return bool(soldiers or seamen)


def man_the_walls(turn: TurnContext, nation: Nation, sailors: Men) -> None:
    if sailors and (landed := transport.land_sailors(nation, GARRISON, nation.port, sailors)):
        turn.tell(nation.name, ashore.TroopsLanded, place=GARRISON, soldiers=0, sailors=landed)


def stand_down(turn: TurnContext, nation: Nation) -> None:
    """With no enemy left ashore, the garrison's sailors go back to their ships in port."""
    if sailors := transport.recall_sailors(nation, GARRISON, nation.port):
        turn.tell(nation.name, ashore.TroopsReembarked, place=GARRISON, soldiers=0, sailors=sailors)
