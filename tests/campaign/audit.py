"""Books kept apart from the rules, from the dispatches alone, in which every ship, man and point must appear."""

from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from rules.campaign.battle import Fate
from rules.campaign.dockyard import Build, PayOff, Repair
from rules.campaign.events import Dispatch
from rules.campaign.news import ashore, home, record, sea


def holdings(nation):
    """Its men, its points, and its ships by name."""
    ships = nation.navy.ships.values()
    ashore = sum(army.men for army in nation.armies.values())
    afloat = sum(ship.crew for ship in ships) + sum(unit.men for unit in nation.aboard.values())
    found = Counter(("ship", ship.name) for ship in ships)
    found.update({"men": ashore + afloat + nation.navy.stores.men, "points": nation.treasury})
    return found


class Audit:
    def __init__(self, state):
        self.books = {name: holdings(nation) for name, nation in state.nations.items()}

    def allow_edit(self, before, after):
        for name, books in self.books.items():
            books.update(holdings(after.nations[name]))
            books.subtract(holdings(before.nations[name]))

    def enter(self, events):
        for event in events:
            if isinstance(event, Dispatch | record.OrdersRecorded):
                for what, change in (*_ships(event), ("men", _men(event)), ("points", _points(event))):
                    self.books[event.nation][what] += change
        _check_prizes(events)

    def check(self, state, *, turn_ended):
        """Where ships stand is settled only by the end of a turn: until then, a blockade may have lost its last."""
        for name, nation in state.nations.items():
            difference = holdings(nation)
            difference.subtract(self.books[name])
            assert not (wrong := {what: n for what, n in difference.items() if n}), f"{name} is out by {wrong}"
            _check_nation(nation)
            if turn_ended:
                _check_stations(state, nation)


def _ships(event):
    came, went = [], []
    match event:
        case home.WorksBegun():
            came = [job.ships[0] for job in event.jobs if isinstance(job.work, Build)]
            went = [job.ships[0] for job in event.jobs if isinstance(job.work, PayOff)]
        case sea.PrizeTaken() if event.id:
            came = [event.ship.name]
        case sea.BattleFought():
            went = [outcome.before.name for outcome in event.ships if outcome.fate is not Fate.KEPT]
        case sea.ScoutChased() if event.end != "escaped":
            went = [event.scout.name]
        case home.ShipsWore():
            went = [worn.ship.name for worn in event.worn if worn.decay == "destroyed"]
        case sea.PortFleetRan() | ashore.BaseLost():
            went = _captured(event)
    return [*((("ship", name), 1) for name in came), *((("ship", name), -1) for name in went)]


def _men(event):
    match event:
        case home.WorksBegun():
            drowned = sum(job.men for job in event.jobs if isinstance(job.work, PayOff) and job.work.scuttle)
            return sum(job.men for job in event.jobs if isinstance(job.work, Build | Repair)) - drowned
        case ashore.TroopsRecruited():
            return event.men
        case sea.BattleFought():
            return -sum(outcome.men_lost for outcome in event.ships) - event.troops_lost
        case ashore.BaseLost():
            return event.garrison - event.men_lost
        case sea.ScoutChased() | sea.PortFleetRan():
            return -event.men_lost
        case home.ShipsWore():
            return -sum(worn.ship.crew for worn in event.worn if worn.decay == "destroyed") - event.troops_lost
        case ashore.LandBattleFought():
            return -event.killed - event.captured
        case ashore.WagesPaid():
            return -event.pay.deserted - event.pay.lost
        case ashore.TroopsDisbanded():
            return -event.men
        case ashore.ArmySurrendered() if event.invader == event.nation:
            return -event.men
    return 0


def _points(event):
    """Spending is worked out from what was done, and only income is taken from the accounts."""
    match event:
        case home.WorksBegun():
            return -sum(job.cost for job in event.jobs)
        case record.OrdersRecorded():
            orders = event.orders
            return -sum(orders.spies.values()) - orders.counterspy - orders.recruit * Decimal("0.001")
        case ashore.TroopsEnlisted():
            return -event.men * Decimal("0.004")
        case ashore.WagesPaid():
            return -event.pay.paid
        case home.AccountsClosed():
            assert event.opening + sum(entry.amount for entry in event.entries) == event.closing
            return sum(_income(entry, event) for entry in event.entries if entry.gross)
    return 0


def _income(entry, accounts):
    exact = entry.gross * accounts.capacity / 100
    # The ledger shows a victory's points rounded, though they are multiplied whole.
    assert abs(entry.amount - exact.quantize(Decimal("0.001"), ROUND_HALF_UP)) <= Decimal("0.001")
    assert entry.gross == {"plunder": 1, "bases": 2 * (accounts.bases - 1)}.get(entry.item, entry.gross)
    return entry.amount


def _captured(event):
    match event:
        case sea.BattleFought():
            return [outcome.before.name for outcome in event.ships if outcome.fate is Fate.CAPTURED]
        case sea.ScoutChased() if event.end == "captured":
            return [event.scout.name]
        case sea.PortFleetRan() if event.nation == event.base:
            return [ship.name for ship in event.captured]
        case ashore.BaseLost():
            return [ship.name for ship in event.ships]
    return []


def _check_prizes(events):
    lost = Counter((event.nation, name) for event in events for name in _captured(event))
    taken = Counter((event.enemy, event.ship.name) for event in events if isinstance(event, sea.PrizeTaken))
    assert lost == taken, "a captured ship is somebody's prize"


def _check_nation(nation):
    ships = nation.navy.ships
    assert nation.treasury >= 0
    assert nation.treasury == round(nation.treasury, 3)
    assert 0 <= nation.capacity <= 100
    for number, ship in ships.items():
        assert ship.id == number <= nation.navy.last_id
        assert 0 <= ship.hull <= ship.design.hull
        assert 0 <= ship.crew <= ship.design.berths - nation.carried([number]), "more men than berths"
        assert ship.experience >= Fraction(0)
    assert len(set(nation.port)) == len(nation.port)


def _check_stations(state, nation):
    assert {*nation.port, *nation.on_blockade, *nation.aboard} <= nation.navy.ships.keys()
    assert not set(nation.port) & set(nation.on_blockade), "a ship is in two places"
    blockaders = [other for other in state.nations.values() if other.blockades(nation.name)]
    assert len(blockaders) == nation.blockaded
    assert all(other.on_blockade for other in blockaders), "a blockade has no ship"
    assert nation.aboard.keys() <= set(nation.on_blockade), "troops were left at sea"
