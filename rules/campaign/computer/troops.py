"""How the computer raises soldiers, and where it sends them."""

from decimal import Decimal
from random import Random

from rules.campaign.computer.odds import WAVES
from rules.campaign.land import Plan, enlisting_cost, recruiting_cost, wages_due
from rules.campaign.nations import Nation
from rules.campaign.orders import GARRISON, METROPOLIS, Invasion
from rules.campaign.ships import Ship

ALL_OUT = Plan.all_out(WAVES)
GARRISON_WANTED = 600
LEVIES = (600, 1000, 1500)
TURNS_OF_PAY = 4
"""No soldier is raised whom the treasury could not keep for this long."""
SHAKEN = 85
"""The morale at which an army is taken off an enemy's shore, and disbanded."""


def payroll(nation: Nation) -> Decimal:
    return sum((wages_due(army) for army in nation.troops.values()), Decimal(0))


def levy(nation: Nation, funds: Decimal, luck: Random) -> int:
    """The men to recruit: a garrison if it has none, and now and then an army, if it can keep them."""
    lacking = garrison_lacks(nation)
    men = lacking or luck.choice(LEVIES)
    idle = nation.army(METROPOLIS).men + sum(unit.men for unit in nation.aboard.values())
    wanted = not idle and (lacking or luck.random() < 0.3)
    return men if wanted and TURNS_OF_PAY * (recruiting_cost(men) + payroll(nation)) <= funds else 0


def garrison_lacks(nation: Nation) -> int:
    men = nation.army(GARRISON).men
    return GARRISON_WANTED - men if 2 * men < GARRISON_WANTED else 0


def crews_from_soldiers(ships: list[Ship], soldiers: int, funds: Decimal) -> dict[int, int]:
    """Soldiers make up the crews of ships that are too short of men to sail. It takes no slot."""
    enlisted = {}
    for ship in ships:
        men = ship.design.minimum_crew - ship.crew
        if not ship.building and 0 < men <= soldiers and enlisting_cost(men) <= funds:
            enlisted[ship.id] = men
            soldiers, funds = soldiers - men, funds - enlisting_cost(men)
    return enlisted


def invasions(nation: Nation, target: str | None, berths: int) -> dict[str, Invasion]:
    """Sailors go back aboard, in case of a battle, and so do soldiers who are shaken or about to be left behind.

    An assault that comes with the orders goes before a sally that is decided at the council.
    """
    orders = {base: Invasion(assault=ALL_OUT) for base in (*nation.invaded, *filter(None, [target]))}
    if nation.blockade and (army := nation.army(base := nation.blockade.base)).men:
        leaving = base != target or army.soldiers.morale <= SHAKEN
        orders[base] = Invasion(
            assault=ALL_OUT if base == target else None,
            reembark=min(army.soldiers.men, berths) if leaving else 0,
            recall_sailors=any(party.ship in nation.on_blockade for party in army.sailors),
        )
    return orders
