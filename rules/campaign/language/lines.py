"""A message as lines, without the decoration that chat programs and people add."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.campaign.language.names import mentioned_nation, without_nations
from rules.campaign.language.verbs import VERBS
from rules.campaign.language.vocabulary import PUNCTUATION, tokens
from rules.campaign.language.words import FILLER, GREETINGS
from rules.refusals import Problem, Refusal

MAX_CHARACTERS = 20_000
MAX_BYTES = 50_000
MAX_LINES = 300
MAX_LINE = 2000
LONGEST_QUOTE = 60

_FENCE = re.compile(r"^```(?:txt|text|md|markdown|yaml|ini)$|`|\*\*|__|\|\||\\(?=[\W_])")
_BULLETS = re.compile(r"^(?:[^\w#/~(\[+@=.]+|[+.] |\d{1,2}[.)]-? |\[[ x]?\] |#+ )+")
_QUOTES = str.maketrans("", "", '"“”«»*')


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    title: bool = False
    """It was marked as a heading, with a hash or a final colon."""


@dataclass(kw_only=True)
class Reading:
    """What every reader says of the lines that it did not use."""

    problems: list[Problem] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """Greetings, headings and comments."""
    notes: list[Problem] = field(default_factory=list)
    """Lines with no fault of their own, which were perhaps not used as their writer expects."""

    def refuse(self, reason: Refusal, line: int | None = None) -> None:
        self.problems.append(Problem(reason, line))
        self.problems.sort(key=lambda problem: (problem.line is None, problem.line))

    def skip(self, line: Line) -> None:
        self.skipped.append(quote(line.text))


def quote(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"


def lines_of(text: str, reading: Reading) -> list[Line]:
    """The lines that say something. A text over a limit has none."""
    typed = text[: MAX_CHARACTERS + 1].splitlines()
    if len(text) > MAX_CHARACTERS or sum(bool(line.strip()) for line in typed) > MAX_LINES:
        reading.refuse(Refusal("text-too-long", characters=MAX_CHARACTERS, lines=MAX_LINES))
        return []
    lines = []
    for number, raw in enumerate(typed, 1):
        if len(raw) > MAX_LINE:
            reading.refuse(Refusal("text-line-too-long", characters=MAX_LINE), number)
            return []
        line = _tidy(number, raw)
        if line.text.startswith(("//", "~~")):
            reading.skip(line)
        elif tokens(line.text):
            lines.append(line)
    return lines


def _tidy(number: int, raw: str) -> Line:
    text = unicodedata.normalize("NFC", " ".join(raw.split()).replace("：", ":").replace("，", ","))
    text = "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Cc", "Cs", "So") and c != "\ufe0f")
    text = " ".join(_FENCE.sub("", re.sub(r"(?<=\d)\*(?=\d)", "x", text)).translate(_QUOTES).split())
    title = bool(re.match(r"#+ ", text)) or text.endswith(":")
    return Line(number, _BULLETS.sub("", text).strip("_").rstrip(" .,;!"), title)


def after_greeting(text: str) -> str:
    """`Hola, atacar…` is an order all the same."""
    while (rest := GREETINGS.start(text)[1]) != text:
        text = rest.lstrip(PUNCTUATION + "!.¡")
    return text


def is_chatter(text: str, nations: Sequence[str]) -> bool:
    """A greeting or a heading, with no figure or order word that could make it more."""
    if any(map(str.isdigit, text)):
        return False
    rest = FILLER.without(without_nations(after_greeting(text), nations))
    greets = after_greeting(text) != text and ":" not in rest.rstrip(":") and not mentioned_nation(text, nations)
    return not tokens(rest) or (greets and VERBS.pluck(rest)[0] is None)
