"""Seeded races of random and computer drivers, checked after every command: `python -m benchmarks.races [COUNT]`."""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from rules.dice import Dice
from rules.race import (
    CallLastRound,
    Car,
    ChooseGear,
    ChooseTeam,
    ChooseTyres,
    Command,
    Grid,
    Join,
    Leave,
    Move,
    Part,
    Phase,
    Pit,
    PitStop,
    Question,
    Race,
    Retire,
    Settings,
    SetUp,
    Start,
    Strength,
    Track,
    Tyre,
    apply,
    decide,
    destinations,
    gears,
    pit_points,
    repairable,
)
from rules.race.circuits import bundled, bundled_names
from rules.race.events import RaceEvent, WentOut

RACES = 1000
MOST_COMMANDS = 5000


def track_for(seed: int) -> Track:
    """A run of seeds shares a circuit, so that the computer's plans for it are worked out once."""
    return bundled(bundled_names()[seed // 125 % len(bundled_names())])


def lobby(luck: random.Random) -> Iterator[Command]:
    for number in range(1, luck.randint(2, 10) + 1):
        yield Join(
            f"Driver {number}",
            computer=luck.choice([None] * 5 + [Strength.ROOKIE, Strength.REGULAR] * 2 + [Strength.ACE]),
        )
        if luck.random() < 0.5:
            yield ChooseTeam(number, f"Team {(number + 1) // 2}")
        if luck.random() < 0.3:
            wear = dict.fromkeys(Part, 1)
            while sum(wear.values()) < 20:
                wear[luck.choice([part for part in Part if wear[part] < 7])] += 1
            yield SetUp(number, wear)
    if luck.random() < 0.1:
        yield Leave(1)
    yield Start()


def at_random(race: Race, track: Track, car: Car, luck: random.Random) -> Command:
    assert car.wait is not None
    match car.wait.question:
        case Question.TYRES:
            return ChooseTyres(car.number, luck.choice(list(Tyre)))
        case Question.GEAR:
            return ChooseGear(car.number, luck.choice(gears(race, car.number)).gear)
        case Question.MOVE:
            return Move(car.number, luck.choice(destinations(race, track, car.number)).id)
        case Question.PIT:
            worn = list(repairable(car))
            parts = luck.sample(worn, luck.randint(0, min(len(worn), pit_points(race, car))))
            return PitStop(car.number, luck.choice(list(Tyre)), dict.fromkeys(parts, 1))


def next_command(race: Race, track: Track, luck: random.Random) -> Command:
    """Odd-numbered people always play at random; the rest only at times, so that some live to see the pits."""
    car = luck.choice(race.waiting)
    if luck.random() < 0.001:
        return luck.choice([Retire(luck.choice(race.running).number)] * 4 + [CallLastRound()])
    if car.computer is None and (car.number % 2 or luck.random() < 0.2):
        return at_random(race, track, car, luck)
    return decide(race, track, car.number)


def check(race: Race) -> None:
    for car in race.cars.values():
        assert all(0 <= car.wear[part] <= car.setup[part] for part in Part), car
        assert not car.running or all(car.wear[part] for part in (Part.CHASSIS, Part.ENGINE, Part.SUSPENSION)), car
        assert pit_points(race, car) >= 0, car
    if race.phase is Phase.RACING:
        places = [(car.space, car.pit is Pit.BOX) for car in race.running]
        assert len(set(places)) == len(places), places
        assert len(race.waiting) == 1
    positions = [result.position for result in race.results if result.position]
    assert positions == list(range(1, len(positions) + 1))


def seeded_race(seed: int) -> Iterator[tuple[Race, Command, Race, list[RaceEvent]]]:
    """Each command, with the race before and after it, until the race is over."""
    luck, track, dice = random.Random(seed), track_for(seed), Dice(f"race {seed}")
    race = Race(settings=Settings(laps=luck.choice([1, 2, 2, 3]), grid=luck.choice([Grid.QUICK] * 4 + [Grid.TIMED])))
    opening = lobby(luck)
    for _ in range(MOST_COMMANDS):
        before, command = race, next(opening, None) or next_command(race, track, luck)
        race, events = apply(race, command, dice, track)
        check(race)
        yield before, command, race, events
        if race.phase is Phase.OVER:
            return
    raise AssertionError(f"race {seed} does not end")


def count_events(seed: int) -> Counter[str]:
    events = [event for *_, events in seeded_race(seed) for event in events]
    return Counter(f"went-out ({event.cause})" if isinstance(event, WentOut) else event.kind for event in events)


def main(races: int = RACES) -> None:
    with ProcessPoolExecutor() as pool:
        counts = sum(pool.map(count_events, range(races), chunksize=125), Counter[str]())
    print(f"{races} races ended, with never two cars on a space nor negative wear")
    for kind, count in sorted(counts.items()):
        print(f"{count:9,} {kind}")
    seen = {kind.split()[0] for kind in counts}
    unseen = {event.model_construct().kind for event in RaceEvent.family()} - seen
    print(f"Kinds of event never reached: {', '.join(sorted(unseen)) or 'none'} (target: none)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
