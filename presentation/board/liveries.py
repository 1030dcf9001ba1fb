"""Each car's colour, in pictures and in text."""

_LIVERIES = (
    ("#e5322d", "🔴"),
    ("#2b7de9", "🔵"),
    ("#ffd21f", "🟡"),
    ("#25b34b", "🟢"),
    ("#ff8a1c", "🟠"),
    ("#9b51e0", "🟣"),
    ("#f4f4f0", "⚪"),
    ("#1b1c21", "⚫"),
    ("#9a6238", "🟤"),
    ("#ff8fc7", "🌸"),
)


def car_colour(number: int) -> str:
    return _LIVERIES[(number - 1) % len(_LIVERIES)][0]


def car_emoji(number: int) -> str:
    return _LIVERIES[(number - 1) % len(_LIVERIES)][1]
