"""A navy at a glance: a card for each ship, saying whether she can sail and how much hull and crew she has left."""

from collections import Counter
from typing import Literal, Self, get_args

from pydantic import BaseModel

from presentation.campaign import fleet
from presentation.campaign.drawing.canvas import (
    BAD,
    FAINT,
    FAIR,
    GOOD,
    INK,
    MARGIN,
    PAPER,
    RULE,
    WIDTH,
    Canvas,
    Point,
    length,
)
from presentation.campaign.drawing.ensigns import Ensign
from presentation.campaign.drawing.symbols import draw_symbol
from presentation.campaign.layout import sentence
from presentation.campaign.ships import damage
from presentation.messages import Attachment
from presentation.text import Markup, Text
from rules.campaign.nations import Nation
from rules.campaign.ships import Decay, Quality, Ship
from rules.campaign.views import NationView

Sign = Literal["attack", "defend", "unfit", "building", "at-risk", "veteran", "hull", "crew"]

MOST_DRAWN = 90
_HULL, _CREW, _CARD = "#7a4e24", "#2557c4", "#fffaf0"
_GAP, _HEADING, _KEY_ROW = 10, 52, 42


class Card(BaseModel, frozen=True):
    name: str
    figures: str
    """Her number and her rating."""
    state: Sign
    marks: list[Sign]
    hull: float
    crew: float
    note: str
    """The one thing most worth knowing of her, if anything is."""
    amiss: bool

    @classmethod
    def of(cls, t: Text, nation: Nation, ship: Ship, decay: Decay | None) -> Self:
        notes = [
            t("fleet-view-ready-in", turns=ship.building) if ship.building else "",
            t(f"unfit-{ship.unfit_to_attack}") if ship.unfit_to_attack else "",
            t(f"fleet-chart-{decay}") if decay else "",
            fleet.aboard(t, nation, ship),
            damage(t, ship),
            t("fleet-chart-quality", quality=t(f"quality-{ship.quality}"))
            if ship.quality is not Quality.NORMAL
            else "",
        ]
        marks: dict[Sign, object] = {"at-risk": decay, "veteran": ship.quality in (Quality.VETERAN, Quality.ELITE)}
        return cls(
            name=ship.name,
            figures=f"#{ship.id} ({ship.design.guns})",
            state=fleet.fitness(ship),
            marks=[mark for mark, applies in marks.items() if applies],
            hull=min(1, ship.hull / ship.design.hull),
            crew=min(1, ship.crew / ship.design.crew),
            note=sentence(Markup(next(filter(None, notes), ""))),
            amiss=not ship.building and bool(decay or ship.unfit_to_attack),
        )

    def draw(self, canvas: Canvas, corner: Point, width: float, scale: float, *, noted: bool) -> None:
        def at(x: float, y: float) -> Point:
            """From the right edge if `x` is negative."""
            return corner + complex(x * scale % width, y * scale)

        canvas.box(corner, corner + complex(width, _depth(scale, noted=noted)), _CARD, RULE, radius=10)
        _draw_sign(canvas, self.state, at(21, 22), 12 * scale)
        for index, mark in enumerate(self.marks):
            _draw_sign(canvas, mark, at(-20 - 28 * index, 22), 12 * scale)
        room = width - (50 + 28 * len(self.marks)) * scale
        canvas.write(at(40, 22), self.name, int(28 * scale), bold=True, room=room)
        canvas.write(at(10, 53), self.figures, int(24 * scale), FAINT, room=102 * scale)
        if self.state != "building":
            for y, share, colour in ((42, self.hull, _HULL), (55, self.crew, _CREW)):
                start, end = at(118, y), at(-10, y + 9)
                canvas.box(start, end, RULE)
                if share:
                    canvas.box(start, complex(start.real + (end - start).real * share, end.imag), colour)
        if noted:
            canvas.write(at(10, 82), self.note, int(25 * scale), BAD if self.amiss else FAINT, room=width - 20 * scale)


