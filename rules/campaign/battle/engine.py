"""A battle from its first signal to its report, whoever commands: the one model behind `auto` and `played`."""

from collections.abc import Mapping

from rules.campaign.battle.action import carry_out
from rules.campaign.battle.commander import command
from rules.campaign.battle.deployment import DISTANCE, Battle
from rules.campaign.battle.ending import conclude
from rules.campaign.battle.options import fire_orders, helm_orders, is_deserted, standing_order
from rules.campaign.battle.report import BattleReport
from rules.campaign.battle.signals import Fire, Helm, Order
from rules.campaign.battle.state import Choice, Condition, Division, Engagement, Position, Station
from rules.campaign.ships.ship import MASTS
from rules.dice import Dice
from rules.refusals import Refusal

Key = str | int


def fight(battle: Battle, dice: Dice, *key: Key) -> BattleReport:
    """With computer commanders. `key` names the turn."""
    report = fight_out(engage(battle), dice, *key).report
    assert report
    return report


def engage(battle: Battle) -> Engagement:
    """The lines are put in order of name, so that it cannot matter which was listed first."""
    one, other = sorted(battle.lines, key=lambda line: line.nation)
    ships, divisions = one.present + other.present, []
    for side, line in enumerate((one, other)):
        named = {ship: name for name, listed in line.divisions.items() for ship in listed}
        places: dict[str, list[int]] = {}
        for place, ship in enumerate(line.present, side * len(one.present)):
            places.setdefault(named.get(ship.id, ""), []).append(place)
        divisions += [
            Division(side, name, tuple(own), min(ships[place].modified_speed for place in own))
            for name, own in places.items()
        ]
    deployed = Position(
        tuple(Condition(ship.hull, ship.crew, MASTS - ship.masts_lost) for ship in ships),
        tuple(Station(DISTANCE // 2, Helm((one, other)[side].attitude), Fire.HULL) for side, *_ in divisions),
    )
    return Engagement(
        battle=battle.model_copy(update={"lines": (one, other)}),
        divisions=tuple(divisions),
        positions=(deployed,),
        report=None if one.present and other.present else BattleReport(skirmish=True),
    )


def awaited(engagement: Engagement, side: int) -> list[int]:
    """The side's divisions whose commanders have yet to give both orders."""
    if engagement.report:
        return []
    undecided = (number for number in engagement.in_action(side) if number not in engagement.delegated)
    return [number for number in undecided if not engagement.choices.get(number, Choice()).complete]


def order(engagement: Engagement, signal: int, given: Mapping[int, Choice | None]) -> Engagement:
    """Add to divisions' orders, or change them. None leaves one to the computer, until it is given an order again."""
    if engagement.report:
        raise Refusal("battle-over")
    if signal != engagement.signal:
        raise Refusal("battle-signal-past", signal=engagement.signal)
    choices, delegated, heard = dict(engagement.choices), set(engagement.delegated), list(engagement.last_heard)
    for number, choice in given.items():
        side = engagement.divisions[number].side
        if number not in engagement.in_action(side):
            raise Refusal("battle-division-gone")
        if choice is None:
            choices.pop(number, None)
            delegated.add(number)
        else:
            choices[number], heard[side] = _added(engagement, side, choices.get(number), choice), signal
            delegated.discard(number)
    changes = {"choices": choices, "delegated": tuple(sorted(delegated)), "last_heard": tuple(heard)}
    return engagement.model_copy(update=changes)


def _added(engagement: Engagement, side: int, before: Choice | None, choice: Choice) -> Choice:
    """A helm order that is the only one possible need not be given."""
    helms = helm_orders(engagement, side)
    if choice.helm not in (None, *helms) or choice.fire not in (None, *fire_orders(engagement)):
        raise Refusal("battle-order-unavailable")
    before = before or Choice(helms[0] if len(helms) == 1 else None)
    return Choice(choice.helm or before.helm, choice.fire or before.fire)


def advance(engagement: Engagement, dice: Dice, *key: Key) -> Engagement:
    """Make signals for as long as nobody is being waited for."""
    while not (engagement.report or awaited(engagement, 0) or awaited(engagement, 1)):
        engagement = make_signal(engagement, dice, *key)
    return engagement


def fight_out(engagement: Engagement, dice: Dice, *key: Key) -> Engagement:
    """The computer takes over every division, from wherever the battle has got to."""
    everyone = tuple(range(len(engagement.divisions)))
    return advance(engagement.model_copy(update={"delegated": everyone, "choices": {}}), dice, *key)


def make_signal(engagement: Engagement, dice: Dice, *key: Key) -> Engagement:
    """With the orders that there are: for anyone silent the last one stands."""
    orders: dict[int, Order] = {}
    for side in (0, 1):
        own = engagement.in_action(side)
        orders |= {number: standing_order(engagement, number) for number in own}
        if left := [number for number in own if number in engagement.delegated or is_deserted(engagement, side)]:
            luck = dice.stream(*_key(engagement, key), "commander", engagement.line(side).nation)
            computed = command(engagement, side, luck)
            orders |= {number: computed[number] for number in left}
    return resolve(engagement, orders, dice, *key)


def resolve(engagement: Engagement, orders: Mapping[int, Order], dice: Dice, *key: Key) -> Engagement:
    luck = dice.stream(*_key(engagement, key))
    positions = (*engagement.positions, carry_out(engagement, orders, luck))
    return conclude(engagement.model_copy(update={"positions": positions, "choices": {}}), luck)


def _key(engagement: Engagement, key: tuple[Key, ...]) -> tuple[Key, ...]:
    """Two nations may each attack the other in one turn, so the wind is part of it."""
    battle = engagement.battle
    return *key, *(line.nation for line in battle.lines), battle.windward or "neutral", "battle", engagement.signal
