"""A race in words and pictures."""

from presentation.race.garage import read_setup, refused_setup, setup_form
from presentation.race.pictures import board_picture
from presentation.race.words import setup_line

__all__ = ["board_picture", "read_setup", "refused_setup", "setup_form", "setup_line"]
