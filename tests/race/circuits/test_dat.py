"""A `.dat` file gives the board that it lists, or the space at fault."""

import math
import tomllib
from itertools import combinations
from random import Random

import pytest

from presentation.board import Scene, whole_board
from presentation.text import Text
from rules.dice import Dice
from rules.race import Forecast, Grid, Join, Race, Settings, Start, Strength, apply, decide, events, positions
from rules.race.car import Car
from rules.race.circuits import corner_routes, lap_length, pack, read_circuit
from rules.race.circuits.layout import Layout
from rules.race.circuits.spaces import build_track
from rules.race.circuits.survey import Survey, drawn_bends
from rules.race.corners import stops_owed
from rules.race.track import PIT_LANE
from tests.race.circuits.dat_files import BLOCKED, STRAIGHT, Board, harbour
from tests.race.circuits.example import track_of, with_key

EIGHT = """name = "Eight"
corner = [
    {stops = 1, points = [[44, 0, 3]]}, {stops = 1, points = [[44, 14, 3]]}, {stops = 1, points = [[4, 30, 3]]},
    {stops = 2, points = [[4, 42, 3]]}, {stops = 1, points = [[40, 42, 4]]}, {stops = 1, points = [[0, 0, 3]]},
]"""


def figure_of_eight():
    layout = Layout.model_validate(tomllib.loads(EIGHT))
    return build_track(Survey(layout, drawn_bends(layout)))[0]


def race_on(track, cars=4, laps=2, grid=Grid.QUICK):
    race, dice, happened = Race(settings=Settings(laps=laps, weather=Forecast.FINE, grid=grid)), Dice("board"), []
    opening = [*(Join(f"Car {n}", computer=Strength.ROOKIE) for n in range(cars)), Start()]
    while opening or race.waiting:
        race, more = apply(
            race, opening.pop(0) if opening else decide(race, track, race.waiting[0].number), dice, track
        )
        happened += more
    assert [result.position for result in race.results] == list(range(1, cars + 1))
    return happened


@pytest.mark.parametrize(
    "original",
    [harbour, lambda: track_of(with_key("lanes = 2")), lambda: track_of(with_key("lanes = 4")), figure_of_eight],
    ids=["three lanes", "two", "four", "a bridge"],
)
def test_a_circuit_written_out_comes_back_space_for_space_and_arrow_for_arrow(original):
    board = Board(original())
    ours, read, ids = board.track, board.read(), board.ids
    for space in ours.spaces:
        twin = read.spaces[ids[space.id]]
        assert (twin.lane, twin.corner, twin.ahead) == (space.lane, space.corner, ids[space.ahead])
        assert (set(twin.exits), twin.arrows) == ({ids[step] for step in space.exits}, space.arrows)
        if all(ours.spaces[near].corner is None for near in (space.id, space.ahead, *space.beside)):
            assert set(twin.beside) == {ids[other] for other in space.beside}
    for part in ("grid", "pit_lane", "boxes"):
        assert getattr(read, part) == tuple(ids[space] for space in getattr(ours, part))
    assert [(c.stops, c.inside) for c in read.corners] == [(c.stops, c.inside) for c in ours.corners]
    assert read.qualifying_start == ids[ours.qualifying_start]
    assert lap_length(read) == lap_length(ours)


def test_the_road_is_drawn_evenly_through_spaces_that_were_placed_unevenly():
    track = Board().read()
    assert min(math.dist(one.centre, other.centre) for one, other in combinations(track.spaces, 2)) > 0.6
    headings = [track.spaces[place].heading for place in track.grid]
    assert max(abs(math.remainder(heading - headings[0], math.tau)) for heading in headings) < 0.15


def test_the_marks_decide_who_leads_in_a_corner():
    board = Board()
    outside, inside = board.lane(0, 2)[4], board.lane(2, 2)[1]
    for leader, other in ((outside, inside), (inside, outside)):
        middle = (board.marks[outside] + board.marks[inside]) / 2
        board.marks |= {leader: middle + 0.1, other: middle - 0.1}
        cars = {n: Car(n, "", space=board.ids[space], lap=1) for n, space in ((1, other), (2, leader))}
        assert [car.number for car in positions(Race(cars=cars), board.read())] == [2, 1]


