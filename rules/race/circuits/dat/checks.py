"""What stops a board from being raced, as far as each space and its arrows show it."""

import math
from statistics import median

from rules.race.circuits.dat.parsing import STOPS, DatFile, Kind, Node

_LONGEST_ARROW = 5  # in usual steps
_MOST_ARROWS = 6


def usual_step(nodes: list[Node]) -> float:
    """In pixels."""
    return median([math.dist(node.at, there.at) for node in nodes for there in node.exits] or [1]) or 1


def check_spaces(file: DatFile) -> None:
    step = usual_step(file.nodes)
    for node in file.nodes:
        if len(node.exits) > _MOST_ARROWS:
            file.fault("dat-too-many-arrows", node, limit=_MOST_ARROWS)
        elif odd := [to for to in node.exits if not 0 < math.dist(node.at, to.at) <= _LONGEST_ARROW * step]:
            file.fault("dat-arrow-not-near", node, target=str(odd[0].id))
        elif node.kind is not Kind.BLOCKED and all(there.kind is Kind.BLOCKED for there in node.exits):
            file.fault("dat-dead-end", node)
        elif node.kind is not Kind.BLOCKED and not node.entries:
            file.fault("dat-unreachable", node)
        elif node.on_grid and node.kind in (Kind.BLOCKED, Kind.PIT):
            file.fault("dat-grid-place", node)
    finish = [node for node in file.nodes if node.finish and node.kind is not Kind.PIT]
    if not 2 <= len(finish) <= 4:
        file.fault("dat-finish-row", found=len(finish))
    elif apart := [node for node in finish if math.dist(node.at, finish[0].at) > _LONGEST_ARROW * step]:
        file.fault("dat-crooked-finish", apart[0])
    if not any(node.kind in STOPS for node in file.nodes):
        file.fault("dat-no-corners")


def pit_lane(file: DatFile) -> list[Node]:
    """In driving order. A board need not have one."""
    pits = [node for node in file.nodes if node.kind is Kind.PIT]
    lane = [node for node in pits if all(before.kind is not Kind.PIT for before in node.entries)][:1]
    while lane and len(onward := [to for to in lane[-1].exits if to.kind is Kind.PIT]) == 1 and onward[0] not in lane:
        lane += onward
    if lane and any(there.kind is Kind.PIT for there in lane[-1].exits):
        file.fault("dat-pit-lane", lane[-1])
    elif stray := [node for node in pits if node not in lane]:
        file.fault("dat-pit-lane", stray[0])
    elif lane:
        _check_boxes(file, lane)
    return lane


def _check_boxes(file: DatFile, lane: list[Node]) -> None:
    """A car that turns in must come to its box, whichever that is."""
    boxes = [index for index, node in enumerate(lane) if node.mark is not None]
    cars = min(10, sum(node.on_grid for node in file.nodes))
    if len(boxes) < cars:
        file.fault("dat-few-boxes", lane[0], boxes=len(boxes), cars=cars)
        return
    late = [node for node in lane[boxes[0] + 1 :] if len(node.entries) > 1]
    early = [node for node in lane[: boxes[-1]] if len(node.exits) > 1]
    if late or early:
        file.fault("dat-pit-lane", (late or early)[0])
