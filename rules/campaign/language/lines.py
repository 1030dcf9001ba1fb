"""A message as lines, without the decoration that chat programs and people add."""

import re
import unicodedata
from dataclasses import dataclass, field

import emoji

from rules.campaign.language.vocabulary import tokens
from rules.campaign.language.words import CANCEL
from rules.refusals import Problem, Refusal

MAX_CHARACTERS = 20_000
MAX_BYTES = 50_000
MAX_LINES = 300
MAX_LINE = 2000
LONGEST_QUOTE = 60

_STRUCK = re.compile(r"~~(.+?)(?:~~|\Z)", re.DOTALL)
_FENCE = re.compile(r"```[\w+#-]+(?=\r?\n.*?```)", re.DOTALL)
_FORMATTING = re.compile(r"`|\*\*|__|\|\||<a?:\w+:\d+>|\\(?=[\W_])")
_BULLETS = re.compile(
    r"^(?:[^\w#/(\[+@=.<¿?\U0001f1e6-\U0001f1ff-]+|-#? |-(?!\d)|[+.] |\d{1,2}[.)]-? |\[[ x]?\] |#+ )+"
)
_PLAINER = str.maketrans("：，×", ":,x", '"“”«»*')
_FLAG = re.compile(r"[\U0001f1e6-\U0001f1ff]{2}")
_DOUBTFUL = frozenset("❌❎🚫⛔❓❔🤔")
"""Beside an order, these may take it back."""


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
    """Greetings, headings, comments and what was struck out."""
    notes: list[Problem] = field(default_factory=list)
    """Lines with no fault of their own, which were perhaps not used as their writer expects."""

    def refuse(self, reason: Refusal, line: int | None = None) -> None:
        if (line, reason.rule, reason.facts) not in ((p.line, p.reason.rule, p.reason.facts) for p in self.problems):
            self.problems.append(Problem(reason, line))
        self.problems.sort(key=lambda problem: (problem.line is None, problem.line))

    def skip(self, line: Line) -> None:
        self.pass_over(line.text)

    def pass_over(self, text: str) -> None:
        self.skipped.append(quote(text))


def quote(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"


def lines_of(text: str, reading: Reading, *, telling_emoji: bool = False) -> list[Line]:
    """The lines that say something. A text over a limit has none. In orders, a flag or a cross says something too."""
    typed = text[: MAX_CHARACTERS + 1].splitlines()
    if len(text) > MAX_CHARACTERS or sum(bool(line.strip()) for line in typed) > MAX_LINES:
        reading.refuse(Refusal("text-too-long", characters=MAX_CHARACTERS, lines=MAX_LINES))
        return []
    for number, raw in enumerate(typed, 1):
        if len(raw) > MAX_LINE:
            reading.refuse(Refusal("text-line-too-long", characters=MAX_LINE), number)
            return []

    def strike(struck: re.Match[str]) -> str:
        reading.pass_over(" ".join(struck[0].split()))
        return " " + "\n" * struck[0].count("\n")

    lines = []
    for number, raw in enumerate(_STRUCK.sub(strike, _FENCE.sub("", "\n".join(typed))).split("\n"), 1):
        line = _tidy(number, _without_emoji(raw, telling=telling_emoji))
        if line.text.startswith("//"):
            reading.skip(line)
        elif tokens(line.text):
            lines.append(line)
    return lines


def _without_emoji(text: str, *, telling: bool) -> str:
    def plainly(picture: str, _: object) -> str:
        return f" {picture} " if telling and _FLAG.fullmatch(picture) else " · " if telling else " "

    doubt = " ?" if telling and not _DOUBTFUL.isdisjoint(text) and not CANCEL.pluck(text)[0] else ""
    return text if text.isascii() else emoji.replace_emoji(text, plainly) + doubt


def _tidy(number: int, raw: str) -> Line:
    text = unicodedata.normalize("NFC", " ".join(raw.split()))
    text = "".join(c for c in text if not _is_unprintable(c))
    text = " ".join(_FORMATTING.sub("", re.sub(r"(?<=\d)\*(?=\d)", "x", text)).translate(_PLAINER).split())
    if re.match(r"1[.)] ", text):  # a numbered list on one line
        text = re.sub(r"(?<=[^\d\s(#:]) [2-9][.)] (?=\S)", "; ", text)
    title = bool(re.match(r"#+ ", text)) or text.rstrip(" ·").endswith(":")
    return Line(number, _BULLETS.sub("", text).strip("_").rstrip(" .,;!·"), title)


def _is_unprintable(character: str) -> bool:
    of_a_flag = "\U0001f1e6" <= character <= "\U0001f1ff"
    return character == "\ufe0f" or (unicodedata.category(character) in ("Cf", "Cc", "Cs", "So") and not of_a_flag)
