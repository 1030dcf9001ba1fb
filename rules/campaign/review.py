"""Orders checked against what their nation knows: all that a receipt says."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from rules.campaign.dockyard import Job, PayOff, ships_of
from rules.campaign.land import Situation, wages_due
from rules.campaign.money import NOTHING
from rules.campaign.nations import Item, Nation
from rules.campaign.orders import GARRISON, METROPOLIS, Invasion, Orders
from rules.campaign.ships import Catalogue, Decay, Ship, Slot, forecast
from rules.campaign.turn import sailing, wages
from rules.campaign.turn.draft import Fault
from rules.campaign.turn.troops import place_name
from rules.campaign.views import NationView
from rules.reading import fold
from rules.refusals import Refusal, Term


@dataclass(frozen=True)
class Review:
    faults: list[Fault]
    warnings: list[Refusal]
    """Legal, but perhaps not meant. They are worded as refusals are."""
    accepted: Orders
    """As given, less the faults. A fleet that is at fault sails with those of its ships that may."""
    orders: Orders
    """The same, with each fleet's ships and troops spelled out."""
    nation: Nation
    """As it would be when its fleets sail."""
    jobs: list[Job]
    serious: int
    minor: int
    """The dockyard's slots that are taken."""
    costs: dict[Item, Decimal]
    wages: Decimal
    """What the troops within reach will then be paid."""
    in_metropolis: list[Ship]

    @property
    def cost(self) -> Decimal:
        return sum(self.costs.values(), NOTHING)

    @property
    def treasury_left(self) -> Decimal:
        return self.nation.treasury


def review(view: NationView, orders: Orders, catalogue: Catalogue) -> Review:
    draft = sailing.rehearse(view.nation, orders, view.rivals, catalogue)
    nation = draft.nation
    costs: dict[Item, Decimal] = {}
    for entry in nation.ledger[len(view.nation.ledger) :]:
        costs[entry.item] = costs.get(entry.item, NOTHING) - entry.amount
    situations = wages.situations(nation, besieged=bool(view.besiegers))
    if nation.blockade and not nation.continuing and nation.blockade.base in situations:
        situations[nation.blockade.base] = Situation.CUT_OFF
    pay = wages.payroll(nation, situations)
    slots = [ship.slot for ship in nation.navy.ships.values() if ship.slot]
    slots += [job.slot for job in draft.jobs if isinstance(job.work, PayOff) and job.slot]
    away = nation.acting.sailing | set(nation.locked_in)
    return Review(
        faults=draft.faults,
        warnings=[
            *_about_the_truce(view, nation.acting),
            *_about_deals(view, orders, nation),
            *_about_the_base(view, nation),
            *draft.warnings,
            *_about_the_attack(nation),
            *_about_pay(nation, situations, pay),
            *_about_wear(view, nation),
        ],
        accepted=draft.orders,
        orders=nation.acting,
        nation=nation,
        jobs=draft.jobs,
        serious=slots.count(Slot.SERIOUS),
        minor=len(slots) - slots.count(Slot.SERIOUS),
        costs=costs,
        wages=sum(pay.values(), NOTHING),
        in_metropolis=[ship for ship in nation.navy.ships.values() if ship.id not in away],
    )


def _about_the_truce(view: NationView, orders: Orders) -> Iterator[Refusal]:
    invading = orders.attack.troops or any(invasion.assault for invasion in orders.invasions.values())
    if view.turn <= view.settings.truce and (invading or orders.abroad.goes_ashore or orders.home.goes_ashore):
        yield Refusal("truce", turns=view.settings.truce)


def _about_deals(view: NationView, orders: Orders, nation: Nation) -> Iterator[Refusal]:
    used = [*orders.sailing, *(ship for work in orders.works for ship in ships_of(work))]
    named = {fold(ship.name) for ship in view.nation.ships(used)}
    for deal in (deal for deal in view.deals if deal.accepted):
        owed = deal.owed_by(nation.name)
        if owed.points > nation.treasury or not named.isdisjoint(map(fold, owed.ships)):
            yield Refusal("warning-deal-comes-first", nation=Term("nation", deal.other(nation.name)))


