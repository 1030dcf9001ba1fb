"""The board as players see it: whole, or close up round one car."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from presentation.board.backdrop import SCALES, Backdrop, Window, backdrop_of
from presentation.board.drawing import AMBER, INK, WHITE, box_round, facing
from presentation.board.liveries import car_colour
from presentation.board.palette import cut_out
from presentation.board.pits import box_centre
from presentation.board.scene import Car, Mark, Scene
from presentation.board.sprites import (
    TONES,
    arrow_sprite,
    car_sprite,
    debris_sprite,
    dot_sprite,
    gear_sprite,
    halo_sprite,
    label_sprite,
    pin_sprite,
)
from presentation.board.view import View, box_about
from presentation.pictures import font, legible, png
from presentation.text import Text
from rules.race.track import Point, Space, Track

CLOSE_UP = (640, 480)
_PADDING = 44  # pixels between what must be seen and the edge of a close-up
_PIN = (9, 16)  # the radius of a letter, in pixels: where spaces are smallest, and at most
_AHEAD = (9, 24)  # spaces of road shown to a driver who has yet to roll: always, and at most
_SLOW = 2  # from no higher a gear, the next roll stays within the road that is always shown


def whole_board(track: Track, scene: Scene, t: Text, scale: int = SCALES[1]) -> bytes:
    view = overview(track, scale, scene)
    gear_key = t.plain("board-gear-key") if any(car.gear for car in scene.cars) else ""
    heading = _heading(view.image.width, _sign_size(view), track.name, t.plain("board-key"), gear_key)
    poster = view.image.crop((0, -heading.height, *view.image.size))
    poster.paste(heading)
    return png(poster)


@lru_cache(maxsize=32)
def _heading(width: int, size: int, name: str, stops_key: str, gear_key: str) -> Image.Image:
    heading = Image.new("RGBA", (width, 2 * size), INK)
    ImageDraw.Draw(heading).text((size * 0.7, size), legible(name), WHITE, font(size * 4 // 3, bold=True), "lm")
    key = label_sprite(stops_key, "1", size * 3 // 4)
    heading.alpha_composite(key, (heading.width - key.width - size // 2, size - key.height // 2))
    if gear_key:
        right = heading.width - key.width - 3 * size // 2
        face = font(size * 3 // 4, bold=True)
        ImageDraw.Draw(heading).text((right, size), gear_key, WHITE, face, "rm")
        plate = gear_sprite(4, size * 5 // 2)
        heading.alpha_composite(
            plate, (right - round(face.getlength(gear_key)) - plate.width - 4, size - plate.height // 2)
        )
    return cut_out(heading)[0]


def overview(track: Track, scale: int, scene: Scene) -> View:
    backdrop = backdrop_of(track)
    view = View(backdrop, scale, (0, 0, *backdrop.pictures[scale].size), rain=scene.rain)
    _draw_scene(view, track, scene)
    for index, corner in enumerate(track.corners):
        if not view.label(index, corner.name, str(corner.stops), _sign_size(view)):
            view.label(index, "", str(corner.stops), _sign_size(view))
    return view


def _sign_size(view: View) -> int:
    """A share of the width, because a phone shows every picture equally wide."""
    return view.image.width // 42


def close_up(track: Track, scene: Scene, t: Text) -> bytes:
    """As near as shows the marks, or the car in focus with its trail, or else the road to the next corner.

    With no car in focus it shows them all, on the whole board if they are too far apart.
    """
    if scene.focus is None and not (scene.cars and _fits([_standing_at(track, car) for car in scene.cars], SCALES[2])):
        return whole_board(track, scene, t, SCALES[2])
    backdrop = backdrop_of(track)
    scale, window = _frame(backdrop, track, scene)
    view = View(backdrop, scale, window, rain=scene.rain)
    _draw_scene(view, track, scene)
    _point_out_of_frame(view, track, scene, t)
    for index, corner in enumerate(track.corners):
        stops = t.plain("board-stops", stops=corner.stops)
        if not view.label(index, corner.name, stops, 22):
            view.label(index, "", stops, 22)
    return png(view.image)


def _frame(backdrop: Backdrop, track: Track, scene: Scene) -> tuple[int, Window]:
    """The scale of a close-up, and its window on the backdrop of that scale."""
    start = _start(track, scene)
    road = _road_ahead(track, scene.marks[0].space if scene.marks else start)

    def centres(spaces: Sequence[int]) -> list[Point]:
        return [track.spaces[space].centre for space in spaces]

    if scene.marks:  # a letter needs a space of its own size, even if that leaves the car out
        needed = wanted = centres([mark.space for mark in scene.marks])
    elif scene.focus is None:
        needed = wanted = centres([car.space for car in scene.cars])
    elif scene.trail:
        needed = wanted = centres([start, *scene.trail])
    else:
        needed = centres(road[: _AHEAD[0]])
        is_slow = any(car.number == scene.focus and car.gear <= _SLOW for car in scene.cars)
        wanted = needed if is_slow else centres(road)
    scale = next((scale for scale in SCALES[:2] if _fits(wanted, scale)), None)
    scale = scale or next((scale for scale in SCALES[1:] if _fits(needed, scale)), SCALES[-1])
    if _fits([*needed, *centres([start])], scale):
        needed += centres([start])
    for centre in centres(road):  # what room is left goes to the road ahead
        if not _fits([*needed, centre], scale):
            break
        needed.append(centre)
    box, picture = box_round(needed, 0), backdrop.pictures[scale]
    left, top = (
        _window_start(((box[n] + box[n + 2]) / 2 - backdrop.box[n]) * scale, CLOSE_UP[n], picture.size[n])
        for n in (0, 1)
    )
    return scale, (left, top, left + CLOSE_UP[0], top + CLOSE_UP[1])


def _start(track: Track, scene: Scene) -> int:
    return next((car.space for car in scene.cars if car.number == scene.focus or not scene.focus), track.grid[0])


def _road_ahead(track: Track, start: int) -> list[int]:
    """Along its lane to the end of the next corner, and a little more."""
    road = [track.spaces[start]]
    while len(road) < _AHEAD[1]:
        road.append(track.spaces[road[-1].ahead])
        if len(road) > _AHEAD[0] and road[-3].corner is not None and road[-2].corner is None:
            break
    return [space.id for space in road]


def _fits(points: list[Point], scale: int) -> bool:
    box = box_round(points, _PADDING / scale)
    return all((box[n + 2] - box[n]) * scale <= CLOSE_UP[n] for n in (0, 1))


def _window_start(middle: float, window: int, whole: int) -> int:
    return (whole - window) // 2 if whole < window else max(0, min(whole - window, round(middle - window / 2)))


def _standing_at(track: Track, car: Car) -> Point:
    space = track.spaces[car.space]
    return box_centre(track, space) if car.in_box else space.centre


def _draw_scene(view: View, track: Track, scene: Scene) -> None:
    for mark in scene.marks:
        if not mark.minor:
            view.fill([view.pixel(point) for point in track.spaces[mark.space].outline], TONES[mark.tone])
    _draw_trail(view, [view.pixel(track.spaces[space].centre) for space in scene.trail], scene.focus)
    for space in scene.debris:
        view.put(debris_sprite(view.scale), view.pixel(track.spaces[space].centre))
    for car in sorted(scene.cars, key=lambda car: car.number != scene.focus):
        at = view.pixel(_standing_at(track, car))
        if view.shows(at, margin=view.scale):
            if car.number == scene.focus:
                view.put(halo_sprite(view.scale), at)
            view.put(car_sprite(car.number, track.spaces[car.space].heading, view.scale, spun=car.spun), at)
            view.claim(box_about(at, 9, 9))
    for car in scene.cars:
        tail = facing(view.pixel(_standing_at(track, car)), track.spaces[car.space].heading)(
            -max(14, 0.44 * view.scale), 0
        )
        if car.gear and view.scale >= SCALES[2] and view.shows(tail):
            view.put(gear_sprite(car.gear, view.scale), tail)
    _draw_marks(view, track, scene.marks)


def _draw_trail(view: View, pixels: list[Point], car: int | None) -> None:
    """A dot on every space, so that the move can be counted."""
    colour = car_colour(car) if car else WHITE
    for outer, fill in ((1.5, WHITE), (0, colour)):
        if len(pixels) > 1:
            view.line(pixels, fill, round(view.scale / 11 + 2 * outer))
    for pixel in pixels:
        view.put(dot_sprite(colour, view.scale), pixel)


def _draw_marks(view: View, track: Track, marks: tuple[Mark, ...]) -> None:
    """A letter stands on its own space, as large as its neighbours allow. Two ways to one space share it."""
    by_space: dict[int, list[Mark]] = {}
    for mark in marks:
        by_space.setdefault(mark.space, []).append(mark)
    spots = {space: view.pixel(track.spaces[space].centre) for space in by_space}
    for space, spot in reversed(spots.items()):
        room = min([view.scale * 0.72, *(math.dist(spot, other) for other in spots.values() if other != spot)])
        first, letters = by_space[space][0], "/".join(mark.letter for mark in by_space[space])
        radius = max(_PIN[0], min(_PIN[1] - 3 * first.minor, round(room / 2 + 0.5)))
        view.put(pin_sprite(letters, first.tone, radius, minor=first.minor), spot)
        view.claim(box_about(spot, radius, radius))


def _point_out_of_frame(view: View, track: Track, scene: Scene, t: Text) -> None:
    """An arrow where the road leaves for the next corner, and one where it comes in from the car."""
    start = _start(track, scene)
    origin = scene.marks[0].space if scene.marks else start
    of_the_corner = [space for space in track.spaces if space.corner == scene.corner]
    if scene.corner is not None and not any(view.shows(view.pixel(space.centre)) for space in of_the_corner):
        corner, edge = track.corners[scene.corner], _where_the_lane_leaves(view, track, origin)
        view.put(arrow_sprite(round(math.degrees(edge.heading)), AMBER), view.pixel(edge.centre))
        sign = label_sprite(legible(corner.name), t.plain("board-stops", stops=corner.stops), 18)
        view.put_beside(sign, view.pixel(edge.centre), edge.heading)
    if scene.focus and not view.shows(view.pixel(track.spaces[start].centre)):
        edge = _where_the_lane_leaves(view, track, origin, backwards=True)
        view.put(arrow_sprite(round(math.degrees(edge.heading)), car_colour(scene.focus)), view.pixel(edge.centre))


def _where_the_lane_leaves(view: View, track: Track, start: int, *, backwards: bool = False) -> Space:
    """Its last space that is well within the picture, or the nearest to that if something stands there."""
    following = {space.id: space.ahead for space in track.spaces}
    if backwards:
        following = {ahead: space for space, ahead in reversed(following.items())}
    for _ in track.spaces:
        if start not in following or not view.shows(view.pixel(track.spaces[following[start]].centre), margin=-18):
            break
        start = following[start]
    last = track.spaces[start]

    def is_free(space: Space) -> bool:
        return view.is_free(box_about(view.pixel(space.centre), 12, 12))

    if is_free(last):
        return last
    return next(filter(is_free, sorted(track.spaces, key=lambda space: math.dist(space.centre, last.centre))), last)
