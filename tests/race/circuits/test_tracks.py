"""What is derived from a file is a board that the rules can drive on."""

import math
from itertools import combinations, pairwise

import pytest

from rules.race.circuits import bundled, bundled_names, corner_routes, lap_length, pack, unpack
from rules.race.track import PIT_LANE
from tests.race.circuits.example import RIVERSIDE, changed, track_of, with_key

SHORTEST = {1: range(2, 7), 2: range(5, 12), 3: range(8, 19)}
LONGEST = {1: range(5, 11), 2: range(8, 14), 3: range(13, 23)}


@pytest.fixture(scope="module", params=[*bundled_names(), 2, 4])
def track(request):
    if isinstance(request.param, str):
        return bundled(request.param)
    return track_of(with_key(f"lanes = {request.param}"))


def on_the_road(track):
    return [space for space in track.spaces if space.lane != PIT_LANE]


@pytest.mark.parametrize("name", bundled_names())
def test_a_bundled_circuit_has_the_proportions_of_a_published_board(name):
    track = bundled(name)
    assert 120 <= lap_length(track) <= 200
    assert 5 <= len(track.corners) <= 12
    for index, corner in enumerate(track.corners):
        shortest, longest = corner_routes(track, index)
        assert shortest in SHORTEST[corner.stops], corner
        assert longest in LONGEST[corner.stops], corner


def test_there_are_eight_and_no_two_look_alike():
    assert len({bundled(name).scenery for name in bundled_names()}) == 8


def test_every_step_goes_forwards_to_a_space_nearby_and_only_the_line_sets_progress_back(track):
    lap = max(space.progress for space in track.spaces)
    for space in track.spaces:
        for step in (track.spaces[step] for step in space.exits):
            assert math.dist(space.centre, step.centre) < 2
            assert step.progress > space.progress or space.progress - step.progress > lap - 3
            assert abs(step.lane - space.lane) <= 1 or PIT_LANE in (step.lane, space.lane)


def test_no_space_is_out_of_reach_and_none_lies_on_another(track):
    assert {step for space in track.spaces for step in space.exits} == set(range(len(track.spaces)))
    assert min(math.dist(one.centre, other.centre) for one, other in combinations(track.spaces, 2)) > 0.5


def test_a_straight_leads_to_each_neighbouring_lane_and_arrows_to_one_or_two_spaces(track):
    for space in on_the_road(track):
        lanes = sorted(track.spaces[step].lane for step in space.exits if step not in track.pit_lane)
        if space.arrows:
            assert len(lanes) in (1, 2)
            assert space.lane in lanes
        else:
            assert lanes == [lane for lane in range(track.lanes) if abs(lane - space.lane) <= 1]


def test_touching_is_mutual_and_on_a_straight_a_space_touches_two_in_each_neighbouring_lane(track):
    for space in on_the_road(track):
        beside = [track.spaces[other] for other in space.beside]
        assert all(space.id in other.beside and abs(other.lane - space.lane) == 1 for other in beside)
        if all(near.corner is None for near in (space, *beside)):
            assert len(beside) == (2 if space.lane in (0, track.lanes - 1) else 4)


def test_a_corner_of_one_bend_has_more_spaces_on_the_outside():
    track = track_of(RIVERSIDE)
    left, middle, right = (sum((s.corner, s.lane) == (0, lane) for s in track.spaces) for lane in range(3))
    assert track.corners[0].inside == "right"
    assert left > middle > right


def test_the_grid_has_ten_places_on_the_outer_lanes_three_spaces_apart(track):
    places = [track.spaces[place] for place in track.grid]
    inside = 0 if track.corners[0].inside == "left" else track.lanes - 1
    assert [place.lane for place in places] == [inside, track.lanes - 1 - inside] * 5
    assert {place.corner for place in places} == {None}
    assert all(one.progress > other.progress for one, other in pairwise(places))
    for front, back in zip(places, places[2:], strict=False):
        assert track.spaces[track.spaces[back.ahead].ahead].ahead == front.id


def test_the_pit_lane_is_single_file_with_ten_boxes_and_begins_and_ends_on_a_straight(track):
    assert 12 <= len(track.pit_lane) <= 20
    assert len(set(track.boxes) & set(track.pit_lane)) == 10
    assert all(track.spaces[one].exits == (other,) for one, other in pairwise(track.pit_lane))
    (turn_off,) = (space for space in track.spaces if track.pit_lane[0] in space.exits)
    (rejoin,) = track.spaces[track.pit_lane[-1]].exits
    assert (turn_off.corner, track.spaces[rejoin].corner) == (None, None)
    for _ in range(len(track.pit_lane) + 1):
        turn_off = track.spaces[turn_off.ahead]
    assert turn_off.id == rejoin


def test_stated_counts_replace_those_of_the_drawing():
    track = track_of(changed("stops = 2", "stops = 2\nspaces = [12, 9, 7]\nstraight = 20"))
    for lane, count in enumerate((12, 9, 7)):
        corners = [space.corner for space in track.spaces if space.lane == lane]
        first = corners.index(1)
        assert corners.count(1) == count
        assert corners[first - 21 : first] == [0, *[None] * 20]


def test_the_weather_table_is_read_face_by_face():
    track = track_of(RIVERSIDE + "[weather]\nfine = [13, 20]\nrain = [1, 7]\nvariable = [8, 12]\n")
    assert list(track.weather) == ["rain"] * 7 + ["variable"] * 5 + ["fine"] * 8


def test_a_stored_track_comes_back_whole():
    track = track_of(RIVERSIDE)
    assert vars(unpack(pack(track))) == vars(track)
