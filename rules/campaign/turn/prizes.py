"""Ships that change hands or go down."""

from rules.campaign.battle import Fate
from rules.campaign.nations import Loss, Nation, ShipName
from rules.campaign.news import sea
from rules.campaign.ships import Ship
from rules.campaign.turn.context import TurnContext


def lose(nation: Nation, ship: Ship, fate: Fate) -> int:
    """Returns the soldiers who were lost with it."""
    nation.logbook.lost.append(Loss(ship=ShipName.of(ship), fate=fate))
    return nation.strike_off(ship.id)


def take(turn: TurnContext, captor: Nation, ship: Ship, enemy: str) -> None:
    """A prize goes to the metropolis with its damage and no crew: they are prisoners."""
    captor.hold_prisoners(enemy, ship.crew, ship.experience)
    keep_or_scuttle(turn, captor, captor.navy.take_prize(ship), enemy)


def keep_or_scuttle(turn: TurnContext, captor: Nation, prize: Ship, enemy: str) -> None:
    name, scuttled = ShipName.of(prize), captor.acting.scuttle_prizes
    captor.logbook.prizes.append(name)
    if scuttled:
        captor.strike_off(prize.id)
    turn.tell(captor.name, sea.PrizeTaken, ship=name, enemy=enemy, id=None if scuttled else prize.id)


def caught_running(fleet: list[Ship]) -> list[Ship]:
    """The less weatherly half."""
    return sorted(fleet, key=lambda ship: ship.modified_navigability)[: len(fleet) // 2]


def seize(turn: TurnContext, captor: Nation, nation: Nation, ships: list[Ship]) -> int:
    """Ships taken without a fight. Returns the men who were aboard."""
    men = 0
    for ship in ships:
        men += ship.crew + lose(nation, ship, Fate.CAPTURED)
        take(turn, captor, ship, nation.name)
    return men
