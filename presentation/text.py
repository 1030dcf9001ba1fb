"""Every word the bot says comes from the Fluent catalogues in `locales/`, through `Text`."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from typing import Literal

from babel.lists import format_list
from fluent.runtime import FluentBundle

from presentation import catalogues
from rules.languages import LANGUAGES, Language, conventions
from rules.reading import fold, printable
from rules.refusals import Fact, Problem, Refusal, Term

DOT = " · "

# An underscore inside a word is not markdown, and leaving it alone keeps identifiers usable as Fluent selectors.
_MARKDOWN = re.compile(r"[\\*~`|\[<]|(?<![^\W_])_|_(?![^\W_])|^[#>]|^-(?=[ #])", re.MULTILINE)
_LINKS = re.compile(r"(@|:(?=//))")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")


class Markup(str):
    """Text that is ready for Discord. Any other string put into a message is escaped first."""

    __slots__ = ()


def escape(text: str) -> Markup:
    """A user's words, made unable to format, link, mention, or reorder the words around them."""
    if isinstance(text, Markup):
        return text
    return Markup(_LINKS.sub("\\1\u200b", _MARKDOWN.sub(r"\\\g<0>", printable(text))) + end_direction(text))


def end_direction(text: str) -> str:
    """A number that follows a name in Arabic or Hebrew would otherwise be shown before it."""
    return "\N{LEFT-TO-RIGHT MARK}" if _RIGHT_TO_LEFT.search(text) else ""


def join(parts: Iterable[str], separator: str = "\n") -> Markup:
    """Finished parts as one finished text; empty parts are left out."""
    return Markup(separator.join(escape(part) for part in parts if part))


def mention(user_id: int) -> Markup:
    return Markup(f"<@{user_id}>")


def channel_mention(channel_id: int) -> Markup:
    return Markup(f"<#{channel_id}>")


def small_print(line: Markup) -> Markup:
    return Markup(f"-# {line}" if line else "")


def timestamp(moment: datetime, style: Literal["F", "f", "D", "T", "t", "R"] = "f") -> Markup:
    """A time that Discord shows in each reader's own zone; "R" is "in 2 hours"."""
    return Markup(f"<t:{int(moment.timestamp())}:{style}>")


def date_and_countdown(moment: datetime) -> Markup:
    return Markup(f"{timestamp(moment)} ({timestamp(moment, 'R')})")


class Text:
    """Words in one language: `t("race-lap", lap=2)`.

    With `markdown=False` the words are for a picture, a button, a file or the terminal: no bold and no escaping.
    """

    def __init__(self, language: Language, *, markdown: bool = True) -> None:
        self.language = language
        self.markdown = markdown
        self._bundle = catalogues.bundle(language, markdown)

    @property
    def plain(self) -> "Text":
        return Text(self.language, markdown=False)

    def __call__(self, message: str, /, **facts: Fact) -> Markup:
        return _format(self._bundle, message, **{name: self._say(fact) for name, fact in facts.items()})

    def has(self, message: str) -> bool:
        return self._bundle.has_message(message)

    def name(self, text: str) -> Markup:
        """A user's words, outside any message."""
        return escape(text) if self.markdown else Markup(printable(text))

    def term(self, term: Term) -> Markup:
        message = f"{term.group}-{fold(term.name).replace(' ', '-').replace('_', '-')}"
        return self(message) if self.has(message) else self.name(term.name)

    def listed(self, items: Sequence[str | int | Term], style: Literal["standard", "or"] = "standard") -> Markup:
        """As "a, b and c"."""
        return Markup(format_list([str(self._say(item)) for item in items], style, conventions(self.language)))

    def refusal(self, refusal: Refusal) -> Markup:
        return self(f"refusal-{refusal.rule}", **refusal.facts)

    def problem(self, problem: Problem) -> Markup:
        reason = self.refusal(problem.reason)
        if problem.line is None:
            return reason
        if problem.column is None:
            return self("problem-on-line", line=problem.line, reason=reason)
        return self("problem-in-cell", line=problem.line, column=problem.column, reason=reason)

    def _say(self, fact: Fact) -> str | int | float | Decimal:
        match fact:
            case Enum():
                return str(fact.value)
            case bool():
                return "yes" if fact else "no"
            case str():
                return self.name(fact)
            case int() | float() | Decimal():
                return fact
            case datetime():
                return timestamp(fact) if self.markdown else f"{fact:%Y-%m-%d %H:%M %Z}"
            case Term():
                return self.term(fact)
            case _:
                return self.listed(fact)


def load_catalogues() -> None:
    """Ahead of the first player, who would otherwise wait for it."""
    for language in LANGUAGES:
        for markdown in (True, False):
            catalogues.bundle(language, markdown)


@lru_cache(maxsize=4096)
def _format(bundle: FluentBundle, message: str, /, **facts: str | int | float | Decimal) -> Markup:
    """Games say the same few hundred phrases over and over, and looking one up is far quicker than Fluent."""
    pattern = bundle.get_message(message).value
    assert pattern is not None
    words, errors = bundle.format_pattern(pattern, facts)
    if errors:  # Fluent returns a missing variable instead of raising it
        raise LookupError(f"{bundle.locales[0]}/{message}: {errors[0]}")
    return Markup(words)
