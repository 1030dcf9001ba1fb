"""The chart of a battle, and its replay: two columns of ships, with the range between them to scale."""

import io
from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar, Self

from PIL import Image

from presentation.campaign.battle.drawing import Sheet, Words, draw
from presentation.campaign.battle.story import division_name, order_words, outcome
from presentation.campaign.drawing.ensigns import Ensign
from presentation.campaign.names import number
from presentation.messages import Attachment
from presentation.text import Text, join
from rules.campaign.battle.signals import SIGNALS
from rules.campaign.battle.views import Scene

_STEPS = ((0.35, 110), (0.7, 110), (1, 1700))
"""How far through a signal each picture of the replay is, and its milliseconds."""
_OPENING_MS, _ENDING_MS = 1200, 4000


class BattleChart(Attachment, frozen=True):
    sheet: Sheet

    @classmethod
    def of(cls, t: Text, scene: Scene, left: int = 0, names: Mapping[int, str] | None = None) -> Self:
        """`left` is the reader's side, and `names` what it calls its divisions."""
        return cls(filename=f"{t.plain('battle-chart-file')}.png", sheet=_sheet(t.plain, scene, left, names or {}))

    def render(self) -> bytes:
        return _chart(self.sheet)


class BattleReplay(Attachment, frozen=True):
    slow: ClassVar[bool] = True

    sheet: Sheet

    @classmethod
    def of(cls, t: Text, scene: Scene, left: int = 0, names: Mapping[int, str] | None = None) -> Self:
        return cls(filename=f"{t.plain('battle-replay-file')}.gif", sheet=_sheet(t.plain, scene, left, names or {}))

    def render(self) -> bytes:
        return _replay(self.sheet)


@lru_cache(maxsize=16)  # every tap sends the same picture again
def _chart(sheet: Sheet) -> bytes:
    return draw(sheet, len(sheet.scene.frames) - 1).png()


@lru_cache(maxsize=2)  # each participant is sent it
def _replay(sheet: Sheet) -> bytes:
    moments = [(signal, *step) for signal in range(1, len(sheet.scene.frames)) for step in _STEPS]
    moments = [(0, 1, _OPENING_MS), *moments[:-1], (*moments[-1][:2], _ENDING_MS)]
    first, *rest = (
        draw(sheet, signal, progress).image().quantize(method=Image.Quantize.FASTOCTREE)
        for signal, progress, _ in moments
    )
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=[ms for *_, ms in moments], loop=0)
    return file.getvalue()


def _sheet(t: Text, scene: Scene, left: int, names: Mapping[int, str]) -> Sheet:
    ensigns = Ensign.of(t, scene.nations)
    return Sheet(
        scene=scene,
        left=left,
        ensigns=(ensigns[scene.nations[0]], ensigns[scene.nations[1]]),
        wind=t("battle-chart-wind"),
        words=tuple(_words(t, scene, signal, names) for signal in range(len(scene.frames))),
    )


def _words(t: Text, scene: Scene, signal: int, names: Mapping[int, str]) -> Words:
    frame, over = scene.frames[signal], scene.account and signal == len(scene.frames) - 1
    divisions = (
        join([division_name(t, scene, division, names), order_words(t, station.helm, None)], ": ")
        for division, station in enumerate(frame.stations)
    )
    return Words(
        title=outcome(t, scene) if over else t("battle-chart-title", signal=signal, signals=SIGNALS),
        distance=f"{number(t, frame.distance)} m" if frame.distance else "",
        divisions=tuple(divisions),
    )
