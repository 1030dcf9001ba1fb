"""How well the computer drives: `python -m benchmarks.drivers [RACES [CIRCUIT FILE...]]`."""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from statistics import mean, stdev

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
from rules.race.circuits import bundled, bundled_names, read_circuit

RACES = 64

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


def season(tracks: Sequence[Track], races: int) -> list[tuple[Track, Forecast, str]]:
    """Every circuit in turn, in every weather."""
    weathers = list(Forecast)
    return [(tracks[n * len(tracks) // races], weathers[n % len(weathers)], f"gp {n}") for n in range(races)]


def alone(tracks: Sequence[Track], races: int, title: str, driver: Driver, strength: Strength = Strength.ACE) -> float:
    """The turns of the races that it finished. Circuits count equally, or crashing on the long ones would look fast."""
    finished = defaultdict(list)
    for track, _, seed in season(tracks, races):
        [result] = run(track, [strength], Forecast.FINE, seed, driver).results
        finished[track.name] += [] if result.out else [result.turns]
    laps = [each for each in finished.values() if len(each) > 1]
    turns, error = mean(map(mean, laps)), sum(stdev(each) ** 2 / len(each) for each in laps) ** 0.5 / len(laps)
    by_circuit, out = ", ".join(f"{mean(each):.1f}" for each in laps), 1 - sum(map(len, finished.values())) / races
    print(f"  {title}: {turns:.2f} ± {error:.2f} turns ({by_circuit}), {out:.1%} out")
    return turns


def ten_alike(tracks: Sequence[Track], races: int, strength: Strength) -> None:
    began = time.process_time()
    results = [r for track, sky, seed in season(tracks, races) for r in run(track, [strength] * 10, sky, seed).results]
    seconds, causes = (time.process_time() - began) / races, Counter(r.out.value for r in results if r.out)
    winners = mean(result.turns for result in results if result.position == 1)
    print(
        f"  {strength}: won in {winners:.1f} turns, {seconds:.2f} s of CPU a race,"
        f" {causes.total() / len(results):.1%} go out {dict(causes)}"
    )


def mixed(tracks: Sequence[Track], races: int) -> None:
    by_strength = defaultdict(list)
    for track, sky, seed in season(tracks, races):
        race = run(track, list(Strength) * 3, sky, seed)
        for result in race.results:
            by_strength[race.cars[result.car].computer].append(result)
    for strength in Strength:
        own = by_strength[strength]
        turns, out = mean(r.turns for r in own if not r.out), mean(r.out is not None for r in own)
        print(f"  {strength}: {mean(r.points for r in own):.1f} points, {turns:.1f} turns, {out:.1%} out")


def main(races: int = RACES, *files: str) -> None:
    read = [read_circuit(Path(file).read_bytes()).track for file in files]
    tracks = [track for track in read if track] if files else [*map(bundled, bundled_names())]
    print(f"{races} races of ten aces (target: at most 3% go out), and {races // 4} of ten regulars:")
    ten_alike(tracks, races, Strength.ACE)
    ten_alike(tracks, races // 4, Strength.REGULAR)

    print(f"Alone in the dry (target: 30.5 turns for an ace); {4 * races} races of an ace, and {races} of each other:")
    ace = alone(tracks, 4 * races, "ace", decide)
    for title, driver, strength in (
        ("regular", decide, Strength.REGULAR),
        ("yardstick, safe for the corner", changing_gear(safe_for_the_corner), Strength.ACE),
        ("safe for one roll", changing_gear(safe_for_one_roll), Strength.ACE),
    ):
        print(f"    the ace takes {1 - ace / alone(tracks, races, title, driver, strength):.1%} fewer")

    print(f"{races // 2} races with three cars of each strength (target: an ace scores 30% more than a regular):")
    mixed(tracks, races // 2)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else RACES, *sys.argv[2:])
