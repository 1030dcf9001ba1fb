"""What can be wrong with a layout whose every value is of the right kind."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from rules.race.circuits.layout import MAX_LAP, MAX_SIDE, PAST_CORNER, CornerLayout, Layout, written
from rules.race.circuits.survey import Survey, drawn_bends
from rules.race.track import LANE_WIDTH, Point
from rules.refusals import Refusal

_SHORTEST_SPACE, _LONGEST_SPACE = 0.6, 1.7  # as drawn; a car must fit, and look as if it fills its space
_VERGE = 0.6
_PITS_REACH = 2.0  # from the middle of the pit lane to the back of the garages


@dataclass(frozen=True, slots=True)
class Fault:
    reason: Refusal
    where: tuple[str | int, ...] = ()
    """The keys that lead to it in the file, such as `("corner", 2, "stops")`."""
    at: Point | None = None
    """Where to mark it, if not on the corner that those keys name."""


def has_loop(layout: Layout) -> bool:
    """Enough to be sketched."""
    corners = [corner for corner in layout.corner if corner.stops]
    if layout.counted:
        return len(corners) >= 2 and any(corner.direction or corner.spaces for corner in corners)
    return bool(corners) and sum(len(corner.points) for corner in layout.corner) >= 3


def layout_faults(layout: Layout) -> list[Fault]:
    """A layout without these can be surveyed."""
    faults = [*_weather(layout), *_corners(layout)]
    if not has_loop(layout):
        return [*faults, Fault(Refusal("circuit-no-loop"))]
    if layout.counted:
        lap = sum((corner.straight or 0) + max(corner.spaces or [0]) for corner in layout.corner)
        return [*faults, Fault(Refusal("circuit-too-long", length=lap, limit=MAX_LAP))] if lap > MAX_LAP else faults
    return faults if any(not corner.points for corner in layout.corner) else [*faults, *_bends(layout)]


def survey_faults(survey: Survey) -> list[Fault]:
    """A survey without these can be cut into spaces."""
    if survey.layout.counted:
        return [*_counted_straights(survey), *_start_straight(survey)]
    if survey.loop.length > MAX_LAP:
        return [Fault(Refusal("circuit-too-long", length=round(survey.loop.length), limit=MAX_LAP))]
    return [*_sectors(survey), *_start_straight(survey), *_overlaps(survey)]


def _weather(layout: Layout) -> Iterator[Fault]:
    if faces := layout.weather.unclear_faces():
        yield Fault(Refusal("circuit-weather", faces=faces), ("weather",))


def _corners(layout: Layout) -> Iterator[Fault]:
    names = [corner.name or (corner.stops and layout.corner_name(n)) for n, corner in enumerate(layout.corner)]
    for index, corner in enumerate(layout.corner):
        needed = ["points"] if not layout.counted else ["direction", "spaces", "straight"][: 3 if corner.stops else 1]
        for key in (key for key in needed if not getattr(corner, key) and key not in corner.model_fields_set):
            yield Fault(Refusal("circuit-missing-key", key=key), ("corner", index))
        if corner.points and corner.direction:
            yield Fault(Refusal("circuit-points-and-direction"), ("corner", index, "direction"))
        if names[index] and names[index] in names[:index]:
            yield Fault(Refusal("circuit-same-name", corner=layout.corner_name(index)), ("corner", index, "name"))
        counts = corner.spaces or corner.straight or corner.routes or corner.arrows is not None
        if not corner.stops and (counts or corner.direction not in (None, "left", "right")):
            yield Fault(Refusal("circuit-counts-without-stops"), ("corner", index, "stops"))
        elif corner.spaces is not None and len(corner.spaces) != layout.lanes:
            yield Fault(Refusal("circuit-count-per-lane", lanes=layout.lanes), ("corner", index, "spaces"))
        elif corner.spaces:
            yield from _counts(index, corner, corner.spaces)
        elif not layout.counted and (corner.routes or corner.arrows is not None):
            yield Fault(Refusal("circuit-missing-key", key="spaces"), ("corner", index))


def _counts(index: int, corner: CornerLayout, spaces: list[int]) -> Iterator[Fault]:
    """What a corner's spaces contradict."""
    first, last = corner.sides()
    if corner.direction == "hairpin" and spaces[0] == spaces[-1]:
        yield Fault(Refusal("circuit-hairpin-side"), ("corner", index, "direction"))
    elif corner.direction and first == last and (spaces[0] - spaces[-1]) * first < 0:
        yield Fault(
            Refusal("circuit-inside-longer", side="right" if first > 0 else "left"), ("corner", index, "spaces")
        )
    if corner.routes and not corner.routes[0] <= min(spaces) <= max(spaces) <= corner.routes[1]:
        refusal = Refusal("circuit-routes-against-lanes", fewest=min(spaces), most=max(spaces))
        yield Fault(refusal, ("corner", index, "routes"))
    for arrow in corner.arrows or ():
        (lane, start), (side, end) = arrow
        if max(lane, side) >= len(spaces) or start > spaces[lane] or not 0 < end <= spaces[side] + PAST_CORNER:
            yield Fault(Refusal("circuit-arrow-off-corner", arrow=written(arrow)), ("corner", index, "arrows"))
        elif abs(lane - side) > 1 or (lane == side and end != start + 1):
            yield Fault(Refusal("circuit-arrow-not-ahead", arrow=written(arrow)), ("corner", index, "arrows"))


