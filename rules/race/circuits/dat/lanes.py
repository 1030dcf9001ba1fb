"""The order of a board's spaces and the lane of each, neither of which its file states."""

import math
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from statistics import mean

from rules.race.circuits.dat.checks import usual_step
from rules.race.circuits.dat.parsing import DatFile, Kind, Node

_BEAM = 24
_NO_ARROW = 10.0  # the price of a lane going on where no arrow does, against 1 for a step of the usual length
_LONGEST_GAP = 7  # usual steps between the ends of two lanes, or two spaces of one

Depths = dict[Node, float]
"""For each space of the road, the most steps that lead to it from the line. Its keys are in that order."""

_Chain = tuple[Node, "_Chain | None"]


def on_road(nodes: Iterable[Node]) -> list[Node]:
    return [node for node in nodes if node.kind is not Kind.PIT]


def depths(file: DatFile) -> Depths:
    """Empty, with a fault, unless the arrows make one lap."""
    road = on_road(file.nodes)
    past = {node for node in road if node.finish}
    before = {back for node in past for back in on_road(node.entries) if not back.finish}
    before |= {back for node in before for back in on_road(node.entries) if not back.finish}
    past |= {there for node in past for there in on_road(node.exits)}
    if crooked := [node for node in road if node in before and node in past]:
        file.fault("dat-crooked-finish", crooked[0])
        return {}
    sources = {
        node: [back for back in on_road(node.entries) if not (node in past and back in before)]
        for node in road
        if node.entries or node.finish
    }
    found: Depths = {}
    try:
        for node in TopologicalSorter(sources).static_order():
            if node in sources:
                found[node] = max((found[back] + 1 for back in sources[node] if back in found), default=0)
    except CycleError as error:
        file.fault("dat-loop", error.args[1][0])
        return {}
    _place_the_unreached(road, found, past)
    return dict(sorted(found.items(), key=lambda item: (item[1], item[0].mark or 0, item[0].id)))


def _place_the_unreached(road: list[Node], found: Depths, past: set[Node]) -> None:
    """Arrows need not lead to blocked spaces, which then go by the spaces nearest to them."""
    reached = {node for node in past if node.finish}
    for node in found:
        if any(back in reached for back in node.entries):
            reached.add(node)
    for node in road:
        if node not in reached:
            near = [found[one] for one in sorted(reached, key=lambda one: (math.dist(one.at, node.at), one.id))[:2]]
            found[node] = mean(near) if max(near) - min(near) < _LONGEST_GAP else near[0]


def lanes(file: DatFile, order: Depths) -> list[list[Node]]:
    """From the driver's left, each from the line. Empty, with a fault, if the spaces cannot be shared out.

    Taken in order, each space must extend one lane. Several ways of sharing are kept in hand, because an arrow into
    the next lane looks like any other until the lane that it robbed has nowhere to go.
    """
    step, first = usual_step(file.nodes), tuple(node for node in order if node.finish)
    left = set(order) - set(first)
    ways: list[tuple[float, tuple[_Chain, ...]]] = [(0, tuple((node, None) for node in first))]

    def price(end: Node, node: Node) -> float:
        return (math.dist(end.at, node.at) / step - 1) ** 2 + (0 if node in end.exits else _NO_ARROW)

    def outlook(way: tuple[float, tuple[_Chain, ...]]) -> float:
        stranded = sum(not any(to in left or to.finish for to in end.exits) for end, _ in way[1])
        return way[0] + _NO_ARROW * stranded

    for node in (node for node in order if not node.finish):
        left.remove(node)
        onward: dict[frozenset[Node], tuple[float, tuple[_Chain, ...]]] = {}
        for cost, chains in ways:
            if all(math.dist(end.at, node.at) <= _LONGEST_GAP * step for end, _ in chains):
                for index, chain in enumerate(chains):
                    longer = (*chains[:index], (node, chain), *chains[index + 1 :])
                    ends, total = frozenset(end for end, _ in longer), cost + price(chain[0], node)
                    if ends not in onward or total < onward[ends][0]:
                        onward[ends] = total, longer
        if not onward:
            file.fault("dat-lanes", node, lanes=len(first))
            return []
        ways = sorted(onward.values(), key=outlook)[:_BEAM]
    _, chains = min(ways, key=lambda way: way[0] + sum(price(c[0], to) for c, to in zip(way[1], first, strict=True)))
    return _from_the_left([_unchained(chain) for chain in chains])


def _unchained(chain: _Chain | None) -> list[Node]:
    lane = []
    while chain:
        node, chain = chain
        lane.append(node)
    return lane[::-1]


def _from_the_left(found: list[list[Node]]) -> list[list[Node]]:
    """A lane further to the left encloses more clockwise area, even round a figure of eight."""

    def area(lane: list[Node]) -> float:
        sides = zip(lane, [*lane[1:], lane[0]], strict=True)
        return sum(a.at[0] * b.at[1] - b.at[0] * a.at[1] for a, b in sides)

    return sorted(found, key=area, reverse=True)