def _about_the_base(view: NationView, nation: Nation) -> Iterator[Refusal]:
    orders, garrisoned = nation.acting, bool(nation.army(GARRISON).strength)
    if not orders.defence.ships and not nation.blockaded:
        yield Refusal("warning-base-empty")
    # Soldiers reach the base a turn after they are raised, so the truce's last turn is the one to raise them in.
    if not (garrisoned or orders.defence.troops or orders.relief.troops or view.turn < view.settings.truce):
        waiting = view.nation.army(METROPOLIS).men > nation.carried(orders.attack.ships)
        soldiers = "waiting" if waiting else "coming" if orders.recruit else "none"
        yield Refusal("warning-no-garrison", blockaded=bool(nation.blockaded), soldiers=soldiers)
    if orders.defence.troops:
        yield Refusal("warning-defence-at-sea")
    if orders.home.surrender:
        yield Refusal("warning-surrender")
    if view.besiegers and orders.sally and not garrisoned and not orders.defence.ships:
        yield Refusal("warning-sally-without-men")
    if stranded := _sailors_left(nation, GARRISON, nation.locked_in or list(orders.defence.ships)):
        yield Refusal("warning-sailors-left", ships=stranded, **place_name(GARRISON))


def _about_the_attack(nation: Nation) -> Iterator[Refusal]:
    orders = nation.acting
    if nation.blockade and not nation.continuing:
        base = nation.blockade.base
        yield Refusal("warning-blockade-lapses", base=Term("adjective", base), men=nation.army(base).men)
    elif nation.blockade and (stranded := _sailors_left(nation, nation.blockade.base, nation.continuing)):
        yield Refusal("warning-sailors-left", ships=stranded, **place_name(nation.blockade.base))
    if orders.target and orders.invasions.get(orders.target, Invasion()).assault:
        men = nation.army(orders.target).men + nation.carried(orders.attack.ships)
        if not men and not orders.abroad.sailors:
            yield Refusal("warning-assault-without-men", base=Term("adjective", orders.target))
    racing = [*orders.attack.ships, *orders.relief.ships, *(orders.defence.ships if orders.defence.troops else ())]
    if regunned := [ship.name for ship in nation.ships(racing) if ship.regunned]:
        yield Refusal("warning-regunned", ships=regunned)


def _sailors_left(nation: Nation, place: str, staying: list[int]) -> list[str]:
    """The ships that are leaving some of their crew ashore at `place`."""
    ships = dict.fromkeys(party.ship for party in nation.army(place).sailors if party.ship)
    return [ship.name for ship in nation.ships(ships) if ship.id not in staying]


def _about_pay(nation: Nation, situations: dict[str, Situation], pay: dict[str, Decimal]) -> Iterator[Refusal]:
    for place, situation in situations.items():
        if situation is Situation.CUT_OFF:
            yield Refusal("warning-cut-off", **place_name(place))
    due = sum((wages_due(nation.army(place)) for place in pay), NOTHING)
    if (paid := sum(pay.values(), NOTHING)) < due:
        yield Refusal("warning-unpaid", due=due, paid=paid)


def _about_wear(view: NationView, nation: Nation) -> Iterator[Refusal]:
    active = nation.acting.sailing - set(nation.locked_in)
    ships = nation.navy.ships.values()
    fates = [(ship.name, forecast(ship, view.settings.wear, idle=ship.id not in active)) for ship in ships]
    if useless := [name for name, decay in fates if decay is Decay.USELESS]:
        yield Refusal("warning-will-be-useless", ships=useless, count=len(useless))
    if destroyed := [name for name, decay in fates if decay is Decay.DESTROYED]:
        yield Refusal("warning-will-be-destroyed", ships=destroyed, count=len(destroyed))
