"""Pictures of a circuit and of the cars on it. They know a track and plain data, not a race."""

from presentation.board.liveries import car_colour, car_emoji
from presentation.board.scene import Car, ChartLine, Mark, Move, Scene, Tone
