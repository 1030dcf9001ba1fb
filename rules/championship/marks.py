"""A result as it is written, in a cell or beside a name."""

import re
from string import ascii_uppercase

from rules.championship.season import GRID_PLACES, Mark
from rules.languages import one_of, spellings
from rules.reading import fold
from rules.refusals import Refusal

MAX_TABLES = 8

_CODES: dict[Mark, tuple[str, ...]] = {
    "out": ("DNF",),
    "disqualified": ("DSQ", "DQ"),
    "absent": ("ABS", "DNS", ""),
    "excused": ("-", "–", "—", "−", "'-"),
}
"""The same in every language. The first is the one that the bot writes."""
_MARKS = {
    fold(word): mark for mark, codes in _CODES.items() for word in (*codes, *spellings("results.marks")[str(mark)])
}
POSITION = rf"(?:p ?)?(\d{{1,3}})(?:[.,]00?|\.?(?:°|{one_of(spellings('dates')['ordinal'])})|\.)?"
"""For folded text."""
_AT_A_TABLE = re.compile(r"([a-h]) ?(\d\d?|[a-z]{2,})")


def read_word(text: str) -> Mark | None:
    """The reason for having no position, if that is what the text is."""
    typed = fold(text)
    return _MARKS.get(typed) or _MARKS.get(typed.rstrip(".") or typed)


def read_mark(cell: str, drivers: int) -> Mark:
    """A position may skip places, since guests who race but do not score are often left off the sheet."""
    if word := read_word(cell):
        return word
    position, last = re.fullmatch(POSITION, fold(cell)), max(GRID_PLACES, drivers)
    if position is None or not 1 <= int(position[1]) <= last:
        raise Refusal("championship-unknown-position", text=cell[:20], last=last)
    return int(position[1])


def split_table(cell: str) -> tuple[int | None, str]:
    """A cell such as "B3" is third at the second table, or in the second heat."""
    found = None if read_word(cell) else _AT_A_TABLE.fullmatch(fold(cell))
    if found and (found[2].isdecimal() or read_word(found[2])):
        return ascii_uppercase.index(found[1].upper()), found[2]
    return None, cell


def letter(table: int) -> str:
    return ascii_uppercase[table]


def is_remark(cell: str) -> bool:
    """Words that could not be even a mistyped result."""
    return not read_word(split_table(cell)[1]) and len(cell) > len("DSQ") and not re.search(r"\d", cell)


def word_for(mark: Mark | None) -> str:
    return str(mark) if isinstance(mark, int) else _CODES[mark or "excused"][0]
