"""A layout measured out: where each straight, corner and the pit lane lie on the loop, and their spaces."""

from dataclasses import dataclass
from typing import Literal

from rules.race.circuits.layout import Layout
from rules.race.circuits.loop import Bend, Loop, bends_of
from rules.race.track import LANE_WIDTH

PIT_WALL = 0.25
GRID_LENGTH = 15
_LEAD = 0.55  # a corner's limits lie this far outside its curves
_PIT_MARGIN = 3  # spaces between the pit lane and a corner, so that no car goes from one straight into the other


@dataclass(frozen=True, slots=True)
class Sector:
    """A straight and the corner that it leads to."""

    entry: int
    """An index into `Layout.corner`."""
    start: float
    turn_in: float
    end: float
    straight: int
    """Spaces in every lane."""
    spaces: tuple[int, ...]
    """Spaces in each lane of the corner."""
    inside: Literal["left", "right"]

    @property
    def pitch(self) -> float:
        """The length of a space of the straight."""
        return (self.turn_in - self.start) / self.straight


def bends_from_start(layout: Layout) -> list[tuple[int, Bend]]:
    """Each bend with its entry in the file, beginning after the last corner that has stops."""
    last = max(index for index, corner in enumerate(layout.corner) if corner.stops)
    order = [*range(last + 1, len(layout.corner)), *range(last + 1)]
    entries = [index for index in order for _ in layout.corner[index].points]
    points = [point for index in order for point in layout.corner[index].points]
    return list(zip(entries, bends_of(points), strict=True))


class Survey:
    def __init__(self, layout: Layout) -> None:
        bends = bends_from_start(layout)
        self.layout = layout
        self.entries = [entry for entry, _ in bends]
        self.loop = Loop([bend for _, bend in bends])
        self.sectors: list[Sector] = []
        for entry, corner in enumerate(layout.corner):
            if corner.stops:
                self.sectors.append(self._sector(entry, self.sectors[-1].end if self.sectors else _LEAD))

        straight, pits = self.sectors[0].straight, layout.pits
        self.line = layout.line or max(GRID_LENGTH, straight * 3 // 5)
        """The spaces of the start straight that lie before the finish line."""
        self.pit_start = max(_PIT_MARGIN, min(self.line - pits.length * 2 // 3, straight - _PIT_MARGIN - pits.length))
        """The spaces of the start straight that lie before the pit lane."""
        self.start_straight_needed = max(self.line + 2, _PIT_MARGIN + pits.length) + _PIT_MARGIN
        on_left = pits.side == "left" if pits.side else self.loop.turn > 0
        self.pit_neighbour = 0 if on_left else layout.lanes - 1
        self.pit_across = self.across(self.pit_neighbour) + (LANE_WIDTH + PIT_WALL) * (-1 if on_left else 1)

    def across(self, lane: int) -> float:
        return (lane - (self.layout.lanes - 1) / 2) * LANE_WIDTH

    def on_start_straight(self, spaces: float) -> float:
        first = self.sectors[0]
        return first.start + spaces * first.pitch

    def _sector(self, entry: int, start: float) -> Sector:
        corner = self.layout.corner[entry]
        own = [index for index, owner in enumerate(self.entries) if owner == entry]
        turn_in, end = self.loop.arcs[own[0]][0] - _LEAD, self.loop.arcs[own[-1]][1] + _LEAD
        turns = [self.loop.bends[index].turn for index in own]
        # An S turns as much one way as the other, so its first bend decides.
        to_right = (sum(turns) if abs(sum(turns)) > 0.3 else turns[0]) > 0
        spaces = [max(2, round(self.loop.distance(turn_in, end, self.across(n)))) for n in range(self.layout.lanes)]
        if spaces[0] == spaces[-1] and len(turns) == 1:
            spaces[0 if to_right else -1] += 1
        straight = corner.straight or max(2, round(turn_in - start))
        inside: Literal["left", "right"] = "right" if to_right else "left"
        return Sector(entry, start, turn_in, end, straight, tuple(corner.spaces or spaces), inside)
