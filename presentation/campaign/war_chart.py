"""The chart of the war: this turn on a ring of bases, and the last turns in a table. It knows only the bulletins."""

from cmath import pi, rect
from collections.abc import Sequence
from functools import lru_cache
from typing import Self, get_args

from pydantic import BaseModel

from presentation.campaign.drawing.canvas import BAD, FAINT, GOOD, INK, MARGIN, PAPER, RULE, SEA, WIDTH, Canvas, Point
from presentation.campaign.drawing.ensigns import Ensign
from presentation.campaign.drawing.symbols import Symbol, draw_badge, draw_symbol
from presentation.campaign.gazette import Tally, bases_won_and_lost
from presentation.messages import Attachment
from presentation.text import Text
from rules.campaign.news.bulletin import Bulletin, ConquestNews
from rules.reading import fold

TURNS_SHOWN = 8

_MAP_TOP, _ROW, _COLUMN, _KEY_ROW = 84, 46, 68, 40
_ISLAND = 42
_RHUMB = "#bdd0d0"


class Move(BaseModel, frozen=True):
    """What one nation did at another's base."""

    base: str
    by: str
    symbol: Symbol


class WarChart(Attachment, frozen=True):
    title: str
    subtitle: str
    caption: str
    ensigns: dict[str, Ensign]
    turns: dict[int, list[Move]]
    sea_fights: list[tuple[str, ...]]
    storms: tuple[str, ...]
    key: dict[Symbol, str]
    tallies: dict[str, Tally] = {}  # noqa: RUF012
    tally_key: str = ""

    @classmethod
    def of(
        cls, t: Text, nations: Sequence[str], bulletins: Sequence[Bulletin], conquests: Sequence[ConquestNews] = ()
    ) -> Self:
        """`conquests` are those of the whole war so far."""
        t, latest = t.plain, bulletins[-1]
        turns = {bulletin.turn: _moves(bulletin) for bulletin in bulletins[-TURNS_SHOWN:]}
        used = {move.symbol for moves in turns.values() for move in moves}
        used |= {symbol for symbol, news in _afloat(latest).items() if news}
        return cls(
            filename=f"{t('chart-war-file')}-{latest.turn}.png",
            title=t("chart-title"),
            subtitle=t("chart-turn", turn=latest.turn),
            caption=t("chart-history"),
            ensigns=dict(sorted(Ensign.of(t, sorted(nations)).items(), key=lambda item: fold(item[1].name))),
            turns=turns,
            sea_fights=[tuple(fight.ships) for fight in latest.sea_fights],
            storms=latest.storms,
            key={symbol: t(f"chart-{symbol}") for symbol in get_args(Symbol) if symbol in used},
            tallies=bases_won_and_lost(conquests),
            tally_key=t("chart-tally") if conquests else "",
        )

    def render(self) -> bytes:
        return _drawn(self.model_dump_json())

    def draw(self) -> bytes:
        depth = 260 if len(self.ensigns) == 2 else 500 if len(self.ensigns) < 6 else 640
        key_top = _MAP_TOP + depth + 34
        key_foot = key_top + _KEY_ROW * -(-len(self.key) // 3)
        table_top = key_foot + 14 + _KEY_ROW * bool(self.tallies)
        canvas = Canvas(table_top + 64 + _ROW * len(self.ensigns) + MARGIN)
        canvas.write(MARGIN + 44j, self.title, 38, bold=True)
        canvas.write(WIDTH - MARGIN + 48j, self.subtitle, 26, FAINT, anchor="rm")
        self._draw_map(canvas, depth)
        for index, (symbol, meaning) in enumerate(self.key.items()):
            at = complex(MARGIN + 14 + index % 3 * 248, key_top + index // 3 * _KEY_ROW)
            draw_symbol(canvas, symbol, at, 13, INK)
            canvas.write(at + 22, meaning, 24, FAINT, room=206)
        if self.tallies:
            _draw_tally(canvas, complex(MARGIN + 50, key_foot), "+", "−")
            canvas.write(complex(MARGIN + 112, key_foot), self.tally_key, 24, FAINT, room=WIDTH - 2 * MARGIN - 112)
        self._draw_table(canvas, table_top)
        return canvas.png()

    def _draw_map(self, canvas: Canvas, depth: int) -> None:
        centre = complex(WIDTH / 2, _MAP_TOP + depth / 2)
        canvas.box(complex(MARGIN, _MAP_TOP), complex(WIDTH - MARGIN, _MAP_TOP + depth), SEA, RULE, radius=14)
        _draw_rhumbs(canvas, centre, complex(WIDTH / 2 - MARGIN, depth / 2))
        bases = _ring(list(self.ensigns), centre, depth)
        routes = [(move, *_route(bases[move.by], bases[move.base])) for move in self.turns[max(self.turns)]]
        for one, other in self.sea_fights:
            canvas.dashes(bases[one], bases[other], FAINT, 2.5)
        for move, start, end in routes:
            colour = self.ensigns[move.by].colour
            canvas.line([start, end - (end - start) / abs(end - start) * 16], colour, 6)
            canvas.arrowhead(end, end - start, colour, 24)
        for one, other in self.sea_fights:
            draw_badge(canvas, "sea-fight", bases[one] + (bases[other] - bases[one]) * 0.42, INK)
        for move, start, end in routes:
            draw_badge(canvas, move.symbol, end - (end - start) / abs(end - start) * 46, self.ensigns[move.by].colour)
        for name, at in bases.items():
            outwards = -1j if at.imag < centre.imag - 1 else 1j
            canvas.disc(at, _ISLAND, PAPER, self.ensigns[name].colour, 4)
            self.ensigns[name].hoist(canvas, at, 54)
            canvas.write(at + outwards * 62, self.ensigns[name].name, 27, anchor="mm", bold=True, room=176)
            if name in self.tallies:
                won, lost = self.tallies[name]
                _draw_tally(canvas, at - outwards * 38, f"+{won}" * bool(won), f"−{lost}" * bool(lost))
            if name in self.storms:
                draw_badge(canvas, "storm", at + (-56 if at.real < centre.real else 56), INK)

    def _draw_table(self, canvas: Canvas, top: float) -> None:
        left = WIDTH - MARGIN - _COLUMN * TURNS_SHOWN
        canvas.write(complex(MARGIN, top), self.caption, 27, bold=True)
        for row, (name, ensign) in enumerate(self.ensigns.items()):
            y = top + 58 + _ROW * (row + 0.5)
            canvas.line([complex(MARGIN, y - _ROW / 2), complex(WIDTH - MARGIN, y - _ROW / 2)], RULE, 1)
            ensign.hoist(canvas, complex(MARGIN + 17, y), 33)
            canvas.write(complex(MARGIN + 44, y), ensign.name, 25, room=left - MARGIN - 50)
            for column, moves in enumerate(self.turns.values()):
                at = complex(left + _COLUMN * (column + 0.5), y)
                if move := next((move for move in moves if move.base == name), None):
                    canvas.box(at - 32 - 19j, at + 32 + 19j, SEA, radius=6)
                    self.ensigns[move.by].hoist(canvas, at - 15, 27)
                    draw_symbol(canvas, move.symbol, at + 16, 12, self.ensigns[move.by].colour)
                else:
                    canvas.disc(at, 2.5, RULE)
        for column, turn in enumerate(self.turns):
            canvas.write(complex(left + _COLUMN * (column + 0.5), top + 38), str(turn), 24, FAINT, anchor="mm")


@lru_cache(maxsize=8)
def _drawn(chart: str) -> bytes:
    """The channel and every captain get the same picture."""
    return WarChart.model_validate_json(chart).draw()


def _afloat(bulletin: Bulletin) -> dict[Symbol, Sequence[object]]:
    return {"sea-fight": bulletin.sea_fights, "storm": bulletin.storms}


def _moves(bulletin: Bulletin) -> list[Move]:
    """The gravest news of each nation at each base, gravest first."""
    fights = bulletin.base_fights
    moves = [
        *(Move(base=news.base, by=news.by, symbol="conquest") for news in bulletin.conquests),
        *(Move(base=news.base, by=news.invader, symbol="landing") for news in bulletin.land),
        *(Move(base=news.base, by=news.by, symbol="blockade") for news in bulletin.blockades if news.change != "ended"),
        *(Move(base=f.base, by=f.attacker, symbol="victory" if f.winner == f.attacker else "held") for f in fights),
    ]
    gravest: dict[tuple[str, str], Move] = {}
    for move in moves:
        gravest.setdefault((move.base, move.by), move)
    return list(gravest.values())


def _draw_tally(canvas: Canvas, centre: Point, won: str, lost: str) -> None:
    marks = [(mark, colour) for mark, colour in ((won, GOOD), (lost, BAD)) if mark]
    for index, (mark, colour) in enumerate(marks):
        at = centre + 52 * (index - (len(marks) - 1) / 2)
        canvas.box(at - 24 - 16j, at + 24 + 16j, colour, PAPER, radius=10)
        canvas.write(at, mark, 28, PAPER, anchor="mm", bold=True, room=42)


def _draw_rhumbs(canvas: Canvas, centre: Point, corner: Point) -> None:
    """The points of the compass, ruled out to the edge of the sea as on an old chart."""
    for way in (rect(1, pi * point / 8) for point in range(16)):
        reach = 1 / max(abs(way.real) / corner.real, abs(way.imag) / corner.imag)
        canvas.line([centre, centre + way * reach], _RHUMB, 1)
    canvas.disc(centre, 56, None, _RHUMB, 1.5)


def _ring(names: Sequence[str], centre: Point, depth: int) -> dict[str, Point]:
    """Starting half a step past the top, so that an even number of bases stand in two facing columns."""
    bearings = [rect(1, 2 * pi * (index + 0.5) / len(names) - pi / 2) for index in range(len(names))]
    east, south = max(way.real for way in bearings), max(way.imag for way in bearings)
    north = min(way.imag for way in bearings)
    down = (depth - 184) / (south - north) if len(names) > 2 else 0
    spots = (complex(way.real / east * 278, (way.imag - (north + south) / 2) * down) for way in bearings)
    return {name: centre + spot for name, spot in zip(names, spots, strict=True)}


def _route(origin: Point, target: Point) -> tuple[Point, Point]:
    """Kept to one side, so that two nations can attack each other."""
    way = (target - origin) / abs(target - origin)
    return origin + way * complex(_ISLAND - 10, 22), target + way * complex(-_ISLAND + 2, 22)
