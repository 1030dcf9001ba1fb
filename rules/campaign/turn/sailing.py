"""Step 1: each nation's orders are carried out, as far as the fleets putting to sea."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Literal

from rules.campaign.dockyard import Work, Yard, start_works
from rules.campaign.land import recruiting_cost
from rules.campaign.money import points
from rules.campaign.nations import Item, Logbook, Nation
from rules.campaign.news import home, record, sea
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, Fleet, Orders
from rules.campaign.ships import Catalogue
from rules.campaign.turn import council, fleets, troops
from rules.campaign.turn.context import TurnContext
from rules.campaign.turn.draft import Draft, Fault
from rules.refusals import Refusal, Term

LEAST_FOR_SPIES = Decimal("0.1")


def carry_out_orders(turn: TurnContext, defaults: Mapping[str, Orders]) -> None:
    """`defaults` are for the nations that sent nothing."""
    if not any(nation.orders or nation.ready for nation in turn.nations.values()):
        turn.record(record.NobodyOrdered)
    for name, nation in turn.nations.items():
        sent = nation.orders
        nation.missed = 0 if sent or nation.ready else nation.missed + 1
        draft = prepare(nation, sent or defaults[name], turn.state.rivals(name), turn.catalogue)
        if sent is None:
            turn.tell(name, home.DefaultOrdersUsed)
        else:
            for fault in draft.faults:
                _tell_dropped(turn, name, fault.reason)
        for reader, event, facts in draft.news:
            turn.tell(reader, event, **facts)
        turn.nations[name] = draft.nation
        _sail(turn, draft.nation, sent=sent is not None)


def prepare(nation: Nation, orders: Orders, rivals: tuple[str, ...], catalogue: Catalogue) -> Draft:
    """A copy of `nation` with every order carried out that can be. Receipts and turns both use it, so they agree."""
    works = orders.works
    faults: list[Fault] = []
    # Dropping one order can spoil another, as when it leaves a ship that was to be repaired on blockade after all.
    while (draft := _attempt(Draft(nation.fork(), orders, rivals, catalogue), works)).faults:
        orders, faults = draft.orders, faults + draft.faults
    draft.faults = faults
    return draft


_rehearsed: deque[tuple[tuple[object, ...], Draft]] = deque(maxlen=8)


def rehearse(nation: Nation, orders: Orders, rivals: tuple[str, ...], catalogue: Catalogue) -> Draft:
    """`prepare`, remembered: one message of orders is checked as it is read, as it is saved and for its receipt."""
    nation = nation.model_copy(update={"orders": None})
    draft = next((draft for asked, draft in list(_rehearsed) if asked == (orders, rivals, nation, catalogue)), None)
    if draft is None:
        draft = prepare(nation, orders, rivals, catalogue)
        _rehearsed.appendleft(((orders, rivals, nation.fork(), catalogue), draft))
    return replace(draft, nation=draft.nation.fork(), faults=list(draft.faults), jobs=list(draft.jobs))


def _attempt(draft: Draft, works_given: tuple[Work, ...]) -> Draft:
    nation, orders = draft.nation, draft.orders
    blockading = fleets.staying_on_blockade(nation, orders)
    troops.move_armies(draft)
    _begin_works(draft, blockading, works_given)
    troops.enlist_soldiers(draft, blockading)
    fleets.form_fleets(draft)
    nation.orders = _spelled_out(draft)
    troops.embark_troops(draft, nation.continuing)
    _pay_recruits_and_spies(draft)
    _check_places(draft)
    _check_players(draft)
    _check_answers(draft, "abroad", draft.fleets["attack"].ships)
    _check_answers(draft, "home", draft.fleets["defence"].ships + draft.fleets["relief"].ships)
    nation.orders = _spelled_out(draft)
    return draft


def _spelled_out(draft: Draft) -> Orders:
    return draft.orders.model_copy(update={str(role): fleet for role, fleet in draft.fleets.items()})


def _begin_works(draft: Draft, blockading: list[int], given: tuple[Work, ...]) -> None:
    nation, works = draft.nation, draft.orders.works
    if not works:
        return
    yard = Yard(draft.catalogue, nation.capacity, nation.treasury, nation.locked_in, blockading)
    begun = start_works(nation.navy, works, yard)
    nation.book(Item.DOCKYARD, -begun.cost)
    nation.leave_port([ship for ship in nation.port if ship not in nation.navy.ships])
    for work, reason in begun.refused:
        # Of two equal works it is the later that is refused.
        draft.faults.append(Fault(("works", len(given) - 1 - given[::-1].index(work)), reason))
    draft.jobs = begun.jobs
    draft.orders = draft.orders.model_copy(update={"works": tuple(job.work for job in begun.jobs)})
    if begun.jobs:
        draft.tell(nation.name, home.WorksBegun, jobs=begun.jobs)


def _pay_recruits_and_spies(draft: Draft) -> None:
    orders = draft.orders
    try:
        draft.spend(Item.RECRUITING, recruiting_cost(orders.recruit))
    except Refusal as refusal:
        draft.refuse(refusal, "recruit")
    for target, funds in orders.spies.items():
        try:
            _check_spying_on(draft, target)
            _fund(draft, Item.SPIES, funds, target)
        except Refusal as refusal:
            draft.refuse(refusal, "spies", target)
    try:
        if orders.counterspy:
            _fund(draft, Item.COUNTERSPY, orders.counterspy)
    except Refusal as refusal:
        draft.refuse(refusal, "counterspy")


def _check_spying_on(draft: Draft, target: str) -> None:
    if target == draft.nation.name:
        raise Refusal("spies-self")
    if target not in draft.rivals:
        raise Refusal("campaign-nation-absent", nation=Term("nation", target))


def _fund(draft: Draft, item: Item, funds: Decimal, target: str | None = None) -> None:
    if funds < LEAST_FOR_SPIES:
        raise Refusal("spies-too-little", least=LEAST_FOR_SPIES)
    if funds <= draft.nation.treasury and funds != points(funds):
        raise Refusal("points-too-fine")
    draft.spend(item, funds, target)


def _check_places(draft: Draft) -> None:
    abroad = {*draft.nation.invaded, draft.orders.target}
    for base, invasion in draft.orders.invasions.items():
        if base not in abroad and (invasion.assault or invasion.camp):
            draft.refuse(Refusal("troops-no-invasion", base=Term("adjective", base)), "invasions", base, "assault")
            draft.drop("invasions", base, "camp")
    for place in draft.orders.wages:
        if place not in (METROPOLIS, GARRISON, AFLOAT, *abroad):
            draft.refuse(Refusal("troops-no-invasion", base=Term("adjective", place)), "wages", place)


def _check_players(draft: Draft) -> None:
    for ship, player in draft.orders.players.items():
        if ship not in draft.nation.navy.ships:
            draft.refuse(Refusal("orders-ship-gone", ship=ship), "players", ship)
        elif len(player) > fleets.LONGEST_NOTE:
            draft.refuse(Refusal("orders-note-too-long", limit=fleets.LONGEST_NOTE), "players", ship)


def _check_answers(draft: Draft, where: Literal["abroad", "home"], ships: tuple[int, ...]) -> None:
    for answer, reason in council.faults(getattr(draft.orders, where), draft.nation.ships(ships)):
        draft.refuse(reason, where, answer)


def _tell_dropped(turn: TurnContext, nation: str, reason: Refusal) -> None:
    amounts = {name: fact for name, fact in reason.facts.items() if isinstance(fact, Decimal)}
    facts = {name: fact for name, fact in reason.facts.items() if name not in amounts}
    turn.tell(nation, home.OrderDropped, rule=reason.rule, facts=facts, amounts=amounts)


def _sail(turn: TurnContext, nation: Nation, *, sent: bool) -> None:
    orders = nation.acting
    attack, relief, defence = (nation.names(fleet.ships) for fleet in (orders.attack, orders.relief, orders.defence))
    nation.logbook = Logbook(attack=attack, relief=relief, defence=defence)
    nation.moored = [ship.id for ship in nation.navy.ships.values() if ship.id not in orders.sailing]
    if not nation.blockaded:
        nation.port = [] if orders.defence.troops else list(orders.defence.ships)
    for role, ships in (("attack", attack), ("relief", relief), ("defence", defence)):
        if ships:
            fleet: Fleet = getattr(orders, role)
            turn.tell(
                nation.name,
                sea.FleetSailed,
                role=role,
                target=orders.target if role == "attack" else None,
                ships=ships,
                scouts=nation.names(fleet.scouts),
                troops=nation.carried(fleet.ships),
            )
    turn.record(
        record.OrdersRecorded,
        nation=nation.name,
        orders=orders,
        sent=sent,
        received=turn.state.received.get(nation.name),
        attack=attack,
        relief=relief,
        defence=defence,
    )
