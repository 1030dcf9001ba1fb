"""What can be wrong with a layout whose every value is of the right kind."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from rules.race.circuits.layout import MAX_LAP, MAX_SIDE, Layout
from rules.race.circuits.survey import Survey, bends_from_start
from rules.race.track import LANE_WIDTH
from rules.refusals import Refusal

_SHORTEST_SPACE, _LONGEST_SPACE = 0.6, 1.7  # as drawn; a car must fit, and look as if it fills its space
_VERGE = 0.6
_PITS_REACH = 2.0  # from the middle of the pit lane to the back of the garages


@dataclass(frozen=True, slots=True)
class Fault:
    reason: Refusal
    where: tuple[str | int, ...] = ()
    """The keys that lead to it in the file, such as `("corner", 2, "stops")`."""


def layout_faults(layout: Layout) -> list[Fault]:
    """A layout without these can be surveyed."""
    faults = [*_weather(layout), *_corners(layout)]
    if sum(len(corner.points) for corner in layout.corner) < 3 or not any(corner.stops for corner in layout.corner):
        return [*faults, Fault(Refusal("circuit-no-loop"))]
    return [*faults, *_bends(layout)]


def survey_faults(survey: Survey) -> list[Fault]:
    """A survey without these makes a track."""
    if survey.loop.length > MAX_LAP:
        return [Fault(Refusal("circuit-too-long", length=round(survey.loop.length), limit=MAX_LAP))]
    return [*_sectors(survey), *_start_straight(survey), *_overlaps(survey)]


def _weather(layout: Layout) -> Iterator[Fault]:
    if faces := [face for face in range(1, 21) if len(layout.weather.forecasts(face)) != 1]:
        yield Fault(Refusal("circuit-weather", faces=faces), ("weather",))


def _corners(layout: Layout) -> Iterator[Fault]:
    names = [corner.name for corner in layout.corner]
    for index, corner in enumerate(layout.corner):
        if corner.stops and corner.name is None:
            yield Fault(Refusal("circuit-missing-key", key="name"), ("corner", index))
        if corner.name and corner.name in names[:index]:
            yield Fault(Refusal("circuit-same-name", corner=corner.name), ("corner", index, "name"))
        if not corner.stops and (corner.spaces or corner.straight):
            yield Fault(Refusal("circuit-counts-without-stops"), ("corner", index, "stops"))
        if corner.spaces is not None and len(corner.spaces) != layout.lanes:
            yield Fault(Refusal("circuit-count-per-lane", lanes=layout.lanes), ("corner", index, "spaces"))


def _bends(layout: Layout) -> Iterator[Fault]:
    bends = bends_from_start(layout)
    for index, (entry, bend) in enumerate(bends):
        where, before = ("corner", entry, "points"), bends[index - 1][1]
        point = _point(bend.point)
        # The lanes of a flat-out bend have as many spaces each, so the inside ones shrink with the radius.
        least = round(layout.lanes * LANE_WIDTH / 2 + 0.55, 1) if layout.corner[entry].stops else layout.lanes + 1
        if bend.radius < least:
            yield Fault(Refusal("circuit-tight-bend", point=point, least=f"{least:g}"), where)
        if abs(bend.turn) < 0.02:
            yield Fault(Refusal("circuit-no-bend", point=point), where)
        elif bend.reach + before.reach > bend.leg + 0.01:
            yield Fault(Refusal("circuit-bends-collide", point=point, before=_point(before.point)), where)
    side = max(max(axis) - min(axis) for axis in zip(*(bend.point for _, bend in bends), strict=True))
    if side > MAX_SIDE:
        yield Fault(Refusal("circuit-too-wide", side=math.ceil(side), limit=MAX_SIDE))


def _sectors(survey: Survey) -> Iterator[Fault]:
    for sector in survey.sectors:
        corner, room = survey.layout.corner[sector.entry], sector.turn_in - sector.start
        name = corner.name or ""
        if room < 1.2:
            yield Fault(Refusal("circuit-no-straight", corner=name), ("corner", sector.entry, "points"))
        elif not _fits(sector.straight, room):
            yield Fault(_misfit(name, sector.straight, room), ("corner", sector.entry, "straight"))
        for lane, count in enumerate(corner.spaces or ()):
            room = survey.loop.distance(sector.turn_in, sector.end, survey.across(lane))
            if not _fits(count, room):
                yield Fault(_misfit(name, count, room), ("corner", sector.entry, "spaces"))


def _fits(count: int, room: float) -> bool:
    return _SHORTEST_SPACE <= room / count <= _LONGEST_SPACE


def _misfit(corner: str, count: int, room: float) -> Refusal:
    fewest, most = max(2, math.ceil(room / _LONGEST_SPACE)), math.floor(room / _SHORTEST_SPACE)
    return Refusal("circuit-count-misfit", corner=corner, count=count, fewest=fewest, most=most)


def _start_straight(survey: Survey) -> Iterator[Fault]:
    first = survey.sectors[0]
    if first.straight < survey.start_straight_needed:
        refusal = Refusal("circuit-short-start", spaces=first.straight, needed=survey.start_straight_needed)
        yield Fault(refusal, ("line",) if survey.layout.line else ("corner", first.entry, "points"))


def _overlaps(survey: Survey) -> Iterator[Fault]:
    loop, half = survey.loop, survey.layout.lanes * LANE_WIDTH / 2
    road = [(step, loop.place(step)) for step in range(int(loop.length))]
    clear = 2 * half + _VERGE
    for (one, here), (other, there) in combinations(road, 2):
        if math.dist(here, there) < clear and abs(math.remainder(one - other, loop.length)) > 2 * clear:
            yield Fault(Refusal("circuit-overlap", point=_point((round(here[0]), round(here[1])))))
            return
    if survey.sectors[0].straight < survey.start_straight_needed:
        return
    across = survey.pit_across + math.copysign(_PITS_REACH / 2, survey.pit_across)
    for step in range(survey.layout.pits.length + 1):
        here = loop.place(survey.on_start_straight(survey.pit_start + step), across)
        if any(math.dist(here, there) < half + _PITS_REACH / 2 + _VERGE for _, there in road):
            yield Fault(Refusal("circuit-pits-overlap", point=_point((round(here[0]), round(here[1])))), ("pits",))
            return


def _point(point: tuple[float, float]) -> str:
    return f"({point[0]:g}, {point[1]:g})"
