"""The small wordings that every text of the campaign shares: nations, ships, places and numbers."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache

from babel.numbers import get_decimal_symbol, get_group_symbol

from presentation.text import Markup, Text, join, mention
from rules.campaign import money
from rules.campaign.land import Plan, Wave
from rules.campaign.nations import ShipName
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, Place, Role
from rules.campaign.posts import Person, member_id
from rules.campaign.ships import Piece, Ship
from rules.languages import Language, conventions
from rules.refusals import Term

_FLAGS = {
    "Spain": "🇪🇸",
    "Britain": "🇬🇧",
    "France": "🇫🇷",
    "Netherlands": "🇳🇱",
    "Russia": "🇷🇺",
    "Denmark": "🇩🇰",
    "Sweden": "🇸🇪",
    "Portugal": "🇵🇹",
}
_MENTION = re.compile(r"<@!?(\d{15,20})>")


def nation(name: str) -> Term:
    return Term("nation", name)


def flag(name: str) -> str:
    return _FLAGS.get(name, "🏴")


def flagged(t: Text, name: str) -> Markup:
    """The picture font and many terminals have no flags."""
    return Markup(f"{flag(name)} {t.term(nation(name))}") if t.markdown else t.term(nation(name))


def on_button(t: Text, name: str) -> str:
    """A button shows a flag, but no markdown."""
    return f"{flag(name)} {t.plain.term(nation(name))}"


def country(t: Text, name: str) -> Markup:
    """Inside a sentence, where some nations take an article."""
    return _forms(t.language, t.markdown, name)[0]


def adjective(t: Text, name: str) -> Markup:
    """In the form that goes with a fleet, a base, a navy, a squadron or a garrison."""
    return _forms(t.language, t.markdown, name)[1]


@lru_cache(maxsize=256)
def _forms(language: Language, markdown: bool, name: str) -> tuple[Markup, Markup]:
    t = Text(language, markdown=markdown)
    known = t.term(Term("adjective", name)) if name in _FLAGS else t("word-adjective", nation=nation(name))
    return t("word-country", name=name, nation=nation(name)), known


def person(t: Text, who: Person) -> Markup:
    return mention(user) if (user := member_id(who)) else t.name(who)


def with_mentions(t: Text, text: str) -> Markup:
    """A captain's words, in which Discord shows a mentioned player by name. Plain text leaves it out."""
    parts = _MENTION.split(text)
    shown = (t.name(part) if index % 2 == 0 else mention(int(part)) * t.markdown for index, part in enumerate(parts))
    return Markup("".join(shown).strip())


def label(t: Text, ship: Ship | ShipName) -> Markup:
    guns = ship.design.guns if isinstance(ship, Ship) else ship.guns
    return Markup(f"{t.name(ship.name)} ({guns})")


def labels(t: Text, ships: Iterable[Ship | ShipName]) -> Markup:
    return join((label(t, ship) for ship in ships), ", ")


def numbered(t: Text, ship: Ship) -> Markup:
    """With the id by which its own captains may name it."""
    return Markup(f"#{ship.id} {label(t, ship)}")


def number(t: Text, value: money.Amount, places: int = 0) -> Markup:
    """Cut and not rounded, so that an experience of 1.999 is never shown as a veteran's 2.

    Fluent would format it too, but takes over ten times as long, and a report is mostly numbers.
    """
    if isinstance(value, int):
        digits = f"{value:,}"
    else:
        digits = f"{Decimal(int(Fraction(value) * 10**places)).scaleb(-places).normalize():,f}"
    return Markup(digits.translate(_separators(t.language)))


@cache
def _separators(language: Language) -> dict[int, str]:
    locale = conventions(language)
    return str.maketrans({"-": "−", ",": get_group_symbol(locale), ".": get_decimal_symbol(locale)})


def points(t: Text, amount: Decimal, *, signed: bool = False) -> Markup:
    sign = "+" if signed and amount > 0 else ""
    return Markup(sign + number(t, amount, 3))


def place(t: Text, name: Place) -> Markup:
    if name in (METROPOLIS, GARRISON, AFLOAT):
        return t(f"word-place-{name}")
    return t("word-place-abroad", base=adjective(t, name))


def base_name(t: Text, base: str, reader: str | None = None) -> Markup:
    """To the nation whose base it is, it is "our base"."""
    return t("word-our-base") if base == reader else t("word-base", base=adjective(t, base))


def where(t: Text, base: str | None, reader: str | None = None) -> Markup:
    return t("word-off-base", base=base_name(t, base, reader)) if base else t("word-high-seas")


def fleet_name(t: Text, role: Role) -> Markup:
    return t(f"word-fleet-{role}")


def pieces(t: Text, count: int, calibre: int, piece: Piece) -> Markup:
    return t("word-pieces", count=count, calibre=calibre, piece=piece)


def plan(t: Text, planned: Plan) -> Markup:
    if all(wave == Wave() for wave in planned.waves):
        return t("word-plan-all-out", waves=len(planned.waves))
    return join((_wave(t, wave, first=not index) for index, wave in enumerate(planned.waves)), " → ")


def _wave(t: Text, wave: Wave, *, first: bool) -> Markup:
    men = t("word-wave-everyone") if wave.men is None else Markup(("" if first else "+") + number(t, wave.men))
    return men if wave.cap is None else t("word-wave-capped", men=men, cap=number(t, wave.cap))
