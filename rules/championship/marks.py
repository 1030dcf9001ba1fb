"""A result as it is written in one cell."""

import re

from rules.championship.season import GRID_PLACES, Mark
from rules.languages import one_of, spellings
from rules.reading import fold
from rules.refusals import Refusal

_CODES: dict[Mark, tuple[str, ...]] = {
    "out": ("DNF",),
    "absent": ("ABS", "DNS", ""),
    "excused": ("-", "–", "—", "−", "'-"),
}
"""The same in every language. The first is the one that the bot writes."""
_MARKS = {
    fold(word): mark for mark, codes in _CODES.items() for word in (*codes, *spellings("results.marks")[str(mark)])
}
_POSITION = re.compile(rf"p? ?(\d{{1,3}})(?:[.,]00?|\.?(?:°|{one_of(spellings('dates')['ordinal'])})|\.)?")


def read_mark(cell: str, drivers: int) -> Mark:
    """A position may skip places, since guests who race but do not score are often left off the sheet."""
    typed, last = fold(cell), max(GRID_PLACES, drivers)
    if typed in _MARKS:
        return _MARKS[typed]
    position = _POSITION.fullmatch(typed)
    if position is None or not 1 <= int(position[1]) <= last:
        raise Refusal("championship-unknown-position", text=cell[:20], last=last)
    return int(position[1])


def is_remark(cell: str) -> bool:
    """Words that could not be even a mistyped result."""
    return fold(cell) not in _MARKS and len(cell) > len("DSQ") and not re.search(r"\d", cell)


def word_for(mark: Mark | None) -> str:
    return str(mark) if isinstance(mark, int) else _CODES[mark or "excused"][0]
