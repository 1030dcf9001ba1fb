"""The computer's orders for a turn."""

from dataclasses import dataclass, field
from decimal import Decimal
from random import Random

from rules.campaign.computer import rivals, troops
from rules.campaign.computer.fleets import battleworthy, form_fleet, squadron
from rules.campaign.computer.refits import LARGEST_NAVY, plan_works
from rules.campaign.dockyard import Yard
from rules.campaign.land import enlisting_cost, recruiting_cost
from rules.campaign.money import NOTHING
from rules.campaign.orders import METROPOLIS, Fleet, Orders
from rules.campaign.review import review
from rules.campaign.ships import Catalogue, Decay, Navy, Ship, forecast
from rules.campaign.views import NationView

SHARE_SENT_OUT = (0.4, 0.7)
"""Of the ships that can sail. The rest defend."""
KEPT_FOR_SPIES = Decimal("0.5")


@dataclass
class _Duties:
    target: str | None = None
    attack: list[Ship] = field(default_factory=list)
    relief: list[Ship] = field(default_factory=list)
    defence: list[Ship] = field(default_factory=list)


def plan_orders(view: NationView, catalogue: Catalogue, luck: Random) -> Orders:
    """Legal orders, made from nothing but what the nation's captain could see."""
    # A game master's edit can leave a nation in a state that no plan foresees, and the turn must not wait on it.
    return review(view, intended_orders(view, catalogue, luck), catalogue).accepted


def intended_orders(view: NationView, catalogue: Catalogue, luck: Random) -> Orders:
    nation = view.nation
    funds = max(NOTHING, nation.treasury - troops.payroll(nation))
    spies, counterspy = rivals.plan_spies(view, min(funds, KEPT_FOR_SPIES), luck)
    recruit = troops.levy(nation, funds, luck)
    funds -= sum(spies.values()) + counterspy + recruiting_cost(recruit)

    staying = _keep_blockade(view)
    yard = Yard(catalogue, nation.capacity, funds, nation.locked_in, [ship.id for ship in staying])
    works, books = plan_works(nation.navy, yard, view.settings.wear, luck)
    duties = _assign(view, books.navy, staying, luck)

    away = {*nation.port, *nation.on_blockade}
    soldiers = nation.army(METROPOLIS).soldiers.men
    shaken = nation.army(METROPOLIS).soldiers.morale <= troops.SHAKEN
    at_home = [ship for ship in books.navy.ships.values() if ship.id not in away]
    enlist = troops.crews_from_soldiers(at_home, soldiers, funds - books.cost)
    soldiers -= sum(enlist.values())
    attack, relief, defence = _embark(view, duties, 0 if shaken else soldiers)
    unemployed = soldiers - sum(int(fleet.carry) for fleet in (attack, relief, defence))
    poor = funds - books.cost - enlisting_cost(sum(enlist.values())) < troops.payroll(nation)
    return Orders(
        target=duties.target,
        attack=attack,
        relief=relief,
        defence=defence,
        sortie=bool(nation.locked_in) and not duties.relief and len(duties.defence) >= rivals.expected_blockade(view),
        works=works,
        spies=spies,
        counterspy=counterspy,
        recruit=recruit,
        enlist=enlist,
        disband={METROPOLIS: unemployed} if unemployed and (poor or shaken) else {},
        invasions=troops.invasions(nation, duties.target, _berths(view, staying)),
        scuttle_prizes=len(books.navy.ships) >= LARGEST_NAVY,
    )


def _keep_blockade(view: NationView) -> list[Ship]:
    """The ships that stay where they are. All come home if its own base needs them and they have no army to support."""
    nation = view.nation
    if not nation.blockade or (nation.blockaded and nation.blockade.base not in nation.invaded):
        return []
    fit = [
        ship
        for ship in nation.ships(nation.on_blockade)
        if ship.can_attack and forecast(ship, view.settings.wear) in (None, Decay.SLOWER)
    ]
    return squadron(fit, len(fit))


def _assign(view: NationView, navy: Navy, staying: list[Ship], luck: Random) -> _Duties:
    nation = view.nation
    fixed = {*nation.locked_in, *(ship.id for ship in staying)}
    free = [ship for ship in navy.ships.values() if ship.id not in fixed and ship.can_defend]
    able = [ship for ship in free if ship.can_attack and battleworthy(ship)]
    duties = _Duties(target=nation.blockade.base if nation.blockade and staying else None, attack=staying)
    if nation.blockaded:
        duties.defence = [navy.ships[ship] for ship in nation.locked_in if navy.ships[ship].can_defend]
        relief = squadron(able, len(able))
        if 2 * (len(relief) + len(duties.defence)) > rivals.expected_blockade(view):
            duties.relief = relief
        return duties
    size = round((len(free) + len(staying)) * luck.uniform(*SHARE_SENT_OUT))
    sailing = squadron(able, max(size, len(staying)), keeping=staying)
    duties.target = duties.target or rivals.choose_target(view, len(sailing), luck)
    duties.attack = sailing if duties.target else []
    duties.defence = [ship for ship in free if ship not in duties.attack]
    return duties


def _embark(view: NationView, duties: _Duties, soldiers: int) -> tuple[Fleet, Fleet, Fleet]:
    """The attack, relief and defence fleets. Its own base has first call on the soldiers."""
    nation = view.nation
    homeward = duties.relief if nation.blockaded else duties.defence
    to_base = min(soldiers, troops.garrison_lacks(nation), _berths(view, homeward))
    arriving = [ship for ship in duties.attack if ship.id not in nation.on_blockade]
    invading = min(soldiers - to_base, _berths(view, arriving))
    attack = form_fleet(duties.attack, must_fight=True).model_copy(update={"carry": invading})
    home = form_fleet(homeward, must_fight=nation.blockaded).model_copy(update={"carry": to_base})
    if nation.blockaded:
        return attack, home, form_fleet(duties.defence, must_fight=True)
    return attack, Fleet(), home


def _berths(view: NationView, ships: list[Ship]) -> int:
    aboard = view.nation.aboard
    return sum(max(0, ship.free_berths - (aboard[ship.id].men if ship.id in aboard else 0)) for ship in ships)
