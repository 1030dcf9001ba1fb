"""How well the computer drives: `python -m benchmarks.drivers [RACES]`."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from statistics import mean

from rules.dice import Dice
from rules.race import (
    ChooseGear,
    Command,
    Forecast,
    Join,
    Question,
    Race,
    Settings,
    Start,
    Strength,
    Track,
    apply,
    decide,
    gears,
    odds,
)
from rules.race.circuits import bundled, bundled_names

RACES = 100

Driver = Callable[[Race, Track, int], Command]


def fastest_safe_gear(race: Race, track: Track, number: int) -> Command:
    """The yardstick: the highest gear in which no roll forces wear. In all else it is as clever as an ace."""
    wait = race.cars[number].wait
    if wait is None or wait.question is not Question.GEAR:
        return decide(race, track, number)
    chances = odds(race, track, number)
    return ChooseGear(number, max(gears(race, number), key=lambda o: (chances[o.gear].clean, o.gear)).gear)


def run(track: Track, field: Sequence[Strength], weather: Forecast | None, seed: str, driver: Driver = decide) -> Race:
    race, dice = Race(settings=Settings(laps=2, weather=weather)), Dice(seed)
    for command in [*(Join(strength, computer=strength) for strength in field), Start()]:
        race, _ = apply(race, command, dice, track)
    while race.waiting:
        race, _ = apply(race, driver(race, track, race.waiting[0].number), dice, track)
    return race


def season(races: int) -> list[tuple[Track, Forecast, str]]:
    """Every circuit in turn, in every weather."""
    names, weathers = bundled_names(), list(Forecast)
    return [(bundled(names[n * len(names) // races]), weathers[n % len(weathers)], f"gp {n}") for n in range(races)]


def alone(races: int, title: str, strength: Strength, driver: Driver) -> float:
    """The mean turns of the races that it finished, which flatters a driver that often goes out."""
    results = [run(track, [strength], Forecast.FINE, seed, driver).results[0] for track, _, seed in season(races)]
    turns = [result.turns for result in results if not result.out]
    print(f"  {title}: {mean(turns):.1f} turns, {1 - len(turns) / races:.1%} out")
    return mean(turns)


def main(races: int = RACES) -> None:
    results = [r for track, sky, seed in season(races) for r in run(track, [Strength.ACE] * 10, sky, seed).results]
    causes = Counter(result.out.value for result in results if result.out)
    print(f"{races} races of ten aces: {causes.total() / len(results):.1%} go out (target: at most 5%) {dict(causes)}")

    print(
        f"Alone in the dry, {2 * races} races each (target: an ace takes at least 10% fewer turns than the yardstick):"
    )
    ace = alone(2 * races, "ace", Strength.ACE, decide)
    safe = alone(2 * races, "fastest safe gear", Strength.ACE, fastest_safe_gear)
    rookie = alone(2 * races, "rookie", Strength.ROOKIE, decide)
    print(f"  an ace takes {1 - ace / safe:.1%} fewer than the yardstick, {1 - ace / rookie:.1%} fewer than a rookie")

    by_strength = defaultdict(list)
    for track, sky, seed in season(races // 4):
        race = run(track, list(Strength) * 3, sky, seed)
        for result in race.results:
            by_strength[race.cars[result.car].computer].append(result)
    print(f"{races // 4} races with three cars of each strength:")
    for strength in Strength:
        own = by_strength[strength]
        turns, out = mean(r.turns for r in own if not r.out), mean(r.out is not None for r in own)
        print(f"  {strength}: {mean(r.points for r in own):.1f} points, {turns:.1f} turns, {out:.1%} out")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
