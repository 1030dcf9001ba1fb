"""An ace's plan of a lap as arrays, which hold all wears at once, and the sweep that fills them."""

from collections import Counter
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from rules.race.corners import Skid, skid
from rules.race.driver.ace_plan import OUT, Outing, Points
from rules.race.gears import GEAR_DICE
from rules.race.pits import PIT_GEAR, PIT_POINTS
from rules.race.straights import clear_steps
from rules.race.track import PIT_LANE, Space, Track
from rules.race.tyres import Grip

QUICK_STOP_SPACES = (1, 2, 3, 4, 5)

_GEARS = len(GEAR_DICE)
_PARTS_OF_A_TURN = 256  # values are kept as whole numbers of these, in half the memory
_TRAFFIC = (0.08, 0.04, 0.02, 0.01)
"""By brake points left, the turns lost a turn to being blocked with so little in hand."""

Values = NDArray[np.float32]
"""By brakes, gear, gearbox and tyres."""
_Row = NDArray[np.float32]
"""The same, with each gear stretched out into the best value 0, 1, 2... steps on."""
_Way = tuple[int, int, int, bool]
"""A moving car's space, its lanes changed on this straight, its stops owed, and whether a slide may yet be added."""


class AcePlan:
    """One lap, and the way out of the pits onto it."""

    def __init__(self, following: "AcePlan | None") -> None:
        self.following = following
        self.opening: dict[_Way, _Row] = {}
        """All that the lap before needs of this one's rows."""
        self._rolling: dict[tuple[int, int], NDArray[np.uint16]] = {}

    def rolling(self, space: int, owed: int, gear: int, left: Points) -> float:
        """For a car about to roll this gear."""
        return self._rolling[space, owed].item(left.brakes, gear - 1, left.gearbox, left.tyres) / _PARTS_OF_A_TURN

    def standing(self, space: int, owed: int, gear: int, left: Points) -> float:
        """For a car whose turn has ended in this gear."""
        value, (brakes, gearbox, tyres) = self._rolling[space, owed].item, left
        best = min([value(brakes, new, gearbox, tyres) for new in range(max(0, gear - 2), min(_GEARS, gear + 1))])
        if gearbox and gear > 2:
            best = min(best, value(brakes, gear - 3, gearbox - 1, tyres))
            if brakes and gear > 3:
                best = min(best, value(brakes - 1, gear - 4, gearbox - 1, tyres))
        return best / _PARTS_OF_A_TURN

    def record(self, space: int, owed: int, rolling: Values) -> None:
        self._rolling[space, owed] = (np.minimum(rolling, OUT) * _PARTS_OF_A_TURN + 0.5).astype(np.uint16)

    def all_rolling(self, space: int, owed: int) -> Values:
        return np.divide(self._rolling[space, owed], _PARTS_OF_A_TURN, dtype=np.float32)

    def after_stop(self, track: Track, box: int, *, repaired: bool) -> Values:
        """By brakes, gearbox and tyres, with the mechanics' die yet to be rolled."""
        slow = self.all_rolling(box, 0)[:, :PIT_GEAR].min(axis=1)
        quick, here, best = [], track.spaces[box], np.full_like(slow, OUT)
        for _ in QUICK_STOP_SPACES:
            here = track.spaces[here.ahead]
            gears = slice(0 if here.lane == PIT_LANE else PIT_GEAR - 2, PIT_GEAR + (not repaired))
            best = np.minimum(best, self.all_rolling(here.id, max(0, _stops(track, here) - 1))[:, gears].min(axis=1))
            quick.append(best)
        expected: Values = (slow + np.mean(quick, axis=0)) / 2
        return expected


def _stops(track: Track, space: Space) -> int:
    return 0 if space.corner is None else track.corners[space.corner].stops


