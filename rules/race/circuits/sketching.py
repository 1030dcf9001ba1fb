"""As much as can be drawn of a circuit file that has faults."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from pydantic import BaseModel, ValidationError

from rules.race.circuits.checks import Fault
from rules.race.circuits.findings import Sketch, Stretch
from rules.race.circuits.layout import MAX_CORNERS, CornerLayout, Layout
from rules.race.circuits.loop import Loop
from rules.race.circuits.survey import LEAD, Bends
from rules.race.track import LANE_WIDTH, Point


def salvaged(document: dict[str, Any]) -> Layout:
    """The layout without its faulty values. Each corner keeps its place, so that its faults can be marked on it."""
    tables = document.get("corner")
    corners = [
        CornerLayout.model_validate({"stops": 1, **_sound(CornerLayout, table if isinstance(table, dict) else {})})
        for table in (tables[:MAX_CORNERS] if isinstance(tables, list) else [])
    ]
    return Layout.model_validate({"name": "?", **_sound(Layout, document), "corner": corners})


def _sound(model: type[BaseModel], table: dict[str, Any]) -> dict[str, Any]:
    try:
        model.model_validate(table)
    except ValidationError as error:
        faulty = {detail["loc"][0] for detail in error.errors()}
        return {key: value for key, value in table.items() if key not in faulty}
    return table


def sketch(layout: Layout, bends: Bends, faults: Sequence[Fault]) -> Sketch:
    loop = _loop(bends)
    stretches, places = [Stretch(_line(loop, 0, loop.length))], {}
    for entry, corner in enumerate(layout.corner):
        if arcs := [arc for arc, (owner, _) in zip(loop.arcs, bends, strict=True) if owner == entry]:
            points = _line(loop, arcs[0][0] - LEAD, arcs[-1][1] + LEAD)
            places[entry] = points[len(points) // 2]
            if corner.stops:
                stretches.append(Stretch(points, True, layout.corner_name(entry)))

    def place(fault: Fault) -> Point | None:
        match fault.where:
            case _ if fault.at:
                return fault.at
            case _ if fault.reason.rule == "circuit-will-not-close":
                return _closest_call(loop, layout.lanes * LANE_WIDTH)
            case ("corner", int(entry), *_):
                return places.get(entry)
            case ("line" | "pits", *_):
                return loop.place(loop.arcs[0][0] / 2)
        return None

    return Sketch(layout.lanes * LANE_WIDTH, tuple(stretches), tuple(map(place, faults)))


def _closest_call(loop: Loop, width: float) -> Point | None:
    """Where the road comes nearest to another part of itself."""
    road = [(along, loop.place(along)) for along in range(0, int(loop.length), math.ceil(loop.length / 400))]
    calls = (
        (math.dist(here, there), here)
        for (one, here), (other, there) in combinations(road, 2)
        if abs(math.remainder(one - other, loop.length)) > 3 * width
    )
    return min(calls, default=(0, None))[1]


def _loop(bends: Bends) -> Loop:
    """Bends that run into each other are tightened until they do not."""
    stated = [replace(bend, radius=max(bend.radius, 0.1)) for _, bend in bends]
    ends = zip([stated[-1], *stated[:-1]], stated, strict=True)
    room = [min(1, max(bend.leg, 1e-6) / (before.reach + bend.reach or 1)) for before, bend in ends]
    shares = map(min, room, [*room[1:], room[0]])
    return Loop([replace(bend, radius=bend.radius * share) for bend, share in zip(stated, shares, strict=True)])


def _line(loop: Loop, start: float, end: float) -> tuple[Point, ...]:
    steps = min(math.ceil((end - start) * 3), 1200) or 1
    return tuple(loop.place(start + (end - start) * step / steps) for step in range(steps + 1))
