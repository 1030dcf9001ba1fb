"""A `.dat` file, read into a track or into the spaces that are at fault."""

import math

from rules.race.circuits.dat.building import Builder
from rules.race.circuits.dat.checks import check_spaces, pit_lane, usual_step
from rules.race.circuits.dat.lanes import depths, lanes
from rules.race.circuits.dat.parsing import STOPS, DatFile, Node, parse
from rules.race.circuits.dat.shape import Shape, lane_width
from rules.race.circuits.findings import CircuitReading, Sketch, Stretch
from rules.race.circuits.layout import MAX_AREA, MAX_LAP
from rules.race.track import LANE_WIDTH, PIT_LANE, Point, Track

_GRID_REACH = 60  # spaces behind the line
_SKETCH_SIDE = 70


def read_dat(lines: list[str]) -> CircuitReading:
    file = parse(lines)
    track = None if file.faults else _track(file)
    if track and not file.faults:
        return CircuitReading(track)
    faults = sorted(file.faults, key=lambda fault: fault[0].line or 0)
    return CircuitReading(None, tuple(problem for problem, _ in faults), _sketch(file, [node for _, node in faults]))


def _track(file: DatFile) -> Track | None:
    """Each step takes for granted what those before it have checked."""
    check_spaces(file)
    pits = [] if file.faults else pit_lane(file)
    order = {} if file.faults else depths(file)
    found = [] if file.faults else lanes(file, order)
    if file.faults:
        return None
    step = usual_step(file.nodes)
    if short := [lane for lane in found if len(lane) < 12 or math.dist(lane[0].at, lane[-1].at) > 4 * step]:
        file.fault("dat-lanes", short[0][-1], lanes=len(found))
        return None
    if any(_zigzags(lane) for lane in found):
        file.fault("dat-crooked-finish", found[0][0])
        return None
    scale = LANE_WIDTH / min(max(lane_width(found), step / 3), step * 1.5)
    if math.prod(side * scale for side in _sides(file.nodes)) > MAX_AREA or max(map(len, found)) > MAX_LAP:
        file.fault("dat-too-large", lap=MAX_LAP, area=MAX_AREA)
        return None
    nodes = sorted(file.nodes, key=lambda node: node.id)
    ids = {node: index for index, node in enumerate(nodes)}
    track = Builder(file, order, Shape(found, order, scale, ids), pits, ids).track()
    _check_track(file, nodes, track)
    return track


def _zigzags(lane: list[Node]) -> bool:
    """Two lanes taken for one, as when the finish row lacks a space: then arrows keep skipping a space of it."""
    return 4 * sum(later in node.exits for node, later in zip(lane, lane[2:], strict=False)) > len(lane)


def _check_track(file: DatFile, nodes: list[Node], track: Track) -> None:
    lap = max(space.progress for space in track.spaces)
    for place in track.grid:
        if track.spaces[place].progress < max(lap / 2, lap - _GRID_REACH):
            file.fault("dat-grid-place", nodes[place])
    for space in track.spaces:
        for there in (track.spaces[step] for step in space.exits):
            leap = (there.progress - space.progress) % lap
            if not 0 < leap < lap / 2:
                rule = "dat-pit-lane" if PIT_LANE in (space.lane, there.lane) else "dat-crooked-finish"
                file.fault(rule, nodes[space.id])
                return


def _sides(nodes: list[Node]) -> list[float]:
    return [max(axis) - min(axis) for axis in zip(*(node.at for node in nodes), strict=True)]


def _sketch(file: DatFile, faulty: list[Node | None]) -> Sketch | None:
    """Every arrow as a line."""
    if not any(node.exits for node in file.nodes):
        return None
    scale = min(1 / usual_step(file.nodes), _SKETCH_SIDE / (max(_sides(file.nodes)) or 1))

    def place(node: Node) -> Point:
        return round(node.at[0] * scale, 2), round(node.at[1] * scale, 2)

    arrows = (Stretch((place(node), place(to)), node.kind in STOPS) for node in file.nodes for to in node.exits)
    return Sketch(0.12, tuple(arrows), tuple(place(node) if node else None for node in faulty))
