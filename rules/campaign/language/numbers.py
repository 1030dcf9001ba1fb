"""Men are whole numbers and points are decimals, which settles what `1.000` means."""

import re
from decimal import Decimal

from babel.numbers import get_decimal_symbol

from rules.campaign.language.vocabulary import level
from rules.campaign.language.words import NONE, POINTS, YES
from rules.campaign.money import points
from rules.languages import Language, conventions
from rules.refusals import Refusal

LARGEST = 999_999

_WHOLE = re.compile(r"\+? ?([1-9]\d{0,2}(?:[., ']\d{3})|\d{1,6})")
_DECIMAL = re.compile(r"(\d{0,6})(?:[.,'](\d{1,3})0*)?")
_COMMA = re.compile(r";|,(?!\d)|(?<=[^\d ]),")


def read_whole(text: str) -> int:
    if NONE.whole(text):
        return 0
    if match := _WHOLE.fullmatch(level(text).strip(" :=()")):
        return int(re.sub(r"\D", "", match[1]))
    raise Refusal("text-not-whole", typed=text[:20], most=LARGEST)


def read_points(text: str) -> Decimal:
    figure = "0" if NONE.whole(text) else level("".join(POINTS.parts(text))).strip(" :=()")
    if figure and (match := _DECIMAL.fullmatch(figure)):
        return points(Decimal(f"{match[1] or 0}.{match[2] or 0}"))
    raise Refusal("text-not-points", typed=text[:20])


def read_yes(text: str) -> bool:
    """Saying nothing after the order is yes."""
    answer = YES.whole(text) if text else True
    if answer is None:
        raise Refusal("text-yes-or-no", typed=text[:20])
    return answer


def items(text: str) -> list[str]:
    """The parts between commas, leaving the comma of `0,2` or `1,000` alone."""
    return [item.strip() for item in _COMMA.split(text) if item.strip()]


def write_points(amount: Decimal, language: Language) -> str:
    return f"{amount.normalize():f}".replace(".", get_decimal_symbol(conventions(language)))
