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
    Result,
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
    """The yardstick: the highest gear in which no roll forces wear. In all else it is the computer driver."""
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


def alone(races: int, driver: Driver) -> list[Result]:
    return [run(track, [Strength.ACE], Forecast.FINE, seed, driver).results[0] for track, _, seed in season(races)]


def main(races: int = RACES) -> None:
    results = [r for track, sky, seed in season(races) for r in run(track, [Strength.ACE] * 10, sky, seed).results]
    causes = Counter(result.out.value for result in results if result.out)
    print(f"{races} races of ten aces: {causes.total() / len(results):.1%} go out (target: at most 5%) {dict(causes)}")

    pairs = list(zip(alone(2 * races, decide), alone(2 * races, fastest_safe_gear), strict=True))
    ace, safe = (mean(result.turns for result in side if not result.out) for side in zip(*pairs, strict=True))
    print(f"Alone in the dry, {len(pairs)} races each: an ace takes {ace:.1f} turns, the fastest safe gear {safe:.1f}")
    print(f"  {1 - ace / safe:.1%} fewer (target: at least 10%)")

    by_strength = defaultdict(list)
    for track, sky, seed in season(races // 2):
        race = run(track, list(Strength) * 3, sky, seed)
        for result in race.results:
            by_strength[race.cars[result.car].computer].append(result)
    print(f"{races // 2} races with three cars of each strength:")
    for strength in Strength:
        own = by_strength[strength]
        turns, out = mean(r.turns for r in own if not r.out), mean(r.out is not None for r in own)
        print(f"  {strength}: {mean(r.points for r in own):.1f} points, {turns:.1f} turns, {out:.1%} out")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
