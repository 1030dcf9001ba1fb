"""What is built beside the track: the pit lane's ramps and wall, the garages and the grandstand."""

import math
from random import Random

from presentation.board.drawing import AMBER, INK, RED, WHITE, Drawing, between, facing
from presentation.board.edges import along, edge, lane_in_order, strip
from presentation.board.liveries import car_colour
from rules.race.track import LANE_WIDTH, PIT_LANE, Point, Space, Track

PIT_ASPHALT = "#737985"
GARAGE_DEPTH = 1.62
_HALF = LANE_WIDTH / 2
_BOX_DEPTH = 0.74
_RAMP = 1.9  # how far along the track a ramp runs, at least


def pit_side(track: Track) -> int:
    """Left (-1) or right (1) of the track."""
    lanes = [track.spaces[step].lane for last in track.pit_lane[-1:] for step in track.spaces[last].exits]
    return -1 if 2 * sum(lanes) <= len(lanes) * (track.lanes - 1) else 1


def box_centre(track: Track, space: Space) -> Point:
    return facing(space.centre, space.heading)(0, pit_side(track) * (_HALF + _BOX_DEPTH / 2))


def grandstand(track: Track) -> list[Space]:
    """The spaces opposite the boxes that it faces; none if another part of the track is in the way."""
    side, boxes = -pit_side(track), [track.spaces[box] for box in track.boxes]
    outer = lane_in_order(track, 0 if side < 0 else track.lanes - 1)
    if not boxes:
        front = outer[-10:]
    else:
        ends = (boxes[0].progress, boxes[-1].progress)
        first, last = (min(range(len(outer)), key=lambda n: abs(outer[n].progress - end)) for end in ends)
        front = (outer * 2)[first : last + 1 + (len(outer) if last < first else 0)]
    front = [space for space in front if space.corner is None]
    rear = [edge(space, side, 1.6)[0] for space in front]
    in_the_way = any(math.dist(point, space.centre) < 1.5 for point in rear for space in track.spaces)
    return [] if in_the_way else front


def draw_pit_ground(drawing: Drawing, track: Track) -> None:
    """Painted before the spaces, which cover whatever of it strays onto them."""
    side, lane = pit_side(track), [track.spaces[space] for space in track.pit_lane]
    for space in lane:
        drawing.polygon(strip(space, -side, -LANE_WIDTH, 0.3), PIT_ASPHALT)
    if lane:
        ways_in = [space for space in track.spaces if lane[0].id in space.exits]
        _ramp(drawing, lane[0], ways_in, side, -1)
        _ramp(drawing, lane[-1], [track.spaces[step] for step in lane[-1].exits], side, 1)
    for space in lane[1:-1]:
        drawing.polygon(strip(space, -side, 0.06, 0.17), INK)
    for space in lane:
        drawing.line(edge(space, side), WHITE, 0.1)
    _garages(drawing, track)


def _ramp(drawing: Drawing, pit: Space, joined: list[Space], side: int, onwards: int) -> None:
    """From one end of the pit lane to the side of the track."""
    end = 0 if onwards < 0 else -1
    road = max(joined, key=lambda space: math.dist(space.centre, pit.centre))
    outer, inner, kerb = edge(pit, side)[end], edge(pit, -side, 0.3)[end], edge(road, side)[end]
    more = max(0, _RAMP - math.dist(outer, kerb)) if road.corner is None else 0
    tip = facing(kerb, road.heading)(onwards * more, 0)
    nearest = min(joined, key=lambda space: math.dist(space.centre, pit.centre))
    drawing.polygon([outer, tip, road.centre, nearest.centre, edge(nearest, side)[-1 - end], inner], PIT_ASPHALT)
    drawing.line([outer, tip], WHITE, 0.05)


def _garages(drawing: Drawing, track: Track) -> None:
    side, road = pit_side(track), [space.centre for space in track.spaces if space.lane != PIT_LANE]
    for number, space in enumerate((track.spaces[box] for box in track.boxes), 1):
        bay = strip(space, side, 0, _BOX_DEPTH)
        drawing.polygon(bay, "#8d939e")
        drawing.line([*bay, bay[0]], AMBER, 0.04)
        sign = facing(space.centre, space.heading)(0, side * (_HALF + 1.12))
        if all(math.dist(sign, centre) > 1.1 for centre in road):
            drawing.polygon(strip(space, side, _BOX_DEPTH, 1.5), "#f3f4f6" if number % 2 else "#d9dde3")
            drawing.polygon(strip(space, side, 1.5, GARAGE_DEPTH), RED)
        else:
            sign = between(space.centre, sign, 0.5)
        drawing.text(sign, str(number), 0.55, INK)


def draw_grandstand(drawing: Drawing, track: Track) -> None:
    side, chance, stand = -pit_side(track), Random(track.name), grandstand(track)
    for number, space in enumerate(stand):
        drawing.polygon(strip(space, side, 0.6, 1.5), "#aab1bc")
        drawing.polygon(strip(space, side, 1.5, 1.95), WHITE if number % 2 else RED)
    for space in stand:
        for row in (0.78, 1.05, 1.32):
            for seat in range(4):
                at = along(edge(space, side, row), (seat + 0.5) / 4)
                drawing.disc(at, 0.085, car_colour(chance.randint(1, 10)))
