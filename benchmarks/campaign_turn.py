"""The rules' time to resolve a campaign turn, without storage or messages: `python -m benchmarks.campaign_turn`."""

import time
from random import Random
from statistics import median

from rules.campaign import Campaign, Orders, Settings, apply, commands, nation_view, review
from rules.campaign.computer import plan_orders
from rules.campaign.orders import Fleet
from rules.campaign.ships import Wear, bundled_catalogue
from rules.dice import Dice

NATIONS = 8
REPEATS = 15
CATALOGUE = bundled_catalogue()


def started(settings: Settings, seed: int = 0) -> Campaign:
    state = Campaign(settings=settings)
    for command in (*map(commands.EnterNation, CATALOGUE.nations[:NATIONS]), commands.Start()):
        state, _ = apply(state, command, Dice(str(seed)), CATALOGUE)
    return state


def resolve(state: Campaign, dice: Dice) -> tuple[Campaign, float]:
    """From the close of orders to the next turn, and the milliseconds of processor time that it took."""
    turn, began = state.turn, time.process_time()
    while state.turn == turn:
        state, _ = apply(state, commands.Close(state.decision), dice, CATALOGUE)
    return state, (time.process_time() - began) * 1000


def all_at_war(times: int) -> tuple[int, float]:
    """Every nation attacks the next with half of a navy that is `times` the usual one: eight battles."""
    state = started(Settings())
    names = list(state.nations)
    for place, name in enumerate(names):
        navy = state.nations[name].navy
        for ship in list(navy.ships.values()) * (times - 1):
            navy.add(ship)
        ships = sorted(navy.ships.values(), key=lambda ship: ship.design.rate)
        attack = tuple(ship.id for ship in ships[1::2])
        fleet = Fleet(ships=attack, scouts=attack[-2:])
        orders = Orders(target=names[place - 1], attack=fleet, defence=Fleet(rest=True), recruit=500)
        accepted = review(nation_view(state, name), orders, CATALOGUE).accepted
        state, _ = apply(state, commands.SubmitOrders(name, 1, accepted, place), Dice(""), CATALOGUE)
    total = sum(len(nation.navy.ships) for nation in state.nations.values())
    return total, median(resolve(state, Dice(str(seed)))[1] for seed in range(REPEATS))


def long_war(turns: int) -> list[tuple[int, float, int]]:
    """For each turn of computer nations: the ships afloat, the milliseconds, and the bytes of the state."""
    state, dice, luck, figures = started(Settings(wear=Wear.SLOW, garrison=1000)), Dice("long"), Random(1), []
    for _ in range(turns):
        for place, name in enumerate(list(state.nations)):
            orders = plan_orders(nation_view(state, name), CATALOGUE, luck)
            state, _ = apply(state, commands.SubmitOrders(name, state.turn, orders, place), dice, CATALOGUE)
        state, milliseconds = resolve(state, dice)
        ships = sum(len(nation.navy.ships) for nation in state.nations.values())
        figures.append((ships, milliseconds, len(state.model_dump_json())))
    return figures


if __name__ == "__main__":
    (ships, usual), (many, tenfold) = all_at_war(1), all_at_war(10)
    print(f"{NATIONS} nations, {ships} ships, a battle at every base: {usual:.0f} ms (target: a few tens)")
    print(f"with {many} ships: {tenfold:.0f} ms, {tenfold / usual:.1f} times as long (target: at most 12)")
    war = long_war(105)
    for turn in (10, 100):
        afloat, taken, size = (median(column) for column in zip(*war[turn - 6 : turn + 5], strict=True))
        print(f"computer nations about turn {turn}: {taken:.0f} ms, {afloat} ships, a state of {size // 1000} kB")
    print("(target: turn 100 no slower than turn 10 for as many ships)")
