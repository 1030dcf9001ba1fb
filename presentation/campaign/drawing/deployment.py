"""The two lines of battle as they start. Gaps along the lines are to scale; a line's slant shows its attitude."""

from itertools import accumulate
from typing import Self

from pydantic import BaseModel

from presentation.campaign.drawing.canvas import FAINT, INK, MARGIN, PAPER, RULE, SEA, WIDTH, Canvas, Point
from presentation.campaign.drawing.ensigns import Ensign
from presentation.campaign.drawing.spacing import spread
from presentation.campaign.drawing.symbols import HULL
from presentation.campaign.layout import dotted
from presentation.campaign.names import number, where
from presentation.messages import Attachment
from presentation.text import Markup, Text
from rules.campaign.battle import DISTANCE, Attitude
from rules.campaign.views import BattleSheet, SeenShip

_TOP, _ROW = 226, 58
_LABELS = 268
"""From the edge of the picture to the inner end of the ships' names."""
_STATION, _SLANT = 72, 30
"""From the middle of the picture to the head of a line, and how far a line that closes or keeps away leans."""
_LEAN = {Attitude.CLOSE: 1, Attitude.HOLD: 0, Attitude.AWAY: -1}


class Sail(BaseModel, frozen=True):
    name: str
    note: str
    decks: int
    gap: int | None


class Column(BaseModel, frozen=True):
    ensign: Ensign
    attitude: Attitude
    course: str
    sails: list[Sail]

    @property
    def line(self) -> list[Sail]:
        return [sail for sail in self.sails if sail.gap is not None]

    @property
    def detached(self) -> list[Sail]:
        return [sail for sail in self.sails if sail.gap is None]

    @property
    def metres(self) -> list[int]:
        """From the head of the line to each of its ships."""
        return list(accumulate(sail.gap or 0 for sail in self.line))


class Deployment(Attachment, frozen=True):
    title: str
    wind: str
    neutral: bool
    distance: str
    visibility: str
    columns: tuple[Column, Column]
    """The fleet to windward is on the left."""

    @classmethod
    def for_side(cls, t: Text, sheet: BattleSheet) -> Self:
        t = t.plain
        enemy = [_sail(t, sheet, sheet.enemy, ship, None) for ship in sheet.enemy_ships]
        return cls._of(t, sheet, _own(t, sheet), _column(t, sheet, sheet.enemy, sheet.enemy_attitude, enemy))

    @classmethod
    def for_gm(cls, t: Text, one: BattleSheet, other: BattleSheet) -> Self:
        return cls._of(t.plain, one, _own(t.plain, one), _own(t.plain, other))

    @classmethod
    def _of(cls, t: Text, sheet: BattleSheet, *columns: Column) -> Self:
        left, right = sorted(columns, key=lambda column: (column.ensign.nation != sheet.windward, column.ensign.nation))
        return cls(
            filename=f"{t('sheet-picture-file')}.png",
            title=t("sheet-picture-title", where=where(t, sheet.base)),
            wind=t("sheet-picture-wind" if sheet.windward else "sheet-picture-neutral"),
            neutral=sheet.windward is None,
            distance=f"{number(t, DISTANCE)} m",
            visibility=t("sheet-picture-visibility"),
            columns=(left, right),
        )

    def render(self) -> bytes:
        head = _TOP + 30 + _ROW * max(len(column.detached) for column in self.columns)
        depth = _ROW * max(1, *(len(column.line) - 1 for column in self.columns)) * 1.08
        scale = depth / max(1, *(metres for column in self.columns for metres in column.metres), 0)
        foot = head + depth + 50
        canvas = Canvas(foot + 60)
        canvas.write(MARGIN + 44j, self.title, 38, bold=True)
        canvas.box(complex(MARGIN / 2, 170), complex(WIDTH - MARGIN / 2, foot), SEA, RULE, radius=14)
        canvas.write(complex(WIDTH / 2, foot + 30), self.visibility, 25, FAINT, anchor="mm")
        self._draw_wind(canvas)
        rule = complex(WIDTH / 2, head - 38)
        canvas.line([rule - _STATION + 8j, rule - _STATION, rule + _STATION, rule + _STATION + 8j], FAINT, 1.5)
        canvas.write(rule - 17j, self.distance, 23, FAINT, anchor="mm")
        for side, column in zip((-1, 1), self.columns, strict=True):
            _draw_heading(canvas, column, side)
            _draw_fleet(canvas, column, side, head, depth, scale)
        return canvas.png()

    def _draw_wind(self, canvas: Canvas) -> None:
        """A neutral wind blows along the lines, and so favours neither."""
        centre, way = complex(WIDTH / 2, 138), -18j if self.neutral else 44 + 0j
        canvas.write(centre - 38j, self.wind, 25, FAINT, anchor="mm", room=170)
        canvas.line([centre - way, centre + way * 0.5], INK, 5)
        canvas.arrowhead(centre + way, way, INK, 23)


