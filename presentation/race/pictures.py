"""What to draw of a race. A picture carries or names its track, so it can be drawn whenever it leaves the outbox."""

from collections.abc import Sequence

from presentation import board
from presentation.messages import Attachment
from presentation.race.words import RaceView
from presentation.text import Text
from rules.languages import Language
from rules.race import Car, Phase, Pit, Track
from rules.race.circuits import pack, unpack
from rules.race.corners import corner_ahead, corner_to_make


class BoardPicture(Attachment, frozen=True):
    language: Language
    track: bytes = b""
    stored_as: str = ""
    """In place of `track`, which is twenty times the size of all the rest. Whoever draws it fetches that first."""
    scene: board.Scene
    close: bool = False

    def render(self) -> bytes:
        draw = board.close_up if self.close else board.whole_board
        return draw(unpack(self.track), self.scene, Text(self.language, markdown=False))


class CircuitPicture(BoardPicture, frozen=True):
    """The empty circuit. It is the first picture of any, so it is the one that waits for the backdrop to be painted."""

    slow = True


def board_picture(track: Track, t: Text) -> Attachment:
    return CircuitPicture(filename="circuit.png", language=t.language, track=pack(track), scene=board.Scene())


def whole_race(view: RaceView) -> Attachment:
    return _picture(view, "board.png", _scene(view, None, (), ()), close=False)


def the_field(view: RaceView) -> Attachment:
    """Close up, while the cars are near enough to one another."""
    return _picture(view, "field.png", _scene(view, None, (), ()), close=True)


def round_car(view: RaceView, car: Car, marks: Sequence[board.Mark] = (), trail: Sequence[int] = ()) -> Attachment:
    return _picture(view, "turn.png", _scene(view, car, marks, trail), close=True)


def _picture(view: RaceView, filename: str, scene: board.Scene, *, close: bool) -> Attachment:
    track, language = b"" if view.stored_as else pack(view.track), view.t.language
    return BoardPicture(
        filename=filename, language=language, track=track, stored_as=view.stored_as, scene=scene, close=close
    )


def _scene(view: RaceView, focus: Car | None, marks: Sequence[board.Mark], trail: Sequence[int]) -> board.Scene:
    """A qualifying lap is private, and has the track to itself. A car in focus is drawn even if it has just left."""
    race = view.race
    others = [] if race.phase is Phase.QUALIFYING else [car for car in race.running if car.space is not None]
    taken = {car.space for car in others}
    cars = [*others, focus] if focus and focus not in others and focus.space not in taken else others
    return board.Scene(
        cars=tuple(board.Car(car.number, car.at, car.spun, car.pit is Pit.BOX, car.gear) for car in cars),
        debris=tuple(sorted(race.debris)),
        marks=tuple(marks),
        trail=tuple(trail),
        focus=focus.number if focus else None,
        rain=race.weather.wet,
        corner=_next_corner(view, focus, marks) if focus and focus.running else None,
    )


def _next_corner(view: RaceView, car: Car, marks: Sequence[board.Mark]) -> int | None:
    """None if the flag comes first."""
    spaces = view.track.spaces
    corner = corner_ahead(view.track, marks[0].space) if marks else corner_to_make(view.track, car)
    beyond_the_line = all(space.progress < spaces[car.at].progress for space in spaces if space.corner == corner)
    return None if beyond_the_line and view.on_last_lap(car) else corner
