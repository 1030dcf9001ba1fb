"""The computer's orders for a turn."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from random import Random

from rules.campaign.choices import fit_to_blockade
from rules.campaign.computer import odds, rivals, troops
from rules.campaign.computer.fleets import battleworthy, form_fleet, squadron
from rules.campaign.computer.refits import LARGEST_NAVY, plan_works
from rules.campaign.computer.targets import choose_attack
from rules.campaign.dockyard import Yard
from rules.campaign.land import enlisting_cost, recruiting_cost
from rules.campaign.money import NOTHING
from rules.campaign.nations import Nation
from rules.campaign.orders import GARRISON, METROPOLIS, Fleet, Orders
from rules.campaign.review import review
from rules.campaign.ships import Catalogue, Navy, Ship
from rules.campaign.views import NationView

KEPT_FOR_SPIES = Decimal("0.6")
WORTH_RELIEVING = 0.6
"""The blockader's chance of winning, above which the ships in the metropolis do better to strike elsewhere."""


@dataclass
class _Duties:
    target: str | None = None
    attack: list[Ship] = field(default_factory=list)
    relief: list[Ship] = field(default_factory=list)
    defence: list[Ship] = field(default_factory=list)
    breaks_out: bool = False


def plan_orders(view: NationView, catalogue: Catalogue, luck: Random) -> Orders:
    """Legal orders, made from nothing but what the nation's captain could see."""
    # A game master's edit can leave a nation in a state that no plan foresees, and the turn must not wait on it.
    return review(view, intended_orders(view, catalogue, luck), catalogue).accepted


def intended_orders(view: NationView, catalogue: Catalogue, luck: Random) -> Orders:
    nation = view.nation
    funds = max(NOTHING, nation.treasury - troops.payroll(nation))
    last = view.turn == view.settings.turn_limit
    spies, counterspy = rivals.plan_spies(view, NOTHING if last else min(funds, KEPT_FOR_SPIES), luck)
    recruit = 0 if last else troops.levy(nation, funds, luck)
    funds -= sum(spies.values()) + counterspy + recruiting_cost(recruit)

    staying = fit_to_blockade(view)
    yard = Yard(catalogue, nation.capacity, funds, nation.locked_in, [ship.id for ship in staying])
    works, books = plan_works(nation.navy, yard, view.settings.wear, luck, last=last)
    duties = _assign(view, books.navy, [ship.id for ship in staying], luck)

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
        sortie=duties.breaks_out and bool(duties.defence) and not duties.relief,
        sally=troops.ALL_OUT if duties.defence or nation.army(GARRISON).men else None,
        recall_sailors=any(
            party.ship in nation.port and nation.berths(party.ship) for party in nation.army(GARRISON).sailors
        ),
        works=works,
        spies=spies,
        counterspy=counterspy,
        recruit=recruit,
        enlist=enlist,
        disband={METROPOLIS: unemployed} if unemployed and (poor or shaken) else {},
        invasions=troops.invasions(nation, duties.target, _berths(view, staying)),
        scuttle_prizes=len(books.navy.ships) >= LARGEST_NAVY,
    )


def _assign(view: NationView, navy: Navy, blockading: list[int], luck: Random) -> _Duties:
    nation = view.nation
    ships = _with_their_sailors(nation, navy)
    free = [ship for ship in ships if ship.id not in nation.locked_in and ship.can_defend]
    staying = [ship for ship in free if ship.id in blockading]
    able = [ship for ship in free if ship.id not in blockading and ship.can_attack and battleworthy(ship)]
    sailing = squadron(able, len(free), keeping=staying)
    duties, home = _Duties(), free
    if nation.blockaded:
        duties.defence, home = [ship for ship in ships if ship.id in nation.locked_in and ship.can_defend], []
        enemy = rivals.expected_attack(view, view.blockades[nation.name])
        duties.breaks_out = odds.wins(enemy, len(sailing) + len(duties.defence)) < WORTH_RELIEVING
        if duties.breaks_out:
            duties.relief = sailing
            return duties
    soldiers = max(0, nation.army(METROPOLIS).soldiers.men - troops.garrison_lacks(nation))
    if attack := choose_attack(view, sailing, home, soldiers, luck):
        duties.target, duties.attack = attack.target, sailing[: attack.ships]
    away = {ship.id for ship in duties.attack}
    duties.defence += [ship for ship in home if ship.id not in away]
    return duties


def _with_their_sailors(nation: Nation, navy: Navy) -> list[Ship]:
    """Its ships as they will be once those ashore are back aboard."""
    places = [*([GARRISON] if nation.port else []), *([nation.blockade.base] if nation.blockade else [])]
    ashore = Counter[int | None]()
    for party in (party for place in places for party in nation.army(place).sailors):
        ashore[party.ship] += party.men * (party.ship in (*nation.port, *nation.on_blockade))
    return [
        ship.model_copy(update={"crew": min(ship.design.berths, ship.crew + ashore[ship.id])})
        for ship in navy.ships.values()
    ]


def _embark(view: NationView, duties: _Duties, soldiers: int) -> tuple[Fleet, Fleet, Fleet]:
    """The attack, relief and defence fleets. Its own base has first call on the soldiers."""
    nation = view.nation
    homeward = duties.relief if nation.blockaded else duties.defence
    to_base = min(soldiers, troops.garrison_lacks(nation), _berths(view, homeward))
    arriving = [ship for ship in duties.attack if ship.id not in nation.on_blockade]
    soldiers = to_base if view.turn <= view.settings.truce else soldiers
    invading = min(soldiers - to_base, _berths(view, arriving))
    attack = form_fleet(duties.attack, must_fight=True).model_copy(update={"carry": invading})
    home = form_fleet(homeward, must_fight=nation.blockaded).model_copy(update={"carry": to_base})
    if nation.blockaded:
        return attack, home, form_fleet(duties.defence, must_fight=True)
    return attack, Fleet(), home


def _berths(view: NationView, ships: list[Ship]) -> int:
    aboard = view.nation.aboard
    return sum(max(0, ship.free_berths - (aboard[ship.id].men if ship.id in aboard else 0)) for ship in ships)
