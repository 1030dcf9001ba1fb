"""The state of one of a nation's own ships."""

from collections import Counter
from collections.abc import Iterable, Iterator

from presentation.campaign.layout import dotted
from presentation.campaign.names import number
from presentation.text import Markup, Text, join
from rules.campaign.ships import Battery, Piece, Ship

_MARKS = {Piece.GUN: "", Piece.CARRONADE: "c", Piece.HOWITZER: "o"}


def hull(t: Text, ship: Ship) -> Markup:
    whole = "" if ship.hull == ship.design.hull else f"/{number(t, ship.design.hull)}"
    return t("word-hull", hull=Markup(number(t, ship.hull) + whole))


def _crew(t: Text, ship: Ship) -> Markup:
    if not ship.crew:
        return t("word-no-crew")
    crew = t("word-crew", men=number(t, ship.crew), quality=t(f"quality-{ship.quality}"))
    return crew if ship.experience.denominator == 1 else Markup(f"{crew} ({number(t, ship.experience, 2)})")


def armament(batteries: Iterable[Battery]) -> Markup:
    """Like pieces together, lowest deck first: 28×24, 6×32c."""
    pieces = Counter[str]()
    for guns in batteries:
        pieces[f"{guns.calibre}{_MARKS[guns.piece]}"] += guns.count
    return Markup(", ".join(f"{count}×{piece}" for piece, count in pieces.items() if count))


def damage(t: Text, ship: Ship) -> Markup:
    """Whatever is amiss besides the points of its hull."""
    return join(_damage(t, ship), ", ")


def _damage(t: Text, ship: Ship) -> Iterator[Markup]:
    if ship.crippled:
        yield t("word-crippled")
    if ship.masts_lost:
        yield t("word-masts-lost", count=ship.masts_lost)
    if ship.topgallants_lost:
        yield t("word-topgallants-lost", count=ship.topgallants_lost)
    if ship.rigging_damaged and not ship.masts_lost:
        yield t("word-rigging-damaged")
    if ship.guns_lost:
        yield t("word-guns-lost", count=ship.guns_lost)


def particulars(t: Text, ship: Ship) -> Markup:
    """Enough to set the ship up in another game: its guns are given only where they are not its design's."""
    sailing = t("word-navigability", speed=number(t, ship.speed), turning=number(t, ship.turning))
    guns = Markup() if ship.batteries == ship.design.batteries else armament(ship.batteries)
    return dotted([t.name(ship.design.code), hull(t, ship), _crew(t, ship), sailing, guns])
