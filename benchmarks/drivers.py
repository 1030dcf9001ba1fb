"""How well the computer drives: `python -m benchmarks.drivers [RACES]`."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from statistics import mean

from rules.dice import Dice
from rules.race import (
    GEAR_DICE,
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
    outlook,
)
from rules.race.circuits import bundled, bundled_names

RACES = 100

Driver = Callable[[Race, Track, int], Command]


@cache
def makes_the_corner(gear: int, nearest: int, farthest: int, stops: int) -> bool:
    """Whatever is rolled, changing down one gear a turn."""
    return stops == 0 or all(
        roll <= farthest
        and makes_the_corner(max(gear - 1, 1), nearest - roll, farthest - roll, stops - (roll >= nearest))
        for roll in GEAR_DICE[gear]
    )


def safe_for_the_corner(race: Race, track: Track, number: int) -> int:
    """The yardstick: the fastest gear from which the next corner's stops are certain to be made without wear."""
    ahead = outlook(track, race.cars[number])
    free = [option.gear for option in gears(race, number) if not option.charges]
    safe = [gear for gear in free if makes_the_corner(gear, ahead.nearest, ahead.farthest, ahead.stops_owed)]
    return max(safe, default=free[0])


def safe_for_one_roll(race: Race, track: Track, number: int) -> int:
    """The fastest gear that forces no wear on this turn. It is quick in the races that it survives."""
    chances = odds(race, track, number)
    return max(chances, key=lambda gear: (chances[gear].clean, gear))


def changing_gear(rule: Callable[[Race, Track, int], int]) -> Driver:
    """A driver that is the computer's equal in set-up, tyres, lanes, braking and pit stops."""

    def answer(race: Race, track: Track, number: int) -> Command:
        wait = race.cars[number].wait
        if wait and wait.question is Question.GEAR:
            return ChooseGear(number, rule(race, track, number))
        return decide(race, track, number)

    return answer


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


def alone(races: int, title: str, driver: Driver) -> float:
    """The turns of the races that it finished. Circuits count equally, or crashing on the long ones would look fast."""
    finished = defaultdict(list)
    for track, _, seed in season(races):
        [result] = run(track, [Strength.ACE], Forecast.FINE, seed, driver).results
        finished[track.name] += [] if result.out else [result.turns]
    turns = mean(mean(each) for each in finished.values())
    by_circuit = ", ".join(f"{mean(each):.1f}" for each in finished.values())
    print(f"  {title}: {turns:.1f} turns ({by_circuit}), {1 - sum(map(len, finished.values())) / races:.1%} out")
    return turns


def main(races: int = RACES) -> None:
    results = [r for track, sky, seed in season(races) for r in run(track, [Strength.ACE] * 10, sky, seed).results]
    causes = Counter(result.out.value for result in results if result.out)
    print(f"{races} races of ten aces: {causes.total() / len(results):.1%} go out (target: at most 5%) {dict(causes)}")

    print(
        f"Alone in the dry, {2 * races} races each (target: an ace takes at least 10% fewer turns than the yardstick):"
    )
    ace = alone(2 * races, "ace", decide)
    for title, rule in (
        ("yardstick, safe for the corner", safe_for_the_corner),
        ("safe for one roll", safe_for_one_roll),
    ):
        print(f"    the ace takes {1 - ace / alone(2 * races, title, changing_gear(rule)):.1%} fewer")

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
