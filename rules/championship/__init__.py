"""A season of Grands Prix."""
