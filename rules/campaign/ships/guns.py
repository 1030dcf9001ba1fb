"""Artillery: where it stands, its calibres and their levels."""

from collections.abc import Iterable
from enum import StrEnum

from pydantic import BaseModel, Field

LEVELS = ((3, 4), (6,), (8, 9), (12,), (18,), (24,), (30, 32, 36), (42, 48))
"""Calibres in pounds, from the lightest level to the heaviest."""
LEVEL = {calibre: level for level, calibres in enumerate(LEVELS) for calibre in calibres}


class Deck(StrEnum):
    """The first deck is the lowest and carries the main battery."""

    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    QUARTERDECK = "quarterdeck"
    FORECASTLE = "forecastle"
    POOP = "poop"


CASTLES = (Deck.QUARTERDECK, Deck.FORECASTLE)
BATTERIES = ((Deck.FIRST,), (Deck.SECOND,), (Deck.THIRD,), CASTLES)
"""The decks whose long guns share one calibre."""


class Piece(StrEnum):
    GUN = "gun"
    CARRONADE = "carronade"
    HOWITZER = "howitzer"


class Guns(BaseModel, frozen=True, extra="forbid"):
    """So many like pieces, both sides counted."""

    count: int = Field(ge=0)
    calibre: int = Field(ge=1)
    piece: Piece = Piece.GUN

    @property
    def long(self) -> bool:
        return self.piece is Piece.GUN


class Battery(Guns, frozen=True):
    """The like pieces on one deck. A deck has at most one battery of long guns and one of short pieces."""

    deck: Deck
    lost: int = Field(default=0, ge=0)
    """Ports left empty by battle or by landing their guns, on top of `count`."""

    @property
    def ports(self) -> int:
        return self.count + self.lost


def firepower(batteries: Iterable[Guns]) -> int:
    return sum(battery.count * battery.calibre for battery in batteries)


def long_calibre(batteries: Iterable[Battery], decks: tuple[Deck, ...]) -> int | None:
    return next((battery.calibre for battery in batteries if battery.long and battery.deck in decks), None)


def calibre_effect(original: tuple[Battery, ...], carried: tuple[Battery, ...]) -> int:
    """Navigability: −1 for each battery made heavier; +1 for lightening the main battery or two others."""
    built = {guns.deck: guns.calibre for guns in original if guns.piece is Piece.GUN}
    if all(built.get(guns.deck) == guns.calibre for guns in carried if guns.piece is Piece.GUN):
        return 0
    heavier = lighter = 0
    for decks in BATTERIES:
        before, now = long_calibre(original, decks), long_calibre((guns for guns in carried if guns.ports), decks)
        if before in LEVEL and now in LEVEL:
            heavier += LEVEL[now] > LEVEL[before]
            lighter += (LEVEL[now] < LEVEL[before]) * (2 if Deck.FIRST in decks else 1)
    return (lighter >= 2) - heavier
