"""From a surveyed layout to the graph of spaces that the rules drive on."""

import math
from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import pairwise

from rules.race.circuits.survey import Survey
from rules.race.track import LANE_WIDTH, PIT_LANE, Corner, Space, Track

GRID_PLACES = 10
BOXES = 10
_TOUCH = 0.1  # an overlap shorter than this is two corners meeting, not two sides
_ARROW_REACH = 0.25  # so that no arrow points sideways


@dataclass(frozen=True, slots=True)
class _Cell:
    """A space before it is joined to the others."""

    id: int
    lane: int
    back: float
    front: float
    sector: int
    in_corner: bool


def build_track(survey: Survey) -> Track:
    layout = survey.layout
    lanes = _Lanes(survey)
    spaces = [lanes.space(cell) for lane in lanes.cells for cell in lane]
    pit_lane = _add_pit_lane(survey, lanes, spaces)
    first_box = (len(pit_lane) - BOXES) // 2
    return Track(
        name=layout.name,
        lanes=layout.lanes,
        spaces=tuple(spaces),
        corners=tuple(
            Corner(layout.corner[sector.entry].name or "", layout.corner[sector.entry].stops, sector.inside)
            for sector in survey.sectors
        ),
        grid=_grid(survey, lanes),
        qualifying_start=lanes.behind_line(layout.lanes // 2, 0),
        pit_lane=pit_lane,
        boxes=pit_lane[first_box : first_box + BOXES],
        weather=tuple(layout.weather.forecasts(face)[0] for face in range(1, 21)),
        scenery=layout.scenery,
    )


class _Lanes:
    """Every lane cut into spaces, from the start of the start straight."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.loop = survey.loop
        self.cells: list[list[_Cell]] = []
        for lane in range(survey.layout.lanes):
            self.cells.append(self._cut(lane, first_id=sum(map(len, self.cells))))
        self.line = self.cells[0][survey.line].back

    def _cut(self, lane: int, first_id: int) -> list[_Cell]:
        sectors = self.survey.sectors
        # Neighbouring lanes are half a space apart, like brickwork, so a corner's limits are stepped.
        shift = 0.25 if lane % 2 else -0.25
        starts = [sector.start + shift * sector.pitch for sector in sectors]
        ends = [*starts[1:], starts[0] + self.loop.length]
        cells: list[_Cell] = []
        for index, sector in enumerate(sectors):
            straight = [starts[index] + step * sector.pitch for step in range(sector.straight + 1)]
            corner = self.loop.divide(straight[-1], ends[index], self.survey.across(lane), sector.spaces[lane])
            for cuts in (straight, corner):
                for back, front in pairwise(cuts):
                    cells.append(_Cell(first_id + len(cells), lane, back, front, index, cuts is corner))
        return cells

    def behind_line(self, lane: int, spaces: int) -> int:
        return self.cells[lane][self.survey.line - 1 - lane % 2 - spaces].id

    def space(self, cell: _Cell) -> Space:
        lane = self.cells[cell.lane]
        ahead = lane[(cell.id - lane[0].id + 1) % len(lane)]
        neighbours = [other for other in (cell.lane - 1, cell.lane + 1) if 0 <= other < len(self.cells)]
        if cell.in_corner:
            changes = [other for other in neighbours if other == self._arrow_lane(cell, last=not ahead.in_corner)]
        else:
            changes = [] if ahead.in_corner else neighbours
        return replace(
            self.plain(cell, self.survey.across(cell.lane), ahead.id),
            exits=(ahead.id, *(self._diagonal(cell, other).id for other in changes)),
            beside=tuple(other.id for side in neighbours for other in self.cells[side] if self._touch(cell, other)),
            corner=cell.sector if cell.in_corner else None,
            arrows=cell.in_corner or ahead.in_corner,
        )

    def plain(self, cell: _Cell, across: float, ahead: int) -> Space:
        """A space with one way out and no neighbours."""
        loop, middle = self.loop, (cell.back + cell.front) / 2
        parts = 1 if loop.heading(cell.back) == loop.heading(middle) == loop.heading(cell.front) else 4
        marks = [cell.back + (cell.front - cell.back) * part / parts for part in range(parts + 1)]
        left = [loop.place(along, across - LANE_WIDTH / 2) for along in marks]
        right = [loop.place(along, across + LANE_WIDTH / 2) for along in reversed(marks)]
        past_line = cell.front - self.line
        return Space(
            id=cell.id,
            lane=cell.lane,
            progress=round(past_line if past_line > _TOUCH else past_line + loop.length, 3),
            exits=(ahead,),
            ahead=ahead,
            beside=(),
            corner=None,
            arrows=False,
            centre=loop.place(middle, across),
            heading=round(math.remainder(loop.heading(middle), math.tau), 4),
            outline=(*left, *right),
        )

    def _arrow_lane(self, cell: _Cell, *, last: bool) -> int:
        """Towards the inside of the bend that the car is in or coming to; from the inside, outwards at the exit."""
        entry = self.survey.sectors[cell.sector].entry
        own = [index for index, owner in enumerate(self.survey.entries) if owner == entry]
        bend = next((index for index in own if self.loop.arcs[index][1] > cell.front), own[-1])
        inwards = 1 if self.loop.bends[bend].turn > 0 else -1
        on_inside = not 0 <= cell.lane + inwards < len(self.cells)
        return cell.lane - inwards if on_inside and last else cell.lane + inwards

    def _diagonal(self, cell: _Cell, lane: int) -> _Cell:
        """The space of that lane which lies across this one's front edge, and never in an earlier part of the lap."""
        cells = self.cells[lane]
        reach = cell.front + (_ARROW_REACH if cell.in_corner else 0)
        if reach >= cells[-1].front:
            return cells[0]
        index = bisect_right(cells, reach, key=lambda other: other.front)
        while (cells[index].sector, cells[index].in_corner) < (cell.sector, cell.in_corner):
            index += 1
        return cells[index]

    def _touch(self, one: _Cell, other: _Cell) -> bool:
        apart = math.remainder((one.back + one.front - other.back - other.front) / 2, self.loop.length)
        return (one.front - one.back + other.front - other.back) / 2 - abs(apart) > _TOUCH


def _add_pit_lane(survey: Survey, lanes: _Lanes, spaces: list[Space]) -> tuple[int, ...]:
    """Space for space beside the start straight, so it is never a short cut."""
    start, length = survey.pit_start, survey.layout.pits.length
    turn_off, *alongside, rejoin = lanes.cells[survey.pit_neighbour][start - 1 : start + length + 1]
    ids = tuple(range(len(spaces), len(spaces) + length))
    for cell, (own, ahead) in zip(alongside, pairwise((*ids, rejoin.id)), strict=True):
        spaces.append(lanes.plain(replace(cell, id=own, lane=PIT_LANE), survey.pit_across, ahead))
    spaces[turn_off.id] = replace(spaces[turn_off.id], exits=(*spaces[turn_off.id].exits, ids[0]))
    return ids


def _grid(survey: Survey, lanes: _Lanes) -> tuple[int, ...]:
    """Staggered on the two outer lanes, with pole position on the inside of the first corner."""
    sides = [0, survey.layout.lanes - 1]
    if survey.sectors[0].inside == "right":
        sides.reverse()
    return tuple(lanes.behind_line(sides[place % 2], 3 * (place // 2) + place % 2) for place in range(GRID_PLACES))