def _bends(layout: Layout) -> Iterator[Fault]:
    bends = drawn_bends(layout)
    for index, (entry, bend) in enumerate(bends):
        where, before = ("corner", entry, "points"), bends[index - 1][1]
        point = _point(bend.point)
        # The lanes of a flat-out bend have as many spaces each, so the inside ones shrink with the radius.
        least = round(layout.lanes * LANE_WIDTH / 2 + 0.55, 1) if layout.corner[entry].stops else layout.lanes + 1
        if bend.radius < least:
            yield Fault(Refusal("circuit-tight-bend", point=point, least=f"{least:g}"), where, bend.point)
        if abs(bend.turn) < 0.02:
            yield Fault(Refusal("circuit-no-bend", point=point), where, bend.point)
        elif bend.reach + before.reach > bend.leg + 0.01:
            yield Fault(Refusal("circuit-bends-collide", point=point, before=_point(before.point)), where, bend.point)
    side = max(max(axis) - min(axis) for axis in zip(*(bend.point for _, bend in bends), strict=True))
    if side > MAX_SIDE:
        yield Fault(Refusal("circuit-too-wide", side=math.ceil(side), limit=MAX_SIDE))


def _sectors(survey: Survey) -> Iterator[Fault]:
    for sector in survey.sectors:
        corner, room = survey.layout.corner[sector.entry], sector.turn_in - sector.start
        name = sector.name
        if room < 1.2:
            yield Fault(Refusal("circuit-no-straight", corner=name), ("corner", sector.entry, "points"))
        elif not _fits(sector.straight, room):
            yield Fault(_misfit(name, sector.straight, room), ("corner", sector.entry, "straight"))
        for lane, count in enumerate(corner.spaces or ()):
            room = survey.loop.distance(sector.turn_in, sector.end, survey.across(lane))
            if not _fits(count, room):
                yield Fault(_misfit(name, count, room), ("corner", sector.entry, "spaces"))


def _counted_straights(survey: Survey) -> Iterator[Fault]:
    for index, sector in enumerate(survey.sectors):
        if (fewest := min(survey.straight_spaces(index, lane) for lane in range(survey.layout.lanes))) < 1:
            refusal = Refusal("circuit-short-straight", corner=sector.name, needed=sector.straight + 1 - fewest)
            yield Fault(refusal, ("corner", sector.entry, "straight"))


def _fits(count: int, room: float) -> bool:
    return _SHORTEST_SPACE <= room / count <= _LONGEST_SPACE


def _misfit(corner: str, count: int, room: float) -> Refusal:
    fewest, most = max(1, math.ceil(room / _LONGEST_SPACE)), math.floor(room / _SHORTEST_SPACE)
    return Refusal("circuit-count-misfit", corner=corner, count=count, fewest=fewest, most=most)


def _start_straight(survey: Survey) -> Iterator[Fault]:
    first = survey.sectors[0]
    if first.straight < survey.start_straight_needed:
        refusal = Refusal("circuit-short-start", spaces=first.straight, needed=survey.start_straight_needed)
        where = ("corner", first.entry, "straight" if survey.layout.counted else "points")
        middle = survey.loop.place(survey.on_start_straight(first.straight / 2))
        yield Fault(refusal, ("line",) if survey.layout.line else where, middle)


def _overlaps(survey: Survey) -> Iterator[Fault]:
    loop, half = survey.loop, survey.layout.lanes * LANE_WIDTH / 2
    road = [(step, loop.place(step)) for step in range(int(loop.length))]
    clear = 2 * half + _VERGE
    for (one, here), (other, there) in combinations(road, 2):
        if math.dist(here, there) < clear and abs(math.remainder(one - other, loop.length)) > 2 * clear:
            yield Fault(Refusal("circuit-overlap", point=_point((round(here[0]), round(here[1])))), at=here)
            return
    if survey.sectors[0].straight < survey.start_straight_needed:
        return
    across = survey.pit_across + math.copysign(_PITS_REACH / 2, survey.pit_across)
    for step in range(survey.pit_length + 1):
        here = loop.place(survey.on_start_straight(survey.pit_start + step), across)
        if any(math.dist(here, there) < half + _PITS_REACH / 2 + _VERGE for _, there in road):
            point = _point((round(here[0]), round(here[1])))
            yield Fault(Refusal("circuit-pits-overlap", point=point), ("pits",), here)
            return


def _point(point: tuple[float, float]) -> str:
    return f"({point[0]:g}, {point[1]:g})"
