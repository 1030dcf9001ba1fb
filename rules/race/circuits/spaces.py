"""From a surveyed layout to the graph of spaces that the rules drive on."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import pairwise

from rules.race.circuits.arrows import arrows_for, lined_up, routes_through
from rules.race.circuits.cells import TOUCH, Cell, lone_space, side_by_side
from rules.race.circuits.checks import Fault
from rules.race.circuits.layout import PAST_CORNER, Arrow
from rules.race.circuits.survey import BOXES, Survey
from rules.race.track import PIT_LANE, Corner, Space, Track
from rules.refusals import Refusal

GRID_PLACES = 10
_ARROW_REACH = 0.25  # so that no arrow points sideways


@dataclass(frozen=True, slots=True)
class _Cell(Cell):
    sector: int
    in_corner: bool


def build_track(survey: Survey) -> tuple[Track, list[Fault]]:
    """A track that comes with faults is not the one that the file meant."""
    layout = survey.layout
    lanes = _Lanes(survey)
    spaces = [lanes.space(cell) for lane in lanes.cells for cell in lane]
    pit_lane = _add_pit_lane(survey, lanes, spaces)
    first_box = (len(pit_lane) - BOXES) // 2
    track = Track(
        name=layout.name,
        lanes=layout.lanes,
        spaces=tuple(spaces),
        corners=tuple(
            Corner(sector.name, layout.corner[sector.entry].stops, sector.inside) for sector in survey.sectors
        ),
        grid=_grid(survey, lanes),
        qualifying_start=lanes.behind_line(layout.lanes // 2, 0),
        pit_lane=pit_lane,
        boxes=pit_lane[first_box : first_box + BOXES],
        weather=layout.weather.table(),
        scenery=layout.scenery,
    )
    return track, lanes.faults


class _Lanes:
    """Every lane cut into spaces, from the start of the start straight."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.loop = survey.loop
        self.cells: list[list[_Cell]] = []
        for lane in range(survey.layout.lanes):
            self.cells.append(self._cut(lane, first_id=sum(map(len, self.cells))))
        self.line = self.cells[survey.layout.lanes // 2 if survey.layout.counted else 0][survey.line].back
        self.faults: list[Fault] = []
        self._stated: dict[int, list[int]] = {}
        """The lane changes of the spaces whose arrows the file decides."""
        for index, sector in enumerate(survey.sectors):
            try:
                self._follow_the_file(index)
            except Refusal as refusal:
                key = "routes" if "routes" in refusal.rule else "arrows"
                self.faults.append(Fault(refusal, ("corner", sector.entry, key)))

    def _cut(self, lane: int, first_id: int) -> list[_Cell]:
        survey, sectors = self.survey, self.survey.sectors
        starts = [sector.start + survey.shifts(index, lane)[0] * sector.pitch for index, sector in enumerate(sectors)]
        ends = [*starts[1:], starts[0] + self.loop.length]
        cells: list[_Cell] = []
        for index, sector in enumerate(sectors):
            straight = [starts[index] + step * sector.pitch for step in range(survey.straight_spaces(index, lane) + 1)]
            corner = self.loop.divide(straight[-1], ends[index], survey.across(lane), sector.spaces[lane])
            for cuts in (straight, corner):
                for back, front in pairwise(cuts):
                    cells.append(_Cell(first_id + len(cells), lane, back, front, index, cuts is corner))
        return cells

    def _follow_the_file(self, index: int) -> None:
        sector = self.survey.sectors[index]
        corner = self.survey.layout.corner[sector.entry]
        if corner.arrows is None and corner.routes is None:
            return
        lanes = [self._round_corner(lane, index) for lane in self.cells]
        places = {cell.id: (cell.lane, number) for lane in lanes for number, cell in enumerate(lane)}
        arrows: list[Arrow] = [arrow for arrow in corner.arrows or () if arrow[0][0] != arrow[1][0]]
        if corner.arrows is None and corner.routes:
            own = (cell for lane in lanes for cell in lane[1:-PAST_CORNER])
            usual = [(places[cell.id], places[to]) for cell in own for to in self._changes(cell) if to in places]
            arrows = arrows_for(lanes, usual, corner.routes)
        else:
            for lane, stretched in zip(self.cells, lined_up(lanes, arrows), strict=True):
                for cell in stretched[1:-PAST_CORNER]:
                    lane[cell.id - lane[0].id] = cell
        if corner.routes not in (None, routes := routes_through(sector.spaces, arrows)):
            raise Refusal("circuit-routes-against-arrows", shortest=routes[0], longest=routes[1])
        self._stated |= {cell.id: [] for lane in lanes for cell in lane[1:-PAST_CORNER]}
        for (lane_number, start), (side, end) in arrows:
            cell = lanes[lane_number][start]
            self._stated.setdefault(cell.id, self._changes(cell)).append(lanes[side][end].id)

    def _round_corner(self, lane: list[_Cell], sector: int) -> list[_Cell]:
        own = [index for index, cell in enumerate(lane) if cell.in_corner and cell.sector == sector]
        length = self.loop.length
        next_lap = [replace(cell, back=cell.back + length, front=cell.front + length) for cell in lane[:PAST_CORNER]]
        return [*lane, *next_lap][own[0] - 1 : own[-1] + 1 + PAST_CORNER]

    def behind_line(self, lane: int, spaces: int) -> int:
        first = next(index for index, cell in enumerate(self.cells[lane]) if cell.front - self.line > TOUCH)
        return self.cells[lane][first - 1 - spaces].id

    def space(self, cell: _Cell) -> Space:
        ahead, neighbours = self._ahead(cell), [self.cells[side] for side in self._sides(cell)]
        changes = self._stated[cell.id] if cell.id in self._stated else self._changes(cell)
        return replace(
            self.plain(cell, self.survey.across(cell.lane), ahead.id),
            exits=(ahead.id, *changes),
            beside=tuple(other.id for lane in neighbours for other in lane if side_by_side(self.loop, cell, other)),
            corner=cell.sector if cell.in_corner else None,
            arrows=cell.in_corner or cell.id in self._stated or not changes,
        )

    def plain(self, cell: _Cell, across: float, ahead: int) -> Space:
        past_line = cell.front - self.line
        return lone_space(self.loop, cell, across, past_line + (0 if past_line > TOUCH else self.loop.length), ahead)

    def _ahead(self, cell: _Cell) -> _Cell:
        lane = self.cells[cell.lane]
        return lane[(cell.id - lane[0].id + 1) % len(lane)]

    def _sides(self, cell: _Cell) -> list[int]:
        return [side for side in (cell.lane - 1, cell.lane + 1) if 0 <= side < len(self.cells)]

    def _changes(self, cell: _Cell) -> list[int]:
        """The spaces of other lanes that it leads to, unless the file says otherwise."""
        sides, ahead = self._sides(cell), self._ahead(cell)
        if cell.in_corner:
            sides = [side for side in sides if side == self._arrow_lane(cell, last=not ahead.in_corner)]
        elif ahead.in_corner:
            # Where the limit slants, the outside lane ends with the straight still open beside it.
            outside = self.survey.layout.counted and not any(self._diagonal(cell, side).in_corner for side in sides)
            sides = sides if outside else []
        return [self._diagonal(cell, side).id for side in sides]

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


def _add_pit_lane(survey: Survey, lanes: _Lanes, spaces: list[Space]) -> tuple[int, ...]:
    """Space for space beside the start straight, so it is never a short cut."""
    start, length = survey.pit_start, survey.pit_length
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
