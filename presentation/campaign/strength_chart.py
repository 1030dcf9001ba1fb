"""How each navy's strength rose and fell, for when the fog lifts."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Self

from pydantic import BaseModel

from presentation.campaign.drawing.canvas import FAINT, MARGIN, RULE, WIDTH, Canvas
from presentation.campaign.drawing.ensigns import Ensign
from presentation.campaign.drawing.spacing import spread
from presentation.campaign.names import number
from presentation.messages import Attachment
from presentation.text import Text
from rules.campaign.events import CampaignEvent
from rules.campaign.news.record import StrengthRecorded

_LEFT, _RIGHT, _LABEL = 104, 540, 34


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


class StrengthChart(Attachment, frozen=True):
    title: str
    axis: str
    ensigns: dict[str, Ensign]
    turns: list[int]
    panels: list[Panel]

    @classmethod
    def of(cls, t: Text, events: Iterable[CampaignEvent]) -> Self:
        t = t.plain
        records = {event.turn: event.navies for event in events if isinstance(event, StrengthRecorded)}
        nations = sorted(records[max(records)])
        ships = {name: [navies[name].ships for navies in records.values()] for name in nations}
        firepower = {name: [navies[name].firepower for navies in records.values()] for name in nations}
        return cls(
            filename=f"{t('chart-strength-file')}.png",
            title=t("chart-strength-title"),
            axis=t("chart-turns"),
            ensigns=Ensign.of(t, nations),
            turns=list(records),
            panels=[Panel.of(t, t("chart-ships"), ships), Panel.of(t, t("chart-firepower"), firepower)],
        )

    def render(self) -> bytes:
        depth = max(340, _LABEL * len(self.ensigns))
        canvas = Canvas(90 + (depth + 110) * len(self.panels))
        canvas.write(MARGIN + 44j, self.title, 38, bold=True)
        for index, panel in enumerate(self.panels):
            self._draw_panel(canvas, panel, 140 + (depth + 110) * index, depth)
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
