"""The balance and speed of the built-in battle: `python -m benchmarks.battles`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from rules.campaign.battle import DEFAULT_GAP, Attitude, Battle, BattleReport, Fate, fight, form_line
from rules.campaign.ships import Ship, bundled_catalogue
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


def main(battles: int = BATTLES) -> None:
    six, shy = seventy_fours(6), seventy_fours(6, Attitude.AWAY)
    even = series(six, six, battles)
    losses = losses_of_the_beaten(even)
    print(f"{battles} battles of 74s for each figure")
    print(f"6 against 6, neutral wind: one side wins {red_wins(even):.1%} of {len(losses)} decided")
    print(f"6 against 6: the windward side wins {red_wins(series(six, six, battles, 'Red')):.1%}")
    for more, fewer in ((3, 2), (9, 6)):
        wins = red_wins(series(seventy_fours(more), seventy_fours(fewer), battles))
        print(f"{more} against {fewer}: the larger fleet wins {wins:.1%}")
    print(f"Both keep away: {skirmishes(series(shy, shy, battles, 'Red')):.1%} are skirmishes")
    minority, mean = sum(loss < 0.5 for loss in losses) / len(losses), sum(losses) / len(losses)
    print(f"A beaten fleet loses under half its ships in {minority:.1%} of battles, and {mean:.1%} on average")
    for size in (10, 100):
        fleet, start = seventy_fours(size), time.process_time()
        series(fleet, fleet, 50)
        print(f"{size} against {size}: {(time.process_time() - start) * 20:.1f} ms of CPU to deploy and fight")


if __name__ == "__main__":
    main()
