"""The naval campaign."""
