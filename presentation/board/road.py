"""The track as it is painted: asphalt, kerbs, limits, arrows, grid and pits."""

import math
from collections.abc import Iterator
from random import Random

from presentation.board.drawing import AMBER, INK, WHITE, Drawing, bearing, between, facing, oblong
from presentation.board.liveries import car_colour
from presentation.board.scenery import Theme
from rules.race.track import LANE_WIDTH, PIT_LANE, Point, Space, Track

ASPHALT = "#565b65"
_CORNER_ASPHALT = "#464a54"
_PIT_ASPHALT = "#737985"
_JOINT = "#a3a9b4"
_RED = "#ee3431"
_ARROW = "#e8ebf0"
_HALF = LANE_WIDTH / 2
_BOX_DEPTH = 0.74


def edge(space: Space, side: int, beyond: float = 0) -> list[Point]:
    """Its left (-1) or right (1) edge from back to front, moved outwards by `beyond`."""
    middle = len(space.outline) // 2
    left, right = space.outline[:middle], space.outline[: middle - 1 : -1]
    share = 1 + beyond / LANE_WIDTH
    near, far = (left, right) if side < 0 else (right, left)
    return [between(start, end, share) for start, end in zip(far, near, strict=True)]


def outer_spaces(track: Track) -> Iterator[tuple[Space, int]]:
    """The spaces along each side of the track, with that side."""
    for space in track.spaces:
        if space.lane in (0, track.lanes - 1):
            yield space, -1 if space.lane == 0 else 1


def pit_side(track: Track) -> int:
    return -1 if track.spaces[track.spaces[track.pit_lane[-1]].ahead].lane == 0 else 1


def box_centre(track: Track, space: Space) -> Point:
    return facing(space.centre, space.heading)(0, pit_side(track) * (_HALF + _BOX_DEPTH / 2))


def grandstand(track: Track) -> list[Space]:
    """The spaces opposite the boxes that it faces; none if another part of the track is in the way."""
    side, boxes = -pit_side(track), [track.spaces[box] for box in track.boxes]
    outer = [space for space, outwards in outer_spaces(track) if outwards == side]
    front = {min(outer, key=lambda space: math.dist(space.centre, box.centre)) for box in boxes}
    rear = [edge(space, side, 1.6)[0] for space in front]
    in_the_way = any(math.dist(point, space.centre) < 1.5 for point in rear for space in track.spaces)
    return [] if in_the_way else sorted(front, key=lambda space: space.id)


def footprint(track: Track) -> list[list[Point]]:
    """Polygons that cover the track, its kerbs and its garages."""
    side = pit_side(track)
    return [
        *(list(space.outline) for space in track.spaces),
        *(_strip(space, outwards, 0, 0.3) for space, outwards in outer_spaces(track)),
        *(_strip(track.spaces[box], side, 0, 1.65) for box in track.boxes),
    ]


def draw_road(drawing: Drawing, track: Track, theme: Theme) -> None:
    _verges(drawing, track, theme)
    _pit_apron(drawing, track)
    for space in track.spaces:
        asphalt = _PIT_ASPHALT if space.lane == PIT_LANE else ASPHALT if space.corner is None else _CORNER_ASPHALT
        drawing.polygon(space.outline, asphalt)
    for space in track.spaces:
        drawing.line([*space.outline, space.outline[0]], _JOINT, 0.03)
    for space, side in outer_spaces(track):
        drawing.line(edge(space, side), WHITE, 0.06)
        if space.corner is not None:
            _kerb(drawing, space, side)
    _corner_limits(drawing, track)
    _garages(drawing, track)
    _crowd(drawing, track)
    _grid(drawing, track)
    _finish_line(drawing, track)
    for space in track.spaces:
        for step in space.exits:
            target = track.spaces[step]
            if space.arrows or step == track.pit_lane[0] or space.id == track.pit_lane[-1]:
                _arrow(drawing, space, target)


def _strip(space: Space, side: int, near: float, far: float) -> list[Point]:
    return [*edge(space, side, near), *reversed(edge(space, side, far))]


def _verges(drawing: Drawing, track: Track, theme: Theme) -> None:
    for space, side in outer_spaces(track):
        if space.corner is not None and side == (1 if track.corners[space.corner].inside == "left" else -1):
            for point in edge(space, side, 0.1):
                drawing.disc(point, 0.95, theme.run_off)
    for space, side in outer_spaces(track):
        drawing.polygon(_strip(space, side, -0.1, 0.36), theme.verge)


def _kerb(drawing: Drawing, space: Space, side: int) -> None:
    near, far = edge(space, side), edge(space, side, 0.22)
    stripes = 4 if math.dist(near[0], near[-1]) > 0.9 else 2
    for index in range(stripes):
        shares = (index / stripes, (index + 0.5) / stripes, (index + 1) / stripes)
        outline = [*(_along(near, share) for share in shares), *(_along(far, share) for share in reversed(shares))]
        drawing.polygon(outline, WHITE if index % 2 else _RED)


