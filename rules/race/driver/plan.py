"""The turns that a car should expect to need from any space to the flag, on an empty track, with the real dice.

A lap is worked out backwards from the line, so that whatever a move can reach already has its value. Wear is counted in
turns too, at a fixed rate; what a particular car can afford in traffic is for `judgement`.
"""

from array import array
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rules.race.gears import GEAR_DICE
from rules.race.straights import clear_steps
from rules.race.track import Space, Track
from rules.race.tyres import Grip

FATAL = 1000.0
"""Going out, in turns: more than three laps of the longest circuit allowed."""

_GEARS = len(GEAR_DICE)
_MOST_OWED = 3


class Margin(NamedTuple):
    """The wear that a plan may count on having, move after move, and its rate in turns a point."""

    brakes: int
    overshoot: int
    """In spaces."""
    drop: int
    """Gears at once."""
    rate: float
    free_downshifts: bool = False


_Row = list[float]
"""For each gear in turn, the best value among the places that are 0, 1, 2... steps on."""

_Way = tuple[int, int, int, bool]
"""A moving car's space, its lanes changed on this straight, its stops owed, and whether a slide may yet be added."""


class Plan:
    """One lap, and through `following` those after it."""

    def __init__(self, spaces: int, following: "Plan | None") -> None:
        self.following = following
        self.opening: dict[_Way, _Row] = {}
        """All that the lap before needs to know of this one."""
        self._values = array("f", [FATAL]) * (spaces * (_MOST_OWED + 1) * 2 * _GEARS)

    def rolling(self, space: int, owed: int, gear: int) -> float:
        """For a car about to roll this gear."""
        return self._values[_index(space, owed) + gear - 1]

    def standing(self, space: int, owed: int, gear: int) -> float:
        """For a car whose turn has ended in this gear."""
        return self._values[_index(space, owed) + _GEARS + gear - 1]

    def record(self, space: int, owed: int, rolling: list[float], standing: list[float]) -> None:
        start = _index(space, owed)
        self._values[start : start + 2 * _GEARS] = array("f", rolling + standing)


def _index(space: int, owed: int) -> int:
    return (space * (_MOST_OWED + 1) + owed) * 2 * _GEARS


@lru_cache(maxsize=256)
def plan(track: Track, margin: Margin, grips: tuple[Grip, ...], from_grid: bool) -> Plan:
    """`grips` has one entry for this lap and one for each after it. The run from the grid to the line is a lap too."""
    following = plan(track, margin, grips[1:], False) if grips[1:] else None
    since = min(track.spaces[space].progress for space in (*track.grid, track.qualifying_start)) if from_grid else 0
    sweep = _Sweep(track, margin, grips[0], Plan(len(track.spaces), following))
    for space in sorted(track.spaces, key=lambda space: -space.progress):
        if space.progress >= since:
            sweep.visit(space)
    return sweep.finish()


_LONGEST_EXTRA = 3  # the soft tyres' space or a slide, which never come together
_STARTS = (0, *accumulate(faces[-1] + _LONGEST_EXTRA + 1 for faces in GEAR_DICE.values()))
_FACES = [
    [(start + face, face, count / len(faces)) for face, count in Counter(faces).items()]
    for start, faces in zip(_STARTS, GEAR_DICE.values(), strict=False)
]
_CRASH, _FLAG = [FATAL] * _STARTS[-1], [0.0] * _STARTS[-1]


class _Sweep:
    def __init__(self, track: Track, margin: Margin, grip: Grip, lap: Plan) -> None:
        self.track, self.margin, self.grip, self.lap = track, margin, grip, lap
        self.rows: dict[_Way, _Row] = {}
        self.changes = [
            [(new - 1, self._downshift(old - new)) for new in GEAR_DICE if -1 <= old - new <= margin.drop]
            for old in GEAR_DICE
        ]

    def _downshift(self, dropped: int) -> float:
        return 0 if self.margin.free_downshifts else max(0, dropped - 1) * self.margin.rate

    def visit(self, here: Space) -> None:
        stops = 0 if here.corner is None else self.track.corners[here.corner].stops
        drifts = [0] if here.arrows else [here.lane - lane for lane in range(self.track.lanes)] + [0]
        sliding = self.grip.slide > 0
        values = []
        for owed in range(stops + 1):
            onward = {
                (drift, may_slide): self._onward(here, drift, owed, may_slide)
                for drift in set(drifts)
                for may_slide in {False, sliding}
            }
            values.append(self._evaluate(here, owed, onward[0, sliding]))
            for (drift, may_slide), row in onward.items():
                for start, value in zip(_STARTS, values[max(0, owed - 1)], strict=False):
                    row[start] = value
                self.rows[here.id, drift, owed, may_slide] = row

    def finish(self) -> Plan:
        spaces = self.track.spaces
        first = {step for space in spaces for step in space.exits if spaces[step].progress < space.progress}
        self.lap.opening = {way: row for way, row in self.rows.items() if way[0] in first}
        return self.lap

    def _onward(self, here: Space, drift: int, owed: int, may_slide: bool) -> _Row:
        """The row of this space, all but the value of ending on it."""
        best = _CRASH
        for there, drifted in clear_steps(self.track, here, drift):
            row = self._after_step(here, there, drifted, owed, may_slide)
            best = row if best is _CRASH else [a if a < b else b for a, b in zip(best, row, strict=True)]
        return [FATAL, *best[:-1]]

    def _after_step(self, here: Space, there: Space, drift: int, owed: int, may_slide: bool) -> _Row:
        if there.corner != here.corner:
            if owed:
                return self._overshooting(there) if owed == 1 and there.id == here.ahead else _CRASH
            owed = self._stops(there)
        rows = self.rows
        if there.progress < here.progress:
            if self.lap.following is None:
                return _FLAG
            rows = self.lap.following.opening
        if may_slide and there.corner is not None:
            return rows[there.id, drift, owed, False][self.grip.slide :] + _CRASH[: self.grip.slide]
        return rows.get((there.id, drift, owed, may_slide)) or rows[there.id, drift, owed, False]

    def _overshooting(self, here: Space) -> _Row:
        row = _CRASH.copy()
        for steps in range(self.margin.overshoot):
            price = (steps + 1) * self.grip.multiplier * self.margin.rate
            for gear, start in zip(GEAR_DICE, _STARTS, strict=False):
                row[start + steps] = self.lap.standing(here.id, self._stops(here), gear) + price
            there = self.track.spaces[here.ahead]
            if there.progress < here.progress or here.corner not in (None, there.corner):
                break
            here = there
        return row

    def _evaluate(self, here: Space, owed: int, row: _Row) -> list[float]:
        bonus, rate = self.grip.bonus, self.margin.rate
        braking = range(1, self.margin.brakes + 1)
        rolling = []
        for faces in _FACES:
            expected = 1.0
            for index, face, chance in faces:
                best = row[index]
                if bonus and row[index + 1] < best:
                    best = row[index + 1]
                for braked in braking:
                    if braked < face and (value := row[index - braked] + braked * rate) < best:
                        best = value
                expected += chance * best
            rolling.append(expected)
        standing = [min([rolling[gear] + price for gear, price in changes]) for changes in self.changes]
        self.lap.record(here.id, owed, rolling, standing)
        return standing

    def _stops(self, space: Space) -> int:
        return 0 if space.corner is None else self.track.corners[space.corner].stops
