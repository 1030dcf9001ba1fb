"""A result as it is written in one cell."""

import re

from rules.championship.season import GRID_PLACES, Mark
from rules.reading import fold
from rules.refusals import Refusal

_WORDS: dict[Mark, tuple[str, ...]] = {
    "out": ("DNF", "ret", "out", "abandono", "eliminado", "eliminada", "elim"),
    "absent": ("ABS", "", "dns", "absent", "aus", "ausente"),
    "excused": ("-", "–", "—", "−", "'-", "excused", "justificada", "justificado"),
}
_MARKS = {fold(word): mark for mark, words in _WORDS.items() for word in words}
_POSITION = re.compile(r"p? ?(\d{1,3})(?:[.,]00?|st|nd|rd|th|\.?[oa°]|\.)?")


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
    return str(mark) if isinstance(mark, int) else _WORDS[mark or "excused"][0]
