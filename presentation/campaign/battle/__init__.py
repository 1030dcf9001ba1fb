"""A played battle: its chart, its replay, and what its commanders read."""
