"""Lines that are meant for other people, and are no orders: `tell France: …`, `offer France: …` and `when: …`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.campaign.language.names import leading_nation, read_nation
from rules.campaign.language.vocabulary import PUNCTUATION, lists, table
from rules.campaign.language.words import AND, THE, TO

TEAM, GAME_MASTER = "team", "gm"

_VERBS = table("letters", str)
_ADDRESSEES = table("addressees", str)
(_WHEN,) = lists("fixture", "when")
_LONGEST_HEAD = 60


class Letter(NamedTuple):
    verb: str
    """`tell`, `offer`, or `deals` for a word on one."""
    to: str
    """As it was typed."""
    words: str


def split_letters(text: str, nations: Sequence[str]) -> tuple[list[Letter], str]:
    """The letters in a message, and what is left of it. A `tell` that begins a message takes the lines after it too."""
    lines = text.strip().splitlines()
    letters = [_letter(line, nations) for line in lines]
    if letters and letters[0] and letters[0].verb == "tell" and not any(letters[1:]):
        return [letters[0]._replace(words="\n".join([letters[0].words, *lines[1:]]).strip())], ""
    left = "\n".join("" if letter else line for line, letter in zip(lines, letters, strict=True))
    return list(filter(None, letters)), left if any(letters) else text


def _letter(line: str, nations: Sequence[str]) -> Letter | None:
    """With no colon it must name its addressee, or "tell me how to attack" would be one."""
    line = re.sub(r"^[\s*`>/•-]+", "", line)
    verb, rest = _VERBS.start(line[:_LONGEST_HEAD])
    if verb is None:
        return None
    rest = line[len(line[:_LONGEST_HEAD].rstrip()) - len(rest) :]
    to, colon, words = rest.partition(":")
    head = THE.after(TO.after(rest))
    for named, after in (_ADDRESSEES.start(head), leading_nation(head, nations)):
        if named and not (colon and _names_another(after, nations)):
            return Letter(verb, named, after.lstrip(PUNCTUATION + "*").strip())
    headed = colon and len(to) < _LONGEST_HEAD and verb != "deals"
    return Letter(verb, to.strip("* "), words.strip()) if headed else None


def _names_another(text: str, nations: Sequence[str]) -> bool:
    """As in `tell France and Britain: …`, which is not a letter to France that begins "and Britain"."""
    between, colon, _ = text.partition(":")
    listed = [THE.after(TO.after(part)) for item in between.split(",") for part in AND.parts(item) if part]
    return bool(colon and listed) and all(_ADDRESSEES.whole(n) or leading_nation(n, nations)[0] for n in listed)


def read_addressee(typed: str, nations: Sequence[str]) -> str:
    """`TEAM`, `GAME_MASTER` or a nation."""
    return _ADDRESSEES.whole(THE.after(TO.after(typed))) or read_nation(typed, nations)


def proposed_time(text: str) -> str | None:
    """`when: friday 20:00`"""
    said, rest = _WHEN.start(text.strip()[:200])
    return rest.lstrip(PUNCTUATION) if said and rest.startswith(":") else None
