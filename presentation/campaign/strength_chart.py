"""Who won and by what, and how each navy's strength rose and fell, for when the fog lifts."""

from collections.abc import Sequence
from itertools import count
from typing import Self, get_args

from pydantic import BaseModel

from presentation.campaign.drawing.canvas import FAINT, MARGIN, RULE, SEA, WIDTH, Canvas
from presentation.campaign.drawing.ensigns import Ensign
from presentation.campaign.drawing.spacing import spread
from presentation.campaign.names import country, number, points
from presentation.campaign.notices import Measure, decided_by
from presentation.messages import Attachment
from presentation.text import Text
from rules.campaign.events import CampaignEvent
from rules.campaign.news.bulletin import CampaignEnded, Standing
from rules.campaign.news.record import StrengthRecorded

_LEFT, _RIGHT, _LABEL = 104, 540, 34
_ROW, _COLUMN = 46, 140


class Panel(BaseModel, frozen=True):
    title: str
    values: dict[str, list[int]]
    scale: dict[int, str]
    """The values at which a line is ruled, and how each is written."""

    @classmethod
    def of(cls, t: Text, title: str, values: dict[str, list[int]]) -> Self:
        most = max(1, *(max(series) for series in values.values()))
        step = _round_step(most / 6)
        return cls(title=title, values=values, scale={mark: number(t, mark) for mark in range(0, most + step, step)})


class Standings(BaseModel, frozen=True):
    verdict: str
    reason: str
    headings: list[str]
    deciding: int | None
    """Which column."""
    rows: dict[str, list[str]]
    """A nation's place, and then its figures."""

    @classmethod
    def of(cls, t: Text, standings: Sequence[Standing]) -> Self:
        measures, deciding = get_args(Measure), decided_by(standings)
        return cls(
            verdict=t("chart-winner", nation=country(t, standings[0].nation), shared=deciding is None),
            reason=t("chart-decided", by=deciding or "nothing"),
            headings=[t(f"chart-{measure}") for measure in measures],
            deciding=measures.index(deciding) if deciding else None,
            rows={s.nation: [*map(str, (s.place, s.bases, s.ships)), points(t, s.treasury)] for s in standings},
        )

    @property
    def depth(self) -> int:
        return 176 + _ROW * len(self.rows)

    def draw(self, canvas: Canvas, ensigns: dict[str, Ensign]) -> None:
        canvas.write(MARGIN + 44j, self.verdict, 38, bold=True)
        canvas.write(MARGIN + 88j, self.reason, 28, FAINT)
        edges = [WIDTH - MARGIN - _COLUMN * (len(self.headings) - index - 1) for index in range(len(self.headings))]
        for index, (edge, heading) in enumerate(zip(edges, self.headings, strict=True)):
            if index == self.deciding:
                canvas.box(complex(edge - _COLUMN, 118), complex(edge, self.depth - 12), SEA, radius=10)
            canvas.write(complex(edge - 14, 140), heading, 27, anchor="rm", bold=True, room=_COLUMN - 20)
        for row, (name, (place, *figures)) in enumerate(self.rows.items()):
            y, won = 162 + _ROW * (row + 0.5), place == "1"
            canvas.line([complex(MARGIN, y - _ROW / 2), complex(WIDTH - MARGIN, y - _ROW / 2)], RULE, 1)
            canvas.write(complex(MARGIN, y), place, 28, bold=won)
            ensigns[name].hoist(canvas, complex(MARGIN + 52, y), 36)
            canvas.write(complex(MARGIN + 82, y), ensigns[name].name, 28, bold=won, room=edges[0] - _COLUMN - 120)
            for edge, figure in zip(edges, figures, strict=True):
                canvas.write(complex(edge - 14, y), figure, 28, anchor="rm", bold=won, room=_COLUMN - 20)


class StrengthChart(Attachment, frozen=True):
    title: str
    axis: str
    ensigns: dict[str, Ensign]
    turns: list[int]
    panels: list[Panel]
    standings: Standings | None = None

    @classmethod
    def of(cls, t: Text, events: Sequence[CampaignEvent]) -> Self:
        t = t.plain
        records = {event.turn: event.navies for event in events if isinstance(event, StrengthRecorded)}
        nations = sorted(records[max(records)])
        ships = {name: [navies[name].ships for navies in records.values()] for name in nations}
        firepower = {name: [navies[name].firepower for navies in records.values()] for name in nations}
        endings = [event for event in events if isinstance(event, CampaignEnded)]
        return cls(
            filename=f"{t('chart-strength-file')}.png",
            title=t("chart-strength-title"),
            axis=t("chart-turns"),
            ensigns=Ensign.of(t, nations),
            turns=list(records),
            panels=[Panel.of(t, t("chart-ships"), ships), Panel.of(t, t("chart-firepower"), firepower)],
            standings=Standings.of(t, endings[-1].standings) if endings else None,
        )

    def render(self) -> bytes:
        depth = max(340, _LABEL * len(self.ensigns))
        top = self.standings.depth if self.standings else 0
        canvas = Canvas(top + 90 + (depth + 110) * len(self.panels))
        if self.standings:
            self.standings.draw(canvas, self.ensigns)
        canvas.write(complex(MARGIN, top + 44), self.title, 38, bold=True)
        for index, panel in enumerate(self.panels):
            self._draw_panel(canvas, panel, top + 140 + (depth + 110) * index, depth)
        return canvas.png()

    def _draw_panel(self, canvas: Canvas, panel: Panel, top: float, depth: float) -> None:
        def at(index: int, value: int) -> complex:
            across = index / max(1, len(self.turns) - 1)
            return complex(_LEFT + (_RIGHT - _LEFT) * across, top + depth * (1 - value / max(panel.scale)))

        canvas.write(complex(MARGIN, top - 36), panel.title, 29, bold=True)
        for value, written in panel.scale.items():
            canvas.line([at(0, value), complex(_RIGHT, at(0, value).imag)], RULE, 1)
            canvas.write(at(0, value) - 10, written, 23, FAINT, anchor="rm")
        for index in range(0, len(self.turns), _round_step(len(self.turns) / 11)):
            canvas.write(at(index, 0) + 22j, str(self.turns[index]), 23, FAINT, anchor="mm")
        canvas.write(complex(_RIGHT + 26, top + depth + 22), self.axis, 23, FAINT)

        ranked: Sequence[tuple[str, list[int]]] = sorted(panel.values.items(), key=lambda item: -item[1][-1])
        rows = spread([at(0, series[-1]).imag for _, series in ranked], _LABEL, top + depth - 10)
        for (name, series), y in zip(ranked, rows, strict=True):
            ensign, line = self.ensigns[name], [at(index, value) for index, value in enumerate(series)]
            canvas.line([line[0], *line], ensign.colour, 4)
            canvas.disc(line[-1], 5, ensign.colour)
            canvas.line([line[-1], complex(_RIGHT + 30, y)], ensign.colour, 1.5)
            ensign.hoist(canvas, complex(_RIGHT + 50, y), 33)
            room = WIDTH - MARGIN - _RIGHT - 76
            canvas.write(complex(_RIGHT + 76, y), ensign.name, 25, ensign.colour, bold=True, room=room)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20… that is large enough."""
    return next(step for power in count() for unit in (1, 2, 5) if (step := unit * int(10**power)) >= least)
