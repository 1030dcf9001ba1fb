"""The balance and speed of the sea battle: `python -m benchmarks.battles [BATTLES]`.

Commanders are the computer's unless a figure says otherwise. A fixed pair is one helm order and one fire order, given
at every signal. The best answer to each, and the best pair against the computer, are picked in a short series and then
measured on other seeds. Withdrawing is no fixed order: it cannot be given at the first signal, and never wins.
"""

import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from random import Random

from rules.campaign.battle import DEFAULT_GAP, Attitude, Battle, BattleReport, Fate, form_line
from rules.campaign.battle.commander import command
from rules.campaign.battle.engine import engage, make_signal, resolve
from rules.campaign.battle.options import fire_orders
from rules.campaign.battle.signals import RAKES, Fire, Order
from rules.campaign.battle.state import Ending, Engagement
from rules.campaign.ships import Ship, bundled_catalogue, buy_fleet, propose_fleet
from rules.dice import Dice

BATTLES = 2000
PAIRS = [Order(helm, fire) for helm, fire in product(RAKES, Fire)]
Commander = Callable[[Engagement, int, Random], dict[int, Order]]


@dataclass(frozen=True)
class Fleet:
    ships: Sequence[Ship]
    attitude: Attitude = Attitude.CLOSE
    gap: int = DEFAULT_GAP
    commander: Commander = command
    surprised: bool = False


def seventy_fours(count: int, attitude: Attitude = Attitude.CLOSE) -> Fleet:
    design = bundled_catalogue().design("Spain", "74e/1")
    return Fleet([Ship.new(design, f"Ship {number}", number=number) for number in range(1, count + 1)], attitude)


def starting_fleet(nation: str) -> Fleet:
    """As proposed to a new captain: the heaviest ships first."""
    catalogue = bundled_catalogue()
    navy, _ = buy_fleet(catalogue, nation, propose_fleet(catalogue, nation))
    return Fleet(list(navy.ships.values()))


def fixed(fleet: Fleet, pair: Order) -> Fleet:
    def commander(engagement: Engagement, side: int, _luck: Random) -> dict[int, Order]:
        order = pair if pair.fire in fire_orders(engagement) else pair._replace(fire=Fire.HULL)
        return dict.fromkeys(engagement.in_action(side), order)

    return replace(fleet, commander=commander)


def deploy(red: Fleet, blue: Fleet, dice: Dice, windward: str | None = None) -> Engagement:
    lines = (
        form_line(name, one.ships, one.attitude, one.gap, dice).model_copy(update={"surprised": one.surprised})
        for name, one in (("Red", red), ("Blue", blue))
    )
    return engage(Battle(lines=tuple(lines), windward=windward))


def play(red: Fleet, blue: Fleet, seed: int, windward: str | None = None) -> Engagement:
    dice, luck = Dice(f"battle {seed}"), Random(seed)
    engagement = deploy(red, blue, dice, windward)
    while not engagement.report:
        orders = red.commander(engagement, engagement.side_of("Red"), luck)
        orders |= blue.commander(engagement, engagement.side_of("Blue"), luck)
        engagement = resolve(engagement, orders, dice)
    return engagement


def series(red: Fleet, blue: Fleet, battles: int, windward: str | None = None, first: int = 0) -> list[BattleReport]:
    played = (play(red, blue, seed, windward) for seed in range(first, first + battles))
    return [engagement.report for engagement in played if engagement.report]


def red_wins(reports: list[BattleReport]) -> float:
    """As a share of the battles that were decided."""
    winners = [report.winner for report in reports if report.winner]
    return winners.count("Red") / len(winners) if winners else 0.5


def skirmishes(reports: list[BattleReport]) -> float:
    return sum(report.skirmish for report in reports) / len(reports)


def losses_of_the_beaten(reports: list[BattleReport]) -> list[float]:
    """The share of its ships that the loser of each decided battle lost."""
    beaten = [[ship for ship in report.ships if ship.nation != report.winner] for report in reports if report.winner]
    return [sum(ship.fate is not Fate.KEPT for ship in ships) / len(ships) for ships in beaten]


def red_lost(engagement: Engagement) -> int:
    return sum(
        engagement.now.ships[place].fate is not Fate.KEPT for place in engagement.places(engagement.side_of("Red"))
    )


