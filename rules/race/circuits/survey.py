"""A layout measured out: where each straight, corner and the pit lane lie on the loop, and their spaces."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.race.circuits.cells import PIT_WALL, lane_offset
from rules.race.circuits.layout import Layout
from rules.race.circuits.loop import Bend, Loop, bends_of, inside_of
from rules.race.track import LANE_WIDTH

BOXES = 10
GRID_LENGTH = 15
LEAD = 0.55  # a corner's limits lie this far outside its curves

Bends = Sequence[tuple[int | None, Bend]]
"""Each with its entry in the file, if it has one, beginning after the last corner that has stops."""


@dataclass(frozen=True, slots=True)
class Sector:
    """A straight and the corner that it leads to."""

    entry: int
    """An index into `Layout.corner`."""
    name: str
    start: float
    turn_in: float
    end: float
    straight: int
    """Spaces in the middle lane."""
    spaces: tuple[int, ...]
    """Spaces in each lane of the corner."""
    inside: Literal["left", "right"]

    @property
    def pitch(self) -> float:
        """The length of a space of the straight."""
        return (self.turn_in - self.start) / self.straight


def drawn_bends(layout: Layout) -> list[tuple[int, Bend]]:
    last = max(index for index, corner in enumerate(layout.corner) if corner.stops)
    order = [*range(last + 1, len(layout.corner)), *range(last + 1)]
    entries = [index for index in order for _ in layout.corner[index].points]
    points = [point for index in order for point in layout.corner[index].points]
    return list(zip(entries, bends_of(points), strict=True))


class Survey:
    def __init__(self, layout: Layout, bends: Bends) -> None:
        self.layout = layout
        self.entries = [entry for entry, _ in bends]
        self.loop = Loop([bend for _, bend in bends])
        self.sectors: list[Sector] = []
        for entry, corner in enumerate(layout.corner):
            if corner.stops:
                self.sectors.append(self._sector(entry, self.sectors[-1].end if self.sectors else LEAD))

        on_left = layout.pits.side == "left" if layout.pits.side else self.loop.turn > 0
        self.pit_neighbour = 0 if on_left else layout.lanes - 1
        self.pit_across = self.across(self.pit_neighbour) + (LANE_WIDTH + PIT_WALL) * (-1 if on_left else 1)
        # Printed boards have short start straights, with the grid round the last corner and the pits filling them.
        margin = 1 if layout.counted else 3
        straight, beside_pits = self.sectors[0].straight, self.straight_spaces(0, self.pit_neighbour)
        self.pit_length = layout.pits.length or (max(BOXES, min(14, beside_pits - 2)) if layout.counted else 14)
        usual = max(GRID_LENGTH, straight * 3 // 5)
        self.line = layout.line or (min(usual, straight - 3) if layout.counted else usual)
        """The spaces of the start straight that lie before the finish line."""
        self.pit_start = max(margin, min(self.line - self.pit_length * 2 // 3, beside_pits - margin - self.pit_length))
        """The spaces of the start straight that lie before the pit lane."""
        self.start_straight_needed = max(self.line + 2, margin + self.pit_length + straight - beside_pits) + margin

    def across(self, lane: int) -> float:
        return lane_offset(lane, self.layout.lanes)

    def shifts(self, sector: int, lane: int) -> tuple[float, float]:
        """How many spaces after the sector's own marks this lane's straight begins, and ends.

        Neighbouring lanes are half a space apart, like brickwork, so a corner's limits are stepped. On a printed board
        they slant: the outside lane is the first into a corner and the last out of it.
        """
        if not self.layout.counted:
            return (0.25, 0.25) if lane % 2 else (-0.25, -0.25)
        before, after = (self.layout.corner[self.sectors[index].entry].sides() for index in (sector - 1, sector))
        slant = (lane - self.layout.lanes // 2) / 2
        return -before[1] * slant, after[0] * slant

    def straight_spaces(self, sector: int, lane: int) -> int:
        start, end = self.shifts(sector, lane)
        return self.sectors[sector].straight + round(end - start)

    def on_start_straight(self, spaces: float) -> float:
        first = self.sectors[0]
        return first.start + spaces * first.pitch

    def _sector(self, entry: int, start: float) -> Sector:
        corner = self.layout.corner[entry]
        own = [index for index, owner in enumerate(self.entries) if owner == entry]
        turn_in, end = self.loop.arcs[own[0]][0] - LEAD, self.loop.arcs[own[-1]][1] + LEAD
        turns = [self.loop.bends[index].turn for index in own]
        inside = inside_of(corner.sides() if self.layout.counted else turns)
        spaces = [max(2, round(self.loop.distance(turn_in, end, self.across(n)))) for n in range(self.layout.lanes)]
        if spaces[0] == spaces[-1] and len(turns) == 1:
            spaces[0 if inside == "right" else -1] += 1
        straight = corner.straight or max(2, round(turn_in - start))
        name = self.layout.corner_name(entry)
        return Sector(entry, name, start, turn_in, end, straight, tuple(corner.spaces or spaces), inside)
