"""A corner's lane changes, where its file states them or the routes that they must give."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, product
from random import Random
from typing import TypeVar

from rules.race.circuits.cells import Cell
from rules.race.circuits.layout import PAST_CORNER, Arrow, Place, written
from rules.refusals import Refusal

AnyCell = TypeVar("AnyCell", bound=Cell)
Lanes = Sequence[Sequence[AnyCell]]
"""Each lane of a corner, from the space before it to `PAST_CORNER` spaces after it."""

_SHORTEST_SPACE = 0.5
_FORWARDS = 0.2  # how much further on an arrow's space must end
_FARTHEST = 2.5  # from the front of a space to the back of one that it leads to
_REACHES = (0.8, 1.6)  # of an arrow that is ours to choose: the longer only if the routes need it
_TRIES = 60


def routes_through(counts: Sequence[int], arrows: Iterable[Arrow]) -> tuple[int, int]:
    """The fewest and the most spaces, where a car may also always go straight on."""
    exits: dict[Place, list[Place]] = {(n, k): [(n, k + 1)] for n, count in enumerate(counts) for k in range(count + 1)}
    for start, end in arrows:
        exits[start].append(end)
    known: dict[Place, tuple[int, int]] = {}

    def onward(place: Place) -> tuple[int, int]:
        if place in exits and place not in known:
            fewest, most = zip(*map(onward, exits[place]), strict=True)
            known[place] = min(fewest) + 1, max(most) + 1
        return known.get(place, (0, 0))

    fewest, most = zip(*(onward((lane, 0)) for lane in range(len(counts))), strict=True)
    return min(fewest) - 1, max(most) - 1


def arrows_for(lanes: Lanes[Cell], usual: list[Arrow], routes: tuple[int, int]) -> list[Arrow]:
    """The usual arrows as far as they keep within those routes, and then others until the routes are met.

    An arrow added can only shorten the shortest route or lengthen the longest, so none need be taken back.
    """
    counts, chance = [len(lane) - 1 - PAST_CORNER for lane in lanes], Random(0)
    for reach, attempt in product(_REACHES, range(_TRIES)):
        others = _lane_changes(lanes, counts, reach)
        kept = [arrow for arrow in usual if chance.random() >= 1.5 * attempt / _TRIES]
        arrows: list[Arrow] = []
        for index, arrow in enumerate([*kept, *chance.sample(others, len(others))]):
            if index >= len(kept) and routes_through(counts, arrows) == routes:
                break
            shortest, longest = routes_through(counts, [*arrows, arrow])
            rivals = [end for start, end in arrows if start == arrow[0]]
            crowded = any(end[0] == arrow[1][0] or attempt < _TRIES / 2 for end in rivals)
            if routes[0] <= shortest and longest <= routes[1] and not crowded:
                arrows.append(arrow)
        if routes_through(counts, arrows) == routes:
            return arrows
    shortest, longest = routes_through(counts, others)
    raise Refusal("circuit-routes-out-of-reach", shortest=shortest, longest=longest)


def _lane_changes(lanes: Lanes[Cell], counts: list[int], reach: float) -> list[Arrow]:
    return [
        ((lane, number), (side, target))
        for lane, count in enumerate(counts)
        for number in range(1, count + 1)
        for side in (lane - 1, lane + 1)
        if 0 <= side < len(lanes)
        for target, cell in enumerate(lanes[side])
        if target and cell.back - reach < lanes[lane][number].front < cell.front - 0.05
    ]


def lined_up(lanes: Lanes[AnyCell], arrows: Sequence[Arrow]) -> list[list[AnyCell]]:
    """The same spaces, stretched so that each arrow points forwards, and at a space that it touches if it can."""
    fronts = {(n, k): cell.front for n, lane in enumerate(lanes) for k, cell in enumerate(lane)}
    loose = {(n, k) for n, lane in enumerate(lanes) for k in range(1, len(lane) - 1 - PAST_CORNER)}
    ahead = [((n, k - 1), (n, k), _SHORTEST_SPACE) for n, lane in enumerate(lanes) for k in range(1, len(lane))]
    needed = [*((start, end, _FORWARDS) for start, end in arrows), *ahead]
    wanted = [((end[0], end[1] - 1), start, 0.0) for start, end in arrows]
    for gaps in [[*wanted, *needed]] * 60 + [needed] * 120:
        for behind, before, least in gaps:
            if (short := least - fronts[before] + fronts[behind]) > 0:
                fronts[behind] -= short / 2 if behind in loose else 0
                fronts[before] += short / 2 if before in loose else 0
    for start, end in arrows:
        squeezed = any(fronts[b] - fronts[a] < 0.1 for a, b, _ in ahead if start in (a, b) or end in (a, b))
        if squeezed or fronts[end] - fronts[start] < 0.02 or fronts[end[0], end[1] - 1] - fronts[start] > _FARTHEST:
            raise Refusal("circuit-arrow-not-ahead", arrow=written((start, end)))
    if any(fronts[b] - fronts[a] < 0.1 for a, b, _ in ahead):
        raise Refusal("circuit-arrow-not-ahead", arrow=written(arrows[0]))
    cuts = [[lane[0].back, *(fronts[n, k] for k in range(len(lane)))] for n, lane in enumerate(lanes)]
    return [
        [replace(cell, back=back, front=front) for cell, (back, front) in zip(lane, pairwise(ends), strict=True)]
        for lane, ends in zip(lanes, cuts, strict=True)
    ]
