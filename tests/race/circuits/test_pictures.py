import io
import math
from dataclasses import replace
from itertools import accumulate

import pytest
from PIL import Image, ImageChops

from presentation.board import Car, Mark, Move, Scene, close_up, picture, replay, whole_board
from presentation.board.backdrop import SCALES
from presentation.board.sprites import arrow_sprite
from presentation.board.view import View
from presentation.text import Text
from rules.race.circuits import bundled, bundled_names
from rules.race.corners import corner_ahead

UPLOAD_LIMIT = 10_000_000


def opened(data):
    return Image.open(io.BytesIO(data))


def road(track, start, steps):
    return tuple(accumulate(range(steps), lambda at, _: track.spaces[at].ahead, initial=start))


@pytest.mark.parametrize("name", bundled_names())
def test_every_corner_of_a_bundled_board_has_room_for_its_sign(name, monkeypatch):
    label, signed = View.label, []

    def recording(view, corner, name, stops, size):
        if placed := label(view, corner, name, stops, size):
            signed.append(name)
        return placed

    monkeypatch.setattr(View, "label", recording)
    whole_board(bundled(name), Scene(), Text("es"))
    assert signed == [corner.name for corner in bundled(name).corners]


def test_a_close_up_shows_a_destination_thirty_spaces_on_and_the_car_with_a_trail_that_long():
    track, t = bundled("vendimia"), Text("en")
    for start in road(track, track.grid[0], 130)[::13]:
        scene = Scene(cars=(Car(1, start),), marks=(Mark("A", road(track, start, 30)[-1]),), focus=1)
        other_letter = replace(scene, marks=(replace(scene.marks[0], letter="B"),))
        moved = replace(scene, marks=(), trail=road(track, start, 30))
        for pair in ((scene, other_letter), (moved, replace(moved, cars=(Car(1, start, spun=True),)))):
            assert ImageChops.difference(*(opened(close_up(track, one, t)).convert("RGB") for one in pair)).getbbox()


def test_the_replay_of_a_long_race_in_changing_weather_fits_an_upload():
    track = bundled("hayedal")
    grid = [Car(number, place) for number, place in enumerate(track.grid, 1)]
    roads = {car.number: road(track, car.space, 700)[1:] for car in grid}
    moves = [
        Move(turn + 1, number, roads[number][turn * pace : (turn + 1) * pace], rain=turn // 10 % 2 == 1)
        for turn in range(70)
        for number in roads
        for pace in [8 + number % 3]
    ]
    film = replay(track, grid, moves, Text("en"))
    assert len(film) < UPLOAD_LIMIT
    assert opened(film).n_frames > 70


def drawn(monkeypatch, track, scene):
    """The view of a close-up, and where each sprite was put on it."""
    put, found = View.put, []

    def recording(view, sprite, pixel):
        found.append((view, sprite, pixel))
        put(view, sprite, pixel)

    with monkeypatch.context() as patched:
        patched.setattr(View, "put", recording)
        close_up(track, scene, Text("en"))
    return found[0][0], [(sprite, pixel) for _, sprite, pixel in found]


def test_three_letters_abreast_each_sit_on_their_own_space_at_the_nearest_scale_however_long_the_move(monkeypatch):
    track, pin = bundled("vendimia"), Image.new("RGBA", (2, 2))
    monkeypatch.setattr(picture, "pin_sprite", lambda *_, **__: pin)
    for start in road(track, track.grid[0], 130)[::13]:
        end = track.spaces[road(track, start, 25)[-1]]
        marks = tuple(Mark(letter, space) for letter, space in zip("ABC", (end.id, *end.beside), strict=False))
        view, sprites = drawn(monkeypatch, track, Scene(cars=(Car(1, start),), marks=marks, focus=1))
        assert view.scale == SCALES[0]
        spots = {view.pixel(track.spaces[mark.space].centre) for mark in marks}
        assert {pixel for sprite, pixel in sprites if sprite is pin} == spots
        assert all(view.shows(spot, margin=-16) for spot in spots)


def test_the_next_corner_has_a_pointer_exactly_when_it_is_out_of_frame(monkeypatch):
    track, pointed = bundled("vendimia"), set()
    for start in road(track, track.grid[0], 130)[::7]:
        corner = corner_ahead(track, start)
        view, sprites = drawn(monkeypatch, track, Scene(cars=(Car(1, start),), focus=1, corner=corner))
        in_frame = any(view.shows(view.pixel(space.centre)) for space in track.spaces if space.corner == corner)
        arrows = [pixel for sprite, pixel in sprites if sprite.size == arrow_sprite(0, "#ffffff").size]
        assert len(arrows) == (not in_frame)
        assert all(map(view.shows, arrows))
        pointed.add(not in_frame)
    assert pointed == {True, False}


def test_a_car_shows_its_gear_close_up_and_on_the_whole_board():
    track = bundled("vendimia")
    for draw in (close_up, whole_board):
        scenes = [Scene(cars=(Car(1, track.grid[0], gear=gear),), focus=1) for gear in (3, 4)]
        assert len({draw(track, scene, Text("en")) for scene in scenes}) == 2


def test_the_field_is_shown_close_up_until_it_is_too_spread_out():
    track = bundled("valdeluz")
    lap = road(track, track.grid[0], 90)
    sizes = [opened(close_up(track, Scene(cars=(Car(1, lap[0]), Car(2, far))), Text("en"))).size for far in lap[10::60]]
    assert sizes == [(640, 480), opened(whole_board(track, Scene(), Text("en"), scale=22)).size]


@pytest.mark.parametrize("name", bundled_names())
def test_no_pointer_covers_the_letter_on_a_box(name, monkeypatch):
    track, pin = bundled(name), Image.new("RGBA", (2, 2))
    monkeypatch.setattr(picture, "pin_sprite", lambda *_, **__: pin)
    ways_in = {space.id for space in track.spaces if track.pit_lane[0] in space.exits}
    start = next(space.id for space in track.spaces if road(track, space.id, 12)[-1] in ways_in)
    for box in track.boxes:
        scene = Scene(cars=(Car(1, start),), marks=(Mark("A", box), Mark("B", road(track, start, 18)[-1])), focus=1)
        _, sprites = drawn(monkeypatch, track, scene)
        letters = [pixel for sprite, pixel in sprites if sprite is pin]
        arrows = [pixel for sprite, pixel in sprites if sprite.size == arrow_sprite(0, "#ffffff").size]
        assert all(math.dist(arrow, letter) > 20 for arrow in arrows for letter in letters)


@pytest.mark.parametrize("name", bundled_names())
def test_a_car_that_is_pulling_away_from_the_grid_is_shown_at_the_nearest_scale(name, monkeypatch):
    track = bundled(name)
    for place in track.grid:
        view, _ = drawn(monkeypatch, track, Scene(cars=(Car(1, place, gear=1),), focus=1, corner=0))
        assert view.scale == SCALES[0]
        assert view.shows(view.pixel(track.spaces[road(track, place, 4)[-1]].centre))  # as far as 2nd gear goes
