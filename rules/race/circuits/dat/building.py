"""From a board's lanes and shape to the graph of spaces that the rules drive on."""

import math
from dataclasses import replace
from itertools import accumulate, pairwise

from rules.race.circuits.cells import lane_offset, lone_space, side_by_side
from rules.race.circuits.dat.lanes import Depths, on_road
from rules.race.circuits.dat.parsing import STOPS, DatFile, Kind, Node
from rules.race.circuits.dat.shape import Shape
from rules.race.circuits.layout import numbered, weather_for_rain
from rules.race.circuits.loop import inside_of
from rules.race.track import Corner, Point, Space, Track

_LEAST_STEP = 0.01


class Builder:
    def __init__(self, file: DatFile, order: Depths, shape: Shape, pits: list[Node], ids: dict[Node, int]) -> None:
        self.file, self.order, self.shape, self.pits, self.ids = file, order, shape, pits, ids
        lanes, cells = shape.lanes, shape.cells
        self.ahead = {node: after for lane in lanes for node, after in pairwise([*lane, lane[0]])}
        self.beside = {
            node: [
                other
                for lane in lanes[max(0, cells[node].lane - 1) : cells[node].lane + 2]
                if node not in lane
                for other in lane
                if side_by_side(shape.loop, cells[node], cells[other])
            ]
            for node in order
        }
        self.corners = self._corners()
        self.corner_of = {node: index for index, corner in enumerate(self.corners) for node in corner}
        self.progress = self._progress()

    def track(self) -> Track:
        lanes = self.shape.lanes
        spaces = [*map(self._space, self.order), *self._pit_spaces()]
        grid = sorted((node for node in self.order if node.on_grid), key=lambda node: -self.progress[node])
        last = sorted(range(len(lanes)), key=lambda lane: abs(lane - len(lanes) // 2))
        return Track(
            name=self.file.name,
            lanes=len(lanes),
            spaces=tuple(sorted(spaces, key=lambda space: space.id)),
            corners=tuple(self._corner(number, nodes) for number, nodes in enumerate(self.corners, 1)),
            grid=tuple(self.ids[node] for node in self._inside_first(grid)),
            qualifying_start=self.ids[min((lanes[n][-1] for n in last), key=lambda node: node.kind is Kind.BLOCKED)],
            pit_lane=tuple(self.ids[node] for node in self.pits),
            boxes=tuple(self.ids[node] for node in self.pits if node.mark is not None),
            weather=weather_for_rain(self.file.rain),
        )

    def _corners(self) -> list[list[Node]]:
        """Spaces of one kind that lead to each other are one corner, and so are lanes that run through it apart."""
        group = {node: [node] for node in self.order if node.kind in STOPS}

        def join(one: Node, other: Node) -> None:
            if other.kind is one.kind and group[other] is not group[one]:
                group[one] += group[other]
                group.update(dict.fromkeys(group[other], group[one]))

        def lanes_of(node: Node) -> set[int]:
            return {self.shape.cells[member].lane for member in group[node]}

        for node in group:
            after = self.ahead[node]
            for _ in self.order:
                if after.kind is not Kind.BLOCKED:
                    break
                after = self.ahead[after]
            for other in (*node.exits, after):
                # Where the marks begin again, so does a corner.
                if node.mark is None or other.mark is None or other.mark > node.mark - 2:
                    join(node, other)
        for node in group:
            for other in self.beside[node]:
                if other in group and lanes_of(node).isdisjoint(lanes_of(other)):
                    join(node, other)
        return list({id(corner): corner for corner in group.values()}.values())

    def _corner(self, number: int, nodes: list[Node]) -> Corner:
        loop, first = self.shape.loop, self.shape.cells[nodes[0]].back
        ends = [self.shape.cells[node] for node in nodes]
        # Measured from one of its own spaces, since the line may run through it.
        spans = [math.remainder(end - first, loop.length) for cell in ends for end in (cell.back, cell.front)]
        marks = [first + min(spans) + (max(spans) - min(spans)) * third / 3 for third in range(4)]
        turns = [loop.heading(end) - loop.heading(start) for start, end in pairwise(marks)]
        return Corner(numbered(number), STOPS[nodes[0].kind], inside_of(turns))

    def _progress(self) -> dict[Node, float]:
        """A step on is a space and a step aside is half of one. In a corner the file's marks set the order."""
        progress: dict[Node, float] = {}
        behind = {after: node for node, after in self.ahead.items()}
        starts: dict[int, float] = {}
        for node in self.order:
            backs = [back for back in (*node.entries, behind[node]) if back in progress]
            progress[node] = max((progress[b] + (1 if b is behind[node] else 0.5) for b in backs), default=0.5)
            if node.mark is not None and (corner := self.corner_of.get(node)) is not None:
                if not any(self.corner_of.get(other) == corner for other in list(progress)[-12:-1]):
                    starts.pop(corner, None)  # the line runs through this corner, and here is its first part
                start = starts.setdefault(corner, progress[node] - node.mark)
                progress[node] = max([start + node.mark, *(progress[back] + _LEAST_STEP for back in backs), 0.5])
        return progress

    def _inside_first(self, grid: list[Node]) -> list[Node]:
        side = 1 if self._corner(1, self.corners[0]).inside == "left" else -1
        return sorted(grid, key=lambda node: (-self.progress[node], side * self.shape.cells[node].lane))

    def _space(self, node: Node) -> Space:
        cell, lanes = self.shape.cells[node], len(self.shape.lanes)
        ahead, blocked = self.ahead[node], node.kind is Kind.BLOCKED
        space = lone_space(self.shape.loop, cell, lane_offset(cell.lane, lanes), self.progress[node], self.ids[ahead])
        reached = {self.shape.cells[there].lane for there in on_road(node.exits)}
        ordinary = ahead in node.exits and reached == {lane for lane in range(lanes) if abs(lane - cell.lane) <= 1}
        corners = [self.corner_of.get(near) for near in (self.beside[node] if blocked else [node])]
        return replace(
            space,
            exits=() if blocked else self._exits(node, ahead),
            beside=tuple(self.ids[other] for other in self.beside[node]),
            corner=next((corner for corner in corners if corner is not None), None),
            arrows=node in self.corner_of or not ordinary,
        )

    def _exits(self, node: Node, ahead: Node) -> tuple[int, ...]:
        open_ = [there for there in node.exits if there.kind is not Kind.BLOCKED]
        return tuple(self.ids[there] for there in sorted(open_, key=lambda there: (there is not ahead, there.id)))

    def _pit_spaces(self) -> list[Space]:
        if not self.pits:
            return []
        loop, cells = self.shape.pit_lane(self.pits)
        rejoin = max(on_road(self.pits[-1].exits), key=lambda to: (to.kind is not Kind.BLOCKED, self.progress[to]))
        onward = [*self.pits[1:], rejoin]
        order = self._pit_progress([loop.place((cell.back + cell.front) / 2) for cell in cells])
        return [
            replace(lone_space(loop, cell, 0, progress, self.ids[ahead]), exits=self._exits(node, ahead))
            for node, cell, ahead, progress in zip(self.pits, cells, onward, order, strict=True)
        ]

    def _pit_progress(self, centres: list[Point]) -> list[float]:
        """That of the road alongside, but always growing from the last way in to the first way out."""
        lap = max(self.progress.values())
        origin = self.progress[self.pits[0].entries[0]] - 4

        def onwards(node: Node) -> float:
            return origin + (self.progress[node] - origin) % lap

        start = max(onwards(back) for node in self.pits for back in on_road(node.entries))
        end = min(onwards(there) for node in self.pits for there in on_road(node.exits))
        alongside = [node for node in self.order if start <= onwards(node) <= end] or self.pits[0].entries
        places = {node: self._space(node).centre for node in alongside}
        near = [onwards(min(places, key=lambda node: math.dist(places[node], centre))) for centre in centres]
        rising = list(accumulate(near, lambda last, at: max(at, last + _LEAST_STEP), initial=start))[1:]
        capped = list(accumulate(reversed(rising), lambda last, at: min(at, last - _LEAST_STEP), initial=end))[:0:-1]
        return [round(at, 3) % lap or lap for at in capped]
