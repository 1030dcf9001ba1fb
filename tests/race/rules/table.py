"""A plain board whose spaces can be counted in the head, and a table at which to play it with scripted dice.

A place is `(row, lane)`. Rows 0 to 159 run from the line; odd lanes stand half a space ahead of even ones. The corners
are `CORNERS`, with arrows straight ahead, and the pit lane runs beside lane 0 from row 152 to row 5.
Its boxes begin at row 154.
"""

from dataclasses import replace
from functools import cache

import pytest

from rules.race import (
    RECOMMENDED,
    Car,
    ChooseGear,
    Forecast,
    Join,
    Move,
    Part,
    Phase,
    Question,
    Race,
    Settings,
    Track,
    Weather,
    apply,
    destinations,
)
from rules.race.car import Wait
from rules.race.pits import assign_boxes
from rules.race.track import PIT_LANE, Corner, Space
from rules.refusals import Refusal
from tests.dice import rolling

ROWS = 160
CORNERS = [(range(40, 45), 1), (range(48, 53), 1), (range(80, 88), 2), (range(110, 122), 3)]
PIT = PIT_LANE
PIT_ROWS = [*range(152, ROWS), *range(6)]


def space(place, lanes=3):
    row, lane = place
    return lanes * ROWS + PIT_ROWS.index(row) if lane == PIT else lane * ROWS + row % ROWS


def corner_at(row):
    return next((index for index, (rows, _) in enumerate(CORNERS) if row in rows), None)


@cache
def board(lanes=3):
    def at(row, lane):
        return space((row, lane), lanes)

    def make(row, lane, exits, beside=(), arrows=False):
        progress = row + 1 + (0.5 if lane in (1, 3) else 0)
        return Space(at(row, lane), lane, progress, exits, exits[0], beside, corner_at(row), arrows, (0, 0), 0, ())

    def on_track(row, lane):
        sides = [side for side in (lane - 1, lane + 1) if 0 <= side < lanes]
        arrows = corner_at(row) is not None or corner_at(row + 1) is not None
        exits = [at(row + 1, lane), *(at(row + lane % 2, side) for side in sides if not arrows)]
        if (row, lane) == (PIT_ROWS[0] - 1, 0):
            exits.append(at(PIT_ROWS[0], PIT))
        beside = tuple(at(row + lane % 2 - back, side) for side in sides for back in (0, 1))
        return make(row, lane, tuple(exits), beside, arrows)

    pit_lane = [at(row, PIT) for row in PIT_ROWS]
    spaces = [on_track(row, lane) for lane in range(lanes) for row in range(ROWS)]
    spaces += [make(row, PIT, (ahead,)) for row, ahead in zip(PIT_ROWS, [*pit_lane[1:], at(6, 0)], strict=True)]
    return Track(
        name="Plain",
        lanes=lanes,
        spaces=tuple(spaces),
        corners=tuple(
            Corner(f"Corner {n}", stops, "right" if n == 2 else "left") for n, (_, stops) in enumerate(CORNERS)
        ),
        grid=tuple(at(158 - 3 * (n // 2) - n % 2, (lanes - 1) * (n % 2)) for n in range(10)),
        qualifying_start=at(159, 1),
        pit_lane=tuple(pit_lane),
        boxes=tuple(pit_lane[2:12]),
        weather=(Forecast.RAIN,) * 7 + (Forecast.VARIABLE,) * 5 + (Forecast.FINE,) * 8,
    )


def with_arrow(track, start, end, *, only=False):
    spaces = list(track.spaces)
    here = spaces[space(start)]
    spaces[here.id] = replace(here, exits=(*(() if only else here.exits), space(end)))
    return replace(track, spaces=tuple(spaces))


def with_corner(track, index, rows):
    """That corner moved to other rows. The arrows stay where they were."""

    def corner(here):
        if here.lane != PIT and here.id % ROWS in rows:
            return index
        return None if here.corner == index else here.corner

    return replace(track, spaces=tuple(replace(here, corner=corner(here)) for here in track.spaces))


def car(row, lane=0, gear=3, *, fitted=None, **more):
    """Wear points are given by name (`brakes=0`), and anything else of `Car`'s."""
    wear = {part: more.pop(part.value, points) for part, points in RECOMMENDED.items()}
    setup = {part: max(points, wear[part]) for part, points in RECOMMENDED.items()}
    tyres = {"tyres": fitted} if fitted else {}
    return (row, lane), {"gear": gear, "wear": wear, "setup": setup, "lap": 1, **tyres, **more}


class Table:
    """Car 1 is to choose a gear, in round 5. The rest play after it, in the order given."""

    def __init__(self, *cars, debris=(), weather=Weather.FINE, laps=2, lanes=3):
        self.track, self.events = board(lanes), []
        numbered = {n: Car(n, f"Driver {n}", space=space(at, lanes), **more) for n, (at, more) in enumerate(cars, 1)}
        self.race = Race(
            settings=Settings(laps=laps),
            phase=Phase.RACING,
            cars=numbered,
            weather=weather,
            grid=tuple(numbered),
            round=5,
            to_play=tuple(numbered)[1:],
            debris=frozenset(space(place, lanes) for place in debris),
        )
        assign_boxes(self.race, self.track)
        if cars:
            self[1].wait = Wait(0, Question.GEAR)

    @classmethod
    def lobby(cls, drivers, **settings):
        table = cls()
        table.race = Race(settings=Settings(**settings))
        for number in range(1, drivers + 1):
            table.do(Join(f"Driver {number}", user=100 + number))
        return table

    def __getitem__(self, number):
        return self.race.cars[number]

    def do(self, command, *dice):
        with rolling(*dice) as scripted:
            self.race, self.events = apply(self.race, command, scripted, self.track)
        return self

    def refuses(self, command):
        """The rule that it breaks. Nothing may change."""
        before = self.race.model_dump_json()
        with pytest.raises(Refusal) as refusal:
            self.do(command)
        assert self.race.model_dump_json() == before
        return refusal.value.rule

    @property
    def mover(self):
        return self.race.waiting[0].number

    def roll(self, gear, *dice):
        return self.do(ChooseGear(self.mover, gear), *dice)

    def options(self):
        assert self[self.mover].wait.question is Question.MOVE
        return destinations(self.race, self.track, self.mover)

    def ways_to(self, row, lane=0):
        return [option for option in self.options() if self.place(option.space) == (row, lane)]

    def to(self, row, lane=0):
        [option] = self.ways_to(row, lane)
        return option

    def move(self, row, lane=0, *dice):
        return self.do(Move(self.mover, self.to(row, lane).id), *dice)

    def reachable(self):
        """Without braking."""
        return {self.place(option.space) for option in self.options() if not option.braked}

    def place(self, at):
        lane, row = divmod(at, ROWS)
        return (PIT_ROWS[row], PIT) if lane == self.track.lanes else (row, lane)

    def where(self, number=1):
        return self.place(self[number].space)

    def lost(self, number=1):
        """Against its set-up."""
        setup, wear = self[number].setup, self[number].wear
        return {part.value: setup[part] - wear[part] for part in Part if wear[part] != setup[part]}

    @property
    def debris(self):
        return {self.place(at) for at in self.race.debris}

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