def _standing(rolling: Values) -> Values:
    """Up one gear or down one for nothing, two for a gearbox point, and three for a brake point as well."""
    best = rolling.copy()
    np.minimum(best[:, 1:], rolling[:, :-1], out=best[:, 1:])
    np.minimum(best[:, :-1], rolling[:, 1:], out=best[:, :-1])
    np.minimum(best[:, 2:, 1:], rolling[:, :-2, :-1], out=best[:, 2:, 1:])
    np.minimum(best[1:, 3:, 1:], rolling[:-1, :-3, :-1], out=best[1:, 3:, 1:])
    return best


class Sweep:
    def __init__(self, outing: Outing, grip: Grip, lap: AcePlan, after_stop: AcePlan | None) -> None:
        self.track, self.setup, self.grip, self.lap = outing.track, outing.setup, grip, lap
        self.rows: dict[int, dict[_Way, _Row]] = {}
        longest_extra = 3 if outing.wet else 1  # a slide or the soft tyres' space, alike on every lap
        brakes, gearbox, tyres = (points + 1 for points in outing.setup)
        # Each gear's steps, after enough of a gap that braking cannot reach back into the gear before.
        gaps = [max(0, outing.setup.brakes - faces[0]) * (gear > 1) for gear, faces in GEAR_DICE.items()]
        lengths = [faces[-1] + 1 + longest_extra for faces in GEAR_DICE.values()]
        ends = list(accumulate(gap + length for gap, length in zip(gaps, lengths, strict=True)))
        self.starts = np.array(ends) - lengths
        self.steps = np.concatenate([np.arange(-gap, length) for gap, length in zip(gaps, lengths, strict=True)])
        self.no_move = np.flatnonzero(self.steps <= 0)
        self.chances = np.zeros((_GEARS, ends[-1]), np.float32)
        for index, faces in enumerate(GEAR_DICE.values()):
            for face, count in Counter(faces).items():
                self.chances[index, self.starts[index] + face] = count / len(faces)
        self.crash = np.full((brakes, ends[-1], gearbox, tyres), OUT, np.float32)
        self.turn = np.ones((brakes, 1, 1, 1), np.float32)
        if outing.crowded:
            self.turn[: len(_TRAFFIC), 0, 0, 0] += _TRAFFIC[:brakes]
        self.pit_entry = self._into_the_pits(after_stop) if after_stop else None

    def run(self, spaces: list[Space]) -> None:
        """A space's rows are let go once every space that leads to it has its own."""
        wanted = Counter(step for space in spaces for step in space.exits)
        road = [space for space in self.track.spaces if space.lane != PIT_LANE]
        first = {step for space in road for step in space.exits if self.track.spaces[step].progress < space.progress}
        for here in spaces:
            rows = self.rows[here.id] = self._visit(here)
            if here.id in first:
                self.lap.opening |= rows
            for step in here.exits:
                wanted[step] -= 1
                if not wanted[step]:
                    self.rows.pop(step, None)

    def _visit(self, here: Space) -> dict[_Way, _Row]:
        free = here.arrows or here.lane == PIT_LANE
        drifts = {0} if free else {here.lane - lane for lane in range(self.track.lanes)}
        sliding = self.grip.slide > 0
        rows: dict[_Way, _Row] = {}
        values = []
        for owed in range(_stops(self.track, here) + 1):
            onward = {
                (here.id, drift, owed, may_slide): self._onward(here, drift, owed, may_slide)
                for drift in drifts
                for may_slide in {False, sliding}
            }
            rolling = self._rolling(onward[here.id, 0, owed, sliding], here.lane != PIT_LANE)
            self.lap.record(here.id, owed, rolling)
            values.append(_standing(rolling))
            for row in onward.values():
                row[:, self.starts] = values[max(0, owed - 1)]
            rows |= onward
        return rows

    def _onward(self, here: Space, drift: int, owed: int, may_slide: bool) -> _Row:
        """The row of this space, all but the value of ending on it."""
        steps = clear_steps(self.track, here, drift)
        rows = [self._after_step(here, there, drifted, owed, may_slide) for there, drifted in steps]
        if self.pit_entry is not None and not owed and self.track.pit_lane[0] in here.exits:
            rows.append(self.pit_entry)
        best = rows[0] if rows else self.crash
        for other in rows[1:]:
            best = np.minimum(best, other)
        row = np.empty_like(best)
        row[:, 1:], row[:, 0] = best[:, :-1], OUT
        return row

    def _after_step(self, here: Space, there: Space, drift: int, owed: int, may_slide: bool) -> _Row:
        if there.corner != here.corner:
            if owed:
                straight_on = there.id == here.ahead or here.ahead not in here.exits
                return self._overshooting(here, there) if owed == 1 and straight_on else self.crash
            owed = _stops(self.track, there)
        if here.lane == PIT_LANE or there.progress > here.progress:
            rows = self.rows[there.id]
        elif self.lap.following is None:
            return np.zeros_like(self.crash)
        else:
            rows = self.lap.following.opening
        if may_slide and there.corner is not None:
            return np.roll(rows[there.id, drift, owed, False], -self.grip.slide, axis=1)
        return rows.get((there.id, drift, owed, may_slide), rows[there.id, drift, owed, False])

    def _overshooting(self, here: Space, there: Space) -> _Row:
        row, lap, tyres = self.crash.copy(), self.lap, self.setup.tyres
        for past in range(1, max(1, tyres // self.grip.multiplier) + 1):
            if there.progress < here.progress:
                if lap.following is None:
                    lasting = [t for t in range(tyres + 1) if self._skid(t, past - 1) is not Skid.OUT]
                    row[..., lasting] *= (self.steps < past - 1)[:, None, None]
                    break
                lap = lap.following
            rolling = lap.all_rolling(there.id, _stops(self.track, there))
            ending, cost = np.full_like(rolling, OUT), past * self.grip.multiplier
            ending[..., cost + 1 :] = _standing(rolling)[..., 1 : max(1, tyres + 1 - cost)]
            for points in range(tyres + 1):
                if self._skid(points, past) is Skid.SPIN:
                    ending[..., points] = rolling[:, :1, :, 0]
            at = self.steps == past - 1
            row[:, at] = ending[:, _GEARS - at.sum() :]
            here, there = there, self.track.spaces[there.ahead]
            if here.corner not in (None, there.corner) or there.blocked:
                break
        return row

    def _skid(self, tyres: int, past: int) -> Skid:
        return skid(tyres, past, past * self.grip.multiplier)

    def _into_the_pits(self, after: AcePlan) -> _Row:
        """The row of the pit lane's first space, for a box half way along. The last stop is given the pit points."""
        box = self.track.boxes[min(len(self.track.boxes), 10) // 2]
        best = after.after_stop(self.track, box, repaired=False)[..., -1]
        if after.following is None:
            repaired = after.after_stop(self.track, box, repaired=True)[..., -1]
            for brakes in range(PIT_POINTS + 1):
                more_brakes = np.minimum(np.arange(self.setup.brakes + 1) + brakes, self.setup.brakes)
                more_gearbox = np.minimum(np.arange(self.setup.gearbox + 1) + PIT_POINTS - brakes, self.setup.gearbox)
                best = np.minimum(best, repaired[np.ix_(more_brakes, more_gearbox)])
        short = (self.steps < self.track.pit_lane.index(box)).astype(np.float32)
        row: _Row = np.zeros_like(self.crash) + best[:, None, :, None] + short[:, None, None]
        return row

    def _rolling(self, row: _Row, on_track: bool) -> Values:
        best = row.copy()
        best[:, self.no_move] = OUT
        reach = 1
        while reach <= self.setup.brakes:  # doubling finds the best of any number of brake points in three passes
            best[reach:, reach:] = np.minimum(best[reach:, reach:], best[:-reach, :-reach])
            reach *= 2
        if self.grip.bonus and on_track:
            np.minimum(best[:, :-1], row[:, 1:], out=best[:, :-1])
        brakes, steps, gearbox, tyres = best.shape
        expected = self.chances @ best.reshape(brakes, steps, -1)
        rolling: Values = expected.reshape(brakes, _GEARS, gearbox, tyres) + self.turn
        return rolling
