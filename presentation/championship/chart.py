"""The standings as bars: a block for each result, solid if it counts and hollow if it is dropped."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap
from typing import Self

from PIL import Image, ImageDraw
from pydantic import BaseModel

from presentation.championship import table
from presentation.messages import Attachment
from presentation.pictures import font, legible, png
from presentation.text import Text
from rules.championship.season import Season
from rules.championship.standings import Standing, driver_standings, team_standings

_WIDTH, _MARGIN, _ROW, _BAR = 800, 28, 80, 32
_PAPER, _INK, _FAINT = "#1e2129", "#f4f5f7", "#a3abb9"
_MEDALS = {1: "#f5c542", 2: "#d5dbe3", 3: "#d9915a"}
_POINTS, _PENALTY = "#6aa7e8", "#ff6b61"
_MOST_PIXELS_A_POINT = 48
_LETTERS_A_NOTE = 66


class Block(BaseModel, frozen=True):
    label: str
    points: int
    colour: str
    counted: bool


class Bar(BaseModel, frozen=True):
    name: str
    note: str
    points: int
    blocks: list[Block]
    penalty: int = 0


class Section(BaseModel, frozen=True):
    title: str
    bars: list[Bar]
    notes: list[str]


class StandingsChart(Attachment, frozen=True):
    filename: str = "standings.png"
    title: str
    key: list[Block]
    sections: list[Section]

    @classmethod
    def of(cls, t: Text, season: Season) -> Self:
        t = t.plain
        # Name by name, since in a sentence one that is all emoji would be left out.
        spelt = [driver.model_copy(update={"name": legible(driver.name)}) for driver in season.drivers]
        season = season.model_copy(update={"drivers": spelt})
        drivers = driver_standings(season)
        teams = [replace(line, name=legible(line.name)) for line in team_standings(season)]
        notes = [*table.tie_notes(t, drivers), *table.penalty_notes(t, season), *table.excluded(t, season)]
        sections = [
            Section(title=table.progress(t, season), bars=[_driver(t, line) for line in drivers], notes=_wrapped(notes))
        ]
        if teams:
            bars = [_team(line) for line in teams]
            sections.append(
                Section(title=t("championship-teams"), bars=bars, notes=_wrapped(table.tie_notes(t, teams)))
            )
        colours = {"first": _MEDALS[1], "second": _MEDALS[2], "third": _MEDALS[3], "other": _POINTS, "dropped": _FAINT}
        key = [
            Block(label=t(f"championship-key-{name}"), points=0, colour=colour, counted=name != "dropped")
            for name, colour in colours.items()
            if name != "dropped" or season.results_that_count
        ]
        return cls(title=season.name, key=key, sections=sections)

    def render(self) -> bytes:
        height = 150 + sum(64 + len(part.bars) * _ROW + len(part.notes) * 32 for part in self.sections)
        image = Image.new("RGB", (_WIDTH, height), _PAPER)
        draw = ImageDraw.Draw(image)
        _write(draw, _MARGIN, 46, self.title, 40, _INK, bold=True)
        y = 96
        for section in self.sections:
            y = _draw_section(draw, section, y)
        x: float = _MARGIN
        for block in self.key:
            _draw_block(draw, block, (x, y - 12, x + 24, y + 12))
            x = _write(draw, x + 32, y, block.label, 24, _FAINT) + 28
        return png(image)


def _wrapped(notes: Sequence[str]) -> list[str]:
    return [line for note in notes for line in wrap(note, _LETTERS_A_NOTE)]


def _driver(t: Text, line: Standing) -> Bar:
    letter = t("championship-round-letter")
    blocks = [
        Block(label=f"{letter}{s.round}", points=s.points, colour=_MEDALS.get(s.mark, _POINTS), counted=s.counted)
        for s in sorted(line.scores, key=lambda score: not score.counted)
        if s.points and isinstance(s.mark, int)
    ]
    absences = sum(score.mark == "absent" for score in line.scores)
    note = t("championship-absences", absences=absences) if absences else ""
    return Bar(name=f"{line.position}. {line.name}", note=note, points=line.points, blocks=blocks, penalty=line.penalty)


def _team(line: Standing) -> Bar:
    races = len(line.scores) // len(line.drivers)
    shares = [line.scores[n * races : (n + 1) * races] for n in range(len(line.drivers))]
    blocks = [
        Block(
            label=driver.name,
            points=sum(s.points for s in share if s.counted),
            colour=_POINTS,
            counted=True,
        )
        for driver, share in zip(line.drivers, shares, strict=True)
    ]
    return Bar(
        name=f"{line.position}. {line.name}",
        note="",
        points=line.points,
        blocks=[b for b in blocks if b.points],
        penalty=line.penalty,
    )


def _draw_section(draw: ImageDraw.ImageDraw, section: Section, y: int) -> int:
    _write(draw, _MARGIN, y, section.title, 27, _FAINT)
    longest = max((sum(block.points for block in bar.blocks) for bar in section.bars), default=0)
    scale = min(_MOST_PIXELS_A_POINT, (_WIDTH - 2 * _MARGIN) / max(longest, 1))
    y += 48
    for bar in section.bars:
        end = _write(draw, _MARGIN, y, bar.name, 30, _INK, bold=True, right=_WIDTH - 270)
        _write(draw, end + 16, y + 2, bar.note, 24, _FAINT)
        draw.text((_WIDTH - _MARGIN, y), str(bar.points), _INK, font(32, bold=True), anchor="rm")
        x: float = _MARGIN
        for block in bar.blocks:
            width = block.points * scale
            _draw_block(draw, block, (x, y + 20, x + max(width - 3, 1), y + 20 + _BAR))
            whole, face = legible(block.label), font(21, bold=True)
            shorter = (whole, whole.partition(" ")[0])
            if label := next((each for each in shorter if face.getlength(each) < width - 6), ""):
                middle = (x + (width - 3) / 2, y + 20 + _BAR / 2)
                draw.text(middle, label, _PAPER if block.counted else _FAINT, face, anchor="mm")
            x += width
        if bar.penalty:
            _strike_out(draw, bar, scale, y + 20)
        y += _ROW
    for note in section.notes:
        _write(draw, _MARGIN, y, note, 23, _FAINT)
        y += 32
    return y + 16


def _strike_out(draw: ImageDraw.ImageDraw, bar: Bar, scale: float, top: int) -> None:
    """The points lost are emptied from the end of those that count, so that the solid part is the total."""
    left, right = (_MARGIN + points * scale for points in (max(bar.points, 0), bar.points + bar.penalty))
    if right - left > 3:
        draw.rectangle((left, top, right, top + _BAR), _PAPER)
        draw.rounded_rectangle((left, top, right - 3, top + _BAR), 4, None, _PENALTY, 2)
    label, face = f"−{bar.penalty}", font(21, bold=True)
    if face.getlength(label) < right - left - 6:
        draw.text(((left + right - 3) / 2, top + _BAR / 2), label, _PENALTY, face, anchor="mm")


def _draw_block(draw: ImageDraw.ImageDraw, block: Block, box: tuple[float, float, float, float]) -> None:
    draw.rounded_rectangle(box, 4, block.colour if block.counted else None, block.colour, 2)


def _write(
    draw: ImageDraw.ImageDraw,
    x: float,
    y: float,
    text: str,
    size: int,
    colour: str,
    *,
    bold: bool = False,
    right: int = _WIDTH - _MARGIN,
) -> float:
    """Shortened to end before `right`. Returns where it ends."""
    face, text = font(size, bold=bold), legible(text)
    while len(text) > 1 and x + face.getlength(text) > right:
        text = f"{text[:-2]}…"
    draw.text((x, y), text, colour, face, anchor="lm")
    return x + face.getlength(text)
