"""Men are whole numbers and points are decimals, which settles what `1.000` means."""

import re
from decimal import Decimal

from rules.campaign.language.vocabulary import PUNCTUATION, Language, level
from rules.campaign.language.words import ALL, AT, MEN, NONE, POINTS, SOLDIERS, WITH, YES
from rules.campaign.money import points
from rules.campaign.orders import Men
from rules.refusals import Refusal

LARGEST = 999_999

_WHOLE = re.compile(r"\+? ?(\d{1,3}(?:[., ']\d{3})|\d{1,6})")
_DECIMAL = re.compile(r"(\d{0,6})(?:[.,'](\d{1,3})0*)?")
_FIGURE = re.compile(r"(?<![\w#.,'+-])[+-]?[.,']?\d[\d.,' ]*(?=[^\d()]*$)")
_COMMA = re.compile(r";|,(?!\d)|(?<=[^\d ]),")


def read_whole(text: str) -> int:
    if NONE.whole(text):
        return 0
    if match := _WHOLE.fullmatch(level(text).strip(" :=()")):
        return int(re.sub(r"\D", "", match[1]))
    raise Refusal("text-not-whole", typed=text[:20], most=LARGEST)


def read_men(text: str) -> int:
    return read_whole(SOLDIERS.without(MEN.without(text)) or text)


def read_men_or_all(text: str) -> Men:
    return "all" if ALL.whole(WITH.after(text)) else read_men(WITH.start(text)[1])


def read_points(text: str) -> Decimal:
    figure = "0" if NONE.whole(text) else POINTS.without(WITH.start(text)[1]).strip(" :=()")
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


def name_and_amount(text: str) -> tuple[str, str]:
    """`Bahama: 200` or `Bahama 200`; either part may be empty."""
    if ":" in text:
        name, _, amount = text.partition(":")
        return name.strip(), amount.strip()
    if figure := _FIGURE.search(level(text)):
        return text[: figure.start()].rstrip(PUNCTUATION + "("), text[figure.start() :]
    for before, _, after in ALL.splits(text):
        if not after:
            return before, text[len(before) :].strip()
    return text, ""


def men_at(text: str) -> tuple[str, str]:
    """As `name_and_amount`, or the other way round: `200 men on Bahama`."""
    name, men = name_and_amount(text)
    if name:
        return name, men
    men, _, name = next(AT.splits(men), (men, True, ""))
    return name, men


def write_points(amount: Decimal, language: Language) -> str:
    return f"{amount.normalize():f}".replace(".", "," if language == "es" else ".")


def write_men(men: Men, language: Language) -> str:
    return ALL.say(True, language) if men == "all" else str(men)