class FleetChart(Attachment, frozen=True):
    ensign: Ensign
    subtitle: str
    stations: dict[str, list[Card]]
    key: dict[Sign, str]
    left_out: str

    @classmethod
    def of(cls, t: Text, view: NationView) -> Self:
        t, nation, risks = t.plain, view.nation, fleet.at_risk(view)
        ships = list(nation.navy.ships.values())
        drawn = {ship.id for ship in ships[:MOST_DRAWN]}
        stations = {
            station: [Card.of(t, nation, ship, risks.get(ship.id)) for ship in there if ship.id in drawn]
            for station, there in fleet.stations(t, nation).items()
        }
        used = Counter[Sign](map(fleet.fitness, ships))
        used.update(mark for cards in stations.values() for card in cards for mark in card.marks)
        used.update(("hull", "crew"))
        return cls(
            filename=f"{t('fleet-chart-file')}-{view.turn}.png",
            ensign=Ensign.of(t, [nation.name, *view.rivals])[nation.name],
            subtitle=t("fleet-chart-turn", turn=view.turn),
            stations={station: cards for station, cards in stations.items() if cards},
            key={sign: t(f"fleet-chart-{sign}", count=used[sign]) for sign in get_args(Sign) if used[sign]},
            left_out=t("fleet-view-more", count=len(ships) - len(drawn)) if len(ships) > len(drawn) else "",
        )

    def render(self) -> bytes:
        """The fewer the ships, the larger each card. Those of a great navy go without their notes."""
        count = sum(map(len, self.stations.values()))
        columns, scale = (1, 1.3) if count <= 6 else (2, 1.0) if count <= 28 else (3, 0.92)
        width = (WIDTH - 2 * MARGIN + _GAP) / columns - _GAP
        rows = {
            station: [cards[start : start + columns] for start in range(0, len(cards), columns)]
            for station, cards in self.stations.items()
        }

        def noted(row: list[Card]) -> bool:
            return columns < 3 and any(card.note for card in row)

        key = self._key_places()
        top = max(place.imag for place in key.values()) + 22
        depth = sum(_depth(scale, noted=noted(row)) + _GAP for there in rows.values() for row in there)
        canvas = Canvas(top + _HEADING * len(rows) + depth + _KEY_ROW * bool(self.left_out) + MARGIN - _GAP)

        self.ensign.hoist(canvas, MARGIN + 27 + 46j, 54)
        canvas.write(MARGIN + 68 + 44j, self.ensign.name, 40, bold=True, room=500)
        canvas.write(WIDTH - MARGIN + 48j, self.subtitle, 28, FAINT, anchor="rm")
        for sign, place in key.items():
            _draw_sign(canvas, sign, place + 13, 13)
            canvas.write(place + 34, self.key[sign], 27)
        for station, there in rows.items():
            canvas.write(complex(MARGIN, top + _HEADING / 2), station, 29, bold=True)
            top += _HEADING
            for row in there:
                for column, card in enumerate(row):
                    card.draw(canvas, complex(MARGIN + (width + _GAP) * column, top), width, scale, noted=noted(row))
                top += _depth(scale, noted=noted(row)) + _GAP
        canvas.write(complex(MARGIN, top + _KEY_ROW / 2), self.left_out, 27, FAINT)
        return canvas.png()

    def _key_places(self) -> dict[Sign, Point]:
        places, at = {}, MARGIN + 106j
        for sign, meaning in self.key.items():
            needed = 34 + length(meaning, 27)
            if at.real + needed > WIDTH - MARGIN:
                at = complex(MARGIN, at.imag + _KEY_ROW)
            places[sign], at = at, at + needed + 26
        return places


def _depth(scale: float, *, noted: bool) -> float:
    return (102 if noted else 74) * scale


def _draw_sign(canvas: Canvas, sign: Sign, at: Point, radius: float) -> None:
    """Each state has a shape of its own, so that none is told by colour alone."""
    match sign:
        case "attack":
            canvas.disc(at, radius, GOOD)
        case "defend":
            draw_symbol(canvas, "held", at, radius * 1.1, FAIR)
        case "unfit":
            for arm in (0.8 + 0.8j, 0.8 - 0.8j):
                canvas.line([at - arm * radius, at + arm * radius], BAD, radius / 2)
        case "building":
            canvas.disc(at, radius, None, FAINT, 3)
        case "at-risk":
            canvas.polygon([at + corner * radius for corner in (-1.1j, 1.15 + 1j, -1.15 + 1j)], BAD)
            canvas.write(at + 0.2j * radius, "!", int(radius * 1.7), PAPER, anchor="mm", bold=True)
        case "veteran":
            draw_symbol(canvas, "conquest", at, radius, INK)
        case "hull" | "crew":
            canvas.box(at - radius - 5j, at + radius + 5j, _HULL if sign == "hull" else _CREW)
