"""A season in words, tables and pictures."""