def _along(points: list[Point], share: float) -> Point:
    index = min(int(share * (len(points) - 1)), len(points) - 2)
    return between(points[index], points[index + 1], share * (len(points) - 1) - index)


def _corner_limits(drawing: Drawing, track: Track) -> None:
    limits: dict[tuple[int | None, int | None], list[Point]] = {}
    for space in sorted(track.spaces, key=lambda space: space.lane):
        beyond = track.spaces[space.ahead].corner
        if beyond != space.corner:
            limits.setdefault((space.corner, beyond), []).extend((edge(space, -1)[-1], edge(space, 1)[-1]))
    for points in limits.values():
        drawing.line(points, _RED, 0.13)


def _arrow(drawing: Drawing, space: Space, target: Space) -> None:
    """Arrows fork from one tail. A lane change is always drawn at the same angle, which is easier to read."""
    tail = facing(space.centre, space.heading)(-0.2, 0)
    swerve = math.remainder(bearing(space.centre, target.centre) - space.heading, math.tau)
    place = facing(tail, space.heading + (0 if target.lane == space.lane else math.copysign(0.72, swerve)))
    tip = 0.5 if target.lane == space.lane else 0.42
    drawing.line([tail, place(tip - 0.12, 0)], _ARROW, 0.045)
    drawing.polygon([place(tip, 0), place(tip - 0.17, -0.085), place(tip - 0.17, 0.085)], _ARROW)


def _grid(drawing: Drawing, track: Track) -> None:
    for position, space in enumerate((track.spaces[place] for place in track.grid), 1):
        place = facing(space.centre, space.heading)
        drawing.line([place(0.05, -0.25), place(0.33, -0.25), place(0.33, 0.25), place(0.05, 0.25)], WHITE, 0.05)
        drawing.text(place(-0.08, 0), str(position), 0.38, _ARROW)


def _finish_line(drawing: Drawing, track: Track) -> None:
    """On the back of each lane's first space, so that a car has crossed it exactly when it covers it."""
    square = LANE_WIDTH / 4
    for space in track.spaces:
        first = track.spaces[space.ahead]
        if first.progress < space.progress:
            place = facing(edge(first, -1)[0], first.heading)
            for row in range(3):
                for column in range(4):
                    outline = oblong(place, row * square, (row + 1) * square, column * square, (column + 1) * square)
                    drawing.polygon(outline, INK if (row + column) % 2 else WHITE)


def _pit_apron(drawing: Drawing, track: Track) -> None:
    side, lane = pit_side(track), [track.spaces[space] for space in track.pit_lane]
    for space in lane:
        drawing.polygon(_strip(space, -side, -LANE_WIDTH, 0.3), _PIT_ASPHALT)
    for space, end, onwards in ((lane[0], 0, -1), (lane[-1], -1, 1)):
        outer, inner = edge(space, side)[end], edge(space, -side, 0.3)[end]
        ramp = [outer, facing(inner, space.heading)(1.9 * onwards, 0)]
        drawing.polygon([*ramp, inner], _PIT_ASPHALT)
        drawing.line(ramp, WHITE, 0.05)
    for space in lane[1:-1]:
        drawing.polygon(_strip(space, -side, 0.06, 0.17), INK)


def _garages(drawing: Drawing, track: Track) -> None:
    side = pit_side(track)
    for number, space in enumerate((track.spaces[box] for box in track.boxes), 1):
        bay = _strip(space, side, 0, _BOX_DEPTH)
        drawing.polygon(bay, "#8d939e")
        drawing.line([*bay, bay[0]], AMBER, 0.04)
        drawing.polygon(_strip(space, side, _BOX_DEPTH, 1.5), "#f3f4f6" if number % 2 else "#d9dde3")
        drawing.polygon(_strip(space, side, 1.5, 1.62), _RED)
        drawing.text(facing(space.centre, space.heading)(0, side * (_HALF + 1.12)), str(number), 0.55, INK)


def _crowd(drawing: Drawing, track: Track) -> None:
    side, chance, stand = -pit_side(track), Random(track.name), grandstand(track)
    for space in stand:
        drawing.polygon(_strip(space, side, 0.6, 1.5), "#aab1bc")
        drawing.polygon(_strip(space, side, 1.5, 1.95), WHITE if space.id % 2 else _RED)
    for space in stand:
        for row in (0.78, 1.05, 1.32):
            for seat in range(4):
                at = _along(edge(space, side, row), (seat + 0.5) / 4)
                drawing.disc(at, 0.085, car_colour(chance.randint(1, 10)))
