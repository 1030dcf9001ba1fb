"""What a nation could order, and the orders that are proposed to it."""

from dataclasses import dataclass
from decimal import Decimal

from rules.campaign.dockyard import Work, Yard, suggest_works
from rules.campaign.land import Situation, wages_due
from rules.campaign.money import NOTHING
from rules.campaign.orders import Fleet, Orders
from rules.campaign.review import review
from rules.campaign.ships import Catalogue, Decay, Ship, forecast
from rules.campaign.turn import fleets, wages
from rules.campaign.views import NationView


@dataclass(frozen=True)
class Options:
    """Before any of this turn's works. Ships are given by their id."""

    can_attack: tuple[int, ...]
    can_defend: tuple[int, ...]
    blockading: tuple[int, ...]
    wages: Decimal
    yard: Yard
    """With the blockade kept, and the wages put by."""
    suggested_works: tuple[Work, ...]


def options(view: NationView, catalogue: Catalogue) -> Options:
    nation = view.nation
    ships = nation.navy.ships.values()
    can_attack = tuple(ship.id for ship in ships if not fleets.barred(nation, "attack", ship))
    can_defend = tuple(ship.id for ship in ships if not fleets.barred(nation, "defence", ship))
    situations = wages.situations(nation, besieged=bool(view.besiegers))
    due = sum((wages_due(nation.army(p)) for p in situations if situations[p] is not Situation.CUT_OFF), NOTHING)
    blockading = tuple(ship.id for ship in fit_to_blockade(view))
    yard = Yard(catalogue, nation.capacity, max(NOTHING, nation.treasury - due), tuple(nation.locked_in), blockading)
    return Options(
        can_attack=can_attack,
        can_defend=can_defend,
        blockading=blockading,
        wages=due,
        yard=yard,
        suggested_works=suggest_works(nation.navy, yard, view.settings.wear),
    )


def fit_to_blockade(view: NationView) -> list[Ship]:
    """Those of its blockaders that can stay. One that is about to be useless comes home to be cleaned."""
    nation, wear = view.nation, view.settings.wear
    ships = nation.ships(nation.on_blockade)
    return fleets.legal_part([s for s in ships if s.can_attack and forecast(s, wear) in (None, Decay.SLOWER)])


def _standing_orders(view: NationView, offered: Options) -> Orders:
    blockade = view.nation.blockade if offered.blockading else None
    return Orders(
        target=blockade.base if blockade else None,
        attack=Fleet(ships=offered.blockading),
        defence=Fleet(rest=True),
        works=offered.suggested_works,
    )


def default_orders(view: NationView, catalogue: Catalogue) -> Orders:
    """For a nation that sends nothing: it keeps its blockade, does its upkeep, and defends with the rest."""
    return review(view, _standing_orders(view, options(view, catalogue)), catalogue).accepted


def standing_fleets(view: NationView, catalogue: Catalogue) -> Orders:
    """What a turn's first order is added to: the blockade and the defence that silence would keep, and no spending."""
    return default_orders(view, catalogue).model_copy(update={"works": ()})


def carried_over(view: NationView, catalogue: Catalogue) -> Orders:
    """Legal orders to start from: the default, with last turn's standing arrangements.

    An attack that set no blockade is not repeated, and neither is recruiting.
    """
    offered = options(view, catalogue)
    default, last = _standing_orders(view, offered), view.nation.previous or Orders()
    orders = Orders(
        target=default.target,
        attack=_arranged(default.attack, last.attack) if default.target else default.attack,
        defence=_arranged(default.defence, last.defence),
        players=last.players,
        works=offered.suggested_works,
        scuttle_prizes=last.scuttle_prizes,
    )
    plain = review(view, orders, catalogue)
    if sum(last.spies.values()) + last.counterspy > plain.treasury_left - offered.wages:
        return plain.accepted
    return plain.accepted.model_copy(update={"spies": last.spies, "counterspy": last.counterspy})


def _arranged(fleet: Fleet, last: Fleet) -> Fleet:
    kept = ("scouts", "divisions", "windward", "leeward")
    return fleet.model_copy(update={name: getattr(last, name) for name in kept})
