"""A circuit, or what is wrong with its file, in words."""

from dataclasses import replace
from itertools import groupby

from presentation.board import faulty_board
from presentation.messages import Attachment
from presentation.text import DOT, Markup, Text, join
from rules.race.circuits import CircuitReading, corner_routes, lap_length
from rules.race.circuits.findings import Sketch
from rules.race.track import Track

PROBLEMS_SHOWN = 12


class SketchPicture(Attachment, frozen=True):
    sketch: Sketch

    def render(self) -> bytes:
        return faulty_board(self.sketch)


def sketch_pictures(reading: CircuitReading) -> list[Attachment]:
    if reading.sketch is None:
        return []
    return [
        SketchPicture(
            filename="faults.png", sketch=replace(reading.sketch, faults=reading.sketch.faults[:PROBLEMS_SHOWN])
        )
    ]


def circuit_problems(reading: CircuitReading, t: Text, most: int | None = None) -> Markup:
    """Numbered as in the sketch, if there is one."""
    problems = [t.problem(problem) for problem in reading.problems[:most]]
    if reading.sketch is None:
        return join(problems)
    return join(t("circuit-numbered", number=n, problem=problem) for n, problem in enumerate(problems, 1))


def circuit_line(track: Track, t: Text) -> Markup:
    """Its name and size, for a list."""
    stops = sum(corner.stops for corner in track.corners)
    return t("circuit-line", name=track.name, spaces=lap_length(track), corners=len(track.corners), stops=stops)


def circuit_summary(track: Track, t: Text) -> Markup:
    """Everything that was understood from its file."""
    corners = []
    for index, corner in enumerate(track.corners):
        shortest, longest = corner_routes(track, index)
        corners.append(t("circuit-corner", name=corner.name, stops=corner.stops, shortest=shortest, longest=longest))
    facilities = t("circuit-facilities", lanes=track.lanes, pits=len(track.pit_lane))
    return join([circuit_line(track, t), t("circuit-corners"), *corners, facilities, weather_table(track, t)])


def weather_table(track: Track, t: Text) -> Markup:
    rows = []
    for forecast, run in groupby(range(1, len(track.weather) + 1), key=lambda face: track.weather[face - 1]):
        first, *rest = run
        faces = f"{first}–{rest[-1]}" if rest else str(first)
        rows.append(t("circuit-weather-row", faces=faces, forecast=forecast))
    return t("circuit-weather", rows=join(rows, DOT))
