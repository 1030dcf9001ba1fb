"""Our own circuits, written out as `.dat` files the way that people transcribe a board: by hand, in no order."""

from functools import cache
from random import Random

from rules.race.circuits import read_circuit
from rules.race.track import PIT_LANE
from tests.race.circuits.example import HARBOUR, track_of

STRAIGHT, BLOCKED, PIT = 1, 4, 7
_KINDS = {1: 3, 2: 2, 3: 6}


@cache
def harbour():
    return track_of(HARBOUR)


class Board:
    """Its parts are keyed by the track's own ids, to be meddled with before it is written."""

    def __init__(self, track=None):
        self.track = track = track or harbour()
        luck, spaces = Random(1), track.spaces
        self.header = "old_Harbour.png 1"
        self.ids = luck.sample(range(len(spaces)), len(spaces))
        self.places = {s.id: [round(900 + 23 * part + luck.uniform(-2, 2)) for part in s.centre] for s in spaces}
        self.kinds = {s.id: _KINDS[track.corners[s.corner].stops] if s.corner is not None else STRAIGHT for s in spaces}
        self.kinds |= dict.fromkeys(track.pit_lane, PIT)
        self.finish = {s.ahead for s in spaces if s.lane != PIT_LANE and spaces[s.ahead].progress < s.progress}
        self.arrows = [(space.id, step) for space in spaces for step in space.exits]
        self.marks = dict.fromkeys(track.boxes, 1.0)
        for corner in range(len(track.corners)):
            inside = sorted((s for s in spaces if s.corner == corner), key=lambda s: s.progress)
            self.marks |= {space.id: number / 2 for number, space in enumerate(inside)}
        self.grid = luck.sample(track.grid, len(track.grid))

    def lane(self, lane, corner):
        """Its spaces in that corner."""
        return [space.id for space in self.track.spaces if (space.lane, space.corner) == (lane, corner)]

    def remove(self, spaces):
        self.kinds = {space: kind for space, kind in self.kinds.items() if space not in spaces}
        self.marks = {space: mark for space, mark in self.marks.items() if space not in spaces}
        self.arrows = [arrow for arrow in self.arrows if not set(arrow) & set(spaces)]

    def text(self):
        ids = self.ids
        blocks = [
            sorted([ids[s], *self.places[s], kind, *["F"] * (s in self.finish)] for s, kind in self.kinds.items()),
            sorted([ids[start], ids[end]] for start, end in self.arrows),
            [[ids[space], mark] for space, mark in self.marks.items()],
            [[ids[space], 180.0] for space in self.grid],
        ]
        rows = ("".join(" ".join(map(str, row)) + "\r\n" for row in block) for block in blocks)
        return f"{self.header}\r\n" + "\r\n".join(rows)

    def reading(self):
        return read_circuit(self.text().encode())

    def read(self):
        reading = self.reading()
        assert [(problem.reason.rule, problem.reason.facts) for problem in reading.problems] == []
        return reading.track
