"""Keeping labels apart."""

from collections.abc import Sequence


def spread(wanted: Sequence[float], gap: float, last: float) -> list[float]:
    """Rows near the rising heights `wanted`, at least `gap` apart, and none beyond `last`."""
    rows: list[float] = []
    for height in wanted:
        rows.append(max(height, rows[-1] + gap) if rows else height)
    return [min(row, last - gap * (len(rows) - 1 - index)) for index, row in enumerate(rows)]
