"""The lap chart and the animated replay, from a race's events."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from presentation import board
from presentation.messages import Attachment
from presentation.race.words import RaceView
from presentation.text import Text
from rules.languages import Language
from rules.race import events as e
from rules.race.circuits import pack, unpack

KINDS = (
    *("race-started", "weather-set", "weather-rolled", "round-began", "round-ended"),
    *("moved", "spun", "debris-left", "went-out", "finished"),
)
"""The events that they are made from."""


class LapChart(Attachment, frozen=True):
    language: Language
    lines: Sequence[board.ChartLine]

    def render(self) -> bytes:
        return board.lap_chart(self.lines, Text(self.language, markdown=False))


class Replay(Attachment, frozen=True):
    slow = True

    language: Language
    track: bytes
    grid: Sequence[board.Car]
    moves: Sequence[board.Move]

    def render(self) -> bytes:
        return board.replay(unpack(self.track), self.grid, self.moves, Text(self.language, markdown=False))


def final_pictures(view: RaceView, events: Sequence[e.RaceEvent]) -> list[Attachment]:
    start = next(event for event in events if isinstance(event, e.RaceStarted))
    grid = [board.Car(starter.car, starter.space) for starter in start.starters]
    language, moves = view.t.language, list(_moves(events))
    return [
        LapChart(filename="lap-chart.png", language=language, lines=_chart_lines(view, events)),
        Replay(filename="replay.gif", language=language, track=pack(view.track), grid=grid, moves=moves),
    ]


def _chart_lines(view: RaceView, events: Sequence[e.RaceEvent]) -> list[board.ChartLine]:
    orders = [view.race.grid, *(event.positions for event in events if isinstance(event, e.RoundEnded))]
    return [
        board.ChartLine(n, car.name, tuple(order.index(n) + 1 for order in orders if n in order), car.out is not None)
        for n, car in view.race.cars.items()
    ]


def _moves(events: Sequence[e.RaceEvent]) -> Iterator[board.Move]:
    """One for each car that anything happened to in a round, whoever's turn it was."""
    round_, rain = 0, False
    moves: dict[int, board.Move] = {}
    for event in events:
        match event:
            case e.WeatherSet() | e.WeatherRolled():
                rain = event.weather.wet
            case e.RoundBegan():
                yield from moves.values()
                round_, moves = event.round, {}
            case e.Moved() | e.Spun() | e.DebrisLeft() | e.WentOut() | e.Finished() if round_:
                moves[event.car] = _after(moves.get(event.car) or board.Move(round_, event.car, (), rain=rain), event)
    yield from moves.values()


def _after(move: board.Move, event: e.RaceEvent) -> board.Move:
    match event:
        case e.Moved():
            return replace(move, path=move.path + event.path)
        case e.Spun():
            return replace(move, spun=True)
        case e.DebrisLeft():
            return replace(move, debris=(*move.debris, event.space))
    return replace(move, leaves=True)
