"""The naval campaign in words and pictures."""
