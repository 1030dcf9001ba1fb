"""The balance and speed of the built-in battle: `python -m benchmarks.battles`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.campaign.battle import DEFAULT_GAP, Attitude, Battle, BattleReport, Fate, fight, form_line
from rules.campaign.ships import Ship, bundled_catalogue, buy_fleet, propose_fleet
from rules.dice import Dice

BATTLES = 2000


@dataclass(frozen=True)
class Fleet:
    ships: Sequence[Ship]
    attitude: Attitude = Attitude.CLOSE
    gap: int = DEFAULT_GAP


def seventy_fours(count: int, attitude: Attitude = Attitude.CLOSE) -> Fleet:
    design = bundled_catalogue().design("Spain", "74e/1")
    return Fleet([Ship.new(design, f"Ship {number}", number=number) for number in range(1, count + 1)], attitude)


def starting_fleet(nation: str) -> Fleet:
    """As proposed to a new captain: the heaviest ships first."""
    catalogue = bundled_catalogue()
    navy, _ = buy_fleet(catalogue, nation, propose_fleet(catalogue, nation))
    return Fleet(list(navy.ships.values()))


def series(red: Fleet, blue: Fleet, battles: int, windward: str | None = None) -> list[BattleReport]:
    reports = []
    for seed in range(battles):
        dice = Dice(f"battle {seed}")
        lines = (
            form_line(name, one.ships, one.attitude, one.gap, dice) for name, one in (("Red", red), ("Blue", blue))
        )
        reports.append(fight(Battle(lines=tuple(lines), windward=windward), dice))
    return reports


def red_wins(reports: list[BattleReport]) -> float:
    """As a share of the battles that were decided."""
    winners = [report.winner for report in reports if report.winner]
    return winners.count("Red") / len(winners)


def skirmishes(reports: list[BattleReport]) -> float:
    return sum(report.skirmish for report in reports) / len(reports)


def losses_of_the_beaten(reports: list[BattleReport]) -> list[float]:
    """The share of its ships that the loser of each decided battle lost."""
    beaten = [[ship for ship in report.ships if ship.nation != report.winner] for report in reports if report.winner]
    return [sum(ship.fate is not Fate.KEPT for ship in ships) / len(ships) for ships in beaten]


def show(what: str, share: float, least: float, most: float = 1) -> None:
    target = f"over {least:.0%}" if most == 1 else f"{least:.0%} to {most:.0%}"
    print(f"  {what}: {share:.1%} (target {target}){'' if least <= share <= most else ' MISSED'}")


def main() -> None:
    print(f"{BATTLES} seeded battles for each figure")
    fleets = {"Three 74s": seventy_fours(3), "Six 74s": seventy_fours(6), "Spain's 18 ships": starting_fleet("Spain")}
    for name, fleet in fleets.items():
        holding, shy = replace(fleet, attitude=Attitude.HOLD), replace(fleet, attitude=Attitude.AWAY)
        even = series(fleet, fleet, BATTLES)
        losses = losses_of_the_beaten(even)
        print(f"{name} against the same")
        show("one side wins, in neutral wind", red_wins(even), 0.46, 0.54)
        show("the windward side wins, both closing", red_wins(series(fleet, fleet, BATTLES, "Red")), 0.55, 0.65)
        show("closing on a line that holds", red_wins(series(fleet, holding, BATTLES, "Red")), 0.55, 0.65)
        show("skirmishes when both keep away", skirmishes(series(shy, shy, BATTLES, "Red")), 0.5)
        show("the beaten fleet loses under half its ships", sum(loss < 0.5 for loss in losses) / len(losses), 0.5)
    print("Three against two, in neutral wind")
    for more, fewer in ((3, 2), (9, 6)):
        show(f"{more} beat {fewer}", red_wins(series(seventy_fours(more), seventy_fours(fewer), BATTLES)), 0.8)
    for size in (10, 100):
        fleet, start = seventy_fours(size), time.process_time()
        series(fleet, fleet, 50)
        print(f"{size} against {size}: {(time.process_time() - start) * 20:.1f} ms of CPU to deploy and fight")


if __name__ == "__main__":
    main()
