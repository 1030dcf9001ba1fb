"""Pictures of a circuit and of the cars on it. They know a track and plain data, not a race."""

from presentation.board.animation import replay
from presentation.board.chart import lap_chart
from presentation.board.liveries import car_colour, car_emoji
from presentation.board.picture import close_up, whole_board
from presentation.board.scene import Car, ChartLine, Mark, Move, Scene, Tone
from presentation.board.sketch import faulty_board

__all__ = [
    "Car",
    "ChartLine",
    "Mark",
    "Move",
    "Scene",
    "Tone",
    "car_colour",
    "car_emoji",
    "close_up",
    "faulty_board",
    "lap_chart",
    "replay",
    "whole_board",
]