def saved_by_withdrawing(red: Fleet, blue: Fleet, battles: int) -> tuple[float, float]:
    """Red's mean losses in the battles from which it withdrew, and in the same ones when it fights on instead."""
    stubborn = replace(red, commander=partial(command, may_withdraw=False))
    left, stayed, seed = 0, 0, 0
    for _ in range(battles):
        while True:
            engagement, seed = play(red, blue, seed), seed + 1
            assert engagement.report
            assert engagement.account
            if engagement.account.ending is Ending.WITHDRAWAL and engagement.report.winner == "Blue":
                break
        left, stayed = left + red_lost(engagement), stayed + red_lost(play(stubborn, blue, seed - 1))
    return left / battles, stayed / battles


def hardest(red: Fleet, blue: Fleet, battles: int) -> tuple[Order, float]:
    """The fixed pair for Blue that does best against Red, and Red's share of the battles decided against it."""

    def margin(pair: Order, count: int) -> int:
        winners = [report.winner for report in series(red, fixed(blue, pair), count, first=battles)]
        return winners.count("Red") - winners.count("Blue")

    likely = sorted(PAIRS, key=partial(margin, count=max(10, battles // 50)))[:3]
    best = min(likely, key=partial(margin, count=max(20, battles // 10)))
    return best, red_wins(series(red, fixed(blue, best), battles))


def show(what: str, share: float, least: float, most: float = 1) -> None:
    target = f"over {least:.0%}" if most == 1 else f"{least:.0%} to {most:.0%}" if least else f"under {most:.0%}"
    print(f"  {what}: {share:.1%} (target {target}){'' if least <= share <= most else ' MISSED'}", flush=True)


def balance(battles: int) -> None:
    fleets = {"Three 74s": seventy_fours(3), "Six 74s": seventy_fours(6), "Spain's 18 ships": starting_fleet("Spain")}
    for name, fleet in fleets.items():
        holding, shy = replace(fleet, attitude=Attitude.HOLD), replace(fleet, attitude=Attitude.AWAY)
        even = series(fleet, fleet, battles)
        losses = losses_of_the_beaten(even)
        print(f"{name} against the same")
        show("one side wins, in neutral wind", red_wins(even), 0.46, 0.54)
        show("the windward side wins, both closing", red_wins(series(fleet, fleet, battles, "Red")), 0.55, 0.65)
        show("closing on a line that holds", red_wins(series(fleet, holding, battles, "Red")), 0.55, 0.65)
        show("skirmishes when both keep away", skirmishes(series(shy, shy, battles, "Red")), 0.5)
        show("the beaten fleet loses under half its ships", sum(loss < 0.5 for loss in losses) / len(losses), 0.5)
    print("Three against two, in neutral wind")
    for more, fewer in ((3, 2), (9, 6)):
        show(f"{more} beat {fewer}", red_wins(series(seventy_fours(more), seventy_fours(fewer), battles)), 0.8)


def choices(battles: int) -> None:
    six = seventy_fours(6)
    print("Six 74s a side: each fixed pair against its best fixed answer")
    for pair in PAIRS:
        answer, share = hardest(fixed(six, pair), six, battles)
        show(f"{', '.join(pair)} against {', '.join(answer)}", share, 0, 0.45)
    answer, share = hardest(six, six, battles)
    show(f"the computer against the best fixed pair ({', '.join(answer)})", share, 0.65)
    for enemy in (6, 8):
        left, stayed = saved_by_withdrawing(six, seventy_fours(enemy), battles)
        show(
            f"beaten by {enemy}, it loses {left:.2f} ships withdrawing, {stayed:.2f} fighting on", left / stayed, 0, 0.5
        )


def speed() -> None:
    for size in (20, 100):
        fleet, spent = seventy_fours(size), []
        for seed in range(50):
            engagement = deploy(fleet, fleet, dice := Dice(f"battle {seed}"))
            while not engagement.report:
                start = time.process_time()
                engagement = make_signal(engagement, dice)
                spent.append(1000 * (time.process_time() - start))
        mean = sum(spent) / len(spent)
        print(f"{size} a side: {mean:.1f} ms of CPU for a signal with both commanders, slowest {max(spent):.1f}")


def main(battles: int = BATTLES) -> None:
    print(f"{battles} seeded battles for each figure")
    balance(battles)
    choices(battles)
    speed()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
