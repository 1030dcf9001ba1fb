"""The move search against a brute-force walker, and the odds against rolling every face, on random positions."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from rules.dice import Dice
from rules.race import (
    GEAR_DICE,
    Car,
    Cause,
    ChooseGear,
    Leg,
    Part,
    Phase,
    Pit,
    Question,
    Race,
    Tyre,
    Weather,
    apply,
    destinations,
    odds,
    outlook,
)
from rules.race.car import Turn, Wait
from rules.race.circuits import bundled, bundled_names
from rules.race.events import CornerStopMade, Overshot, PitLaneEntered, TurnEnded, WentOut, Worn
from rules.race.track import PIT_LANE
from tests.race.rules.table import Table, board, car
from tests.race.rules.walker import Walker


def position(seed):
    """Car 1, with cars and debris scattered just ahead of it."""
    luck = random.Random(seed)
    track = luck.choice([board(2), board(4), *map(bundled, bundled_names())])
    start = track.spaces[luck.choice([*range(len(track.spaces)), *track.grid * 10, *track.pit_lane])]
    near = {start.id}
    for _ in range(luck.randint(4, 16)):
        near |= {step for space in near for step in track.spaces[space].exits}
    near = sorted(near - {start.id})
    rivals = luck.sample(near, luck.randint(0, min(7, len(near))))
    cars = {number: Car(number, "Rival", space=space, lap=1) for number, space in enumerate(rivals, start=2)}
    for rival in cars.values():
        rival.pit = Pit.OUTBOUND if rival.space in track.pit_lane else None
    mover = cars[1] = Car(1, "Mover", space=start.id, gear=luck.randint(1, 6), tyres=luck.choice(list(Tyre)))
    mover.lap = mover.tyres_from_lap = 1 if start.lane == PIT_LANE else luck.randint(1, 2)
    mover.boxes = (luck.choice(track.boxes),)
    if start.lane == PIT_LANE:
        mover.pit = Pit.INBOUND if start.id < mover.boxes[0] else Pit.OUTBOUND
    mover.wear |= {Part.TYRES: luck.randint(0, 8), Part.BRAKES: luck.randint(0, 5)}
    mover.stops = 0 if start.corner is None else luck.randint(0, track.corners[start.corner].stops)
    debris = {space for space in luck.sample([start.id, *near], luck.randint(0, 3)) if space not in track.pit_lane}
    weather = luck.choice([Weather.FINE, Weather.RAIN])
    return Race(phase=Phase.RACING, round=5, cars=cars, debris=frozenset(debris), weather=weather), track


@pytest.mark.parametrize("batch", range(3))
def test_the_search_finds_what_a_brute_force_walker_finds(batch):
    for seed in range(batch * 80, batch * 80 + 80):
        race, track = position(seed)
        # On four lanes the longest rolls have more paths than the walker can list in a test's time.
        roll = random.Random(seed).choice(GEAR_DICE[min(race.cars[1].gear, 4 if track.lanes == 4 else 6)])
        race.cars[1].turn = Turn(Leg.ROLL, roll)
        found = {
            (None if o.finish else o.space, o.cost(Part.BRAKES), o.cost(Part.TYRES), len(o.debris), o.spin)
            for o in destinations(race, track, 1)
            if not o.out
        }
        expected = Walker(race, track).results(roll)
        if any(space is None and not debris for space, _, _, debris, _ in expected):
            assert [(space, debris) for space, _, _, debris, _ in found] == [(None, 0)], seed
            assert found <= expected, seed
        else:
            assert found == expected, seed


class Loaded(Dice):
    """The gear die shows one face, and no black die does damage."""

    def __init__(self, face):
        super().__init__("loaded")
        self.face = face

    def _face(self, die, key):
        return 20 if die == 20 else self.face if key.startswith("round/5/car/1/") else die[0]


def what_a_face_leaves(race, track, gear, face, corner):
    """Whether the driver can get through it at all, for nothing, and with a stop in that corner."""
    after, events = apply(race, ChooseGear(1, gear), Loaded(face), track)
    turn = after.cars[1].turn
    if after.round == 5 and turn and turn.leg is Leg.ROLL and after.cars[1].wait.question is Question.MOVE:
        options = [option for option in destinations(after, track, 1) if not option.out]
        free = any(not (option.charges or option.spin or option.pit_entry) for option in options)
        return bool(options), free, any(option.stop == corner for option in options)
    own = events[: next((n for n, event in enumerate(events) if isinstance(event, TurnEnded)), None)]
    kinds = {type(e) for e in own if not (isinstance(e, Worn) and e.charge.cause is Cause.DOWNSHIFT)}
    alive = WentOut not in kinds
    return alive, alive and not kinds & {Worn, Overshot, PitLaneEntered}, CornerStopMade in kinds


@pytest.mark.parametrize("batch", range(2))
def test_the_odds_are_what_rolling_every_face_gives(batch):
    for seed in range(batch * 30, batch * 30 + 30):
        race, track = position(seed)
        race.cars[1].wait = Wait(0, Question.GEAR)
        corner = outlook(track, race.cars[1]).corner
        for gear, chances in odds(race, track, 1).items():
            tally = Counter()
            for face, count in Counter(GEAR_DICE[gear]).items():
                alive, free, stops = what_a_face_leaves(race, track, gear, face, corner)
                tally["clean" if free else "wear" if alive else "out"] += Fraction(count, len(GEAR_DICE[gear]))
                tally["corner"] += Fraction(count * stops, len(GEAR_DICE[gear]))
            assert {name: getattr(chances, name) for name in tally} == tally, (seed, gear)


def test_third_gear_five_spaces_from_the_end_of_a_corner_with_one_brake_and_one_tyre_point():
    table = Table(car(39, brakes=1, tyres=1))
    chances = odds(table.race, table.track, 1)[3]
    # 4 and 5 stay in; the two 6s brake to stay in; the two 7s brake and spin; the two 8s go out.
    assert (chances.clean, chances.wear, chances.out) == (Fraction(2, 8), Fraction(4, 8), Fraction(2, 8))
    assert chances.corner == Fraction(4, 8)
