"""Step 2: the scouts' faulty reports, the chases, surprise and the wind at sea."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules.campaign.battle import Fate
from rules.campaign.encounters import Encounter, Side
from rules.campaign.nations import ShipName
from rules.campaign.news import sea
from rules.campaign.ships import Ship
from rules.campaign.turn import council, prizes
from rules.campaign.turn.context import TurnContext

D10 = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
SHIPS_ERROR = {1: +2, 2: +1, 3: +1, 4: 0, 5: -1, 6: -1, 7: -2, 8: -2, 9: -3, 0: -4}
THREE_DECKERS_ERROR = {1: +1, 2: +1, 3: 0, 4: -1, 5: -1, 6: -1, 7: -2, 8: -2, 9: -3}
CHASED = 0
"""On the second die."""


@dataclass(frozen=True, slots=True)
class _Scout:
    side: Side
    ship: Ship
    first: int
    second: int


def scout(turn: TurnContext, met: Encounter) -> None:
    """There is no sighting in a sortie, in a storm or of an empty base."""
    if met.sortie or met.action or not met.defender.ships:
        return
    fleets = {side.nation: turn.nations[side.nation].ships(side.ships) for side in met.sides}
    scouts = [
        _Scout(side, ship, *(turn.dice.roll(D10, turn.number, side.nation, "scout", ship.id, die) for die in (1, 2)))
        for side in met.sides
        for ship in turn.nations[side.nation].ships(side.scouts)
    ]
    _judge_surprise(turn, met)  # provisionally, for the order of the chases
    captors = _chases(turn, met, [scout for scout in scouts if scout.second == CHASED])
    _judge_surprise(turn, met)
    for side in met.sides:
        if side.nation in captors and side.scouts:
            ships = turn.nations[side.nation].names(side.scouts)
            turn.tell(side.nation, sea.ScoutsWentHome, encounter=met.id, base=met.base, ships=ships)
            side.leave(side.scouts)
    if not met.base:
        met.windward = _wind_at_sea(turn, met)
    for one in scouts:
        if one.second != CHASED:
            _report(turn, met, one, fleets[met.enemy(one.side).nation])


def chase(ship: Ship, enemies: Sequence[Ship], die: int) -> sea.ChaseEnd:
    """How a chase by the enemy's scouts ends, given the scout's first die."""
    leads = [(enemy, enemy.modified_navigability - ship.modified_navigability) for enemy in enemies]
    pursuers = [(enemy, lead) for enemy, lead in leads if lead >= -1]
    flight = sum(3 if lead > 0 else 2 if lead == 0 else 1 for _, lead in pursuers)
    combat = sum(Fraction(ship.design.rate, enemy.design.rate) for enemy, _ in pursuers)
    if die == 0:
        return "wrecked"
    if die == flight:
        return "captured" if die % 2 else "wrecked"
    return "escaped" if combat < 1 or die > flight else "captured"


def _chases(turn: TurnContext, met: Encounter, chased: list[_Scout]) -> set[str]:
    """Returns the nations whose scouts took a prize."""

    def order(scout: _Scout) -> tuple[object, ...]:
        side = scout.side
        wind = side.nation == met.windward if met.base else turn.state.receipt(side.nation)
        return scout.ship.modified_navigability, side.surprise, wind  # and then as listed: the sort is stable

    captors = set()
    for one in sorted(chased, key=order):
        side, ship, enemy = one.side, one.ship, met.enemy(one.side)
        nation, hunter = turn.nations[side.nation], turn.nations[enemy.nation]
        end = chase(ship, hunter.ships(enemy.scouts), one.first)
        name, taken = ShipName.of(ship), end == "captured"
        men_lost = 0 if end == "escaped" else ship.crew + nation.carried([ship.id])
        turn.tell(
            side.nation,
            sea.ScoutChased,
            encounter=met.id,
            base=met.base,
            enemy=enemy.nation,
            scout=name,
            end=end,
            men_lost=men_lost,
        )
        turn.tell(
            enemy.nation,
            sea.EnemyScoutChased,
            encounter=met.id,
            base=met.base,
            enemy=side.nation,
            scout=name if taken else None,
            end=end,
        )
        side.scouts = [other for other in side.scouts if other != ship.id]
        if end == "escaped":
            side.escaped = [*side.escaped, ship.id]
            continue
        side.leave([ship.id])
        side.lost_a_scout = True
        prizes.lose(nation, ship, Fate.CAPTURED if taken else Fate.SUNK)
        if taken:
            prizes.take(turn, hunter, ship, side.nation)
            captors.add(enemy.nation)
    return captors


def _judge_surprise(turn: TurnContext, met: Encounter) -> None:
    totals = [sum(ship.modified_navigability for ship in turn.nations[s.nation].ships(s.scouts)) for s in met.sides]
    for side, total in zip(met.sides, totals, strict=True):
        side.surprise = total == max(totals)


def _wind_at_sea(turn: TurnContext, met: Encounter) -> str | None:
    """To whoever won the scouting; then to the fleet with fewer three-deckers; else it is neutral."""

    def claim(side: Side) -> tuple[bool, int]:
        return side.surprise, -sum(ship.design.three_decker for ship in turn.nations[side.nation].ships(side.ships))

    one, other = met.sides
    return None if claim(one) == claim(other) else max(met.sides, key=claim).nation


def _report(turn: TurnContext, met: Encounter, scout: _Scout, fleet: Sequence[Ship]) -> None:
    enemy, error = met.enemy(scout.side), SHIPS_ERROR[scout.first]
    line = sum(ship.design.of_the_line for ship in fleet)
    three_deckers = sum(ship.design.three_decker for ship in fleet) + THREE_DECKERS_ERROR[scout.second]
    seen, auxiliaries = max(0, line + error), max(0, len(fleet) - line + error)
    scout.side.sighted += (seen + auxiliaries,)
    turn.tell(
        scout.side.nation,
        sea.ScoutReported,
        encounter=met.id,
        base=met.base,
        enemy=enemy.nation,
        scout=ShipName.of(scout.ship),
        of_the_line=seen,
        three_deckers=min(max(0, three_deckers), seen),
        auxiliaries=auxiliaries,
        heading=council.attitude(turn.nations[enemy.nation], met, enemy),
    )
