"""Lines and strips along the sides of spaces."""

from collections.abc import Iterable, Iterator

from presentation.board.drawing import between
from rules.race.track import LANE_WIDTH, Point, Space, Track


def edge(space: Space, side: int, beyond: float = 0) -> list[Point]:
    """Its left (-1) or right (1) edge from back to front, moved outwards by `beyond`."""
    middle = len(space.outline) // 2
    left, right = space.outline[:middle], space.outline[: middle - 1 : -1]
    share = 1 + beyond / LANE_WIDTH
    near, far = (left, right) if side < 0 else (right, left)
    return [between(start, end, share) for start, end in zip(far, near, strict=True)]


def strip(space: Space, side: int, near: float, far: float) -> list[Point]:
    return [*edge(space, side, near), *reversed(edge(space, side, far))]


def along(points: list[Point], share: float) -> Point:
    index = min(int(share * (len(points) - 1)), len(points) - 2)
    return between(points[index], points[index + 1], share * (len(points) - 1) - index)


def outer_spaces(track: Track, spaces: Iterable[Space] | None = None) -> Iterator[tuple[Space, int]]:
    """The spaces along each side of the track, with that side."""
    for space in track.spaces if spaces is None else spaces:
        if space.lane in (0, track.lanes - 1):
            yield space, -1 if space.lane == 0 else 1


def lane_in_order(track: Track, lane: int) -> list[Space]:
    return sorted((space for space in track.spaces if space.lane == lane), key=lambda space: space.progress)