def _own(t: Text, sheet: BattleSheet) -> Column:
    line = sheet.line
    sails = []
    for ship, gap in zip(line.present, (*line.gaps, *(None for _ in line.detached)), strict=True):
        seen = SeenShip(name=ship.name, guns=ship.design.guns, decks=ship.design.decks, gap=gap)
        sails.append(_sail(t, sheet, line.nation, seen, sheet.players.get(ship.id)))
    return _column(t, sheet, line.nation, line.attitude, sails)


def _column(t: Text, sheet: BattleSheet, nation: str, attitude: Attitude, sails: list[Sail]) -> Column:
    ensign = Ensign.of(t, sorted((sheet.line.nation, sheet.enemy)))[nation]
    return Column(ensign=ensign, attitude=attitude, course=t(f"attitude-{attitude}"), sails=sails)


def _sail(t: Text, sheet: BattleSheet, nation: str, ship: SeenShip, player: str | None) -> Sail:
    if ship.gap is None:
        side = "abeam" if sheet.windward is None else "windward" if sheet.windward == nation else "leeward"
        station = t("sheet-picture-detached", metres=DISTANCE, side=side)
    else:
        station = Markup(f"+{number(t, ship.gap)} m") if ship.gap else t("sheet-head")
    note = dotted([station, t.name(player or "")])
    return Sail(name=f"{ship.name} ({ship.guns})", note=note, decks=ship.decks, gap=ship.gap)


def _draw_heading(canvas: Canvas, column: Column, side: int) -> None:
    edge, anchor = WIDTH / 2 + side * (WIDTH / 2 - MARGIN), "lm" if side < 0 else "rm"
    column.ensign.hoist(canvas, complex(edge - side * 24, 108), 48)
    canvas.write(complex(edge - side * 60, 108), column.ensign.name, 31, anchor=anchor, bold=True, room=216)
    canvas.write(complex(edge, 146), column.course, 25, FAINT, anchor=anchor, room=280)


def _draw_fleet(canvas: Canvas, column: Column, side: int, head: float, depth: float, scale: float) -> None:
    """`side` is −1 on the left and 1 on the right."""
    bow = complex(WIDTH / 2 + side * _STATION, head)
    astern = complex(side * _LEAN[column.attitude] * _SLANT / depth, 1)
    berths = [bow + astern * metres * scale for metres in column.metres]
    size = max(18.0, min([44.0, *(sail.gap * scale for sail in column.line if sail.gap)]))
    if berths:
        canvas.dashes(bow, berths[-1], column.ensign.colour, 1.5, 5)
    rows = spread([berth.imag for berth in berths], _ROW - 4, head + depth)
    for sail, berth, row in zip(column.line, berths, rows, strict=True):
        _draw_ship(canvas, column, sail, berth, astern * -1j * size, complex(_name_end(side), row))
    for index, sail in enumerate(column.detached, 1):
        berth = complex(_name_end(side) - side * 22, head - _ROW * index)
        _draw_ship(canvas, column, sail, berth, astern * -44j, complex(_name_end(side), berth.imag))


def _name_end(side: int) -> float:
    return _LABELS if side < 0 else WIDTH - _LABELS


def _draw_ship(canvas: Canvas, column: Column, sail: Sail, berth: Point, shape: Point, label: Point) -> None:
    """`shape` turns and scales the hull."""
    left = label.real < WIDTH / 2
    canvas.line([label + (5 if left else -5), berth], "#9fb3b3", 1)
    shape *= 0.62 + 0.14 * min(sail.decks, 3)
    canvas.polygon([berth + point * shape for point in HULL], column.ensign.colour, INK)
    for mast in (-0.2j, 0.03j, 0.26j):
        canvas.line([berth + (mast - 0.24) * shape, berth + (mast + 0.24) * shape], PAPER, abs(shape) / 16)
    anchor, room = "rm" if left else "lm", _LABELS - MARGIN + 4
    canvas.write(label - 11j, sail.name, 25, anchor=anchor, bold=True, room=room)
    canvas.write(label + 14j, sail.note, 22, FAINT, anchor=anchor, room=room)