@pytest.mark.parametrize(
    ("header", "name", "rain", "fine"),
    [("le mans 24.jpg 0", "Le mans 24", 4, 10), ("baku.png 3 30 16", "Baku", 6, 8), ("kart.png 0 0 0", "Kart", 0, 20)],
)
def test_the_header_gives_the_name_and_the_chance_of_rain(header, name, rain, fine):
    board = Board()
    board.header = header
    track = board.read()
    assert (track.name, track.weather.count("rain"), track.weather.count("fine")) == (name, rain, fine)


def test_a_file_that_went_through_an_editor_is_the_same_board():
    text = Board().text()
    saved = "\n" + text.replace("\r\n\r\n", "\n \n\n").replace("\r\n", "  \n").replace(" 1 ", "\t1\t") + "\n\n"
    assert pack(read_circuit(saved.encode("utf-16")).track) == pack(read_circuit(text.encode()).track)


def test_the_line_may_run_through_a_corner_with_the_grid_before_it():
    board = Board()
    board.finish = {board.lane(0, 0)[2], board.lane(1, 0)[1], board.lane(2, 0)[0]}
    track = board.read()
    assert [corner.stops for corner in track.corners] == [1, 2, 2, 1, 1, 1]
    assert corner_routes(track, 0) == (2, 7)
    assert lap_length(track) == lap_length(board.track)
    race_on(track, cars=2, grid=Grid.TIMED)


def test_two_corners_with_no_straight_between_them_are_told_apart_by_their_marks():
    board = Board()
    for lane in range(3):
        space = board.lane(lane, 3)[-1]
        while (space := board.track.spaces[space].ahead) not in board.lane(lane, 4):
            board.kinds[space], board.marks[space] = 3, 10 + board.track.spaces[space].progress
    assert [corner.stops for corner in board.read().corners] == [1, 2, 2, 1, 1, 1]


def test_cars_that_start_in_a_corner_owe_it_nothing():
    board = Board()
    board.grid = [board.lane(1, 5)[-1], board.lane(0, 5)[-2]]
    board.kinds |= {space: 6 for lane in range(3) for space in board.lane(lane, 5)}
    track, race = board.read(), Race(settings=Settings(weather=Forecast.RAIN))
    for command in (Join("Ana"), Join("Bea"), Start()):
        race, _ = apply(race, command, Dice("grid"), track)
    assert [track.corners[track.spaces[car.at].corner].stops for car in race.running] == [3, 3]
    assert [stops_owed(track, car) for car in race.running] == [0, 0]


def test_the_pits_may_be_entered_from_a_corner_and_are_no_short_cut():
    board = Board()
    first = board.track.pit_lane[0]
    (turn_off,) = (start for start, end in board.arrows if end == first)
    last_corner = board.lane(0, 5)[-1]
    while last_corner != turn_off:
        last_corner = board.track.spaces[last_corner].ahead
        board.kinds[last_corner] = 3
    track = board.read()
    assert track.spaces[board.ids[turn_off]].corner == 5
    assert board.ids[first] in track.spaces[board.ids[turn_off]].exits
    assert lap_length(track) == lap_length(board.track)
    race_on(track, cars=2)


@pytest.mark.parametrize("arrows_kept", [True, False])
def test_a_blocked_space_is_drawn_but_never_entered(arrows_kept):
    board = Board()
    spaces = board.track.spaces
    first = spaces[spaces[spaces[board.lane(0, 4)[-1]].ahead].ahead].ahead
    closed = [first, spaces[first].ahead]
    board.kinds |= dict.fromkeys(closed, BLOCKED)
    board.arrows = [arrow for arrow in board.arrows if arrows_kept or not set(arrow) & set(closed)]
    track, closed = board.read(), {board.ids[space] for space in closed}
    assert {(space.id, space.lane) for space in track.spaces if space.blocked} == {(space, 0) for space in closed}
    assert not closed & {step for space in track.spaces for step in space.exits}
    assert not any(closed & set(event.path) for event in race_on(track, laps=1) if isinstance(event, events.Moved))


