"""The board as players see it: whole, or close up round one car."""

import math

from PIL import Image, ImageDraw

from presentation.board.backdrop import SCALES, Backdrop, Window, backdrop_of
from presentation.board.drawing import INK, WHITE, box_round, facing
from presentation.board.liveries import car_colour
from presentation.board.palette import cut_out
from presentation.board.road import box_centre
from presentation.board.scene import Car, Mark, Scene
from presentation.board.sprites import (
    PIN_RADIUS,
    TONES,
    car_sprite,
    debris_sprite,
    dot_sprite,
    halo_sprite,
    label_sprite,
    pin_sprite,
)
from presentation.board.view import View, box_about
from presentation.pictures import font, legible, png
from presentation.text import Text
from rules.race.track import Point, Track

CLOSE_UP = (640, 480)
_PADDING = 44  # pixels between what must be seen and the edge of a close-up
_AHEAD = (9, 24)  # spaces of road shown to a driver who has yet to roll: always, and at most


def whole_board(track: Track, scene: Scene, t: Text) -> bytes:
    view = overview(track, SCALES[1], scene)
    size = _sign_size(view)
    heading = Image.new("RGBA", (view.image.width, 2 * size), INK)
    ImageDraw.Draw(heading).text((size * 0.7, size), legible(track.name), WHITE, font(size * 4 // 3, bold=True), "lm")
    key = label_sprite(t.plain("board-key"), "1", size * 3 // 4)
    heading.alpha_composite(key, (heading.width - key.width - size // 2, size - key.height // 2))
    poster = view.image.crop((0, -heading.height, *view.image.size))
    poster.paste(cut_out(heading)[0])
    return png(poster)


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
    """As near as shows the car in focus with its marks and trail or, without those, the road to the next corner."""
    backdrop = backdrop_of(track)
    scale, window = _frame(backdrop, track, scene)
    view = View(backdrop, scale, window, rain=scene.rain)
    _draw_scene(view, track, scene)
    for index, corner in enumerate(track.corners):
        stops = t.plain("board-stops", stops=corner.stops)
        if not view.label(index, corner.name, stops, 22):
            view.label(index, "", stops, 22)
    return png(view.image)


def _frame(backdrop: Backdrop, track: Track, scene: Scene) -> tuple[int, Window]:
    """The scale of a close-up, and its window on the backdrop of that scale."""
    start = next((car.space for car in scene.cars if car.number == scene.focus), track.grid[0])
    shown = [start, *(mark.space for mark in scene.marks), *scene.trail]
    road = _road_ahead(track, start)
    needed = [track.spaces[space].centre for space in (shown if len(shown) > 1 else road[: _AHEAD[0]])]
    wanted = needed if len(shown) > 1 else [track.spaces[space].centre for space in road]
    scale = next((scale for scale in SCALES[:2] if _fits(wanted, scale)), None)
    scale = scale or next((scale for scale in SCALES[1:] if _fits(needed, scale)), SCALES[-1])
    for space in road:  # what room is left goes to the road ahead
        if not _fits([*needed, track.spaces[space].centre], scale):
            break
        needed.append(track.spaces[space].centre)
    box, picture = box_round(needed, 0), backdrop.pictures[scale]
    left, top = (
        _window_start(((box[n] + box[n + 2]) / 2 - backdrop.box[n]) * scale, CLOSE_UP[n], picture.size[n])
        for n in (0, 1)
    )
    return scale, (left, top, left + CLOSE_UP[0], top + CLOSE_UP[1])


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
        outline = [view.pixel(point) for point in track.spaces[mark.space].outline]
        view.fill(outline, TONES[mark.tone])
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
    """A letter stands on its space or, where letters would crowd, off the road on a stalk."""
    spots = {mark: view.pixel(track.spaces[mark.space].centre) for mark in marks}
    pins = []
    for mark, spot in spots.items():
        others = [other for other in spots.values() if other != spot]
        pin = _pin_place(view, spot, track.spaces[mark.space].heading, others)
        view.claim(box_about(pin, PIN_RADIUS - 1, PIN_RADIUS - 1))
        pins.append(pin)
        if pin != spot:
            view.line([spot, pin], INK, 5)
            view.line([spot, pin], TONES[mark.tone], 3)
            view.put(dot_sprite(TONES[mark.tone], view.scale), spot)
    for mark, pin in zip(spots, pins, strict=True):
        view.put(pin_sprite(mark.letter, mark.tone), pin)


def _pin_place(view: View, spot: Point, heading: float, others: list[Point]) -> Point:
    turns = (1.57, -1.57, 1.1, -1.1, 2.04, -2.04, 0.6, -0.6, 2.5, -2.5)
    places = [spot, *(facing(spot, heading + turn)(reach, 0) for reach in (38, 56, 76, 100) for turn in turns)]
    for place in places:
        hides_another = any(math.dist(place, other) < PIN_RADIUS + 6 for other in others)
        if not hides_another and view.is_free(box_about(place, PIN_RADIUS - 1, PIN_RADIUS - 1)):
            return place
    return spot
