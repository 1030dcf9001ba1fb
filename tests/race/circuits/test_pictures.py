import io
from dataclasses import replace
from itertools import accumulate

import pytest
from PIL import Image, ImageChops

from presentation.board import Car, Mark, Move, Scene, close_up, replay, whole_board
from presentation.board.view import View
from presentation.text import Text
from rules.race.circuits import bundled, bundled_names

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


def test_a_close_up_shows_the_car_and_a_destination_thirty_spaces_on_wherever_it_stands():
    track, t = bundled("vendimia"), Text("en")
    for start in road(track, track.grid[0], 130)[::13]:
        scene = Scene(cars=(Car(1, start),), marks=(Mark("A", road(track, start, 30)[-1]),), focus=1)
        other_letter = replace(scene, marks=(replace(scene.marks[0], letter="B"),))
        spun = replace(scene, cars=(Car(1, start, spun=True),))
        picture, *others = (opened(close_up(track, one, t)).convert("RGB") for one in (scene, other_letter, spun))
        assert all(ImageChops.difference(picture, other).getbbox() for other in others)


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