def test_a_board_without_pits_is_raced_and_drawn():
    board = Board(figure_of_eight())
    board.remove(board.track.pit_lane)
    track = board.read()
    assert PIT_LANE not in {space.lane for space in track.spaces}
    race_on(track, cars=2)
    assert whole_board(track, Scene(), Text("en")).startswith(b"\x89PNG")


def dead_end(board, space):
    board.arrows = [arrow for arrow in board.arrows if arrow[0] != space]


def unreachable(board, space):
    board.arrows = [arrow for arrow in board.arrows if arrow[1] != space]


@pytest.mark.parametrize(
    ("meddle", "rule"),
    [
        (dead_end, "dead-end"),
        (unreachable, "unreachable"),
        (lambda board, space: board.arrows.append((space, board.grid[0])), "arrow-not-near"),
        (lambda board, space: board.arrows.append((space, space)), "arrow-not-near"),
        (lambda board, space: board.grid.append(space), "grid-place"),
        (lambda board, space: board.kinds.update({space: 7}), "pit-lane"),
    ],
)
def test_a_fault_names_its_space_and_line_and_is_marked_there(meddle, rule):
    board = Board()
    space = board.track.spaces[board.track.spaces[board.lane(0, 0)[-1]].ahead].ahead
    meddle(board, space)
    reading = board.reading()
    (problem,) = reading.problems
    assert problem.reason.rule == f"dat-{rule}"
    assert board.text().splitlines()[problem.line - 1].split()[0] == problem.reason.facts["space"]
    assert rule == "pit-lane" or problem.reason.facts["space"] == str(board.ids[space])
    assert reading.sketch.faults[0] in {point for stretch in reading.sketch.stretches for point in stretch.points}


@pytest.mark.parametrize(
    ("meddle", "rule"),
    [
        (lambda board: setattr(board, "header", "0 10 10 1"), "header"),
        (lambda board: board.grid.clear(), "blocks"),
        (lambda board: board.kinds.update({5: 9}), "row"),
        (lambda board: board.kinds.pop(5), "unknown-space"),
        (lambda board: board.ids.__setitem__(5, board.ids[6]), "same-id"),
        (lambda board: board.finish.clear(), "finish-row"),
        (lambda board: board.finish.pop(), "crooked-finish"),
        (lambda board: board.finish.add(board.lane(0, 2)[0]), "crooked-finish"),
        (lambda board: board.arrows.append(tuple(board.lane(0, 2)[2:0:-1])), "loop"),
        (lambda board: board.marks.pop(board.track.boxes[0]), "few-boxes"),
        (lambda board: board.kinds.update({s: STRAIGHT for s, k in board.kinds.items() if k in (2, 3)}), "no-corners"),
    ],
)
def test_a_file_that_cannot_be_raced_says_why(meddle, rule):
    meddle(board := Board())
    problems = board.reading().problems
    assert {problem.reason.rule for problem in problems} == {f"dat-{rule}"}
    assert all(Text(language).problem(problems[0]) for language in ("en", "es"))


def test_a_file_with_a_line_lost_or_a_number_changed_gives_a_track_or_faults():
    luck, lines, tracks = Random(2), Board().text().splitlines(), 0
    for _ in range(12):
        changed, index = lines.copy(), luck.randrange(len(lines))
        words = changed[index].split() or ["0"]
        words[luck.randrange(len(words))] = str(luck.randrange(400))
        changed[index : index + 1] = luck.choice([[], [" ".join(words)]])
        reading = read_circuit("\n".join(changed).encode())
        assert (reading.track is None) == bool(reading.problems)
        tracks += reading.track is not None
    assert 0 < tracks < 12
