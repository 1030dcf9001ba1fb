"""The options of `/gm`, read in the words and figures that orders use. Nothing here looks at a nation."""

from decimal import Decimal
from fractions import Fraction

from presentation.campaign import names
from presentation.campaign.layout import sentence
from presentation.text import DOT, Text
from rules.campaign import Campaign
from rules.campaign.language.gun_orders import read_armament
from rules.campaign.language.names import read_nation
from rules.campaign.language.numbers import items, read_points
from rules.campaign.language.words import DECKS, PLACES
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, Place
from rules.campaign.ships import Battery, Guns, Piece
from rules.reading import fold
from rules.refusals import Refusal


def line(text: str) -> str:
    return " ".join(text.split())


def code(text: str) -> str:
    """A phone may send a suggestion's whole label, which only begins with the code."""
    return text.partition(DOT)[0]


def points(text: str) -> Decimal:
    return read_points(text.strip())


def figure(text: str) -> Fraction:
    try:
        return Fraction(points(text))
    except Refusal:
        raise Refusal("gm-not-a-figure", typed=text) from None


def sum_of_points(text: str) -> tuple[Decimal, bool]:
    """And whether it is to be added: `+2` and `-0.5` are, and `12` is the new total."""
    sign, amount = text.strip()[:1], text.strip()[1:]
    if sign in ("+", "-", "−", "–"):
        return points(amount) * (1 if sign == "+" else -1), True
    return points(text), False


def guns(text: str) -> tuple[Guns, ...]:
    """`4x24, 2x32 carronades`"""
    return tuple(_lot(item, Refusal("gm-guns-unreadable", typed=text)) for item in items(text))


def batteries(text: str) -> list[Battery]:
    """`first deck: 26x24, poop: 6x18c`"""
    found, unreadable = [], Refusal("gm-battery-unreadable", typed=text)
    for item in items(text) or [text]:
        deck, rest = DECKS.pluck(item.replace(":", " "))
        if deck is None:
            raise unreadable
        found.append(Battery(deck=deck, **dict(_lot(rest, unreadable))))
    return found


def _lot(text: str, unreadable: Refusal) -> Guns:
    armament = read_armament(text)
    if armament is None or not armament[1]:
        raise unreadable
    count, calibre, piece = armament
    return Guns(count=count, calibre=calibre, piece=piece or Piece.GUN)


def places(t: Text, nation: str, state: Campaign) -> dict[Place, str]:
    """Wherever a nation might have troops, whether or not it does."""
    return {
        name: sentence(names.place(t.plain, name)) for name in (METROPOLIS, GARRISON, AFLOAT, *state.rivals(nation))
    }


def place(t: Text, text: str, nation: str, state: Campaign) -> Place:
    suggested = {fold(label): name for name, label in places(t, nation, state).items()}
    if found := suggested.get(fold(text)) or PLACES.whole(text):
        return found
    try:
        base = read_nation(text, sorted(state.nations))
    except Refusal:
        raise Refusal("edit-place-unknown", place=text) from None
    return GARRISON if base == nation else base
