"""The speed of the move search and of a computer race: `python -m benchmarks.race_rules`."""

import random
import time
from statistics import median

from benchmarks.drivers import run
from rules.race import Car, Leg, Phase, Race, Strength, Track, Tyre, destinations, odds
from rules.race.car import Turn
from rules.race.circuits import bundled, bundled_names

POSITIONS = 50
RACES = 3


def in_traffic(track: Track, luck: random.Random) -> Race:
    """A 30 rolled on softs with three brake points, early on the start straight, with nine cars and debris ahead."""
    start = luck.choice(track.grid[-4:])
    reach = {start}
    for _ in range(30):
        reach |= {step for space in reach for step in track.spaces[space].exits if step not in track.pit_lane}
    *rivals, one, other = luck.sample(sorted(reach - {start}), 11)
    cars = {n: Car(n, "Rival", space=space, lap=1, gear=5) for n, space in enumerate(rivals, start=2)}
    cars[1] = Car(1, "Mover", space=start, lap=1, gear=6, tyres=Tyre.SOFT, boxes=track.boxes[:1])
    cars[1].turn = Turn(Leg.ROLL, 30)
    return Race(phase=Phase.RACING, cars=cars, debris=frozenset({one, other}))


def main() -> None:
    luck, tracks = random.Random(1), [bundled(name) for name in bundled_names()]
    for title, query in (
        ("Destinations of a roll of 30 (target: about 2 ms)", destinations),
        ("Odds of every gear", odds),
    ):
        times = []
        # Every position is new, so nothing comes from a cache.
        for track, race in [(track, in_traffic(track, luck)) for track in tracks for _ in range(POSITIONS)]:
            start = time.process_time()
            query(race, track, 1)
            times.append((time.process_time() - start) * 1000)
        print(f"{title}: median {median(times):.2f} ms of CPU in traffic, slowest {max(times):.2f} ms")

    later = []
    for track in tracks:
        seconds = []
        for seed in range(1 + RACES):
            start = time.process_time()
            run(track, [Strength.REGULAR] * 10, None, f"{track.name} {seed}")
            seconds.append(time.process_time() - start)
        later += seconds[1:]
        print(f"{track.name}: first race {seconds[0]:.2f} s, then {', '.join(f'{s:.2f}' for s in seconds[1:])}")
    print(
        f"Ten cars, two laps, rolled weather (target: 1.3 s): median {median(later):.2f} s, slowest {max(later):.2f} s"
    )


if __name__ == "__main__":
    main()
