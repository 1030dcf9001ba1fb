"""The track as it is painted: asphalt, kerbs, limits, arrows, grid and line."""

import math

from presentation.board.drawing import AMBER, INK, RED, WHITE, Drawing, bearing, facing, oblong
from presentation.board.edges import along, edge, lane_in_order, outer_spaces, strip
from presentation.board.pits import GARAGE_DEPTH, PIT_ASPHALT, draw_grandstand, draw_pit_ground, pit_side
from presentation.board.scenery import Theme
from rules.race.track import LANE_WIDTH, PIT_LANE, Point, Space, Track

ASPHALT = "#565b65"
CORNER_ASPHALT = "#464a54"
_JOINT = "#a3a9b4"
_ARROW = "#e8ebf0"
_PARAPET = "#d9dde3"
_ELSEWHERE = 12  # spaces along the lap, beyond which a space that lies on another is a bridge


def footprint(track: Track) -> list[list[Point]]:
    """Polygons that cover the track, its kerbs and its garages."""
    side = pit_side(track)
    return [
        *(list(space.outline) for space in track.spaces),
        *(strip(space, outwards, 0, 0.3) for space, outwards in outer_spaces(track)),
        *(strip(track.spaces[box], side, 0, GARAGE_DEPTH) for box in track.boxes),
    ]


def draw_road(drawing: Drawing, track: Track, theme: Theme) -> None:
    _verges(drawing, track, theme)
    draw_grandstand(drawing, track)
    draw_pit_ground(drawing, track)
    _surface(drawing, track, list(track.spaces))
    if bridge := _bridge(track):
        for colour, reach in ((INK, 0.3), (_PARAPET, 0.2)):
            for space, side in outer_spaces(track, bridge):
                drawing.polygon(strip(space, side, -0.1, reach), colour)
        _surface(drawing, track, bridge)


def _bridge(track: Track) -> list[Space]:
    """Where a figure of eight crosses itself, the later stretch goes over."""
    middle = lane_in_order(track, track.lanes // 2)
    over = [
        space.progress
        for index, space in enumerate(middle)
        for under in middle[max(0, index + _ELSEWHERE - len(middle)) : max(0, index - _ELSEWHERE)]
        if math.dist(space.centre, under.centre) < 1
    ]
    near = (space for space in track.spaces if any(abs(space.progress - at) <= track.lanes for at in over))
    return [space for space in near if space.lane != PIT_LANE]


def _surface(drawing: Drawing, track: Track, spaces: list[Space]) -> None:
    for space in spaces:
        asphalt = PIT_ASPHALT if space.lane == PIT_LANE else ASPHALT if space.corner is None else CORNER_ASPHALT
        drawing.polygon(space.outline, asphalt)
    for space in spaces:
        if space.blocked:
            _barrier(drawing, space)
        drawing.line([*space.outline, space.outline[0]], _JOINT, 0.03)
    for space, side in outer_spaces(track, spaces):
        drawing.line(edge(space, side), WHITE, 0.06)
        if space.corner is not None:
            _kerb(drawing, space, side)
    _corner_limits(drawing, track, spaces)
    _finish_line(drawing, track, spaces)
    for space in spaces:
        steps = _painted_steps(track, space)
        for target in steps:
            _arrow(drawing, space, _swerve(space, target, steps))
        if space.id in track.grid:
            _grid_place(drawing, space, "" if steps else str(track.grid.index(space.id) + 1))


def _verges(drawing: Drawing, track: Track, theme: Theme) -> None:
    for space, side in outer_spaces(track):
        if space.corner is not None and side == (1 if track.corners[space.corner].inside == "left" else -1):
            for share in range(9):
                drawing.disc(along(edge(space, side, 0.1), share / 8), 0.95, theme.run_off)
    for space, side in outer_spaces(track):
        drawing.polygon(strip(space, side, -0.1, 0.36), theme.verge)


def _kerb(drawing: Drawing, space: Space, side: int) -> None:
    near = edge(space, side)
    _stripes(drawing, near, edge(space, side, 0.22), 2 * max(1, round(math.dist(near[0], near[-1]) / 0.6)), RED, WHITE)


def _barrier(drawing: Drawing, space: Space) -> None:
    _stripes(drawing, edge(space, -1), edge(space, 1), 5, AMBER, INK)


def _stripes(drawing: Drawing, near: list[Point], far: list[Point], count: int, *colours: str) -> None:
    for index in range(count):
        shares = (index / count, (index + 0.5) / count, (index + 1) / count)
        outline = [*(along(near, share) for share in shares), *(along(far, share) for share in reversed(shares))]
        drawing.polygon(outline, colours[index % 2])


def _corner_limits(drawing: Drawing, track: Track, spaces: list[Space]) -> None:
    limits: dict[tuple[int | None, int | None], list[Point]] = {}
    for space in sorted(spaces, key=lambda space: space.lane):
        beyond = track.spaces[space.ahead].corner
        if beyond != space.corner and space.lane != PIT_LANE:
            limits.setdefault((space.corner, beyond), []).extend((edge(space, -1)[-1], edge(space, 1)[-1]))
    for points in limits.values():
        drawing.line(points, RED, 0.13)


def _painted_steps(track: Track, space: Space) -> list[Space]:
    """Arrows are painted where they replace the driving code, and into and out of the pit lane."""
    targets = [track.spaces[step] for step in space.exits[: 1 if space.lane == PIT_LANE else None]]
    return [to for to in targets if space.arrows or (to.lane == PIT_LANE) != (space.lane == PIT_LANE)]


def _swerve(space: Space, target: Space, steps: list[Space]) -> float:
    """A lane change is always drawn at the same angle, which is easier to read; a second, longer one, at half of it."""
    if target.lane == space.lane:
        return 0
    if PIT_LANE in (space.lane, target.lane):
        way = math.remainder(bearing(space.centre, target.centre) - space.heading, math.tau)
    else:
        way = target.lane - space.lane
    longer = any(other.lane == target.lane and other.ahead == target.id for other in steps)
    return math.copysign(0.36 if longer else 0.72, way)


def _arrow(drawing: Drawing, space: Space, swerve: float) -> None:
    """Arrows fork from one tail."""
    tail = facing(space.centre, space.heading)(-0.2, 0)
    place, tip = facing(tail, space.heading + swerve), 0.42 if swerve else 0.5
    drawing.line([tail, place(tip - 0.12, 0)], _ARROW, 0.045)
    drawing.polygon([place(tip, 0), place(tip - 0.17, -0.085), place(tip - 0.17, 0.085)], _ARROW)


def _grid_place(drawing: Drawing, space: Space, position: str) -> None:
    place, front = facing(space.centre, space.heading), 0.33 if position else 0.42
    mark = [place(front - 0.28, -0.27), place(front, -0.27), place(front, 0.27), place(front - 0.28, 0.27)]
    drawing.line(mark, WHITE, 0.05)
    drawing.text(place(-0.08, 0), position, 0.38, _ARROW)


def _finish_line(drawing: Drawing, track: Track, spaces: list[Space]) -> None:
    """On the back of each lane's first space, so that a car has crossed it exactly when it covers it."""
    square = LANE_WIDTH / 4
    for space in spaces:
        first = track.spaces[space.ahead]
        if first.progress < space.progress:
            left, right = edge(first, -1)[0], edge(first, 1)[0]
            place = facing(left, bearing(left, right) - math.pi / 2)
            for row in range(2 if first.arrows else 3):
                for column in range(4):
                    outline = oblong(place, row * square, (row + 1) * square, column * square, (column + 1) * square)
                    drawing.polygon(outline, INK if (row + column) % 2 else WHITE)
