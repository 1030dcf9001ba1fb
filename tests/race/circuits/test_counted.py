"""A board copied by counting has exactly the spaces, routes and arrows that were counted."""

import io
import math
from itertools import combinations, groupby

import pytest
from PIL import Image, ImageColor

from presentation.board import faulty_board
from presentation.board.drawing import RED
from rules.race.circuits import corner_routes, read_circuit
from rules.race.track import PIT_LANE
from tests.race.circuits.dat_files import harbour
from tests.race.circuits.example import HARBOUR, RIVERSIDE, changed, track_of
from tests.race.circuits.test_reader import faults

ARROWS = 'arrows = "C1-B1 C2-B2 B1-A1 B2-A2 A2-B4 B4-C6"'


def counted(*corners, lanes=3):
    rows = (f'{{stops = 1, direction = "{way}", spaces = {spaces}, straight = {n}}}' for n, way, spaces in corners)
    return f'name = "A"\nlanes = {lanes}\ncorner = [\n' + ",\n".join(rows) + "]"


def lane_from_start(track, lane):
    return [space for space in track.spaces if space.lane == lane]


def test_every_count_is_the_one_stated():
    track = harbour()
    counts = [[sum(s.corner == n for s in lane_from_start(track, lane)) for lane in range(3)] for n in range(6)]
    assert counts == [[6, 4, 2], [7, 8, 7], [10, 7, 4], [2, 4, 6], [7, 5, 3], [6, 4, 2]]
    middle = "".join("." if space.corner is None else " " for space in lane_from_start(track, 1))
    assert [len(straight) for straight in middle.split()] == [28, 12, 9, 8, 16, 20]
    assert lane_from_start(track, 1)[16].id == track.qualifying_start
    assert [corner.inside for corner in track.corners] == ["right", "left", "right", "left", "right", "right"]


def test_a_corner_has_the_arrows_that_it_states_and_no_other_lane_change():
    track, names = harbour(), {}
    for letter, lane in zip("ABC", range(3), strict=True):
        inside = [space.id for space in lane_from_start(track, lane) if space.corner == 3]
        names |= {space: f"{letter}{number}" for number, space in enumerate(inside, 1)}
    drawn = {f"{names[s]}-{names[to]}" for s in names for to in track.spaces[s].exits if to != track.spaces[s].ahead}
    assert drawn == set(ARROWS.split('"')[1].split())


@pytest.mark.parametrize("routes", [(2, 6), (2, 7), (2, 8)])
def test_a_corner_has_the_routes_printed_beside_it(routes):
    track = track_of(changed("routes = [2, 7]", f"routes = {list(routes)}", HARBOUR))
    assert (corner_routes(track, 0), corner_routes(track, 1)) == (routes, (6, 11))


def test_a_short_cut_through_lanes_of_one_length_is_found():
    even = changed("spaces = [7, 5, 3]", "spaces = [4, 4, 4]\nroutes = [3, 6]", HARBOUR)
    assert corner_routes(track_of(even), 4) == (3, 6)


def test_a_drawn_corner_may_state_its_routes_too():
    track = track_of(changed("stops = 2", "stops = 2\nspaces = [12, 9, 7]\nroutes = [7, 12]"))
    assert corner_routes(track, 1) == (7, 12)


@pytest.mark.parametrize(
    "text",
    [
        HARBOUR,
        counted((40, "Hairpin", [4, 6, 8]), (40, "left hairpin", [4, 6, 8])),
        counted((13, "S", [6, 6]), (20, "left", [3, 4]), (5, "right", [4, 2]), (30, "hairpin", [2, 5]), lanes=2),
        counted(*[(n, "right", [8, 6, 4, 2]) for n in (30, 4, 25, 9, 3)], (6, "left", [2, 4, 6, 8]), lanes=4),
    ],
    ids=["harbour", "oval", "two lanes", "four lanes"],
)
def test_the_loop_closes_without_crossing_itself_and_every_step_goes_forwards(text):
    track = track_of(text)
    lap = max(space.progress for space in track.spaces)
    for space in track.spaces:
        for step in (track.spaces[step] for step in space.exits):
            assert math.dist(space.centre, step.centre) < 3
            assert 0 < (step.progress - space.progress) % lap < 5
    assert min(math.dist(one.centre, other.centre) for one, other in combinations(track.spaces, 2)) > 0.5
    assert len(set(track.grid)) == len(track.boxes) == 10
    assert all(track.spaces[place].progress > lap - 25 and track.spaces[place].lane != PIT_LANE for place in track.grid)


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ('"S left"', '"up"', "bad-value"),
        (ARROWS, 'arrows = "C1 to B1"', "bad-value"),
        ("[6, 4, 2]", "[2, 4, 6]", "inside-longer"),
        ("[2, 7]", "[3, 7]", "routes-against-lanes"),
        ("[2, 7]", "[2, 20]", "routes-out-of-reach"),
        (ARROWS, 'arrows = "A3-B4"', "arrow-off-corner"),
        (ARROWS, 'arrows = "A1-C2"', "arrow-not-ahead"),
        (ARROWS, 'arrows = "A1-B2 B2-A1"', "arrow-not-ahead"),
        (ARROWS, 'arrows = ""\nroutes = [2, 7]', "routes-against-arrows"),
        ("straight = 20", "straight = 1", "short-straight"),
    ],
)
def test_a_miscount_is_named_on_its_line(old, new, rule):
    text = changed(old, new, HARBOUR if rule != "short-straight" else HARBOUR.replace("= 16", "= 30"))
    ((found, line),) = faults(text)
    assert found == rule
    assert line.endswith(new.splitlines()[-1])


def test_what_was_not_counted_is_asked_for():
    assert faults(changed("straight = 12\n", "", HARBOUR)) == [("missing-key", "[[corner]]")]
    assert faults(changed("[10, 7, 4]", "[7, 7, 7]", HARBOUR)) == [("hairpin-side", 'direction = "hairpin"')]


def test_counts_that_make_no_loop_are_refused_with_the_nearest_shape(monkeypatch):
    monkeypatch.setattr("rules.race.circuits.counted._BOLDNESS", (3,))  # the other searches fail too, slowly
    reading = read_circuit(counted(*[(14, "hairpin", [6, 4, 2])] + [(2, "hairpin", [6, 4, 2])] * 5).encode())
    assert [problem.reason.rule for problem in reading.problems] == ["circuit-will-not-close"]
    assert len(reading.sketch.stretches) == 7
    road, (ring,) = reading.sketch.stretches[0].points, reading.sketch.faults
    passes = [near for near, _ in groupby(math.dist(point, ring) < 1.5 for point in road)]
    assert passes.count(True) >= 2  # the ring is on a crossing


@pytest.mark.parametrize(
    ("text", "corner"),
    [(changed("stops = 2", "stops = 9", HARBOUR), "The Cranes"), (changed("stops = 2", "stops = 9"), "Ferry")],
    ids=["counted", "drawn"],
)
def test_a_file_with_a_fault_is_still_drawn_with_the_fault_marked_on_its_corner(text, corner):
    sketch = read_circuit(text.encode()).sketch
    (marked,) = (stretch.name for stretch in sketch.stretches[1:] if sketch.faults[0] in stretch.points)
    assert marked == corner
    colours = Image.open(io.BytesIO(faulty_board(sketch))).convert("RGB").getcolors()
    assert any(math.dist(colour, ImageColor.getrgb(RED)) < 12 for _, colour in colours)


def test_a_crossing_is_marked_where_it_is():
    (at,) = read_circuit(RIVERSIDE.replace("[24, 12, 7]", "[24, 0, 4]").encode()).sketch.faults
    assert math.dist(at, (24, 0)) < 4
